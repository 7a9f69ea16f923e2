#include "tests/builders/manual_samples.h"

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <map>
#include <string_view>

#include "tests/builders/fallout_install.h"
#include "tests/builders/fallout_story.h"
#include "tests/builders/samples.h"

namespace wastefs::testing {
namespace {

SlotSpec SlotWithUnknownItem() {
  SlotSpec slot = SampleFallout2Slot();
  slot.player.inventory.push_back({.id = 9, .pid = 600});
  return slot;
}

SlotSpec SlotWithVicAndBobDead() {
  constexpr std::int32_t kMaidasId = 30;
  SlotSpec slot = StuckFallout2Slot();
  for (ObjectSpec& critter : slot.maps.back().objects) {
    if (critter.id == kMaidasId) continue;
    critter.flags = 0x18;     // Flat, and in nobody's way.
    critter.words[3] = 0x80;  // Dead.
    critter.words[7] = 0;     // Hit points.
  }
  return slot;
}

// A mod whose new version has one global more than the save that lies in it.
void WriteUpdatedMod(const std::string& folder) {
  SlotSpec slot = SampleFallout2Slot();
  slot.globals.resize(700);
  const std::string old_globals = ModDataFor(slot).at("data/vault13.gam");
  WriteGameFiles(folder, {{"data/vault13.gam", old_globals + "GVAR_NEW_QUEST :=0;\r\n"}});
  WriteSlot(folder + "/SAVEGAME/SLOT01", slot);
}

// Three tiles of 7 by 6 squares, side by side.
constexpr std::string_view kCoast[] = {
    "~~~~fffff^^^....^^^^^",  //
    "~~~ffff^^^^...~~..^^^",  //
    "~~~~ff..^^....~~~..^^",  //
    "~~##.....^.........^.",  //
    "~~~##......^^..###...",  //
    "~~~~~~....^^^^..##...",
};

std::string CoastWorldmap() {
  const std::map<char, std::string_view> squares{{'~', "Ocean,No_Fill,None,None,None"},
                                                 {'f', "Forest,No_Fill,Uncommon,Rare,Common"},
                                                 {'.', "Desert,No_Fill,Rare,Rare,Uncommon"},
                                                 {'^', "Mountain,No_Fill,Common,Common,Frequent"},
                                                 {'#', "City,No_Fill,Uncommon,Common,Frequent"}};
  std::string text =
      "[Data]\nForced=100%\nFrequent=38%\nCommon=22%\nUncommon=12%\nRare=4%\nNone=0%\n"
      "terrain_types=Forest:2, Desert:1, Mountain:2, City:1, Ocean:1\n"
      "[Encounter Table 0]\nlookup_name=Anywhere\n[Tile Data]\nnum_horizontal_tiles=3\n";
  for (std::size_t x = 0; x < kCoast[0].size(); ++x) {
    if (x % 7 == 0) text += fmt::format("[Tile {}]\nart_idx=0\nencounter_difficulty=0\n", x / 7);
    for (int y = 0; const std::string_view row : kCoast) {
      text += fmt::format("{}_{}={},Anywhere\n", x % 7, y++, squares.at(row[x]));
    }
  }
  return text;
}

std::string CoastTowns() {
  constexpr std::string_view kTowns[][4] = {
      {"Saltmouth", "172,171", "On", "Large"},    {"Pine Rest", "290,78", "On", "Medium"},
      {"Dry Well", "438,228", "On", "Medium"},    {"Silver Mine", "505,85", "Off", "Small"},
      {"Bitter Lake", "688,128", "On", "Medium"}, {"Wreck", "600,185", "Off", "Small"},
      {"Old Works", "822,221", "On", "Large"},    {"Bunker 9", "985,72", "Off", "Medium"}};
  std::string text;
  for (int area = 0; const auto& [name, position, state, size] : kTowns) {
    text += fmt::format(
        "[Area {:02}]\narea_name={}\nworld_pos={}\nstart_state={}\nsize={}\ntownmap_art_idx=-1\n",
        area++, name, position, state, size);
  }
  return text;
}

}  // namespace

void WriteManualSamples(const std::string& folder) {
  WriteSamples(folder);
  WriteSlot(folder + "/CRASHES", SlotWithUnknownItem());
  WriteSlot(folder + "/STUCK", StuckFallout2Slot());
  WriteSlot(folder + "/KILLED", SlotWithVicAndBobDead());
  WriteSlot(folder + "/THIRSTY", SampleFallout1Slot());
  WriteGameFiles(folder + "/FALLOUT2", StuckQuestData());
  WriteUpdatedMod(folder + "/UPDATED");
  WriteGameFiles(folder + "/COAST",
                 {{"data/worldmap.txt", CoastWorldmap()}, {"data/city.txt", CoastTowns()}});
}

}  // namespace wastefs::testing
