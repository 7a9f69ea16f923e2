#include "tests/builders/samples.h"

#include "tests/builders/fallout_install.h"
#include "tests/builders/fallout_slot.h"

namespace wastefs::testing {
namespace {

constexpr std::size_t kGotCarGlobal = 18;
constexpr std::int32_t kTicksInAnHour = 36000;

SlotSpec SampleSlotAnHourLater() {
  SlotSpec slot = SampleFallout2Slot();
  slot.description = "Bought the car";
  slot.game_time += kTicksInAnHour;
  slot.experience += 750;
  slot.globals.at(kGotCarGlobal) = 1;
  return slot;
}

}  // namespace

void WriteWastelandGame(const std::string& folder, const WastelandSpec& spec) {
  GameFileMap files;
  for (const auto& [name, bytes] : BuildWastelandGame(spec)) files[name] = AsText(bytes);
  WriteGameFiles(folder, files);
}

void WriteSamples(const std::string& folder) {
  WriteSlot(folder + "/SAVEGAME/SLOT01");
  WriteSlot(folder + "/SAVEGAME/SLOT02", SampleSlotAnHourLater());
  WriteWastelandGame(folder + "/WASTELAND");
}

}  // namespace wastefs::testing
