#include "codec/fallout/map/script_set.h"

#include <algorithm>

#include "codec/io/error.h"
#include "codec/io/reader.h"

namespace wastefs::fallout {
namespace {

constexpr std::size_t kRecordsPerExtent = 16;
constexpr std::size_t kPlainScriptSize = 64;

// Even the junk in an unused record decides its size.
std::size_t ScriptSize(std::int32_t sid) {
  const auto type = static_cast<ScriptType>(sid >> 24);
  if (type == ScriptType::kSpatial) return kPlainScriptSize + 2 * kIntSize;
  return kPlainScriptSize + (type == ScriptType::kTimed ? kIntSize : 0);
}

ByteSpan LocalsInPool(const Script& script, ByteSpan pool) {
  const std::int64_t offset = script.local_offset();
  const std::int64_t count = script.local_count();
  if (offset < 0 || count <= 0 || static_cast<std::size_t>(offset + count) > pool.size() / 4) {
    return {};
  }
  return pool.subspan(kIntSize * static_cast<std::size_t>(offset),
                      kIntSize * static_cast<std::size_t>(count));
}

}  // namespace

ScriptSet::ScriptSet(ByteSpan file, std::size_t offset, ByteSpan pool) : end_(offset), pool_(pool) {
  for (List& list : lists_) ReadList(file, list);
}

// The game takes the list's count only for the number of extents, and believes each extent's own.
void ScriptSet::ReadList(ByteSpan file, List& list) {
  Reader reader(file, end_);
  const std::size_t count = reader.Count(kI32Be, kPlainScriptSize, "scripts");
  for (std::size_t first = 0; first < count; first += kRecordsPerExtent) {
    std::array<ByteSpan, kRecordsPerExtent> records;
    for (ByteSpan& record : records) {
      const std::size_t start = reader.offset();
      const std::size_t size = ScriptSize(static_cast<std::int32_t>(reader.Number(kI32Be)));
      reader.Take(size - kIntSize);
      record = file.subspan(start, size);
    }
    const std::int64_t used = reader.Number(kU32Be);
    if (used > std::int64_t{kRecordsPerExtent}) {
      Fail(Code::kDamaged, "offset {}: {} of 16 scripts are in use", reader.offset() - kIntSize,
           used);
    }
    reader.Take(kIntSize);
    for (const ByteSpan record : std::span(records).first(static_cast<std::size_t>(used))) {
      Script& script = list.scripts.emplace_back(Script{.record = record});
      script.locals = LocalsInPool(script, pool_);
      script.stored_owner = script.owner();
    }
  }
  list.stored = file.subspan(end_, reader.offset() - end_);
  list.stored_scripts = list.scripts.size();
  end_ = reader.offset();
}

std::vector<Script*> ScriptSet::Live() {
  std::vector<Script*> live;
  for (List& list : lists_) {
    for (Script& script : list.scripts) {
      if (!script.is_removed) live.push_back(&script);
    }
  }
  return live;
}

const std::multimap<std::int32_t, Script*>& ScriptSet::BySid() {
  if (!by_sid_.empty()) return by_sid_;
  for (std::size_t type = 0; type < kScriptTypes; ++type) {
    for (Script& script : lists_[type].scripts) {
      // The game looks for a sid only in the list of its type.
      if (script.record[0] == type) by_sid_.emplace(script.sid(), &script);
    }
  }
  return by_sid_;
}

Script* ScriptSet::Find(std::int32_t sid) {
  for (auto [each, end] = BySid().equal_range(sid); each != end; ++each) {
    if (!each->second->is_removed) return each->second;
  }
  return nullptr;
}

bool ScriptSet::WasRemoved(std::int32_t sid) {
  return Find(sid) == nullptr && BySid().contains(sid);
}

bool ScriptSet::HasRemoved() const {
  return std::ranges::any_of(lists_, [](const List& list) {
    return std::ranges::any_of(list.scripts, &Script::is_removed);
  });
}

Script& ScriptSet::Add(ByteView record) {
  if (record.size() < kPlainScriptSize || record[0] >= kScriptTypes ||
      record.size() != ScriptSize(IntAt(record, script_field::kSid))) {
    Fail(Code::kInvalid, "this is not a script: the top byte of a sid is its type, from 0 to 4");
  }
  Script& script = lists_[record[0]].scripts.emplace_back();
  script.record = owned_.emplace_back(ToBytes(record));
  script.is_added = true;
  SetIntAt(script.tail(), script_field::kLocalOffset, -1);
  if (!by_sid_.empty()) by_sid_.emplace(script.sid(), &script);
  return script;
}

void ScriptSet::AllocateLocals(Script& script, std::size_t count) {
  FreeLocals(script);
  script.locals = owned_.emplace_back(kIntSize * count);
  SetIntAt(script.tail(), script_field::kLocalCount, static_cast<std::int64_t>(count));
  allocated_.push_back(&script);
}

void ScriptSet::FreeLocals(Script& script) {
  if (script.locals.empty() && !script.HasLostLocals()) return;
  if (std::erase(allocated_, &script) == 0) freed_.push_back(script.locals);
  script.locals = {};
  SetIntAt(script.tail(), script_field::kLocalOffset, -1);
  SetIntAt(script.tail(), script_field::kLocalCount, 0);
}

// Ints that are freed in the middle of the pool stay there, as they do in the game.
Bytes ScriptSet::EncodePool() {
  ByteView kept = pool_;
  for (const ByteSpan locals : freed_) {
    if (locals.data() + locals.size() == kept.data() + kept.size()) {
      kept = kept.first(kept.size() - locals.size());
    }
  }
  Bytes pool = ToBytes(kept);
  for (const Script* script : allocated_) {
    if (script->is_removed) continue;
    SetIntAt(script->tail(), script_field::kLocalOffset, std::ssize(pool) / 4);
    Append(pool, script->locals);
  }
  return pool;
}

void ScriptSet::EncodeLists(Bytes& out) const {
  for (const List& list : lists_) EncodeList(list, out);
}

void ScriptSet::EncodeList(const List& list, Bytes& out) const {
  std::vector<ByteView> records;
  for (const Script& script : list.scripts) {
    if (!script.is_removed) records.emplace_back(script.record);
  }
  if (records.size() == list.stored_scripts && records.size() == list.scripts.size()) {
    return Append(out, list.stored);
  }
  AppendCount(out, records.size());
  for (std::size_t first = 0; first < records.size(); first += kRecordsPerExtent) {
    const std::size_t used = std::min(kRecordsPerExtent, records.size() - first);
    for (std::size_t i = 0; i < used; ++i) Append(out, records[first + i]);
    out.resize(out.size() + (kRecordsPerExtent - used) * kPlainScriptSize);
    AppendCount(out, used);
    AppendInt(out, 0);
  }
}

Bytes BlankScript(std::int32_t sid, std::int32_t index) {
  Bytes record(ScriptSize(sid));
  const Script script{.record = record};
  SetIntAt(record, script_field::kSid, sid);
  SetIntAt(record, script_field::kLink, -1);
  SetIntAt(script.tail(), script_field::kIndex, index);
  SetIntAt(script.tail(), script_field::kOwner, -1);
  return record;
}

}  // namespace wastefs::fallout
