#include "fs/fallout/view/save/script_view.h"

#include <map>

namespace wastefs::fallout {
namespace {

constexpr Range kLocalCounts{1, kMaxLocalsPerScript};

ScriptSet& ScriptsOf(SaveFolder& folder, StoredMap& map) {
  return Within(folder.PathOf(map.name()), [&]() -> ScriptSet& { return map.content().scripts(); });
}

// A sheet may name a new script under locals/ and under scripts/, in either order.
Script& ScriptFor(ScriptSet& scripts, const NewEntry& request) {
  const std::optional<std::int32_t> sid = TypedId(request);
  if (!sid) Fail(Code::kNotFound, "no such script; a new one goes by its sid");
  if (Script* const script = scripts.Find(*sid)) return *script;
  const std::optional<std::int64_t> index =
      GivenNumber(request, script_field::kIndex.name, *script_field::kIndex.range);
  if (!index)
    Fail(Code::kIncomplete,
         "the map has no such script; a new one needs `script` in the same edit");
  return scripts.Add(BlankScript(*sid, static_cast<std::int32_t>(*index)));
}

// With too few, the script would run into its neighbour's.
std::size_t LocalCountFor(SaveFolder& folder, ScriptSet& scripts, const Script& script,
                          const NewEntry& request) {
  std::optional<std::int64_t> count =
      GivenNumber(request, script_field::kLocalCount.name, kLocalCounts);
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
    for (const Field* field : {&script_field::kIndex, &script_field::kLocalCount}) {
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
    each->second->Set(object_field::kSid, kNoScript);
  }
  script.is_removed = true;
}

Entry ScriptEntry(SaveFolder& folder, StoredMap& map, Script& script, ObjectsBySid& objects) {
  const auto list = [&map, &script](Listing& listing) {
    const Record tail = map.RecordOf(script.tail());
    listing.AddField(tail, script_field::kIndex);
    listing.AddField(tail, script_field::kOwner);
    const auto type = static_cast<ScriptType>(script.sid() >> 24);
    if (type == ScriptType::kSpatial)
      listing.AddFields(map.RecordOf(script.record), script_field::kSpatial);
    if (type == ScriptType::kTimed)
      listing.AddFields(map.RecordOf(script.record), script_field::kTimed);
    AddRecord(listing, "details", tail, script_field::kDetails).listed = false;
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
