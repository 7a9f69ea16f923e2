#include <fmt/format.h>

#include "tests/builders/fallout_install.h"
#include "tests/fallout/save/slot_fixture.h"

namespace wastefs::testing {
namespace {

class GearTest : public SlotTest {
 protected:
  static constexpr std::int32_t kInRightHand = 0x02000000;

  // The player in a vault suit, with the pistol drawn.
  GearTest() {
    spec.player.art = 0x5000 | 11;
    Make(spec);
    EXPECT_EQ(Set({{"interface/active_hand", "right"}}), 0);
  }

  static std::string Art(std::int32_t index, std::int32_t weapon) {
    return std::to_string(0x01000000 | weapon << 12 | index);
  }

  std::string Refusal(const std::string& value, const std::string& text) {
    EXPECT_NE(Set({{value, text}}), 0) << value;
    return refusal;
  }

  void GiveEveryItem(int count) {
    std::vector<tree::Assignment> lines;
    for (int pid = 1; pid <= count; ++pid) {
      lines.push_back({fmt::format("player/inventory/{}/count", pid), "2"});
    }
    ASSERT_EQ(Set(lines), 0) << refusal;
    EXPECT_EQ(std::ssize(List("player/inventory")), count);
    EXPECT_EQ(CheckLines(path), "");
  }

  // A data folder in which Sulik has two levels, of which only the first has its prototype.
  void WriteLevels() {
    Words ints(104);
    ints[0] = 0x01000000 | 310;
    ints[2] = 0x01000000 | 60;             // Art.
    ints[7] = 0x04000000 | 8;              // Script.
    ints[9] = 14;                          // AI packet.
    ints[10] = 3;                          // Team.
    std::fill_n(ints.begin() + 12, 7, 7);  // Primary stats.
    ints[12 + 7] = 36;                     // Hit points.
    ints[12 + 35 + 7] = 55;                // More of them.
    ints[12 + 70] = 44;                    // Small guns.
    Bytes prototype;
    AppendWords(prototype, ints);
    std::string party = "[Party Member 0]\nparty_member_pid=16777216\n";
    for (std::size_t row = 1; row <= spec.companions.size(); ++row) {
      const std::int32_t pid = spec.companions[row - 1];
      party += fmt::format("[Party Member {}]\nparty_member_pid={}\nlevel_pids={}\n", row, pid,
                           pid == 0x01000061 ? "16777526, 16777527" : "-1");
    }
    std::string list;
    for (int number = 1; number <= 311; ++number) list += fmt::format("{:08}.pro\n", number);
    std::string globals = "GAME_GLOBAL_VARS:\n";
    OpenSource slot(path);
    for (const std::string& name : slot.List("globals")) globals += name + " :=0;\n";
    WriteGameFiles(data, {{"data/party.txt", party},
                          {"data/vault13.gam", globals},
                          {"art/items/items.lst", std::string(200, '\n')},
                          {"proto/critters/critters.lst", list},
                          {"proto/critters/00000310.pro", std::string(AsText(prototype))}});
  }

  const std::string data = scratch / "mod";
};

TEST_F(GearTest, EveryItemOfFallout2CanBeGiven) { GiveEveryItem(531); }

TEST_F(GearTest, EveryItemOfFallout1CanBeGiven) {
  Make(SampleFallout1Slot());
  GiveEveryItem(242);
  EXPECT_EQ(Get("player/inventory/laser_rifle/rounds"), "12");
  EXPECT_EQ(Get("player/inventory/laser_rifle/ammo_pid"), "39");
  EXPECT_EQ(Get("player/inventory/9mm_ball/rounds"), "20");
  EXPECT_EQ(Get("player/inventory/54/charges"), "100");
}

TEST_F(GearTest, ANewRadioHasItsScriptWhereverThePlayerGoes) {
  Make(SampleFallout1Slot());
  ASSERT_EQ(Set({{"header/map", "V13ENT"}, {"player/inventory/radio/count", "1"}}), 0) << refusal;
  const std::string script = "maps/V13ENT/scripts/" + Get("player/inventory/radio/sid");
  EXPECT_EQ(Get(script + "/script"), "360");
  EXPECT_EQ(Get(script + "/owner"), Get("player/inventory/radio/id"));
  EXPECT_THAT(List("maps/SHADYW/scripts"), IsEmpty());
}

TEST_F(GearTest, ANameMeansTheItemThatIsSwitchedOff) {
  ASSERT_EQ(MakeDirectory("player/inventory/dynamite"), 0) << refusal;
  EXPECT_EQ(Get("player/inventory/dynamite/pid"), "51");
}

TEST_F(GearTest, EveryStockSuitCanBeWornAndLeavesNoTrace) {
  const std::string bonus = OpenSource(path).Read("blocks/07-critter");
  for (const int pid : {1, 2, 3, 17, 74, 113, 232, 239, 240, 265, 348, 349, 379, 380, 381, 524}) {
    ASSERT_EQ(Set({{fmt::format("player/inventory/{}/worn", pid), "1"}}), 0) << refusal;
    EXPECT_NE(Get("player/bonus/resistance_normal"), "0") << pid;
  }
  ASSERT_EQ(Set({{"player/inventory/524/worn", "0"}}), 0);
  EXPECT_EQ(OpenSource(path).Read("blocks/07-critter"), bonus);
}

TEST_F(GearTest, ThePlayerLooksLikeTheirGear) {
  ASSERT_EQ(Set({{"player/inventory/combat_armor/worn", "1"}}), 0) << refusal;
  EXPECT_EQ(Get("player/art"), Art(10, 5));
  ASSERT_EQ(Set({{"player/stats/sex", "female"}, {"player/inventory/minigun/right_hand", "1"}}), 0);
  EXPECT_EQ(Get("player/art"), Art(3, 9));
  EXPECT_EQ(Get("player/inventory/10mm_pistol/right_hand"), "0");
  ASSERT_EQ(Set({{"interface/active_hand", "left"}}), 0);
  EXPECT_EQ(Get("player/art"), Art(3, 0));
}

TEST_F(GearTest, ACompanionHoldsOneWeaponAndIsNotDrawnWithAnother) {
  ObjectSpec& sulik = spec.maps[0].objects[2];
  sulik.art = 0x4000 | 12;
  sulik.inventory[0].flags = kInRightHand;
  Make(spec);
  ASSERT_EQ(Set({{"party/sulik/inventory/knife/right_hand", "1"}}), 0) << refusal;
  EXPECT_EQ(Get("party/sulik/inventory/spear/right_hand"), "0");
  EXPECT_EQ(Get("party/sulik/art"), Art(12, 1));
  ASSERT_EQ(Set({{"party/sulik/inventory/knife/remove", "1"}}), 0);
  EXPECT_EQ(Get("party/sulik/art"), Art(12, 0));
}

TEST_F(GearTest, NothingHoldsMoreOrOtherThanItTakes) {
  const std::string pistol = "player/inventory/10mm_pistol/";
  EXPECT_THAT(Refusal(pistol + "rounds", "13"), HasSubstr("0 to 12 rounds"));
  EXPECT_THAT(Refusal(pistol + "ammo_pid", "40"), HasSubstr("stimpak is no ammunition"));
  EXPECT_THAT(Refusal(pistol + "ammo_pid", "31"), HasSubstr("does not fit"));
  EXPECT_THAT(Refusal(pistol + "ammo_pid", "-1"), HasSubstr("set `rounds` to 0"));
  EXPECT_THAT(Refusal("player/inventory/29/rounds", "25"), HasSubstr("`count`"));
  EXPECT_THAT(Refusal("player/inventory/52/charges", "201"), HasSubstr("0 to 200 charges"));
  EXPECT_THAT(Refusal("player/inventory/29/count", "100000"), HasSubstr("99999"));
  EXPECT_EQ(Set({{pistol + "ammo_pid", "30"}, {"player/inventory/money/count", "1000000"}}), 0);
  ASSERT_EQ(Set({{pistol + "rounds", "0"}, {pistol + "ammo_pid", "-1"}}), 0);
  ASSERT_EQ(Set({{pistol + "rounds", "5"}}), 0);
  EXPECT_EQ(Get(pistol + "ammo_pid"), "29");
}

TEST_F(GearTest, InAnUnknownModAWeaponTakesWhatTheGameHasPutInOne) {
  spec.globals.push_back(0);
  spec.player.inventory.push_back({.id = 9, .pid = 8, .words = {3, 29}});
  Make(spec);
  EXPECT_EQ(Set({{"player/inventory/8.2/rounds", "12"}}), 0) << refusal;
  EXPECT_THAT(Refusal("player/inventory/8/rounds", "13"), HasSubstr("--game-data"));
}

TEST_F(GearTest, ArtThatTheGameMayLackIsRefused) {
  EXPECT_THAT(Refusal("player/art", Art(4000, 0)), HasSubstr("art that it lacks"));
  EXPECT_THAT(Refusal("player/inventory/8/details/art", "900"), HasSubstr("art that it lacks"));
  EXPECT_THAT(Refusal("player/inventory/8/details/art", Art(11, 0)), HasSubstr("another kind"));
  EXPECT_EQ(Set({{"player/art", Art(1, 7)}, {"player/inventory/8/details/art", "44"}}), 0);
  WriteLevels();
  OpenSource slot(path, {.game_data = data});
  EXPECT_NE(slot.Set({{"player/inventory/8/details/art", "200"}}), 0);
  EXPECT_THAT(slot.refusal(), HasSubstr("the game has no art 200"));
  EXPECT_EQ(slot.Set({{"player/inventory/8/details/art", "199"}}), 0) << slot.refusal();
}

TEST_F(GearTest, CheckRepairsWhatAnotherEditorLeft) {
  spec.player.inventory[0].words = {9999, 40};
  spec.player.inventory[1].flags = 4;
  ObjectSpec& sulik = spec.maps[0].objects[2];
  sulik.inventory[0].flags = kInRightHand;
  sulik.inventory.push_back(sulik.inventory[0]);
  Make(spec);
  const std::vector<std::pair<std::string, std::string>> repairs = {
      {"player/inventory/8/rounds", "12"},
      {"player/inventory/8/ammo_pid", "29"},
      {"player/inventory/29/details/flags", "0"},
      {"maps/ARVILLAG/objects/critters/18097/inventory/7.2/right_hand", "0"}};
  for (const auto& [value, text] : repairs) {
    EXPECT_THAT(CheckLines(path), HasSubstr(fmt::format("{}={}", value, text)));
    ASSERT_EQ(Set({{value, text}}), 0) << refusal;
  }
  EXPECT_EQ(CheckLines(path), "");
}

TEST_F(GearTest, ASheetLeavesOutALoadThatMeansNothing) {
  ASSERT_EQ(MakeDirectory("player/inventory/geiger_counter"), 0);
  EXPECT_THAT(List("player/inventory/geiger_counter"), Contains("charges"));
  EXPECT_THAT(OpenSource(path).Read("player.txt"), Not(HasSubstr("money/charges")));
  EXPECT_THAT(List("party/sulik/inventory/spear"), Not(Contains("rounds")));
  EXPECT_EQ(Get("player/inventory/money/charges"), "0");
}

TEST_F(GearTest, ALevelBringsItsStatsAndKeepsTheArmour) {
  EXPECT_THAT(Refusal("party/sulik/level", "1"), HasSubstr("--game-data"));
  ASSERT_EQ(Set({{"party/sulik/inventory/power_armor/worn", "1"}}), 0) << refusal;
  WriteLevels();
  OpenSource slot(path, {.game_data = data});
  ASSERT_EQ(slot.Set({{"party/sulik/level", "1"}, {"party/sulik/skills/doctor", "9"}}), 0)
      << slot.refusal();
  EXPECT_EQ(Get("party/sulik/hit_points"), "91");
  EXPECT_EQ(Get("party/sulik/skills/small_guns"), "44");
  EXPECT_EQ(Get("party/sulik/skills/doctor"), "9");
  EXPECT_EQ(Get("party/sulik/bonus/strength"), "3");
  EXPECT_EQ(Get("party/sulik/stats/carry_weight"), "275");
  EXPECT_NE(slot.Set({{"party/sulik/level", "50"}}), 0);
  EXPECT_THAT(slot.refusal(), HasSubstr("from 1 to 2"));
  EXPECT_NE(slot.Set({{"party/sulik/level", "2"}}), 0);
  EXPECT_THAT(slot.refusal(), HasSubstr("the game data lacks"));
  EXPECT_EQ(Set({{"party/sulik/level", "2"}, {"party/sulik/level_ups_counted", "6"}}), 0);
}

TEST_F(GearTest, ANewCritterComesFromItsPrototype) {
  WriteLevels();
  const std::string critter = "maps/DENBUS1/objects/critters/900/";
  OpenSource slot(path, {.game_data = data});
  ASSERT_EQ(slot.Set({{critter + "pid", "16777526"}}), 0) << slot.refusal();
  EXPECT_EQ(Get(critter + "hit_points"), "91");
  EXPECT_EQ(Get(critter + "art"), Art(60, 0));
  EXPECT_EQ(Get(critter + "ai_packet"), "14");
  EXPECT_EQ(Get(critter + "team"), "3");
  EXPECT_EQ(Get("maps/DENBUS1/scripts/" + Get(critter + "sid") + "/script"), "8");
}

}  // namespace
}  // namespace wastefs::testing
