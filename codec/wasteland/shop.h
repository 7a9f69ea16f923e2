#pragma once

#include <cstddef>

#include "codec/io/error.h"
#include "codec/wasteland/block.h"
#include "codec/wasteland/numbers.h"

namespace wastefs::wasteland {

inline constexpr std::size_t kItemCount = 94;
inline constexpr std::size_t kSkillCount = 36;  // With the unused id 0.
inline constexpr std::size_t kItemRecordSize = 8;
inline constexpr std::size_t kShopBodySize = (1 + kItemCount) * kItemRecordSize;
inline constexpr std::size_t kShopBlockSize = kBlockHeaderSize + kShopBodySize;

inline constexpr std::int64_t kArmorType = 15;

inline constexpr Word kItemTypes[] = {
    {1, "melee"},           {2, "short_range"},      {3, "medium_range"},   {4, "long_range"},
    {5, "short_automatic"}, {6, "medium_automatic"}, {7, "long_automatic"}, {8, "medium_rocket"},
    {9, "long_rocket"},     {10, "short_energy"},    {11, "medium_energy"}, {12, "long_energy"},
    {13, "explosive"},      {14, "ammunition"},      {kArmorType, "armor"}, {16, "general"},
    {17, "trade_goods"},    {18, "quest"},
};

// A shop's own part of an item's record. A stock of 255 never runs out.
inline constexpr Field kShopFields[] = {{"price", 0, kU16Le}, Byte("stock", 2)};

// The part that every list repeats.
inline constexpr Field kItemType = Limited({0, 18}, Bits("type", 3, 0xF8, kItemTypes));
inline constexpr Field kItemCapacity = Byte("capacity", 4);
inline constexpr Field kItemDamage = Byte("damage", 6);  // Of armor, its armor class.
inline constexpr Field kItemFields[] = {
    kItemType,     Bits("demolition", 3, 0x01),
    kItemCapacity, Byte("skill", 5, {0, kSkillCount - 1}),
    kItemDamage,   Byte("ammo_item", 7, {0, kItemCount - 1}),
};

// Whether a body begins as every list does.
inline bool IsShopBody(ByteView body) { return AsText(body).starts_with("\x60\x60\x60"); }

// A shop's list of prices and stock, which is also the game's only table of items.
class Shop final : public MsqBlock {
 public:
  explicit Shop(ByteView stored) : MsqBlock(stored, kShopBodySize) {}

  static std::size_t OffsetOf(std::size_t item) { return (1 + item) * kItemRecordSize; }
  ByteSpan Item(std::size_t item) { return body().subspan(OffsetOf(item), kItemRecordSize); }

 private:
  void Reread(ByteView) override {
    if (!IsShopBody(body_)) Fail(Code::kDamaged, "a shop list begins with the bytes 60 60 60");
  }
};

}  // namespace wastefs::wasteland
