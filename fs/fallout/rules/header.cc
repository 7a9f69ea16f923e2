#include "codec/fallout/save/save_dat.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {

void FollowClock(SlotEdit& edit) {
  const ByteSpan header = edit.slot.save().header();
  ShiftGameDate(header, edit.bytes.Before(header, header_field::kGameTime));
}

// The view is centred on the player, and the load screen names the elevation.
void FollowPlayersPlace(SlotEdit& edit) {
  SaveDat& save = edit.slot.save();
  const Object& player = edit.slot.player();
  if (edit.bytes.HasChanged(player.record, object_field::kTile)) {
    SetNumber(save.Section(section::kCenterTile), settings_field::kCenterTile, player.tile());
  }
  if (edit.bytes.HasChanged(player.record, object_field::kElevation)) {
    SetNumber(save.header(), header_field::kElevation, player.elevation);
  }
}

void CheckVersion(Inspection& inspection) {
  SaveDat& save = inspection.slot.save();
  const bool is_loadable = GetNumber(save.header(), header_field::kVersionMajor) == 1 &&
                           GetNumber(save.header(), header_field::kVersionMinor) == 2 &&
                           GetNumber(save.header(), header_field::kRelease) == 'R';
  if (!is_loadable && save.game() == Game::kFallout2) {
    inspection.Fault("Fallout 2 loads only saves of version 1.2R");
  }
}

void CheckCopyOfGlobals(Inspection& inspection) {
  SaveDat& save = inspection.slot.save();
  for (std::size_t global = 0; global < save.globals_copy().size() / kIntSize; ++global) {
    const std::int32_t taken = IntAt(save.globals(), kIntSize * global);
    const std::int32_t ignored = IntAt(save.globals_copy(), kIntSize * global);
    if (taken == ignored) continue;
    const std::string name = inspection.slot.names().Global(global);
    inspection
        .Warn("the two copies of global {}{} differ: the game takes {} and ignores {}", global,
              name.empty() ? "" : " (" + name + ")", taken, ignored)
        .ToRepair("make them agree", {fmt::format("globals/{}={}", global, taken)});
  }
}

}  // namespace wastefs::fallout
