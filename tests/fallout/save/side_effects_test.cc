#include "tests/fallout/save/slot_fixture.h"

namespace wastefs::testing {
namespace {

using SideEffectTest = SlotTest;

TEST_F(SideEffectTest, DerivedStatsFollowThePrimaryOnes) {
  ASSERT_EQ(Set({{"player/stats/strength", "9"},
                 {"player/stats/endurance", "7"},
                 {"player/stats/agility", "10"},
                 {"player/stats/luck", "1"}}),
            0);
  spec.stats = {9, 7, 7, 5, 7, 10, 1};
  EXPECT_THAT(Unexpected(), IsEmpty());
  ASSERT_EQ(Set({{"party/sulik/stats/perception", "10"}}), 0);
  EXPECT_EQ(Get("party/sulik/stats/sequence"), "20");
  EXPECT_THAT(Unexpected(), ElementsAre("proto/critters/00000097.pro"));
}

TEST_F(SideEffectTest, TraitsAndBonusesCountButHitPointsIgnoreBonuses) {
  ASSERT_EQ(Set({{"player/traits/1", "bruiser"}, {"player/bonus/strength", "9"}}), 0) << refusal;
  EXPECT_EQ(Get("player/stats/carry_weight"), "275");
  EXPECT_EQ(Get("player/stats/max_hit_points"), "32");
}

TEST_F(SideEffectTest, APerkBringsItsBonusAndTakesItAway) {
  ASSERT_EQ(Set({{"player/perks/toughness", "2"}, {"player/perks/faster_healing", "1"}}), 0);
  EXPECT_EQ(Get("player/bonus/resistance_normal"), "20");
  EXPECT_EQ(Get("player/bonus/healing_rate"), "2");
  ASSERT_EQ(Set({{"player/perks/toughness", "0"}, {"player/perks/faster_healing", "0"}}), 0);
  EXPECT_THAT(Unexpected(), IsEmpty());

  Make(SampleFallout1Slot());
  ASSERT_EQ(Set({{"player/perks/faster_healing", "1"}}), 0);
  EXPECT_EQ(Get("player/bonus/healing_rate"), "1");
}

TEST_F(SideEffectTest, AStatedBonusOverridesASideEffect) {
  ASSERT_EQ(Set({{"player/bonus/resistance_normal", "0"}, {"player/perks/toughness", "1"}}), 0);
  EXPECT_EQ(Get("player/bonus/resistance_normal"), "0");
}

TEST_F(SideEffectTest, OneSuitReplacesAnother) {
  const std::string art = Get("player/art");  // Without armour, the game chooses it on loading.
  ASSERT_EQ(Set({{"player/inventory/leather_armor/worn", "1"}}), 0) << refusal;
  EXPECT_EQ(Get("player/bonus/armor_class"), "15");
  ASSERT_EQ(Set({{"player/inventory/power_armor/worn", "1"}}), 0) << refusal;
  EXPECT_EQ(Get("player/inventory/leather_armor/worn"), "0");
  EXPECT_EQ(Get("player/bonus/armor_class"), "25");
  EXPECT_EQ(Get("player/stats/carry_weight"), "225");
  ASSERT_EQ(Set({{"player/inventory/1/remove", "1"}, {"player/inventory/3/remove", "1"}}), 0);
  ASSERT_EQ(Set({{"player/art", art}}), 0) << refusal;
  EXPECT_THAT(Unexpected(), IsEmpty());

  ASSERT_EQ(Set({{"maps/ARVILLAG/objects/critters/18097/inventory/metal_armor/worn", "1"}}), 0);
  EXPECT_EQ(Get("party/sulik/bonus/resistance_laser"), "75");
}

TEST_F(SideEffectTest, ArmorOfUnknownWorthIsNotGuessed) {
  spec.globals.push_back(0);
  spec.player.inventory.push_back({.id = 9, .pid = 1, .flags = 0x04000000});
  Make(spec);
  EXPECT_EQ(Set({{"player/inventory/1/remove", "1"}}), EINVAL);
  EXPECT_THAT(refusal, HasSubstr("--game-data"));
  EXPECT_EQ(Set({{"player/inventory/1/remove", "1"}, {"player/bonus/armor_class", "0"}}), 0);
}

TEST_F(SideEffectTest, AnEventComesAndGoesWithTheEffectThatItEnds) {
  ASSERT_EQ(Set({{"queue/drug/owner", "18000"},
                 {"queue/drug/time", "900000"},
                 {"queue/drug/stat_0", "agility"},
                 {"queue/drug/amount_0", "-2"}}),
            0)
      << refusal;
  EXPECT_EQ(Get("player/bonus/agility"), "2");
  EXPECT_EQ(Get("player/stats/armor_class"), "9");
  ASSERT_EQ(Set({{"queue/4/remove", "1"}, {"queue/2/healing", "1"}}), 0);
  EXPECT_EQ(Get("player/bonus/agility"), "-1");
  ASSERT_EQ(Set({{"queue/2/remove", "1"}}), 0);
  spec.events.erase(spec.events.begin() + 2);
  spec.player.flags = 0x2000;  // It has had an event.
  EXPECT_THAT(Unexpected(), IsEmpty());
}

TEST_F(SideEffectTest, EventsStayInTheOrderOfTheirTimes) {
  ASSERT_EQ(Set({{"queue/0/time", "4000000000"}, {"queue/9/type", "4"}, {"queue/9/time", "5"}}), 0);
  spec.events.push_back({.time = static_cast<std::int32_t>(4000000000U), .type = 12});
  spec.events[0] = {.time = 5, .type = 4};
  EXPECT_THAT(Unexpected(), IsEmpty());
}

TEST_F(SideEffectTest, AnotherTypeOfEventHasAnotherPayload) {
  ASSERT_EQ(MakeDirectory("queue/4"), 0) << refusal;
  ASSERT_EQ(Set({{"queue/0/type", "drug"}, {"queue/3/type", "poison"}}), 0) << refusal;
  spec.events[2] = {.time = 520000, .type = 5, .owner = 18000};
  spec.events.insert(spec.events.begin(),
                     {.time = 302400, .owner = 18000, .payload = {-1, -1, -1, 0, 0, 0}});
  spec.player.flags = 0x2000;  // It has had an event.
  EXPECT_THAT(Unexpected(), IsEmpty());
}

TEST_F(SideEffectTest, TheDateFollowsTheClock) {
  ASSERT_EQ(Set({{"header/game_time", std::to_string(864000 * 219)}}), 0);
  EXPECT_THAT(Get("summary"), HasSubstr("2242-03-01 00:00"));
  ASSERT_EQ(Set({{"header/game_time", "302400"}}), 0);
  EXPECT_THAT(Get("summary"), HasSubstr("2241-07-25 08:24"));
}

TEST_F(SideEffectTest, TheViewTheHeaderAndThePartyFollowThePlayer) {
  spec.maps[0].has_upper_floors = true;
  Make(spec);
  ASSERT_EQ(Set({{"player/tile", "777"}, {"player/elevation", "1"}}), 0);
  spec.player.tile = 777;
  spec.player.elevation = 1;
  spec.maps[0].objects[2].tile = 576;
  spec.maps[0].objects[2].elevation = 1;
  EXPECT_THAT(Unexpected(), IsEmpty());
}

TEST_F(SideEffectTest, ThePartyTravelsWithThePlayer) {
  ASSERT_EQ(Set({{"party/sulik/hit_points", "11"}, {"maps/ARVILLAG/locals/67126961/4", "3"}}), 0);
  EXPECT_EQ(Set({{"header/map", "NEWR1"}}), EINVAL);
  ASSERT_EQ(Set({{"header/map", "denbus1"}}), 0) << refusal;
  EXPECT_EQ(Get("header/map"), "DENBUS1.sav");
  EXPECT_EQ(Get("header/map_index"), "6");
  EXPECT_EQ(Get("maps/DENBUS1/objects/critters/18097/hit_points"), "11");
  EXPECT_EQ(Get("maps/DENBUS1/locals/67126961/4"), "3");
  EXPECT_THAT(List("maps/ARVILLAG/objects/critters"), Not(Contains("sulik")));
  EXPECT_EQ(CheckLines(path), "");
}

TEST_F(SideEffectTest, DeathChangesThePose) {
  const std::string critter = "maps/ARVILLAG/objects/critters/11/";
  ASSERT_EQ(Set({{critter + "dead", "1"}}), 0);
  EXPECT_EQ(Get(critter + "hit_points"), "0");
  EXPECT_EQ(Get(critter + "art"), std::to_string(0x01300001));
  ASSERT_EQ(Set({{critter + "hit_points", "30"}, {critter + "dead", "0"}}), 0);
  EXPECT_EQ(Get(critter + "hit_points"), "30");
  EXPECT_EQ(Get(critter + "art"), std::to_string(0x01000001));
}

class FightTest : public SlotTest {
 protected:
  FightTest() {
    spec.player.combat_id = 0;
    for (std::int32_t i = 0; i < 3; ++i) spec.maps[0].objects.at(std::size_t(i)).combat_id = i + 1;
    spec.combat_ids = {0, 3, 2, 1};
    Make(spec);
  }
};

TEST_F(FightTest, ListsExactlyTheCrittersThatAreThere) {
  ASSERT_EQ(Set({{"maps/ARVILLAG/objects/critters/11/hidden", "1"}}), 0) << refusal;
  spec.maps[0].objects[1].flags = 0x11;
  spec.combat_ids = {0, 3, 1};
  EXPECT_THAT(Unexpected(), IsEmpty());
  ASSERT_EQ(MakeDirectory("party/vic"), 0) << refusal;
  EXPECT_EQ(List("combat/fight/turns").size(), 4U);
  EXPECT_EQ(CheckLines(path), "");
}

TEST_F(FightTest, ItsCorpsesMustNotRotBeforeItIsLoaded) {
  ASSERT_EQ(Set({{"maps/ARVILLAG/objects/critters/11/dead", "1"}}), 0) << refusal;
  ASSERT_EQ(Set({{"header/game_time", "9000000"}}), 0) << refusal;
  EXPECT_EQ(CheckLines(path), "");
  EXPECT_EQ(Set({{"maps/ARVILLAG/header/last_visit", "1"}}), EINVAL);
  EXPECT_THAT(refusal, HasSubstr("corpses"));
}

TEST_F(FightTest, CanBeEnded) {
  ASSERT_EQ(Set({{"combat/fight/remove", "1"}}), 0);
  spec.combat_ids.clear();
  for (std::size_t i = 0; i < 3; ++i) spec.maps[0].objects[i].words[2] = 0;  // Action points.
  EXPECT_THAT(Unexpected(), IsEmpty());
}

}  // namespace
}  // namespace wastefs::testing
