#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/fallout/data/game.h"
#include "codec/fallout/data/prototype.h"
#include "codec/fallout/names/name_source.h"
#include "codec/io/picture.h"
#include "codec/io/problem.h"
#include "fs/source/view.h"

namespace wastefs::fallout {

struct NameChoice;

// Throws if SourceOptions::game_data is given and is neither an install nor a mod's data folder.
void RequireGameData(const SourceOptions& options);

// Changes whenever game data that has been read does, for the tree::Dependencies of a whole slot.
std::string GameDataContext(const SourceOptions& options);

// A line for `status` about text that is not ASCII. Empty if the user chose the code page.
std::string EncodingNote(const SourceOptions& options);

// What a source of names must fit.
struct SaveFacts {
  Game game = Game::kFallout2;
  // Nothing for a lone map, which then takes names from game data only.
  std::optional<std::size_t> global_count{};
  // Fallout 2's possible companions and the player: the rows of perks. Where SAVE.DAT does not
  // tell, it is one more than the number of files below the slot's proto/.
  std::optional<std::size_t> party_size{};
  std::optional<std::size_t> town_count{};
  std::vector<std::string> maps{};  // As listed, in any case, with or without ".SAV".
};

// The names of one slot or lone map, from game data or a built-in table that fits it. A name is
// ready for tree::Entry::name, and is empty where none is certain. Nothing is read until it is
// asked for, and damaged game data gives no names instead of an exception. One thread at a time may
// use it.
class Names {
 public:
  // `folder` is the slot, or the folder that holds the lone map. `options` must outlive this.
  Names(std::string folder, const SourceOptions& options, SaveFacts facts);
  ~Names();

  std::string Global(std::size_t index) const;
  std::optional<std::int32_t> InitialValue(std::size_t global) const;

  // Always `count` names. `map` is the name in the map's header, with or without its extension.
  std::vector<std::string> MapVariables(std::string_view map, std::size_t count) const;
  // The values of the map's GAM, from beside a lone map or from game data, if there is one. The
  // game takes the variables of a clean map from there.
  std::optional<std::vector<std::int32_t>> GamValues(std::string_view map) const;

  // By line of scripts.lst, from 0.
  std::string Script(std::int64_t index) const;
  std::optional<std::int32_t> LocalCount(std::int64_t script) const;

  // Of an item, critter, scenery, wall or misc object.
  std::string Object(std::int32_t pid) const;
  // The name that the game shows: that of its script (-1 for none) where it has one.
  std::string Critter(std::int32_t pid, std::int64_t script) const;
  // The items or critters (type 0 or 1) of this name, in any letter case.
  std::vector<std::int32_t> PidsNamed(std::string_view name, int type) const;
  PidFacts Facts(std::int32_t pid) const;
  // How many prototypes of a type the game has: pids are numbered from 1 to that.
  std::optional<std::size_t> PrototypeCount(int type) const;
  // The pid behind each row of perks; row 0 is the player. Empty if unknown, and in Fallout 1.
  std::vector<std::int32_t> PartyPids() const;

  // The file's name in capitals, without an extension.
  std::string MapFile(std::int64_t index) const;
  // Plain UTF-8 for a summary, such as "Arroyo Village"; in Fallout 1, as on the load screen.
  std::string MapTitle(std::int64_t index) const;
  std::string TownTitle(std::size_t index) const;
  std::string Town(std::size_t index) const;
  std::string Entrance(std::size_t town, std::size_t entrance) const;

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
  const SaveFacts& facts() const;
  // Plain UTF-8.
  std::string Message(MessageFile file, std::int64_t id) const;

 private:
  struct State;

  const NamedTown* FindTown(std::size_t index) const;
  Problems ProblemsSoFar() const;

  std::unique_ptr<State> state_;
};

}  // namespace wastefs::fallout
