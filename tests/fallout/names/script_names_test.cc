#include <gmock/gmock.h>

#include "codec/fallout/gam/script_header.h"
#include "codec/io/text.h"
#include "fs/fallout/names/names.h"
#include "tests/support/files.h"
#include "tests/support/open_source.h"

namespace wastefs::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

std::string DefinedIn(std::string_view header) {
  std::string found;
  for (const auto& macro : fallout::ParseScriptHeader(header)) {
    found += macro.name + "=" + std::to_string(macro.number) + " ";
  }
  return found;
}

TEST(ScriptHeaderTest, ReadsWhatTheCompilerWould) {
  const std::pair<const char*, const char*> headers[] = {
      {"\xEF\xBB\xBF#define A (1)\r\n\t# define\tB\t0x10 // (3)\r#define C 010", "A=1 B=16 C=8 "},
      {"//#define A (1)\n/* old\n#define B (2)\n*/#define C /* 4 */ ( 3 )", "C=3 "},
      {"#define A \\\r\n (1)\n#define B (A + 2)\n#define C B\n#define D ((B) - 1)",
       "A=1 B=3 C=3 D=2 "},
      {"#define A(x) (1)\n#define B global_var(2)\n#define C \"/*\"\n#define D (4)", "D=4 "},
      {"#define A 1\n#define B 2\n#undef B\n#define A 3\n#define C (A * 2)", "A=3 "},
      {"#ifndef G\n#define G\n#if 0\n#ifndef X\n#define A 1\n#endif\n#else\n#define A "
       "2\n#endif\n#endif",
       "A=2 "},
      {"#ifdef X\n#define A 1\n#elif !defined(X)\n#define A 2\n#else\n#define A 3\n#endif", "A=2 "},
      {"#if X > 1\n#define A 1\n#else\n#define A 2\n#endif\n#endif\n#else\n/*", ""}};
  for (const auto& [header, defined] : headers) EXPECT_EQ(DefinedIn(header), defined) << header;
}

class ScriptNamesTest : public ::testing::Test {
 protected:
  void Put(const std::string& file, std::string_view text) {
    CreateFile(scratch_ / file, AsBytes(text));
  }

  const fallout::Names& NamesFrom(const std::string& game_data, const fallout::SaveFacts& facts) {
    options_.game_data = game_data;
    return names_.emplace(scratch_.path(), options_, facts);
  }

  static constexpr std::string_view kGam =
      "GAME_GLOBAL_VARS:\nGVAR_A :=10;\nGVAR_B :=11;\nGVAR_C :=12;\nGVAR_D :=13;\n";
  static constexpr std::string_view kHeader =
      "#define GVAR_B (2)\n#define GVAR_NEW (3)\n#define QUEST_DONE (0)\n#define GVAR_NEXT (5)\n";
  const fallout::SaveFacts fallout1_{.game = fallout::Game::kFallout1, .global_count = 618};
  const fallout::SaveFacts fallout2_{.global_count = 696, .party_size = 26};

  Scratch scratch_;
  SourceOptions options_;
  std::optional<fallout::Names> names_;
};

TEST_F(ScriptNamesTest, AHeaderWinsWhereverModsKeepIt) {
  const std::pair<std::string, std::string> layouts[] = {
      {"data", "scripts_src/headers/global.h"},
      {"mods/base", "Mapper/source/scripts/HEADERS/GLOBAL.H"},
      {"mod", "mod/scripts/headers/global.h"},
      {"mod", "mod/headers/global.h"},
      {"mod", "mod/data/global.h"},
      {"mod", "mod/global.h"}};
  int count = 0;
  for (const auto& [folder, header] : layouts) {
    SCOPED_TRACE(header);
    const std::string top = std::to_string(++count) + "/";
    const std::string gam = top + folder + "/data/vault13.gam";
    Put(gam, kGam);
    Put(top + header, kHeader);
    OpenSource source(scratch_ / (top + folder));
    EXPECT_THAT(source.List("data/globals"), ElementsAre("GVAR_A", "1", "GVAR_B", "GVAR_NEW"));
    EXPECT_THAT(source.Read("status"), HasSubstr(header));
    EXPECT_EQ(source.Write("data/globals/GVAR_C", "1\n"), ENOENT);
    EXPECT_EQ(source.Write("data/globals/append", "GVAR_NEXT\n"), EEXIST);
    ASSERT_EQ(source.Write("data/globals/GVAR_B", "7\n"), 0);
    EXPECT_THAT(ReadFile(scratch_ / gam), HasSubstr("GVAR_C :=7;"));
    ASSERT_EQ(OpenSource(scratch_ / gam).Write("vars/GVAR_B", "8\n"), 0);
    EXPECT_THAT(ReadFile(scratch_ / gam), HasSubstr("GVAR_C :=8;"));
  }
}

TEST_F(ScriptNamesTest, ANeighboursHeaderIsNotTheMods) {
  Put("mod/data/vault13.gam", kGam);
  Put("headers/global.h", kHeader);
  EXPECT_EQ(OpenSource(scratch_ / "mod").Get("data/globals/GVAR_B"), "11");
}

TEST_F(ScriptNamesTest, ASaveFollowsTheHeadersAndTheirChanges) {
  Put("mod/maps/arcaves.gam", "MAP_GLOBAL_VARS:\nMVAR_A :=0;\nMVAR_B :=0;\n");
  Put("mod/maps/denres1.gam", "MAP_GLOBAL_VARS:\nMVAR_A :=0;\n");
  Put("mod/headers/global.h", "#define GVAR_PLAYER_GOT_CAR (19)\n");
  Put("mod/headers/arcaves.h", "#define MVAR_B (0)\n#define MVAR_A (1)\n");
  Put("mod/headers/denres1.h", "#define MVAR_Of_Another_Map (0)\n#define MVAR_Also (1)\n");
  const fallout::Names& names = NamesFrom(scratch_ / "mod", fallout2_);
  EXPECT_EQ(names.Global(18), "");
  EXPECT_EQ(names.Global(19), "GVAR_PLAYER_GOT_CAR");
  EXPECT_THAT(names.MapVariables("ARCAVES.SAV", 2), ElementsAre("MVAR_B", "MVAR_A"));
  EXPECT_THAT(names.MapVariables("DENRES1.SAV", 1), ElementsAre("MVAR_A"));
  Put("mod/headers/global.h", "#define GVAR_PLAYER_GOT_CAR 20\n");
  EXPECT_EQ(NamesFrom(scratch_ / "mod", fallout2_).Global(20), "GVAR_PLAYER_GOT_CAR");
}

TEST_F(ScriptNamesTest, RealGamsGetTheNamesOfTheBuiltInTables) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::pair<std::string, fallout::SaveFacts> games[] = {
      {"f2", fallout2_}, {"f2-up", fallout2_}, {"f2-rp", {.global_count = 791, .party_size = 29}}};
  const SourceOptions none;
  for (const auto& [game, facts] : games) {
    SCOPED_TRACE(game);
    const fallout::Names table("/nowhere", none, facts);
    const fallout::Names& names = NamesFrom(SharedPath("fallout/games/" + game), facts);
    ASSERT_THAT(names.Status(), HasSubstr("from the game data"));
    for (std::size_t i = 0; i < facts.global_count; ++i)
      ASSERT_EQ(names.Global(i), table.Global(i));
    for (const std::string& map : OpenSource(options_.game_data).List("data/maps")) {
      const std::size_t count = names.GamValues(map).value().size();
      EXPECT_EQ(names.MapVariables(map, count), table.MapVariables(map, count)) << map;
    }
  }
}

TEST_F(ScriptNamesTest, AValueWrittenByNameReachesTheIndexThatScriptsRead) {
  SKIP_WITHOUT_SHARED_DATA();
  EXPECT_EQ(OpenSource(SharedPath("fallout/saves/f2-14")).Get("globals/GVAR_MODOC_BRAHMIN_ALIVE"),
            "10");
  Put("mod/data/vault13.gam", ReadFile(SharedPath("fallout/games/olympus/data/VAULT13.GAM")));
  OpenSource source(scratch_ / "mod");
  ASSERT_EQ(source.Write("data/globals/GVAR_MODOC_BRAHMIN_ALIVE", "7\n"), 0);
  EXPECT_EQ(source.Get("data/globals/115"), "7");
  EXPECT_EQ(source.Write("data/globals/GVAR_QUEST_KILL_EVIL_PLANTS", "1\n"), ENOENT);
  EXPECT_THAT(
      source.Read("data/global_names.txt"),
      ::testing::AllOf(HasSubstr("\n115 GVAR_MODOC_BRAHMIN_ALIVE (in the GAM: GVAR_JONNY_TILE)\n"),
                       HasSubstr("\n261 GVAR_KARMA_RADIUS_BOSS\n")));
}

TEST_F(ScriptNamesTest, Fallout1MapsHaveTheNamesOfTheLoadScreen) {
  const SourceOptions none;
  const fallout::Names table("/nowhere", none, fallout1_);
  const std::pair<int, const char*> titles[] = {
      {17, "Cathedral"}, {33, "Cathedral"}, {34, "Cathedral"}, {48, "Military Base"}, {65, "Hub"}};
  for (const auto& [map, title] : titles) EXPECT_EQ(table.MapTitle(map), title);
  SKIP_WITHOUT_SHARED_DATA();
  const fallout::Names& names = NamesFrom(SharedPath("fallout/games/f1"), fallout1_);
  ASSERT_THAT(names.Status(), HasSubstr("from the game data"));
  for (int map = 0; map < 66; ++map) EXPECT_EQ(names.MapTitle(map), table.MapTitle(map)) << map;
}

TEST_F(ScriptNamesTest, StatusSaysHowTextThatIsNotAsciiWasRead) {
  Put("mod/text/english/game/pro_item.msg", "{100}{}{\xBB\xA8}\n");
  const fallout::Names& names = NamesFrom(scratch_ / "mod", fallout1_);
  EXPECT_THAT(names.Status(), HasSubstr("read as WINDOWS-1252"));
  EXPECT_THAT(OpenSource(scratch_ / "mod").Read("status"), HasSubstr("--encoding"));
  options_.encoding_given = true;
  EXPECT_THAT(names.Status(), Not(HasSubstr("--encoding")));
}

TEST_F(ScriptNamesTest, ASavesOwnTextCountsToo) {
  SKIP_WITHOUT_SHARED_DATA();
  OpenSource source(scratch_.Copy(SharedPath("fallout/saves/f2-14"), "slot"));
  EXPECT_THAT(source.Read("status"), Not(HasSubstr("--encoding")));
  ASSERT_EQ(source.Set({{"header/description", "caf\xC3\xA9"}}), 0);
  EXPECT_THAT(source.Read("status"), HasSubstr("--encoding"));
}

}  // namespace
}  // namespace wastefs::testing
