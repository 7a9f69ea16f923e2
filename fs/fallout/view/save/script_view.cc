#include "fs/fallout/view/save/script_view.h"

#include "codec/io/text.h"
#include "fs/fallout/explain/variables.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

ScriptSet& ScriptsOf(Slot& slot, StoredMap& map) {
  return WithinFile(slot.PathOf(map.name()),
                    [&]() -> ScriptSet& { return map.content().scripts(); });
}

std::optional<std::int64_t> GivenIndex(const NewEntry& request) {
  return GivenNumber(request, script_field::kIndex.name, *script_field::kIndex.range);
}

// A sheet may name a new script under locals/ and under scripts/, in either order.
Script& ScriptFor(ScriptSet& scripts, const NewEntry& request) {
  const std::optional<std::int32_t> sid = TypedId(request);
  if (!sid) Fail(Code::kNotFound, "no such script; a new one goes by its sid");
  if (Script* const script = scripts.Find(*sid)) return *script;
  const std::optional<std::int64_t> index = GivenIndex(request);
  if (!index)
    Fail(Code::kIncomplete,
         "the map has no such script; a new one needs `script` in the same edit");
  return scripts.Add(BlankScript(*sid, static_cast<std::int32_t>(*index)));
}

// `index` is the line of scripts.lst that gives the locals their names.
Entry LocalsEntry(Slot& slot, StoredMap& map, Script& script, std::int64_t index) {
  const auto list = [&slot, &map, &script, index](Listing& listing) {
    AddNumbers(listing, map.RecordOf(script.locals), kScriptVariable);
    const NamedVariables names = slot.names().Locals(index);
    for (std::size_t i = 0; i < std::min(names.size(), listing.entries.size()); ++i) {
      listing.entries[i].name = names[i];
    }
    AddMeaningsOfVariables(listing, {.scope = VariableScope::kLocal, .script = index},
                           [&slot]() -> const Names& { return slot.names(); });
    for (const Field* field : {&script_field::kIndex, &script_field::kLocalCount}) {
      Entry& entry = listing.AddField(map.RecordOf(script.tail()), *field);
      ValueOf(entry).defines_entry = true;
      entry.listed = false;
    }
    listing.cause = [&slot, &map, &script](const Entry& entry) {
      return CauseOfLocal(slot, map.content(), script,
                          static_cast<std::size_t>(ParseDecimal(entry.id).value_or(-1)));
    };
  };
  const auto remove = [&map, &script] { map.content().scripts().FreeLocals(script); };
  return {.name = slot.names().Script(index),
          .id = std::to_string(script.sid()),
          .node = Directory{.list = list, .remove = remove},
          .identity = IdentityOf({script.local_count()}),
          .listed = !script.locals.empty()};
}

Entry ScriptEntry(Slot& slot, StoredMap& map, Script& script) {
  const auto list = [&map, &script](Listing& listing) {
    const Record tail = map.RecordOf(script.tail());
    listing.AddField(tail, script_field::kIndex);
    const auto type = static_cast<ScriptType>(script.sid() >> 24);
    // The mapper leaves junk there for a script that belongs to no object, as a spatial one does.
    listing.AddField(tail, script_field::kOwner).listed =
        type != ScriptType::kSpatial && script.owner() >= -1;
    if (type == ScriptType::kSpatial)
      listing.AddFields(map.RecordOf(script.record), script_field::kSpatial);
    if (type == ScriptType::kTimed)
      listing.AddFields(map.RecordOf(script.record), script_field::kTimed);
    AddRecord(listing, "details", tail, script_field::kDetails).listed = false;
  };
  return {.name = slot.names().Script(script.index()),
          .id = std::to_string(script.sid()),
          .node = Directory{.list = list,
                            .remove = [&script] { script.is_removed = true; },
                            .fingerprint = [&script] { return Hash(script.record); }}};
}

}  // namespace

void ListLocals(Listing& listing, Slot& slot, StoredMap& map) {
  ScriptSet& scripts = ScriptsOf(slot, map);
  for (Script* script : scripts.Live()) {
    if (script->locals.empty() && !script->HasLostLocals()) continue;
    Entry& entry = listing.entries.emplace_back(LocalsEntry(slot, map, *script, script->index()));
    // A patch may have to state locals that are the same in both saves; see Listing::cause.
    if (!listing.is_for_sheet) continue;
    std::get<Directory>(entry.node).fingerprint = [script] { return Hash(script->locals); };
  }
  listing.add = [&slot, &map, &scripts](const NewEntry& request) {
    Script& script = ScriptFor(scripts, request);
    AddLocals(slot, scripts, script,
              GivenNumber(request, script_field::kLocalCount.name, kLocalCounts));
    // The same edit may be giving the sid to another script.
    return LocalsEntry(slot, map, script, GivenIndex(request).value_or(script.index()));
  };
}

void ListScripts(Listing& listing, Slot& slot, StoredMap& map) {
  ScriptSet& scripts = ScriptsOf(slot, map);
  for (Script* script : scripts.Live()) {
    listing.entries.push_back(ScriptEntry(slot, map, *script));
  }
  listing.add = [&slot, &map, &scripts](const NewEntry& request) {
    return ScriptEntry(slot, map, ScriptFor(scripts, request));
  };
}

}  // namespace wastefs::fallout
