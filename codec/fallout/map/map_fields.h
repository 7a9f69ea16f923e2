#pragma once

#include <cstddef>
#include <cstdint>

#include "codec/fallout/map/ints.h"

// The fields of a map's records. A table is in the order in which its fields are listed.
namespace wastefs::fallout {

inline constexpr std::int32_t kLastTile = 39999;
inline constexpr std::int32_t kElevations = 3;

inline constexpr Range kTileRange{0, kLastTile};
inline constexpr Range kElevationRange{0, kElevations - 1};
inline constexpr Range kRotationRange{0, 5};
inline constexpr Range kSidRange{-1, 0x04FFFFFF};

// A global, a variable of a map or a local.
inline constexpr Field kScriptVariable{.holds_bits = true};

namespace map_field {

inline constexpr Field kVersion = ReadOnly(Int("version", 0));
inline constexpr Field kName = ReadOnly(Text("name", 4, 16));
inline constexpr Field kEntryTile = Int("entry_tile", 20, kTileRange);
inline constexpr Field kEntryElevation = Int("entry_elevation", 24, kElevationRange);
inline constexpr Field kLocalCount = Noise(ReadOnly(Int("local_count", 32)));
inline constexpr Field kScript = ReadOnly(Int("script", 36));  // From 1.
inline constexpr Field kFlags = ReadOnly(Int("flags", 40));
inline constexpr Field kVariableCount = ReadOnly(Int("var_count", 48));
inline constexpr Field kIndex = ReadOnly(Int("index", 52));
inline constexpr Field kLastVisit = Noise({"last_visit", 56, kU32Be});
inline constexpr std::size_t kHeaderSize = 236;

inline constexpr Field kHeader[] = {
    kName,          kVersion,        kIndex,
    kScript,        kFlags,          Int("darkness", 44),
    kEntryTile,     kEntryElevation, Int("entry_rotation", 28, kRotationRange),
    kVariableCount, kLocalCount,     kLastVisit,
};

inline constexpr Field kSquare[] = {{"roof", 0, kU16Be, 0x0FFF}, {"floor", 2, kU16Be, 0x0FFF}};

}  // namespace map_field

namespace script_field {

inline constexpr Field kSid = Int("sid", 0);
inline constexpr Field kLink = Int("link", 4);  // Unused.

inline constexpr Field kSpatial[] = {
    Limited(kTileRange, IntBits("tile", 8, 0x03FFFFFF)),
    Limited(kElevationRange, IntBits("elevation", 8, 0xE0000000)),
    Int("radius", 12),
};
inline constexpr Field kTimed[] = {{"time", 8, kU32Be}};

// The rest lie in the tail, which all types of script end with.
inline constexpr Field kIndex = Int("script", 4, {-1, 65535});
inline constexpr Field kOwner = Int("owner", 12);
inline constexpr Field kLocalOffset = ReadOnly(Int("local_offset", 16));
inline constexpr Field kLocalCount = ReadOnly(Int("count", 20));
inline constexpr std::size_t kTailSize = 56;

inline constexpr Field kDetails[] = {
    Int("flags", 0),      kLocalOffset,           Int("return_value", 24),
    Int("action", 28),    Int("parameter", 32),   Int("skill_in_use", 36),
    Int("overrides", 40), Int("roll_margin", 48), Int("run_flags", 52),
};

}  // namespace script_field

// Screen positions and outlines are in no table: the game ignores them on load.
namespace object_field {

inline constexpr Field kId = Noise(ReadOnly(Int("id", 0)));
inline constexpr Field kTile = Int("tile", 4, kTileRange);
inline constexpr Field kX = Int("x", 8);
inline constexpr Field kY = Int("y", 12);
inline constexpr Field kFrame = Int("frame", 24, kNotNegative);
inline constexpr Field kRotation = Int("rotation", 28, kRotationRange);
inline constexpr Field kArt = Int("art", 32);
inline constexpr Field kFlags{"flags", 36, kU32Be};
inline constexpr Field kElevation = Int("elevation", 40, kElevationRange);
inline constexpr Field kPid = ReadOnly(Int("pid", 44));
inline constexpr Field kCombatId = ReadOnly(Int("combat_id", 48));
inline constexpr Field kLightDistance = Int("light_distance", 52, {0, 8});
inline constexpr Field kLightIntensity = Int("light_intensity", 56, {0, 65536});
inline constexpr Field kSid = Int("sid", 64, kSidRange);
inline constexpr Field kScript = ReadOnly(Int("script", 68));
inline constexpr Field kInventoryLength = Int("length", 72);
inline constexpr Field kInventoryCapacity = Int("capacity", 76);
inline constexpr Field kInventoryPointer = Int("pointer", 80);  // Junk.
inline constexpr std::size_t kCommonSize = 88;                  // What follows depends on the type.

inline constexpr Field kArtType = IntBits("art_type", 32, 0x0F000000);
inline constexpr Field kArtIndex = IntBits("art_index", 32, 0x00000FFF);
inline constexpr Field kArtPose = IntBits("art_pose", 32, 0x00FF0000);
inline constexpr Field kArtWeapon = IntBits("art_weapon", 32, 0x0000F000);

inline constexpr Field kHidden = IntBits("hidden", 36, 0x01);
inline constexpr Field kNeverSaved = IntBits("never_saved", 36, 0x04);
inline constexpr Field kFlat = IntBits("flat", 36, 0x08);
inline constexpr Field kPassable = IntBits("passable", 36, 0x10);
inline constexpr Field kGivesLight = IntBits("gives_light", 36, 0x20);
inline constexpr Field kSevenHexes = IntBits("seven_hexes", 36, 0x800);
inline constexpr Field kHadEvent = IntBits("had_event", 36, 0x2000);
inline constexpr Field kInLeftHand = IntBits("left_hand", 36, 0x01000000);
inline constexpr Field kInRightHand = IntBits("right_hand", 36, 0x02000000);
inline constexpr Field kWorn = IntBits("worn", 36, 0x04000000);
inline constexpr Field kEquipped = IntBits("equipped", 36, 0x07000000);  // The three above.

// It lies before the record of a carried object.
inline constexpr Field kCount = Int("count", 0, {1, kAnyInt.max});

inline constexpr Field kHands[] = {kInLeftHand, kInRightHand};
// Of items, and of critters other than the player.
inline constexpr Field kPresence[] = {Noise(kSid), kHidden};
inline constexpr Field kFixedSid = ReadOnly(kSid);

inline constexpr Field kDetails[] = {
    kX,
    kY,
    kFrame,
    kRotation,
    kArt,
    kFlags,
    kCombatId,
    kLightDistance,
    kLightIntensity,
    kScript,
    {"data_flags", 84, kU32Be},
};

inline constexpr Field kDamageLastTurn = Noise(Int("damage_last_turn", 88));
inline constexpr Field kManoeuvre = Noise(Int("manoeuvre", 92));
inline constexpr Field kActionPointsLeft = Noise(Int("action_points", 96));
inline constexpr Field kCondition = Int("condition", 100);
inline constexpr Field kKnockedOut = IntBits("knocked_out", 100, 0x01);
inline constexpr Field kKnockedDown = IntBits("knocked_down", 100, 0x02);
inline constexpr Field kDead = IntBits("dead", 100, 0x80);
inline constexpr Field kBlind = IntBits("blind", 100, 0x40);
inline constexpr Field kRadiation = Int("radiation", 120, kNotNegative);
inline constexpr Field kPoison = Int("poison", 124, kNotNegative);
inline constexpr Field kAiPacket = Int("ai_packet", 104);
inline constexpr Field kTeam = Int("team", 108);
inline constexpr Field kLastAttacker = Noise(Int("last_attacker", 112));
inline constexpr Field kHitPoints = Int("hit_points", 116);
inline constexpr Field kPlayerHitPoints = Limited({1, 9999}, kHitPoints);

inline constexpr Field kCritter[] = {
    kRadiation,
    kPoison,
    kKnockedOut,
    kKnockedDown,
    IntBits("crippled_left_leg", 100, 0x04),
    IntBits("crippled_right_leg", 100, 0x08),
    IntBits("crippled_left_arm", 100, 0x10),
    IntBits("crippled_right_arm", 100, 0x20),
    kBlind,
    Noise(kRotation),
    Noise(Limited({0x01000000, 0x71FFFFFF}, kArt)),
    kDamageLastTurn,
    kManoeuvre,
    kActionPointsLeft,
    kLastAttacker,
};
inline constexpr Field kAllegiance[] = {kAiPacket, kTeam};

// Rounds or charges.
inline constexpr Field kLoad = Int("load", 88);
inline constexpr Field kAmmoPid = Int("ammo_pid", 92, {-1, 65535});
inline constexpr Field kWeapon[] = {Int("rounds", 88, {-1, kAnyInt.max}), kAmmoPid};
inline constexpr Field kAmmo[] = {Int("rounds", 88, kNotNegative)};
inline constexpr Field kCharged[] = {Int("charges", 88)};
inline constexpr Field kKey[] = {Int("key_code", 88)};
inline constexpr Field kContainerLocked = IntBits("locked", 84, 0x02000000);
inline constexpr Field kContainer[] = {kContainerLocked, IntBits("jammed", 84, 0x04000000)};

inline constexpr Field kOpen = IntBits("open", 88, 0x01);
inline constexpr Field kDoorLocked = IntBits("locked", 88, 0x02000000);
inline constexpr Field kDoor[] = {kDoorLocked, IntBits("jammed", 88, 0x04000000)};
// How far a door has swung, and how its picture has moved on the way.
inline constexpr Field kDoorPose[] = {Noise(kFrame), Noise(kX), Noise(kY)};
inline constexpr Field kDoorWay[] = {
    Noise(kPassable),
    Noise(IntBits("passes_light", 36, 0x20000000)),
    Noise(IntBits("passes_shots", 36, 0x80000000)),
};

inline constexpr Field kToMap = Int("to_map", 88, {-2, 65535});
inline constexpr Field kExitGrid[] = {
    kToMap,
    Int("to_tile", 92, {-1, kLastTile}),
    Int("to_elevation", 96, kElevationRange),
    Int("to_rotation", 100, kRotationRange),
};

// Where the size leaves open what the ints mean.
inline constexpr Field kUnnamed[] = {Int("data_0", 88), Int("data_1", 92)};

}  // namespace object_field

}  // namespace wastefs::fallout
