#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/tree/toy_game.h"

namespace wastefs::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class NamesTest : public ::testing::Test {
 protected:
  std::string PathOf(std::string_view typed) { return session.Resolve(typed).Path(); }
  std::string Missing(std::string_view typed) {
    return RefusalOf([&] { session.Resolve(typed); });
  }

  ToyGame game;
  tree::Session session = OpenToy(game);
};

TEST_F(NamesTest, ListsTheFormsThatAViewAsksFor) {
  EXPECT_THAT(ListPath(session, ""), ElementsAre("errors", "events", "hero", "items", "tiles.txt",
                                                 "vars", "vars.txt", "me"));
  EXPECT_EQ(PathOf("HERO.TXT"), "hero.txt");
  EXPECT_EQ(PathOf("/./tiles//1"), "tiles/1");
  EXPECT_EQ(PathOf("me/strength"), "hero/strength");
  EXPECT_EQ(PathOf("me.txt"), "hero.txt");
}

TEST_F(NamesTest, QualifiesNamesThatCouldMislead) {
  game.variables = {{0, "Twin"}, {1, "TWIN"}, {2, "10"}, {3, ""}, {4, "remove"}, {10, "ten"}};
  EXPECT_THAT(ListPath(session, "vars"),
              ElementsAre("Twin~0", "TWIN~1", "10~2", "3", "remove~4", "ten"));
  EXPECT_EQ(PathOf("vars/10"), "vars/ten");
  EXPECT_EQ(PathOf("vars/twin~1"), "vars/TWIN~1");
  EXPECT_EQ(PathOf("vars/ten~10"), "vars/ten");
  EXPECT_THAT(Missing("vars/twin"),
              HasSubstr("several entries have this name; did you mean Twin~0 or TWIN~1?"));
  EXPECT_THAT(Missing("vars/ten~1"), HasSubstr("no such name"));
}

TEST_F(NamesTest, FirstLookupAnswersAsLaterOnesDo) {
  game.variables = {{0, "Twin"}, {1, "TWIN"}, {2, "3"}, {3, ""},   {4, "a=b"},
                    {5, "a=b"},  {6, "Я"},    {7, "я"}, {8, "one"}};
  for (const std::string typed :
       {"0", "twin", "2", "3", "4", "a=b", "6", "я", "ONE", "08", "one~8", "9"}) {
    const auto answer = [&] {
      std::string path;
      const std::string refusal = RefusalOf([&] { path = PathOf("vars/" + typed); });
      return path + refusal;
    };
    session.Reload();
    const std::string first = answer();
    EXPECT_EQ(first, answer());
  }
}

TEST_F(NamesTest, LargeDirectoryAnswersAlikeBeforeAndAfterItIsIndexed) {
  game.variables.clear();
  for (int i = 0; i < 100; ++i) game.variables.push_back({i, "Имя_" + std::to_string(i), i});
  for (int i = 0; i < 100; ++i) {
    EXPECT_EQ(PathOf("vars/иМЯ_" + std::to_string(i)), PathOf("vars/" + std::to_string(i)));
  }
}

TEST_F(NamesTest, HostileNamesStayOneSafeName) {
  game.variables = {
      {0, "../x"}, {1, "#a=b\n"}, {2, ".."}, {3, "\033[2J"}, {4, std::string(300, 'n')}};
  EXPECT_THAT(ListPath(session, "vars"), ElementsAre("..\\x2fx", "\\x23a\\x3db\\x0a", "\\x2e\\x2e",
                                                     "\\x1b[2J", std::string(200, 'n')));
  session.Write("vars.txt", ReadPath(session, "vars.txt") + "\\x23a\\x3db\\x0a = 4\n");
  EXPECT_EQ(game.variables[1].number, 4);
}

TEST_F(NamesTest, RepeatedIdsAreNumbered) {
  game.items = {{40, "stimpak", 1}, {9, "", 1}, {40, "stimpak", 2}, {9, "", 2}};
  EXPECT_THAT(ListPath(session, "items"), ElementsAre("stimpak~40", "9", "stimpak~40.2", "9.2"));
  EXPECT_EQ(PathOf("items/stimpak"), "items/stimpak~40");
  EXPECT_EQ(PathOf("items/stimpak.2"), "items/stimpak~40.2");
  EXPECT_EQ(PathOf("items/40.2"), "items/stimpak~40.2");
}

TEST_F(NamesTest, TypoGetsTheNearestNames) {
  EXPECT_EQ(Missing("hero/strenght"),
            "ENOENT: hero/strenght: no such name; did you mean strength?");
  EXPECT_THAT(Missing("vars/car"), HasSubstr("did you mean GOT_CAR?"));
  EXPECT_EQ(Missing("vars/zzzzzz"), "ENOENT: vars/zzzzzz: no such name");
}

TEST_F(NamesTest, RemovingAnEntryDoesNotRenameTheOthers) {
  game.items = {{40, "stimpak", 1}, {40, "stimpak", 2}, {40, "stimpak", 3}};
  session.KeepNamesSteady();
  session.Write("items/40/remove", "1\n");
  EXPECT_THAT(ListPath(session, "items"), ElementsAre("stimpak~40.2", "stimpak~40.3"));
  session.Write("items/40.2/remove", "1\n");
  session.Write("items/40.3/count", "9\n");
  EXPECT_EQ(ReadPath(session, "items.txt"), "# stimpak~40.3/kind = 40\nstimpak~40.3/count = 9\n");
  session.Reload();
  EXPECT_THAT(ListPath(session, "items"), ElementsAre("stimpak"));
}

TEST_F(NamesTest, PositionsFollowTheirEntriesWhenTheFileIsReordered) {
  session.KeepNamesSteady();
  session.Write("events/0/time", "250");
  session.Write("events/1/remove", "1");
  session.Set({{"events/50/kind", "4"}, {"events/50/time", "1"}});
  EXPECT_THAT(ListPath(session, "events"), ElementsAre("50", "0", "2"));
  EXPECT_EQ(ReadPath(session, "events/0/kind"), "7\n");
  EXPECT_EQ(ReadPath(session, "events/50/kind"), "4\n");
}

}  // namespace
}  // namespace wastefs::testing
