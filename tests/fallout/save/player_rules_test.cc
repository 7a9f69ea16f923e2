#include <string>
#include <vector>

#include "tests/fallout/save/slot_fixture.h"
#include "tests/support/process.h"

namespace wastefs::testing {
namespace {

class PlayerRuleTest : public SlotTest {
 protected:
  // Several values of player/, with a blank between them.
  std::string Player(const std::vector<std::string>& names) const {
    std::string values;
    for (const std::string& name : names)
      values += (values.empty() ? "" : " ") + Get("player/" + name);
    return values;
  }

  // "OWNER in TICKS" for each event of a type.
  std::vector<std::string> Pending(const std::string& type) const {
    std::vector<std::string> found;
    OpenSource source(path);
    for (const std::string& event : source.List("queue")) {
      if (source.Get("queue/" + event + "/type") != type) continue;
      const auto delay = std::stoll(source.Get("queue/" + event + "/time")) - spec.game_time;
      found.push_back(source.Get("queue/" + event + "/owner") + " in " + std::to_string(delay));
    }
    return found;
  }

  // Gets round the rules, as another editor would.
  void Poke(const std::string& block, std::size_t offset, char byte) {
    for (const std::string& name : List("blocks")) {
      if (!name.ends_with(block)) continue;
      std::string bytes = OpenSource(path).Read("blocks/" + name);
      bytes.at(offset) = byte;
      ASSERT_EQ(Write("blocks/" + name, bytes), 0) << refusal;
    }
  }

  void ExpectPrintedRepairWorks(const std::string& cause) {
    const std::string finding = CheckLines(path);
    ASSERT_THAT(finding, HasSubstr(cause));
    const std::string command = finding.substr(finding.find("wastefs set"));
    EXPECT_EQ(Shell(scratch.path(), command + command).status, 0) << command;
    EXPECT_EQ(CheckLines(path), "");
  }

  // A sheet from `diff` must not set off side effects that the other save lacks.
  void ExpectSheetCarries(const std::vector<tree::Assignment>& lines) {
    const std::string before = scratch.Copy(path, "before" + std::to_string(++copies_));
    ASSERT_EQ(Set(lines), 0) << refusal;
    const Outcome applied =
        Wastefs({"apply", before}, Wastefs({"diff", "--sheet", before, path}).out);
    ASSERT_EQ(applied.status, 0) << applied.err;
    EXPECT_EQ(Wastefs({"diff", "--all", before, path}).out, "") << lines.front().path;
  }

 private:
  int copies_ = 0;
};

TEST_F(PlayerRuleTest, TheLevelAndTheExperienceFollowEachOther) {
  ASSERT_EQ(Set({{"player/level", "1"},
                 {"player/experience", "0"},
                 {"player/hit_points", "20"},
                 {"player/bonus/max_hit_points", "0"},
                 {"player/stats/endurance", "6"}}),
            0)
      << refusal;
  const std::vector<std::string> progress = {"level", "experience", "hit_points",
                                             "bonus/max_hit_points", "level_up_waiting"};
  ASSERT_EQ(Set({{"player/level", "4"}}), 0) << refusal;
  EXPECT_EQ(Player(progress), "4 6000 35 15 1");
  ASSERT_EQ(Set({{"player/experience", "14999"}}), 0);
  EXPECT_EQ(Player(progress), "5 14999 40 20 1");
  ASSERT_EQ(Set({{"player/perks/here_and_now", "1"}}), 0);
  EXPECT_EQ(Player(progress), "6 15000 45 25 1");
  ASSERT_EQ(Set({{"player/last_level_handled", "6"}, {"player/perks/lifegiver", "1"}}), 0);
  ASSERT_EQ(Set({{"player/level", "7"}}), 0);
  EXPECT_EQ(Player(progress), "7 21000 58 38 1");
  ASSERT_EQ(Set({{"player/level", "1"}}), 0);
  EXPECT_EQ(Player(progress) + ' ' + Player({"last_level_handled"}), "1 0 4 0 0 1");
  ASSERT_EQ(Set({{"player/experience", "2000000000"}}), 0);
  EXPECT_EQ(Player({"level"}), "99");
}

TEST_F(PlayerRuleTest, LifegiverAndEducatedGiveTheirFirstShareAtOnce) {
  const std::vector<std::string> shares = {"hit_points", "bonus/max_hit_points", "skill_points"};
  ASSERT_EQ(Set({{"player/hit_points", "20"}, {"player/skill_points", "1"}}), 0) << refusal;
  ASSERT_EQ(Set({{"player/perks/lifegiver", "2"}, {"player/perks/educated", "1"}}), 0) << refusal;
  EXPECT_EQ(Player(shares), "28 8 3");
  ASSERT_EQ(Set({{"player/perks/lifegiver", "0"}, {"player/perks/educated", "0"}}), 0) << refusal;
  EXPECT_EQ(Player(shares), "20 0 1");
}

TEST_F(PlayerRuleTest, StatedValuesKeepALevelFromBringingAnything) {
  std::vector<tree::Assignment> lines = {{"player/level", "20"}};
  for (const std::string name :
       {"experience", "hit_points", "bonus/max_hit_points", "level_up_waiting"}) {
    lines.push_back({"player/" + name, Player({name})});
  }
  ASSERT_EQ(Set(lines), 0) << refusal;
  for (const tree::Assignment& line : lines) EXPECT_EQ(Get(line.path), line.text) << line.path;
}

TEST_F(PlayerRuleTest, FalloutOneHasLowerLimits) {
  Make(SampleFallout1Slot());
  EXPECT_EQ(Set({{"player/level", "22"}}), EINVAL);
  EXPECT_THAT(refusal, HasSubstr("none above 21"));
  EXPECT_EQ(Set({{"player/stats/age", "36"}}), EINVAL);
  ASSERT_EQ(Set({{"player/experience", "9000000"}, {"player/stats/age", "35"}}), 0) << refusal;
  EXPECT_EQ(Player({"level"}), "21");
}

TEST_F(PlayerRuleTest, HitPointsFallWithTheirMaximumWhichStaysAboveNothing) {
  const std::string most = std::to_string(std::stoi(Player({"stats/max_hit_points"})) - 20);
  ASSERT_EQ(Set({{"player/bonus/max_hit_points", "-20"}}), 0) << refusal;
  EXPECT_EQ(Player({"hit_points"}), most);
  EXPECT_EQ(Set({{"player/bonus/max_hit_points", "-999"}}), EINVAL);
}

TEST_F(PlayerRuleTest, ChoicesAreDistinctAndRanksEnd) {
  ASSERT_EQ(Set({{"player/traits/0", "gifted"}, {"player/traits/1", "jinxed"}}), 0) << refusal;
  EXPECT_EQ(Set({{"player/traits/0", "none"}}), EINVAL);
  EXPECT_EQ(Set({{"player/traits/1", "gifted"}}), EINVAL);
  EXPECT_EQ(Set({{"player/tagged_skills/0", "sneak"}, {"player/tagged_skills/1", "sneak"}}),
            EINVAL);
  EXPECT_EQ(Set({{"player/perks/toughness", "4"}}), EINVAL);
  EXPECT_THAT(refusal, HasSubstr("its last is 3"));
  EXPECT_EQ(Set({{"player/perks/toughness", "3"}, {"player/perk_waiting", "2"}}), 0) << refusal;
  Poke("traits", 7, 15);
  ExpectPrintedRepairWorks("player/traits must name each choice once");
  Poke("perks", 3, 2);
  ExpectPrintedRepairWorks("awareness has rank 2");
}

TEST_F(PlayerRuleTest, AGainedStatCountsOnceWithOrWithoutSfall) {
  const std::vector<std::string> agility = {"stats/agility", "stats/armor_class"};
  ASSERT_EQ(Set({{"player/stats/agility", "5"},
                 {"player/traits/0", "jinxed"},
                 {"player/traits/1", "none"}}),
            0)
      << refusal;
  ASSERT_EQ(Set({{"player/perks/gain_agility", "1"}}), 0);
  EXPECT_EQ(Player(agility), "5 6");
  ASSERT_EQ(Set({{"player/perks/gain_agility", "0"}}), 0);
  // No globals, and then the next unique id, which fallout2-ce leaves 0.
  Overwrite("sfallgv.sav", std::string(4, 0) + "\xff\xff\xff\x0f" + std::string(28, 0));
  ASSERT_EQ(Set({{"player/perks/gain_agility", "1"}}), 0);
  EXPECT_EQ(Player(agility), "6 6");
}

TEST_F(PlayerRuleTest, PoisonComesAndGoesWithItsEvent) {
  ASSERT_EQ(Set({{"player/poison", "50"}}), 0) << refusal;
  EXPECT_THAT(Pending("poison"), ElementsAre("18000 in 2550"));
  ASSERT_EQ(Set({{"player/poison", "100"}}), 0);
  EXPECT_THAT(Pending("poison"), ElementsAre("18000 in 50"));
  EXPECT_EQ(Set({{"player/poison", "101"}}), ERANGE);
  EXPECT_EQ(Set({{"party/sulik/poison", "5"}}), EINVAL);
  ASSERT_EQ(Set({{"queue/0/remove", "1"}}), 0);
  EXPECT_EQ(Player({"poison"}), "0");
  Poke("player", 127, 9);
  ExpectPrintedRepairWorks("never wears off");
}

TEST_F(PlayerRuleTest, ADoseOfRadiationIsNotedAndSneakingIsRolledFor) {
  ASSERT_EQ(Set({{"player/radiation", "700"}, {"player/sneaking", "1"}}), 0) << refusal;
  EXPECT_EQ(Player({"irradiated"}), "1");
  EXPECT_THAT(Pending("sneak"), ElementsAre("18000 in 0"));
  ASSERT_EQ(Set({{"player/sneaking", "0"}}), 0);
  EXPECT_THAT(Pending("sneak"), IsEmpty());
}

TEST_F(PlayerRuleTest, TheKnockedOutWakeUp) {
  ASSERT_EQ(Set({{"party/sulik/knocked_out", "1"}}), 0) << refusal;
  EXPECT_THAT(Pending("knockout"), ElementsAre("18097 in 200"));
  ASSERT_EQ(Set({{"party/sulik/knocked_out", "0"}}), 0);
  EXPECT_THAT(Pending("knockout"), IsEmpty());
  EXPECT_EQ(Set({{"player/knocked_out", "1"}}), EINVAL);
  EXPECT_THAT(refusal, HasSubstr("takes for death"));
  EXPECT_EQ(Set({{"maps/KLADWTWN/objects/critters/vic/knocked_out", "1"}}), EINVAL);
}

TEST_F(PlayerRuleTest, EitherHalfOfAnAddictionBringsTheOther) {
  ASSERT_EQ(Set({{"globals/GVAR_BUFF_OUT_ADDICT", "1"}}), 0) << refusal;
  EXPECT_THAT(Pending("withdrawal"), ElementsAre("18000 in 1728000"));
  EXPECT_EQ(Player({"addicted", "bonus/agility"}), "1 0");
  const std::string event = "queue/" + List("queue").back();
  const std::vector<tree::Assignment> cures = {
      {"globals/22", "0"}, {event + "/remove", "1"}, {"player/addicted", "0"}};
  for (const tree::Assignment& cure : cures) {
    ASSERT_EQ(Set({{event + "/starting", "0"}}), 0) << refusal;
    EXPECT_EQ(Player({"bonus/agility"}), "-3");
    ASSERT_EQ(Set({cure}), 0) << refusal;
    EXPECT_THAT(Pending("withdrawal"), IsEmpty());
    EXPECT_EQ(Get("globals/22") + ' ' + Player({"addicted", "bonus/agility"}), "0 0 0");
    ASSERT_EQ(Set({{"globals/22", "1"}}), 0);
  }
  ASSERT_EQ(Set({{"queue/withdrawal/owner", "18000"},
                 {"queue/withdrawal/drug_pid", "53"},
                 {"globals/22", "0"}}),
            0)
      << refusal;
  EXPECT_EQ(Get("globals/GVAR_MENTATS_ADDICT") + ' ' + Player({"addicted", "bonus/intelligence"}),
            "1 1 -3");
}

TEST_F(PlayerRuleTest, OneEditCuresJet) {
  const std::vector<std::string> marks = {"addicted", "bonus/action_points", "bonus/strength",
                                          "bonus/perception"};
  ASSERT_EQ(Set({{"globals/GVAR_ADDICT_JET", "1"}}), 0) << refusal;
  EXPECT_EQ(Player(marks), "1 -1 -1 -1");
  ASSERT_EQ(Set({{"globals/GVAR_ADDICT_JET", "0"}}), 0);
  EXPECT_THAT(Unexpected(), IsEmpty());

  // Before the withdrawal has begun there is no penalty to take back.
  ASSERT_EQ(Set({{"queue/withdrawal/owner", "18000"},
                 {"queue/withdrawal/drug_pid", "259"},
                 {"queue/withdrawal/starting", "1"}}),
            0)
      << refusal;
  EXPECT_EQ(Player(marks), "1 0 0 0");
  ASSERT_EQ(Set({{"globals/GVAR_ADDICT_JET", "0"}}), 0);
  EXPECT_EQ(Player(marks), "0 0 0 0");
  EXPECT_THAT(Pending("withdrawal"), IsEmpty());
}

TEST_F(PlayerRuleTest, CheckFindsHalfACure) {
  EXPECT_EQ(Set({{"player/addicted", "1"}}), EINVAL);
  Poke("critter", 7, 0x10);
  ExpectPrintedRepairWorks("marked as addicted");
  Poke("globals", 22 * 4 + 3, 1);
  ExpectPrintedRepairWorks("never ends");
}

TEST_F(PlayerRuleTest, ASheetFromDiffSetsOffNothing) {
  ExpectSheetCarries({{"player/level", "9"},
                      {"player/hit_points", Player({"hit_points"})},
                      {"player/level_up_waiting", "0"}});
  ExpectSheetCarries({{"player/perks/here_and_now", "1"}, {"player/level", "9"}});
  ExpectSheetCarries({{"player/radiation", "9"}, {"player/irradiated", "0"}});
  ExpectSheetCarries({{"player/poison", "9"}});
  ExpectSheetCarries({{"player/poison", "7"}});
  ExpectSheetCarries({{"queue/withdrawal/owner", "18000"}, {"queue/withdrawal/drug_pid", "259"}});
  // As when the week is over: the event goes, and the addiction stays.
  ExpectSheetCarries({{"queue/0/remove", "1"}, {"globals/296", "1"}});
  EXPECT_EQ(Player({"addicted", "bonus/strength"}), "1 -1");
}

}  // namespace
}  // namespace wastefs::testing
