#include "fs/fallout/view/save/slot_folder.h"

#include <algorithm>
#include <map>

#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/fallout/check/check_slot.h"
#include "fs/fallout/rules/rules.h"
#include "fs/fallout/view/save/open_saves.h"
#include "fs/fallout/view/save/slot_reports.h"
#include "fs/fallout/view/save/slot_view.h"
#include "fs/system/disk.h"

namespace wastefs::fallout {
namespace {

// Those that the game has named are taken unseen, so that listing costs the same for any number.
bool CountsAsSlot(store::Folder& folder, const store::FolderEntry& entry) {
  if (!entry.is_directory) return false;
  const std::string_view name = entry.name;
  if (name.size() > 4 && StartsWithIgnoringCase(name, "SLOT") && IsAllDigits(name.substr(4))) {
    return true;
  }
  bool is_slot = false;
  DamageIn([&] { is_slot = IsSlot(folder, entry.name + '/'); });
  return is_slot;
}

struct SlotFolder {
  store::Workspace& workspace;
  std::string path;
  const SourceOptions& options;
  mutable std::map<std::string, std::shared_ptr<Slot>> edited{};

  std::vector<std::string> SlotNames() const {
    std::vector<std::string> names;
    const std::optional<Error> failure = DamageIn([&] {
      store::Folder& folder = workspace.Open(path);
      for (const store::FolderEntry& entry : folder.List("")) {
        if (CountsAsSlot(folder, entry)) names.push_back(entry.name);
      }
    });
    if (failure && failure->code() != Code::kNotFound) throw Error(*failure);
    return names;
  }

  std::shared_ptr<Slot> Open(const std::string& name) const {
    return OpenSlot(workspace, path + '/' + name, options);
  }

  std::string Summary() const {
    std::vector<std::vector<std::string>> rows;
    for (const std::string& name : SlotNames()) {
      std::vector<std::string> cells = {"(unreadable)"};
      DamageIn([&] { cells = SummaryCellsOf(*Open(name)); });
      cells.insert(cells.begin(), Printable(name));
      rows.push_back(std::move(cells));
    }
    return AsTable(rows);
  }

  Problems Check() const {
    Problems problems;
    for (const std::string& name : SlotNames()) {
      const std::optional<Error> failure = DamageIn([&] { CheckOne(name, problems); });
      if (!failure) continue;
      problems.push_back(failure->problem());
      problems.back().file = name;
    }
    return problems;
  }

  void CheckOne(const std::string& name, Problems& problems) const {
    const std::shared_ptr<Slot> slot = Open(name);
    if (slot->files().List("").empty()) return;
    for (Problem& problem : CheckSlot(*slot)) {
      if (!problem.file.starts_with('/')) {
        problem.file = name + '/' + problem.file;
      } else if (std::find(problems.begin(), problems.end(), problem) != problems.end()) {
        continue;  // The game data's, which all slots share.
      }
      problems.push_back(std::move(problem));
    }
  }

  // An edit must reach a slot through one object, whose rules then see all of it.
  std::shared_ptr<Slot> OpenForTree(const std::string& name) const {
    if (workspace.access() != store::Access::kEdit) return Open(name);
    std::shared_ptr<Slot>& slot = edited[name];
    if (slot == nullptr) slot = Open(name);
    return slot;
  }

  Directory SlotDirectory(const std::string& name) const {
    const auto dependencies = [this, name] {
      tree::Dependencies needs{{workspace.Open(path).path() + '/' + name},
                               GameDataContext(options)};
      // Opening a slot would list it, and this runs for every slot after every edit.
      if (os::IsLink(needs.paths[0])) {
        needs.paths.push_back(workspace.Open(needs.paths[0]).path());
      }
      return needs;
    };
    return {.list = [this, name](Listing& in) { ListSlot(in, in.Keep(OpenForTree(name))); },
            .dependencies = dependencies};
  }
};

}  // namespace

bool IsSlot(store::Folder& folder, const std::string& directory) {
  return folder.Find(directory + std::string(kSaveFile)) ||
         folder.Find(directory + std::string(kSaveBackup));
}

bool IsSlotFolder(store::Folder& folder) {
  const std::vector<store::FolderEntry> entries = folder.List("");
  return EqualsIgnoringCase(BaseName(folder.path()), "SAVEGAME") ||
         std::any_of(entries.begin(), entries.end(),
                     [&](const store::FolderEntry& entry) { return CountsAsSlot(folder, entry); });
}

View OpenSlotFolder(store::Workspace& workspace, const std::string& path,
                    const SourceOptions& options) {
  const auto slots = std::make_shared<SlotFolder>(SlotFolder{workspace, path, options});
  const auto list = [slots](tree::Listing& listing) {
    const SlotFolder& folder = listing.Keep(slots);
    const std::vector<std::string> names = folder.SlotNames();
    listing.entries.reserve(2 + names.size());
    listing.Add("summary", tree::Report{.read = [&folder] { return folder.Summary(); }});
    listing.Add("errors", tree::ErrorLog{});
    for (const std::string& name : names) listing.Add(name, folder.SlotDirectory(name));
  };
  return {.root = {.list = list}, .check = [slots] { return slots->Check(); }};
}

}  // namespace wastefs::fallout
