#include <algorithm>

#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

// The bits of a critter's art that are 0 when it stands unarmed.
constexpr std::int32_t kPoseOfArt = 0x70FFF000;

std::optional<Bytes> SampleOf(const ObjectFile& file, std::int32_t pid) {
  for (const Object* object : file.objects.WithPid(pid)) {
    if (IsGoodSample(object->record)) return ToBytes(object->record);
  }
  return file.slot.FindSample(pid);
}

Bytes RecordLike(ByteView sample) {
  const std::int32_t pid = IntAt(sample, object_field::kPid);
  Bytes record = BlankObject(pid, 0);
  Append(record, sample.subspan(object_field::kCommonSize));
  Object object{.record = record};
  for (const Field& field : {object_field::kArt, object_field::kFlags, object_field::kLightDistance,
                             object_field::kLightIntensity}) {
    object.Set(field, IntAt(sample, field));
  }
  for (const Field& flag :
       {object_field::kEquipped, object_field::kHadEvent, object_field::kHidden}) {
    object.Set(flag, 0);
  }
  if (object.type() == ObjectType::kCritter) {
    object.Set(object_field::kArt, object.Get(object_field::kArt) & ~kPoseOfArt);
    object.Set(object_field::kManoeuvre, 0);
    object.Set(object_field::kLastAttacker, -1);
  }
  return record;
}

Bytes RecordFromFacts(std::int32_t pid, const PidFacts& facts) {
  const std::optional<std::size_t> fixed = FixedOwnInts(pid);
  const std::optional<std::size_t> ints = fixed ? fixed : facts.own_ints;
  if (!facts.fid || !ints || TypeOfPid(pid) == ObjectType::kCritter) {
    Fail(Code::kInvalid,
         "the size and art of pid {} are not known: nothing in this save has it, and no table "
         "tells; --game-data DIR takes them from the game",
         pid);
  }
  Bytes record = BlankObject(pid, *ints);
  Object object{.record = record};
  object.Set(object_field::kArt, *facts.fid);
  object.Set(object_field::kFlags, facts.flags.value_or(0));
  object.Set(object_field::kLightDistance, facts.light_distance.value_or(0));
  object.Set(object_field::kLightIntensity, facts.light_intensity.value_or(0));
  const bool is_weapon = object.type() == ObjectType::kItem && *ints == 2;
  if (is_weapon) object.Set(object_field::kAmmoPid, -1);  // Empty.
  return record;
}

}  // namespace

Object& AddObject(const ObjectFile& file, std::int32_t pid, Object* owner,
                  std::optional<std::int32_t> id) {
  if (!IsPlausiblePid(pid) || pid == kMarkerPid || pid == kPlayerPid) {
    Fail(Code::kNotFound, "{} is not the pid of anything that can be added", pid);
  }
  const PidFacts& facts = file.slot.Known(pid).facts;
  const std::optional<Bytes> sample = SampleOf(file, pid);
  Bytes record = sample ? RecordLike(*sample) : RecordFromFacts(pid, facts);
  if (facts.starting_ints && facts.starting_ints->size() == Object{.record = record}.own_ints()) {
    record.resize(object_field::kCommonSize);
    for (const std::int32_t number : *facts.starting_ints) AppendInt(record, number);
  }
  if (!id) {
    id = file.objects.FreshId(file.slot.ObjectsInPlay());
    if (id == 0) Fail(Code::kNoSpace, "all {} object ids are in use", kPlayerId - 1);
  }
  SetIntAt(record, object_field::kId, *id);
  Object& object = file.objects.Add(record, owner);
  if (owner == nullptr) PlaceAtEntrance(object, *file.map);
  return object;
}

}  // namespace wastefs::fallout
