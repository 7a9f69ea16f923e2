#include "fs/system/places.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/system/disk.h"
#include "fs/system/errors.h"
#include "fs/system/file.h"
#include "fs/system/process.h"
#include "fs/system/windows/win32.h"

namespace wastefs::os {
namespace {

// Of 32-bit programs, as Steam and GOG's installers are, and of 64-bit ones.
constexpr const wchar_t* kSoftwareKeys[] = {LR"(SOFTWARE\WOW6432Node\)", LR"(SOFTWARE\)"};

void AddRegistryPath(std::vector<std::string>& paths, HKEY root, const std::wstring& key,
                     const wchar_t* name) {
  std::array<wchar_t, 4096> text{};
  DWORD size = sizeof text;
  if (RegGetValueW(root, key.c_str(), name, RRF_RT_REG_SZ, nullptr, text.data(), &size) ==
      ERROR_SUCCESS) {
    paths.push_back(FromSystemPath(ToUtf8(text.data())));
  }
}

// Both are in lower case.
bool Fits(std::string_view pattern, std::string_view name) {
  if (pattern.starts_with('*')) {
    return Fits(pattern.substr(1), name) || (!name.empty() && Fits(pattern, name.substr(1)));
  }
  if (pattern.empty() || name.empty()) return pattern.empty() && name.empty();
  if (pattern.starts_with('\\') && pattern.size() > 1) {
    return pattern[1] == name[0] && Fits(pattern.substr(2), name.substr(1));
  }
  const std::size_t end = pattern.starts_with('[') ? pattern.find(']') : 0;
  return pattern.substr(0, end + 1).find(name[0]) != std::string_view::npos &&
         Fits(pattern.substr(end + 1), name.substr(1));
}

// The patterns that the first {a,b} stands for; none if there is none.
std::vector<std::string> Alternatives(const std::string& pattern) {
  std::vector<std::size_t> marks;  // The two braces, and the commas between them.
  int depth = 0;
  for (std::size_t i = 0; i < pattern.size() && (depth > 0 || marks.empty()); ++i) {
    const char c = pattern[i];
    if (c == '\\') ++i;
    if (c == '{') ++depth;
    if (depth == 1 && (c == '{' || c == ',' || c == '}')) marks.push_back(i);
    if (c == '}' && depth > 0) --depth;
  }
  std::vector<std::string> patterns;
  for (std::size_t i = 1; i < marks.size(); ++i) {
    patterns.push_back(pattern.substr(0, marks.front()) +
                       pattern.substr(marks[i - 1] + 1, marks[i] - marks[i - 1] - 1) +
                       pattern.substr(marks.back() + 1));
  }
  return patterns;
}

class Globber {
 public:
  void Add(const std::string& pattern) {
    const std::vector<std::string> alternatives = Alternatives(pattern);
    for (const std::string& each : alternatives) Add(each);
    if (!alternatives.empty() || !IsAbsolute(pattern)) return;
    const std::size_t root = std::min(pattern.find('/', 2), pattern.size());
    AddBelow(pattern.substr(0, root), std::string_view(pattern).substr(root));
  }

  std::vector<std::string> paths;

 private:
  void AddBelow(const std::string& folder, std::string_view rest) {
    if (rest.empty()) {
      DamageIn([&] {
        if (Exists(folder)) paths.push_back(folder);
      });
      return;
    }
    const std::string_view step = rest.substr(0, rest.find('/'));
    rest.remove_prefix(std::min(step.size() + 1, rest.size()));
    if (step.find_first_of("*[\\") == std::string_view::npos)
      return AddBelow(JoinPath(folder, step), rest);
    const auto [listed, is_new] = listings_.try_emplace(folder);
    std::vector<DirectoryEntry>& entries = listed->second;
    if (is_new) DamageIn([&] { entries = ReadDirectory(folder); });
    for (const DirectoryEntry& entry : entries) {
      const bool is_dead_end = !rest.empty() && !entry.is_directory && !entry.may_be_link;
      if (!is_dead_end && Fits(AsciiLower(step), AsciiLower(entry.name)))
        AddBelow(JoinPath(folder, entry.name), rest);
    }
  }

  // The alternatives mostly ask for the same directories.
  std::map<std::string, std::vector<DirectoryEntry>> listings_;
};

}  // namespace

const std::string_view kStateVariable = "LOCALAPPDATA";

std::string UserHome() { return FromSystemPath(Environment("USERPROFILE")); }
std::string StateHome() { return FromSystemPath(Environment("LOCALAPPDATA")); }
std::string CacheHome() { return StateHome(); }
std::string DataHome() { return StateHome(); }

std::string TemporaryHome() {
  return FromSystemPath(
      ToUtf8(TextOf([](wchar_t* text, DWORD room) { return GetTempPathW(room, text); })));
}

// Not network drives, each of which may take seconds to answer.
std::string DrivesPattern() {
  SetErrorMode(SEM_FAILCRITICALERRORS);  // Or an empty card reader would raise a dialog.
  std::string drives = "C:";
  for (char letter = 'D'; letter <= 'Z'; ++letter) {
    const UINT type = GetDriveTypeA(fmt::format("{}:\\", letter).c_str());
    if (type == DRIVE_FIXED || type == DRIVE_REMOVABLE) drives += fmt::format(",{}:", letter);
  }
  return '{' + drives + '}';
}

std::vector<std::string> RegisteredSteamFolders() {
  std::vector<std::string> paths;
  AddRegistryPath(paths, HKEY_CURRENT_USER, LR"(Software\Valve\Steam)", L"SteamPath");
  for (const std::wstring software : kSoftwareKeys) {
    AddRegistryPath(paths, HKEY_LOCAL_MACHINE, software + LR"(Valve\Steam)", L"InstallPath");
  }
  return paths;
}

std::vector<std::string> RegisteredGameFolders() {
  std::vector<std::string> paths;
  for (const std::wstring software : kSoftwareKeys) {
    const std::wstring key = software + LR"(GOG.com\Games)";
    HKEY games = nullptr;
    if (RegOpenKeyExW(HKEY_LOCAL_MACHINE, key.c_str(), 0, KEY_READ, &games) != ERROR_SUCCESS)
      continue;
    std::array<wchar_t, 256> game{};
    for (DWORD i = 0; RegEnumKeyW(games, i, game.data(), game.size()) == ERROR_SUCCESS; ++i) {
      AddRegistryPath(paths, games, game.data(), L"path");
    }
    RegCloseKey(games);
  }
  return paths;
}

std::vector<std::string> Glob(const std::string& pattern) {
  Globber globber;
  globber.Add(pattern);
  return std::move(globber.paths);
}

bool IsAbsolute(std::string_view path) {
  return path.starts_with("//") || (path.size() > 1 && path[1] == ':');
}

std::string FromSystemPath(std::string path) {
  // Tab completion ends a folder with a backslash, which turns the closing quote into a letter.
  if (path.ends_with('"')) path.pop_back();
  std::ranges::replace(path, '\\', '/');
  if (path.starts_with("//?/UNC/")) path.erase(1, 6);
  if (path.starts_with("//?/")) path.erase(0, 4);
  return path;
}

std::string FromWindowsPath(std::string path) { return FromSystemPath(std::move(path)); }

std::string ToSystemPath(std::string path) {
  std::ranges::replace(path, '/', '\\');
  return path;
}

}  // namespace wastefs::os
