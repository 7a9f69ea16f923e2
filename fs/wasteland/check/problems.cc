#include "fs/wasteland/check/problems.h"

#include <algorithm>
#include <iterator>

#include "codec/wasteland/action.h"
#include "fs/wasteland/rules/rules.h"

namespace wastefs::wasteland {
namespace {

void FindPartiesOutside(GameFolder& game, Savegame& savegame, Problems& problems) {
  for (std::size_t party = 0; party < kPartyCount; ++party) {
    const ByteView record = savegame.Party(party);
    const std::optional<FileBlock> map = game.FindLocation(GetIndex(record, kPartyLocation));
    if (!map || map->extent.shape.edge == 0 || savegame.Members(party).empty()) continue;
    const std::size_t x = GetIndex(record, kPartyX);
    const std::size_t y = GetIndex(record, kPartyY);
    if (std::max(x, y) < map->extent.shape.edge) continue;
    problems.push_back(
        {.cause = fmt::format("party {} is at {}, {}, outside its map of {} squares a side", party,
                              x, y, map->extent.shape.edge),
         .repair = "set its x and y"});
  }
}

void FindDifferentItem(GameFolder& game, Shop& shop, Problems& problems) {
  for (std::size_t item = 0; item < kItemCount; ++item) {
    const ByteView first = game.ItemRecord(item);
    for (const Field& field : kItemFields) {
      if (GetNumber(shop.Item(item), field) == GetNumber(first, field)) continue;
      return problems.push_back(
          {.cause = fmt::format("differs from the first list in items/{}/{}, which changes in play "
                                "with the last shop visited",
                                item, field.name)});
    }
  }
}

// The broken rules, and what is odd but may be edited into a game.
Problems FindWarnings(GameFolder& game, const FileBlock& where, MsqBlock& block) {
  Problems problems = InspectBlock(game, where.extent, block);
  if (where.extent.kind == BlockKind::kMap) {
    std::ranges::move(FindMissingTables(static_cast<Map&>(block)), std::back_inserter(problems));
  } else if (where.extent.kind == BlockKind::kShop) {
    FindDifferentItem(game, static_cast<Shop&>(block), problems);
  } else {
    const auto serials = game.Serials();
    const std::size_t disk = where.file.disk();
    if (serials[disk] < serials[1 - disk]) return {};  // The game never loads it again.
    if (disk == 1 && serials[0] == serials[1]) {
      problems.push_back(
          {.cause =
               fmt::format("has the serial of {}'s, so the game may load either", game.FileName(0)),
           .repair = "an edit through `save` settles it"});
    }
    FindPartiesOutside(game, static_cast<Savegame&>(block), problems);
  }
  return problems;
}

}  // namespace

Problems FindProblems(GameFolder& game) {
  Problems problems = game.problems();
  for (GameFile* const file : game.Files()) {
    const auto inspect = [&](const BlockExtent& extent, MsqBlock& block, Problems& found) {
      for (Problem& problem : FindWarnings(game, {*file, extent}, block)) {
        problem.severity = Severity::kWarning;
        found.push_back(Error(problem).At(extent.Name()).InFile(file->name()).problem());
      }
    };
    std::ranges::move(file->Check(inspect), std::back_inserter(problems));
  }
  return problems;
}

}  // namespace wastefs::wasteland
