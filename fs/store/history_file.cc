#include "fs/store/history_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "codec/io/bytes.h"
#include "codec/io/error.h"
#include "codec/io/path.h"
#include "fs/store/file_version.h"
#include "fs/system/clock.h"
#include "fs/system/disk.h"
#include "fs/system/places.h"

namespace wastefs::store {
namespace {

constexpr std::string_view kHistoryExtension = ".history";

std::string RequireStateDirectory() {
  std::optional<std::string> directory = StateDirectory();
  if (!directory) {
    Fail(Code::kDenied, "nowhere to keep the history for undo; set {} to an absolute path",
         os::kStateVariable);
  }
  return *std::move(directory);
}

void RenameOrFail(const std::string& from, const std::string& to) {
  if (WithinFile(to, [&] { return os::Rename(from, to); }) != os::Renaming::kDone) {
    FailAsChanged(from);
  }
}

os::File OpenOrCreate(const std::string& path) {
  return Within(fmt::format("cannot keep the history for undo ({} says where)", os::kStateVariable),
                [&] {
                  if (auto file = os::File::OpenIfPresent(path, os::File::Mode::kAppend))
                    return *std::move(file);
                  os::MakeDirectories(ParentPath(path), /*is_private=*/true);
                  return os::File::Open(path, os::File::Mode::kAppendOrCreate);
                });
}

}  // namespace

std::optional<std::string> StateDirectory() {
  const std::string home = os::StateHome();
  return home.empty() ? std::nullopt : std::optional(JoinPath(home, "wastefs"));
}

std::string HistoryName(const std::string& folder) {
  return fmt::format("{:016x}{}", Hash(AsBytes(folder)), kHistoryExtension);
}

std::string HistoryPathOf(const std::string& folder) {
  return JoinPath(RequireStateDirectory(), HistoryName(folder));
}

std::vector<HistoryEntry> ReadEntries(const std::string& folder) {
  const auto file =
      StateDirectory() ? os::File::OpenIfPresent(HistoryPathOf(folder)) : std::nullopt;
  if (!file) return {};
  const std::size_t size = file->Examine().size;
  if (size > 2 * kAllHistoriesSize)
    FailIn(file->path(), Code::kTooLarge, "is too large for a history");
  const Bytes bytes = file->Read(0, size);
  return WithinFile(file->path(), [&] { return ParseHistory(bytes).entries; });
}

void DeleteOldestHistories() {
  const std::string directory = RequireStateDirectory();
  std::vector<std::tuple<os::Time, std::size_t, std::string>> files;
  for (const os::DirectoryEntry& entry : os::ReadDirectory(directory)) {
    if (entry.name.find(kHistoryExtension) == std::string::npos) continue;
    const std::string path = JoinPath(directory, entry.name);
    if (const std::optional<os::Status> status = os::StatusIfPresent(path)) {
      files.emplace_back(status->modified, status->size, path);
    }
  }
  std::ranges::sort(files, std::greater());
  std::size_t newer = 0;
  for (const auto& [time, size, path] : files) {
    if (newer > kAllHistoriesSize) os::RemoveIfPresent(path);
    newer += size;
  }
}

HistoryWriter::HistoryWriter(const std::string& folder)
    : header_{folder}, path_(HistoryPathOf(folder)) {
  const os::File file = OpenOrCreate(path_);
  const std::size_t size = file.Examine().size;
  if (size == 0) return;
  const Bytes beginning = file.Read(0, std::min(size, kMaxHeaderSize));
  if (const auto header = WithinFile(path_, [&] { return ParseHeader(beginning); })) {
    header_ = *header;
    FindEnd(file, size);
    return;
  }
  RenameOrFail(path_, path_ + ".damaged");
  OpenOrCreate(path_);
}

void HistoryWriter::FindEnd(const os::File& file, std::size_t size) {
  end_ = size;
  if (const std::size_t frame = FrameSize(file.Read(size - 4, 4)); frame < size) {
    last_ = ParseEntry(file.Read(size - frame, frame));
  }
  if (last_) return;
  ParsedHistory history = ParseHistory(file.Read(0, size));
  if (!history.entries.empty()) last_ = std::move(history.entries.back());
  end_ = history.end;
  Retract();
}

void HistoryWriter::Append(const HistoryEntry& entry) {
  const Bytes header = end_ == 0 ? EncodeHeader(header_) : Bytes();
  Bytes bytes = EncodeEntry(entry);
  bytes.insert(bytes.begin(), header.begin(), header.end());
  Open().Append(bytes);
  appended_ = bytes.size();
}

void HistoryWriter::Sync() {
  if (std::exchange(is_synced_, true)) return;
  Open().Sync();
  if (!last_) os::SyncDirectory(ParentPath(path_));
}

bool HistoryWriter::NeedsCompaction() const {
  return end_ + appended_ > header_.compacted_size + kHistoryGrowth;
}

void HistoryWriter::Rewrite(const std::vector<HistoryEntry>& entries) const {
  Bytes body;
  for (const HistoryEntry& entry : entries) wastefs::Append(body, EncodeEntry(entry));
  const std::string next = path_ + ".new";
  os::RemoveIfPresent(next);
  try {
    const os::File file = os::File::Open(next, os::File::Mode::kCreatePrivate);
    file.Append(EncodeHeader({header_.folder, body.size()}));
    file.Append(body);
    file.Sync();
    RenameOrFail(next, path_);
  } catch (const Error&) {
    os::RemoveIfPresent(next);
    throw;
  }
  os::SyncDirectory(ParentPath(path_));
  DeleteOldestHistories();
}

}  // namespace wastefs::store
