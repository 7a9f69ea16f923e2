#include "fs/store/commit.h"

#include <fcntl.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "codec/io/error.h"
#include "fs/store/compaction.h"
#include "fs/store/held_signals.h"
#include "fs/store/history_file.h"
#include "fs/store/recovery.h"
#include "fs/store/stamp.h"

namespace wastefs::store {
namespace {

// Bytes that the previous edit did not write may be the game's own, and are kept whole.
bool WasWrittenBy(const std::optional<Record>& previous, const WrittenFile& file) {
  return previous && std::ranges::any_of(previous->files, [&](const WrittenFile& earlier) {
           return earlier.name == file.name && earlier.after == file.before;
         });
}

WrittenFile RecordFile(const std::string& folder, const FileEdit& edit,
                       const std::optional<Record>& previous) {
  WrittenFile file{edit.name, VersionOf(edit.before), VersionOf(edit.after)};
  if (!edit.before) return file;
  const std::string path = Join(folder, edit.name);
  const std::optional<Status> status = StatusIfPresent(path);
  if (!status) FailAsChanged(path);
  file.permissions = PermissionsOf(*status);
  const bool is_relative = edit.after && WasWrittenBy(previous, file);
  file.way_back = MakePatch(is_relative ? ByteView(*edit.after) : ByteView(), *edit.before);
  return file;
}

// Each after the one that holds it.
std::vector<std::string> DirectoriesOf(const FolderEdit& part) {
  std::set<std::string> names(part.directories.begin(), part.directories.end());
  for (const FileEdit& file : part.files) {
    for (std::string name = Parent(file.name);
         !name.empty() && !StatusIfPresent(Join(part.folder, name)); name = Parent(name)) {
      names.insert(name);
    }
  }
  return {names.begin(), names.end()};
}

// Only the first edit of a save reads all its files. Later ones know most from the edit before.
void WitnessRestOfSave(const FolderEdit& part, const std::optional<Record>& previous,
                       Record& record) {
  std::map<std::string_view, std::uint64_t> known;
  const auto follows = [&](const WrittenFile& file) { return WasWrittenBy(previous, file); };
  if (previous && std::ranges::any_of(record.files, follows)) {
    for (const Witness& file : previous->witnesses) known.emplace(file.name, file.hash);
  }
  for (const std::string& name : part.rest_of_save) {
    const std::string path = Join(part.folder, name);
    const auto earlier = known.find(name);
    // A file that cannot be read must not stand in the way of an edit of another.
    TryTo([&] {
      const auto status = earlier != known.end() ? StatusIfPresent(path) : std::nullopt;
      const Version version = status && !MayBeNewerThan(*status, previous->id.time)
                                  ? earlier->second
                                  : VersionOf(ReadIfPresent(path));
      if (version) record.witnesses.push_back({name, *version});
    });
  }
}

Record MakeRecord(const FolderEdit& part, const std::optional<Record>& previous) {
  Record record{.undoes = part.undoes,
                .directories = DirectoriesOf(part),
                .witnesses = part.witnesses,
                .description = part.description};
  for (const FileEdit& file : part.files) {
    record.files.push_back(RecordFile(part.folder, file, previous));
  }
  WitnessRestOfSave(part, previous, record);
  return record;
}

void CreateEmptyFile(const std::string& path) {
  File::Open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
}

// Until the first swap the game's files are untouched. From then on the history knows the way back,
// and if there are several steps, a marker in each folder tells the next reader to take it.
class Transaction {
 public:
  explicit Transaction(const std::vector<FolderEdit>& parts);

  void Run();

 private:
  struct Job {
    const Pending& part;
    std::size_t index;
    const FileEdit& edit;
    Replacement replacement = part.ReplacementOf(index);
    const WrittenFile& file = part.record.files[index];
  };

  void Prepare();
  void PlaceMarkers();
  void SyncHistories();
  void SwapFiles();
  void Abandon();
  void CompactHistories() const;

  std::vector<HistoryWriter> histories_;
  std::vector<Pending> parts_;
  std::vector<Job> jobs_;
  std::size_t swapped_ = 0;  // Jobs that may have moved a file.
  bool has_markers_ = false;
};

Transaction::Transaction(const std::vector<FolderEdit>& parts) {
  EditId id{Now(), ThisProcess()};
  std::vector<std::string> folders;
  for (const FolderEdit& part : parts) {
    const std::optional<Record>& last = histories_.emplace_back(part.folder).last();
    if (last && last->id.time >= id.time) id.time = last->id.time + 1;  // The clock was set back.
    parts_.push_back({part.folder, MakeRecord(part, last)});
    folders.push_back(part.folder);
  }
  for (std::size_t i = 0; i < parts.size(); ++i) {
    parts_[i].record.id = id;
    parts_[i].record.folders = i == 0 ? folders : std::vector{folders[0], folders[i]};
    for (std::size_t file = 0; file < parts[i].files.size(); ++file) {
      jobs_.push_back({parts_[i], file, parts[i].files[file]});
    }
  }
}

void Transaction::Run() {
  const HeldSignals held;
  try {
    Prepare();
    SwapFiles();
    Settle(parts_);
  } catch (...) {
    TryTo([&] { Abandon(); });
    throw;
  }
  TryTo([&] { RemoveMarkers(parts_); });
  TryTo([&] { CompactHistories(); });
  if (std::ranges::any_of(histories_, &HistoryWriter::IsNew)) TryTo(DeleteOldestHistories);
}

void Transaction::Prepare() {
  for (std::size_t i = 0; i < parts_.size(); ++i) histories_[i].Append(parts_[i].record);
  if (jobs_.size() > 1) {
    PlaceMarkers();
  } else if (!jobs_.empty() && Parent(jobs_[0].replacement.target()) != jobs_[0].part.folder) {
    CreateEmptyFile(jobs_[0].part.SignPath());
  }
  for (const Job& job : jobs_) {
    if (!job.edit.after) continue;
    job.replacement.Stage(*job.edit.after,
                          job.edit.before ? job.file.permissions : job.edit.permissions);
  }
  SyncHistories();
}

void Transaction::PlaceMarkers() {
  if (std::exchange(has_markers_, true)) return;
  SyncHistories();
  for (const Pending& part : parts_) CreateEmptyFile(part.MarkerPath());
  for (const Pending& part : parts_) SyncDirectory(part.folder);
}

void Transaction::SyncHistories() {
  for (HistoryWriter& history : histories_) history.Sync();
}

void Transaction::SwapFiles() {
  // Syncing has taken long enough for the game to begin a save.
  for (const Job& job : jobs_) job.replacement.VerifyTarget(job.file.before);
  for (const Job& job : jobs_) {
    const bool target_exists = job.file.before.has_value();
    const bool is_swapped = job.replacement.Swap(target_exists);
    ++swapped_;
    if (!is_swapped) {
      PlaceMarkers();
      job.replacement.SwapInSteps(target_exists);
    }
    if (target_exists) job.replacement.VerifyDisplaced(job.file.before);
  }
}

// What this leaves undone, the next Recover does.
void Transaction::Abandon() {
  for (; swapped_ > 0; --swapped_) RevertFile(jobs_[swapped_ - 1].part, jobs_[swapped_ - 1].index);
  Settle(parts_);
  RemoveMarkers(parts_);
  for (const HistoryWriter& history : histories_) history.Retract();
}

void Transaction::CompactHistories() const {
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    if (histories_[i].NeedsCompaction()) histories_[i].Rewrite(CompactHistory(parts_[i].folder));
  }
}

}  // namespace

void CommitEdit(const std::vector<FolderEdit>& parts) {
  if (!parts.empty()) Transaction(parts).Run();
}

}  // namespace wastefs::store
