#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fs/tree/entry_names.h"
#include "fs/tree/open_directory.h"
#include "fs/tree/place.h"
#include "fs/tree/value_text.h"

namespace wastefs::tree {

// Paths over one reading of a source.
class Tree {
 public:
  // `steady` may be null.
  Tree(Directory root, ValueText text, std::shared_ptr<const SteadyNames> steady = nullptr);

  const ValueText& text() const { return text_; }
  const SteadyDirectory* SteadyNamesIn(std::string_view path) const;

  Place Root() const { return {top_, 0, FileType::kDirectory}; }

  // Of a directory, its sheet, or a link to it.
  std::shared_ptr<const OpenDirectory> Open(const Place& directory);

  // Of a directory, for one look at its values: it may lack the rest, and the tree forgets it.
  std::shared_ptr<const OpenDirectory> Skim(const Place& directory) const;

  std::optional<Place> Child(const Place& directory, std::string_view name);
  std::vector<Place> Children(const Place& directory);

  // How far a path leads. `missing` begins with the first name that was not found.
  struct Reached {
    Place place;
    std::string_view missing;
  };
  Reached Follow(Place from, std::string_view path);

  // Throws kNotFound with the nearest real names.
  Place Resolve(std::string_view path);
  // The directory that a path names, itself or through its sheet or a link; any other file as it
  // is.
  Place ResolveToEntry(std::string_view path);
  // The place itself, unless the text is a percentage; see Listing::in_percent.
  Place ReceiverOf(const Place& place, std::string_view text);
  [[noreturn]] void FailAsMissing(const Reached& reached);
  // As ValueText::Parse, for an entry at or below `directory`. The nearest listing that has names
  // for numbers is asked about any text that is no number.
  Datum Parse(const OpenDirectory& directory, const Entry& entry, const Type& type,
              std::string_view text) const;
  // The number that such a listing gives for the text, if any.
  static std::optional<std::int64_t> NumberOfName(const OpenDirectory& directory,
                                                  const Entry& entry, std::string_view text);

  // The advice for a missing name, if the game knows what people mean by it.
  std::string Guess(const Place& directory, std::string_view typed);
  // "did you mean ...?", or nothing.
  std::string Suggestion(const Place& directory, std::string_view typed);

 private:
  Place Target(const Place& link);
  std::string NameBelow(const Place& directory, std::string_view typed);
  std::shared_ptr<const OpenDirectory> OpenFor(const Place& directory, std::string_view sought);
  std::shared_ptr<const OpenDirectory> List(const Place& directory, Listing listing) const;
  std::shared_ptr<const OpenDirectory> OpenToFind(const Place& directory, std::string_view name);

  std::shared_ptr<const OpenDirectory> top_;  // Holds the root as its one entry.
  ValueText text_;
  std::shared_ptr<const SteadyNames> steady_;
  // Keeps the directories that were opened last, and those above them, from being listed again.
  std::array<std::shared_ptr<const OpenDirectory>, 32> recent_;
  std::size_t opened_ = 0;
  std::shared_ptr<const OpenDirectory> partial_;  // The one listing of a single entry.
};

// Removes the first name from a path, with the slashes and blanks around it.
std::string_view TakeName(std::string_view& path);

// NAME@TAG picks an entry by what it is, where its place in the file would mislead: the tag is the
// entry's identity in hex, or "new" for one to add.
struct TaggedName {
  std::string_view name;
  std::optional<std::uint64_t> identity{};
  bool is_new = false;
};
TaggedName SplitTag(std::string_view typed);

// A directory that is the root of one save, or of one game's data.
struct SaveRoot {
  Place place;
  std::string game;
  timespec modified;
};

// The readable saves of a source: itself, or those in a folder or an install.
std::vector<SaveRoot> FindSaves(Tree& tree);

// The game and mod that a place belongs to; empty above all saves.
std::string GameAt(Tree& tree, const Place& place);

}  // namespace wastefs::tree
