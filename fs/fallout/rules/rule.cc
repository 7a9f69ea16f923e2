#include "fs/fallout/rules/rule.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "codec/fallout/save/save_fields.h"
#include "codec/io/advice.h"
#include "codec/io/text.h"
#include "fs/tree/entry_names.h"

namespace wastefs::fallout {
namespace {

constexpr std::size_t kMostLinesOfAKind = 3;

template <class Visit>
void VisitHeld(const HeldObject& held, bool is_gone, const Visit& visit) {
  is_gone |= held.object.is_removed;
  visit(held, is_gone);
  for (Object* item : held.object.inventory) {
    VisitHeld({*item, &held.object, held.map}, is_gone, visit);
  }
}

// Objects that nobody has asked for cannot have changed.
template <class Visit>
void VisitOpenObjects(const SlotEdit& edit, const Visit& visit) {
  if (edit.slot.readable() == Readable::kBody && edit.slot.save().HasOpenBody()) {
    VisitHeld({edit.slot.player(), nullptr, nullptr}, false, visit);
  }
  for (StoredMap* stored : edit.OpenMaps()) {
    MapFile& map = stored->content();
    if (!map.HasOpenObjects()) continue;
    for (Object* object : map.objects().top()) VisitHeld({*object, nullptr, stored}, false, visit);
  }
}

}  // namespace

SlotEdit::SlotEdit(Slot& edited) : slot(edited), bytes(edited.edit()) {
  VisitOpenObjects(*this, [&](const HeldObject& held, bool is_gone) {
    const Object& object = held.object;
    const bool is_recounted = held.owner != nullptr && bytes.HasChanged({object.count, kIntSize});
    if (!is_gone && (object.is_added || is_recounted || bytes.HasChanged(object.record))) {
      changed_objects_.push_back(held);
    }
  });
}

Slot& SlotEdit::Before() {
  if (!before_) before_.emplace(slot.BeforeEdit());
  return *before_;
}

std::vector<StoredMap*> SlotEdit::LoadedMaps() const {
  std::vector<StoredMap*> maps;
  for (const auto& [name, file] : slot.edited_files()) {
    if (auto* const map = dynamic_cast<StoredMap*>(file.get())) maps.push_back(map);
  }
  return maps;
}

std::vector<StoredMap*> SlotEdit::OpenMaps() const {
  std::vector<StoredMap*> maps = LoadedMaps();
  std::erase_if(maps, [](StoredMap* map) { return !map->content().HasOpenScripts(); });
  return maps;
}

StoredMap* SlotEdit::OpenCurrentMap() const {
  for (StoredMap* map : OpenMaps()) {
    if (slot.IsCurrentMap(map->name())) return map;
  }
  return nullptr;
}

std::vector<HeldObject> SlotEdit::Changed(ObjectType type, const Field& field) const {
  std::vector<HeldObject> found;
  for (const HeldObject& held : changed_objects_) {
    const Object& object = held.object;
    const bool has_field = object.type() == type && field.offset < object.record.size();
    if (has_field && bytes.HasChanged(object.record, field)) found.push_back(held);
  }
  return found;
}

std::vector<HeldObject> SlotEdit::GoneObjects() const {
  std::vector<HeldObject> found;
  VisitOpenObjects(*this, [&](const HeldObject& held, bool is_gone) {
    if (is_gone) found.push_back(held);
  });
  return found;
}

std::vector<HeldObject> SlotEdit::GoneInPlay() const {
  const StoredMap* const current = OpenCurrentMap();
  std::vector<HeldObject> found;
  for (const HeldObject& held : GoneObjects()) {
    if (held.map == nullptr || held.map == current) found.push_back(held);
  }
  return found;
}

const Object* SlotEdit::EquippedBefore(const Object& owner, const Field& flag) const {
  for (const Object* item : owner.inventory) {
    if (!item->is_added && bytes.Before(item->record, flag) != 0) return item;
  }
  return nullptr;
}

std::string SlotEdit::OldMapName() const {
  return std::string(GetText(bytes.Before(slot.save().header()), header_field::kMap));
}

bool SlotEdit::WasInPlay(const StoredMap& map) const {
  return slot.readable() == Readable::kBody &&
         EqualsIgnoringCase(WithoutSav(map.name()), WithoutSav(OldMapName()));
}

StoredMap* SlotEdit::OldMap() const {
  const std::string name = OldMapName();
  if (!slot.HasMapFile(name)) return nullptr;
  StoredMap* map = nullptr;
  const auto damage =
      DamageIn([&] { (map = slot.Load<MapFile>(name).get())->content().objects(); });
  return damage ? nullptr : map;
}

Inspection::Inspection(Slot& inspected) : slot(inspected) { TurnTo(slot.file_name()); }

bool Inspection::IsMapInPlay() const {
  return slot.readable() == Readable::kBody && slot.IsCurrentMap(file_);
}

// No repair moves or removes an object on a map, so the number among those of one id stays.
std::string Inspection::PathOf(const Object& object) const {
  if (object.pid() == kPlayerPid && map_ == nullptr) return "player";
  std::int64_t number = 0;
  for (const ObjectSpan& span : map().FindObjects()) {
    const Object other{.record = map().bytes().subspan(span.offset, span.size)};
    if (span.depth == 0 && other.id() == object.id() && &GroupOf(other) == &GroupOf(object))
      ++number;
    if (other.record.data() == object.record.data()) break;
  }
  return tree::IdWithNumber(fmt::format("objects/{}/{}", GroupOf(object).name, object.id()),
                            number);
}

void Inspection::TurnTo(std::string_view file, MapFile* map) {
  file_ = slot.Spelled(file);
  map_ = map;
  const bool is_plain_slot = EqualsIgnoringCase(slot.file_name(), kSaveFile);
  source_ = is_plain_slot ? slot.files().path() : slot.PathOf(slot.file_name());
  directory_.clear();
  if (map == nullptr || file == slot.file_name()) return;
  if (!slot.file_name().empty() && IsPlainMapName(WithoutSav(file))) {
    directory_ = fmt::format("maps/{}/", WithoutSav(file));
  } else {
    source_ = slot.PathOf(file);
  }
}

Inspection& Inspection::Add(Severity severity, std::string_view kind, std::string cause) {
  noted_.push_back(
      {{.severity = severity, .file = file_, .cause = std::move(cause)}, kind, source_});
  return *this;
}

void Inspection::Add(Problem problem) { noted_.push_back({std::move(problem)}); }

void Inspection::ToRepair(std::string purpose, const std::vector<std::string>& lines) {
  if (noted_.back().purpose.size() < purpose.size()) noted_.back().purpose = std::move(purpose);
  for (const std::string& line : lines) noted_.back().lines.push_back(directory_ + line);
}

std::string Inspection::Repair(std::string_view purpose, std::string_view verb,
                               std::vector<std::string> operands) const {
  return Command(purpose, verb, source_, std::move(operands));
}

std::string Inspection::Command(std::string_view purpose, std::string_view verb,
                                const std::string& source,
                                std::vector<std::string> operands) const {
  const SourceOptions& given = slot.options();
  std::vector<std::string> options;
  if (!given.game_data.empty()) options.push_back("--game-data=" + given.game_data);
  if (given.code_page.name() != CodePage().name()) {
    options.push_back("--encoding=" + given.code_page.name());
  }
  operands.insert(operands.begin(), source);
  return fmt::format("to {}: {}", purpose, SuggestedCommand(verb, operands, options));
}

Inspection::Noted Inspection::Joined(const std::vector<const Noted*>& alike) {
  Noted all = *alike.front();
  std::set<std::string> other_files;
  for (const Noted* each : std::span(alike).subspan(1)) {
    if (each->problem.file != all.problem.file) other_files.insert(each->problem.file);
    all.lines.insert(all.lines.end(), each->lines.begin(), each->lines.end());
    if (all.purpose.size() < each->purpose.size()) all.purpose = each->purpose;
  }
  all.problem.cause +=
      MoreLikeIt(alike.size() - 1, {other_files.begin(), other_files.end()}, other_files.size());
  return all;
}

Problems Inspection::Findings() const {
  std::map<std::pair<std::string_view, std::string_view>, std::vector<const Noted*>> by_kind;
  for (const Noted& noted : noted_) by_kind[{noted.kind, noted.source}].push_back(&noted);
  Problems problems;
  for (Noted line : noted_) {
    std::vector<const Noted*>& alike = by_kind[{line.kind, line.source}];
    if (alike.empty()) continue;  // The first has spoken for all.
    if (!line.kind.empty() && alike.size() > kMostLinesOfAKind) {
      line = Joined(std::exchange(alike, {}));
    }
    if (!line.lines.empty()) {
      line.problem.repair = Command(line.purpose, "set", line.source, std::move(line.lines));
    }
    problems.push_back(std::move(line.problem));
  }
  return problems;
}

// Causes hold positions, which an edit shifts, so they only choose which one is named.
std::optional<Problem> Inspection::FindingBeyond(const Inspection& other) const {
  std::map<std::string_view, int> surplus;
  std::set<std::string_view> known_causes;
  for (const Noted& noted : noted_) ++surplus[noted.kind];
  for (const Noted& noted : other.noted_) {
    --surplus[noted.kind];
    known_causes.insert(noted.problem.cause);
  }
  std::optional<Problem> found;
  for (const Noted& noted : noted_) {
    if (surplus[noted.kind] <= 0) continue;
    found = noted.problem;
    if (!known_causes.contains(noted.problem.cause)) break;
  }
  return found;
}

}  // namespace wastefs::fallout
