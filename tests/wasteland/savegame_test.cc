#include "tests/support/process.h"
#include "tests/wasteland/game_fixture.h"

namespace wastefs::wasteland {
namespace {

class WastelandSavegame : public GameTest {
 protected:
  // The offsets at which the decoded savegame differs from the one that was built, and the bytes.
  std::map<std::size_t, int> ChangedBytes() {
    const std::string after = game().Read("game1/blocks/save");
    std::map<std::size_t, int> changed;
    for (std::size_t i = 0; i < after.size(); ++i) {
      if (after[i] != before_[i]) changed[i] = static_cast<std::uint8_t>(after[i]);
    }
    return changed;
  }

  using Changed = std::map<std::size_t, int>;

  const std::string ranger_ = "save/characters/1/";
  const std::string before_ = game().Read("game1/blocks/save");
};

TEST_F(WastelandSavegame, AnEditChangesOneByteOfOneBlock) {
  ASSERT_EQ(game().Write(ranger_ + "strength", "18\n"), 0);
  Reopen();
  EXPECT_EQ(ChangedBytes(), (Changed{{0x10E, 18}}));
  EXPECT_THAT(ChangedBlocks(), ElementsAre("game1/save"));
  EXPECT_THAT(game().Read("game1/blocks/save"), HasSubstr("msq0msq1"));
}

TEST_F(WastelandSavegame, RefusesWhatAFieldCannotHold) {
  EXPECT_EQ(Set(ranger_ + "strength", "256"), ERANGE);
  EXPECT_EQ(Set(ranger_ + "money", "16777216"), ERANGE);
  EXPECT_EQ(Set(ranger_ + "name", "Fourteen chars"), ERANGE);
  EXPECT_EQ(Set(ranger_ + "sex", "robot"), EINVAL);
  EXPECT_EQ(Set("save/viewport_x", "1"), EACCES);
  EXPECT_EQ(Set("save/parties/0/location", "14"), ERANGE);
  EXPECT_THAT(ChangedBlocks(), IsEmpty());
}

TEST_F(WastelandSavegame, TheLinkFollowsTheGreaterSerial) {
  Build({.serials = {65535, 65536}});
  EXPECT_EQ(game().Read("save"), "game2/save");
  ASSERT_EQ(Set(ranger_ + "constitution", "-12"), 0);
  EXPECT_EQ(Get("game2/save/characters/1/constitution"), "-12");
  EXPECT_THAT(ChangedBlocks(), ElementsAre("game2/save"));
  ASSERT_EQ(Set("game1/save/serial", "65537"), 0);
  EXPECT_EQ(game().Read("save"), "game1/save");
}

TEST_F(WastelandSavegame, AnEditBreaksATie) {
  Build({.serials = {7, 7}});
  EXPECT_THAT(CheckText(), HasSubstr("may load either"));
  ASSERT_EQ(Set("game1/shops/0/rope/price", "1"), 0);
  EXPECT_EQ(Get("save/serial"), "7");
  ASSERT_EQ(Set(ranger_ + "iq", "20"), 0);
  EXPECT_EQ(ChangedBytes(), (Changed{{0xF5, 8}, {0x10F, 20}}));
}

TEST_F(WastelandSavegame, BothCopiesOfThePositionMove) {
  ASSERT_EQ(game().Write("save/parties/0.txt", "x = 3\ny = 30\nlocation = 7\n"), 0);
  EXPECT_EQ(ChangedBytes(),
            (Changed{{8, 3}, {9, 30}, {10, 7}, {0x78, 250}, {0x79, 26}, {0x7F, 7}}));
  ASSERT_EQ(Set("save/location", "200"), 0);
  EXPECT_EQ(Get("save/parties/0/location"), "200");
  EXPECT_EQ(game().Set({{"save/location", "0"}, {"save/parties/0/location", "1"}}), EINVAL);
}

TEST_F(WastelandSavegame, APartyStaysOnItsMap) {
  ASSERT_EQ(Set("save/parties/0/x", "40"), 0);
  EXPECT_EQ(game().Set({{"save/location", "7"}, {"save/parties/0/y", "32"}}), ERANGE);
  // The builder's transitions lead to 5, 6 of location 1, and none leads to location 7.
  ASSERT_EQ(Set("save/location", "1"), 0);
  EXPECT_EQ(ChangedBytes(), (Changed{{8, 5}, {9, 6}, {10, 1}, {0x78, 252}, {0x79, 2}, {0x7F, 1}}));
  EXPECT_EQ(Set("save/parties/0/x", "32"), ERANGE);
  EXPECT_THAT(game().refusal(), HasSubstr("party 0 is at 32, 6, outside its map"));
  ASSERT_EQ(game().Set({{"save/location", "0"}, {"save/parties/0/x", "63"}}), 0);
  ASSERT_EQ(Set("save/parties/0/location", "7"), 0);
  EXPECT_EQ(Get("save/parties/0/x") + ' ' + Get("save/parties/0/y"), "16 16");
}

TEST_F(WastelandSavegame, ANewPartyStandsWhereItLeftTheOther) {
  ASSERT_EQ(game().Set({{"save/parties/0/members", "1"}, {"save/parties/1/members", "2 3"}}), 0);
  EXPECT_EQ(game().Read("game1/blocks/save").substr(22, 6), before_.substr(8, 6));
  ASSERT_EQ(Set("save/parties/1/y", "9"), 0);
  ASSERT_EQ(game().Set({{"save/parties/1/members", "2"},
                        {"save/parties/2/members", "3"},
                        {"save/parties/2/x", "0"}}),
            0);
  EXPECT_EQ(Get("save/parties/2/x") + ' ' + Get("save/parties/2/y"), "0 9");
}

TEST_F(WastelandSavegame, ANewCharacterIsAliveAndEquipped) {
  ASSERT_EQ(game().Set({{"save/characters/4/name", "Pete"}, {"save/characters/4/iq", "18"}}), 0);
  EXPECT_THAT(game().Read("summary"), HasSubstr("level 1, PRIVATE, constitution 32/32"));
  EXPECT_EQ(Get("save/characters/4/skill_points"), "18");
  EXPECT_EQ(Get("save/characters/4/charisma"), "14");
  EXPECT_EQ(Get("save/characters/4/items/m1911a1_45_pistol/ammo"), "7");
  EXPECT_EQ(game().List("save/characters/4/items").size(), 15);
  ASSERT_EQ(game().Set({{"save/characters/5/name", "Ghost"},
                        {"save/characters/5/constitution", "0"},
                        {"save/characters/5/weapon", "0"}}),
            0);
  EXPECT_EQ(Get("save/characters/5/constitution"), "0");
  EXPECT_THAT(game().List("save/characters/5/items"), IsEmpty());
}

TEST_F(WastelandSavegame, PartiesKeepTheirCounts) {
  EXPECT_EQ(Set("save/parties/0/members", "1 2"), EINVAL);
  EXPECT_EQ(Set("save/parties/0/members", "1 2 2"), EINVAL);
  EXPECT_EQ(Set("save/parties/0/members", "1 2 4"), EINVAL);
  EXPECT_EQ(Set("save/current_party", "1"), EINVAL);
  ASSERT_EQ(game().Write("game1/save.txt",
                         "parties/0/members = 3, 1\nparties/1/members = 2\nparties/1/x = "
                         "9\nparties/1/y = 5\nparties/1/location = 1\ncurrent_party = 1\n"),
            0)
      << game().refusal();
  EXPECT_EQ(ChangedBytes(), (Changed{{1, 3},
                                     {2, 1},
                                     {3, 0},
                                     {15, 2},
                                     {22, 9},
                                     {23, 5},
                                     {24, 1},
                                     {25, 10},
                                     {26, 12},
                                     {27, 1},
                                     {0x78, 0},
                                     {0x79, 1},
                                     {0x7D, 1},
                                     {0x7E, 1},
                                     {0x7F, 1},
                                     {0x81, 1}}));
}

TEST_F(WastelandSavegame, SkillsComeAndGoByName) {
  EXPECT_THAT(game().List(ranger_ + "skills"),
              ElementsAre("brawling", "clip_pistol", "perception"));
  EXPECT_EQ(Get(ranger_ + "skills/doctor"), "0");
  ASSERT_EQ(Set(ranger_ + "skills/Doctor", "3"), 0);
  EXPECT_EQ(ChangedBytes(), (Changed{{0x186, 32}, {0x187, 3}}));
  ASSERT_EQ(Set(ranger_ + "skills/32", "0"), 0);
  EXPECT_THAT(ChangedBlocks(), IsEmpty());
  EXPECT_EQ(Set(ranger_ + "skills/juggling", "1"), ENOENT);
  std::vector<tree::Assignment> all;
  for (int skill = 1; skill <= 31; ++skill)
    all.push_back({ranger_ + "skills/" + std::to_string(skill), "1"});
  EXPECT_EQ(game().Set(all), ENOSPC);
}

TEST_F(WastelandSavegame, ItemsComeAndGoByNameOrSlot) {
  ASSERT_EQ(game().MakeDirectory(ranger_ + "items/laser_rifle"), 0) << game().refusal();
  ASSERT_EQ(Set(ranger_ + "items/9/item", "bloodstaff~63"), 0) << game().refusal();
  ASSERT_EQ(game().MakeDirectory(ranger_ + "items/rope.2"), 0) << game().refusal();
  EXPECT_EQ(ChangedBytes(), (Changed{{0x1C7, 28}, {0x1C8, 7}, {0x1C9, 54}, {0x1CD, 63}}));
  EXPECT_EQ(Get(ranger_ + "items/laser_rifle/ammo"), "7");
  EXPECT_EQ(Set(ranger_ + "items/8/ammo", "3"), EINVAL);
  EXPECT_EQ(game().MakeDirectory(ranger_ + "items/spoon"), ENOENT);
  ASSERT_EQ(
      game().Write(ranger_ + "items.txt", "laser_rifle/remove = 1\n7/remove = 1\n9/remove = 1\n"),
      0);
  EXPECT_THAT(ChangedBlocks(), IsEmpty());
}

TEST_F(WastelandSavegame, AFullPackTakesNoMore) {
  std::vector<tree::Assignment> ropes;
  for (int slot = 6; slot <= 30; ++slot)
    ropes.push_back({ranger_ + "items/" + std::to_string(slot) + "/item", "rope"});
  ASSERT_EQ(game().Set(ropes), 0);
  EXPECT_EQ(game().MakeDirectory(ranger_ + "items/map"), ENOSPC);
  EXPECT_EQ(Set(ranger_ + "items/31/item", "map"), ENOSPC);
}

TEST_F(WastelandSavegame, WhatIsHeldAndWornFollowsTheItems) {
  EXPECT_EQ(Set(ranger_ + "weapon", "6"), EINVAL);
  EXPECT_EQ(Set(ranger_ + "armor", "4"), EINVAL);
  EXPECT_EQ(Set(ranger_ + "items/2/item", "rope"), EINVAL);
  ASSERT_EQ(game().Set({{ranger_ + "armor", "4"}, {ranger_ + "items/4/item", "kevlar_vest"}}), 0);
  EXPECT_EQ(Get(ranger_ + "armor_class"), "4");
  ASSERT_EQ(Set(ranger_ + "items/1/remove", "1"), 0);
  EXPECT_THAT(game().List(ranger_ + "items"), ElementsAre("2", "3", "4", "5"));
  EXPECT_EQ(Get(ranger_ + "weapon") + Get(ranger_ + "armor"), "04");
  ASSERT_EQ(Set(ranger_ + "items/4/remove", "1"), 0);
  EXPECT_EQ(Get(ranger_ + "armor") + Get(ranger_ + "armor_class"), "00");
}

TEST_F(WastelandSavegame, AStatedArmorClassWinsInAnyOrder) {
  const std::string armor_class = Get(ranger_ + "armor_class");
  const tree::Assignment stated{ranger_ + "armor_class", armor_class};
  const tree::Assignment vest{ranger_ + "items/2/item", "kevlar_vest"};
  for (const auto& lines : {std::vector{stated, vest}, std::vector{vest, stated}}) {
    Build({});
    ASSERT_EQ(game().Set(lines), 0);
    EXPECT_EQ(ChangedBytes(), (Changed{{0x1BF, 37}}));
  }
}

TEST_F(WastelandSavegame, CheckFindsWhatAnEditIsRefused) {
  ASSERT_EQ(Set(ranger_ + "weapon", "9"), EINVAL);
  EXPECT_THAT(game().refusal(), HasSubstr("characters/1/weapon: there is no item 9"));
  std::string block = before_;
  block[0x11F] = 9;
  ASSERT_EQ(game().Write("game1/blocks/save", block), 0);
  EXPECT_THAT(CheckText(),
              HasSubstr("GAME1: warning: save: characters/1/weapon: there is no item 9"));
  // What was already wrong stops no other edit.
  EXPECT_EQ(Set(ranger_ + "name", "Slate"), 0);
  ASSERT_EQ(Set(ranger_ + "weapon", "0"), 0);
  EXPECT_EQ(CheckText(), "");
}

TEST_F(WastelandSavegame, CharactersJoinAndLeaveAtTheEnd) {
  EXPECT_EQ(Set("save/characters/4/strength", "18"), EINVAL);
  EXPECT_EQ(Set("save/characters/5/name", "A"), EINVAL);
  EXPECT_EQ(Set("save/characters/2/remove", "1"), EINVAL);
  ASSERT_EQ(Set("save/characters/4/name", "A"), 0);
  EXPECT_THAT(ChangedBytes(),
              ::testing::IsSupersetOf(Changed{{4, 4}, {0x7D, 4}, {0x80, 4}, {0x400, 'A'}}));
  ASSERT_EQ(Set("save/characters/4/remove", "1"), 0);
  EXPECT_THAT(ChangedBlocks(), IsEmpty());
}

TEST_F(WastelandSavegame, ASheetOfDifferencesTurnsOneGameIntoAnother) {
  const std::string first = scratch_.Copy(folder_, "first");
  ASSERT_EQ(game().Write("game1/save.txt", R"(
characters/1/items/1/remove = 1
characters/1/items/6/item = uzi_smg_mark_27
characters/1/items/6/ammo = 0
characters/1/weapon = 6
characters/1/skills/brawling = 0
characters/2/skills/medic = 2
characters/4/name = Old Pete
characters/4/skills/climb = 1
characters/4/items/3/item = kevlar_vest
characters/4/armor = 3
parties/0/location = 7
)"),
            0)
      << game().refusal();
  ASSERT_EQ(game().Write("game2/maps/01/strings.txt", "1 = Gate.\n9 = New\n10 = Newer\n"), 0);
  const testing::Outcome outcome =
      testing::Shell(scratch_.path(),
                     "{ wastefs diff --sheet first game || true; } | wastefs apply first; diff "
                     "<(wastefs dump first) <(wastefs dump game)");
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
}

}  // namespace
}  // namespace wastefs::wasteland
