#include "fs/wasteland/check/problems.h"

#include <algorithm>
#include <iterator>

#include "fs/wasteland/rules/rules.h"

namespace wastefs::wasteland {
namespace {

constexpr std::size_t kMostOfOneBlock = 3;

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
  if (const std::size_t count = problems.size(); count > kMostOfOneBlock + 1) {
    problems.resize(kMostOfOneBlock);
    problems.push_back(
        {.cause = fmt::format("{} more values break a rule", count - kMostOfOneBlock)});
  }
  if (where.extent.kind == BlockKind::kShop) {
    FindDifferentItem(game, static_cast<Shop&>(block), problems);
  } else if (where.extent.kind == BlockKind::kSavegame) {
    const auto serials = game.Serials();
    const std::size_t disk = where.file.disk();
    if (serials[disk] < serials[1 - disk]) return {};  // The game never loads it again.
    if (disk == 1 && serials[0] == serials[1]) {
      problems.push_back(
          {.cause =
               fmt::format("has the serial of {}'s, so the game may load either", game.FileName(0)),
           .repair = "an edit through `save` settles it"});
    }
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
