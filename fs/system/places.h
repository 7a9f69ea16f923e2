#pragma once

#include <string>
#include <string_view>
#include <vector>

// Where this system keeps things, and how it spells paths. Inside the program, '/' divides them.
namespace wastefs::os {

// This user's folders. Each is absolute, or empty if nothing says where.
std::string UserHome();
std::string StateHome();
std::string CacheHome();
std::string DataHome();
std::string TemporaryHome();

// The environment variable that moves StateHome, for messages.
extern const std::string_view kStateVariable;

// The paths that fit a shell's pattern, with {a,b} too.
std::vector<std::string> Glob(const std::string& pattern);
// A pattern for the roots of Windows' drives, wherever they may be mounted.
std::string DrivesPattern();

// From the registry of Windows: Steam itself, and GOG's games.
std::vector<std::string> RegisteredSteamFolders();
std::vector<std::string> RegisteredGameFolders();

bool IsAbsolute(std::string_view path);
// From a path as the user types it, and back.
std::string FromSystemPath(std::string path);
std::string ToSystemPath(std::string path);
// From a path as a program for Windows writes it, such as D:\Games.
std::string FromWindowsPath(std::string path);

}  // namespace wastefs::os
