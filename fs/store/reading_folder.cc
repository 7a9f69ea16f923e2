#include "fs/store/reading_folder.h"

#include <fcntl.h>

#include <algorithm>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/store/filesystem_kind.h"
#include "fs/store/recovery.h"

namespace wastefs::store {

void ReadingFolder::Open() {
  opened_at_ = Now();
  is_native_ = FilesystemKindOf(path_) == FilesystemKind::kNative;
  if (!ListingOf("").has_scratch_files()) return;
  listings_.clear();
  AwaitCommit();
}

void ReadingFolder::AwaitCommit() { RecoverForReading(path_); }

Listing& ReadingFolder::ListingOf(const std::string& directory) {
  if (const auto known = listings_.find(directory); known != listings_.end()) return known->second;
  const std::string path = Join(path_, directory);
  if (shared_.watcher) shared_.watcher->Add(path);
  return listings_.try_emplace(directory, path).first->second;
}

std::optional<ReadingFolder::Spelling> ReadingFolder::Spell(std::string_view name) {
  const auto steps = SplitName(name);
  if (!steps) return std::nullopt;
  Spelling spelling;
  for (const std::string_view step : *steps) {
    const DirectoryEntry* entry = spelling.exists ? ListingOf(spelling.name).Find(step) : nullptr;
    spelling.exists = entry != nullptr;
    spelling.name = Join(spelling.name, spelling.exists ? entry->name : step);
    if (spelling.exists && entry->MayBeLink() && shared_.watcher) {
      if (const auto target = RealPath(Join(path_, spelling.name)))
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
  return ListingOf(*spelled).All();
}

void ReadingFolder::FailAsMissing(std::string_view name) const {
  FailIn(Join(path_, Printable(name)), Code::kNotFound, "no such file");
}

File ReadingFolder::OpenFile(std::string_view name) {
  const std::optional<std::string> spelled = ReadingFolder::Find(name);
  if (!spelled) FailAsMissing(name);
  const std::string path = Join(path_, *spelled);
  if (shared_.watcher) shared_.watcher->WillRead(path);
  std::optional<File> file = File::OpenIfPresent(path, O_RDONLY);
  if (file) return std::move(*file);
  if (Status link{}; lstat(path.c_str(), &link) != 0) FailAsChanged(path);
  FailIn(path, Code::kNotFound, "is a link to a file that does not exist");
}

Stamp& ReadingFolder::Remember(const File& file) {
  const std::int64_t now = Now();
  const Status status = file.Examine();
  const bool is_fresh = MayBeNewerThan(status, now) || (IsEdit() && !is_native_);
  const auto [found, is_new] =
      stamps_.try_emplace(file.path(), Stamp{status, is_fresh, is_native_});
  if (!found->second.HasStatus(status)) FailAsChanged(file.path());
  // Written since the folder was opened, it may belong to a commit that has changed or will change
  // other files too.
  if (is_new && !IsEdit() && MayBeNewerThan(status, opened_at_)) {
    if (Listing(path_).has_scratch_files()) AwaitCommit();
    if (const std::optional<std::string> changed = FindChangedFile()) {
      stamps_.erase(found);
      FailAsChanged(*changed);
    }
  }
  return found->second;
}

Bytes ReadingFolder::Read(std::string_view name) {
  const File file = OpenFile(name);
  if (shared_.on_read) shared_.on_read(file.path());
  Stamp& stamp = Remember(file);
  Bytes bytes = file.ReadWhole(stamp.status);
  if (!stamp.HasStatus(file.Examine())) FailAsChanged(file.path());
  if (stamp.is_fresh || IsEdit()) {
    const std::uint64_t hash = Hash(bytes);
    if (stamp.hash.value_or(hash) != hash) FailAsChanged(file.path());
    stamp.hash = hash;
  }
  return bytes;
}

Bytes ReadingFolder::ReadRange(std::string_view name, std::size_t offset, std::size_t size) {
  const File file = OpenFile(name);
  const auto file_size = static_cast<std::size_t>(Remember(file).status.st_size);
  return offset < file_size ? file.Read(offset, std::min(size, file_size - offset)) : Bytes{};
}

Bytes ReadingFolder::CopyRange(ByteView bytes, std::size_t offset, std::size_t size) {
  const ByteView rest = bytes.subspan(std::min(offset, bytes.size()));
  return ToBytes(rest.first(std::min(size, rest.size())));
}

std::size_t ReadingFolder::Size(std::string_view name) {
  return static_cast<std::size_t>(StatusOf(name).st_size);
}

timespec ReadingFolder::Modified(std::string_view name) { return StatusOf(name).st_mtim; }

const Status& ReadingFolder::StatusOf(std::string_view name) {
  const std::optional<std::string> spelled = ReadingFolder::Find(name);
  const auto known = spelled ? stamps_.find(Join(path_, *spelled)) : stamps_.end();
  return (known != stamps_.end() ? known->second : Remember(OpenFile(name))).status;
}

bool ReadingFolder::IsBeingWritten(std::string_view name) {
  const std::optional<std::string> spelled = ReadingFolder::Find(name);
  if (!spelled) return false;
  const std::optional<File> file = File::OpenIfPresent(Join(path_, *spelled), O_RDONLY);
  return file && file->HasWriter();
}

void ReadingFolder::Write(std::string_view name, Bytes /*bytes*/) { Remove(name); }

void ReadingFolder::Remove(std::string_view name) {
  FailIn(Join(path_, Printable(name)), Code::kReadOnlyDisk, "is open for reading only");
}

std::shared_ptr<Document> ReadingFolder::LoadDocument(
    std::string_view name, const std::type_info& kind,
    const std::function<std::shared_ptr<Document>()>& make) {
  const std::optional<Spelling> spelling = Spell(name);
  if (!spelling) FailAsMissing(name);
  // A damaged save can name one file as two things, and the wrong one must not spoil the other.
  const std::string key =
      kind.name() + Join(path_, spelling->exists ? spelling->name : AsciiLower(spelling->name));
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
  for (const auto& [directory, listing] : listings_) {
    if (!listing.IsCurrent()) return Join(path_, directory);
  }
  return FindChangedFile();
}

}  // namespace wastefs::store
