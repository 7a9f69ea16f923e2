#include "fs/cli/reading_cache.h"

#include <fcntl.h>
#include <sys/uio.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <map>
#include <span>

#include "codec/io/bytes.h"
#include "fs/store/file.h"
#include "fs/store/history_file.h"
#include "fs/tree/stamp.h"

namespace wastefs::cli {
namespace {

constexpr std::uintmax_t kCacheSize = std::uintmax_t{64} << 20;
constexpr std::uintmax_t kLeastCachedSize = 8 << 10;  // What any file counts for.
constexpr std::uintmax_t kBytesBetweenSweeps = std::uintmax_t{4} << 20;
constexpr std::size_t kMostSaves = 16;

// A reading's file is named by its stamp, and only ever appended to. Each record is this header and
// `count` lines.
struct CacheRecord {
  enum class Kind : std::uint64_t { kRead, kSaved };  // Only the first kRead has lines.

  Kind kind = Kind::kRead;
  tree::Readings::Origin origin = 0;
  tree::Writer writer = tree::kUnknownWriter;
  std::int64_t time = 0;  // In nanoseconds.
  std::uint64_t count = 0;
  std::uint64_t checksum = 0;
};

// Empty if there is none. A mount asks for each sheet.
const std::string& CacheFolder() {
  static const std::string folder = []() -> std::string {
    const auto variable = [](const char* name, std::string_view below) {
      const char* const path = std::getenv(name);
      return path != nullptr && *path == '/' ? store::Join(path, below) : "";
    };
    // Whoever can edit at all can write beside the history.
    for (const std::string& parent :
         {variable("XDG_CACHE_HOME", "wastefs"), variable("HOME", ".cache/wastefs"),
          store::StateDirectory().value_or("")}) {
      if (parent.empty()) continue;
      std::string path = store::Join(parent, "readings");
      std::error_code ignored;
      std::filesystem::create_directories(path, ignored);
      if (access(path.c_str(), W_OK) == 0) return path;
    }
    return "";
  }();
  return folder;
}

std::string CachePath(std::uint64_t digest) {
  if (CacheFolder().empty()) Fail(Code::kNotFound, "no folder for readings");
  return store::Join(CacheFolder(), tree::StampCode(digest));
}

ByteView BytesOfLines(std::span<const tree::LineHash> lines) {
  return {reinterpret_cast<const std::uint8_t*>(lines.data()), lines.size_bytes()};
}

// In one call, so that the records of two programs do not mix.
void AppendRecord(const store::File& file, CacheRecord record,
                  std::span<const tree::LineHash> lines) {
  record.time =
      std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
  record.count = lines.size();
  record.checksum = Hash(BytesOfLines(lines));
  const iovec parts[] = {{&record, sizeof record},
                         {const_cast<tree::LineHash*>(lines.data()), lines.size_bytes()}};
  const auto size = static_cast<ssize_t>(sizeof record + lines.size_bytes());
  if (writev(file.descriptor(), parts, 2) != size) store::RemoveIfPresent(file.path());
}

void DropOldestReadings() {
  namespace files = std::filesystem;
  std::error_code ignored;
  std::multimap<files::file_time_type, files::path, std::greater<>> by_age;
  for (const files::directory_entry& file : files::directory_iterator(CacheFolder(), ignored)) {
    by_age.emplace(file.last_write_time(ignored), file.path());
  }
  std::uintmax_t total = 0;
  for (const auto& [time, path] : by_age) {
    const std::uintmax_t size = files::file_size(path, ignored);
    if (!ignored) total += std::max(size, kLeastCachedSize);
    if (total > kCacheSize) files::remove(path, ignored);
  }
}

// Nothing if a record is torn.
std::optional<tree::Reading> ParseRecords(ByteView rest, tree::Readings::Origin origin) {
  tree::Reading reading;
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

    const bool is_here = record.origin == origin;
    if (record.kind == CacheRecord::Kind::kRead) {
      if (!lines.empty()) reading.lines = tree::LineSet(std::move(lines));
      reading.was_read_here |= is_here;
      reading.last_read_elsewhere = is_here ? 0 : record.time;
      if (is_here) reading.saved.clear();
    } else if (is_here) {
      reading.saved.insert(reading.saved.begin(), {record.writer, tree::LineSet(std::move(lines))});
      reading.saved.resize(std::min(reading.saved.size(), kMostSaves));
    }
  }
  return reading;
}

}  // namespace

void ReadingCache::NoteRead(Origin origin, const tree::ReadingRecorder& reading) {
  store::TryTo([&] {
    const std::string path = CachePath(reading.digest());
    std::error_code ignored;  // A cache may be deleted under a mount.
    std::filesystem::create_directories(CacheFolder(), ignored);
    const store::File file = store::File::Open(path, O_WRONLY | O_APPEND | O_CREAT, 0600);
    if (file.Examine().st_size != 0) return AppendRecord(file, {.origin = origin}, {});
    AppendRecord(file, {.origin = origin}, reading.lines());
    // The digest is a die that spares most files a sweep, with no count to keep.
    const std::uintmax_t size = BytesOfLines(reading.lines()).size();
    if ((reading.digest() >> 32) % kBytesBetweenSweeps < std::max(size, kLeastCachedSize)) {
      DropOldestReadings();
    }
  });
}

void ReadingCache::NoteSaved(Origin origin, std::uint64_t digest, tree::Writer writer,
                             const std::vector<tree::LineHash>& lines) {
  store::TryTo([&] {
    AppendRecord(store::File::Open(CachePath(digest), O_WRONLY | O_APPEND),
                 {.kind = CacheRecord::Kind::kSaved, .origin = origin, .writer = writer}, lines);
  });
}

std::optional<tree::Reading> ReadingCache::Find(Origin origin, std::uint64_t digest) {
  std::optional<tree::Reading> reading;
  store::TryTo([&] {
    const std::optional<Bytes> bytes = store::ReadIfPresent(CachePath(digest));
    if (!bytes || bytes->empty()) return;
    reading = ParseRecords(*bytes, origin);
    if (!reading) store::RemoveIfPresent(CachePath(digest));
  });
  return reading;
}

const std::string& ReadingCache::RootPath() {
  if (root_path_.empty()) root_path_ = source_.HistoryPath();
  return root_path_;
}

}  // namespace wastefs::cli
