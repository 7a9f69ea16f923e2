#include "tests/builders/fallout_story.h"

#include <fmt/format.h>

#include <string>
#include <vector>

#include "tests/builders/fallout_script.h"

namespace wastefs::testing {
namespace {

constexpr std::size_t kStillGlobal = 198;
constexpr std::size_t kPersonalEnemyLocal = 6;

std::string ScriptFile(const std::vector<ScriptProcedure>& procedures) {
  return std::string(AsText(BuildScript(procedures)));
}

}  // namespace

SlotSpec StuckFallout2Slot() {
  SlotSpec slot = SampleFallout2Slot();
  slot.globals[kStillGlobal] = 3;
  std::vector<ObjectSpec>& klamath = slot.maps.back().objects;
  ObjectSpec bob = CritterSpec(32, 56, 16720, 30);
  bob.script = 73;
  bob.locals.resize(15);
  klamath.push_back(bob);
  klamath.front().locals[kPersonalEnemyLocal] = 1;
  return slot;
}

GameFileMap StuckQuestData() {
  return {
      {"scripts/kcbob.int",
       ScriptFile({{"talk_p_proc",
                    "if 198 global 2 == then call 0 @Node950 invoke pop else "
                    "4 74 100 @Node013 50 option end"},
                   {"destroy_p_proc", "68 1 set_global 48 48 global 8 - set_global"},
                   {"Node013", "198 1 set_global 74 101 reply"},
                   {"Node950", "198 5 set_global 74 102 reply"}})},
      {"scripts/kstill.int", ScriptFile({{"use_obj_on_p_proc",
                                          "if 198 global 1 == then if time 864000 < then "
                                          "198 2 set_global 296 100 message display else "
                                          "198 3 set_global 296 101 message display end end"}})},
      {"scripts/kcmaida.int",
       ScriptFile({{"damage_p_proc", "6 1 set_local 68 1 set_global"},
                   {"critter_p_proc", "if 6 local 1 == 68 global 1 == or then end"}})},
      {"text/english/dialog/kcbob.msg",
       "{100}{}{I will do it.}\r\n{101}{}{Hurry, or it will spoil.}\r\n"
       "{102}{}{Thanks, friend. Here is your money.}\r\n"},
      {"text/english/dialog/kstill.msg",
       "{100}{}{The still bubbles again.}\r\n{101}{}{Too late: the brew has spoiled.}\r\n"},
      {"text/english/game/scrname.msg",
       "{174}{}{Whiskey Bob}\r\n{180}{}{Maida}\r\n{396}{}{Still}\r\n"},
      {"text/english/game/quests.msg", "{300}{}{Refuel the still.}\r\n"}};
}

GameFileMap ManyScripts(std::size_t count) {
  GameFileMap files;
  for (std::size_t n = 0; n < count; ++n) {
    std::vector<ScriptProcedure> procedures{
        {"talk_p_proc", "0 0 global 5 + set_global call 0 @Node1 invoke pop"}};
    const std::size_t nodes = 5 + n * 7 % 70;
    std::string& dialogue = files[fmt::format("text/english/dialog/script_{}.msg", n)];
    for (std::size_t node = 1; node <= nodes; ++node) {
      const std::size_t global = n % 50 == 0 && node < 4 ? kStillGlobal : 200 + (n + node) % 400;
      procedures.push_back(
          {fmt::format("Node{}", node),
           fmt::format("{0} {1} reply if {2} global {3} < 4 local 1 & 0 != and then "
                       "{2} {3} set_global 4 4 local 2 | set_local end "
                       "4 {0} {1} @Node{4} 50 option 4 {0} {1} @Node1 50 option",
                       n + 1, 100 + node, global, node % 6, node % nodes + 1)});
      dialogue += fmt::format("{{{}}}{{}}{{This is the line of node {}.}}\r\n", 100 + node, node);
    }
    files[fmt::format("scripts/script_{}.int", n)] = ScriptFile(procedures);
  }
  return files;
}

}  // namespace wastefs::testing
