#include "fs/fallout/rules/new_object.h"

#include <algorithm>

#include "fs/tree/nearest_names.h"

namespace wastefs::fallout {
namespace {

[[noreturn]] void FailAsUnknown(const Names& names, ObjectType type, const std::string& typed) {
  constexpr std::size_t kMostInATable = 1000;
  const auto top_byte = static_cast<int>(type);
  std::vector<std::string> known;
  for (std::size_t n = names.PrototypeCount(top_byte).value_or(kMostInATable); n > 0; --n) {
    std::string name = names.Object(top_byte << 24 | static_cast<std::int32_t>(n));
    if (!name.empty()) known.push_back(std::move(name));
  }
  const std::string nearest = tree::DidYouMean(typed, known);
  throw Error(Code::kNotFound, "no such entry, and nothing to add has this name")
      .WithRepair(nearest.empty() ? "give its pid" : nearest);
}

std::int32_t PidNamed(const Scene& scene, ObjectType type, const NewEntry& request) {
  const std::vector<std::int32_t>& pids = scene.folder.PidsNamed(request.name, type);
  if (pids.empty()) FailAsUnknown(scene.folder.names(), type, request.name);
  if (pids.size() > 1) {
    Fail(Code::kInvalid, "several things have this name, so give a pid, such as {} or {}", pids[0],
         pids[1]);
  }
  return pids.front();
}

std::int32_t FreshId(const Scene& scene) {
  const std::int32_t id = scene.objects.FreshId(scene.folder.ObjectsInPlay());
  if (id == 0) Fail(Code::kNoSpace, "all {} object ids are in use", kPlayerId - 1);
  return id;
}

std::optional<Bytes> SampleOf(const Scene& scene, std::int32_t pid) {
  for (const Object* object : scene.objects.WithPid(pid)) {
    if (IsGoodSample(object->record)) return ToBytes(object->record);
  }
  return scene.folder.FindSample(pid);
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
               object.Get(object_field::kArt) & 0x0F000FFF);  // Standing, unarmed.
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

Bytes NewRecord(const Scene& scene, std::int32_t pid) {
  if (!IsPlausiblePid(pid) || pid == kMarkerPid || pid == kPlayerPid) {
    Fail(Code::kNotFound, "{} is not the pid of anything that can be added", pid);
  }
  const PidFacts& facts = scene.folder.Known(pid).facts;
  const std::optional<Bytes> sample = SampleOf(scene, pid);
  Bytes record = sample ? RecordLike(*sample) : RecordFromFacts(pid, facts);
  Object object{.record = record};
  if (facts.starting_ints && facts.starting_ints->size() == object.own_ints()) {
    record.resize(object_field::kCommonSize);
    for (const std::int32_t number : *facts.starting_ints) AppendInt(record, number);
  }
  SetIntAt(record, object_field::kId, FreshId(scene));
  return record;
}

}  // namespace

Object* AddFromRecord(ObjectSet& objects, Object* owner, const NewEntry& request) {
  std::optional<Bytes> record = GivenBytes(request, kRecordName);
  if (!record) return nullptr;
  // The game itself leaves stacks of none.
  const std::int64_t count = GivenNumber(request, "count", kAnyInt).value_or(1);
  try {
    return &objects.AddEncoded(std::move(*record), owner, count);
  } catch (const Error& error) {
    Fail(Code::kInvalid, "record: these bytes are not an object: {}", error.what());
  }
}

std::int32_t PidOfNewItem(const Scene& scene, const NewEntry& request) {
  const std::optional<std::int32_t> pid = TypedId(request);
  return pid ? *pid : PidNamed(scene, ObjectType::kItem, request);
}

Object& AddItem(const Scene& scene, Object& owner, std::int32_t pid, const NewEntry& request) {
  if (Object* const item = AddFromRecord(scene.objects, &owner, request)) return *item;
  if (TypeOfPid(pid) != ObjectType::kItem)
    Fail(Code::kNotFound, "{} is not the pid of an item", pid);
  return scene.objects.Add(NewRecord(scene, pid), &owner);
}

Object& AddToMap(const Scene& scene, ObjectType type, const NewEntry& request) {
  if (Object* const object = AddFromRecord(scene.objects, nullptr, request)) return *object;
  const std::optional<std::int32_t> id = TypedId(request);
  std::optional<std::int64_t> pid = GivenNumber(request, "pid", kAnyInt);
  if (!pid && id) {
    Fail(Code::kIncomplete,
         "a new object needs its pid in the same edit, or a name in place of an id");
  }
  // Names differ with the game data, so one that is missing here may well mean someone who is not.
  if (!pid && !request.is_asked_for) {
    Fail(Code::kNotFound,
         "no such object; to add one, use mkdir, put @new after its name, or give its pid");
  }
  if (!pid) pid = PidNamed(scene, type, request);
  Bytes record = NewRecord(scene, static_cast<std::int32_t>(*pid));
  if (id) SetIntAt(record, object_field::kId, *id);
  Object& object = scene.objects.Add(record, nullptr);
  object.Set(object_field::kTile, std::clamp(scene.map->Get(map_field::kEntryTile), 0, kLastTile));
  object.SetElevation(std::clamp(scene.map->Get(map_field::kEntryElevation), 0, kElevations - 1));
  return object;
}

}  // namespace wastefs::fallout
