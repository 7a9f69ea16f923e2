#include "fs/cli/baseline_cache.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <span>

#include "codec/io/bytes.h"
#include "codec/io/error.h"
#include "codec/io/path.h"
#include "fs/system/disk.h"
#include "fs/system/file.h"
#include "fs/system/places.h"
#include "fs/tree/baseline.h"

namespace wastefs::cli {
namespace {

constexpr std::size_t kCacheSize = std::size_t{64} << 20;
constexpr std::size_t kLeastCachedSize = 8 << 10;  // What any file counts for.
constexpr std::size_t kBytesBetweenSweeps = std::size_t{4} << 20;
constexpr std::size_t kMostSaves = 16;

// A baseline's file is named by its stamp, and only ever appended to. Each record is this header
// and `count` lines.
struct CacheRecord {
  enum class Kind : std::uint64_t { kRead, kSaved };  // Only the first kRead has lines.

  Kind kind = Kind::kRead;
  tree::Baselines::Location location = 0;
  tree::Writer writer = tree::kUnknownWriter;
  os::Time time = 0;
  std::uint64_t count = 0;
  std::uint64_t checksum = 0;
};

// Found once, as a mount asks for each sheet. Whoever can edit at all can write beside the history.
const std::string& CacheFolder() {
  static const std::string folder = [] {
    for (const std::string& home : {os::CacheHome(), os::StateHome()}) {
      std::string path = JoinPath(home, "wastefs/baselines");
      const auto prepare = [&] {
        os::MakeDirectories(path, /*is_private=*/false);
        os::RequireWritable(path, "write");
      };
      if (!home.empty() && !DamageIn(prepare)) return path;
    }
    Fail(Code::kNotFound, "no folder for baselines");
  }();
  return folder;
}

std::string CachePath(std::uint64_t digest) {
  return JoinPath(CacheFolder(), tree::StampCode(digest));
}

// In one write, so that the records of two programs do not mix.
void AppendRecord(const os::File& file, CacheRecord record, std::span<const tree::LineHash> lines) {
  Bytes bytes(sizeof record + lines.size_bytes());
  const auto body = std::span(bytes).subspan(sizeof record);
  std::copy_n(reinterpret_cast<const std::uint8_t*>(lines.data()), body.size(), body.begin());
  record.time = os::Now();
  record.count = lines.size();
  record.checksum = Hash(body);
  std::memcpy(bytes.data(), &record, sizeof record);
  file.AppendLazily(bytes);
}

void DropOldestBaselines() {
  std::multimap<os::Time, std::pair<std::string, std::size_t>, std::greater<>> newest_first;
  for (const os::DirectoryEntry& entry : os::ReadDirectory(CacheFolder())) {
    const std::string path = JoinPath(CacheFolder(), entry.name);
    const os::Status status = os::StatusIfPresent(path).value_or(os::Status());
    newest_first.insert({status.modified, {path, status.size}});
  }
  std::size_t total = 0;
  for (const auto& [time, file] : newest_first) {
    total += std::max(file.second, kLeastCachedSize);
    if (total > kCacheSize) os::RemoveIfPresent(file.first);
  }
}

// Nothing if a record is torn.
std::optional<tree::Baseline> ParseRecords(ByteView rest, tree::Baselines::Location location) {
  tree::Baseline baseline;
  for (CacheRecord record; !rest.empty();) {
    if (rest.size() < sizeof record) return std::nullopt;
    std::memcpy(&record, rest.data(), sizeof record);
    rest = rest.subspan(sizeof record);
    if (record.count > rest.size() / sizeof(tree::LineHash)) return std::nullopt;
    const ByteView bytes = rest.first(record.count * sizeof(tree::LineHash));
    rest = rest.subspan(bytes.size());
    if (Hash(bytes) != record.checksum) return std::nullopt;
    std::vector<tree::LineHash> lines(record.count);
    std::copy(bytes.begin(), bytes.end(), reinterpret_cast<std::uint8_t*>(lines.data()));

    const bool is_here = record.location == location;
    if (record.kind == CacheRecord::Kind::kRead) {
      if (!lines.empty()) baseline.lines = tree::LineSet(std::move(lines));
      baseline.was_read_here |= is_here;
      baseline.last_read_elsewhere = is_here ? 0 : record.time;
      if (is_here) baseline.saved.clear();
    } else if (is_here) {
      baseline.saved.insert(baseline.saved.begin(),
                            {record.writer, tree::LineSet(std::move(lines))});
      baseline.saved.resize(std::min(baseline.saved.size(), kMostSaves));
    }
  }
  return baseline;
}

}  // namespace

void BaselineCache::NoteRead(Location location, const tree::BaselineRecorder& baseline) {
  DamageIn([&] {
    os::MakeDirectories(CacheFolder(), /*is_private=*/false);  // It may be deleted under a mount.
    const auto file = os::File::Open(CachePath(baseline.digest()), os::File::Mode::kAppendOrCreate);
    if (file.Examine().size != 0) return AppendRecord(file, {.location = location}, {});
    AppendRecord(file, {.location = location}, baseline.lines());
    // The digest is a die that spares most files a sweep, with no count to keep.
    const std::size_t size = std::span(baseline.lines()).size_bytes();
    if ((baseline.digest() >> 32) % kBytesBetweenSweeps < std::max(size, kLeastCachedSize)) {
      DropOldestBaselines();
    }
  });
}

void BaselineCache::NoteSaved(Location location, std::uint64_t digest, tree::Writer writer,
                              const std::vector<tree::LineHash>& lines) {
  DamageIn([&] {
    AppendRecord(os::File::Open(CachePath(digest), os::File::Mode::kAppend),
                 {.kind = CacheRecord::Kind::kSaved, .location = location, .writer = writer},
                 lines);
  });
}

std::optional<tree::Baseline> BaselineCache::Find(Location location, std::uint64_t digest) {
  std::optional<tree::Baseline> baseline;
  DamageIn([&] {
    const os::File file = os::File::Open(CachePath(digest));
    const Bytes bytes = file.Read(0, file.Examine().size);
    if (bytes.empty()) return;
    baseline = ParseRecords(bytes, location);
    if (!baseline) os::RemoveIfPresent(file.path());
  });
  return baseline;
}

const std::string& BaselineCache::RootPath() {
  if (root_path_.empty()) root_path_ = source_.HistoryPath();
  return root_path_;
}

}  // namespace wastefs::cli
