#include <fmt/format.h>

#include "codec/io/gzip.h"
#include "tests/fallout/save/slot_fixture.h"
#include "tests/support/mount.h"

namespace wastefs::testing {
namespace {

using VariablesTest = SlotTest;

TEST_F(VariablesTest, SamplesAreSoundAndNamed) {
  EXPECT_EQ(CheckLines(path), "");
  EXPECT_EQ(Get("globals/GVAR_TOWN_REP_ARROYO"), "50");
  EXPECT_EQ(Get("maps/ARVILLAG/vars/MVAR_Kill_Evil_Plants"), "1");
  EXPECT_EQ(Get("party/sulik/hit_points"), "85");
  Make(SampleFallout1Slot());
  EXPECT_EQ(CheckLines(path), "");
  EXPECT_THAT(Get("summary"), HasSubstr("Fallout 1"));
  EXPECT_THAT(List("party"), ElementsAre("ian"));
}

TEST_F(VariablesTest, EditsGiveTheBytesThatTheGameWouldWrite) {
  for (const SlotSpec& sample : {SampleFallout1Slot(), SampleFallout2Slot()}) {
    Make(sample);
    const std::string map = "maps/" + spec.maps[0].name;
    const std::string script = std::to_string(0x04000000 | spec.maps[0].objects[0].id);
    ASSERT_EQ(Set({{"globals/18", "-7"},
                   {map + "/vars/1", "2147483647"},
                   {fmt::format("{}/locals/{}/3", map, script), "5"},
                   {"header/name", "Al"},
                   {"player/hit_points", "9"}}),
              0)
        << refusal;
    spec.globals[18] = -7;
    spec.maps[0].variables[1] = 2147483647;
    spec.maps[0].objects[0].locals[3] = 5;
    spec.name = "Al";
    spec.player.words[7] = 9;
    EXPECT_THAT(Unexpected(), IsEmpty());
    EXPECT_EQ(IsGzip(AsBytes(ReadFile(In(spec.maps[0].name + ".SAV")))), spec.game == 2);
  }
}

TEST_F(VariablesTest, TheGameAndTheCountsComeFromTheBytes) {
  for (const std::size_t globals : {1U, 618U, 696U, 5000U}) {
    for (SlotSpec mod : {SampleFallout1Slot(), SampleFallout2Slot()}) {
      mod.globals.assign(globals, 1);
      mod.maps[1].name = "MODMAP";
      mod.companions.resize(std::min<std::size_t>(mod.companions.size(), globals % 7));
      mod.ai_packets = mod.companions.size() / 2;
      Make(mod);
      EXPECT_EQ(List("globals").size(), globals);
      EXPECT_EQ(List("globals")[0], "0");
      EXPECT_EQ(List("ai").size(), mod.ai_packets);
      EXPECT_EQ(List("player/perks").size(), mod.game == 1 ? 64U : 119U);
      EXPECT_EQ(List("player/perks")[0], "0");
    }
  }
}

TEST_F(VariablesTest, BadValuesChangeNothing) {
  EXPECT_EQ(Set({{"globals/1", "1"}, {"player/level", "100"}}), ERANGE);
  EXPECT_EQ(Set({{"globals/1", "4294967296"}}), ERANGE);
  EXPECT_EQ(Set({{"globals/696", "1"}}), ENOENT);
  EXPECT_EQ(Set({{"maps/NOWHERE/vars/0", "1"}}), ENOENT);
  EXPECT_EQ(Set({{"player/stats/carry_weight", "999"}}), EACCES);
  EXPECT_EQ(Set({{"player/inventory/money/count", "0"}}), ERANGE);
  EXPECT_EQ(Set({{"header/name", std::string(32, 'x')}}), ERANGE);
  EXPECT_EQ(Set({{"worldmap/car/town", "49"}}), ERANGE);
  EXPECT_THAT(Unexpected(), IsEmpty());
}

TEST_F(VariablesTest, EitherGlobalsBlockWritesBoth) {
  std::string block = OpenSource(path).Read("blocks/02-globals");
  block[3] = 9;
  ASSERT_EQ(Write("blocks/04-globals_copy", block), 0) << refusal;
  spec.globals[0] = 9;
  EXPECT_THAT(Unexpected(), IsEmpty());
  EXPECT_EQ(Write("blocks/02-globals", block + "more"), EINVAL);
}

TEST_F(VariablesTest, ABlockMayChangeItsSizeIfTheFileStillReads) {
  OpenSource source(path);
  const std::string perks = source.Read("blocks/10-perks");
  EXPECT_EQ(Write("blocks/10-perks", perks + std::string(476, '\0')), EINVAL);
  EXPECT_EQ(Write("blocks/12-ai", source.Read("blocks/12-ai").substr(180)), EINVAL);
  EXPECT_EQ(Write("blocks/00-header", "FALLOUT"), EINVAL);
  EXPECT_EQ(Write("maps/ARVILLAG/blocks/vars", "1234"), EINVAL);
  EXPECT_EQ(Write("maps/ARVILLAG/blocks/objects", std::string(15, '\0')), EINVAL);
  EXPECT_THAT(Unexpected(), IsEmpty());

  ASSERT_EQ(Write("blocks/22-queue", std::string(4, '\0')), 0) << refusal;
  spec.events.clear();
  EXPECT_THAT(Unexpected(), IsEmpty());
  ASSERT_EQ(Write("maps/DENBUS1/blocks/objects", std::string(16, '\0')), 0) << refusal;
  EXPECT_THAT(List("maps/DENBUS1/objects/walls"), IsEmpty());
}

TEST_F(VariablesTest, LocalsComeIntoBeingWithTheCountOfTheirScript) {
  spec.maps[0].objects[1].locals.clear();
  Make(spec);
  const FileContents before = DecodedFiles(path);
  ASSERT_EQ(Set({{"maps/ARVILLAG/locals/67108875/2", "7"}}), 0) << refusal;
  EXPECT_EQ(List("maps/ARVILLAG/locals/67108875").size(), 10U);
  EXPECT_EQ(Get("maps/ARVILLAG/locals/67108875/2"), "7");
  ASSERT_EQ(Set({{"maps/ARVILLAG/locals/67108875/remove", "1"}}), 0);
  EXPECT_THAT(DifferingFiles(before, DecodedFiles(path)), IsEmpty());
}

TEST_F(VariablesTest, WorksThroughAMount) {
  SKIP_WITHOUT_FUSE();
  {
    const Mount mount(path);
    EXPECT_EQ(WriteFile(mount / "globals/GVAR_PLAYER_GOT_CAR", "1\n"), 0);
    EXPECT_EQ(WriteFile(mount / "player/stats/luck", "11\n"), ERANGE);
    EXPECT_EQ(WriteFile(mount / "maps/DENBUS1/remove", "1\n"), 0);
    EXPECT_EQ(WriteFile(mount / "queue/2/remove", "1\n"), 0);
    EXPECT_EQ(ReadFile(mount / "queue/3/type"), "midnight\n");
    EXPECT_THAT(ListDirectory(mount / "maps"), ElementsAre("ARVILLAG", "KLADWTWN"));
  }
  spec.globals[18] = 1;
  spec.maps.erase(spec.maps.begin() + 1);
  spec.events.erase(spec.events.begin() + 2);
  EXPECT_THAT(Unexpected(), IsEmpty());
}

}  // namespace
}  // namespace wastefs::testing
