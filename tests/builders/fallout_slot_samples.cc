#include <fmt/format.h>

#include "tests/builders/fallout_slot.h"

namespace wastefs::testing {
namespace {

constexpr std::int32_t kInRightHand = 0x02000000;

ObjectSpec Scripted(ObjectSpec object, std::int32_t script, std::size_t locals) {
  object.script = script;
  object.locals.resize(locals);
  return object;
}

ObjectSpec Carrying(ObjectSpec object, std::vector<ObjectSpec> inventory) {
  object.inventory = std::move(inventory);
  return object;
}

// These pids mean the same in both games.
ObjectSpec Stimpaks(std::int32_t id, std::int32_t count) {
  return {.id = id, .pid = 40, .art = 15, .count = count};
}

ObjectSpec Spear(std::int32_t id) { return {.id = id, .pid = 7, .art = 42, .words = {0, -1}}; }

SlotSpec SlotOfEitherGame() {
  return {
      .player = Carrying(CritterSpec(18000, 0, 20100, 28),
                         {{.id = 1, .pid = 8, .art = 34, .flags = kInRightHand, .words = {12, 29}},
                          {.id = 2, .pid = 29, .words = {24}, .count = 2},
                          {.id = 3, .pid = 41, .art = 3, .words = {0}, .count = 120},
                          Carrying({.id = 4, .pid = 46, .art = 3}, {{.id = 5, .pid = 53}})}),
      .stats = {5, 7, 5, 5, 7, 7, 4},
      .level = 3,
      .experience = 3450,
      .events = {{.time = 303000, .type = 12}, {.time = 864000, .type = 4}}};
}

}  // namespace

SlotSpec SampleFallout1Slot() {
  SlotSpec slot = SlotOfEitherGame();
  slot.game = 1;
  slot.name = "Natalia";
  slot.description = "Shady Sands";
  slot.globals.resize(618);
  slot.maps = {
      {.name = "SHADYW",
       .index = 26,
       .variables = Words(4),
       .objects = {Scripted(Carrying(CritterSpec(18076, 76, 20102, 50), {Stimpaks(6, 2)}), 234, 9)},
       .filler = 20},
      {.name = "V13ENT", .index = 35, .variables = Words(2), .filler = 20}};
  slot.party = {18076};
  return slot;
}

SlotSpec SampleFallout2Slot() {
  SlotSpec slot = SlotOfEitherGame();
  slot.name = "Narg";
  slot.description = "Home again";
  slot.globals.resize(696);
  slot.globals[47] = 50;  // GVAR_TOWN_REP_ARROYO
  slot.globals[68] = 1;   // GVAR_ENEMY_KLAMATH
  const ObjectSpec pot = Carrying({.id = 20, .pid = 245, .tile = 19890}, {Stimpaks(21, 2)});
  const ObjectSpec trunk =
      Carrying({.id = 18455, .pid = 455, .tile = 23340, .art = 170}, {Spear(7)});
  slot.maps = {
      {.name = "ARVILLAG",
       .index = 4,
       .variables = {0, 1, 0, 0, 0},
       .objects = {Scripted(CritterSpec(10, 3, 19700, 30), 8, 10),
                   Scripted(CritterSpec(11, 4, 21120, 30), 8, 10),
                   Scripted(Carrying(CritterSpec(18097, 97, 20102, 85), {Spear(12)}), 382, 24),
                   pot,
                   {.id = 22, .pid = 0x02000002, .tile = 19900, .words = {0}},
                   {.id = 23, .pid = 0x05000010, .tile = 30110, .words = {5, 17489, 0, 2}}},
       .filler = 20},
      {.name = "DENBUS1",
       .index = 6,
       .variables = Words(3),
       .objects = {Scripted(trunk, 919, 3)},
       .filler = 20},
      {.name = "KLADWTWN",
       .index = 9,
       .variables = Words(4),
       .objects = {Scripted(CritterSpec(30, 66, 16520, 40), 79, 21),
                   Scripted(Carrying(CritterSpec(18062, 62, 18930, 70), {Stimpaks(31, 1)}), 49,
                            12)},
       .filler = 20}};
  slot.player.words[8] = 220;  // Radiation.
  slot.party = {18097};
  slot.events.insert(slot.events.begin() + 1,
                     {{.time = 303100, .type = 3, .owner = 10, .payload = {0x0400000A, 1}},
                      {.time = 520000, .type = 6, .owner = 18000, .payload = {3, 0}}});
  slot.companions = {0x010000A0, 0x010000A1, 0x01000059, 0x01000061, 0x0100006B,
                     0x01000088, 0x010000A2, 0x01000098, 0x010000A3, 0x010000A4,
                     0x010000A5, 0x0100004F, 0x0100003E, 0x010000BF, 0x010000C3,
                     0x010000C4, 0x010000C5, 0x01000109, 0x01000156, 0x0100017D,
                     0x0100017C, 0x0100017B, 0x01000180, 0x010001D7, 0x000001C7};
  slot.ai_packets = 19;
  slot.towns = 49;
  return slot;
}

SlotSpec LargeFallout2Slot(std::size_t maps, std::size_t objects_per_map) {
  SlotSpec slot = SampleFallout2Slot();
  while (slot.maps.size() < maps) {
    MapSpec map{.name = fmt::format("MAP{:05}", slot.maps.size()),
                .index = static_cast<std::int32_t>(slot.maps.size() % 150),
                .variables = Words(12)};
    for (std::int32_t i = 0; i < static_cast<std::int32_t>(objects_per_map / 100); ++i) {
      const ObjectSpec critter = CritterSpec(100 + i, 3 + i % 2, (10000 + 53 * i) % 40000, 30);
      map.objects.push_back(Scripted(Carrying(critter, {Stimpaks(500 + i, 1), Spear(i)}), 8, 10));
    }
    slot.maps.push_back(std::move(map));
  }
  for (MapSpec& map : slot.maps) map.filler = objects_per_map;
  return slot;
}

}  // namespace wastefs::testing
