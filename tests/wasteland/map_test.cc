#include <fmt/format.h>

#include <array>
#include <random>

#include "codec/io/text.h"
#include "codec/wasteland/action.h"
#include "tests/wasteland/game_fixture.h"

namespace wastefs::wasteland {
namespace {

class WastelandMapEdit : public GameTest {
 protected:
  // The lines of the map's sheet that are not among those before the test's edits.
  std::vector<std::string> NewLines() {
    Reopen();
    const std::string after = game().Read("game1/maps/01.txt");
    std::vector<std::string> lines;
    for (const std::string_view line : Split(after, '\n')) {
      if (!line.empty() && sheet_.find('\n' + std::string(line) + '\n') == std::string::npos)
        lines.emplace_back(line);
    }
    return lines;
  }

  // Rewrites the decoded block with these bytes in place of the first such others.
  int Patch(const Bytes& from, const Bytes& to) {
    std::string block = game().Read(block_);
    block.replace(block.find(AsText(from), SectionsOffset(32)), from.size(), AsText(to));
    return game().Write(block_, block);
  }

  const std::string map_ = "game1/maps/01/";
  const std::string block_ = "game1/blocks/map-01";
  const std::string sheet_ = '\n' + game().Read("game1/maps/01.txt");
};

TEST_F(WastelandMapEdit, HasTheDocumentedEntries) {
  EXPECT_THAT(game().List(""),
              ElementsAre("summary", "status", "errors", "save", "items", "game1", "game2"));
  EXPECT_THAT(game().List("game1"), ElementsAre("save", "save.txt", "shops", "maps", "blocks"));
  EXPECT_THAT(game().List("game2/blocks"), ElementsAre("map-00", "map-01", "save", "shop-0"));
  EXPECT_THAT(game().List("game2/maps"), ElementsAre("00", "01"));
  EXPECT_THAT(game().List(map_),
              ElementsAre("info", "monsters", "npcs", "actions", "strings", "strings.txt",
                          "tiles.txt", "action_classes.txt", "action_numbers.txt", "map.png"));
  EXPECT_EQ(Get("game2/maps/1/info/location"), "11");
  EXPECT_TRUE(game().Read(map_ + "map.png").starts_with("\x89PNG"));
}

TEST_F(WastelandMapEdit, ALongerStringNeedsAShorterOne) {
  const std::string longer = "1 = \\rA rusty gate swings in the wind and rattles.\\r\n";
  EXPECT_EQ(game().Write(map_ + "strings.txt", longer), ENOSPC);
  EXPECT_THAT(game().refusal(),
              AllOf(HasSubstr("GAME1: map-01"), ::testing::ContainsRegex("by [78] bytes")));
  EXPECT_THAT(ChangedBlocks(), IsEmpty());
  ASSERT_EQ(game().Write(map_ + "strings.txt", longer + "2 = Too high.\n"), 0);
  EXPECT_THAT(NewLines(),
              ElementsAre("strings/" + std::string(Trim(longer)), "strings/2 = Too high."));
  EXPECT_THAT(ChangedBlocks(), ElementsAre("game1/map-01"));
}

TEST_F(WastelandMapEdit, StringsGrowAtTheEndAndHoldNoNul) {
  EXPECT_EQ(Set(map_ + "strings/1", "a\\x00b"), EINVAL);
  EXPECT_EQ(Set(map_ + "strings/10", "a"), ENOENT);
  ASSERT_EQ(game().Write(map_ + "strings.txt", "1 =\n9 = Hello\n"), 0);
  EXPECT_THAT(NewLines(), ElementsAre("strings/1 = ", "strings/9 = Hello"));
}

TEST_F(WastelandMapEdit, AMonstersNameSharesItsRoomWithTheStrings) {
  EXPECT_EQ(Set(map_ + "monsters/2/name", "Old Pete Junior"), ENOSPC);
  EXPECT_THAT(game().refusal(), HasSubstr("by 7 bytes"));
  ASSERT_EQ(Set(map_ + "monsters/1/name", "Rat"), 0);
  ASSERT_EQ(Set(map_ + "monsters/2/name", "Old Pete Junior"), 0);
  EXPECT_THAT(NewLines(),
              ElementsAre("monsters/1/name = Rat", "monsters/2/name = Old Pete Junior"));
  EXPECT_THAT(ChangedBlocks(), ElementsAre("game1/map-01"));
}

TEST_F(WastelandMapEdit, TilesMustCompressIntoTheirPlace) {
  std::string tiles = game().Read(map_ + "tiles.txt");
  EXPECT_EQ(game().Write(map_ + "tiles.txt", "01 02 03" + tiles.substr(8)), ENOSPC);
  EXPECT_THAT(game().refusal(), ::testing::ContainsRegex("tiles .* by [0-9]+ bytes"));
  tiles.replace(tiles.find("0b"), 2, "0a");
  ASSERT_EQ(game().Write(map_ + "tiles.txt", tiles), 0);
  EXPECT_EQ(NewLines().size(), 1);
  EXPECT_EQ(game().Read(map_ + "tiles.txt"), tiles);
}

TEST_F(WastelandMapEdit, TheEvenSquareIsTheHighNibble) {
  std::string classes = game().Read(map_ + "action_classes.txt");
  ASSERT_EQ(game().Write(map_ + "action_classes.txt", classes.replace(0, 3, "b 1")), 0);
  EXPECT_EQ(game().Read(block_)[0], '\xB1');
  EXPECT_EQ(game().Write(map_ + "action_classes.txt", "10" + classes.substr(1)), ERANGE);
}

TEST_F(WastelandMapEdit, AStaleOffsetGivesNoTableEvenWithItsClassOnASquare) {
  std::string classes = game().Read(map_ + "action_classes.txt");
  std::replace(classes.begin(), classes.end(), 'a', '9');
  EXPECT_EQ(game().Write(map_ + "action_classes.txt", classes), EINVAL);
  EXPECT_THAT(game().refusal(), HasSubstr("map-01: squares have class 9 (radiation)"));
  EXPECT_THAT(game().List(map_ + "actions"),
              ElementsAre("print", "check", "fixed_encounter", "mask", "loot", "special",
                          "dialogue", "transition", "impassable", "alter", "random_encounter"));
}

TEST_F(WastelandMapEdit, ANumberMustReferToSomething) {
  const std::string row = Get(map_ + "action_numbers/7");
  const std::vector<std::array<std::string, 3>> cases = {
      {"actions/mask/0/message", "9",
       "actions/mask/0/message: the map has no strings/9; give 0 to 8"},
      {"actions/print/0/messages/1", "9", "actions/print/0/messages/1: the map has no strings/9"},
      {"actions/dialogue/0/answers/1/answer", "9", "answers/1/answer: the map has no strings/9"},
      {"info/combat_strings/36", "9", "no strings/9"},
      {"npcs/1/join_message", "9", "no strings/9"},
      {"actions/dialogue/0/answers/0/next_action", "1", "no actions/print/1"},
      {"actions/check/0/pass_class", "radiation", "no actions/radiation/0"},
      {"action_numbers/7", row.substr(0, 24) + "03" + row.substr(26),
       "square 8, 7: the map has no actions/print/3"},
      {"actions/fixed_encounter/0/groups/2/monster", "3", "no monsters/3"},
      {"info/random_monster_kinds", "3", "no monsters/3"},
      {"actions/fixed_encounter/0/npc", "2", "no npcs/2"},
      {"actions/transition/0/location", "14", "no map has location 14"},
      {"actions/transition/0/location", "253", "no map has location 253"},
      {"actions/transition/0/x", "32", "32, 6 is outside location 1"},
      {"actions/special/1/shop_list", "3", "no list 3"},
      {"monsters/1/picture", "200", "78"},
  };
  for (const auto& [path, value, cause] : cases) {
    EXPECT_EQ(Set(map_ + path, value), ERANGE) << path;
    EXPECT_THAT(game().refusal(), HasSubstr(cause));
  }
  EXPECT_THAT(ChangedBlocks(), IsEmpty());
  EXPECT_EQ(game().Write("game1/maps/01.txt",
                         "actions/mask/0/message = 9\nstrings/9 = Hi\nstrings/1 = Gate\n"),
            0);
  EXPECT_EQ(Set(map_ + "actions/transition/0/location", "255"), 0);
  EXPECT_EQ(CheckText(), "");
}

TEST_F(WastelandMapEdit, CheckFindsANumberThatRefersToNothing) {
  ASSERT_EQ(Patch({0x41, 5, 6, 1}, {0x49, 5, 6, 14}), 0);
  EXPECT_THAT(
      CheckText(),
      AllOf(HasSubstr("warning: map-01: actions/transition/0/message: the map has no strings/9"),
            HasSubstr("actions/transition/0/location: no map has location 14")));
  // Each can be repaired while the other stands.
  EXPECT_EQ(Set(map_ + "actions/transition/0/message", "1"), 0);
  EXPECT_EQ(Set(map_ + "actions/transition/0/location", "1"), 0);
  EXPECT_THAT(ChangedBlocks(), IsEmpty());
}

TEST_F(WastelandMapEdit, AnActionKeepsItsLength) {
  EXPECT_EQ(Set(map_ + "actions/print/0/next_class", "loot"), ENOSPC);
  ASSERT_EQ(Set(map_ + "actions/print/2/next_class", "unchanged"), 0);
  ASSERT_EQ(Set(map_ + "actions/print/2/next_class", "loot"), 0);
  EXPECT_EQ(Set(map_ + "actions/check/0/next_per_test", "0"), EACCES);
  EXPECT_EQ(Set(map_ + "actions/loot/0/contents/0/loot", "255"), ERANGE);
  ASSERT_EQ(Set(map_ + "actions/loot/0/contents/1/loot", "power_armor"), 0);
  EXPECT_THAT(NewLines(), ElementsAre("actions/print/2/next_class = loot",
                                      "actions/loot/0/contents/1/loot = power_armor"));
}

TEST_F(WastelandMapEdit, ARecordWithoutItsEndIsShownAsBytes) {
  ASSERT_EQ(Patch({2, 14, 0xFF}, {2, 14, 15}), 0);
  EXPECT_THAT(game().List(map_ + "actions/special/1"), ElementsAre("bytes"));
  EXPECT_EQ(NewLines().size(), 1);
  std::string bytes = Get(map_ + "actions/special/1/bytes");
  ASSERT_EQ(Set(map_ + "actions/special/1/bytes", bytes.replace(bytes.size() - 2, 2, "ff")), 0);
  EXPECT_THAT(ChangedBlocks(), IsEmpty());
}

TEST_F(WastelandMapEdit, ABlockIsTakenOnlyIfItStillParses) {
  std::string block = game().Read(block_);
  EXPECT_EQ(game().Write(block_, block + "xx"), ENOSPC);
  EXPECT_EQ(game().Write(block_, block.substr(1)), EINVAL);
  EXPECT_EQ(game().Write(block_, std::string(block.size(), '\xFF')), EINVAL);
  EXPECT_EQ(Patch({0x5A, 0, 4, 0, 0}, {0x5A, 0, 5, 0, 0}), EINVAL);
  EXPECT_EQ(game().Write(block_, block.replace(SectionsOffset(32), 2, "\x01\x01")), EINVAL);
  EXPECT_THAT(game().refusal(), HasSubstr("squares have class 1 (print)"));
  EXPECT_EQ(game().Write("game1/blocks/save", std::string(0x1200, 9)), EINVAL);
  EXPECT_EQ(game().Write("game1/blocks/shop-0", std::string(760, 0)), EINVAL);
  EXPECT_THAT(ChangedBlocks(), IsEmpty());
  ASSERT_EQ(Patch({20, 0, 30, 2}, {21, 0, 30, 2}), 0);
  EXPECT_THAT(NewLines(), ElementsAre("monsters/1/toughness = 21"));
}

TEST_F(WastelandMapEdit, APriceIsOneListsAndDamageIsEveryLists) {
  ASSERT_EQ(Set("game1/shops/1/knife/price", "999"), 0);
  EXPECT_THAT(ChangedBlocks(), ElementsAre("game1/shop-1"));
  ASSERT_EQ(Set("items/knife/damage", "9"), 0);
  EXPECT_THAT(ChangedBlocks(),
              ElementsAre("game1/shop-0", "game1/shop-1", "game1/shop-2", "game2/shop-0"));
  EXPECT_EQ(CheckText(), "");
  std::string list = game().Read("game2/blocks/shop-0");
  EXPECT_EQ(list[5 * 8 + 6]--, 9);
  ASSERT_EQ(game().Write("game2/blocks/shop-0", list), 0);
  EXPECT_THAT(CheckText(),
              HasSubstr("GAME2: warning: shop-0: differs from the first list in items/4/damage"));
}

TEST_F(WastelandMapEdit, EachNumberChangesItselfAndNothingElse) {
  std::mt19937 random(1988);
  int edits = 0;
  for (const std::string_view line : Split(sheet_, '\n')) {
    if (line.empty() || line.starts_with('#') || line.starts_with("npcs/") ||
        line.starts_with("info/combat"))
      continue;
    const std::string path(line.substr(0, line.find(" =")));
    const tree::Place place = game().session().Resolve(map_ + path);
    const tree::Type type = std::get<tree::Value>(place.entry().node).type;
    if (type.kind != tree::Kind::kInteger) continue;
    const std::string before = Get(map_ + path);
    const Range range = type.range.value_or(Range{1, 4});
    const auto number =
        std::uniform_int_distribution(std::min(range.min + 1, range.max), range.max)(random);
    const int error = Set(map_ + path, std::to_string(number));
    if (error == ENOSPC && path.ends_with("next_class")) continue;
    if (error == ERANGE) continue;  // It refers to nothing.
    ASSERT_EQ(error, 0) << game().refusal();
    ASSERT_EQ(CheckText(), "") << path;
    const std::string after = Get(map_ + path);
    if (after == before) continue;
    ++edits;
    ASSERT_THAT(NewLines(), ElementsAre(fmt::format("{} = {}", path, after)));
    ASSERT_EQ(Set(map_ + path, before), 0) << game().refusal();
  }
  EXPECT_THAT(ChangedBlocks(), IsEmpty());
  EXPECT_GT(edits, 80);
}

}  // namespace
}  // namespace wastefs::wasteland
