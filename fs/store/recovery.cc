#include "fs/store/recovery.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "codec/io/error.h"
#include "fs/store/held_signals.h"
#include "fs/store/history_file.h"
#include "fs/store/timeline.h"
#include "fs/system/errors.h"

namespace wastefs::store {
namespace {

// The files that one commit has in a folder.
struct Leftovers {
  std::vector<std::string> paths;
  bool has_marker = false;
};

std::map<EditId, Leftovers> FindLeftovers(const std::string& folder) {
  std::map<EditId, Leftovers> commits;
  for (const DirectoryEntry& entry : ReadDirectory(folder)) {
    if (const std::optional<ScratchName> name = ParseScratchName(entry.name)) {
      commits[name->id].paths.push_back(Join(folder, entry.name));
      commits[name->id].has_marker |= name->is_marker;
    }
  }
  return commits;
}

Version VersionAt(const std::string& path) { return VersionOf(ReadIfPresent(path)); }

std::optional<Pending> FindPending(const std::string& folder, EditId id) {
  for (Record& record : ReadRecords(folder)) {
    if (record.id == id && !record.IsGap()) return Pending{folder, std::move(record)};
  }
  const std::string marker = Join(folder, MarkerName(id));
  if (!StatusIfPresent(marker)) return std::nullopt;
  FailIn(
      folder, Code::kDamaged,
      "an edit of several files was interrupted, and its history is not in {}; run wastefs "
      "with the HOME and XDG_STATE_HOME of that edit, or delete {} to take the files as they are",
      StateDirectory().value_or("reach"), marker);
}

// Its way back, where the old file is no longer under the temporary name.
Replacement ReversalOf(const Pending& part, std::size_t index) {
  const Record& record = part.record;
  const WrittenFile& file = record.files[index];
  return {Join(part.folder, file.name), !file.before,
          TemporaryName(record.id, record.files.size() + index + 1)};
}

bool WasSavedOver(const Pending& part) {
  const auto is_foreign = [&](const WrittenFile& file) {
    const Version version = VersionAt(Join(part.folder, file.name));
    return version != file.before && version != file.after;
  };
  const auto is_changed = [&](const Witness& file) {
    return VersionAt(Join(part.folder, file.name)) != file.hash;
  };
  return std::ranges::any_of(part.record.files, is_foreign) ||
         std::ranges::any_of(part.record.witnesses, is_changed);
}

// A save that came just before the swap, which the commit never saw.
bool HasDisplacedASave(const Pending& part, std::size_t index) {
  const WrittenFile& file = part.record.files[index];
  const Version displaced = VersionAt(part.ReplacementOf(index).Displaced());
  return displaced && displaced != file.before && displaced != file.after;
}

// Leaves each file whole and under its name, old or new.
void CloseGaps(const Pending& part) {
  for (std::size_t i = 0; i < part.record.files.size(); ++i) {
    const WrittenFile& file = part.record.files[i];
    const Replacement forward = part.ReplacementOf(i);
    const Replacement back = ReversalOf(part, i);
    forward.RemovePartialCopy(file.before.has_value());
    forward.CloseGap(file.after);
    back.RemovePartialCopy(file.after.has_value());
    back.CloseGap(file.before);
  }
}

bool IsComplete(const Pending& part) {
  for (std::size_t i = 0; i < part.record.files.size(); ++i) {
    const Version version = VersionAt(part.ReplacementOf(i).target());
    if (version != part.record.files[i].after || HasDisplacedASave(part, i)) return false;
  }
  return true;
}

std::vector<Pending> LockParts(Pending first, Locks& locks) {
  const EditId id = first.record.id;
  const auto is_marked = [&](const std::string& folder) {
    return StatusIfPresent(Join(folder, MarkerName(id))).has_value();
  };
  if (first.record.folders.size() < 2 || !is_marked(first.folder)) return {std::move(first)};
  const std::vector<std::string> folders =
      FindPending(first.record.folders.front(), id).value_or(first).record.folders;
  for (const std::string& folder : folders) {
    if (is_marked(folder)) locks.Take(folder);
  }
  std::vector<Pending> parts;
  for (const std::string& folder : folders) {
    if (!is_marked(folder)) continue;
    if (std::optional<Pending> part = FindPending(folder, id)) parts.push_back(*std::move(part));
  }
  return parts;
}

void RecoverCommit(Pending first, Locks& locks) {
  const std::vector<Pending> parts = LockParts(std::move(first), locks);
  const HeldSignals held;
  std::ranges::for_each(parts, CloseGaps);
  std::vector<Pending> ours = parts;
  std::erase_if(ours, WasSavedOver);
  if (!std::ranges::all_of(ours, IsComplete)) {
    for (const Pending& part : ours) {
      for (std::size_t i = 0; i < part.record.files.size(); ++i) RevertFile(part, i);
    }
  }
  for (const Pending& part : parts) {
    for (std::size_t i = 0; i < part.record.files.size(); ++i) {
      if (HasDisplacedASave(part, i)) RevertFile(part, i);
    }
  }
  Settle(parts);
  RemoveMarkers(parts);
}

}  // namespace

Replacement Pending::ReplacementOf(std::size_t file) const {
  return {Join(folder, record.files[file].name), !record.files[file].after,
          TemporaryName(record.id, file + 1)};
}

std::string Pending::SignPath() const { return Join(folder, TemporaryName(record.id, 0)); }
std::string Pending::MarkerPath() const { return Join(folder, MarkerName(record.id)); }

void RevertFile(const Pending& part, std::size_t index) {
  const WrittenFile& file = part.record.files[index];
  const Replacement forward = part.ReplacementOf(index);
  forward.CloseGap(file.after);
  const bool holds_old_file = VersionAt(forward.Displaced()) != file.after;
  std::optional<Bytes> bytes = ReadIfPresent(forward.target());
  if (VersionOf(bytes) != file.after || (holds_old_file && forward.SwapBack(file.after))) return;
  TakeBackFile(file, bytes);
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

void Settle(const std::vector<Pending>& parts) {
  std::set<std::string> directories;
  for (const Pending& part : parts) {
    for (std::size_t i = 0; i < part.record.files.size(); ++i) {
      const Replacement replacement = part.ReplacementOf(i);
      replacement.RemoveTemporaries();
      ReversalOf(part, i).RemoveTemporaries();
      directories.insert(Parent(replacement.target()));
    }
  }
  for (const std::string& path : directories) {
    if (const auto directory = File::OpenIfPresent(path, O_RDONLY | O_DIRECTORY)) directory->Sync();
  }
}

// None of this needs to be durable: recovering a commit that has settled changes nothing.
void RemoveMarkers(const std::vector<Pending>& parts) {
  for (const Pending& part : parts) {
    const std::vector<std::string>& made = part.record.directories;
    for (std::size_t i = made.size(); i-- > 0;) {
      const std::string path = Join(part.folder, made[i]);
      // Any other refusal means that the directory is in use, or not ours.
      if (rmdir(path.c_str()) != 0 && (errno == EIO || errno == ENOSPC))
        os::FailWithLastError(path, "remove");
    }
    RemoveIfPresent(part.SignPath());
    RemoveIfPresent(part.MarkerPath());
  }
}

void Recover(const std::string& folder, Locks& locks) {
  if (FindLeftovers(folder).empty()) return;
  locks.Take(folder);
  for (const auto& [id, leftovers] : FindLeftovers(folder)) {
    if (std::optional<Pending> part = FindPending(folder, id))
      RecoverCommit(*std::move(part), locks);
    for (const std::string& path : leftovers.paths) RemoveIfPresent(path);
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
