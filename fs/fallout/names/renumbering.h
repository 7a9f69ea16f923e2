#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "fs/fallout/names/game_tables.h"

namespace wastefs::fallout {

// How the places of a list in one version of a game become those in the next.
struct Renumbering {
  // For each new place, the old one; nothing for what is new.
  std::vector<std::optional<std::size_t>> sources{};
  // For each old place, the new one; nothing for what is gone.
  std::vector<std::optional<std::size_t>> targets{};
  // Gone, but with new names between the same neighbours, of which it may have become any.
  std::vector<std::size_t> doubtful{};
  std::size_t named_alike = 0;

  // The old place of the first that has another now.
  std::optional<std::size_t> FirstMoved() const;
};

// Goes by names, in any letter case, and among namesakes by order or neighbour. What is left
// between the same neighbours was renamed in place if the numbers agree. So was what is left at the
// end of a list that has not shrunk there; thus a list without names can only grow.
Renumbering Renumber(const Numbering& older, const Numbering& newer);

// The new pid of each item, critter and piece of scenery that has another. It is known by its
// file's new line in the list, or by its name on another prototype while its own is replaced.
std::map<std::int32_t, std::int32_t> MovedPids(const GameTables& older, const GameTables& newer);

// A game's towns by their names, and its possible companions by their pids.
Numbering TownsOf(const GameTables& game);
Numbering PartyOf(const GameTables& game);

}  // namespace wastefs::fallout
