#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "codec/fallout/save/engine_lists.h"
#include "codec/fallout/script/variable_use.h"
#include "codec/io/picture.h"
#include "codec/io/problem.h"
#include "fs/fallout/names/name_choice.h"

namespace wastefs::fallout {

// Throws if SourceOptions::game_data is given and is neither an install nor a mod's data folder.
void RequireGameData(const SourceOptions& options);

// Changes whenever game data that has been read does, for the tree::Dependencies of a whole slot.
std::string GameDataContext(const SourceOptions& options);

// A line for `status` about text that is not ASCII. Empty if the user chose the code page.
std::string EncodingNote(const SourceOptions& options);

// Another, about the global.h at this path. Empty for none.
std::string HeaderNote(std::string_view path);

// A global, a map's variable or a script's local.
struct Variable {
  VariableScope scope = VariableScope::kGlobal;
  std::size_t index = 0;
  std::string name{};       // Empty if it has none.
  std::string map{};        // Of a map's variable, as MapStem gives it.
  std::int64_t script = 0;  // Of a local: the line of scripts.lst, from 0.
};

// The names of one slot or lone map, from game data or a built-in table that fits it. A name is
// ready for tree::Entry::name, and is empty where none is certain. Nothing is read until it is
// asked for, and damaged game data gives no names instead of an exception. One thread at a time may
// use it.
class Names {
 public:
  // `folder` is the slot, or the folder that holds the lone map. `options` must outlive this.
  Names(std::string folder, const SourceOptions& options, SaveFacts facts)
      : folder_(std::move(folder)), options_(options), facts_(std::move(facts)) {}
  // Those of the game data in `folder` itself.
  Names(const std::string& folder, const SourceOptions& options, Game game)
      : folder_(folder),
        options_(options),
        facts_{.game = game},
        choice_(NamesOfGameData(folder, options, game)) {}

  std::string Global(std::size_t index) const;
  std::string_view GlobalAsStored(std::size_t index) const;  // In the game's code page.
  std::optional<std::int32_t> InitialValue(std::size_t global) const;

  // Always `count` names. `map` is the name in the map's header, with or without its extension.
  std::vector<std::string> MapVariables(std::string_view map, std::size_t count) const;
  // The values of the map's GAM, from beside a lone map or from game data, if there is one. The
  // game takes the variables of a clean map from there.
  std::optional<std::vector<std::int32_t>> GamValues(std::string_view map) const;

  // By line of scripts.lst, from 0.
  std::string Script(std::int64_t index) const;
  std::optional<std::int32_t> LocalCount(std::int64_t script) const;
  // By index. The script may have more or fewer.
  NamedVariables Locals(std::int64_t script) const;
  // Plain UTF-8: what the game calls the script's owner, such as "Whiskey Bob".
  std::string ScriptTitle(std::int64_t script) const;

  NamedValues ValuesOf(const Variable& variable) const;
  // The name of one value, or those of the bits that are set in it.
  std::string NameOfValue(const Variable& variable, std::int32_t value) const;
  // "3 (STILL_FAIL)", or only the number.
  std::string ValueWithName(const Variable& variable, std::int32_t value) const;

  // Of an item, critter, scenery, wall or misc object.
  std::string Object(std::int32_t pid) const;
  // The name that the game shows: that of its script (-1 for none) where it has one. The
  // prototype's is kept if it says more, and for one who has been in the party, as in roster/.
  std::string Critter(std::int32_t pid, std::int64_t script, bool has_joined = false) const;
  PidFacts Facts(std::int32_t pid) const;
  // Of an item or a critter. Nothing where it cannot be told.
  std::optional<bool> HasArt(std::int32_t art) const;
  // The prototypes of a companion's levels, from 1. Only game data has them.
  std::optional<std::vector<std::int32_t>> LevelPids(std::int32_t pid) const;
  // How many prototypes of a type the game has: pids are numbered from 1 to that.
  std::optional<std::size_t> PrototypeCount(int type) const;
  // All pids of a type that may have a name.
  std::vector<std::int32_t> Pids(int type) const;
  // The pid behind each row of perks; row 0 is the player. Empty if unknown, and in Fallout 1.
  std::vector<std::int32_t> PartyPids() const;

  // The file's name in capitals, without an extension.
  std::string MapFile(std::int64_t index) const;
  // Plain UTF-8 for a summary, such as "Arroyo Village"; in Fallout 1, as on the load screen.
  std::string MapTitle(std::int64_t index) const;
  std::string TownTitle(std::size_t index) const;
  std::string Town(std::size_t index) const;
  // The first town with an entrance to the map.
  std::optional<std::size_t> TownOfMap(std::int64_t map) const;
  std::string Entrance(std::size_t town, std::size_t entrance) const;

  // As WordsOf, but only "none" in a mod that may have given the numbers other meanings.
  std::span<const Word> Words(EngineList list) const;
  // What a path calls a stat, skill, perk or trait: its word, or else its number.
  std::string WordFor(EngineList list, std::int64_t number) const;

  // 256 colours, or none without game data.
  std::vector<Colour> Palette() const;

  // Whether anything fits. If not, the save is of an unknown mod, which may also have renamed the
  // perks, traits and skills.
  bool Fit() const;
  // "Fallout 1", "Fallout 2", "Fallout 2 Restoration Project", or "Fallout 2 mod with 700 globals".
  // It comes from the save alone, never from game data, so it suits tree::Listing::game.
  std::string GameTitle() const;
  // Changes whenever a name may have, for tree::Dependencies::context.
  std::string Context() const;
  // Whole lines for `status`: where the names came from, and why other data was not used.
  // `own_text` is the bytes of what the save itself holds as text.
  std::string Status(std::string_view own_text = {}) const;
  Problems Check() const;

  // For the reports that need more than names.
  const NameChoice& choice() const;
  const SaveFacts& facts() const { return facts_; }
  const SourceOptions& options() const { return options_; }
  // Plain UTF-8.
  std::string Message(MessageFile file, std::int64_t id) const;
  std::string Utf8(std::string_view text) const;

 private:
  // The GAM in the folder of a lone map, which need not be part of any game data. Or null.
  std::shared_ptr<InstalledNames> GamBeside(std::string_view map) const;
  const NamedTown* FindTown(std::size_t index) const;
  Problems ProblemsSoFar() const;

  std::string folder_;
  const SourceOptions& options_;
  SaveFacts facts_;
  mutable std::optional<NameChoice> choice_;
  mutable LazyList<std::string_view> globals_;
};

}  // namespace wastefs::fallout
