#include "fs/fallout/view/save/open_saves.h"

#include "codec/fallout/save/automap.h"
#include "codec/fallout/save/save_dat.h"
#include "codec/io/gzip.h"
#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/fallout/check/check_slot.h"
#include "fs/fallout/rules/rules.h"
#include "fs/fallout/upgrade/upgrade.h"
#include "fs/fallout/view/save/map_view.h"
#include "fs/fallout/view/save/slot_folder.h"
#include "fs/fallout/view/save/slot_maps.h"
#include "fs/fallout/view/save/slot_reports.h"
#include "fs/fallout/view/save/slot_view.h"
#include "fs/fallout/view/save/world_view.h"

namespace wastefs::fallout {
namespace {

constexpr std::size_t kLargestUnnamedWorldFile = std::size_t{1} << 20;

View SlotView(const std::shared_ptr<Slot>& slot) {
  if (!slot->IsHalfWritten()) slot->save();
  const auto reset = [slot](const std::vector<std::string>& maps, const std::string& from) {
    if (!from.empty())
      Fail(Code::kInvalid, "--from is for Wasteland: Fallout has its own clean maps");
    RequireWhole(*slot);
    return ResetMaps(*slot, maps);
  };
  const auto upgrade = [slot](const std::string& from) {
    RequireWhole(*slot);
    return Upgrade(*slot, from);
  };
  return {.root = {.list = [slot](Listing& root) { ListSlot(root, root.Keep(slot)); }},
          .check = [slot] { return CheckSlot(*slot); },
          .reset_maps = reset,
          .upgrade = upgrade};
}

// A map of a slot has the slot's names, and the slot's references follow its edits.
std::shared_ptr<Slot> SlotOfMap(store::Workspace& workspace, const SourceLocation& location,
                                const SourceOptions& options) {
  auto slot = OpenSlot(workspace, location.folder, options);
  if (IsSlot(slot->files()) && WithoutSav(location.file) != location.file) {
    RequireWhole(*slot);
    if (!DamageIn([&] { slot->save(); }) && slot->ListedMap(location.file)) return slot;
  }
  slot = OpenSlot(workspace, location.folder, options, "");
  const std::shared_ptr<StoredMap> map = slot->Load<MapFile>(location.file);
  slot->SetFacts({.game = map->content().game(), .maps = {std::string(map->content().name())}});
  return slot;
}

View MapView(store::Workspace& workspace, const SourceLocation& location,
             const SourceOptions& options) {
  const std::shared_ptr<Slot> slot = SlotOfMap(workspace, location, options);
  const std::string& file = location.file;
  slot->Load<MapFile>(file);
  const auto check = [slot, file] { return CheckLoneMap(*slot, file); };
  const auto status = [slot, check] { return slot->names().Status() + ProblemLines(check()); };
  const auto list = [slot, file, status](Listing& root) {
    root.Add("status", tree::Report{.read = status});
    root.Add("errors", tree::ErrorLog{});
    ListMap(root, root.Keep(slot), file);
  };
  return {.root = {.list = list}, .check = check, .history_path = slot->PathOf(file)};
}

View WorldView(store::Workspace& workspace, const SourceLocation& location,
               const SourceOptions& options) {
  const auto slot = OpenSlot(workspace, location.folder, options, "");
  const auto file = slot->Load<WorldFile>(location.file);
  slot->SetFacts({.town_count = file->content().layout().towns.size()});
  const auto list = [slot, file](Listing& root) {
    root.modified = slot->files().Modified(file->name());
    root.Add("errors", tree::ErrorLog{});
    AddDirectory(root, "worldmap", [slot, file](Listing& world) {
      ListWorldMap(world, {file->RecordOf(file->content().bytes()), file->content().layout(),
                           slot->names()});
    });
  };
  return {.root = {.list = list},
          .check = [] { return Problems(); },
          .history_path = slot->PathOf(location.file)};
}

// Only a slot can say which map each picture is of. This much lets git compare every *.SAV.
View AutomapView(const Slot& slot, const std::string& file) {
  const auto automap = slot.Parse<Automap>(file);
  const auto list = [size = std::ssize(automap->content().bytes())](Listing& root) {
    const auto status = [] { return "an automap; its slot shows the pictures, in maps/\n"; };
    root.Add("status", tree::Report{.read = status});
    root.Add("size", tree::ConstantNumber(size));
  };
  return {.root = {.list = list}, .check = [] { return Problems(); }};
}

bool IsMapFile(store::Folder& folder, const std::string& file, ByteView start) {
  const std::string name = AsciiUpper(file);
  if (name.ends_with(".MAP") || name.ends_with(".SAV") || LooksLikeMap(start)) return true;
  bool is_map = false;
  if (IsGzip(start)) DamageIn([&] { is_map = LooksLikeMap(Gunzip(folder.Read(file))); });
  return is_map;
}

bool IsWorldFile(store::Folder& folder, const std::string& file, ByteView start) {
  if (EqualsIgnoringCase(file, "worldmap.dat")) return true;
  return start.size() >= kIntSize && kYesOrNo.Contains(IntAt(start, 0)) &&
         folder.Size(file) <= kLargestUnnamedWorldFile && FindWorldLayout(folder.Read(file));
}

std::optional<View> OpenFile(store::Workspace& workspace, const SourceLocation& location,
                             const SourceOptions& options) {
  store::Folder& folder = workspace.Open(location.folder);
  const std::string& file = location.file;
  const bool is_named_save = EqualsIgnoringCase(file, kSaveFile);
  const Bytes start = is_named_save ? Bytes() : folder.ReadRange(file, 0, 32);
  if (is_named_save || HasSaveSignature(start)) {
    return SlotView(OpenSlot(workspace, location.folder, options, file));
  }
  if (EndsWithIgnoringCase(file, kAutomapFile))
    return AutomapView(Slot(workspace, location.folder, options), file);
  if (IsMapFile(folder, file, start)) return MapView(workspace, location, options);
  if (IsWorldFile(folder, file, start)) return WorldView(workspace, location, options);
  return std::nullopt;
}

std::optional<View> OpenFolder(store::Workspace& workspace, const std::string& path,
                               const SourceOptions& options) {
  store::Folder& folder = workspace.Open(path);
  if (IsSlot(folder)) return SlotView(OpenSlot(workspace, path, options));
  if (IsSlotFolder(folder)) return OpenSlotFolder(workspace, path, options);
  if (folder.Find(kAutomapFile)) {
    FailIn(JoinPath(path, kSaveFile), Code::kDamaged,
           "is missing; the maps can still be opened one by one");
  }
  return std::nullopt;
}

}  // namespace

std::optional<View> OpenFalloutSaves(store::Workspace& workspace, const SourceLocation& location,
                                     const SourceOptions& options) {
  return location.file.empty() ? OpenFolder(workspace, location.folder, options)
                               : OpenFile(workspace, location, options);
}

}  // namespace wastefs::fallout
