#include "codec/fallout/data/prototype.h"

#include <string_view>

#include "codec/io/error.h"
#include "codec/io/field.h"

namespace wastefs::fallout {
namespace {

constexpr Field kProtoPid{.name = "pid", .offset = 0};
constexpr Field kProtoMessage{.name = "message", .offset = 4};
constexpr Field kProtoFid{.name = "fid", .offset = 8};
constexpr Field kProtoLightDistance{.name = "light_distance", .offset = 12};
constexpr Field kProtoLightIntensity{.name = "light_intensity", .offset = 16};
constexpr Field kProtoFlags{.name = "flags", .offset = 20};
constexpr Field kProtoSubtype{.name = "subtype", .offset = 32};

constexpr Field kProtoArmorClass{.name = "armor_class", .offset = 57};
constexpr Field kProtoResistances{.name = "resistances", .offset = 61};
constexpr Field kProtoThresholds{.name = "thresholds", .offset = 89};
constexpr Field kProtoArmorPerk{.name = "perk", .offset = 117};
constexpr Field kProtoMaleFid{.name = "male_fid", .offset = 121};
constexpr Field kProtoFemaleFid{.name = "female_fid", .offset = 125};
constexpr Field kProtoAnimation{.name = "animation", .offset = 57};
constexpr Field kProtoAmmoPid{.name = "ammo_pid", .offset = 113};
constexpr Field kProtoCapacity{.name = "capacity", .offset = 117};
constexpr Field kProtoBoxSize{.name = "rounds_per_box", .offset = 61};
constexpr Field kProtoCharges{.name = "charges", .offset = 65};
constexpr Field kProtoKeyCode{.name = "key_code", .offset = 57};
constexpr Field kProtoSceneryData{.name = "scenery_data", .offset = 41};

enum ProtoType : std::uint8_t { kItemProto, kCritterProto, kSceneryProto, kWallProto, kTileProto };
enum SceneryProto : std::uint8_t { kDoor, kStairs, kElevator, kLadderUp, kLadderDown, kGeneric };

using ProtoWords = std::vector<std::int32_t>;

// The field itself, or the `nth` word after it.
std::int32_t ProtoWord(ByteView file, Field field, std::size_t nth = 0) {
  field.offset += 4 * nth;
  return static_cast<std::int32_t>(GetNumber(file, field));
}

ArmorValues ReadArmorValues(ByteView file) {
  ArmorValues armor{.armor_class = ProtoWord(file, kProtoArmorClass),
                    .perk = ProtoWord(file, kProtoArmorPerk),
                    .male_fid = ProtoWord(file, kProtoMaleFid),
                    .female_fid = ProtoWord(file, kProtoFemaleFid)};
  for (std::size_t i = 0; i < armor.resistances.size(); ++i) {
    armor.resistances[i] = ProtoWord(file, kProtoResistances, i);
    armor.thresholds[i] = ProtoWord(file, kProtoThresholds, i);
  }
  return armor;
}

ProtoWords NewItemWords(ByteView file, ItemSubtype subtype) {
  switch (subtype) {
    case ItemSubtype::kWeapon:
      return {ProtoWord(file, kProtoCapacity), ProtoWord(file, kProtoAmmoPid)};
    case ItemSubtype::kAmmo:
      return {ProtoWord(file, kProtoBoxSize)};
    case ItemSubtype::kMisc:
      return {ProtoWord(file, kProtoCharges)};
    case ItemSubtype::kKey:
      return {ProtoWord(file, kProtoKeyCode)};
    default:
      return {};
  }
}

void ReadItemFacts(ByteView file, PidFacts& facts) {
  const std::int32_t number = ProtoWord(file, kProtoSubtype);
  if (number < 0 || number > static_cast<int>(ItemSubtype::kKey)) {
    Fail(Code::kDamaged, "there is no item subtype {}", number);
  }
  const auto subtype = static_cast<ItemSubtype>(number);
  facts.item_subtype = subtype;
  facts.starting_words = NewItemWords(file, subtype);
  if (subtype == ItemSubtype::kArmor) facts.armor = ReadArmorValues(file);
  if (subtype == ItemSubtype::kWeapon) facts.weapon_animation = ProtoWord(file, kProtoAnimation);
}

ProtoWords NewSceneryWords(ByteView file, std::int32_t map_version) {
  const auto word = [file](std::size_t nth) { return ProtoWord(file, kProtoSceneryData, nth); };
  switch (const std::int32_t subtype = ProtoWord(file, kProtoSubtype)) {
    case kDoor:
      return {word(0)};
    case kStairs:
    case kElevator:
      return {word(0), word(1)};
    case kLadderUp:
    case kLadderDown:
      return map_version == 19 ? ProtoWords{word(0)} : ProtoWords{word(0), 0};
    case kGeneric:
      return {};
    default:
      Fail(Code::kDamaged, "there is no scenery subtype {}", subtype);
  }
}

std::string_view PrototypeKind(std::int32_t pid) {
  static constexpr char kKinds[][9] = {"items", "critters", "scenery", "walls", "tiles", "misc"};
  const auto type = static_cast<std::uint32_t>(pid) >> 24;
  return type < std::size(kKinds) ? kKinds[type] : std::string_view();
}

}  // namespace

PidFacts ParsePrototype(ByteView file, std::int32_t pid, std::int32_t map_version) {
  const int type = pid >> 24;
  if (const std::int32_t own = ProtoWord(file, kProtoPid); own >> 24 != type) {
    Fail(Code::kDamaged, "it is the prototype of pid {}, not of {}", own, pid);
  }
  PidFacts facts{.message_id = ProtoWord(file, kProtoMessage), .fid = ProtoWord(file, kProtoFid)};
  if (type == kTileProto) return facts;
  facts.flags = static_cast<std::uint32_t>(ProtoWord(file, kProtoFlags));
  facts.light_distance = ProtoWord(file, kProtoLightDistance);
  facts.light_intensity = ProtoWord(file, kProtoLightIntensity);
  if (type == kItemProto) ReadItemFacts(file, facts);
  if (type == kSceneryProto) facts.starting_words = NewSceneryWords(file, map_version);
  if (facts.starting_words) facts.trailing_words = facts.starting_words->size();
  return facts;
}

std::string PrototypeFolder(std::int32_t pid) {
  const std::string_view kind = PrototypeKind(pid);
  return kind.empty() ? "" : fmt::format("proto/{}", kind);
}

std::string PrototypeList(std::int32_t pid) {
  const std::string_view kind = PrototypeKind(pid);
  return kind.empty() ? "" : fmt::format("proto/{0}/{0}.lst", kind);
}

}  // namespace wastefs::fallout
