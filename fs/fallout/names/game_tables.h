#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/fallout/save/world_state.h"
#include "fs/fallout/names/name_choice.h"

namespace wastefs::fallout {

// Something that a save knows only by its place in a list of the game.
struct Numbered {
  std::string name{};
  std::int32_t initial = 0;
};

// Empty where the list is not known, as in a mod's folder that leaves a file alone.
using Numbering = std::vector<Numbered>;

struct TownAtStart {
  Numbered known{};
  std::int32_t x = 0;
  std::int32_t y = 0;
  Numbering entrances{};
};

struct EncounterTable {
  std::string name{};
  Numbering counters{};  // One for each entry; -1 for one that can be met without end.
};

// The lists of one version of a game by which a save is laid out. From a built-in table come only
// names, and no initial values but those of the globals.
class GameTables {
 public:
  // Either source may be null, and `data` comes first. Throws if its world map cannot be read.
  GameTables(Game of_game, std::shared_ptr<InstalledNames> data,
             std::shared_ptr<BuiltInNames> table = nullptr);

  // `count` is how many the save has.
  Numbering MapVariables(std::string_view map, std::size_t count) const;
  bool MayHaveMap(std::string_view map) const;
  // Nothing where the data lacks the list or the file.
  std::optional<std::size_t> PrototypeCount(std::int32_t pid) const;
  std::optional<Bytes> Prototype(std::int32_t pid) const;
  // Of an item or of scenery; see PidFacts.
  std::optional<std::size_t> OwnInts(std::int32_t pid) const;
  // See ParseCustomAiPackets.
  std::optional<std::map<std::int32_t, Bytes>> CustomAiPackets() const;

  Game game;
  Numbering globals;
  Numbering scripts;  // `initial` is the number of locals.
  // The rest is Fallout 2's.
  Numbering maps;
  std::vector<std::int32_t> party;
  std::vector<TownAtStart> towns;
  std::vector<EncounterTable> encounter_tables;
  std::size_t tiles = 0;
  std::size_t tiles_across = 0;

 private:
  void ReadWorld(const world::World& world);

  NameChoice sources_;
};

}  // namespace wastefs::fallout
