#include "codec/fallout/data/prototype.h"

#include <string_view>

#include "codec/fallout/map/object.h"
#include "codec/fallout/save/save_fields.h"
#include "codec/io/error.h"

namespace wastefs::fallout {
namespace {

enum SceneryProto : std::uint8_t { kDoor, kStairs, kElevator, kLadderUp, kLadderDown, kGeneric };

using ProtoInts = std::vector<std::int32_t>;

std::int32_t ProtoInt(ByteView file, const Field& field) {
  return static_cast<std::int32_t>(GetNumber(file, field));
}

ArmorValues ReadArmorValues(ByteView file) {
  ArmorValues armor{.armor_class = ProtoInt(file, proto_field::kArmorClass),
                    .perk = ProtoInt(file, proto_field::kArmorPerk),
                    .male_fid = ProtoInt(file, proto_field::kMaleArt),
                    .female_fid = ProtoInt(file, proto_field::kFemaleArt)};
  for (std::size_t i = 0; i < armor.resistances.size(); ++i) {
    armor.resistances[i] = ProtoInt(file, proto_field::kResistances[i]);
    armor.thresholds[i] = ProtoInt(file, proto_field::kThresholds[i]);
  }
  return armor;
}

ProtoInts NewItemInts(ByteView file, ItemSubtype subtype) {
  switch (subtype) {
    case ItemSubtype::kWeapon:
      return {ProtoInt(file, proto_field::kCapacity), ProtoInt(file, proto_field::kAmmoPid)};
    case ItemSubtype::kAmmo:
      return {ProtoInt(file, proto_field::kBoxSize)};
    case ItemSubtype::kMisc:
      return {ProtoInt(file, proto_field::kCharges)};
    case ItemSubtype::kKey:
      return {ProtoInt(file, proto_field::kKeyCode)};
    default:
      return {};
  }
}

void ReadItemFacts(ByteView file, PidFacts& facts) {
  const std::int32_t number = ProtoInt(file, proto_field::kSubtype);
  if (number < 0 || number > static_cast<int>(ItemSubtype::kKey)) {
    Fail(Code::kDamaged, "there is no item subtype {}", number);
  }
  const auto subtype = static_cast<ItemSubtype>(number);
  facts.item_subtype = subtype;
  facts.starting_ints = NewItemInts(file, subtype);
  if (subtype == ItemSubtype::kArmor) facts.armor = ReadArmorValues(file);
  if (subtype == ItemSubtype::kAmmo) facts.calibre = ProtoInt(file, proto_field::kAmmoCalibre);
  if (subtype != ItemSubtype::kWeapon) return;
  facts.weapon_animation = ProtoInt(file, proto_field::kAnimation);
  facts.calibre = ProtoInt(file, proto_field::kWeaponCalibre);
}

ProtoInts NewSceneryInts(ByteView file, std::int32_t map_version) {
  const auto data = [file](std::size_t i) { return ProtoInt(file, proto_field::kSceneryData[i]); };
  switch (const std::int32_t subtype = ProtoInt(file, proto_field::kSubtype)) {
    case kDoor:
      return {data(0)};
    case kStairs:
    case kElevator:
      return {data(0), data(1)};
    case kLadderUp:
    case kLadderDown:
      return map_version == 19 ? ProtoInts{data(0)} : ProtoInts{data(0), 0};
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

using Fields = std::span<const Field>;

// Each in the order of its numbers.
constexpr Fields kFieldsOfType[] = {proto_field::kOfItem,    proto_field::kOfCritter,
                                    proto_field::kOfScenery, proto_field::kOfWall,
                                    proto_field::kTile,      proto_field::kOfMiscObject};
constexpr Fields kFieldsOfItem[] = {
    proto_field::kOfArmor, proto_field::kOfContainer, proto_field::kOfDrug, proto_field::kOfWeapon,
    proto_field::kOfAmmo,  proto_field::kOfMisc,      proto_field::kOfKey};
constexpr Fields kFieldsOfScenery[] = {proto_field::kOfDoor,     proto_field::kOfStairs,
                                       proto_field::kOfElevator, proto_field::kOfLadder,
                                       proto_field::kOfLadder,   proto_field::kOfGenericScenery};

// Fallout 2 adds a damage type, and also takes files without it.
constexpr std::size_t kLeastCritterSize = 412;

void AppendFields(std::vector<Field>& fields, std::span<const Fields> choices, std::int32_t number,
                  std::string_view what) {
  if (number < 0 || number >= std::ssize(choices))
    Fail(Code::kDamaged, "there is no {} {}", what, number);
  const Fields chosen = choices[static_cast<std::size_t>(number)];
  fields.insert(fields.end(), chosen.begin(), chosen.end());
}

void RequirePrototypeSize(ByteView file, std::size_t least) {
  if (file.size() >= least) return;
  Fail(Code::kDamaged, "it is cut short: it has {} bytes, and its kind of prototype needs {}",
       file.size(), least);
}

}  // namespace

PidFacts ParsePrototype(ByteView file, std::int32_t pid, std::int32_t map_version) {
  const ObjectType type = TypeOfPid(pid);
  if (const std::int32_t own = ProtoInt(file, proto_field::kPid); TypeOfPid(own) != type) {
    Fail(Code::kDamaged, "it is the prototype of pid {}, not of {}", own, pid);
  }
  PidFacts facts{.message_id = ProtoInt(file, proto_field::kMessage),
                 .fid = ProtoInt(file, proto_field::kArt)};
  if (type == ObjectType::kTile) return facts;
  facts.flags = static_cast<std::uint32_t>(ProtoInt(file, proto_field::kFlags));
  facts.light_distance = ProtoInt(file, proto_field::kLightDistance);
  facts.light_intensity = ProtoInt(file, proto_field::kLightIntensity);
  if (type < ObjectType::kTile && ProtoInt(file, proto_field::kScript) != -1) {
    facts.script = ProtoInt(file, proto_field::kScript) & 0xFFFFFF;
  }
  if (type == ObjectType::kCritter &&
      file.size() >= proto_field::kCharacterOffset + character_field::kLeastSize) {
    facts.critter = ToBytes(file);
  }
  if (type == ObjectType::kItem) ReadItemFacts(file, facts);
  if (type == ObjectType::kCritter)
    facts.stays_blocking = ProtoInt(file, proto_field::kStaysBlocking) != 0;
  if (type == ObjectType::kScenery) facts.starting_ints = NewSceneryInts(file, map_version);
  if (facts.starting_ints) facts.own_ints = facts.starting_ints->size();
  return facts;
}

std::int32_t PidOfPrototype(ByteView file) {
  RequirePrototypeSize(file,
                       proto_field::kExtendedFlags.offset + proto_field::kExtendedFlags.size());
  return ProtoInt(file, proto_field::kPid);
}

bool IsArmorPrototype(ByteView file) {
  return TypeOfPid(PidOfPrototype(file)) == ObjectType::kItem &&
         ProtoInt(file, proto_field::kSubtype) == static_cast<int>(ItemSubtype::kArmor);
}

std::vector<Field> PrototypeFields(ByteView file) {
  const std::int32_t pid = PidOfPrototype(file);
  const ObjectType type = TypeOfPid(pid);
  std::vector<Field> fields;
  if (type != ObjectType::kTile)
    fields.assign(std::begin(proto_field::kCommon), std::end(proto_field::kCommon));
  const auto require_all = [&] {
    RequirePrototypeSize(file, fields.back().offset + fields.back().size());
  };
  AppendFields(fields, kFieldsOfType, pid >> 24, "type of prototype");
  if (type == ObjectType::kCritter) RequirePrototypeSize(file, kLeastCritterSize);
  require_all();
  if (type == ObjectType::kItem)
    AppendFields(fields, kFieldsOfItem, ProtoInt(file, proto_field::kSubtype), "item subtype");
  if (type == ObjectType::kScenery)
    AppendFields(fields, kFieldsOfScenery, ProtoInt(file, proto_field::kSubtype),
                 "scenery subtype");
  require_all();
  return fields;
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
