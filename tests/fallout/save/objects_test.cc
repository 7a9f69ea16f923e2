#include "tests/fallout/save/slot_fixture.h"
#include "tests/support/process.h"

namespace wastefs::testing {
namespace {

using ObjectTest = SlotTest;

TEST_F(ObjectTest, ANewItemIsLikeOneElsewhereInTheSlot) {
  spec.globals.push_back(0);  // No table fits, and pid 600 is only on a far map.
  spec.maps[2].objects[1].inventory.push_back({.id = 8, .pid = 600, .art = 77, .words = {6, 601}});
  Make(spec);
  ASSERT_EQ(Set({{"player/inventory/600/count", "2"}}), 0) << refusal;
  spec.player.inventory.push_back(
      {.id = 17999, .pid = 600, .art = 77, .words = {6, 601}, .count = 2});
  Bytes expected;
  AppendObject(expected, spec.player);
  std::fill_n(expected.end() - 96 + 16, 8, 0);  // The builder makes up a screen position.
  EXPECT_EQ(OpenSource(path).Read("blocks/05-player"), AsText(expected));

  EXPECT_EQ(Set({{"player/inventory/601/count", "1"}}), EINVAL);
  EXPECT_THAT(refusal, HasSubstr("size and art of pid 601 are not known"));
}

TEST_F(ObjectTest, ANewItemComesFromATableThatFits) {
  ASSERT_EQ(MakeDirectory("player/inventory/bag/inventory/knife"), 0) << refusal;
  EXPECT_EQ(Get("player/inventory/bag/inventory/4/rounds"), "0");
  EXPECT_EQ(Get("player/inventory/bag/inventory/4/details/art"), "28");
  EXPECT_EQ(MakeDirectory("player/inventory/stimpack"), ENOENT);
  EXPECT_THAT(refusal, HasSubstr("did you mean stimpak"));
  EXPECT_EQ(MakeDirectory("player/inventory/16777217"), ENOENT);
}

TEST_F(ObjectTest, TheCapacityKeepsUpWithTheItems) {
  const std::string villager = "maps/ARVILLAG/objects/critters/10/inventory/";
  for (int stack = 1; stack <= 12; ++stack) {
    ASSERT_EQ(MakeDirectory(villager + (stack == 1 ? "7" : "7." + std::to_string(stack))), 0);
  }
  EXPECT_EQ(List(villager).size(), 12U);
  EXPECT_NE(Get(villager + "7/id"), Get(villager + "7.12/id"));
}

TEST_F(ObjectTest, AMovedObjectTakesItsPlaceInTheLists) {
  spec.maps[0].has_upper_floors = true;
  Make(spec);
  ASSERT_EQ(Set({{"maps/ARVILLAG/objects/items/20/tile", "5"},
                 {"maps/ARVILLAG/objects/critters/10/elevation", "2"},
                 {"maps/ARVILLAG/objects/scenery/22/locked", "1"},
                 {"maps/ARVILLAG/objects/misc/23/to_map", "9"}}),
            0)
      << refusal;
  std::vector<ObjectSpec>& objects = spec.maps[0].objects;
  objects[3].tile = 5;
  objects[0].elevation = 2;
  objects[4].words[0] = 0x02000000;
  objects[5].words[0] = 9;
  EXPECT_THAT(Unexpected(), IsEmpty());
}

TEST_F(ObjectTest, ReferencesGoWithARemovedObject) {
  ASSERT_EQ(Set({{"maps/ARVILLAG/objects/critters/10/remove", "1"},
                 {"maps/ARVILLAG/objects/critters/sulik/remove", "1"}}),
            0)
      << refusal;
  EXPECT_THAT(List("maps/ARVILLAG/locals"), ElementsAre("ACVillgr"));
  EXPECT_EQ(List("maps/ARVILLAG/scripts").size(), 1U);
  EXPECT_EQ(List("queue").size(), 3U);
  EXPECT_THAT(List("party"), IsEmpty());
  EXPECT_EQ(CheckLines(path), "");
}

TEST_F(ObjectTest, AnEventDoesNotPassToAnotherObjectWithItsOwnersId) {
  spec.player.inventory.push_back({.id = 20, .pid = 206, .flags = 0x2000, .words = {0}});
  spec.events.push_back({.time = 900000, .type = 8, .owner = 20});
  Make(spec);
  ASSERT_EQ(Set({{"player/inventory/206/remove", "1"}}), 0) << refusal;
  spec = SampleFallout2Slot();
  EXPECT_THAT(Unexpected(), IsEmpty());
}

TEST_F(ObjectTest, ScriptsSpanExtents) {
  Make(LargeFallout2Slot(4, 3300));
  EXPECT_EQ(List("maps/MAP00003/scripts").size(), 33U);
  ASSERT_EQ(Set({{"maps/MAP00003/locals/67108996/9", "4"},
                 {"maps/MAP00003/scripts/67108964/remove", "1"}}),
            0)
      << refusal;
  EXPECT_EQ(List("maps/MAP00003/scripts").size(), 32U);
  EXPECT_EQ(Get("maps/MAP00003/locals/67108996/9"), "4");
  EXPECT_EQ(Get("maps/MAP00003/objects/critters/100/sid"), "-1");
}

TEST_F(ObjectTest, ANewObjectOnAMapNeedsAPid) {
  EXPECT_EQ(MakeDirectory("maps/DENBUS1/objects/critters/500"), EINVAL);
  EXPECT_THAT(refusal, HasSubstr("needs its pid"));
  EXPECT_EQ(Set({{"maps/DENBUS1/objects/critters/500/pid", "40"}}), EINVAL);
  EXPECT_THAT(refusal, HasSubstr("it belongs in items/"));
  EXPECT_EQ(MakeDirectory("player/inventory/16777219"), ENOENT);
  EXPECT_THAT(refusal, HasSubstr("not the pid of an item"));
  ASSERT_EQ(Set({{"maps/DENBUS1/objects/critters/500/pid", "16777219"}}), 0) << refusal;
  EXPECT_EQ(Get("maps/DENBUS1/objects/critters/500/hit_points"), "30");
  EXPECT_EQ(Get("maps/DENBUS1/objects/critters/500/tile"), "20100");
  EXPECT_EQ(Get("maps/DENBUS1/objects/critters/500/sid"), "-1");
  EXPECT_EQ(Set({{"maps/DENBUS1/objects/items/501/record", "00 01"}}), EINVAL);
}

TEST_F(ObjectTest, AValueBelowAnUnknownNameAddsNothingToAMap) {
  const std::string items = "maps/DENBUS1/objects/items";
  const std::size_t before = List(items).size();
  EXPECT_EQ(Set({{items + "/knife/tile", "5"}}), ENOENT);
  EXPECT_THAT(refusal, HasSubstr("mkdir"));
  EXPECT_THAT(Unexpected(), IsEmpty());
  ASSERT_EQ(Set({{items + "/knife@new/tile", "5"}}), 0) << refusal;
  ASSERT_EQ(Set({{items + "/stimpak/pid", "40"}}), 0) << refusal;
  ASSERT_EQ(MakeDirectory(items + "/rock"), 0) << refusal;
  EXPECT_EQ(List(items).size(), before + 3);
}

TEST_F(ObjectTest, ASixteenthContainerNamesTheLimit) {
  for (std::string bag : {"player", "party/sulik"}) {
    for (int depth = 0; depth < 15; ++depth) bag += "/inventory/46";
    ASSERT_EQ(Set({{bag + "/count", "1"}}), 0) << refusal;
    EXPECT_NE(MakeDirectory(bag + "/inventory/46"), 0);
    EXPECT_THAT(refusal, HasSubstr("limit of 15"));
  }
}

// The game takes a door with frame 0 for closed, and cannot open it if it is marked as open.
TEST_F(ObjectTest, ADoorOpensWithItsPicture) {
  const std::string door = "maps/ARVILLAG/objects/scenery/22/";
  EXPECT_EQ(Set({{door + "open", "1"}, {door + "frame", "0"}}), EINVAL);
  ASSERT_EQ(Set({{door + "open", "1"}}), 0) << refusal;
  EXPECT_EQ(Get(door + "frame"), "1");
  EXPECT_EQ(Get(door + "passable"), "1");
  ASSERT_EQ(Set({{door + "open", "0"}}), 0) << refusal;
  EXPECT_THAT(Unexpected(), IsEmpty());
}

TEST_F(ObjectTest, ACompanionComesBackWithAllThatIsHis) {
  ASSERT_EQ(Set({{"maps/KLADWTWN/locals/DCVic/5", "42"}}), 0) << refusal;
  EXPECT_EQ(MakeDirectory("party/myron"), ENOENT);
  ASSERT_EQ(MakeDirectory("party/vic"), 0) << refusal;
  ASSERT_EQ(MakeDirectory("party/car_trunk"), 0) << refusal;
  EXPECT_THAT(List("party"), ElementsAre("sulik", "vic", "car_trunk"));
  EXPECT_EQ(Get("player/tile") + " " + Get("party/vic/tile"), "20100 20099");
  EXPECT_EQ(Get("party/vic/inventory/stimpak/count"), "1");
  EXPECT_EQ(Get("maps/ARVILLAG/locals/DCVic/5"), "42");
  EXPECT_EQ(List("maps/KLADWTWN/objects/critters").size(), 1U);
  EXPECT_THAT(List("maps/KLADWTWN/locals"), ElementsAre("KCMaida"));
  EXPECT_EQ(CheckLines(path), "");
}

TEST_F(ObjectTest, ACompanionIsTheSameInBothPlaces) {
  ASSERT_EQ(Set({{"party/sulik/inventory/stimpak/count", "4"},
                 {"maps/ARVILLAG/objects/critters/18097/inventory/stimpak/count", "4"}}),
            0)
      << refusal;
  EXPECT_THAT(List("party/sulik/inventory"), ElementsAre("spear", "stimpak"));
}

TEST_F(ObjectTest, OnlyMapsThatThePlayerHasLeftCanBeReset) {
  EXPECT_EQ(Set({{"maps/ARVILLAG/remove", "1"}}), EINVAL);
  EXPECT_THAT(Wastefs({"reset-maps", path, "ARVILLAG"}).err, HasSubstr("current map"));
  EXPECT_EQ(Wastefs({"reset-maps", path, "denbus1", "NOWHERE"}).status, 1);
  EXPECT_THAT(Unexpected(), IsEmpty());
  ASSERT_EQ(Wastefs({"reset-maps", path}).status, 0);
  const SlotSpec before = spec;
  spec.maps.resize(1);
  EXPECT_THAT(Unexpected(), IsEmpty());
  ASSERT_EQ(Wastefs({"undo", path}).status, 0);
  spec = before;
  EXPECT_THAT(Unexpected(), IsEmpty());
}

TEST_F(ObjectTest, AMapIsResetByItsTitleToo) {
  EXPECT_THAT(Wastefs({"reset-maps", path, "Klamath"}).err, HasSubstr("has no map"));
  ASSERT_THAT(List("maps"), Contains("KLADWTWN"));
  ASSERT_EQ(Wastefs({"reset-maps", path, "Klamath Downtown"}).status, 0);
  EXPECT_THAT(List("maps"), Not(Contains("KLADWTWN")));
}

}  // namespace
}  // namespace wastefs::testing
