#pragma once

#include <array>

#include "codec/wasteland/action.h"
#include "codec/wasteland/numbers.h"
#include "codec/wasteland/shop.h"

// The fixed stretches of actions' records. No writable field can change a record's length.
namespace wastefs::wasteland::action_fields {

// What a square becomes.
constexpr std::array<Field, 2> Pair(std::string_view class_name, std::string_view action_name) {
  return {Byte(class_name, 0, {0, 15}, kActionClassWords), Byte(action_name, 1)};
}

inline constexpr auto kNext = Pair("next_class", "next_action");
inline constexpr auto kPass = Pair("pass_class", "pass_action");
inline constexpr auto kFail = Pair("fail_class", "fail_action");
inline constexpr auto kCancel = Pair("cancel_class", "cancel_action");

inline constexpr Field kMessage[] = {Byte("message", 0)};
inline constexpr Field kListedMessage[] = {Bits("message", 0, 0x7F)};
inline constexpr Field kRawBytes[] = {Byte("bytes", 0)};

inline constexpr Field kPairPerTest = ReadOnly(Bits("next_per_test", 0, 0x08));
inline constexpr Field kCheck[] = {
    Bits("passable", 0, 0x80),
    Bits("on_entry", 0, 0x40),
    Bits("whole_party", 0, 0x20),
    Bits("all_take_penalty", 0, 0x10),
    kPairPerTest,
    Bits("all_must_pass", 0, 0x04),
    Bits("ignores_armor", 0, 0x01),
    Byte("message", 1),
    Byte("pass_message", 2),
    Byte("fail_message", 3),
};
// Offsets in a character's record.
inline constexpr Word kPenaltyTargets[] = {{0x15, "money"}, {0x1D, "constitution"}};
inline constexpr Field kPenalty[] = {
    Limited({0, 0x7F}, Bits("target", 0, 0x7F, kPenaltyTargets)),
    Bits("fixed_amount", 0, 0x80),
    Bits("amount", 1, 0x7F),
    Bits("subtracts", 1, 0x80),
};
inline constexpr Word kTestKinds[] = {
    {0, "skill"}, {1, "item"}, {2, "attribute"}, {3, "party_size"}, {4, "money"}};
inline constexpr Field kTest[] = {Limited({0, 6}, Bits("kind", 0, 0xE0, kTestKinds)),
                                  Bits("difficulty", 0, 0x1F), Byte("value", 1)};

inline constexpr Field kEncounter[] = {Byte("sight_range", 0), Byte("attack_range", 1),
                                       Byte("message", 2)};
inline constexpr Field kMonsterGroup[] = {Byte("monster", 0), Bits("count", 1, 0x7F),
                                          Bits("random_count", 1, 0x80)};
inline constexpr Field kEncounterFlags[] = {Bits("proper_name", 0, 0x01), Bits("friendly", 0, 0x02),
                                            Bits("immobile", 0, 0x04), Bits("npc", 0, 0xF0)};

inline constexpr Field kMask[] = {Byte("message", 0), Bits("tile", 1, 0x7F),
                                  Bits("impassable", 1, 0x80)};

// The words of "loot" come from the game's names.
inline constexpr Field kLootItem[] = {Byte("loot", 0), Byte("quantity", 1)};
inline constexpr Field kLootMoney[] = {Bits("fixed_amount", 0, 0x80), {"money", 1, kU16Le}};

inline constexpr Word kBuildings[] = {
    {0x80, "doctor"}, {0x81, "shop"}, {0x82, "library"}, {0x83, "ranger_center"}};
inline constexpr Field kBuilding[] = {ReadOnly(Byte("building", 0, kBuildings))};
inline constexpr Field kDoctor[] = {Byte("message", 0), Byte("heal_price", 1),
                                    Byte("examine_price", 2), Byte("cure_price", 3),
                                    Text("name", 4, 13)};
inline constexpr Field kShop[] = {Byte("buy_shift", 0), Byte("sell_shift", 1), Byte("message", 2),
                                  Byte("shop_list", 3, {0, 4}), Text("name", 4, 13)};
inline constexpr Field kTradedType[] = {Byte("type", 0, {0, 0xFE}, kItemTypes)};
inline constexpr Field kLibrary[] = {Byte("message", 0), Text("name", 1, 13)};
inline constexpr Field kTaughtSkill[] = {Byte("skill", 0, {1, kSkillCount - 1})};
inline constexpr Field kRangerCenter[] = {Text("name", 0, 13)};
inline constexpr Field kScript[] = {ReadOnly(Byte("script", 0))};
inline constexpr Field kArguments[] = {Byte("arguments", 0)};

inline constexpr Field kDialogue[] = {Bits("message", 0, 0x7F), Bits("menu", 0, 0x80)};
inline constexpr Field kAnswer[] = {Bits("answer", 0, 0x7F)};

inline constexpr Field kRadiation[] = {Byte("message", 0), Byte("damage_dice", 1)};

inline constexpr std::int64_t kPreviousLocation = 255;
inline constexpr Field kIsRelative = Bits("relative", 0, 0x80);
inline constexpr Field kDestinationX{"x", 1, kI8};
inline constexpr Field kDestinationY{"y", 2, kI8};
inline constexpr Field kDestination = Byte("location", 3);
inline constexpr Field kTransition[] = {Bits("message", 0, 0x3F),
                                        Bits("asks_first", 0, 0x40),
                                        kIsRelative,
                                        kDestinationX,
                                        kDestinationY,
                                        kDestination};

inline constexpr Field kAlteredSquare[] = {Bits("relative", 0, 0x01), {"x", 1, kI8}, {"y", 2, kI8}};

}  // namespace wastefs::wasteland::action_fields
