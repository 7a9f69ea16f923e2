#include "fs/wasteland/rules/rules.h"

#include <algorithm>
#include <map>
#include <memory>

namespace wastefs::wasteland {
namespace {

// The rangers or NPCs of a block, by path.
std::map<std::string, Character> CharactersIn(const BlockExtent& extent, MsqBlock& block) {
  std::map<std::string, Character> characters;
  if (extent.kind == BlockKind::kSavegame) {
    auto& savegame = static_cast<Savegame&>(block);
    for (std::size_t number = 1; number <= kMaxCharacters; ++number) {
      characters.emplace(fmt::format("characters/{}", number), savegame.CharacterRecord(number));
    }
  } else if (extent.kind == BlockKind::kMap) {
    for (const std::size_t offset : static_cast<Map&>(block).NpcOffsets()) {
      characters.emplace(fmt::format("npcs/{}", characters.size() + 1),
                         block.body().subspan(offset, kCharacterSize));
    }
  }
  return characters;
}

void FollowBlock(GameFolder& game, const BlockExtent& extent, MsqBlock& before, MsqBlock& after) {
  const std::map<std::string, Character> earlier = CharactersIn(extent, before);
  for (const auto& each : CharactersIn(extent, after)) {
    Within(each.first, [&] { FollowArmor(game, earlier.at(each.first), each.second); });
  }
  if (extent.kind != BlockKind::kSavegame) return;
  auto& old_savegame = static_cast<Savegame&>(before);
  auto& savegame = static_cast<Savegame&>(after);
  FollowParties(old_savegame, savegame);
  for (std::size_t number = 1; number <= kMaxCharacters; ++number) {
    if (old_savegame.characters[number] || !savegame.characters[number]) continue;
    FollowRecruit(game, Character(savegame.CharacterRecord(number)));
  }
  FollowSplit(game, old_savegame, savegame);
  FollowLocation(old_savegame, savegame);
  FollowArrival(game, old_savegame, savegame);
  FollowPosition(old_savegame, savegame);
  FollowTie(game, old_savegame, savegame);
}

}  // namespace

Problems InspectBlock(GameFolder& game, const BlockExtent& extent, MsqBlock& block) {
  Problems problems;
  if (extent.kind == BlockKind::kSavegame) {
    InspectParties(static_cast<Savegame&>(block), problems);
    InspectLocations(game, static_cast<Savegame&>(block), problems);
  } else if (extent.kind == BlockKind::kMap) {
    InspectReferences(game, static_cast<Map&>(block), problems);
  }
  for (const auto& [path, character] : CharactersIn(extent, block)) {
    InspectEquipment(character, path, problems);
  }
  return problems;
}

void FollowEdit(GameFolder& game) {
  for (GameFile* const file : game.Files()) {
    for (const BlockExtent& extent : file->layout()) {
      if (!file->IsOpen(extent)) continue;
      file->Inside(extent, [&] {
        const std::unique_ptr<MsqBlock> before = file->Decode(extent);
        MsqBlock& after = file->Open(extent);
        const std::uint64_t as_stated = Hash(after.body());
        FollowBlock(game, extent, *before, after);
        if (std::ranges::equal(before->body(), after.body())) return;
        if (extent.kind != BlockKind::kSavegame || Hash(after.body()) != as_stated)
          game.workspace().NoteSideEffects();
        const Problems known = InspectBlock(game, extent, *before);
        for (const Problem& problem : InspectBlock(game, extent, after)) {
          if (std::ranges::count(known, problem) == 0) throw Error(problem);
        }
      });
    }
  }
}

}  // namespace wastefs::wasteland
