#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "tests/builders/fallout_map.h"

// Writes whole slots from the format's description alone. Start from a sample and change it.
namespace wastefs::testing {

struct EventSpec {
  std::int32_t time = 0;
  std::int32_t type = 0;
  std::int32_t owner = -2;
  Words payload{};
};

struct SlotSpec {
  int game = 2;
  std::string name{};
  std::string description{};
  std::int32_t game_time = 302400;
  Words globals{};
  std::vector<MapSpec> maps{};  // The first is the current one.
  ObjectSpec player{};
  Words stats{};  // Strength to luck.
  std::int32_t level = 1;
  std::int32_t experience = 0;
  Words party{};       // Ids of objects on the current map.
  Words combat_ids{};  // In turn order; empty outside combat.
  std::vector<EventSpec> events{};

  // Fallout 2 only.
  Words companions{};  // The pid of each possible one.
  std::size_t ai_packets = 0;
  std::size_t towns = 0;
};

// These fit the built-in names. The second is in ARVILLAG with Sulik, has left Vic in KLADWTWN and
// the car's trunk in DENBUS1, and has radiation sickness coming.
SlotSpec SampleFallout1Slot();
SlotSpec SampleFallout2Slot();

// The Fallout 2 sample with more maps. The largest real slot is about 82 maps of 2,600 objects.
SlotSpec LargeFallout2Slot(std::size_t maps, std::size_t objects_per_map);

Bytes BuildSaveDat(const SlotSpec& slot);
Bytes BuildWorldMapDat(const SlotSpec& slot);

// Every file, by its name in the slot.
std::map<std::string, Bytes> BuildSlot(const SlotSpec& slot);

// Makes the folder too, and throws on failure.
void WriteSlot(const std::string& folder, const SlotSpec& slot = SampleFallout2Slot());

}  // namespace wastefs::testing
