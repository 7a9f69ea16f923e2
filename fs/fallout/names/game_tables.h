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
  bool has_initial = false;  // Of a variable or a town: whether `initial` is known.

  bool IsAtStart(std::int32_t value) const { return has_initial && value == initial; }
};

// Empty where the list is not known, as in a mod's folder that leaves a file alone.
using Numbering = std::vector<Numbered>;

struct TownAtStart {
  Numbered known{};
  std::int32_t x = 0;
  std::int32_t y = 0;
  Numbering entrances{};
};

// What tells a prototype from others when its pid changes. Each part is empty if it is unknown.
struct NamedPrototype {
  std::string path{};
  std::string name{};
  Bytes bytes{};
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

  // Two versions must be named in the same way, or a name that only global.h has would seem to be a
  // change. So this goes by the GAMs alone if the other has no more than that.
  void NameLike(const GameTables& other);

  // `count` is how many the save has. A list of that length is preferred.
  Numbering MapVariables(std::string_view map, std::size_t count) const;
  bool MayHaveMap(std::string_view map) const;
  // Nothing where the data lacks the list or the file.
  std::optional<std::size_t> PrototypeCount(std::int32_t pid) const;
  std::optional<Bytes> Prototype(std::int32_t pid) const;
  // Of the first `count` pids of a type.
  std::vector<NamedPrototype> Prototypes(std::int32_t type, std::size_t count) const;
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
  bool follows_headers_ = true;
};

}  // namespace wastefs::fallout
