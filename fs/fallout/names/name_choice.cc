#include "fs/fallout/names/name_choice.h"

#include <algorithm>
#include <map>

#include "codec/io/error.h"
#include "codec/io/parallel.h"
#include "codec/io/path.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

std::shared_ptr<BuiltInNames> SharedTable(const Edition* edition) {
  static std::map<const Edition*, std::shared_ptr<BuiltInNames>> tables[kMostThreads];
  auto& table = tables[ThreadNumber()][edition];
  if (!table) table = std::make_shared<BuiltInNames>(*edition);
  return table;
}

// The loose root is two levels above a slot, and one above a map in its maps folder.
std::string LooseRootAbove(std::string_view folder) {
  if (EqualsIgnoringCase(BaseName(ParentPath(folder)), "savegame")) {
    return ParentPath(ParentPath(folder));
  }
  return EqualsIgnoringCase(BaseName(folder), "maps") ? ParentPath(folder) : "";
}

std::string CountMisfit(std::size_t own, std::size_t saved, std::string_view of_what) {
  return own == saved ? "" : fmt::format("it has {} {} and the save has {}", own, of_what, saved);
}

std::string PartyMisfit(const NameChoice& choice, const SaveFacts& facts) {
  if (facts.game == Game::kFallout1) return "";
  const auto* party = choice.Ask(&NameSource::PartyPids);
  if (party == nullptr) return "it has no party.txt";
  if (!facts.party_size) return "the save's number of possible companions is unknown";
  return CountMisfit(party->size(), *facts.party_size, "possible party members");
}

std::string MapMisfit(const NameChoice& choice, const SaveFacts& facts) {
  const auto* maps = choice.Ask(&NameSource::Maps);
  // Fallout 1 saves a map under the name in its header, which the list may spell otherwise, and a
  // lone map may be a new one.
  const bool may_be_unlisted =
      choice.data && (facts.game == Game::kFallout1 || !facts.global_count);
  for (const std::string& listed : facts.maps) {
    const std::string stem = MapStem(listed);
    const auto is_it = [&stem](const NamedMap& map) {
      // The first letter settles most of the thousands of comparisons.
      return !map.file.empty() && (map.file[0] | ' ') == (stem[0] | ' ') &&
             EqualsIgnoringCase(map.file, stem);
    };
    if (maps != nullptr && !stem.empty() && std::any_of(maps->begin(), maps->end(), is_it))
      continue;
    if (!may_be_unlisted || !choice.data->HasMap(stem))
      return fmt::format("it has no map {}", stem);
  }
  return "";
}

// Empty if the sources fit.
std::string Misfit(const NameChoice& choice, const SaveFacts& facts) {
  std::string misfit;
  if (facts.global_count) {
    const auto* globals = choice.Ask(&NameSource::Globals);
    if (globals == nullptr) return "it has no vault13.gam";
    misfit = CountMisfit(globals->size(), *facts.global_count, "globals");
    if (misfit.empty()) misfit = PartyMisfit(choice, facts);
  }
  return misfit.empty() ? MapMisfit(choice, facts) : misfit;
}

// Whether a mod is built on this edition, so that the files that it leaves out are the edition's.
// A total conversion renames nearly every global.
bool IsBuiltOn(InstalledNames& data, BuiltInNames& table) {
  const auto* own = data.Globals();
  if (own == nullptr) return true;
  const auto& stock = *table.Globals();
  if (own->size() < stock.size()) return false;
  std::size_t alike = 0;
  for (std::size_t i = 0; i < stock.size(); ++i) alike += (*own)[i].name == stock[i].name ? 1U : 0U;
  return 10 * alike > 9 * stock.size();
}

// The edition below a mod's files, if they fit the save together.
std::shared_ptr<BuiltInNames> TableBelow(const std::shared_ptr<InstalledNames>& data,
                                         const SaveFacts& facts) {
  // A lone map says too little to tell the edition below a mod that has no globals of its own.
  if (!facts.global_count && data->Globals() == nullptr) return nullptr;
  for (const Edition* edition : kEditions) {
    auto table = SharedTable(edition);
    if (edition->game != facts.game || !IsBuiltOn(*data, *table)) continue;
    if (Misfit({data, table}, facts).empty()) return table;
  }
  return nullptr;
}

std::string DataMisfit(NameChoice& choice, const SaveFacts& facts) {
  if (const auto game = choice.data->OwnGame(); game && game != facts.game) {
    return fmt::format("it is Fallout {}'s and the save is Fallout {}'s", static_cast<int>(*game),
                       static_cast<int>(facts.game));
  }
  choice.table = TableBelow(choice.data, facts);
  if (choice.table) return "";
  // The edition's files may vouch for the party and the maps without lending their names.
  return Misfit({choice.data, FittingTable(facts)}, facts);
}

}  // namespace

std::string MapStem(std::string_view file) { return AsciiUpper(file.substr(0, file.find('.'))); }

NameSource& Fallout1Engine() { return *SharedTable(&kFallout1Edition); }

std::shared_ptr<BuiltInNames> FittingTable(const SaveFacts& facts) {
  for (const Edition* edition : kEditions) {
    if (edition->game != facts.game || edition->global_count != facts.global_count) continue;
    const NameChoice choice{.table = SharedTable(edition)};
    if (PartyMisfit(choice, facts).empty() && MapMisfit(choice, facts).empty()) return choice.table;
  }
  return nullptr;
}

NameChoice NamesOfGameData(const std::string& folder, const SourceOptions& options, Game game) {
  NameChoice choice{.data = InstalledNames::Cached(folder, game, options.reading)};
  if (choice.data->files() == nullptr) return {};
  for (const Edition* edition : kEditions) {
    if (edition->game != game || choice.data->Globals() == nullptr || choice.table) continue;
    if (IsBuiltOn(*choice.data, *SharedTable(edition))) choice.table = SharedTable(edition);
  }
  return choice;
}

NameChoice ChooseNames(const std::string& folder, const SourceOptions& options,
                       const SaveFacts& facts) {
  NameChoice choice;
  const std::string place = options.game_data.empty() ? LooseRootAbove(folder) : options.game_data;
  if (!place.empty()) {
    auto data = InstalledNames::Cached(place, facts.game, options.reading);
    if (data->files() != nullptr) {
      choice.data = choice.offered = std::move(data);
      choice.misfit = DataMisfit(choice, facts);
      if (choice.misfit.empty()) return choice;
      choice.data = nullptr;
    }
  }
  choice.table = FittingTable(facts);
  return choice;
}

}  // namespace wastefs::fallout
