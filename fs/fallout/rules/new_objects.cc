#include <algorithm>
#include <utility>

#include "fs/fallout/rules/bonuses.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

// Those of a prototype's flags that the game gives to a new object.
constexpr std::uint32_t kFlagsFromPrototype = 0xB00FD818;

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
    object.Set(object_field::kArt,
               kPlayerPid | object.Get(object_field::kArtIndex));  // Standing, unarmed.
    object.Set(object_field::kManoeuvre, 0);
    object.Set(object_field::kLastAttacker, -1);
  }
  return record;
}

void FillCritter(Object& critter, ByteView prototype) {
  const ByteView character = prototype.subspan(proto_field::kCharacterOffset);
  critter.Set(object_field::kHitPoints,
              std::clamp<std::int64_t>(BaseWithBonus(character, kMaxHitPoints), 1, 999));
  critter.Set(object_field::kActionPointsLeft, BaseWithBonus(character, kActionPoints));
  critter.Set(object_field::kAiPacket, IntAt(prototype, proto_field::kAiPacket));
  critter.Set(object_field::kTeam, IntAt(prototype, proto_field::kTeam));
  critter.Set(object_field::kLastAttacker, -1);
}

Bytes RecordFromFacts(Slot& slot, std::int32_t pid) {
  using namespace object_field;
  const PidFacts& facts = slot.Known(pid).facts;
  const std::optional<std::size_t> fixed = FixedOwnInts(pid);
  const std::optional<std::size_t> ints = fixed ? fixed : facts.own_ints;
  const bool is_critter = TypeOfPid(pid) == ObjectType::kCritter;
  if (!facts.fid || !ints || (is_critter && facts.critter.empty())) {
    Fail(Code::kInvalid,
         "the size and art of pid {} are not known: nothing in this save has it; {}", pid,
         HowToLearn(slot));
  }
  Bytes record = BlankObject(pid, *ints);
  Object object{.record = record};
  object.Set(kArt, *facts.fid);
  object.Set(kFlags, facts.flags.value_or(0) & kFlagsFromPrototype);
  if (facts.light_intensity > 0) {
    object.Set(kLightDistance, std::min(facts.light_distance.value_or(0), 8));
    object.Set(kLightIntensity, facts.light_intensity.value_or(0));
    object.Set(kGivesLight, 1);
  }
  if (is_critter) FillCritter(object, facts.critter);
  if (object.type() == ObjectType::kItem && *ints == 2) object.Set(kAmmoPid, -1);  // Unloaded.
  return record;
}

}  // namespace

std::string_view HowToLearn(Slot& slot) {
  return slot.names().choice().data ? "the game data lacks the file that tells"
                                    : "--game-data DIR takes that from the game";
}

Object& AddObject(const ObjectFile& file, std::int32_t pid, Object* owner,
                  std::optional<std::int32_t> id) {
  if (owner != nullptr && TypeOfPid(pid) != ObjectType::kItem) {
    Fail(Code::kNotFound, "{} is not the pid of an item", pid);
  }
  if (!IsPlausiblePid(pid) || pid == kMarkerPid || pid == kPlayerPid) {
    Fail(Code::kNotFound, "{} is not the pid of anything that can be added", pid);
  }
  const PidFacts& facts = file.slot.Known(pid).facts;
  const std::optional<Bytes> sample = SampleOf(file, pid);
  Bytes record = sample ? RecordLike(*sample) : RecordFromFacts(file.slot, pid);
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
  object.Set(object_field::kScript, facts.script.value_or(-1));
  object.needs_script = facts.script.has_value();
  return object;
}

Object& AddRawObject(const ObjectFile& file, Bytes encoded, Object* owner, std::int64_t count) {
  file.slot.has_raw_records = true;
  try {
    return file.objects.AddEncoded(std::move(encoded), owner, count);
  } catch (const Error& error) {
    throw error.As(Code::kInvalid, "record: these bytes are not an object");
  }
}

void RequireKind(const Object& object, ObjectType kind) {
  if (GroupOf(object).type == kind) return;
  Fail(Code::kInvalid, "pid {} is of another kind: it belongs in {}/", object.pid(),
       GroupOf(object).name);
}

// The scripts of what the player carries are on the current map, and a journey takes them along.
void GiveScriptsToNewObjects(SlotEdit& edit) {
  for (const auto& [object, owner, held_by] : edit.changed_objects()) {
    if (!object.needs_script || object.is_removed || object.sid() != kNoScript) continue;
    StoredMap* const map = held_by != nullptr ? held_by : edit.OldMap();
    if (map == nullptr) {
      FailIn(edit.slot.PathOf(edit.OldMapName()), Code::kInvalid,
             "item {} needs a script on the current map, which is missing or damaged",
             object.pid());
    }
    AttachScript(map->content(), object, object.Get(object_field::kScript));
  }
}

}  // namespace wastefs::fallout
