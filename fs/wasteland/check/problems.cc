#include "fs/wasteland/check/problems.h"

#include <algorithm>

namespace wastefs::wasteland {
namespace {

Problem Warning(const std::string& file, std::string text) {
  return {.severity = Severity::kWarning, .file = file, .cause = std::move(text)};
}

void CheckExecutable(Game& game, Problems& problems) {
  const std::string& name = game.executable_name();
  constexpr std::string_view kInstead = "blocks were located by their checksums";
  if (name.empty()) {
    problems.push_back(
        Warning(std::string(kExecutableName), fmt::format("is missing; {}", kInstead)));
  } else if (game.executable() == nullptr) {
    problems.push_back(
        ErrorIn(name, fmt::format("{}; it does not match the game's files and is not used: {}",
                                  game.executable_error(), kInstead)));
  }
  for (const GameFile* const file : game.Files()) {
    if (file->mismatch().empty()) continue;
    problems.push_back(ErrorIn(name, fmt::format("does not match {}: {}; it is not used: {}",
                                                 file->name(), file->mismatch(), kInstead)));
  }
}

void CheckFile(Game& game, std::size_t disk, Problems& problems) {
  const std::string& name = game.FileName(disk);
  if (name.empty()) return;
  if (game.is_swapped()) problems.push_back(ErrorIn(name, DescribeSwap(name, disk)));
  try {
    const Problems found = game.File(disk).Check();
    problems.insert(problems.end(), found.begin(), found.end());
  } catch (const Error& error) {
    problems.push_back(ErrorIn(name, error.what()));
  }
}

void CheckParties(Game& game, GameFile& file, Problems& problems) {
  Savegame& savegame = file.OpenSavegame();
  for (std::size_t party = 0; party < kPartyCount; ++party) {
    const ByteView record = savegame.Party(party);
    const std::optional<BlockIn> map = game.FindLocation(GetIndex(record, kPartyLocation));
    if (!map || map->place.shape.edge == 0 || savegame.Members(party).empty()) continue;
    const std::size_t x = GetIndex(record, kPartyX);
    const std::size_t y = GetIndex(record, kPartyY);
    if (std::max(x, y) < map->place.shape.edge) continue;
    problems.push_back(Warning(
        file.name(),
        fmt::format(
            "save: party {} is at {}, {}, outside its map of {} squares a side; set its x and y",
            party, x, y, map->place.shape.edge)));
  }
}

void CheckSavegames(Game& game, Problems& problems) {
  const auto serials = game.Serials();
  if (serials[0] && serials[0] == serials[1]) {
    problems.push_back(
        Warning(game.FileName(1), fmt::format("save: has the serial of {}'s, so the game may load "
                                              "either; an edit through `save` settles it",
                                              game.FileName(0))));
  }
  for (GameFile* const file : game.Files()) {
    if (serials[file->disk()] >= serials[1 - file->disk()] && serials[file->disk()]) {
      CheckParties(game, *file, problems);
    }
  }
}

void CheckItemTables(Game& game, Problems& problems) {
  Shop* const first = game.ItemTable();
  for (const BlockIn& shop : game.Shops()) {
    for (std::size_t item = 0; item < kItemCount; ++item) {
      const ByteView record = shop.file.OpenShop(shop.place).Item(item);
      const auto* const field =
          std::find_if(std::begin(kItemFields), std::end(kItemFields), [&](const Field& each) {
            return GetNumber(record, each) != GetNumber(first->Item(item), each);
          });
      if (field == std::end(kItemFields)) continue;
      problems.push_back(
          Warning(shop.file.name(), fmt::format("{}: differs from the first list in items/{}/{}, "
                                                "which changes in play with the last shop visited",
                                                shop.place.Name(), item, field->name)));
      break;
    }
  }
}

}  // namespace

Problems FindProblems(Game& game) {
  Problems problems;
  CheckExecutable(game, problems);
  for (std::size_t disk = 0; disk < kDiskCount; ++disk) CheckFile(game, disk, problems);
  CheckSavegames(game, problems);
  CheckItemTables(game, problems);
  return problems;
}

}  // namespace wastefs::wasteland
