#include "fs/fallout/slot/slot.h"

#include <algorithm>

#include "codec/fallout/save/save_fields.h"
#include "codec/io/parallel.h"
#include "codec/io/text.h"
#include "fs/fallout/names/name_choice.h"

namespace wastefs::fallout {

Slot::Slot(store::Workspace& workspace, const std::string& path, const SourceOptions& options,
           std::string_view file)
    : workspace_(workspace), files_(workspace.Open(path)), options_(options), file_name_(file) {
  if (workspace.access() == store::Access::kEdit) edit_ = std::make_shared<EditedBytes>();
}

Slot Slot::BeforeEdit() const {
  Slot slot(workspace_, files_.path(), options_, file_name_);
  slot.facts_ = facts_;
  slot.lookups_ = lookups_;
  slot.edit_ = nullptr;
  slot.is_private_ = true;
  return slot;
}

Slot Slot::AfterEdit() const {
  Slot slot = BeforeEdit();
  slot.edited_ = this;
  return slot;
}

std::string Slot::Spelled(std::string_view name) const {
  return files_.Find(name).value_or(std::string(name));
}

std::string Slot::PathOf(std::string_view name) const {
  return files_.path() + '/' + Spelled(name);
}

Bytes Slot::Read(std::string_view name) const {
  if (edited_ != nullptr) {
    const auto file = edited_->edited_files_.find(AsciiUpper(name));
    if (file != edited_->edited_files_.end()) return file->second->Encoded();
  }
  return files_.Read(name);
}

void Slot::NoteEdited(const std::shared_ptr<StoredFile>& file) const {
  edited_files_[AsciiUpper(file->name())] = file;
}

std::shared_ptr<StoredMap> Slot::LoadMap(std::string_view name) const {
  return workspace_.IsForOnePass() ? Parse<MapFile>(name) : Load<MapFile>(name);
}

void Slot::ForEachMap(const std::vector<std::string>& names,
                      const std::function<void(MapFile&)>& open,
                      const std::function<void(std::size_t, const ParsedMap&)>& take) const {
  struct Step {
    std::string spelled{};
    Bytes file{};
    std::unique_ptr<StoredMap> map{};
    std::optional<Error> damage{};
  };
  std::vector<Step> steps(names.size());
  const auto read = [&](std::size_t i) {
    steps[i].spelled = Spelled(names[i]);
    steps[i].damage = DamageIn([&] {
      if (!HasMapFile(names[i])) FailIn(PathOf(names[i]), Code::kNotFound, "no such file");
      steps[i].file = Read(names[i]);
    });
  };
  const auto parse = [&](std::size_t i) {
    Step& step = steps[i];
    if (step.damage) return;
    step.damage = DamageIn([&] {
      step.map =
          std::make_unique<StoredMap>(std::move(step.spelled), std::move(step.file), nullptr);
      open(step.map->content());
    });
  };
  const auto pass_on = [&](std::size_t i) {
    const Step step = std::move(steps[i]);
    take(i, [&]() -> StoredMap& {
      if (step.damage) throw step.damage->InFile(PathOf(names[i]));
      return *step.map;
    });
  };
  RunInStages(names.size(), {read, parse, pass_on});
}

bool Slot::IsHalfWritten() const {
  if (!EqualsIgnoringCase(file_name_, kSaveFile)) return false;
  return files().Find(kSaveBackup) ||
         (files().Find(kSaveFile) && files().IsBeingWritten(kSaveFile));
}

Readable Slot::readable() {
  if (file_name_.empty()) return Readable::kNothing;
  if (save().HasBody()) return Readable::kBody;
  return save().HasFront() ? Readable::kFront : Readable::kHeader;
}

Stored<SaveDat>& Slot::file() {
  if (file_) return *file_;
  files().SetSaveExtensions({"SAVE.DAT", ".SAV", ".pro"});
  file_ = Load<SaveDat>(file_name_);
  return *file_;
}

SaveBody& Slot::body() {
  if (const auto& damage = save().Damage()) throw damage->InFile(PathOf(file_name_));
  return save().body();
}

tree::Record Slot::Section(std::string_view name) {
  body();
  return file().RecordOf(save().Section(name));
}

std::optional<std::string> Slot::ListedMap(std::string_view name) {
  for (const std::string& listed : save().maps()) {
    if (EqualsIgnoringCase(WithoutSav(listed), WithoutSav(name))) return listed;
  }
  return std::nullopt;
}

bool Slot::HasMapFile(std::string_view name) const {
  return name.find_first_of("/\\") == std::string_view::npos && files().Find(name);
}

std::string Slot::CurrentMapName() {
  return std::string(GetText(save().header(), header_field::kMap));
}

bool Slot::IsCurrentMap(std::string_view name) {
  return !file_name_.empty() && EqualsIgnoringCase(WithoutSav(name), WithoutSav(CurrentMapName()));
}

StoredMap* Slot::ReadableMap(std::string_view name) {
  const std::optional<std::string> listed = ListedMap(name);
  if (!listed || !HasMapFile(*listed)) return nullptr;
  const auto [known, is_new] = readable_maps_.try_emplace(AsciiUpper(*listed));
  std::shared_ptr<StoredMap>& map = known->second;
  if (is_new && DamageIn([&] { (map = Load<MapFile>(*listed))->content().objects(); })) {
    map = nullptr;
  }
  return map.get();
}

std::optional<std::string> Slot::LatestMap(
    const std::function<bool(const std::string& file, MapFile& map)>& passes) {
  std::optional<std::string> found;
  std::int64_t latest = -1;
  for (const std::string& file : save().maps()) {
    if (!HasMapFile(file)) continue;
    DamageIn([&] {
      const std::shared_ptr<StoredMap> map = Parse<MapFile>(file);
      const std::int64_t visit = GetNumber(map->content().bytes(), map_field::kLastVisit);
      if (visit <= latest || !passes(file, map->content())) return;
      map->content().objects();
      found = file;
      latest = visit;
    });
  }
  return found;
}

std::vector<ObjectSet*> Slot::ObjectsInPlay() {
  std::vector<ObjectSet*> sets;
  if (readable() == Readable::kNothing) return sets;
  if (save().HasBody()) sets.push_back(&body().objects);
  if (StoredMap* const map = CurrentMap()) sets.push_back(&map->content().objects());
  return sets;
}

std::optional<std::string> Slot::CompanionFileOf(std::int32_t pid) const {
  if (TypeOfPid(pid) != ObjectType::kCritter) return std::nullopt;
  return files().Find(fmt::format("proto/critters/{:08}.pro", NumberOfPid(pid)));
}

SaveFacts Slot::Facts() {
  if (readable() < Readable::kFront) return facts_;
  SaveFacts facts{.game = save().game(),
                  .global_count = save().front().global_count(),
                  .maps = save().front().maps};
  if (facts.game == Game::kFallout1) return facts;
  if (save().HasBody()) {
    facts.party_size = save().layout().party_size;
    facts.town_count = save().layout().world.towns.size();
  } else {
    facts.party_size =
        1 + files().List("proto/critters").size() + files().List("proto/items").size();
  }
  return facts;
}

const Names& Slot::names() {
  if (!lookups_->names) lookups_->names.emplace(files_.path(), options_, Facts());
  return *lookups_->names;
}

bool Slot::HasStockLists() { return names().choice().table != nullptr; }

// Reading needs the facts only of items, and they may cost a file each.
const KnownPid& Slot::Known(std::int32_t pid) {
  auto known = lookups_->known.find(pid);
  if (known == lookups_->known.end()) {
    const bool needs_facts =
        TypeOfPid(pid) == ObjectType::kItem || workspace_.access() == store::Access::kEdit;
    const KnownPid found{names().Object(pid), needs_facts ? names().Facts(pid) : PidFacts{}};
    known = lookups_->known.emplace(pid, found).first;
  }
  return known->second;
}

const std::vector<std::int32_t>& Slot::PidsNamed(const std::string& name, ObjectType type) {
  auto& pids = lookups_->pids_by_name[type];
  if (pids.empty()) {
    for (const std::int32_t pid : names().Pids(static_cast<int>(type))) {
      if (std::string own = names().Object(pid); !own.empty()) pids[std::move(own)].push_back(pid);
    }
  }
  return pids[FoldCase(name)];
}

std::optional<Bytes> Slot::FindSample(std::int32_t pid) {
  if (readable() == Readable::kNothing) return std::nullopt;
  const auto note = [&](Object& object, bool) {
    if (!samples_.contains(object.pid()) && IsGoodSample(object.record)) {
      samples_[object.pid()] = ToBytes(object.record);
    }
  };
  if (samples_.empty()) {
    for (const ObjectSet* objects : ObjectsInPlay()) objects->VisitAll(note);
  }
  while (!samples_.contains(pid) && maps_sampled_ < save().maps().size()) {
    const std::string& name = save().maps()[maps_sampled_++];
    if (!HasMapFile(name)) continue;
    DamageIn([&] { Parse<MapFile>(name)->content().objects().VisitAll(note); });
  }
  const auto sample = samples_.find(pid);
  if (sample == samples_.end()) return std::nullopt;
  return sample->second;
}

std::optional<std::int32_t> PidOfCompanionFile(std::string_view file) {
  constexpr std::string_view kFolder = "proto/critters/";
  if (!StartsWithIgnoringCase(file, kFolder)) return std::nullopt;
  file.remove_prefix(kFolder.size());
  const std::optional<std::int64_t> number = ParseDecimal(file.substr(0, file.find('.')));
  if (!number || *number <= 0 || *number > 0xFFFF) return std::nullopt;
  return kPlayerPid | static_cast<std::int32_t>(*number);
}

bool IsGoodSample(ByteView record) {
  return TypeOfPid(IntAt(record, object_field::kPid)) != ObjectType::kCritter ||
         (IntAt(record, object_field::kCondition) == 0 &&
          IntAt(record, object_field::kHitPoints) > 0);
}

std::string_view WithoutSav(std::string_view file) {
  return EndsWithIgnoringCase(file, ".SAV") ? file.substr(0, file.rfind('.')) : file;
}

bool CanBeMapFile(std::string_view file) {
  const std::string name = AsciiUpper(file);
  return name.ends_with(".SAV") && name != "AUTOMAP.SAV" && name != "SFALLGV.SAV" &&
         name != "SFALLDB.SAV" && name != "SFALLFS.SAV";
}

bool IsPlainMapName(std::string_view name) {
  const auto is_plain = [](char c) {
    return c > ' ' && c < 127 && std::string_view("/\\.=#~@").find(c) == std::string_view::npos;
  };
  return !name.empty() && std::all_of(name.begin(), name.end(), is_plain);
}

}  // namespace wastefs::fallout
