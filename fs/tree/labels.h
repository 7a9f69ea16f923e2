#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "fs/tree/node.h"
#include "fs/tree/steady_names.h"

namespace wastefs::tree {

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

}  // namespace wastefs::tree
