#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "fs/tree/node.h"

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

}  // namespace wastefs::tree
