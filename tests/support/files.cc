#include "tests/support/files.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <filesystem>

#include "codec/io/error.h"
#include "codec/io/path.h"
#include "fs/system/disk.h"
#include "fs/system/errors.h"
#include "fs/system/places.h"
#include "fs/system/process.h"

namespace wastefs::testing {
namespace {

namespace stdfs = std::filesystem;

#ifdef _WIN32
constexpr int kOpenFlags = O_BINARY;
#else
constexpr int kOpenFlags = O_CLOEXEC;
#endif

std::string MakeTemporaryDirectory() {
  for (static std::atomic<int> count = 0;;) {
    const std::string path =
        fmt::format("{}/wastefs-test-{:x}-{}", os::TemporaryHome(), os::ProcessTag(), ++count);
    if (stdfs::create_directory(path)) return os::RealPath(path);
  }
}

// Set up before any test runs, so that none can reach the user's own history.
const struct PrivateHistory {
  PrivateHistory() {
    SetStateHome(path);
    SetVariable("XDG_CACHE_HOME", path + "/cache");
  }
  ~PrivateHistory() {
    std::error_code ignored;
    if (getpid() == owner) stdfs::remove_all(path, ignored);
  }
  std::string path = MakeTemporaryDirectory();
  pid_t owner = getpid();
} kPrivateHistory;

}  // namespace

void SetVariable(const std::string& name, const std::string& value) {
#ifdef _WIN32
  _putenv_s(name.c_str(), value.c_str());
#else
  setenv(name.c_str(), value.c_str(), 1);
#endif
}

void SetStateHome(const std::string& path) { SetVariable(std::string(os::kStateVariable), path); }

Scratch::Scratch() : path_(MakeTemporaryDirectory()) {}

Scratch::~Scratch() {
  std::error_code ignored;
  stdfs::remove_all(path_, ignored);
}

std::string Scratch::Copy(const std::string& from, std::string_view name) const {
  std::string to = *this / name;
  if (!stdfs::is_directory(from)) {
    CreateFile(to, AsBytes(ReadFile(from)));
    return to;
  }
  for (const auto& [file, content] : ReadFiles(from)) {
    CreateFile(JoinPath(to, file), AsBytes(content));
  }
  return to;
}

std::string ReadFile(const std::string& path) {
  const int file = open(path.c_str(), O_RDONLY | kOpenFlags);
  if (file < 0) os::FailWithLastError(path, "open");
  std::string content;
  char buffer[1 << 16];
  ssize_t size = 0;
  while ((size = read(file, buffer, sizeof buffer)) > 0) {
    content.append(buffer, static_cast<std::size_t>(size));
  }
  const int code = errno;
  close(file);
  errno = code;
  if (size < 0) os::FailWithLastError(path, "read");
  return content;
}

int WriteFile(const std::string& path, std::string_view content) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | kOpenFlags, 0644);
  if (file < 0) return errno;
  int code = 0;
  while (code == 0 && !content.empty()) {
    const ssize_t size = write(file, content.data(), static_cast<unsigned>(content.size()));
    if (size < 0) {
      code = errno;
    } else {
      content.remove_prefix(static_cast<std::size_t>(size));
    }
  }
  return close(file) != 0 && code == 0 ? errno : code;
}

void CreateFile(const std::string& path, ByteView content) {
  stdfs::create_directories(stdfs::path(path).parent_path());
  errno = WriteFile(path, AsText(content));
  if (errno != 0) os::FailWithLastError(path, "write");
}

std::vector<std::string> ListDirectory(const std::string& path) {
  std::vector<std::string> names;
  for (const auto& entry : stdfs::directory_iterator(path))
    names.push_back(entry.path().filename().string());
  std::sort(names.begin(), names.end());
  return names;
}

std::map<std::string, std::string> ReadFiles(const std::string& folder) {
  std::map<std::string, std::string> files;
  for (const auto& entry : stdfs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) {
      files[entry.path().lexically_relative(folder).generic_string()] =
          ReadFile(entry.path().string());
    }
  }
  return files;
}

std::string CheckoutPath(std::string_view name) { return JoinPath(WASTEFS_CHECKOUT, name); }

std::string SharedPath(std::string_view name) {
  return JoinPath(ParentPath(WASTEFS_CHECKOUT) + "/shared/data", name);
}

bool HasSharedData() { return stdfs::exists(SharedPath("fallout")); }

}  // namespace wastefs::testing
