#pragma once

#include "codec/fallout/map/object.h"
#include "fs/fallout/view/save/nodes.h"

// Screen positions, outlines and leftover pointers are in no table: the game ignores them on load.
namespace wastefs::fallout::object_field {

namespace at = object_at;
namespace flag = object_flag;

inline constexpr Field kId{.name = "id", .offset = at::kId, .read_only = true};
inline constexpr Field kPid{.name = "pid", .offset = at::kPid, .read_only = true};
inline constexpr Field kTile{.name = "tile", .offset = at::kTile, .range = Range{0, kLastTile}};
inline constexpr Field kRotation{.name = "rotation", .offset = at::kRotation, .range = Range{0, 5}};
inline constexpr Field kCritterArt{
    .name = "art", .offset = at::kArt, .range = Range{0x01000000, 0x71FFFFFF}};
inline constexpr Field kSid{.name = "sid", .offset = at::kSid, .range = Range{-1, 0x04FFFFFF}};
inline constexpr Field kFixedSid = ReadOnly(kSid);
inline constexpr Field kHidden = BitField("hidden", at::kFlags, flag::kHidden);
inline constexpr Field kCount{.name = "count", .range = Range{1, kAnyWord.max}};

inline constexpr Field kWorn = BitField("worn", at::kFlags, flag::kWorn);
inline constexpr Field kHands[] = {BitField("left_hand", at::kFlags, flag::kInLeftHand),
                                   BitField("right_hand", at::kFlags, flag::kInRightHand)};

inline constexpr Field kDetails[] = {
    WordField("x", 2),
    WordField("y", 3),
    {.name = "frame", .offset = at::kFrame, .range = kNotNegative},
    kRotation,
    {.name = "art", .offset = at::kArt},
    {.name = "flags", .offset = at::kFlags, .storage = kU32Be},
    {.name = "combat_id", .offset = at::kCombatId, .read_only = true},
    {.name = "light_distance", .offset = at::kLightDistance, .range = Range{0, 8}},
    {.name = "light_intensity", .offset = at::kLightIntensity, .range = Range{0, 65536}},
    {.name = "script", .offset = at::kScript, .read_only = true},
    {.name = "data_flags", .offset = at::kDataFlags, .storage = kU32Be},
};

inline constexpr Field kPlayerHitPoints{
    .name = "hit_points", .offset = at::kHitPoints, .range = Range{1, 9999}};
inline constexpr Field kHitPoints{.name = "hit_points", .offset = at::kHitPoints};
inline constexpr Field kDead = BitField("dead", at::kCondition, 0x80);

inline constexpr Field kHealth[] = {
    WordField("radiation", 30, kNotNegative),
    WordField("poison", 31, kNotNegative),
    BitField("knocked_out", at::kCondition, 0x01),
    BitField("knocked_down", at::kCondition, 0x02),
    BitField("crippled_left_leg", at::kCondition, 0x04),
    BitField("crippled_right_leg", at::kCondition, 0x08),
    BitField("crippled_left_arm", at::kCondition, 0x10),
    BitField("crippled_right_arm", at::kCondition, 0x20),
    BitField("blind", at::kCondition, 0x40),
};

inline constexpr Field kAiPacket = WordField("ai_packet", 26);
inline constexpr Field kAllegiance[] = {kAiPacket, {.name = "team", .offset = at::kTeam}};

inline constexpr Field kFighting[] = {
    WordField("damage_last_turn", 22),
    {.name = "manoeuvre", .offset = at::kManoeuvre},
    WordField("action_points", 24),
    {.name = "last_attacker", .offset = at::kLastAttacker},
};

inline constexpr std::int64_t kLocked = 0x02000000;
inline constexpr std::int64_t kJammed = 0x04000000;
inline constexpr Field kContainer[] = {BitField("locked", at::kDataFlags, kLocked),
                                       BitField("jammed", at::kDataFlags, kJammed)};
inline constexpr Field kOpen = BitField("open", at::kOwnWords, 1);
// How far a door has swung, and how its picture has moved on the way.
inline constexpr Field kDoorPose[] = {
    {.name = "frame", .offset = at::kFrame, .range = kNotNegative},
    WordField("x", 2),
    WordField("y", 3)};
inline constexpr Field kDoorWay[] = {BitField("passable", at::kFlags, flag::kPassable),
                                     BitField("passes_light", at::kFlags, 0x20000000),
                                     BitField("passes_shots", at::kFlags, 0x80000000)};
inline constexpr Field kDoor[] = {BitField("locked", at::kOwnWords, kLocked),
                                  BitField("jammed", at::kOwnWords, kJammed)};

inline constexpr Field kWeapon[] = {WordField("rounds", 22, {-1, kAnyWord.max}),
                                    WordField("ammo_pid", 23, {-1, 65535})};
inline constexpr Field kAmmo[] = {WordField("rounds", 22, kNotNegative)};
inline constexpr Field kCharged[] = {WordField("charges", 22)};
inline constexpr Field kKey[] = {WordField("key_code", 22)};
inline constexpr Field kExitGrid[] = {
    WordField("to_map", 22, {-2, 65535}), WordField("to_tile", 23, {-1, kLastTile}),
    WordField("to_elevation", 24, {0, 2}), WordField("to_rotation", 25, {0, 5})};
// Where the size leaves open what the words mean.
inline constexpr Field kUnnamed[] = {WordField("data_0", 22), WordField("data_1", 23)};

}  // namespace wastefs::fallout::object_field
