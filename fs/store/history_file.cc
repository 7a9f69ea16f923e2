#include "fs/store/history_file.h"

#include <fcntl.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <tuple>

#include "codec/io/error.h"

namespace wastefs::store {
namespace {

constexpr mode_t kPrivateFile = 0600;
constexpr mode_t kPrivateDirectory = 0700;
constexpr std::string_view kHistoryExtension = ".history";

std::size_t SizeOf(const File& file) { return static_cast<std::size_t>(file.Examine().st_size); }

void MakePrivateDirectories(const std::string& path) {
  if (StatusIfPresent(path)) return;
  MakePrivateDirectories(Parent(path));
  if (mkdir(path.c_str(), kPrivateDirectory) != 0 && errno != EEXIST) FailWithErrno(path, "create");
  SyncDirectory(Parent(path));
}

void DeleteOldestHistories(const std::string& directory) {
  std::vector<std::tuple<std::time_t, std::size_t, std::string>> files;
  for (const DirectoryEntry& entry : ReadDirectory(directory)) {
    if (entry.name.find(kHistoryExtension) == std::string::npos) continue;
    const std::string path = Join(directory, entry.name);
    if (const std::optional<Status> status = StatusIfPresent(path)) {
      files.emplace_back(status->st_mtime, status->st_size, path);
    }
  }
  std::ranges::sort(files, std::greater());
  std::size_t newer = 0;
  for (const auto& [time, size, path] : files) {
    if (newer > kAllHistoriesSize) RemoveIfPresent(path);
    newer += size;
  }
}

File OpenForAppending(const std::string& folder) {
  const std::string directory = RequireStateDirectory();
  const std::string path = Join(directory, HistoryName(folder));
  return Within("cannot keep the history for undo (XDG_STATE_HOME says where)", [&] {
    if (std::optional<File> file = File::OpenIfPresent(path, O_RDWR)) return *std::move(file);
    MakePrivateDirectories(directory);
    DeleteOldestHistories(directory);
    return File::Open(path, O_RDWR | O_CREAT, kPrivateFile);
  });
}

}  // namespace

std::optional<std::string> StateDirectory() {
  const auto absolute = [](const char* path) { return path != nullptr && path[0] == '/'; };
  if (const char* state = std::getenv("XDG_STATE_HOME"); absolute(state))
    return Join(state, "wastefs");
  if (const char* home = std::getenv("HOME"); absolute(home))
    return Join(home, ".local/state/wastefs");
  return std::nullopt;
}

std::string RequireStateDirectory() {
  std::optional<std::string> directory = StateDirectory();
  if (!directory) {
    Fail(EACCES,
         "nowhere to keep the history for undo; set HOME or XDG_STATE_HOME to an absolute path");
  }
  return *std::move(directory);
}

std::string HistoryName(const std::string& folder) {
  return fmt::format("{:016x}{}", Hash(AsBytes(folder)), kHistoryExtension);
}

std::vector<Record> ReadRecords(const std::string& folder) {
  const std::optional<std::string> directory = StateDirectory();
  if (!directory) return {};
  const auto file = File::OpenIfPresent(Join(*directory, HistoryName(folder)), O_RDONLY);
  if (!file) return {};
  const std::size_t size = SizeOf(*file);
  if (size > 2 * kAllHistoriesSize) Fail(EFBIG, "{}: is too large for a history", file->path());
  const Bytes bytes = file->Read(0, size);
  return Within(file->path(), [&] { return ParseHistory(bytes).records; });
}

HistoryWriter::HistoryWriter(const std::string& folder)
    : header_{folder}, file_(OpenForAppending(folder)) {
  const std::size_t size = SizeOf(file_);
  if (size == 0) return;
  const Bytes beginning = file_.Read(0, std::min(size, kMaxHeaderSize));
  if (const auto header = Within(file_.path(), [&] { return ParseHeader(beginning); })) {
    header_ = *header;
    FindEnd(size);
    return;
  }
  const std::string aside = file_.path() + ".damaged";
  if (rename(file_.path().c_str(), aside.c_str()) != 0) FailWithErrno(file_.path(), "set aside");
  file_ = OpenForAppending(folder);
}

void HistoryWriter::FindEnd(std::size_t size) {
  end_ = size;
  if (const std::size_t frame = FrameSize(file_.Read(size - 4, 4)); frame < size) {
    last_ = ParseRecord(file_.Read(size - frame, frame));
  }
  if (last_) return;
  ParsedHistory history = ParseHistory(file_.Read(0, size));
  if (!history.records.empty()) last_ = std::move(history.records.back());
  end_ = history.end;
  Retract();
}

void HistoryWriter::Append(const Record& record) {
  const Bytes header = end_ == 0 ? EncodeHeader(header_) : Bytes();
  Bytes bytes = EncodeRecord(record);
  bytes.insert(bytes.begin(), header.begin(), header.end());
  file_.Write(end_, bytes);
  appended_ = bytes.size();
}

void HistoryWriter::Sync() {
  if (std::exchange(is_synced_, true)) return;
  file_.Sync();
  if (!last_) SyncDirectory(Parent(file_.path()));
}

bool HistoryWriter::NeedsCompaction() const {
  return end_ + appended_ > header_.compacted_size + kHistoryGrowth;
}

void HistoryWriter::Rewrite(const std::vector<Record>& records) const {
  Bytes body;
  for (const Record& record : records) wastefs::Append(body, EncodeRecord(record));
  const Bytes header = EncodeHeader({header_.folder, body.size()});
  const std::string& path = file_.path();
  const File next = File::Open(path + ".new", O_WRONLY | O_CREAT | O_TRUNC, kPrivateFile);
  try {
    next.Write(0, header);
    next.Write(header.size(), body);
    next.Sync();
    if (rename(next.path().c_str(), path.c_str()) != 0) FailWithErrno(path, "replace");
  } catch (const Error&) {
    RemoveIfPresent(next.path());
    throw;
  }
  SyncDirectory(Parent(path));
  DeleteOldestHistories(Parent(path));
}

}  // namespace wastefs::store
