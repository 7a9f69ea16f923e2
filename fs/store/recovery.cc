#include "fs/store/recovery.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "codec/io/error.h"
#include "codec/io/path.h"
#include "fs/store/commit_files.h"
#include "fs/store/file_version.h"
#include "fs/store/history_file.h"
#include "fs/system/disk.h"
#include "fs/system/file.h"
#include "fs/system/places.h"
#include "fs/system/process.h"

namespace wastefs::store {
namespace {

// The files that one commit has in a folder.
struct Leftovers {
  std::vector<std::string> paths;
  bool has_marker = false;
};

std::map<EditId, Leftovers> FindLeftovers(const std::string& folder) {
  std::map<EditId, Leftovers> commits;
  for (const os::DirectoryEntry& entry : os::ReadDirectory(folder)) {
    if (const std::optional<CommitFile> name = ParseCommitFile(entry.name)) {
      commits[name->id].paths.push_back(JoinPath(folder, entry.name));
      commits[name->id].has_marker |= name->is_marker;
    }
  }
  return commits;
}

std::optional<CommitPart> FindPart(const std::string& folder, EditId id) {
  for (HistoryEntry& entry : ReadEntries(folder)) {
    if (entry.id == id && !entry.IsGap()) return CommitPart(folder, std::move(entry));
  }
  const std::string marker = JoinPath(folder, MarkerName(id));
  if (!os::Exists(marker)) return std::nullopt;
  FailIn(folder, Code::kDamaged,
         "an edit of several files was interrupted, and its history is not in {}; run wastefs "
         "with the user and {} of that edit, or delete {} to take the files as they are",
         StateDirectory().value_or("reach"), os::kStateVariable, marker);
}

bool WasSavedOver(const CommitPart& part) {
  const auto is_foreign = [](const Replacement& file) {
    return file.IsForeign(VersionAt(file.target()));
  };
  const auto is_changed = [&](const InputFile& file) {
    return VersionAt(JoinPath(part.folder, file.name)) != file.hash;
  };
  return std::ranges::any_of(part.replacements, is_foreign) ||
         std::ranges::any_of(part.entry.inputs, is_changed);
}

std::vector<CommitPart> LockParts(CommitPart first, Locks& locks) {
  const EditId id = first.entry.id;
  const auto is_marked = [&](const std::string& folder) {
    return os::Exists(JoinPath(folder, MarkerName(id)));
  };
  if (first.entry.folders.size() < 2 || !is_marked(first.folder)) return {std::move(first)};
  const std::vector<std::string> folders =
      FindPart(first.entry.folders.front(), id).value_or(first).entry.folders;
  for (const std::string& folder : folders) {
    if (is_marked(folder)) locks.Take(folder);
  }
  std::vector<CommitPart> parts;
  for (const std::string& folder : folders) {
    if (!is_marked(folder)) continue;
    if (std::optional<CommitPart> part = FindPart(folder, id)) parts.push_back(*std::move(part));
  }
  return parts;
}

void RecoverCommit(const std::vector<CommitPart>& parts) {
  bool is_complete = true;
  for (const CommitPart& part : parts) {
    std::ranges::for_each(part.replacements, &Replacement::Repair);
    is_complete &=
        WasSavedOver(part) || std::ranges::all_of(part.replacements, &Replacement::IsDone);
  }
  for (const CommitPart& part : parts) {
    const bool reverts_all = !is_complete && !WasSavedOver(part);
    for (std::size_t i = 0; i < part.replacements.size(); ++i) {
      if (reverts_all || part.replacements[i].HasDisplacedASave()) part.Revert(i);
    }
  }
  CleanUpAndSync(parts);
  RemoveMarkers(parts);
}

}  // namespace

CommitPart::CommitPart(std::string real_folder, HistoryEntry logged)
    : folder(std::move(real_folder)), entry(std::move(logged)) {
  for (const WrittenFile& file : entry.files) {
    replacements.emplace_back(JoinPath(folder, file.name), file.before, file.after,
                              TemporaryName(entry.id, replacements.size() + 1));
  }
}

std::string CommitPart::SignPath() const { return JoinPath(folder, TemporaryName(entry.id, 0)); }
std::string CommitPart::MarkerPath() const { return JoinPath(folder, MarkerName(entry.id)); }

void CleanUpAndSync(const std::vector<CommitPart>& parts) {
  std::set<std::string> directories;
  for (const CommitPart& part : parts) {
    for (const Replacement& replacement : part.replacements) {
      replacement.RemoveTemporaries();
      directories.insert(ParentPath(replacement.target()));
    }
  }
  for (const std::string& path : directories) os::SyncDirectory(path);
}

// None of this needs to be durable: recovering a commit that has been cleaned up changes nothing.
void RemoveMarkers(const std::vector<CommitPart>& parts) {
  for (const CommitPart& part : parts) {
    const std::vector<std::string>& made = part.entry.directories;
    for (std::size_t i = made.size(); i-- > 0;)
      os::RemoveDirectoryIfEmpty(JoinPath(part.folder, made[i]));
    os::RemoveIfPresent(part.SignPath());
    os::RemoveIfPresent(part.MarkerPath());
  }
}

void Recover(const std::string& folder, Locks& locks) {
  if (FindLeftovers(folder).empty()) return;
  locks.Take(folder);
  for (const auto& [id, leftovers] : FindLeftovers(folder)) {
    if (std::optional<CommitPart> part = FindPart(folder, id)) {
      const std::vector<CommitPart> parts = LockParts(*std::move(part), locks);
      os::RunUninterrupted([&] { RecoverCommit(parts); });
    }
    for (const std::string& path : leftovers.paths) os::RemoveIfPresent(path);
  }
}

void RecoverForReading(const std::string& folder) {
  const std::map<EditId, Leftovers> commits = FindLeftovers(folder);
  Locks locks;
  if (std::ranges::any_of(commits, [](const auto& commit) { return commit.second.has_marker; })) {
    Recover(folder, locks);
  } else if (!commits.empty()) {
    TryTo([&] {
      if (locks.TryTake(folder)) Recover(folder, locks);
    });
  }
}

}  // namespace wastefs::store
