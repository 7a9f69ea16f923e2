#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "fs/tree/node.h"
#include "fs/tree/place.h"

// The names under which entries are listed, and how a mount keeps them steady across edits.
namespace wastefs::tree {

// Entries whose ids depend on their order: those that share an id, or all of a positional listing.
// Files do not record which is which, so after an edit they are known again by their content.
struct SteadyGroup {
  struct Member {
    std::uint64_t content = 0;
    std::string id{};
  };
  std::vector<Member> members;
  std::int64_t next_number = 0;  // Above every position or ".N" given out so far.
};

struct SteadyDirectory {
  std::map<std::string, SteadyGroup, std::less<>> groups;  // By GroupOf.
  std::set<std::string, std::less<>> qualified_names;      // Those that stay NAME~ID; folded.
  std::map<std::string, std::string, std::less<>> ids_of_typed_names;  // From `mkdir`; folded.
};

// What a mount remembers so that an edit of one entry does not rename the others; by directory.
class SteadyNames : public std::map<std::string, SteadyDirectory, std::less<>> {};

std::string_view GroupOf(const Listing& listing, const Entry& entry);

// A hash of all the values at or below an entry, as they are now.
std::uint64_t ContentHash(const Entry& entry);

inline constexpr std::string_view kRemoveName = "remove";
inline constexpr std::string_view kSheetSuffix = ".txt";

// What sets an entry's listed name apart from the others in its directory.
struct Label {
  std::string id{};           // With ".2" where it repeats.
  bool is_qualified = false;  // NAME~ID.
  bool shares_id = false;     // The id depends on the order in the file.
};

// Escapes the entries' names and ids in place, and labels them. Where no entry has an id, there are
// no labels. `steady` may be null.
std::vector<Label> LabelEntries(Listing& listing, const SteadyDirectory* steady);

void AppendListedName(std::string& out, const Listing& listing, const std::vector<Label>& labels,
                      std::size_t index);

// "40", "40.2" and so on; in the nameless group of a positional listing, the number alone.
std::string IdWithNumber(std::string_view group, std::int64_t number);

// "40.2" as 40 and 2; anything else is the first of its kind.
struct NumberedId {
  std::string_view id;
  std::int64_t number = 1;
};
NumberedId SplitNumber(std::string_view id);

// Notes which entries an edit touches, and works out what a mount must remember to keep the names
// around them as they were.
class NameKeeper {
 public:
  void NoteChanged(const Place& place);
  void NoteRemoved(const Place& entry);
  // `entry` bears the name that was typed; `id` is the one that the view gave it.
  void NoteAdded(const std::shared_ptr<const OpenDirectory>& directory, const Place& entry,
                 const std::string& id);

  // After the last change, while the edited documents are still there.
  void Update(SteadyNames& names) const;

 private:
  struct Added {
    Place entry;
    std::string id;
  };
  struct Touched {
    std::shared_ptr<const OpenDirectory> directory;
    std::set<std::string> groups;
    std::set<std::size_t> removed;
    std::vector<Added> added;
  };

  Touched& Touch(const std::shared_ptr<const OpenDirectory>& directory);
  static void UpdateGroup(const Touched& touched, const std::string& name, SteadyDirectory& steady);

  std::map<std::string, Touched> touched_;  // By path.
};

}  // namespace wastefs::tree
