#include "tests/bench/inputs.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "tests/builders/fallout_install.h"
#include "tests/builders/samples.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

namespace wastefs::bench {
namespace {

using namespace wastefs::testing;

constexpr std::size_t kMapsOfLargest = 82;
constexpr std::size_t kObjectsPerMap = 2600;

std::string disk_folder;
std::string memory_folder;

Input CopyOf(const std::string& from, const std::string& name, const std::string& folder) {
  Run({"cp", "-r", "--no-preserve=mode", from, OnDisk(folder)});
  return {name, OnDisk(folder)};
}

Input Generated(const SlotSpec& slot, const std::string& name, const std::string& folder) {
  WriteSlot(OnDisk(folder), slot);
  const std::string listed = Wastefs({"ls", OnDisk(folder), "globals/18"}).out;
  return {name, OnDisk(folder), "globals/" + listed.substr(0, listed.size() - 1)};
}

void AddRealInputs(Inputs& inputs) {
  inputs.small = CopyOf(SharedPath("fallout/saves/f2-rp-01"), "small slot", "small");
  inputs.largest = CopyOf(SharedPath("fallout/saves/f2-14"), "largest slot", "largest");
  inputs.before_largest = CopyOf(SharedPath("fallout/saves/f2-13"), "", "before");
  inputs.game_data = CopyOf(SharedPath("fallout/games/f2-rp"), "game data", "data");
  inputs.wasteland = CopyOf(SharedPath("wasteland/assembled"), "Wasteland", "wasteland");
}

void AddGeneratedInputs(Inputs& inputs) {
  inputs.small = Generated(SampleFallout2Slot(), "small slot (generated)", "small");
  inputs.largest = Generated(LargeFallout2Slot(kMapsOfLargest, kObjectsPerMap),
                             "largest slot (generated)", "largest");
  inputs.before_largest =
      Generated(LargeFallout2Slot(kMapsOfLargest - 1, kObjectsPerMap), "", "before");
  inputs.wasteland = {"Wasteland (generated)", OnDisk("wasteland")};
  WriteWastelandGame(inputs.wasteland.path, {.map_counts = {20, 22}, .filler_strings = 100});
}

Input HundredSlots(const Inputs& inputs) {
  std::vector<std::string> slots;
  if (HasSharedData()) {
    for (const std::string& name : ListDirectory(SharedPath("fallout/saves"))) {
      if (name.starts_with('f')) slots.push_back(SharedPath("fallout/saves/" + name));
    }
  } else {
    slots = {inputs.small.path, inputs.largest.path};
  }
  std::filesystem::create_directory(OnDisk("hundred"));
  for (std::size_t i = 0; i < 100; ++i) {
    CopyOf(slots[i % slots.size()], "", fmt::format("hundred/SLOT{:02}", i));
  }
  return {"100 slots", OnDisk("hundred")};
}

}  // namespace

Inputs MakeInputs() {
  Inputs inputs;
  HasSharedData() ? AddRealInputs(inputs) : AddGeneratedInputs(inputs);
  inputs.tenfold =
      Generated(LargeFallout2Slot(10 * kMapsOfLargest, kObjectsPerMap), "tenfold slot", "tenfold");
  inputs.hundred = HundredSlots(inputs);
  inputs.install = {"25,000-entry archive",
                    WriteInstall(OnDisk("install"), SampleFallout2Slot(), 25000)};
  Run({"sync"});
  return inputs;
}

void UseFolders(std::string on_disk, std::string in_memory) {
  disk_folder = std::move(on_disk);
  memory_folder = std::move(in_memory);
  setenv("XDG_STATE_HOME", OnDisk("state").c_str(), 1);
}

std::string OnDisk(std::string_view name) { return fmt::format("{}/{}", disk_folder, name); }
std::string InMemory(std::string_view name) { return fmt::format("{}/{}", memory_folder, name); }

std::vector<std::string> MapFiles(const Input& slot) {
  std::vector<std::string> files;
  for (const auto& file : std::filesystem::recursive_directory_iterator(slot.path)) {
    if (file.path().extension() == ".SAV" && file.path().stem() != "AUTOMAP")
      files.push_back(file.path());
  }
  std::sort(files.begin(), files.end());
  std::stable_sort(files.begin(), files.end(), [](const std::string& a, const std::string& b) {
    return std::filesystem::file_size(a) > std::filesystem::file_size(b);
  });
  return files;
}

Command Ours(Command arguments) {
  arguments.insert(arguments.begin(), Program());
  return arguments;
}

}  // namespace wastefs::bench
