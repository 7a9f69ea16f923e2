#include "fs/store/commit.h"

#include <algorithm>
#include <chrono>
#include <set>
#include <utility>

#include "codec/io/error.h"
#include "codec/io/path.h"
#include "fs/store/compaction.h"
#include "fs/store/file_version.h"
#include "fs/store/history_file.h"
#include "fs/store/recovery.h"
#include "fs/store/replacement.h"
#include "fs/system/clock.h"
#include "fs/system/disk.h"
#include "fs/system/places.h"
#include "fs/system/process.h"

namespace wastefs::store {
namespace {

// Bytes that the previous edit did not write may be the game's own, and are kept whole.
bool WasWrittenBy(const std::optional<HistoryEntry>& previous, const WrittenFile& file) {
  return previous && std::ranges::any_of(previous->files, [&](const WrittenFile& earlier) {
           return earlier.name == file.name && earlier.after == file.before;
         });
}

WrittenFile DescribeWrite(const std::string& folder, const FileEdit& edit,
                          const std::optional<HistoryEntry>& previous) {
  WrittenFile file{edit.name, VersionOf(edit.before), VersionOf(edit.after)};
  if (!edit.before) return file;
  const std::string path = JoinPath(folder, edit.name);
  const std::optional<os::Status> status = os::StatusIfPresent(path);
  if (!status) FailAsChanged(path);
  file.permissions = status->permissions;
  const bool is_relative = edit.after && WasWrittenBy(previous, file);
  file.way_back = MakeDelta(is_relative ? ByteView(*edit.after) : ByteView(), *edit.before);
  return file;
}

// Each after the one that holds it.
std::vector<std::string> DirectoriesOf(const FolderEdit& part) {
  std::set<std::string> names(part.directories.begin(), part.directories.end());
  for (const FileEdit& file : part.files) {
    for (std::string name = ParentPath(file.name);
         !name.empty() && !os::Exists(JoinPath(part.folder, name)); name = ParentPath(name)) {
      names.insert(name);
    }
  }
  return {names.begin(), names.end()};
}

HistoryEntry MakeEntry(const FolderEdit& part, const std::optional<HistoryEntry>& previous) {
  HistoryEntry entry{.undoes = part.undoes,
                     .directories = DirectoriesOf(part),
                     .inputs = part.inputs,
                     .description = part.description,
                     .save_extensions = part.save_extensions};
  for (const FileEdit& file : part.files) {
    entry.files.push_back(DescribeWrite(part.folder, file, previous));
  }
  return entry;
}

void CreateEmptyFile(const std::string& path) { os::File::Open(path, os::File::Mode::kCreate); }

// Until the first swap the game's files are untouched. From then on the history knows the way back,
// and if there are several steps, a marker in each folder tells the next reader to take it.
class Transaction {
 public:
  explicit Transaction(const std::vector<FolderEdit>& parts);

  void Run();

 private:
  struct Job {
    const CommitPart& part;
    std::size_t index;
    const FileEdit& edit;
    const Replacement& replacement = part.replacements[index];
  };

  void Prepare();
  void PlaceMarkers();
  void SyncHistories();
  void SwapFiles();
  void Abandon();
  void CompactHistories() const;

  std::vector<HistoryWriter> histories_;
  std::vector<CommitPart> parts_;
  std::vector<Job> jobs_;
  std::size_t swapped_ = 0;  // Jobs that may have moved a file.
  bool has_markers_ = false;
};

Transaction::Transaction(const std::vector<FolderEdit>& parts) {
  parts_.reserve(parts.size());  // The jobs refer to them.
  EditId id{os::Now(), os::ProcessTag()};
  std::vector<std::string> folders;
  for (const FolderEdit& part : parts) {
    const std::optional<HistoryEntry>& last = histories_.emplace_back(part.folder).last();
    if (last && last->id.time >= id.time) id.time = last->id.time + 1;  // The clock was set back.
    folders.push_back(part.folder);
  }
  for (std::size_t i = 0; i < parts.size(); ++i) {
    HistoryEntry entry = MakeEntry(parts[i], histories_[i].last());
    entry.id = id;
    entry.folders = i == 0 ? folders : std::vector{folders[0], folders[i]};
    parts_.emplace_back(parts[i].folder, std::move(entry));
    for (std::size_t file = 0; file < parts[i].files.size(); ++file) {
      jobs_.push_back({parts_[i], file, parts[i].files[file]});
    }
  }
}

void Transaction::Run() {
  try {
    Prepare();
    SwapFiles();
    CleanUpAndSync(parts_);
  } catch (...) {
    TryTo([&] { Abandon(); });
    throw;
  }
  TryTo([&] { RemoveMarkers(parts_); });
  TryTo([&] { CompactHistories(); });
  if (std::ranges::any_of(histories_, &HistoryWriter::IsNew)) TryTo(DeleteOldestHistories);
}

void Transaction::Prepare() {
  for (std::size_t i = 0; i < parts_.size(); ++i) histories_[i].Append(parts_[i].entry);
  if (jobs_.size() > 1) {
    PlaceMarkers();
  } else if (!jobs_.empty() && ParentPath(jobs_[0].replacement.target()) != jobs_[0].part.folder) {
    CreateEmptyFile(jobs_[0].part.SignPath());
  }
  for (const Job& job : jobs_) {
    if (!job.edit.after) continue;
    job.replacement.Stage(*job.edit.after, job.edit.before
                                               ? job.part.entry.files[job.index].permissions
                                               : job.edit.permissions);
  }
  SyncHistories();
}

void Transaction::PlaceMarkers() {
  if (std::exchange(has_markers_, true)) return;
  SyncHistories();
  for (const CommitPart& part : parts_) CreateEmptyFile(part.MarkerPath());
  for (const CommitPart& part : parts_) os::SyncDirectory(part.folder);
}

void Transaction::SyncHistories() {
  for (HistoryWriter& history : histories_) history.Sync();
}

void Transaction::SwapFiles() {
  // Syncing has taken long enough for the game to begin a save.
  for (const Job& job : jobs_) job.replacement.VerifyTarget();
  for (std::size_t i = 0; i < jobs_.size(); ++i) {
    jobs_[i].replacement.Swap([&] {
      PlaceMarkers();
      swapped_ = i + 1;
    });
    swapped_ = i + 1;
    jobs_[i].replacement.VerifyDisplaced();
  }
}

// What this leaves undone, the next Recover does.
void Transaction::Abandon() {
  for (; swapped_ > 0; --swapped_) jobs_[swapped_ - 1].part.Revert(jobs_[swapped_ - 1].index);
  CleanUpAndSync(parts_);
  RemoveMarkers(parts_);
  for (const HistoryWriter& history : histories_) history.Retract();
}

void Transaction::CompactHistories() const {
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    if (histories_[i].NeedsCompaction()) histories_[i].Rewrite(CompactHistory(parts_[i].folder));
  }
}

std::string ExistingParent(const std::string& path) {
  std::string parent = ParentPath(path);
  while (parent.size() > 1 && !os::Exists(parent)) parent = ParentPath(parent);
  return parent;
}

void RequireRoom(const std::string& directory, std::size_t size) {
  if (os::FreeSpace(directory) < size) {
    FailIn(directory, Code::kNoSpace, "the disk has no room for {} more bytes", size);
  }
}

// A save in progress is given a moment to end. Throws kBusy, or kChanged once it has.
void RequireNoWriter(const std::string& path) {
  const std::optional<os::File> file = os::File::OpenIfPresent(path);
  if (!file || !file->HasWriter()) return;
  for (int poll = 0; poll < 50; ++poll) {
    os::Sleep(std::chrono::milliseconds(5));
    if (!file->HasWriter()) FailAsChanged(path);
  }
  FailAsBeingWritten(path);
}

void RequireAccess(const FolderEdit& part) {
  for (const FileEdit& file : part.files) {
    const std::string target = TargetOf(JoinPath(part.folder, file.name), !file.after);
    os::RequireWritable(target, "write");
    os::RequireWritable(ExistingParent(target), "write in this folder");
    RequireNoWriter(JoinPath(part.folder, file.name));
  }
  for (const InputFile& file : part.inputs) RequireNoWriter(JoinPath(part.folder, file.name));
}

}  // namespace

void RehearseEdit(const std::vector<FolderEdit>& parts) {
  if (parts.empty()) return;
  std::size_t size = 0;
  for (const FolderEdit& part : parts) {
    RequireAccess(part);
    for (const FileEdit& file : part.files) {
      size += file.after ? file.after->size() : 0;
      RequireRoom(ExistingParent(TargetOf(JoinPath(part.folder, file.name), !file.after)), size);
    }
  }
  const std::string state = ExistingParent(HistoryPathOf(parts.front().folder));
  os::RequireWritable(
      state, fmt::format("keep the history for undo here ({} says where)", os::kStateVariable));
  RequireRoom(state, 1);
}

void CommitEdit(const std::vector<FolderEdit>& parts, const std::function<void()>& last_check) {
  std::ranges::for_each(parts, RequireAccess);
  last_check();
  if (!parts.empty()) os::RunUninterrupted([&] { Transaction(parts).Run(); });
}

}  // namespace wastefs::store
