#include <set>

#include "tests/fallout/save/slot_fixture.h"

namespace wastefs::testing {
namespace {

using ::testing::SizeIs;

class WorldRuleTest : public SlotTest {
 protected:
  void ExpectRefusal(const std::vector<tree::Assignment>& lines, const std::string& reason) {
    EXPECT_NE(Set(lines), 0) << lines[0].path;
    EXPECT_THAT(refusal, HasSubstr(reason));
  }

  const std::string villager = "maps/ARVILLAG/objects/critters/10/";
  const std::string vic = "maps/KLADWTWN/objects/critters/18062/";
};

TEST_F(WorldRuleTest, ACorpseLosesItsScriptAndItsTimerAndGetsTheScriptBack) {
  ASSERT_EQ(Set({{villager + "hit_points", "0"}}), 0) << refusal;
  EXPECT_EQ(Get(villager + "dead"), "1");
  EXPECT_EQ(Get(villager + "sid"), "-1");
  EXPECT_THAT(List("maps/ARVILLAG/scripts"), SizeIs(2));
  EXPECT_THAT(List("queue"), SizeIs(3));

  ExpectRefusal({{villager + "hit_points", "9"}}, "set dead=0 too");
  ExpectRefusal({{villager + "hit_points", "0"}, {villager + "dead", "0"}}, "1 hit point");
  ASSERT_EQ(Set({{villager + "dead", "0"}}), 0) << refusal;
  const std::string script = "maps/ARVILLAG/scripts/" + Get(villager + "sid");
  EXPECT_EQ(Get(script + "/script"), "8");
  EXPECT_EQ(Get(script + "/owner"), "10");
  EXPECT_EQ(Get(villager + "details/flags"), "0");
}

TEST_F(WorldRuleTest, OneLineBringsADeadCompanionBack) {
  ASSERT_EQ(Set({{vic + "dead", "1"}}), 0) << refusal;
  ExpectRefusal({{"party/vic/team", "0"}}, "party/18062/dead=0");
  ASSERT_EQ(Set({{"party/vic/dead", "0"}}), 0) << refusal;
  EXPECT_THAT(List("party"), ElementsAre("sulik", "vic"));
  EXPECT_EQ(Get("party/vic/sid"), std::to_string(0x04000000 + 18062));
  EXPECT_EQ(Get("party/vic/inventory/stimpak/count"), "1");
  EXPECT_EQ(CheckLines(path), "");
}

TEST_F(WorldRuleTest, WhatTheGameWouldDeleteOrCrashOnIsRefused) {
  ExpectRefusal({{vic + "sid", "-1"}}, "deletes such a companion");
  ExpectRefusal({{"maps/ARVILLAG/scripts/67126961/remove", "1"}}, "without a script");
  ExpectRefusal({{"maps/ARVILLAG/objects/critters/7/pid", "16777313"}}, "copy");
  ExpectRefusal({{"party/sulik/team", "3"}}, "team");
  ExpectRefusal({{villager + "last_attacker", "18000"}}, "outside a fight");
  ExpectRefusal({{"player/last_attacker", "4"}}, "outside a fight");
  ExpectRefusal({{villager + "sid", "67108875"}}, "shares script");
  ExpectRefusal({{"player/inventory/stimpak/sid", "50331650"}}, "the map lacks");
  ExpectRefusal({{"maps/ARVILLAG/scripts/67108874/script", "9999"}}, "scripts go from 0");
  ExpectRefusal({{"player/elevation", "1"}}, "no floor");
  ExpectRefusal({{villager + "elevation", "1"}}, "no floor");
  ExpectRefusal({{"maps/DENBUS1/header/entry_elevation", "2"}}, "no floor");
  ExpectRefusal({{"maps/ARVILLAG/objects/misc/23/to_map", "999"}}, "no map 999");
  ExpectRefusal({{"header/game_time", "4099680000"}}, "13 years");
  ExpectRefusal({{"worldmap/encounter/map", "3"}}, "encounter");
  ExpectRefusal({{"worldmap/towns/0/x", "60000"}}, "60000");
  ExpectRefusal({{"interface/bar_enabled", "0"}}, "interface bar");
  ExpectRefusal({{"queue/explosion/time", "1"}}, "needs an `owner`");
  ExpectRefusal({{"queue/flare/owner", "18000"}}, "needs an `owner`");
  ExpectRefusal({{"queue/knockout/owner", "17000"}}, "may crash");
  ExpectRefusal({{"queue/knockout/owner", "20"}}, "may crash");
  EXPECT_THAT(Unexpected(), IsEmpty());
}

TEST_F(WorldRuleTest, ANewEventOfACritterIsThePlayers) {
  ASSERT_EQ(Set({{"queue/drug/time", "1"}}), 0) << refusal;
  EXPECT_EQ(Get("queue/0/owner"), "18000");
}

TEST_F(WorldRuleTest, AnotherScriptStartsAfresh) {
  ASSERT_EQ(Set({{"maps/ARVILLAG/scripts/67108874/script", "49"}}), 0) << refusal;
  EXPECT_THAT(List("maps/ARVILLAG/locals"), SizeIs(2));
  EXPECT_THAT(List("queue"), SizeIs(3));
  EXPECT_EQ(Get(villager + "details/script"), "49");
}

TEST_F(WorldRuleTest, TheClockTakesTheMapAndPendingEventsWithIt) {
  ASSERT_EQ(Set({{"header/game_time", "9000000"}}), 0) << refusal;
  EXPECT_EQ(Get("maps/ARVILLAG/header/last_visit"), "9000000");
  EXPECT_EQ(Get("maps/DENBUS1/header/last_visit"), "302400");
  Make(spec);
  ASSERT_EQ(Set({{"header/game_time", "300000"}}), 0) << refusal;
  EXPECT_EQ(Get("queue/2/time"), "517600");
  EXPECT_EQ(Get("maps/DENBUS1/header/last_visit"), "300000");
}

TEST_F(WorldRuleTest, AJourneyEndsWhatWasGoingOnAndFindsFreeHexes) {
  ObjectSpec& sleeper = spec.maps[0].objects[1];
  sleeper.flags = 0x2000;
  sleeper.words[3] = 0x03;
  spec.maps[0].objects.push_back(
      {.id = 40, .pid = 205, .tile = 100, .flags = 0x2000, .words = {0}});
  spec.events.push_back({.time = 900000, .type = 1, .owner = 11});
  spec.events.push_back({.time = 900000, .type = 7, .owner = 40});
  spec.player.inventory.push_back({.id = 10, .pid = 40});  // As the owner of a timer.
  spec.maps[2].objects[0].tile = 20100;                    // The entrance.
  Make(spec);
  ASSERT_EQ(Set({{"header/map", "KLADWTWN"}}), 0) << refusal;
  EXPECT_EQ(Get("worldmap/town"), "2");
  EXPECT_EQ(Get("worldmap/x"), Get("worldmap/towns/2/x"));
  EXPECT_THAT(List("queue"), SizeIs(3));
  EXPECT_EQ(Get("maps/ARVILLAG/objects/critters/11/knocked_out"), "0");
  EXPECT_THAT(List("maps/ARVILLAG/objects/items"), SizeIs(1));
  EXPECT_THAT((std::set<std::string>{"20100", Get("player/tile"), Get("party/sulik/tile")}),
              SizeIs(3));
}

TEST_F(WorldRuleTest, AVisitedMapGoesByItsTitleToo) {
  ExpectRefusal({{"header/map", "Klamath"}}, "choose from KLADWTWN (klamath_downtown)");
  ExpectRefusal({{"header/map", "DENBUS"}}, "did you mean DENBUS1");
  ExpectRefusal({{"header/map", "modoc_main_street"}}, "no map that you have visited");
  ASSERT_EQ(Set({{"header/map", "Klamath Downtown"}}), 0) << refusal;
  EXPECT_EQ(Get("header/map"), "KLADWTWN.sav");
}

TEST_F(WorldRuleTest, InAnUnknownModAJourneyMustNameTheTown) {
  spec.globals.push_back(0);
  Make(spec);
  ExpectRefusal({{"header/map", "DENBUS1"}}, "set worldmap/town");
  ASSERT_EQ(Set({{"header/map", "DENBUS1"}, {"worldmap/town", "1"}}), 0) << refusal;
  EXPECT_EQ(Get("worldmap/y"), Get("worldmap/towns/1/y"));
}

TEST_F(WorldRuleTest, AKnownTownCanBeEntered) {
  const std::string town = "worldmap/towns/navarro/";
  ASSERT_EQ(Set({{town + "known", "0"}, {town + "visited", "0"}, {town + "entrances/0", "0"}}), 0);
  ASSERT_EQ(Set({{town + "known", "1"}}), 0) << refusal;
  EXPECT_EQ(Get(town + "visited"), "1");
  EXPECT_EQ(Get(town + "entrances/0"), "1");
}

TEST(RealWorldRuleTest, AScriptDoesNotLockItsDoorAgain) {
  SKIP_WITHOUT_SHARED_DATA();
  const Scratch scratch;
  OpenSource source(scratch.Copy(RealSlot("f2-09"), "slot"));
  const std::string door = "maps/NCRENT/objects/scenery/72.2/";
  const std::string local = "maps/NCRENT/locals/" + source.Get(door + "sid") + "/0";
  ASSERT_EQ(source.Get(local), "0");
  ASSERT_EQ(source.Set({{door + "open", "1"}}), 0) << source.refusal();
  EXPECT_EQ(source.Get(door + "locked"), "0");
  EXPECT_EQ(source.Get(local), "1");
}

TEST(RealWorldRuleTest, AnOrderToFleeSetsTheHitPointsForIt) {
  SKIP_WITHOUT_SHARED_DATA();
  const Scratch scratch;
  OpenSource source(scratch.Copy(RealSlot("f2-09"), "slot"));
  ASSERT_EQ(source.Set({{"party/vic/ai/run_away", "coward"}}), 0) << source.refusal();
  EXPECT_EQ(std::stoi(source.Get("party/vic/ai/min_hit_points")),
            std::stoi(source.Get("party/vic/stats/max_hit_points")) +
                std::stoi(source.Get("party/vic/bonus/max_hit_points")));
}

}  // namespace
}  // namespace wastefs::testing
