#include "codec/fallout/script/analysis.h"
#include "codec/fallout/script/index_scan.h"
#include "tests/builders/fallout_script.h"
#include "tests/fuzz/targets/target.h"

namespace wastefs::fuzz {
namespace {

Seeds CompiledScriptSeeds() {
  return {testing::BuildScript(
      {{"start",
        "0 0  while 0 temporary 3 < do  0 temporary 1 + 0 set_temporary  if 5 global 4 & not then "
        "break end end  call 5 if time then 1 else 2 end 2 @Set invoke 0 set_declared"},
       {"Node1",
        "9 100 101 random reply  4 9 102 @Node2 50 option  0 get_declared map_variable pop"},
       {"Node2", "1 1 local 8 ~ & set_local  9 103 message 1 get_declared + display"},
       {"Set", "0 temporary 1 temporary set_global  0 temporary global dup swap or return", 2}},
      {0, 7})};
}

void FuzzCompiledScript(ByteView input) {
  using fallout::VariableScope;
  const fallout::Program program(input);
  const auto game = input.size() % 4 == 0 ? fallout::Game::kFallout1 : fallout::Game::kFallout2;
  for (const fallout::VariableUse& use : fallout::AnalyzeScript(program, game).uses) {
    Require(!use.message || IsChange(use.action), "only a change has a message");
  }
  for (const auto scope : {VariableScope::kLocal, VariableScope::kMap, VariableScope::kGlobal}) {
    HighestIndex(program, game, scope);
  }
}

}  // namespace

std::vector<Target> ScriptTargets() { return {{"int", CompiledScriptSeeds, FuzzCompiledScript}}; }

}  // namespace wastefs::fuzz
