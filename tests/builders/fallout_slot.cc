#include "tests/builders/fallout_slot.h"

#include <algorithm>
#include <bit>
#include <filesystem>
#include <fstream>

#include "codec/io/error.h"
#include "codec/io/gzip.h"
#include "codec/io/storage.h"
#include "fs/system/errors.h"

namespace wastefs::testing {
namespace {

std::int32_t AsWord(std::size_t count) { return static_cast<std::int32_t>(count); }

void AppendShorts(Bytes& bytes, const Words& numbers) {
  for (const std::int32_t number : numbers) AppendNumber(bytes, kI16Be, number);
}

// One with no pictures yet.
Bytes EmptyAutomap(int game) {
  const std::size_t offsets = game == 1 ? 3 * 66 : 3 * 160;
  Bytes bytes{1};
  AppendWords(bytes, {AsWord(5 + 4 * offsets)});
  AppendWords(bytes, Words(offsets));
  return bytes;
}

void AppendSaveHeader(Bytes& bytes, const SlotSpec& slot) {
  AppendPaddedText(bytes, "FALLOUT SAVE FILE", 24);
  AppendShorts(bytes, {1, slot.game});
  bytes.push_back('R');
  AppendPaddedText(bytes, slot.name, 32);
  AppendPaddedText(bytes, slot.description, 30);
  AppendShorts(bytes, {30, 9, 1998});
  AppendWords(bytes, {42});
  AppendShorts(bytes, slot.game == 1 ? Words{12, 5, 2161} : Words{7, 25, 2241});
  AppendWords(bytes, {slot.game_time});
  AppendShorts(bytes, {slot.player.elevation, slot.maps.front().index});
  AppendPaddedText(bytes, slot.maps.front().name + ".sav", 16);
  for (int i = 0; i < 224 * 133; ++i) bytes.push_back(static_cast<std::uint8_t>(1 + i / 224 / 9));
  bytes.resize(bytes.size() + 128);
}

void AppendGlobalsCopy(Bytes& bytes, const SlotSpec& slot) {
  AppendWords(bytes, slot.globals);
  if (slot.game == 1) bytes.push_back(0);
}

// From the flags to the kill type, as in both SAVE.DAT and a prototype.
void AppendCritterSheet(Bytes& bytes, const Words& primary) {
  Words base = primary;
  base.resize(35);
  const std::int32_t strength = base[0];
  const std::int32_t endurance = base[2];
  const Words derived = {15 + strength + 2 * endurance,
                         5 + base[5] / 2,
                         base[5],
                         0,
                         std::max(strength - 5, 1),
                         25 + 25 * strength,
                         2 * base[1],
                         std::max(endurance / 3, 1),
                         base[6]};
  std::copy(derived.begin(), derived.end(), base.begin() + 7);
  base[31] = 2 * endurance;
  base[32] = 5 * endurance;
  base[33] = 25;
  AppendWords(bytes, {0});
  AppendWords(bytes, base);
  AppendWords(bytes, Words(35 + 18 + 3));
}

void AppendCombatBlock(Bytes& bytes, const SlotSpec& slot) {
  const std::int32_t total = AsWord(slot.combat_ids.size());
  AppendWords(bytes, {total == 0 ? 2 : 3});
  if (total == 0) return;
  AppendWords(bytes, {0, 0, 0, 1, total - 1, total, slot.player.combat_id});
  AppendWords(bytes, slot.combat_ids);
  for (int i = 0; slot.game == 2 && i < total; ++i) AppendWords(bytes, {-1, -1, -1, 0});
}

void AppendAiPackets(Bytes& bytes, const SlotSpec& slot) {
  for (std::size_t i = 0; i < slot.ai_packets; ++i) {
    AppendWords(bytes, {AsWord(60 + i), 12, 10, 10, 1, 124, 5, 10, 101, 58, 55, 25});
    for (int range = 0; range < 12; ++range) AppendWords(bytes, {1200 + range, 1209 + range});
    AppendWords(bytes, {3, 3, 0, 4, 2, 3, -1, -1, -1});
  }
}

void AppendEventQueue(Bytes& bytes, const SlotSpec& slot) {
  AppendWords(bytes, {AsWord(slot.events.size())});
  for (const EventSpec& event : slot.events) {
    AppendWords(bytes, {event.time, event.type, event.owner});
    AppendWords(bytes, event.payload);
  }
}

void AppendPreferences(Bytes& bytes) {
  const auto bits = [](float number) { return std::bit_cast<std::int32_t>(number); };
  AppendWords(bytes, {1, 1, 3, 2, 0, 1, 1, 0, 1, 1, 1, 20, 0, bits(3.5F)});
  AppendWords(bytes, {22281, 22281, 22281, 22281, bits(1.0F), bits(1.0F)});
}

Bytes Fallout1WorldMap() {
  Bytes bytes(31 * 29 + 15 * 7);
  bytes[1 * 29 + 16] = 2;
  bytes[31 * 29] = 1;
  AppendWords(bytes, {1, 0, 0, 0, 823, 72});
  return bytes;
}

Bytes PartyPrototype(std::int32_t pid) {
  Bytes bytes;
  AppendWords(bytes, {pid, (pid & 0xFFFFFF) * 100, (pid & 0x0F000000) | 1});
  if (pid >> 24 == 0) {
    bytes.resize(65);
    return bytes;
  }
  AppendWords(bytes, {0, 0, 0x20000000, 0x6000, -1, -1, 60, 0});
  AppendCritterSheet(bytes, {7, 8, 9, 6, 7, 8, 8});
  AppendWords(bytes, {0});
  return bytes;
}

}  // namespace

Bytes BuildWorldMapDat(const SlotSpec& slot) {
  Bytes bytes;
  AppendWords(bytes, {0, 0, 173, 122, 0, -1, -1, -1, 0, 1, 12000, AsWord(slot.towns)});
  for (std::int32_t town = 0; town < AsWord(slot.towns); ++town) {
    const std::int32_t known = town < 3 ? 1 : 0;
    AppendWords(bytes, {184 + town * 289 % 1150, 133 + town * 139 % 1300, known, 2 * known});
    AppendWords(bytes, {2, known, 0});
  }
  AppendWords(bytes, {20, 4});
  Words squares(20 * 42);
  std::fill_n(squares.begin() + 7, 28, 1);
  std::fill_n(squares.begin() + 16, 5, 2);
  AppendWords(bytes, squares);
  AppendWords(bytes, {2, 6, 25, 1, 7, 3, 1});
  return bytes;
}

Bytes BuildSaveDat(const SlotSpec& slot) {
  const bool second = slot.game == 2;
  Bytes bytes;
  AppendSaveHeader(bytes, slot);
  AppendWords(bytes, {slot.player.combat_id});
  AppendGlobalsCopy(bytes, slot);
  AppendWords(bytes, {AsWord(slot.maps.size())});
  for (const MapSpec& map : slot.maps) {
    AppendPaddedText(bytes, map.name + ".SAV", map.name.size() + 5);
  }
  AppendWords(bytes, {AsWord(EmptyAutomap(slot.game).size())});
  AppendGlobalsCopy(bytes, slot);
  AppendObject(bytes, slot.player);
  AppendWords(bytes, {slot.player.tile, 0});
  AppendCritterSheet(bytes, slot.stats);
  AppendWords(bytes, Words(second ? 1 + 19 : 15));
  AppendWords(bytes, {0, 9, 14, -1});
  AppendWords(bytes, Words(second ? 119 * (slot.companions.size() + 1) : 64));
  AppendCombatBlock(bytes, slot);
  AppendAiPackets(bytes, slot);
  AppendWords(bytes, {0, slot.level, slot.experience, 0, 0});
  if (!second) AppendEventQueue(bytes, slot);
  AppendWords(bytes, {4, -1, 0});
  AppendPreferences(bytes);
  AppendWords(bytes, {slot.level});
  bytes.push_back(0);
  Append(bytes, second ? BuildWorldMapDat(slot) : Fallout1WorldMap());
  bytes.resize(bytes.size() + (second ? 17 : 14) + 216);
  AppendWords(bytes, {AsWord(slot.party.size() + 1), 20000});
  AppendWords(bytes, slot.party);
  AppendWords(bytes, Words(3 * slot.companions.size()));
  if (second) AppendEventQueue(bytes, slot);
  AppendWords(bytes, {1, 0, 1, 0});
  return bytes;
}

std::map<std::string, Bytes> BuildSlot(const SlotSpec& slot) {
  const auto stored = [&](const Bytes& bytes) { return slot.game == 2 ? Gzip(bytes) : bytes; };
  std::map<std::string, Bytes> files;
  files["SAVE.DAT"] = BuildSaveDat(slot);
  files["AUTOMAP.SAV"] = stored(EmptyAutomap(slot.game));
  for (const MapSpec& map : slot.maps) {
    files[map.name + ".SAV"] = stored(BuildFalloutMap(map, 18 + slot.game));
  }
  for (const std::int32_t pid : slot.companions) {
    files[fmt::format("proto/{}/{:08}.pro", pid >> 24 == 0 ? "items" : "critters",
                      pid & 0xFFFFFF)] = stored(PartyPrototype(pid));
  }
  return files;
}

void WriteSlot(const std::string& folder, const SlotSpec& slot) {
  for (const auto& [name, bytes] : BuildSlot(slot)) {
    const std::filesystem::path path = std::filesystem::path(folder) / name;
    std::filesystem::create_directories(path.parent_path());
    if (!(std::ofstream(path, std::ios::binary) << AsText(bytes) << std::flush)) {
      os::FailWithLastError(path.string(), "write");
    }
  }
}

}  // namespace wastefs::testing
