#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fs/fallout/names/names.h"

// What the Pip-Boy and the character screen make of the globals.
namespace wastefs::fallout {

struct PipBoyLine {
  std::string_view kind{};   // "quest", "holodisk", "karma", "title", "town" or "addiction".
  std::string_view state{};  // "hidden", "open", "done" or "held"; for a rank, the kind again.
  std::string shown{};       // The game's text in plain UTF-8, if it is at hand.
  std::size_t global = 0;
  std::string rule{};
};

// Nothing if the game's list is not known.
using PipBoyLines = std::optional<std::vector<PipBoyLine>>;

PipBoyLines QuestLines(const Names& names, std::span<const std::int32_t> globals);
PipBoyLines HolodiskLines(const Names& names, std::span<const std::int32_t> globals);
PipBoyLines ReputationLines(const Names& names, std::span<const std::int32_t> globals);

// Those of all three that hang on one global.
std::vector<PipBoyLine> PipBoyLinesOf(const Names& names, std::size_t global, std::int32_t value);

// Whether the holodisks are only the globals that are named as such, for want of the game's list.
bool AreHolodisksGuessed(const Names& names);

}  // namespace wastefs::fallout
