#include "codec/fallout/data/lists.h"

#include <gmock/gmock.h>

#include "codec/fallout/data/messages.h"
#include "codec/fallout/data/prototype.h"
#include "codec/io/error.h"
#include "tests/builders/fallout_install.h"

namespace wastefs::testing {
namespace {

using fallout::Game;
using ::testing::ElementsAre;
using ::testing::Optional;

TEST(MessagesTest, ReadsAsTheEngineDoes) {
  const fallout::Messages messages(
      "\xEF\xBB\xBF# note\r\n{200}{}{two\r\nlines}\n#{100}{}{live}\n{+7} {x} "
      "{first}{7}{}{last}{9}{}{}");
  EXPECT_EQ(messages.Find(200), "twolines");
  EXPECT_EQ(messages.Find(100), "live");
  EXPECT_EQ(messages.Find(7), "last");
  EXPECT_EQ(messages.Find(9), "");
  EXPECT_EQ(messages.Find(8), std::nullopt);
  EXPECT_FALSE(messages.fault());
}

TEST(MessagesTest, NamesTheLineThatTheEngineWouldRefuse) {
  for (const std::string& bad : std::vector<std::string>{"}", "{x}{}{a}", "{2}{}", "{2}{}{a",
                                                         "{2}{}{" + std::string(1024, 'a') + "}"}) {
    const fallout::Messages messages("{1}{}{fine}\n\n" + bad);
    EXPECT_EQ(messages.Find(1), "fine");
    ASSERT_TRUE(messages.fault()) << bad;
    EXPECT_EQ(messages.fault().value_or(Problem{}).line, 3U) << bad;
  }
}

TEST(ListsTest, EveryLineOfAListCounts) {
  EXPECT_THAT(fallout::ParseFileList("\xEF\xBB\xBF"
                                     "a.pro\r\n\r\nb.pro note\nc.pro"),
              ElementsAre("a.pro", "", "b.pro", "c.pro"));
}

TEST(ListsTest, TheGamesReadScriptsDifferently) {
  const auto read = [](Game game) {
    std::string text;
    for (const auto& script : fallout::ParseScriptList(
             "a.int ; # local_vars=3\r\nb.ssl # local_Vars=4\n\nc.int local_vars=5 #\nd.int",
             game)) {
      text += fmt::format("{}:{} ", script.name, script.local_count.value_or(-1));
    }
    return text;
  };
  EXPECT_EQ(read(Game::kFallout1), "a:3 b:0 :0 c:0 d:0 ");
  EXPECT_EQ(read(Game::kFallout2), "a:3 :0 :0 c:5 d:0 ");
}

TEST(ListsTest, NumberTablesSkipCommentsAndShortLines) {
  const auto rows = fallout::ParseNumberTable(" # 1, 2\r\n3,\t-4 # note\r\n5\n\n6 7", 2);
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_THAT(rows[0].numbers, ElementsAre(3, -4));
  EXPECT_EQ(rows[1].line, 5U);
}

TEST(ListsTest, UnusedColoursAreBlack) {
  Bytes file{255, 255, 255, 63, 1, 0};
  EXPECT_THROW(fallout::ParsePalette(file), Error);
  file.resize(768);
  EXPECT_EQ(fallout::ParsePalette(file)[0], Colour{});
  EXPECT_EQ(fallout::ParsePalette(file)[1], (Colour{252, 4, 0}));
}

TEST(PrototypeTest, ANewWeaponIsLoaded) {
  Words data(16);
  data[0] = 5;
  data[14] = 29;
  data[15] = 12;
  const std::string file = BuildItemPrototype(8, 3, data);
  const fallout::PidFacts facts = fallout::ParsePrototype(AsBytes(file), 8, 20);
  EXPECT_THAT(facts.starting_ints, Optional(ElementsAre(12, 29)));
  EXPECT_EQ(facts.own_ints, 2U);
  EXPECT_EQ(facts.weapon_animation, 5);
  EXPECT_THROW(fallout::ParsePrototype(AsBytes(file).first(100), 8, 20), Error);
  EXPECT_THROW(fallout::ParsePrototype(AsBytes(file), 0x02000008, 20), Error);
}

}  // namespace
}  // namespace wastefs::testing
