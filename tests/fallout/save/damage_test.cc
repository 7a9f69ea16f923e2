#include <fcntl.h>
#include <unistd.h>

#include <random>

#include "codec/fallout/map/object_search.h"
#include "codec/io/error.h"
#include "tests/fallout/save/slot_fixture.h"
#include "tests/support/process.h"

namespace wastefs::testing {
namespace {

class SaveDamageTest : public SlotTest {
 protected:
  void Patch(const std::string& name, std::size_t offset, const Words& words) {
    Bytes bytes;
    AppendWords(bytes, words);
    Overwrite(name, Decoded(ReadFile(In(name))).replace(offset, bytes.size(), AsText(bytes)));
  }

  // Runs the command that `check` gives for the one problem that there is.
  void ExpectRepair(const std::string& problem, const std::string& before_command = ": wastefs ") {
    const std::string lines = CheckLines(path);
    ASSERT_THAT(lines, HasSubstr(problem));
    ASSERT_THAT(lines, HasSubstr(before_command));
    const Outcome repair = Shell(scratch.path(), lines.substr(lines.find(before_command) + 2));
    EXPECT_EQ(repair.status, 0) << repair.err;
    EXPECT_EQ(CheckLines(path), "");
  }
};

TEST_F(SaveDamageTest, CopiesOfAGlobalThatDiffer) {
  Patch("SAVE.DAT", 30055 + 4 * 18, {5});
  EXPECT_EQ(Get("globals/18"), "5");
  ExpectRepair("GVAR_PLAYER_GOT_CAR");
  spec.globals[18] = 5;
  EXPECT_THAT(Unexpected(), IsEmpty());
}

TEST_F(SaveDamageTest, AMissingMap) {
  ASSERT_EQ(unlink(In("DENBUS1.SAV").c_str()), 0);
  EXPECT_THAT(List("maps"), ElementsAre("ARVILLAG", "KLADWTWN"));
  EXPECT_THAT(Get("status"), HasSubstr("DENBUS1.SAV: error: is missing"));
  ExpectRepair("DENBUS1.SAV: error: is missing");
}

TEST_F(SaveDamageTest, ATruncatedMap) {
  Overwrite("DENBUS1.SAV", ReadFile(In("DENBUS1.SAV")).substr(0, 300));
  EXPECT_EQ(Set({{"maps/KLADWTWN/vars/0", "1"}}), 0);
  EXPECT_THAT(Get("status"), HasSubstr("DENBUS1.SAV: error:"));
  ExpectRepair("DENBUS1.SAV: error:");
}

TEST_F(SaveDamageTest, DamagedObjectsLeaveTheVariablesUsable) {
  const std::string map = Decoded(ReadFile(In("DENBUS1.SAV")));
  Overwrite("DENBUS1.SAV", map.substr(0, map.size() - 10));
  EXPECT_EQ(Set({{"maps/DENBUS1/vars/0", "1"}, {"maps/DENBUS1/locals/ZICrTrnk/0", "1"}}), 0)
      << refusal;
  EXPECT_THROW(List("maps/DENBUS1/objects"), Error);
  EXPECT_THAT(CheckLines(path), HasSubstr("truncated"));
}

TEST_F(SaveDamageTest, BrokenReferences) {
  spec.party.push_back(18160);
  Make(spec);
  ExpectRepair("party member 18160");
  spec = SampleFallout2Slot();
  spec.events[1].owner = 999;
  Make(spec);
  ExpectRepair("event 1 is for object 999");
  spec = SampleFallout2Slot();
  spec.combat_ids = {0, 1};
  Make(spec);
  ExpectRepair("the fight");
  Make(SampleFallout2Slot());
  Patch("DENBUS1.SAV", 236 + 4 * (3 + 3) + 40000 + 4 * 4 + 24, {1});
  ExpectRepair("lie outside");
}

TEST_F(SaveDamageTest, ADamagedTailLeavesTheRest) {
  const std::string save = ReadFile(In("SAVE.DAT")) + "junk";
  Overwrite("SAVE.DAT", save);
  EXPECT_THAT(List(""), Not(Contains("player")));
  EXPECT_THAT(Get("status"), HasSubstr("SAVE.DAT: error: offset"));
  EXPECT_EQ(List("blocks").back(), "05-rest");
  EXPECT_EQ(Set({{"player/level", "2"}}), EINVAL);
  EXPECT_THAT(refusal, HasSubstr("SAVE.DAT: offset"));
  ASSERT_EQ(Set({{"globals/GVAR_PLAYER_GOT_CAR", "1"}, {"header/name", "Al"}}), 0) << refusal;
  spec.globals[18] = 1;
  spec.name = "Al";
  EXPECT_TRUE(ReadFile(In("SAVE.DAT")) == std::string(AsText(BuildSaveDat(spec))) + "junk");
}

TEST_F(SaveDamageTest, TruncationsShowWhatIsLeftOrSayWhy) {
  const std::string save = ReadFile(In("SAVE.DAT"));
  for (std::size_t size = 0; size < save.size(); size += size < 29000 ? 9000 : 487) {
    SCOPED_TRACE(size);
    Overwrite("SAVE.DAT", save.substr(0, size));
    if (size < 30051) {
      EXPECT_THROW(List(""), Error);
      continue;
    }
    EXPECT_EQ(Get("header/name"), "Narg");
    EXPECT_THAT(CheckLines(path), HasSubstr("truncated"));
    if (size > 33000) {
      EXPECT_EQ(Get("globals/47"), "50");
    }
    if (size < 35000) {
      EXPECT_NE(Set({{"globals/47", "1"}}), 0);
    }
  }
}

TEST_F(SaveDamageTest, FlippedBytesNeverStopTheReading) {
  std::mt19937 random(6);
  for (const std::string name : {"SAVE.DAT", "ARVILLAG.SAV"}) {
    const std::string whole = Decoded(ReadFile(In(name)));
    const std::size_t start = name == "SAVE.DAT" ? 32800 : 40400;
    for (int i = 0; i < 100; ++i) {
      std::string flipped = whole;
      flipped[start + random() % (whole.size() - start)] = static_cast<char>(random());
      Overwrite(name, flipped);
      EXPECT_EQ(Get("header/name"), "Narg");
      EXPECT_NO_THROW(Get("status"));
    }
    Overwrite(name, whole);
  }
}

TEST_F(SaveDamageTest, AListedNameStaysInsideTheSlot) {
  WriteSlot(scratch / "OTHER");
  spec.maps[1].name = "../OTHER/DENBUS1";
  Overwrite("SAVE.DAT", std::string(AsText(BuildSaveDat(spec))));
  EXPECT_THAT(List("maps"), ElementsAre("ARVILLAG", "KLADWTWN"));
  EXPECT_EQ(Wastefs({"reset-maps", path}).status, 0);
  EXPECT_EQ(CheckLines(scratch / "OTHER"), "");
}

TEST_F(SaveDamageTest, ASaveUnderWayShowsOnlyItsStatus) {
  const int writer = open(In("SAVE.DAT").c_str(), O_WRONLY);
  EXPECT_THAT(List(""), ElementsAre("status", "errors"));
  EXPECT_THAT(Get("status"), HasSubstr("the game is saving"));
  EXPECT_EQ(Set({{"globals/1", "1"}}), EBUSY);
  close(writer);
  EXPECT_THAT(Unexpected(), IsEmpty());
}

TEST_F(SaveDamageTest, AnInterruptedSaveHasAWayBack) {
  ASSERT_EQ(Shell(path, "for f in SAVE.DAT *.SAV; do mv $f ${f%.*}.BAK; done").status, 0);
  EXPECT_THAT(List(""), ElementsAre("status", "errors"));
  Overwrite("SAVE.DAT", ReadFile(In("SAVE.BAK")).substr(0, 32000));
  EXPECT_EQ(Set({{"header/name", "Al"}}), EBUSY);
  ExpectRepair("previous save", ": (cd ");
  EXPECT_THAT(Unexpected(), ElementsAre("SAVE.DAT.~1~"));

  Overwrite("SAVE.BAK", "old");
  ExpectRepair("the new save is whole", ": (cd ");
}

TEST(ObjectSearchTest, RefusesBytesThatReadInTwoWays) {
  Bytes bytes;
  AppendObject(bytes, {.pid = 7, .words = {0, 0}});
  const auto any_end = [](std::size_t) { return fallout::Readings{.count = 1}; };
  EXPECT_THAT([&] { fallout::FindOneObject(bytes, 0, any_end); },
              ::testing::ThrowsMessage<Error>(HasSubstr("more than one way")));
}

TEST(ObjectSearchTest, RefusesEndlessNesting) {
  ObjectSpec bag{.pid = 46};
  for (std::size_t depth = 0; depth < fallout::kMaxObjectNesting; ++depth) {
    bag = {.pid = 46, .inventory = {bag}};
  }
  const Bytes map = BuildFalloutMap({.name = "DEEP", .objects = {bag}}, 20);
  EXPECT_THAT([&] { fallout::FindMapObjects(map, 236 + 40000 + 20); },
              ::testing::ThrowsMessage<Error>(HasSubstr("deeper than the limit of 15")));
}

}  // namespace
}  // namespace wastefs::testing
