#include "fs/fallout/view/save/script_view.h"

#include <map>

namespace wastefs::fallout {
namespace {

constexpr Range kScriptIndexes{-1, 65535};
constexpr Range kLocalCounts{1, kMaxLocalsPerScript};

// In the tail.
constexpr Field kScriptIndex{
    .name = "script", .offset = script_at::kIndex, .range = kScriptIndexes};
constexpr Field kScriptOwner{.name = "owner", .offset = script_at::kOwner};
constexpr Field kScriptLocalCount{
    .name = "count", .offset = script_at::kLocalCount, .read_only = true};
constexpr Field kScriptDetails[] = {
    {.name = "flags", .offset = script_at::kFlags},
    {.name = "local_offset", .offset = script_at::kLocalOffset, .read_only = true},
    WordField("return_value", 6),
    WordField("action", 7),
    WordField("parameter", 8),
    WordField("skill_in_use", 9),
    WordField("overrides", 10),
    WordField("roll_margin", 12),
    WordField("run_flags", 13),
};

constexpr Field kSpatialScript[] = {
    {.name = "tile", .offset = 8, .mask = 0x03FFFFFF, .range = Range{0, kLastTile}},
    {.name = "elevation", .offset = 8, .mask = 0xE0000000, .range = Range{0, 2}},
    WordField("radius", 3)};
constexpr Field kTimedScript{.name = "time", .offset = 8, .storage = kU32Be};

ScriptSet& ScriptsOf(SaveFolder& folder, StoredMap& map) {
  return Within(folder.PathOf(map.name()), [&]() -> ScriptSet& { return map.content().scripts(); });
}

// A sheet may name a new script under locals/ and under scripts/, in either order.
Script& ScriptFor(ScriptSet& scripts, const NewEntry& request) {
  const std::optional<std::int32_t> sid = TypedId(request);
  if (!sid) Fail(Code::kNotFound, "no such script; a new one goes by its sid");
  if (Script* const script = scripts.Find(*sid)) return *script;
  const std::optional<std::int64_t> index = GivenNumber(request, kScriptIndex.name, kScriptIndexes);
  if (!index)
    Fail(Code::kIncomplete,
         "the map has no such script; a new one needs `script` in the same edit");
  return scripts.Add(BlankScript(*sid, static_cast<std::int32_t>(*index)));
}

// With too few, the script would run into its neighbour's.
std::size_t LocalCountFor(SaveFolder& folder, ScriptSet& scripts, const Script& script,
                          const NewEntry& request) {
  std::optional<std::int64_t> count = GivenNumber(request, kScriptLocalCount.name, kLocalCounts);
  for (const Script* other : count ? std::vector<Script*>() : scripts.Live()) {
    if (!count && other->index() == script.index() && other->local_count() > 0) {
      count = other->local_count();
    }
  }
  if (!count) count = folder.names().LocalCount(script.index());
  if (!count || !kLocalCounts.Contains(*count)) {
    Fail(Code::kIncomplete,
         "how many locals this script has is not known; give `count` in the same edit");
  }
  return static_cast<std::size_t>(*count);
}

Entry LocalsEntry(SaveFolder& folder, StoredMap& map, Script& script) {
  const auto list = [&map, &script](Listing& listing) {
    AddNumbers(listing, map.RecordOf(script.locals), kScriptVariable);
    for (const Field* field : {&kScriptIndex, &kScriptLocalCount}) {
      Entry& entry = listing.AddField(map.RecordOf(script.tail()), *field);
      ValueOf(entry).defines_entry = true;
      entry.listed = false;
    }
  };
  const auto remove = [&map, &script] { map.content().scripts().FreeLocals(script); };
  return {.name = folder.names().Script(script.index()),
          .id = std::to_string(script.sid()),
          .node = Directory{.list = list, .remove = remove},
          .identity = IdentityOf({script.local_count()}),
          .listed = !script.locals.empty()};
}

// Filled at the first removal.
using ObjectsBySid = std::optional<std::multimap<std::int32_t, Object*>>;

void RemoveScript(MapFile& map, Script& script, ObjectsBySid& objects) {
  if (!objects) {
    std::multimap<std::int32_t, Object*> found;
    map.objects().VisitAll([&](Object& object, bool) { found.emplace(object.sid(), &object); });
    objects = std::move(found);
  }
  for (auto [each, end] = objects->equal_range(script.sid()); each != end; ++each) {
    each->second->Set(object_at::kSid, kNoScript);
  }
  script.is_removed = true;
}

Entry ScriptEntry(SaveFolder& folder, StoredMap& map, Script& script, ObjectsBySid& objects) {
  const auto list = [&map, &script](Listing& listing) {
    const Record tail = map.RecordOf(script.tail());
    listing.AddField(tail, kScriptIndex);
    listing.AddField(tail, kScriptOwner);
    const auto type = static_cast<ScriptType>(script.sid() >> 24);
    if (type == ScriptType::kSpatial)
      listing.AddFields(map.RecordOf(script.record), kSpatialScript);
    if (type == ScriptType::kTimed) listing.AddField(map.RecordOf(script.record), kTimedScript);
    AddRecord(listing, "details", tail, kScriptDetails).listed = false;
  };
  return {.name = folder.names().Script(script.index()),
          .id = std::to_string(script.sid()),
          .node = Directory{.list = list, .remove = [&map, &script, &objects] {
                              RemoveScript(map.content(), script, objects);
                            }}};
}

}  // namespace

void ListLocals(Listing& listing, SaveFolder& folder, StoredMap& map) {
  ScriptSet& scripts = ScriptsOf(folder, map);
  for (Script* script : scripts.Live()) {
    if (script->locals.empty() && !script->HasLostLocals()) continue;
    listing.entries.push_back(LocalsEntry(folder, map, *script));
  }
  listing.add = [&folder, &map, &scripts](const NewEntry& request) {
    Script& script = ScriptFor(scripts, request);
    if (!script.locals.empty())
      Fail(Code::kExists, "script {} has its locals already", script.sid());
    scripts.AllocateLocals(script, LocalCountFor(folder, scripts, script, request));
    return LocalsEntry(folder, map, script);
  };
}

void ListScripts(Listing& listing, SaveFolder& folder, StoredMap& map) {
  ScriptSet& scripts = ScriptsOf(folder, map);
  ObjectsBySid& objects = listing.Keep(std::make_shared<ObjectsBySid>());
  for (Script* script : scripts.Live()) {
    listing.entries.push_back(ScriptEntry(folder, map, *script, objects));
  }
  listing.add = [&folder, &map, &scripts, &objects](const NewEntry& request) {
    return ScriptEntry(folder, map, ScriptFor(scripts, request), objects);
  };
}

}  // namespace wastefs::fallout
