#include "fs/system/places.h"

#include <glob.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <memory>

#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/system/process.h"

namespace wastefs::os {
namespace {

// A mount from fstab has no HOME. Not getpwuid, which the static program cannot rely on.
std::string HomeOfAccount() {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> accounts(std::fopen("/etc/passwd", "re"),
                                                                 std::fclose);
  while (const passwd* account = accounts ? fgetpwent(accounts.get()) : nullptr) {
    if (account->pw_uid == geteuid()) return account->pw_dir;
  }
  return "";
}

std::string UserFolder(const char* variable, std::string_view in_home) {
  if (std::string chosen = Environment(variable); IsAbsolute(chosen)) return chosen;
  const std::string home = UserHome();
  return IsAbsolute(home) ? JoinPath(home, in_home) : "";
}

}  // namespace

const std::string_view kStateVariable = "XDG_STATE_HOME";

std::string UserHome() {
  const std::string home = Environment("HOME");
  return IsAbsolute(home) ? home : HomeOfAccount();
}

std::string StateHome() { return UserFolder("XDG_STATE_HOME", ".local/state"); }
std::string CacheHome() { return UserFolder("XDG_CACHE_HOME", ".cache"); }
std::string DataHome() { return UserFolder("XDG_DATA_HOME", ".local/share"); }

std::string TemporaryHome() {
  const std::string chosen = Environment("TMPDIR");
  return chosen.empty() ? "/tmp" : chosen;
}

std::vector<std::string> Glob(const std::string& pattern) {
  glob_t found{};
  glob(pattern.c_str(), GLOB_BRACE, nullptr, &found);
  std::vector<std::string> paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
  return paths;
}

std::string DrivesPattern() { return "{/mnt/*,/media/*,/media/*/*,/run/media/*,/run/media/*/*}"; }

std::vector<std::string> RegisteredSteamFolders() { return {}; }
std::vector<std::string> RegisteredGameFolders() { return {}; }

bool IsAbsolute(std::string_view path) { return path.starts_with('/'); }
std::string FromSystemPath(std::string path) { return path; }
std::string ToSystemPath(std::string path) { return path; }

// WSL shows D:\Games as /mnt/d/Games.
std::string FromWindowsPath(std::string path) {
  if (path.size() < 2 || path[1] != ':') return path;
  std::ranges::replace(path, '\\', '/');
  return "/mnt/" + AsciiLower(path.substr(0, 1)) + path.substr(2);
}

}  // namespace wastefs::os
