#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/tree/toy_game.h"

namespace wastefs::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

class SheetTest : public ::testing::Test {
 protected:
  std::string Refusal(std::string_view path, std::string_view text) {
    return RefusalOf([&] { session.Write(path, text); });
  }
  std::string LineRefusal(std::string_view lines) {
    return RefusalOf([&] { session.CheckLines("items.txt", lines, 7); });
  }

  ToyGame game;
  tree::Session session = OpenToy(game);
};

TEST_F(SheetTest, PrintsReadOnlyValuesAsComments) {
  EXPECT_EQ(ReadPath(session, "hero.txt"),
            "bonus = 10\nstrength = 5\n# carry = 125\nsex = female\nname = Al\nspeed = 0\n");
}

TEST_F(SheetTest, UnchangedSheetWritesNothingEvenOutOfRange) {
  game.hero[3] = 99;
  game.has_damage = true;
  const std::string whole = ReadPath(session, "hero.txt");
  EXPECT_THAT(whole, HasSubstr("strength = 99"));
  session.Write("hero.txt", whole);
  EXPECT_EQ(game.commits, 0);
}

TEST_F(SheetTest, TakesLinesAsEditorsSaveThem) {
  session.Write("vars.txt", "\xEF\xBB\xBF  got_car\t=\t+1 \r\n\r\n  # KARMA = 5\r2=0x10");
  EXPECT_EQ(ReadPath(session, "vars.txt"), "GOT_CAR = 1\nKARMA = -7\n2 = 16\n");
  EXPECT_EQ(game.commits, 1);
}

TEST_F(SheetTest, LastLineForAPathWinsUnderAnyName) {
  session.Write("vars.txt", "GOT_CAR = 1\n0 = 2\nKARMA = 4\n1 = -7\n");
  EXPECT_EQ(ReadPath(session, "vars.txt"), "GOT_CAR = 2\nKARMA = -7\n2 = 3\n");
}

TEST_F(SheetTest, OneBadLineRefusesAll) {
  EXPECT_THAT(Refusal("vars.txt", "GOT_CAR = 1\r\n\r\nKARMA = x\r\n"),
              StartsWith("EINVAL: vars.txt: line 3: vars/KARMA: expected"));
  EXPECT_THAT(Refusal("vars.txt", "GOT_CAR = 1\nKARMAA = 1\n"), HasSubstr("did you mean KARMA?"));
  EXPECT_THAT(Refusal("vars.txt", "GOT_CAR 1\n"), HasSubstr("expected 'path = value'"));
  EXPECT_EQ(game.commits, 0);
}

TEST_F(SheetTest, SideEffectsStandUnlessALineChangedToo) {
  session.Write("hero.txt", "bonus = 10\nstrength = 7\n");
  EXPECT_EQ(ReadPath(session, "hero/bonus"), "12\n");
  session.Write("hero.txt", "bonus = 50\nstrength = 8\n");
  EXPECT_EQ(ReadPath(session, "hero/bonus"), "50\n");
  session.Set({{"hero/bonus", "50"}, {"hero/strength", "1"}});
  EXPECT_EQ(ReadPath(session, "hero/bonus"), "50\n");
}

TEST_F(SheetTest, PathsResolveBeforeAnythingChanges) {
  session.Write("events.txt", "0/remove = 1\n0/time = 5\n1/time = 400\n2/remove = 0\n");
  EXPECT_EQ(ReadPath(session, "events.txt"),
            "# 0/kind = 9\n0/time = 300\n# 1/kind = 8\n1/time = 400\n");
}

TEST_F(SheetTest, CollectionsGrow) {
  session.Write("items/rope/count", "3\n");
  session.MakeDirectory("items/8");
  EXPECT_THAT(ListPath(session, "items"), ElementsAre("stimpak", "money", "rope", "8"));
  EXPECT_EQ(ReadPath(session, "items/127/count"), "3\n");
  EXPECT_EQ(Refusal("items/roep/count", "3"),
            "ENOENT: items/roep: no such item; did you mean rope?");
  EXPECT_THAT(Refusal("items/9/cuont", "3"), HasSubstr("did you mean count?"));
  EXPECT_THAT(Refusal("items/9/remove", "1"), StartsWith("ENOENT"));
  EXPECT_THAT(Refusal("events/9/time", "3"), StartsWith("EINVAL: events/9: give its kind"));
  EXPECT_THAT(RefusalOf([&] { session.MakeDirectory("vars/new"); }), StartsWith("ENOENT"));
  EXPECT_EQ(game.commits, 2);
}

TEST_F(SheetTest, LinesAreCheckedOnTheirOwn) {
  EXPECT_EQ(LineRefusal("money/count = 1\nrope/count = 2\n"), "");
  EXPECT_THAT(LineRefusal("\nmoney/count = 9999\n"), StartsWith("ERANGE: items.txt: line 8"));
  EXPECT_THAT(LineRefusal("roep/count = 2\n"), StartsWith("ENOENT"));
  EXPECT_EQ(RefusalOf([&] { session.CheckLines("events.txt", "9/time = 3\n", 1); }), "");
  EXPECT_EQ(game.commits, 0);
}

TEST_F(SheetTest, GridIsARowALine) {
  EXPECT_EQ(ReadPath(session, "tiles.txt"), "01 02\n03 ff\n");
  session.Write("tiles.txt", "1\t 2\r\n\r\nA0 FF\r\n");
  EXPECT_EQ(game.rows[1], "\xa0\xff");
  EXPECT_THAT(Refusal("tiles.txt", "01 02\n"), HasSubstr("the grid has 2 rows"));
  EXPECT_THAT(Refusal("tiles.txt", "01 02\n03\n"), HasSubstr("the row has 2 cells"));
  EXPECT_THAT(Refusal("tiles.txt", "01 02\n03 100\n"), StartsWith("ERANGE"));
}

}  // namespace
}  // namespace wastefs::testing
