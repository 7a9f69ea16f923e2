#include "fs/store/recovery.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "codec/io/bytes.h"
#include "codec/io/error.h"
#include "codec/io/path.h"
#include "fs/store/commit_files.h"
#include "fs/store/file_version.h"
#include "fs/store/history_file.h"
#include "fs/system/disk.h"
#include "fs/system/file.h"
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
    if (entry.id == id && !entry.IsGap()) return CommitPart{folder, std::move(entry)};
  }
  const std::string marker = JoinPath(folder, MarkerName(id));
  if (!os::Exists(marker)) return std::nullopt;
  FailIn(
      folder, Code::kDamaged,
      "an edit of several files was interrupted, and its history is not in {}; run wastefs "
      "with the HOME and XDG_STATE_HOME of that edit, or delete {} to take the files as they are",
      StateDirectory().value_or("reach"), marker);
}

// Its way back, where the old file is no longer under the temporary name.
Replacement ReversalOf(const CommitPart& part, std::size_t index) {
  const HistoryEntry& entry = part.entry;
  const WrittenFile& file = entry.files[index];
  return {JoinPath(part.folder, file.name), !file.before,
          TemporaryName(entry.id, entry.files.size() + index + 1)};
}

bool WasSavedOver(const CommitPart& part) {
  const auto is_foreign = [&](const WrittenFile& file) {
    const Version version = VersionAt(JoinPath(part.folder, file.name));
    return version != file.before && version != file.after;
  };
  const auto is_changed = [&](const InputFile& file) {
    return VersionAt(JoinPath(part.folder, file.name)) != file.hash;
  };
  return std::ranges::any_of(part.entry.files, is_foreign) ||
         std::ranges::any_of(part.entry.inputs, is_changed);
}

// A save that came just before the swap, which the commit never saw.
bool HasDisplacedASave(const CommitPart& part, std::size_t index) {
  const WrittenFile& file = part.entry.files[index];
  const Version displaced = VersionAt(part.ReplacementOf(index).Displaced());
  return displaced && displaced != file.before && displaced != file.after;
}

// Leaves each file whole and under its name, old or new.
void CloseGaps(const CommitPart& part) {
  for (std::size_t i = 0; i < part.entry.files.size(); ++i) {
    const WrittenFile& file = part.entry.files[i];
    const Replacement forward = part.ReplacementOf(i);
    const Replacement back = ReversalOf(part, i);
    forward.RemovePartialCopy(file.before.has_value());
    forward.CloseGap(file.after);
    back.RemovePartialCopy(file.after.has_value());
    back.CloseGap(file.before);
  }
}

bool IsComplete(const CommitPart& part) {
  for (std::size_t i = 0; i < part.entry.files.size(); ++i) {
    const Version version = VersionAt(part.ReplacementOf(i).target());
    if (version != part.entry.files[i].after || HasDisplacedASave(part, i)) return false;
  }
  return true;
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
  std::ranges::for_each(parts, CloseGaps);
  std::vector<CommitPart> ours = parts;
  std::erase_if(ours, WasSavedOver);
  if (!std::ranges::all_of(ours, IsComplete)) {
    for (const CommitPart& part : ours) {
      for (std::size_t i = 0; i < part.entry.files.size(); ++i) RevertFile(part, i);
    }
  }
  for (const CommitPart& part : parts) {
    for (std::size_t i = 0; i < part.entry.files.size(); ++i) {
      if (HasDisplacedASave(part, i)) RevertFile(part, i);
    }
  }
  CleanUpAndSync(parts);
  RemoveMarkers(parts);
}

}  // namespace

Replacement CommitPart::ReplacementOf(std::size_t file) const {
  return {JoinPath(folder, entry.files[file].name), !entry.files[file].after,
          TemporaryName(entry.id, file + 1)};
}

std::string CommitPart::SignPath() const { return JoinPath(folder, TemporaryName(entry.id, 0)); }
std::string CommitPart::MarkerPath() const { return JoinPath(folder, MarkerName(entry.id)); }

void RevertFile(const CommitPart& part, std::size_t index) {
  const WrittenFile& file = part.entry.files[index];
  const Replacement forward = part.ReplacementOf(index);
  forward.CloseGap(file.after);
  const bool holds_old_file = VersionAt(forward.Displaced()) != file.after;
  std::optional<Bytes> bytes = ReadIfPresent(forward.target());
  if (VersionOf(bytes) != file.after || (holds_old_file && forward.SwapBack(file.after))) return;
  file.TakeBack(bytes);
  if (VersionOf(bytes) != file.before) {
    FailIn(forward.target(), Code::kDamaged, "the history does not lead back to the earlier bytes");
  }
  const Replacement back = ReversalOf(part, index);
  back.RemoveTemporaries();
  if (bytes) back.Stage(*bytes, file.permissions);
  if (!back.Swap(file.after.has_value())) back.SwapInSteps(file.after.has_value());
  const Version displaced = file.after ? VersionAt(back.Displaced()) : std::nullopt;
  if (displaced && displaced != file.after) back.SwapBack(file.before);
}

void CleanUpAndSync(const std::vector<CommitPart>& parts) {
  std::set<std::string> directories;
  for (const CommitPart& part : parts) {
    for (std::size_t i = 0; i < part.entry.files.size(); ++i) {
      const Replacement replacement = part.ReplacementOf(i);
      replacement.RemoveTemporaries();
      ReversalOf(part, i).RemoveTemporaries();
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
