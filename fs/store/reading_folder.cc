#include "fs/store/reading_folder.h"

#include <algorithm>

#include "codec/io/error.h"
#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/store/recovery.h"
#include "fs/system/disk.h"

namespace wastefs::store {
namespace {

template <class Answers, class Ask>
auto Recall(Answers& answers, const typename Answers::key_type& key, Ask ask) {
  const auto known = answers.find(key);
  return (known != answers.end() ? known : answers.emplace(key, ask()).first)->second;
}

}  // namespace

void ReadingFolder::Open() {
  opened_at_ = os::Now();
  is_native_ = os::DiskKindOf(path_) == os::DiskKind::kNative;
  if (!IndexOf("").names().has_commit_files()) return;
  indexes_.clear();
  AwaitCommit();
}

void ReadingFolder::AwaitCommit() { RecoverForReading(path_); }

std::shared_ptr<const DirectoryNames> ReadingFolder::NamesNowIn(
    const std::string& directory) const {
  const std::string path = JoinPath(path_, directory);
  return shared_.watcher ? shared_.watcher->List(path) : std::make_shared<DirectoryNames>(path);
}

DirectoryIndex& ReadingFolder::IndexOf(const std::string& directory) {
  if (const auto known = indexes_.find(directory); known != indexes_.end()) return known->second;
  return indexes_.try_emplace(directory, NamesNowIn(directory)).first->second;
}

std::optional<ReadingFolder::Spelling> ReadingFolder::Spell(std::string_view name) {
  const auto steps = SplitName(name);
  if (!steps) return std::nullopt;
  Spelling spelling;
  for (const std::string_view step : *steps) {
    const os::DirectoryEntry* entry = spelling.exists ? IndexOf(spelling.name).Find(step) : nullptr;
    spelling.exists = entry != nullptr;
    spelling.name = JoinPath(spelling.name, spelling.exists ? entry->name : step);
    if (spelling.exists && entry->may_be_link && shared_.watcher) {
      if (const auto target = os::RealPathIfPresent(JoinPath(path_, spelling.name)))
        shared_.watcher->AddPath(*target);
    }
  }
  return spelling;
}

std::optional<std::string> ReadingFolder::Find(std::string_view name) {
  std::optional<Spelling> spelling = Spell(name);
  if (!spelling || !spelling->exists) return std::nullopt;
  return std::move(spelling->name);
}

std::vector<FolderEntry> ReadingFolder::List(std::string_view directory) {
  const std::optional<std::string> spelled = ReadingFolder::Find(directory);
  if (!spelled) return {};
  return IndexOf(*spelled).All();
}

void ReadingFolder::FailAsMissing(std::string_view name) const {
  FailIn(JoinPath(path_, Printable(name)), Code::kNotFound, "no such file");
}

os::File ReadingFolder::OpenFile(std::string_view name) {
  const std::optional<std::string> spelled = ReadingFolder::Find(name);
  if (!spelled) FailAsMissing(name);
  const std::string path = JoinPath(path_, *spelled);
  if (shared_.watcher) shared_.watcher->WillRead(path);
  std::optional<os::File> file = os::File::OpenIfPresent(path);
  if (file) return std::move(*file);
  if (!os::IsLink(path)) FailAsChanged(path);
  FailIn(path, Code::kNotFound, "is a link to a file that does not exist");
}

FileStamp& ReadingFolder::Remember(const os::File& file) {
  const os::Time now = os::Now();
  const os::Status status = file.Examine();
  const bool is_fresh = MayBeNewerThan(status, now) || (IsEdit() && !is_native_);
  const auto [found, is_new] =
      stamps_.try_emplace(file.path(), FileStamp{status, is_fresh, is_native_});
  if (!found->second.HasStatus(status)) FailAsChanged(file.path());
  // Written since the folder was opened, it may belong to a commit that has changed or will change
  // other files too.
  if (is_new && !IsEdit() && MayBeNewerThan(status, opened_at_)) {
    if (NamesNowIn("")->has_commit_files()) AwaitCommit();
    if (const std::optional<std::string> changed = FindChangedFile()) {
      stamps_.erase(found);
      FailAsChanged(*changed);
    }
  }
  return found->second;
}

Bytes ReadingFolder::Read(std::string_view name) {
  const os::File file = OpenFile(name);
  if (shared_.on_read) shared_.on_read(file.path());
  FileStamp& stamp = Remember(file);
  Bytes bytes = ReadWhole(file, stamp.status);
  if (!stamp.HasStatus(file.Examine())) FailAsChanged(file.path());
  if (stamp.is_fresh || IsEdit()) {
    const std::uint64_t hash = Hash(bytes);
    if (stamp.version.value_or(hash) != hash) FailAsChanged(file.path());
    stamp.version = hash;
  }
  return bytes;
}

Bytes ReadingFolder::ReadRange(std::string_view name, std::size_t offset, std::size_t size) {
  const os::File file = OpenFile(name);
  if (shared_.on_read) shared_.on_read(file.path());
  const std::size_t file_size = Remember(file).status.size;
  return offset < file_size ? file.Read(offset, std::min(size, file_size - offset)) : Bytes{};
}

Bytes ReadingFolder::CopyRange(ByteView bytes, std::size_t offset, std::size_t size) {
  const ByteView rest = bytes.subspan(std::min(offset, bytes.size()));
  return ToBytes(rest.first(std::min(size, rest.size())));
}

std::size_t ReadingFolder::Size(std::string_view name) { return StatusOf(name).size; }

timespec ReadingFolder::Modified(std::string_view name) {
  return os::ToTimespec(StatusOf(name).modified);
}

const os::Status& ReadingFolder::StatusOf(std::string_view name) {
  const std::optional<std::string> spelled = ReadingFolder::Find(name);
  const auto known = spelled ? stamps_.find(JoinPath(path_, *spelled)) : stamps_.end();
  return (known != stamps_.end() ? known->second : Remember(OpenFile(name))).status;
}

bool ReadingFolder::IsBeingWritten(std::string_view name) {
  const std::optional<std::string> spelled = ReadingFolder::Find(name);
  if (!spelled) return false;
  const std::optional<os::File> file = os::File::OpenIfPresent(JoinPath(path_, *spelled));
  return file && file->HasWriter();
}

void ReadingFolder::Write(std::string_view name, Bytes /*bytes*/) { Remove(name); }

void ReadingFolder::Remove(std::string_view name) {
  FailIn(JoinPath(path_, Printable(name)), Code::kReadOnlyDisk, "is open for reading only");
}

std::shared_ptr<Document> ReadingFolder::LoadDocument(
    std::string_view name, const std::type_info& kind,
    const std::function<std::shared_ptr<Document>()>& make) {
  const std::optional<Spelling> spelling = Spell(name);
  if (!spelling) FailAsMissing(name);
  // A damaged save can name one file as two things, and the wrong one must not spoil the other.
  const std::string key =
      kind.name() + JoinPath(path_, spelling->exists ? spelling->name : AsciiLower(spelling->name));
  std::shared_ptr<Document> document = shared_.cache.Find(key);
  if (!document) {
    document = make();
    if (document) shared_.cache.Add(key, document);
  }
  return document;
}

std::optional<std::string> ReadingFolder::FindChangedFile() const {
  for (const auto& [path, stamp] : stamps_) {
    if (!stamp.Matches(path)) return path;
  }
  return std::nullopt;
}

std::optional<std::string> ReadingFolder::FindChanged() const {
  for (const auto& [directory, index] : indexes_) {
    if (index.WasAsked() && !index.AgreesWith(*NamesNowIn(directory))) {
      return JoinPath(path_, directory);
    }
  }
  return FindChangedFile();
}

Bytes SnapshotFolder::Read(std::string_view name) {
  return Recall(files_, Key(name), [&] { return ReadingFolder::Read(name); });
}

Bytes SnapshotFolder::ReadRange(std::string_view name, std::size_t offset, std::size_t size) {
  const std::string key = Key(name);
  if (const auto whole = files_.find(key); whole != files_.end()) {
    return CopyRange(whole->second, offset, size);
  }
  return Recall(ranges_, {key, offset, size},
                [&] { return ReadingFolder::ReadRange(name, offset, size); });
}

bool SnapshotFolder::IsBeingWritten(std::string_view name) {
  return Recall(writers_, Key(name), [&] { return ReadingFolder::IsBeingWritten(name); });
}

}  // namespace wastefs::store
