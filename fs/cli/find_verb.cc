#include <glob.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/cli/terminal.h"
#include "fs/cli/verbs.h"
#include "fs/system/errors.h"
#include "fs/tree/saves.h"

namespace wastefs::cli {
namespace {

namespace stdfs = std::filesystem;

// As deep as a slot in drive_c/users/NAME/AppData/Local/VirtualStore/Program Files/MAKER/GAME.
constexpr int kPrefixDepth = 13;
constexpr int kGameDepth = 5;
constexpr int kLinkDepth = 3;  // GAME/data/SAVEGAME/SLOT01

// Shell patterns. "@" stands for the user's data folder, and "%" for each of the other drives.
constexpr std::string_view kDrives = "{/mnt/*,/media/*,/media/*/*,/run/media/*,/run/media/*/*}";
constexpr const char* kSteamFolders[] = {
    "~/.steam/steam",
    "~/.steam/root",
    "~/.steam/debian-installation",
    "@/Steam",
    "~/.var/app/com.valvesoftware.Steam/{.local/share,data}/Steam",
    "~/snap/steam/common/.local/share/Steam",
    "%/{.,Steam,SteamLibrary,Program Files*/Steam}"};
constexpr const char* kGameFolders[] = {
    "~/{Games,games,GOG Games,GOG,gog}",  // Lutris and Heroic too.
    "~/.wine*",
    "@/{wineprefixes,bottles/bottles,lutris}",
    "~/.PlayOnLinux/wineprefix",
    "~/.var/app/com.usebottles.bottles/data/bottles/bottles",
    "~/.var/app/*[Ff]allout*",
    "%/{Games,games,GOG Games}",
    "%/Program Files*/{GOG Galaxy/Games,GOG.com,Epic Games,BlackIsle,Interplay}",
    "%/Users/*/AppData/Local/VirtualStore",
    "~/{.dosbox,[Dd][Oo][Ss]*}"};
// The Community Editions and mods lie wherever they were unpacked, such as on the desktop.
constexpr const char* kNamedFolders[] = {
    "{~,~/*,~/*/*,@,@/*,~/.config,%,%/Program Files*,%/Users/*/{.,*,OneDrive/*}}/"
    "*{[Ff]allout,FALLOUT,[Ww]asteland,WASTELAND}*"};
constexpr const char* kDesktops[] = {"{~,%/Users/*}/Desktop"};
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
      if (c == '%') {
        expanded += kDrives;
        continue;
      }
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
    std::ranges::replace(line, '\t', ' ');
    std::string_view text = Trim(line);
    if (text.starts_with('@')) text = Trim(text.substr(1));  // DOSBox does not echo such a line.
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

// Steam on Windows writes "D:\\Games", which WSL shows as /mnt/d/Games.
std::string WithoutDriveLetter(std::string path) {
  if (path.size() < 2 || path[1] != ':') return path;
  std::ranges::replace(path, '\\', '/');
  return "/mnt/" + AsciiLower(path.substr(0, 1)) + path.substr(2);
}

class FolderSearch {
 public:
  void Search(const stdfs::path& start, int depth) {
    std::error_code error;
    const stdfs::path real = stdfs::canonical(start, error);
    if (!error) Visit(real, depth);
  }

  // Those that look like a Fallout slot or a Wasteland game, with links resolved.
  const std::set<std::string>& found() const { return found_; }

 private:
  void Visit(const stdfs::path& directory, int depth) {
    // A folder that was first reached with less depth left has more to give.
    int& searched = searched_depths_.try_emplace(directory, -1).first->second;
    if (depth <= searched) return;
    searched = depth;
    std::error_code error;
    for (stdfs::directory_iterator each(directory, error), end; !error && each != end;
         each.increment(error)) {
      const std::string name = AsciiLower(each->path().filename().native());
      std::error_code ignored;
      if (name == "save.dat" || name == "game1") found_.insert(directory);
      if (!each->is_directory(ignored) ||
          std::count(std::begin(kSkippedFolders), std::end(kSkippedFolders), name) != 0) {
        continue;
      }
      // Wine links folders to the whole home, so a link is followed only a little way.
      if (each->is_symlink(ignored)) {
        Search(each->path(), std::min(depth - 1, kLinkDepth));
      } else {
        Visit(each->path(), depth - 1);
      }
    }
  }

  std::map<std::string, int> searched_depths_;
  std::set<std::string> found_;
};

// Where launchers and people put games.
void SearchUsualPlaces(FolderSearch& search) {
  for (const std::string& steam : Expand(kSteamFolders)) {
    std::vector<std::string> libraries =
        Settings(steam + "/steamapps/libraryfolders.vdf", "\"path\"");
    libraries.push_back('"' + steam);
    for (const std::string& library : libraries) {
      const std::string apps = WithoutDriveLetter(FirstWord(library)) + "/steamapps";
      search.Search(apps + "/common", kGameDepth + 1);
      search.Search(apps + "/compatdata", kPrefixDepth + 2);
    }
  }
  for (const std::string& folder : Expand(kGameFolders)) search.Search(folder, kPrefixDepth + 2);
  for (const std::string& folder : Expand(kNamedFolders)) search.Search(folder, kPrefixDepth + 2);
  for (const std::string& folder : Expand(kDesktops)) search.Search(folder, kGameDepth);
  search.Search(Environment("WINEPREFIX"), kPrefixDepth);
  for (const std::string& file : Expand(kDosboxSettings)) {
    for (const std::string& mount : Settings(file, "mount ")) {
      const std::string_view after_drive =
          Trim(std::string_view(mount).substr(mount.find(' ') + 1));
      search.Search(stdfs::path(file).parent_path() / FirstWord(after_drive), kGameDepth);
    }
  }
}

std::size_t PrintSavesIn(const std::string& folder, const SourceOptions& options) {
  try {
    GameSource source(folder, options);
    tree::Tree tree(source.Read(), tree::ValueText(options.code_page));
    const std::vector<tree::SaveRoot> saves = tree::FindSaves(tree);
    for (const tree::SaveRoot& save : saves) {
      Print(fmt::format("{}\t{}\n", Printable(tree::JoinPath(folder, save.place.entry().name)),
                        Printable(save.game)));
    }
    return saves.size();
  } catch (const Error&) {
    return 0;  // Other games have folders of these names too.
  }
}

}  // namespace

int Find(const Arguments& arguments) {
  const std::string directory = arguments.Operand(0);
  FolderSearch search;
  if (directory.empty()) {
    SearchUsualPlaces(search);
  } else {
    if (access(directory.c_str(), R_OK) != 0) os::FailWithLastError(directory, "search");
    search.Search(directory, kPrefixDepth);
  }
  std::size_t count = 0;
  for (const std::string& folder : search.found()) {
    count += PrintSavesIn(folder, arguments.source_options);
  }
  if (count == 0) {
    Tell(directory.empty() ? "no saves in the usual places; `wastefs find DIR` searches any folder"
                           : "no saves below " + directory);
  }
  return 0;
}

}  // namespace wastefs::cli
