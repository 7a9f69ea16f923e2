#include "fs/cli/usual_places.h"

#include <glob.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>

#include "codec/io/text.h"

namespace wastefs::cli {
namespace {

namespace stdfs = std::filesystem;

// As deep as PREFIX/drive_c/users/NAME/AppData/Local/VirtualStore/Program Files/MAKER/GAME/data.
constexpr int kPrefixDepth = 12;
constexpr int kGameDepth = 4;

// Shell patterns. "@" stands for the user's data folder.
constexpr const char* kSteamFolders[] = {
    "~/.steam/steam",
    "~/.steam/root",
    "~/.steam/debian-installation",
    "@/Steam",
    "~/.var/app/com.valvesoftware.Steam/{.local/share,data}/Steam",
    "~/snap/steam/common/.local/share/Steam",
    "/run/media/{*,*/*}"};
constexpr const char* kGameFolders[] = {
    "~/{Games,games,GOG Games,GOG,gog}",  // Lutris and Heroic too.
    "~/.wine*",
    "@/{wineprefixes,bottles/bottles,lutris}",
    "~/.PlayOnLinux/wineprefix",
    "~/.var/app/com.usebottles.bottles/data/bottles/bottles",
    "~/.var/app/*[Ff]allout*",
    "{~,@,@/*,~/.config}/{[Ff]allout,FALLOUT,[Ww]asteland,WASTELAND}*",  // The Community Editions.
    "~/{.dosbox,[Dd][Oo][Ss]*}"};
constexpr const char* kDosboxSettings[] = {
    "~/{.dosbox,.config/dosbox*,.var/app/*[Dd][Oo][Ss][Bb]ox*/config/dosbox*}/*.conf"};

// Large trees that never hold a save.
constexpr std::string_view kSkippedFolders[] = {"windows", "dosdevices",  "art",     "sound",
                                                ".git",    "shadercache", "runners", "runtime"};

std::string Environment(const char* name, const std::string& otherwise = "") {
  const char* const value = std::getenv(name);
  return value != nullptr && *value != '\0' ? value : otherwise;
}

template <std::size_t N>
std::vector<std::string> Expand(const char* const (&patterns)[N]) {
  const std::string home = Environment("HOME", "/nonexistent");
  const std::string data = Environment("XDG_DATA_HOME", home + "/.local/share");
  std::vector<std::string> paths;
  for (const std::string_view pattern : patterns) {
    std::string expanded;
    for (const char c : pattern) {
      if (c != '~' && c != '@') {
        expanded += c;
        continue;
      }
      for (const char literal : c == '~' ? home : data) {
        if (std::string_view("*?[{},\\").find(literal) != std::string_view::npos) expanded += '\\';
        expanded += literal;
      }
    }
    glob_t found{};
    glob(expanded.c_str(), GLOB_BRACE, nullptr, &found);
    paths.insert(paths.end(), found.gl_pathv, found.gl_pathv + found.gl_pathc);
    globfree(&found);
  }
  return paths;
}

// What follows `keyword` on the lines of a settings file that begin with it.
std::vector<std::string> Settings(const std::string& file, std::string_view keyword) {
  std::vector<std::string> values;
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    const std::string_view text = Trim(line);
    if (!EqualsIgnoringCase(text.substr(0, keyword.size()), keyword)) continue;
    values.emplace_back(Trim(text.substr(keyword.size())));
  }
  return values;
}

std::string FirstWord(std::string_view text) {
  const bool is_quoted = text.starts_with('"');
  text.remove_prefix(is_quoted ? 1 : 0);
  const std::string word(text.substr(0, text.find(is_quoted ? '"' : ' ')));
  return word.starts_with("~/") ? Environment("HOME") + word.substr(1) : word;
}

class FolderSearch {
 public:
  void Search(const stdfs::path& start, int depth) {
    std::error_code error;
    const stdfs::path real = stdfs::canonical(start, error);
    if (!error) Visit(real, depth);
  }

  std::vector<std::string> Found() const { return {found_.begin(), found_.end()}; }

 private:
  void Visit(const stdfs::path& directory, int depth) {
    if (depth < 0 || !visited_.insert(directory).second) return;
    if (EqualsIgnoringCase(directory.filename().native(), "savegame")) {
      found_.insert(directory);
      return;
    }
    std::error_code error;
    for (stdfs::directory_iterator each(directory, error), end; !error && each != end;
         each.increment(error)) {
      const std::string name = AsciiLower(each->path().filename().native());
      std::error_code ignored;
      if (name == "game1") found_.insert(directory);
      if (!each->is_directory(ignored) ||
          std::count(std::begin(kSkippedFolders), std::end(kSkippedFolders), name) != 0) {
        continue;
      }
      // Wine links folders to the whole home, so a link is followed only a little way.
      if (each->is_symlink(ignored)) {
        Search(each->path(), std::min(depth - 1, 2));
      } else {
        Visit(each->path(), depth - 1);
      }
    }
  }

  std::set<std::string> visited_;
  std::set<std::string> found_;
};

}  // namespace

std::vector<std::string> SearchUsualPlaces() {
  FolderSearch search;
  for (const std::string& steam : Expand(kSteamFolders)) {
    std::vector<std::string> libraries =
        Settings(steam + "/steamapps/libraryfolders.vdf", "\"path\"");
    libraries.push_back('"' + steam);
    for (const std::string& library : libraries) {
      search.Search(FirstWord(library) + "/steamapps/common", kGameDepth + 1);
      search.Search(FirstWord(library) + "/steamapps/compatdata", kPrefixDepth + 2);
    }
  }
  for (const std::string& folder : Expand(kGameFolders)) search.Search(folder, kPrefixDepth + 2);
  search.Search(Environment("WINEPREFIX"), kPrefixDepth);
  for (const std::string& file : Expand(kDosboxSettings)) {
    for (const std::string& mount : Settings(file, "mount ")) {
      const std::string_view after_drive =
          Trim(std::string_view(mount).substr(mount.find(' ') + 1));
      search.Search(FirstWord(after_drive), kGameDepth);
    }
  }
  return search.Found();
}

std::vector<std::string> SearchDirectory(const std::string& directory) {
  FolderSearch search;
  search.Search(directory, kPrefixDepth);
  return search.Found();
}

}  // namespace wastefs::cli
