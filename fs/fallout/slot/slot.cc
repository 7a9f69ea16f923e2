#include "fs/fallout/slot/slot.h"

#include <algorithm>

#include "codec/fallout/save/save_dat.h"
#include "codec/io/text.h"
#include "fs/fallout/names/name_choice.h"
#include "fs/fallout/rules/settle.h"

namespace wastefs::fallout {

bool Slot::IsHalfWritten() const {
  if (!EqualsIgnoringCase(file_name_, kSaveFile)) return false;
  return files().Find(kSaveBackup) ||
         (files().Find(kSaveFile) && files().IsBeingWritten(kSaveFile));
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
  return EqualsIgnoringCase(WithoutSav(name), WithoutSav(CurrentMapName()));
}

std::shared_ptr<StoredMap> Slot::ReadableMap(std::string_view name) {
  const std::optional<std::string> listed = ListedMap(name);
  if (!listed || !HasMapFile(*listed)) return nullptr;
  if (const auto known = readable_maps_.find(AsciiUpper(*listed)); known != readable_maps_.end()) {
    return known->second;
  }
  std::shared_ptr<StoredMap> map;
  if (DamageIn([&] { (map = Load<MapFile>(*listed))->content().objects(); })) map = nullptr;
  return readable_maps_[AsciiUpper(*listed)] = map;
}

bool Slot::HasReadMap(std::string_view name) const {
  return readable_maps_.contains(AsciiUpper(name));
}

std::optional<std::string> Slot::CompanionFileOf(std::int32_t pid) const {
  if (TypeOfPid(pid) != ObjectType::kCritter) return std::nullopt;
  return files().Find(fmt::format("proto/critters/{:08}.pro", NumberOfPid(pid)));
}

bool Slot::HasStockLists() { return names().choice().table != nullptr; }

void Slot::WillSettle() {
  if (!IsEditing() || !file().Claim()) return;
  workspace().BeforeEncoding([self = Self()] { Settle(*self); });
}

void Slot::WillSettleCompanion(std::int32_t pid) {
  companions_read_.insert(pid);
  WillSettle();
}

void Slot::WillEditObjects(const std::shared_ptr<StoredMap>& map) {
  if (!IsEditing() || !map->Claim()) return;
  readable_maps_[AsciiUpper(map->name())] = map;
  WillSettle();
  workspace().BeforeEncoding([self = Self(), map] {
    const bool holds_player = self->IsCurrentMap(map->name()) && self->save().HasBody();
    DropOrphanedScripts(map->content(), holds_player ? &self->body().player() : nullptr);
  });
}

std::vector<ObjectSet*> Slot::ObjectsInPlay() {
  std::vector<ObjectSet*> sets;
  if (save().HasBody()) sets.push_back(&body().objects);
  if (const auto map = CurrentMap()) sets.push_back(&map->content().objects());
  return sets;
}

std::optional<Bytes> Slot::FindSample(std::int32_t pid) {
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
    if (HasMapFile(name))
      DamageIn([&] { Parse<MapFile>(name)->content().objects().VisitAll(note); });
  }
  const auto sample = samples_.find(pid);
  if (sample == samples_.end()) return std::nullopt;
  return sample->second;
}

SaveFacts Slot::Facts() {
  if (!save().HasFront()) return {};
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

std::string_view WithoutSav(std::string_view file) {
  const std::size_t dot = file.rfind('.');
  const bool has_it = dot != std::string_view::npos && EqualsIgnoringCase(file.substr(dot), ".SAV");
  return has_it ? file.substr(0, dot) : file;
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
