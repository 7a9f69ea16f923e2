#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <optional>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "codec/fallout/script/analysis.h"
#include "codec/fallout/script/index_scan.h"
#include "codec/io/error.h"
#include "tests/builders/fallout_script.h"

namespace wastefs::fallout {
namespace {

using testing::BuildScript;
using ::testing::ElementsAre;
using testing::ScriptProcedure;

std::string NumberOrMark(std::optional<std::int32_t> number) {
  return number ? std::to_string(*number) : "?";
}

// Such as "g5 = 2", then any caller and message.
std::vector<std::string> UsesIn(const std::vector<ScriptProcedure>& procedures,
                                const std::vector<int>& declared = {},
                                Game game = Game::kFallout2) {
  const Bytes file = BuildScript(procedures, declared);
  std::vector<std::string> lines;
  for (const VariableUse& use : AnalyzeScript(Program(file), game).uses) {
    std::string line =
        fmt::format("{}{} {} {}", "lmg"[static_cast<int>(use.scope)], NumberOrMark(use.index),
                    WordFor(use.action), NumberOrMark(use.value));
    if (!use.caller.empty()) line += fmt::format(" in {} from {}", use.procedure, use.caller);
    if (use.message) line += fmt::format(" with {}:{}", use.message->script_line, use.message->id);
    lines.push_back(use.never_runs ? "never " + line : line);
  }
  return lines;
}

std::vector<std::string> UsesInCode(const std::string& code) { return UsesIn({{"start", code}}); }

TEST(ScriptAnalysisTest, TellsSettingTestingAndReading) {
  EXPECT_THAT(UsesInCode("5 2 set_global  1 3 negate set_map_variable  0 time set_local"),
              ElementsAre("g5 = 2", "m1 = -3", "l0 = ?"));
  EXPECT_THAT(UsesInCode("5 global 3 >= pop  3 5 global < pop  5 global 6 local != pop"),
              ElementsAre("g5 >= 3", "g5 > 3", "l6 != ?", "g5 != ?"));
  EXPECT_THAT(UsesInCode("if 5 global then end  6 global not pop  7 global display"),
              ElementsAre("g5 != 0", "g6 == 0", "g7 reads ?"));
  EXPECT_THAT(UsesInCode("5 global 1 + 3 == pop"), ElementsAre("g5 reads ?"));
}

TEST(ScriptAnalysisTest, TellsChangesOfAVariableByItself) {
  EXPECT_THAT(UsesInCode("5 5 global 1 + set_global  5 2 5 global + 3 + set_global "
                         "5 5 global 4 - set_global  5 5 global time + set_global"),
              ElementsAre("g5 adds 1", "g5 adds 5", "g5 subtracts 4", "g5 adds ?"));
  EXPECT_THAT(UsesInCode("5 5 global 4 | set_global  5 5 global 4 ~ & set_global "
                         "5 5 global 0xFFFFFFFF 8 - & set_global  5 5 global 2 ^ set_global "
                         "5 global 16 & 0 != pop"),
              ElementsAre("g5 sets bits 4", "g5 clears bits 4", "g5 clears bits 8",
                          "g5 flips bits 2", "g5 & 16"));
  EXPECT_THAT(UsesInCode("5 6 global 1 + set_global  5 5 local 1 + set_global "
                         "5 9 5 global - set_global"),
              ElementsAre("g6 reads ?", "g5 = ?", "l5 reads ?", "g5 = ?", "g5 reads ?", "g5 = ?"));
}

TEST(ScriptAnalysisTest, FollowsTemporariesThroughBranches) {
  EXPECT_THAT(UsesInCode("0  7 0 set_temporary  0 temporary 590 1 + set_global"),
              ElementsAre("g7 = 591"));
  EXPECT_THAT(UsesInCode("0  if time then 3 0 set_temporary else 4 0 set_temporary end "
                         "5 0 temporary set_global  6 if time then 1 else 2 end set_global"),
              ElementsAre("g5 = 3", "g5 = 4", "g6 = 1", "g6 = 2"));
  EXPECT_THAT(
      UsesInCode("1  if time then 2 0 set_temporary 0 return end  5 0 temporary set_global"),
      ElementsAre("g5 = 1"));
  EXPECT_THAT(UsesInCode("0  5 global 0 set_temporary  0 temporary 1 == pop  0 temporary 2 == pop "
                         "5 0 temporary 1 + set_global"),
              ElementsAre("g5 == 1", "g5 == 2", "g5 adds 1"));
}

TEST(ScriptAnalysisTest, ALoopsCounterIsUnknown) {
  EXPECT_THAT(UsesInCode("0 9  while 0 temporary 4 < do  0 temporary 1 temporary set_global "
                         "if time then break end  0 temporary 1 + 0 set_temporary end "
                         "5 1 temporary set_global"),
              ElementsAre("g? = 9", "g5 = 9"));
}

TEST(ScriptAnalysisTest, ADeclaredVariableIsKnownOnlyWhileNothingElseCanAssignIt) {
  EXPECT_THAT(UsesIn({{"start",
                       "0 get_declared 1 get_declared set_global  3 1 set_declared "
                       "5 1 get_declared set_global  call 0 @other invoke pop "
                       "6 1 get_declared set_global"},
                      {"other", "4 1 set_declared"}},
                     {40, 1}),
              ElementsAre("g40 = ?", "g5 = 3", "g6 = ?"));
}

TEST(ScriptAnalysisTest, FollowsArgumentsAndResults) {
  EXPECT_THAT(UsesIn({{"start", "call 5 1 2 @Set invoke pop  call 6 1 @Get invoke 3 == pop"},
                      {"talk_p_proc", "call 7 2 2 @Set invoke pop  9 100 reply"},
                      {"Set", "0 temporary 1 temporary set_global", 2},
                      {"Get", "0 temporary global return", 1},
                      {"Unused", "0 temporary 1 set_local", 1}}),
              ElementsAre("g6 == 3", "g5 = 1 in Set from start",
                          "g7 = 2 in Set from talk_p_proc with 9:100", "never l? = 1"));
}

TEST(ScriptAnalysisTest, EndlessRecursionEndsAsUnknown) {
  EXPECT_THAT(
      UsesIn({{"start", "call 1 1 @Again invoke pop"},
              {"Again", "5 0 temporary set_global  call 0 temporary 1 + 1 @Again invoke", 1}}),
      ::testing::IsSupersetOf({"g5 = ?", "g5 = 1 in Again from start"}));
}

TEST(ScriptAnalysisTest, MarksCodeThatNeverRuns) {
  EXPECT_THAT(UsesInCode("if 0 1 == time and then 5 1 set_global else 5 2 set_global end "
                         "if 1 time or then 6 1 set_global else 6 2 set_global end "
                         "0 return 7 1 set_global"),
              ElementsAre("never g5 = 1", "g5 = 2", "g6 = 1", "never g6 = 2", "never g7 = 1"));
}

TEST(ScriptAnalysisTest, MarksProceduresThatNothingLeadsTo) {
  const std::vector<ScriptProcedure> cut{{"Cut", "5 1 set_global  4 9 1 @Next 50 option"},
                                         {"Next", "call 0 @Last invoke"},
                                         {"Last", "5 2 set_global"}};
  EXPECT_THAT(UsesIn(cut), ElementsAre("never g5 = 1", "never g5 = 2"));
  // By a call, by a name that is looked up, and as one of sfall's hooks.
  for (const char* code : {"call 0 @Cut invoke", "call 0 time op8028 invoke", "1 @Cut op8262"}) {
    std::vector<ScriptProcedure> procedures = cut;
    procedures.push_back({"Talk_P_Proc", code});
    EXPECT_THAT(UsesIn(procedures), ElementsAre("g5 = 1", "g5 = 2")) << code;
  }
}

TEST(ScriptAnalysisTest, MatchesAChangeWithTheMessageOfItsOwnBranch) {
  EXPECT_THAT(UsesInCode("if time then 9 100 message display 5 1 set_global "
                         "else 5 2 set_global 9 101 message display end  5 3 set_global"),
              ElementsAre("g5 = 1 with 9:100", "g5 = 2 with 9:101", "g5 = 3"));
  EXPECT_THAT(UsesInCode("if time then 5 1 set_global 0 return end  9 100 message display"),
              ElementsAre("g5 = 1"));
  EXPECT_THAT(UsesInCode("9 200 202 random reply  3 100 message 50 + display  5 1 set_global"),
              ElementsAre("g5 = 1 with 9:200"));
}

TEST(ScriptAnalysisTest, ASilentProcedureTakesTheLineThatLeadsToIt) {
  EXPECT_THAT(
      UsesIn({{"start", "9 100 reply  4 9 101 @Chosen 50 option  call 0 @Called invoke pop"},
              {"Chosen", "5 1 set_global"},
              {"Called", "5 2 set_global"}}),
      ElementsAre("g5 = 1 with 9:101", "g5 = 2 with 9:100"));
}

TEST(ScriptAnalysisTest, KnowsTheArgumentsOfEachGameAndOfSfall) {
  // Of five arguments in Fallout 2, and of none in Fallout 1.
  EXPECT_THAT(UsesInCode("5 1 2 3 4 6 op80cf set_global"), ElementsAre("g5 = ?"));
  EXPECT_THAT(UsesIn({{"start", "5 op80cf 2 set_global"}}, {}, Game::kFallout1),
              ElementsAre("g5 = 2"));
  // get_array and sfall_func2.
  EXPECT_THAT(UsesInCode("5 1 2 op822f set_global  6 1 2 3 op8278 set_global"),
              ElementsAre("g5 = ?", "g6 = ?"));
}

TEST(ScriptAnalysisTest, AnUnknownInstructionNamesNoWrongVariable) {
  const std::string code = "5 1 2 op82f0 set_global  if op82f0 then 0 return end  6 1 set_global";
  EXPECT_THAT(UsesInCode(code), ElementsAre("g? = ?", "g6 = 1"));
  const Bytes file = BuildScript({{"start", code}});
  EXPECT_EQ(AnalyzeScript(Program(file), Game::kFallout2).unknown_instructions, 2U);
}

TEST(ScriptAnalysisTest, FindsTheHighestIndexOfEachScope) {
  const Bytes file = BuildScript({{"start",
                                   "700 global pop  5 900 set_global  0x80C6 pop "
                                   "3 4 + 1 set_local  time local pop"}});
  const Program program(file);
  EXPECT_EQ(HighestIndex(program, Game::kFallout2, VariableScope::kGlobal), 700);
  EXPECT_EQ(HighestIndex(program, Game::kFallout2, VariableScope::kLocal), 7);
  EXPECT_EQ(HighestIndex(program, Game::kFallout2, VariableScope::kMap), std::nullopt);
}

TEST(ScriptAnalysisTest, TheQuickScanAgreesWithTheAnalysisOrGivesUp) {
  std::mt19937 random(15);
  // Most of these look like instructions.
  const std::vector<std::string> numbers{"1",      "7",      "300",        "0xC001",
                                         "0x80C5", "0x80C6", "0xC0010000", "0x80C58039"};
  const auto expression = [&](const auto& self, int depth) -> std::string {
    const auto number = [&] {
      return numbers[random() % 4 == 0 ? random() % numbers.size() : random() % 3] + " ";
    };
    switch (depth == 0 ? 0 : random() % 5) {
      case 1:
        return self(self, depth - 1) + "global ";
      case 2:
        return self(self, depth - 1) + self(self, depth - 1) + "+ ";
      case 3:
        return "if time then " + number() + "else " + number() + "end ";
      default:
        return number();
    }
  };
  int plain = 0;
  for (int i = 0; i < 2000; ++i) {
    const std::string code = expression(expression, 1) + expression(expression, 3) + "set_global";
    const Bytes file = BuildScript({{"start", code}});
    const Program program(file);
    const auto indexes = PlainIndexes(program, Game::kFallout2, VariableScope::kGlobal);
    if (!indexes) continue;
    ++plain;
    std::set<std::optional<std::int32_t>> expected;
    for (const VariableUse& use : AnalyzeScript(program, Game::kFallout2).uses)
      expected.insert(use.index);
    ASSERT_EQ(decltype(expected)(indexes->begin(), indexes->end()), expected) << code;
  }
  EXPECT_GT(plain, 200);
}

TEST(ScriptAnalysisTest, RefusesWhatIsNotAWholeScript) {
  const Bytes file = BuildScript({{"first", "5 1 set_global"}, {"last", ""}});
  const std::size_t last = Program(file).procedures().back().code.begin;
  for (std::size_t size = 0; size < last; ++size) {
    EXPECT_THROW(Program(ByteView(file).first(size)), Error) << size;
  }
  EXPECT_THROW(Program(AsBytes(std::string(500, 'x'))), Error);
}

}  // namespace
}  // namespace wastefs::fallout
