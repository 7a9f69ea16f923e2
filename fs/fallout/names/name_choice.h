#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "codec/fallout/names/built_in_names.h"
#include "fs/fallout/names/installed_names.h"
#include "fs/source/view.h"

namespace wastefs::fallout {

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

// The sources that fit a save. Game data comes first, and a table supplies the files that it lacks.
struct NameChoice {
  std::shared_ptr<InstalledNames> data{};
  std::shared_ptr<BuiltInNames> table{};
  // Game data that was named or found, whether or not it fits.
  std::shared_ptr<InstalledNames> offered{};
  std::string misfit{};  // Why that does not fit.

  // What the first source that has the file says.
  template <class Result, class... Parameters, class... Arguments>
  Result Ask(Result (NameSource::*question)(Parameters...), Arguments... arguments) const {
    Result answer{};
    if (data) answer = (*data.*question)(arguments...);
    if (!answer && table) answer = (*table.*question)(arguments...);
    return answer;
  }
};

// `folder` is the slot, or the folder that holds a lone map.
NameChoice ChooseNames(const std::string& folder, const SourceOptions& options,
                       const SaveFacts& facts);

// For the game's data itself, where there is no save to fit.
NameChoice NamesOfGameData(const std::string& folder, const SourceOptions& options, Game game);

// The built-in table that fits, if any.
std::shared_ptr<BuiltInNames> FittingTable(const SaveFacts& facts);

// Fallout 1 has its towns, quests and holodisks compiled in, so they hold for any mod of it.
NameSource& Fallout1Engine();

// "arvillag.sav" gives "ARVILLAG".
std::string MapStem(std::string_view file);

}  // namespace wastefs::fallout
