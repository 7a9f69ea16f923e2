#include "tests/builders/fallout_data.h"

#include <fmt/format.h>

#include <string_view>

namespace wastefs::testing {
namespace {

constexpr int kSampleAreas = 49;

constexpr std::string_view kSampleGlobals = R"(// The sample game's globals
GAME_GLOBAL_VARS:
//GLOBAL                        NUMBER

GVAR_KARMA              :=0;    // (0)
GVAR_WELL_FIXED         :=0;    // (1)
GVAR_WATER_DAYS         :=150;  // (2) Counts down.
GVAR_FOUND_DIARY        :=0;    // (3)
)";

constexpr std::string_view kSampleMapVariables = R"(MAP_GLOBAL_VARS:
MVAR_Gate_Open          :=0;    // (0)
MVAR_Guards             :=3;    // (1)
)";

constexpr std::string_view kSampleMaps = R"(; The sample game's maps
[Map 000]
lookup_name=Open Desert
map_name=desert
music=wind
ambient_sfx=gust:60, rattle:40
saved=No  ; Made afresh each time
can_rest_here=No,No,No
random_start_point_0=elev:0, tile_num:20100

[Map 001]
lookup_name=Dry Well
map_name=drywell
saved=Yes

[Map 002]
lookup_name=Crashed Truck
map_name=truck
)";

constexpr std::string_view kSampleTowns = R"([Area 00]  ; Where the game starts
area_name=Dry Well
world_pos=184,133
start_state=On
size=Medium
townmap_art_idx=1
entrance_0=On,350,275,Dry Well,0,20100,3  ; The gate

[Area 01]
area_name=Truck
world_pos=500,200
start_state=Off
size=Small
townmap_art_idx=-1
entrance_0=On,-1,-1,Crashed Truck,-1,-1,0
)";

constexpr std::string_view kSampleEncounters = R"([Data]
Forced=100%
Frequent=38%
Common=22%
Uncommon=12%
Rare=4%  ; Of each roll
None=0%
terrain_types=Desert:1, Mountain:2

[Random Maps: Desert]
map_00=Open Desert

[Random Maps: Mountain]
map_00=Open Desert

[Encounter: Raiders]
type_00=Ratio:60%, pid:16777217, Item:1(wielded), Item:(0-10)2, Script:1
type_01=Dead, pid:16777218, If(Rand(5%))  ; A victim
team_num=7
position=wedge, Spacing:2

[Encounter: Rats]
type_00=pid:16777218
team_num=8

[Encounter Table 0]
lookup_name=Flats
maps=Open Desert
enc_00=Chance:20%,Enc:(2-5) Raiders AMBUSH Player,If(Player(Level) > 4) And If(Global(1) == 0)
enc_01=Chance:1%,Counter:1,Special,Map:Crashed Truck,Enc:Rats

[Encounter Table 1]
lookup_name=Hills
enc_00=Chance:10%,Enc:(3-8) Rats FIGHTING (1-2) Raiders

[Tile Data]
num_horizontal_tiles=2
)";

std::string SampleCity() {
  std::string text(kSampleTowns);
  for (int area = 2; area < kSampleAreas; ++area) {
    text += fmt::format(
        "\n[Area {0:02}]\narea_name=Spare {0}\nworld_pos=60,60\nstart_state=Off\nsize=Small\n"
        "townmap_art_idx=-1\n",
        area);
  }
  return text;
}

std::string SampleWorldmap() {
  std::string text(kSampleEncounters);
  for (int tile = 0; tile < 2; ++tile) {
    text += fmt::format("\n[Tile {}]\nart_idx={}\nencounter_difficulty=0\n", tile, 2 + tile);
    for (int subtile = 0; subtile < 42; ++subtile) {
      text += fmt::format("{}_{}={}\n", subtile / 6, subtile % 6,
                          tile == 0 ? "Desert,No_Fill,Rare,Uncommon,Common,Flats"
                                    : "Mountain,No_Fill,Common,Common,Frequent,Hills");
    }
  }
  return text;
}

std::string SampleMapMessages() {
  std::string text =
      "{200}{}{Desert}\n{203}{}{Dry Well Square}\n{206}{}{Wreck}\n{1500}{}{Dry Well}\n";
  for (int area = 1; area < kSampleAreas; ++area)
    text += fmt::format("{{{}}}{{}}{{Ruin}}\n", 1500 + area);
  return text;
}

std::string WithCarriageReturns(std::string_view text) {
  std::string result;
  for (const char byte : text) result.append(byte == '\n' ? "\r" : "").push_back(byte);
  return result;
}

}  // namespace

GameFileMap SampleGameData() {
  GameFileMap texts{
      {"data/vault13.gam", std::string(kSampleGlobals)},
      {"maps/drywell.gam", std::string(kSampleMapVariables)},
      {"data/maps.txt", std::string(kSampleMaps)},
      {"data/city.txt", SampleCity()},
      {"data/worldmap.txt", SampleWorldmap()},
      {"data/party.txt",
       "[Party Member 0]\nparty_member_pid=16777216\n\n"
       "[Party Member 1]\nparty_member_pid=16777217\ndistance=stay_close, charge\n"
       "level_pids=16777218\n"},
      {"data/quests.txt", "# town, text, global, shown from, done from\n1500, 100, 1, 1, 2\n"},
      {"data/holodisk.txt", "3, 400, 1000\n"},
      {"data/karmavar.txt", "1, 48, 1001, 1101\n"},
      {"data/genrep.txt", "0, 2000\n"},
      {"proto/items/items.lst", "00000001.pro\n00000002.pro\n"},
      {"proto/critters/critters.lst", "00000001.pro\n00000002.pro\n"},
      {"art/intrface/intrface.lst", "blank.frm\ndrywell.frm\nwest.frm\neast.frm\n"},
      {"scripts/scripts.lst", "raider.int ; Raider # local_vars=2\nrat.int ; Rat # local_vars=0\n"},
      {"text/english/game/map.msg", SampleMapMessages()},
      {"text/english/game/worldmap.msg",
       "{200}{}{Gate}\n{2998}{}{You encounter:}\n{2999}{}{Encounter}\n{3000}{}{Raiders.}\n"
       "{3001}{}{A wreck.}\n{3050}{}{Rats.}\n"},
      {"text/english/game/quests.msg", "{100}{}{Fix the well.}\n"},
      {"text/english/game/pipboy.msg", "{400}{}{Diary}\n{1000}{}{Dry.}\n{1001}{}{**END-DISK**}\n"},
      {"text/english/game/editor.msg",
       "{1001}{}{Digger}\n{1101}{}{You dig.}\n{2000}{}{Drifter}\n"}};
  for (auto& text : texts) text.second = WithCarriageReturns(text.second);
  return texts;
}

}  // namespace wastefs::testing
