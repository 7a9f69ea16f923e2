#include "fs/store/history_file.h"

#include <fcntl.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <tuple>

#include "codec/io/error.h"
#include "fs/system/errors.h"

namespace wastefs::store {
namespace {

constexpr mode_t kPrivateFile = 0600;
constexpr mode_t kPrivateDirectory = 0700;
constexpr std::string_view kHistoryExtension = ".history";

std::size_t SizeOf(const File& file) { return static_cast<std::size_t>(file.Examine().st_size); }

void MakePrivateDirectories(const std::string& path) {
  if (StatusIfPresent(path)) return;
  MakePrivateDirectories(Parent(path));
  if (mkdir(path.c_str(), kPrivateDirectory) != 0 && errno != EEXIST)
    os::FailWithLastError(path, "create");
  SyncDirectory(Parent(path));
}

// A mount from fstab has no HOME. Not getpwuid, which a static program cannot rely on.
std::optional<std::string> HomeOfAccount() {
  std::FILE* const accounts = std::fopen("/etc/passwd", "re");
  if (accounts == nullptr) return std::nullopt;
  std::optional<std::string> home;
  while (const passwd* account = home ? nullptr : fgetpwent(accounts)) {
    if (account->pw_uid == geteuid()) home = account->pw_dir;
  }
  std::fclose(accounts);
  return home;
}

File OpenForAppending(const std::string& folder) {
  const std::string directory = RequireStateDirectory();
  const std::string path = Join(directory, HistoryName(folder));
  return Within("cannot keep the history for undo (XDG_STATE_HOME says where)", [&] {
    if (std::optional<File> file = File::OpenIfPresent(path, O_RDWR)) return *std::move(file);
    MakePrivateDirectories(directory);
    return File::Open(path, O_RDWR | O_CREAT, kPrivateFile);
  });
}

}  // namespace

std::optional<std::string> StateDirectory() {
  const auto absolute = [](const char* path) { return path != nullptr && path[0] == '/'; };
  if (const char* state = std::getenv("XDG_STATE_HOME"); absolute(state))
    return Join(state, "wastefs");
  const char* const given = std::getenv("HOME");
  const std::string home = absolute(given) ? given : HomeOfAccount().value_or("");
  if (!absolute(home.c_str())) return std::nullopt;
  return Join(home, ".local/state/wastefs");
}

std::string RequireStateDirectory() {
  std::optional<std::string> directory = StateDirectory();
  if (!directory) {
    Fail(Code::kDenied,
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
  if (size > 2 * kAllHistoriesSize)
    FailIn(file->path(), Code::kTooLarge, "is too large for a history");
  const Bytes bytes = file->Read(0, size);
  return Within(file->path(), [&] { return ParseHistory(bytes).records; });
}

void DeleteOldestHistories() {
  const std::string directory = RequireStateDirectory();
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

HistoryWriter::HistoryWriter(const std::string& folder) : header_{folder} {
  const File file = OpenForAppending(folder);
  path_ = file.path();
  const std::size_t size = SizeOf(file);
  if (size == 0) return;
  const Bytes beginning = file.Read(0, std::min(size, kMaxHeaderSize));
  if (const auto header = Within(path_, [&] { return ParseHeader(beginning); })) {
    header_ = *header;
    FindEnd(file, size);
    return;
  }
  const std::string aside = path_ + ".damaged";
  if (rename(path_.c_str(), aside.c_str()) != 0) os::FailWithLastError(path_, "set aside");
  OpenForAppending(folder);
}

File HistoryWriter::Open() const { return File::Open(path_, O_RDWR); }

void HistoryWriter::FindEnd(const File& file, std::size_t size) {
  end_ = size;
  if (const std::size_t frame = FrameSize(file.Read(size - 4, 4)); frame < size) {
    last_ = ParseRecord(file.Read(size - frame, frame));
  }
  if (last_) return;
  ParsedHistory history = ParseHistory(file.Read(0, size));
  if (!history.records.empty()) last_ = std::move(history.records.back());
  end_ = history.end;
  Retract();
}

void HistoryWriter::Append(const Record& record) {
  const Bytes header = end_ == 0 ? EncodeHeader(header_) : Bytes();
  Bytes bytes = EncodeRecord(record);
  bytes.insert(bytes.begin(), header.begin(), header.end());
  Open().Write(end_, bytes);
  appended_ = bytes.size();
}

void HistoryWriter::Sync() {
  if (std::exchange(is_synced_, true)) return;
  Open().Sync();
  if (!last_) SyncDirectory(Parent(path_));
}

bool HistoryWriter::NeedsCompaction() const {
  return end_ + appended_ > header_.compacted_size + kHistoryGrowth;
}

void HistoryWriter::Rewrite(const std::vector<Record>& records) const {
  Bytes body;
  for (const Record& record : records) wastefs::Append(body, EncodeRecord(record));
  const Bytes header = EncodeHeader({header_.folder, body.size()});
  const File next = File::Open(path_ + ".new", O_WRONLY | O_CREAT | O_TRUNC, kPrivateFile);
  try {
    next.Write(0, header);
    next.Write(header.size(), body);
    next.Sync();
    if (rename(next.path().c_str(), path_.c_str()) != 0) os::FailWithLastError(path_, "replace");
  } catch (const Error&) {
    RemoveIfPresent(next.path());
    throw;
  }
  SyncDirectory(Parent(path_));
  DeleteOldestHistories();
}

}  // namespace wastefs::store
