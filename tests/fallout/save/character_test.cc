#include <cerrno>

#include "codec/io/text.h"
#include "tests/fallout/save/slot_fixture.h"
#include "tests/support/process.h"

namespace wastefs::testing {
namespace {

using ::testing::ContainsRegex;

TEST(RealCharacterTest, EachNumberIsWhatTheEngineShows) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::string table = ReadFile(SharedPath("fallout/engine/character.tsv"));
  const std::vector<std::string_view> rows = Split(Trim(table), '\n');
  const std::vector<std::string_view> names = Split(rows[0], '\t');
  ASSERT_GT(rows.size(), 20);
  for (const std::string_view row : std::span(rows).subspan(1)) {
    const std::vector<std::string_view> cells = Split(row, '\t');
    OpenSource slot(RealSlot(std::string(cells[0])));
    const std::string page = slot.Read("character");
    for (std::size_t i = 1; i < cells.size(); ++i) {
      if (cells[i].empty()) continue;
      EXPECT_EQ(slot.Get(fmt::format("player/effective/{}", names[i])), cells[i])
          << cells[0] << ' ' << names[i];
      if (names[i] == "max_hit_points") continue;
      EXPECT_THAT(page, ContainsRegex(fmt::format("\n{} +{}[%\n]", names[i], cells[i])));
    }
  }
}

class CharacterTest : public SlotTest {
 protected:
  int Shown(const std::string& name) const { return std::stoi(Get("player/effective/" + name)); }
};

TEST_F(CharacterTest, APercentageSetsThePoints) {
  ASSERT_EQ(Set({{"player/tagged_skills/0", "sneak"}, {"player/skills/science", "0"}}), 0)
      << refusal;
  const int least = Shown("science");
  for (const auto& [file, text] : {std::pair{"skills/science", "150%\n"},
                                   {"effective/science", "150\r\n"},
                                   {"effective/12", " 150 %"},
                                   {"skills.txt", "science = 150%\n"},
                                   {"effective.txt", "science = 150\n"}}) {
    ASSERT_EQ(Write(std::string("player/") + file, text), 0) << refusal;
    EXPECT_EQ(Get("player/skills/science"), std::to_string(150 - least)) << file;
    ASSERT_EQ(Set({{"player/skills/science", "0"}}), 0);
  }
  for (const int wanted : {150, 151, 300}) {
    ASSERT_EQ(Set({{"player/effective/sneak", std::to_string(wanted)}}), 0) << refusal;
    EXPECT_THAT(Shown("sneak") - wanted, ::testing::AnyOf(0, 1));
  }
}

TEST_F(CharacterTest, APercentageCountsTheRestOfItsEdit) {
  ASSERT_EQ(Set({{"player/skills/barter", "140%"},
                 {"player/stats/charisma", "2"},
                 {"player/perks/salesman", "1"},
                 {"preferences/game_difficulty", "hard"}}),
            0)
      << refusal;
  EXPECT_EQ(Shown("barter"), 140);
}

TEST_F(CharacterTest, WhatNoPointsCanGiveIsRefused) {
  EXPECT_EQ(Set({{"player/skills/unarmed", "1%"}}), ERANGE);
  EXPECT_THAT(refusal, HasSubstr("without any points"));
  EXPECT_EQ(Set({{"player/skills/unarmed", "301%"}}), ERANGE);
  EXPECT_EQ(Set({{"player/effective/max_hit_points", "500"}}), EACCES);
  EXPECT_EQ(Set({{"player/skill_points", "5%"}}), EINVAL);
  EXPECT_THAT(Unexpected(), IsEmpty());
}

TEST_F(CharacterTest, TheDifficultyMovesOnlySkillsOutsideCombat) {
  ASSERT_EQ(Set({{"preferences/game_difficulty", "normal"}}), 0);
  const int doctor = Shown("doctor");
  const int throwing = Shown("throwing");
  ASSERT_EQ(Set({{"preferences/game_difficulty", "easy"}}), 0);
  EXPECT_EQ(Shown("doctor"), doctor + 20);
  EXPECT_EQ(Shown("throwing"), throwing);
}

TEST_F(CharacterTest, SheetsAboveLeaveItOut) {
  EXPECT_THAT(List("player"), Contains("effective"));
  EXPECT_THAT(OpenSource(path).Read("player.txt"), Not(HasSubstr("effective")));
}

TEST_F(CharacterTest, ThePageHasWhatAPlayerLooksFor) {
  ASSERT_EQ(Set({{"globals/0", "-35"},
                 {"player/perks/toughness", "2"},
                 {"player/inventory/41/count", "1234"},
                 {"player/inventory/stimpak/count", "7"},
                 {"player/crippled_left_leg", "1"}}),
            0)
      << refusal;
  const std::string page = OpenSource(path).Read("character");
  for (const char* const line : {"karma: +-35\n", "perks: .*toughness \\(2\\)", "money: +1234\n",
                                 "\n +7 stimpak\n", "ailments: +crippled_left_leg"}) {
    EXPECT_THAT(page, ContainsRegex(line));
  }
}

TEST(RealCharacterTest, CompanionsHaveAPageAndTakePercentages) {
  SKIP_WITHOUT_SHARED_DATA();
  const Scratch scratch;
  const Outcome outcome = Shell(scratch.path(), "cp -r " + RealSlot("f2-08") + R"( slot
    chmod -R u+w slot; wastefs set slot party/sulik/skills/doctor=90%
    wastefs get slot party/sulik/character)");
  EXPECT_THAT(outcome.out, ContainsRegex("hit points: +[0-9]+ of [0-9]+\n.*\ndoctor +90%\n"))
      << outcome.err;
}

}  // namespace
}  // namespace wastefs::testing
