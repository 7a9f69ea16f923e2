#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "codec/fallout/save/save_dat.h"
#include "fs/fallout/slot/save_folder.h"

namespace wastefs::fallout {

inline constexpr std::string_view kSaveFile = "SAVE.DAT";
inline constexpr std::string_view kSaveBackup = "SAVE.BAK";

// One reading of a slot. Make it with std::make_shared.
class Slot final : public SaveFolder {
 public:
  // `file` is SAVE.DAT, or a copy of it under another name.
  Slot(store::Workspace& workspace, const std::string& path, const SourceOptions& options,
       std::string_view file = kSaveFile)
      : SaveFolder(workspace, path, options), file_name_(file) {}

  const std::string& file_name() const { return file_name_; }

  // Whether the game is writing the slot, or was stopped while it did.
  bool IsHalfWritten() const;

  Stored<SaveDat>& file();
  SaveDat& save() { return file().content(); }
  // With the file's name in front of any damage.
  SaveBody& body();
  tree::Record Section(std::string_view name);

  // As SAVE.DAT lists it; the name may be in any case, and may lack ".SAV".
  std::optional<std::string> ListedMap(std::string_view name);
  bool HasMapFile(std::string_view name) const;
  std::string CurrentMapName();
  bool IsCurrentMap(std::string_view name);
  // Null if it is missing or its objects are damaged. It lasts as long as the slot.
  std::shared_ptr<StoredMap> ReadableMap(std::string_view name);
  std::shared_ptr<StoredMap> CurrentMap() { return ReadableMap(CurrentMapName()); }
  // Whether this reading has come to the map's objects.
  bool HasReadMap(std::string_view name) const;

  // The name of a companion's prototype, if the slot has one.
  std::optional<std::string> CompanionFileOf(std::int32_t pid) const;

  // Whether perks, traits and the like are known to have their usual names.
  bool HasStockLists();

  // Makes everything else follow what this edit does to SAVE.DAT; see settle.h.
  void WillSettle();
  void WillSettleCompanion(std::int32_t pid);
  const std::set<std::int32_t>& companions_read() const { return companions_read_; }

  void WillEditObjects(const std::shared_ptr<StoredMap>& map) override;
  std::vector<ObjectSet*> ObjectsInPlay() override;
  std::optional<Bytes> FindSample(std::int32_t pid) override;

 private:
  SaveFacts Facts() override;
  std::shared_ptr<Slot> Self() { return std::static_pointer_cast<Slot>(shared_from_this()); }

  std::string file_name_;
  std::shared_ptr<Stored<SaveDat>> file_;
  std::map<std::string, std::shared_ptr<StoredMap>> readable_maps_;  // By AsciiUpper.
  std::set<std::int32_t> companions_read_;
  std::map<std::int32_t, Bytes> samples_;
  std::size_t maps_sampled_ = 0;
};

// "ARVILLAG" for "ARVILLAG.SAV".
std::string_view WithoutSav(std::string_view file);

// Whether a file of this name is one that the game keeps a map in.
bool CanBeMapFile(std::string_view file);

// Whether a map's name, without ".SAV", stands for itself in a path or as a value.
bool IsPlainMapName(std::string_view name);

}  // namespace wastefs::fallout
