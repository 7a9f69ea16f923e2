#include "tests/support/mount.h"

#include "tests/support/process.h"
#include "tests/wasteland/game_fixture.h"

namespace wastefs::wasteland {
namespace {

class WastelandMount : public GameTest {
 protected:
  // Runs a script in a mount of its own, and gives what it printed.
  std::string Run(const std::string& script) {
    const testing::Mount mount(folder_);
    const testing::Outcome outcome = testing::Shell(mount.path(), script);
    EXPECT_EQ(outcome.status, 0) << outcome.err << mount.Log();
    return outcome.out;
  }

  void ExpectEditsToSurviveARemount() {
    const std::string save = game().Read("save");
    const std::string old_tiles = game().Read("game2/maps/01/tiles.txt");
    const std::string tiles = Run(R"(
      echo 19 > save/characters/1/strength
      echo 777 > game1/shops/1/knife/price
      cd game2/maps/01
      echo 'Hello.' > strings/1
      echo 321 > monsters/1/toughness
      commonest=$(tr ' ' '\n' < tiles.txt | sort | uniq -c | sort -rn | awk 'NR == 1 { print $2 }')
      sed -i "1s/[0-9a-f][0-9a-f]/$commonest/g" tiles.txt
      cat tiles.txt)");
    EXPECT_NE(tiles, old_tiles);
    EXPECT_EQ(Run("cat save/characters/1/strength game1/shops/1/knife/price "
                  "game2/maps/01/{strings/1,monsters/1/toughness,tiles.txt}"),
              "19\n777\nHello.\n321\n" + tiles);
    Reopen();
    EXPECT_THAT(ChangedBlocks(),
                ::testing::UnorderedElementsAre(save, "game1/shop-1", "game2/map-01"));
    EXPECT_EQ(CheckText(), "");
  }
};

TEST_F(WastelandMount, EditsSurviveARemount) {
  SKIP_WITHOUT_FUSE();
  ExpectEditsToSurviveARemount();
}

TEST_F(WastelandMount, EditsOfFullSizeGamesSurviveARemount) {
  SKIP_WITHOUT_FUSE();
  SKIP_WITHOUT_SHARED_DATA();
  for (const char* name : {"assembled", "assembled_hard"}) {
    CopyShared(name);
    ExpectEditsToSurviveARemount();
  }
}

TEST_F(WastelandMount, SkillsAndItemsComeAndGo) {
  SKIP_WITHOUT_FUSE();
  EXPECT_EQ(Run(R"(
      cd save/characters/2
      echo 2 > skills/medic
      echo 0 > skills/brawling
      mkdir items/laser_rifle items/9
      echo map > items/9/item
      echo 1 > items/1/remove
      ls skills
      grep /item items.txt
      cat weapon)"),
            "clip_pistol\nmedic\nperception\n2/item = leather_jacket\n3/item = 45_clip\n"
            "4/item = rope\n5/item = canteen\n6/item = laser_rifle\n9/item = map\n0\n");
}

TEST_F(WastelandMount, OneSheetLengthensAStringAndShortensAnother) {
  SKIP_WITHOUT_FUSE();
  EXPECT_THAT(
      Run(R"(
      cd game1/maps/00
      if echo 'No, and nor is anybody else out here' > strings/7; then exit 1; fi
      sed -i 's/^7 = .*/7 = No, and nor is anybody else out here/; /^[12] /s/=.*/=/' strings.txt
      cat strings/7 ../../../errors)"),
      AllOf(::testing::StartsWith("No, and nor"), HasSubstr("would outgrow their place by")));
}

TEST_F(WastelandMount, ABlockEditShowsInTheValuesAndTheLinkMoves) {
  SKIP_WITHOUT_FUSE();
  EXPECT_EQ(Run(R"(
      readlink save
      cat game2/save/serial
      printf '\x63' | dd of=game2/blocks/save bs=1 seek=245 conv=notrunc status=none
      readlink save
      cat save/serial)"),
            "game1/save\n6\ngame2/save\n99\n");
}

}  // namespace
}  // namespace wastefs::wasteland
