#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "codec/fallout/map/map_file.h"
#include "codec/fallout/save/save_dat.h"
#include "fs/fallout/names/names.h"
#include "fs/fallout/slot/stored_file.h"
#include "fs/source/view.h"

namespace wastefs::fallout {

inline constexpr std::string_view kSaveFile = "SAVE.DAT";
inline constexpr std::string_view kSaveBackup = "SAVE.BAK";

using StoredMap = Stored<MapFile>;

struct KnownPid {
  std::string name{};
  PidFacts facts{};
};

// The player or a companion. The slot's documents own what it points to.
struct StatsOwner {
  std::int32_t pid = kPlayerPid;
  ByteSpan record{};               // As in character_field.
  const Object* object = nullptr;  // Null if it is not on the current map.
};

// A line that gives a skill in percent, which only the finished edit can turn into points.
struct WantedSkill {
  StatsOwner who{};
  std::size_t skill = 0;
  std::int64_t percent = 0;
};

// How much of SAVE.DAT can be read. Each includes those before it.
enum class Readable : std::uint8_t { kNothing, kHeader, kFront, kBody };

// One reading of a slot: its files as documents, and its names. A lone map gets a slot without a
// SAVE.DAT. The workspace and the options outlive it, and one thread at a time uses it.
class Slot {
 public:
  // `file` is SAVE.DAT, a copy of it under another name, or empty for none.
  Slot(store::Workspace& workspace, const std::string& path, const SourceOptions& options,
       std::string_view file = kSaveFile);

  // In an edit: private readings, of the files as they were and as they will be written. The second
  // ends the edit's changes. Neither may outlive this slot.
  Slot BeforeEdit() const;
  Slot AfterEdit() const;

  store::Workspace& workspace() const { return workspace_; }
  store::Folder& files() const { return files_; }
  const SourceOptions& options() const { return options_; }
  const std::string& file_name() const { return file_name_; }

  // The name as it is on disk, if it is there. PathOf is absolute.
  std::string Spelled(std::string_view name) const;
  std::string PathOf(std::string_view name) const;

  // The file's one document, which an edit changes.
  template <class Content>
  std::shared_ptr<Stored<Content>> Load(std::string_view name) const {
    if (is_private_) return Parse<Content>(name);
    return files_.Load<Stored<Content>>(name, [&] {
      std::shared_ptr<Stored<Content>> file = Parse<Content>(name, edit_);
      if (IsEditing()) NoteEdited(file);
      return file;
    });
  }

  // A reading of the file that nobody else has.
  template <class Content>
  std::shared_ptr<Stored<Content>> Parse(std::string_view name,
                                         const std::shared_ptr<EditedBytes>& edit = {}) const {
    return WithinFile(PathOf(name), [&] {
      return std::make_shared<Stored<Content>>(Spelled(name), Read(name), edit);
    });
  }

  // As Load, but a command that passes over the maps once does not keep them in the cache.
  std::shared_ptr<StoredMap> LoadMap(std::string_view name) const;

  // Parses these maps and calls `open` on each, on several cores, and passes them on in order.
  // `open` may touch nothing but its map. ParsedMap throws the damage that either step has met.
  using ParsedMap = std::function<StoredMap&()>;
  void ForEachMap(const std::vector<std::string>& names, const std::function<void(MapFile&)>& open,
                  const std::function<void(std::size_t index, const ParsedMap&)>& take) const;

  // Whether the game is writing the slot, or was stopped while it did.
  bool IsHalfWritten() const;
  Readable readable();

  // These throw the damage that keeps them from being read.
  Stored<SaveDat>& file();
  SaveDat& save() { return file().content(); }
  SaveBody& body();
  Object& player() { return body().player(); }
  tree::Record Section(std::string_view name);

  // As SAVE.DAT lists it; the name may be in any case, and may lack ".SAV".
  std::optional<std::string> ListedMap(std::string_view name);
  bool HasMapFile(std::string_view name) const;
  std::string CurrentMapName();
  bool IsCurrentMap(std::string_view name);
  // Null if it is missing or its objects are damaged. The slot owns it.
  StoredMap* ReadableMap(std::string_view name);
  StoredMap* CurrentMap() { return ReadableMap(CurrentMapName()); }
  // The readable map that the player left last, of those that pass the test.
  std::optional<std::string> LatestMap(
      const std::function<bool(const std::string& file, MapFile& map)>& passes);
  // What the game holds at one time: the player's objects, and the current map's.
  std::vector<ObjectSet*> ObjectsInPlay();

  // The name of a companion's prototype, if the slot has one.
  std::optional<std::string> CompanionFileOf(std::int32_t pid) const;

  // What a slot without a SAVE.DAT must be told before `names`.
  void SetFacts(SaveFacts facts) { facts_ = std::move(facts); }
  const Names& names();
  // Whether perks, traits and the like are known to have their usual names.
  bool HasStockLists();
  const KnownPid& Known(std::int32_t pid);
  // The prototypes of this name, in any letter case.
  const std::vector<std::int32_t>& PidsNamed(const std::string& name, ObjectType type);
  // The record of an object with this pid, in play or on any map, that can serve as a model.
  std::optional<Bytes> FindSample(std::int32_t pid);

  bool IsEditing() const { return edit_ != nullptr; }
  // The rest is for edits only.
  EditedBytes& edit() const { return *edit_; }
  // All that Load has given, by their names in capitals.
  const std::map<std::string, std::shared_ptr<StoredFile>>& edited_files() const {
    return edited_files_;
  }
  // Whether the edit has added an object or a map from its bytes.
  bool has_raw_records = false;
  std::vector<WantedSkill> wanted_skills;
  // For objects that lines address but that go into no file.
  ObjectSet unfiled_objects{{}, {}};

 private:
  // Shared with the private readings.
  struct Lookups {
    std::optional<Names> names{};
    std::unordered_map<std::int32_t, KnownPid> known{};
    std::map<ObjectType, std::unordered_map<std::string, std::vector<std::int32_t>>> pids_by_name{};
  };

  Bytes Read(std::string_view name) const;
  void NoteEdited(const std::shared_ptr<StoredFile>& file) const;
  SaveFacts Facts();

  store::Workspace& workspace_;
  store::Folder& files_;
  const SourceOptions& options_;
  std::string file_name_;
  SaveFacts facts_;
  std::shared_ptr<Lookups> lookups_ = std::make_shared<Lookups>();
  std::shared_ptr<Stored<SaveDat>> file_;
  std::map<std::string, std::shared_ptr<StoredMap>> readable_maps_;  // By AsciiUpper.
  std::map<std::int32_t, Bytes> samples_;
  std::size_t maps_sampled_ = 0;

  std::shared_ptr<EditedBytes> edit_;  // Null unless this reading is the one that is edited.
  mutable std::map<std::string, std::shared_ptr<StoredFile>> edited_files_;
  bool is_private_ = false;
  const Slot* edited_ = nullptr;  // Whose files AfterEdit reads.
};

// The objects of one file of a slot. Whatever lists them keeps this alive.
struct ObjectFile {
  Slot& slot;
  StoredFile& file;
  ObjectSet& objects;
  MapFile* map = nullptr;  // Null for the player's.
};

// The inverse of Slot::CompanionFileOf, in any letter case.
std::optional<std::int32_t> PidOfCompanionFile(std::string_view file);

// A directory below a map's objects/. The last also takes objects of any other type.
struct ObjectGroup {
  std::string_view name;
  ObjectType type;
};

inline constexpr ObjectGroup kObjectGroups[] = {{"critters", ObjectType::kCritter},
                                                {"items", ObjectType::kItem},
                                                {"scenery", ObjectType::kScenery},
                                                {"walls", ObjectType::kWall},
                                                {"misc", ObjectType::kMisc}};

inline const ObjectGroup& GroupOf(const Object& object) {
  const ObjectType type = object.type();
  const ObjectGroup* group = kObjectGroups;
  while (group->type != type && group->type != ObjectType::kMisc) ++group;
  return *group;
}

// Whether a record can serve as the model of a new object.
bool IsGoodSample(ByteView record);

// "ARVILLAG" for "ARVILLAG.SAV".
std::string_view WithoutSav(std::string_view file);

// Whether a file of this name is one that the game keeps a map in.
bool CanBeMapFile(std::string_view file);

// Whether a map's name, without ".SAV", stands for itself in a path or as a value.
bool IsPlainMapName(std::string_view name);

}  // namespace wastefs::fallout
