#include <cctype>

#include "codec/fallout/data/ai_packets.h"
#include "codec/fallout/data/archive.h"
#include "codec/fallout/data/lists.h"
#include "codec/fallout/data/messages.h"
#include "codec/fallout/data/prototype.h"
#include "codec/fallout/gam/gam.h"
#include "codec/fallout/gam/variables.h"
#include "codec/fallout/ini/ini.h"
#include "codec/io/gzip.h"
#include "tests/builders/fallout_data.h"
#include "tests/builders/fallout_install.h"
#include "tests/fuzz/targets/explore.h"
#include "tests/fuzz/targets/target.h"

namespace wastefs::fuzz {
namespace {

std::map<std::string, Bytes> SampleDataFiles() {
  std::map<std::string, Bytes> files;
  for (const auto& [name, text] : testing::SampleGameData()) files[name] = ToBytes(AsBytes(text));
  return files;
}

// The sample's files whose names end so.
Seeds DataSeeds(std::string_view ending) {
  Seeds seeds;
  for (const auto& [name, bytes] : SampleDataFiles()) {
    if (name.ends_with(ending)) seeds.push_back(bytes);
  }
  return seeds;
}

void ExploreData(const std::string& name, ByteView input, const std::vector<std::string>& parts) {
  static const Stage stage(SampleDataFiles());
  stage.Explore(name, input, parts);
}

void FuzzGam(ByteView input) {
  const auto header = fallout::ParseScriptHeader(AsText(input));
  const fallout::GamVariables variables(AsText(input), "CAVE", header);
  static const Stage stage({});
  stage.Explore("data/vault13.gam", input, {"data/globals"});
}

void FuzzMapsTxt(ByteView input) { ExploreData("data/maps.txt", input, {"data/worldmap/maps"}); }
void FuzzCityTxt(ByteView input) { ExploreData("data/city.txt", input, {"data/worldmap/areas"}); }

void FuzzWorldmapTxt(ByteView input) {
  ExploreData("data/worldmap.txt", input,
              {"data/worldmap/terrain", "data/worldmap/tiles", "data/worldmap/map.png",
               "data/worldmap/encounter_tables", "data/worldmap/encounter_groups"});
}

Seeds SettingsSeeds() {
  return TextSeeds(
      {"[system]\r\nmaster_dat=master.dat\r\nmaster_patches=data\r\nlanguage=english\r\n",
       "[Misc]\nPatchFile=patch%03d.dat\n[ExtraPatches]\nPatchFile0=mods\\a.dat\n",
       "; Mods\na.dat\nfolder # comment\n"});
}

// Settings may name any folder, and the fuzzer is to stay in its own.
bool NamesOtherFolders(std::string_view text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool is_slash = text[i] == '/' || text[i] == '\\';
    if (is_slash && (i == 0 || std::isalnum(static_cast<unsigned char>(text[i - 1])) == 0))
      return true;
  }
  return text.find("..") != std::string_view::npos;
}

// The input is all three files that say where an install's data is.
void FuzzSettings(ByteView input) {
  fallout::Ini(AsText(input)).Get("system", "master_dat");
  if (NamesOtherFolders(AsText(input))) return;
  static const Bytes archive =
      testing::BuildDat2({{"data/vault13.gam", "GAME_GLOBAL_VARS:\nA:=1;\n"}});
  static const Stage stage({{"master.dat", archive}, {"mods/a.dat", archive}});
  stage.Put("ddraw.ini", input);
  stage.Put("mods/mods_order.txt", input);
  stage.Explore("fallout2.cfg", input, {"data/globals"});
}

Seeds ListSeeds() {
  Seeds seeds = DataSeeds(".lst");
  seeds.push_back(
      ToBytes(AsBytes("# Quests\r\n1500, 100, 18, 1, 2\r\n1501,101,19,1,2 # note\r\n")));
  seeds.emplace_back(3 * 256, 31);  // A palette.
  return seeds;
}

void FuzzLists(ByteView input) {
  fallout::ParseFileList(AsText(input));
  fallout::ParseCustomAiPackets("[a]\ndisposition=custom\n" + std::string(AsText(input)));
  fallout::ParseScriptList(AsText(input), fallout::Game::kFallout1);
  fallout::ParseScriptList(AsText(input), fallout::Game::kFallout2);
  fallout::ParseNumberTable(AsText(input), 2 + input.size() % 4);
  fallout::ParsePalette(input);
}

void FuzzMessages(ByteView input) {
  for (const std::int64_t id : {0, 100, 1500}) {
    fallout::TextEdit edit{std::string(AsText(input))};
    const fallout::Messages before(edit.text());
    if (!testing::Succeeds([&] { before.Set(edit, id, "new"); }) || before.fault()) continue;
    const fallout::Messages after(edit.Result());
    Require(after.Find(id) == "new" && !after.fault(), "a message reads back as it was set");
  }
  ExploreData("text/english/game/map.msg", input, {"data/messages"});
}

Seeds PrototypeSeeds() {
  std::vector<std::string> files(7);
  std::int32_t subtype = 0;
  for (std::string& file : files)
    file = testing::BuildItemPrototype(1, subtype++, testing::Words(20, 1));
  return TextSeeds(files);
}

void FuzzPrototype(ByteView input) {
  ExploreData("proto/items/00000001.pro", input, {"data/prototypes"});
  for (std::int32_t type = 0; type < 7; ++type) {
    testing::Succeeds(
        [&] { fallout::ParsePrototype(input, type << 24 | 1, input.size() % 2 == 0 ? 19 : 20); });
  }
}

void FuzzHeader(ByteView input) { ExploreData("global.h", input, {"data/globals"}); }

testing::GameFileMap ArchivedFiles() {
  return {{"color.pal", std::string(90, 'x')},
          {"data/a.txt", "aaaaaaaaaaaaaaab"},
          {"data/b.txt", "bbbbbbbbc"},
          {"maps/town.gam", "MAP_GLOBAL_VARS:"}};
}

void FuzzArchive(ByteView input) {
  const fallout::Archive archive(input.size(), [&](std::size_t offset, std::size_t size) {
    const ByteView rest = input.subspan(std::min(offset, input.size()));
    return ToBytes(rest.first(std::min(size, rest.size())));
  });
  archive.IsSorted();
  static const Stage stage({});
  stage.Put("fuzzed.dat", input);
  testing::Explore(stage.path() + "/fuzzed.dat", {""}, Hash(input));
  for (const fallout::ArchiveMember& member : archive.directory().members) {
    archive.Find(archive.directory().PathOf(member));
    archive.Read(member);
  }
}

}  // namespace

std::vector<Target> GameDataTargets() {
  return {
      {"dat1", [] { return Seeds{testing::BuildDat1(ArchivedFiles())}; }, FuzzArchive},
      {"dat2", [] { return Seeds{testing::BuildDat2(ArchivedFiles())}; }, FuzzArchive},
      {"gzip", [] { return Seeds{Gzip(AsBytes("a map, a map, a map"))}; },
       [](ByteView input) { Gunzip(input); }},
      {"gam", [] { return DataSeeds(".gam"); }, FuzzGam},
      {"header",
       [] {
         return TextSeeds(
             {"#ifndef G\n#define GVAR_KARMA (1) // a\n#define GVAR_B (GVAR_KARMA + 1)\n#endif\n"});
       },
       FuzzHeader},
      {"maps_txt", [] { return DataSeeds("maps.txt"); }, FuzzMapsTxt},
      {"city_txt", [] { return DataSeeds("city.txt"); }, FuzzCityTxt},
      {"worldmap_txt", [] { return DataSeeds("worldmap.txt"); }, FuzzWorldmapTxt},
      {"settings", SettingsSeeds, FuzzSettings},
      {"msg", [] { return DataSeeds(".msg"); }, FuzzMessages},
      {"lists", ListSeeds, FuzzLists},
      {"prototype", PrototypeSeeds, FuzzPrototype},
  };
}

}  // namespace wastefs::fuzz
