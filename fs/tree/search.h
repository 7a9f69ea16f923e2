#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "codec/io/error.h"
#include "fs/tree/tree.h"

namespace wastefs::tree {

// Which words of a search some text holds, a bit for each.
struct Matched {
  std::uint32_t starts = 0;  // At the beginning of one of its words.
  std::uint32_t parts = 0;   // There or anywhere else, or in the singular.

  Matched operator|(Matched other) const { return {starts | other.starts, parts | other.parts}; }
};

struct Found {
  // The order in which they are shown.
  enum class Kind : std::uint8_t { kGlobal, kThing, kNewItem, kOther };

  std::string path{};
  std::string description{};  // Plain UTF-8.
  Kind kind = Kind::kOther;
};

// One search for some words, and what it has found so far. A directory is searched by the names and
// texts below it, unless its listing has a `search` of its own.
class Search {
 public:
  // The tree outlives this.
  Search(Tree& tree, const std::vector<std::string>& words);

  Tree& tree() const { return tree_; }

  Matched Match(std::string_view text) const;
  // Whether something is wanted: its own name has one of the words, and its surroundings the rest.
  bool Wants(Matched own, Matched around = {}) const {
    return own.parts != 0 && (own.parts | around.parts) == all_;
  }
  // Something that is wanted.
  void Add(Matched own, Matched around, Found found);
  void VisitDirectory(const Place& directory);

  // Of a part that could not be searched.
  void NoteDamage(const Error& damage) { damage_.push_back(damage); }
  const std::vector<Error>& damage() const { return damage_; }

  // Matches inside words count only if there are no better ones.
  std::vector<Found> TakeResults();

 private:
  void VisitEntry(const Place& place, Matched around);

  Tree& tree_;
  std::vector<std::string> words_;  // As slugs.
  std::uint32_t all_ = 0;
  std::vector<Found> best_;
  std::vector<Found> others_;
  std::vector<Error> damage_;
};

}  // namespace wastefs::tree
