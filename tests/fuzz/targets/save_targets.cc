#include <algorithm>

#include "codec/fallout/data/lzss.h"
#include "codec/fallout/map/map_file.h"
#include "codec/fallout/save/automap.h"
#include "codec/fallout/save/save_dat.h"
#include "codec/fallout/save/sfall_file.h"
#include "codec/io/gzip.h"
#include "tests/builders/fallout_archive.h"
#include "tests/builders/fallout_slot.h"
#include "tests/fuzz/targets/explore.h"
#include "tests/fuzz/targets/target.h"

namespace wastefs::fuzz {
namespace {

using fallout::Game;

// Mutations in the preview teach nothing, so inputs leave it out.
constexpr std::size_t kPreviewBegin = 131;
constexpr std::size_t kPreviewSize = 224 * 133;

Bytes WithPreview(ByteView input) {
  Bytes file = ToBytes(input);
  if (file.size() >= kPreviewBegin) file.insert(file.begin() + kPreviewBegin, kPreviewSize, 0);
  return file;
}

Bytes SaveSeed(const testing::SlotSpec& slot) {
  Bytes file = testing::BuildSaveDat(slot);
  file.erase(file.begin() + kPreviewBegin, file.begin() + kPreviewBegin + kPreviewSize);
  return file;
}

Seeds SaveSeeds() {
  Seeds seeds;
  for (testing::SlotSpec slot : {testing::SampleFallout1Slot(), testing::SampleFallout2Slot()}) {
    seeds.push_back(SaveSeed(slot));
    slot.combat_ids = {slot.player.id};
    seeds.push_back(SaveSeed(slot));
  }
  return seeds;
}

void FuzzSaveDat(ByteView input) {
  const Bytes file = WithPreview(input);
  fallout::SaveDat save(file);
  save.Sections();
  if (save.HasBody()) save.body();
  Require(save.Encode() == file, "a save that was not edited encodes as it was");
}

const Stage& SlotStage() {
  static const Stage stage(testing::BuildSlot(testing::SampleFallout2Slot()));
  return stage;
}

void FuzzSaveTree(ByteView input) {
  SlotStage().Explore(
      "SAVE.DAT", WithPreview(input),
      {"header", "player", "party", "worldmap", "queue", "combat", "preferences", "blocks"});
}

Bytes MapWithoutTiles(const testing::MapSpec& spec, std::int32_t version) {
  constexpr std::size_t kFloorSize = 4 * fallout::kMapSide * fallout::kMapSide;
  Bytes file = testing::BuildFalloutMap(spec, version);
  for (std::int32_t elevation = 0; elevation < 3; ++elevation) {
    fallout::MapFile map(file);
    if (!map.HasTiles(elevation)) continue;
    const auto begin = file.begin() + (map.Tiles(elevation).data() - map.bytes().data());
    file.erase(begin, begin + kFloorSize);
    SetNumber(file, fallout::map_field::kFlags,
              map.Get(fallout::map_field::kFlags) | 2 << elevation);
  }
  return file;
}

Seeds MapSeeds() {
  Seeds seeds;
  for (const testing::SlotSpec& slot :
       {testing::SampleFallout1Slot(), testing::SampleFallout2Slot()}) {
    seeds.push_back(testing::BuildFalloutMap(slot.maps.front(), 18 + slot.game));
    for (const testing::MapSpec& map : slot.maps)
      seeds.push_back(MapWithoutTiles(map, 18 + slot.game));
  }
  return seeds;
}

void FuzzMap(ByteView input) {
  fallout::MapFile map(ToBytes(input));
  map.Sections();
  map.scripts();
  map.objects();
  Require(std::ranges::equal(map.Encode(), input), "a map that was not edited encodes as it was");
}

void FuzzMapTree(ByteView input) {
  SlotStage().Explore("ARVILLAG.SAV", Gzip(input), {"maps/ARVILLAG", "party"});
}

void FuzzWorldMapDat(ByteView input) {
  static const Stage stage({});
  stage.Put("worldmap.dat", input);
  testing::Explore(stage.path() + "/worldmap.dat", {""}, Hash(input));
}

Seeds SfallSeeds() {
  const Bytes number{7, 0, 0, 0};
  const fallout::SfallDatum text{3, {'k', 'e', 'y', 0}};
  const fallout::SfallArray list{text, 0, {{{}, {1, number}}, {{}, {2, number}}, {{}, text}}};
  const fallout::SfallArray map{{1, number}, fallout::SfallArray::kIsMap, {{text, {1, number}}}};
  fallout::SfallFile file{.globals = {{{'H', 'A', 'p', 'S', 't', 'y', 'l', 'e', 2}}, {{77}}},
                          .before_perks = Bytes(8),
                          .tail = Bytes(4)};
  file.perks.emplace()[1].emplace_back();
  file.arrays = {list, map};
  return {fallout::EncodeSfallFile(file)};
}

void FuzzSfall(ByteView input) {
  testing::Succeeds([&] {
    Require(std::ranges::equal(EncodeSfallFile(fallout::ParseSfallFile(input)), input),
            "sfall's file encodes as it was");
  });
  SlotStage().Explore("sfallgv.sav", input, {"sfall"});
}

Seeds AutomapSeeds() {
  Bytes file = Gunzip(testing::BuildSlot(testing::SampleFallout2Slot()).at("AUTOMAP.SAV"));
  StoreNumber(&file[5], kI32Be, std::ssize(file));
  const Bytes entry = testing::PackLzss(Bytes(10'000, 0x11));
  AppendNumber(file, kI32Be, std::ssize(entry));
  file.push_back(1);
  Append(file, entry);
  return {file, Gzip(file)};
}

void FuzzAutomap(ByteView input) {
  const fallout::Automap automap(IsGzip(input) ? Gunzip(input) : ToBytes(input));
  const Game game = input.size() % 2 == 0 ? Game::kFallout1 : Game::kFallout2;
  automap.StatedSize();
  constexpr std::size_t kLast = fallout::Automap::kSide - 1;
  for (std::int64_t map = -1; map <= fallout::Automap::MapCount(game); ++map) {
    if (automap.HasEntry(game, map, 0))
      fallout::Automap::CellAt(automap.ReadEntry(map, 0), kLast, kLast);
  }
}

void FuzzLzss(ByteView input) {
  constexpr std::size_t kLimit = 5000;
  Bytes out;
  fallout::ExpandLzss(input, kLimit, out);
  Require(out.size() <= kLimit, "LZSS stops at its limit");
}

}  // namespace

std::vector<Target> SaveTargets() {
  return {
      {"save_dat", SaveSeeds, FuzzSaveDat},
      {"save_tree", SaveSeeds, FuzzSaveTree},
      {"map", MapSeeds, FuzzMap},
      {"map_tree", MapSeeds, FuzzMapTree},
      {"worldmap_dat", [] { return Seeds{BuildWorldMapDat(testing::SampleFallout2Slot())}; },
       FuzzWorldMapDat},
      {"sfall", SfallSeeds, FuzzSfall},
      {"automap", AutomapSeeds, FuzzAutomap},
      {"lzss", [] { return Seeds{testing::PackLzss(AsBytes("aaaaaaaaaabcdddddddd"))}; }, FuzzLzss},
  };
}

}  // namespace wastefs::fuzz
