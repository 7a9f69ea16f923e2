
#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "codec/io/error.h"
#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/cli/terminal.h"
#include "fs/cli/verbs.h"
#include "fs/system/disk.h"
#include "fs/system/places.h"
#include "fs/system/process.h"
#include "fs/tree/tree.h"

namespace wastefs::cli {
namespace {

// As deep as a slot in drive_c/users/NAME/AppData/Local/VirtualStore/Program Files/MAKER/GAME.
constexpr int kPrefixDepth = 13;
constexpr int kGameDepth = 5;
constexpr int kLinkDepth = 3;  // GAME/data/SAVEGAME/SLOT01

// Shell patterns. "@" stands for the user's data folder, and "%" for each of the other drives.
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
    "{@,%/Users/*/AppData/Local}/VirtualStore",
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

std::string AsPattern(std::string_view path) {
  std::string pattern;
  for (const char c : path) {
    if (std::string_view("*?[{},\\").find(c) != std::string_view::npos) pattern += '\\';
    pattern += c;
  }
  return pattern;
}

std::vector<std::string> Expand(std::span<const char* const> patterns) {
  const std::string home = AsPattern(os::UserHome());
  const std::string data = AsPattern(os::DataHome());
  const std::map<char, std::string> places = {{'~', home.empty() ? "/nonexistent" : home},
                                              {'@', data.empty() ? "/nonexistent" : data},
                                              {'%', os::DrivesPattern()}};
  std::vector<std::string> paths;
  for (const std::string_view pattern : patterns) {
    std::string expanded;
    for (const char c : pattern) expanded += places.contains(c) ? places.at(c) : std::string{c};
    std::ranges::move(os::Glob(expanded), std::back_inserter(paths));
  }
  return paths;
}

// What follows `keyword` on the lines of a settings file that begin with it.
std::vector<std::string> Settings(const std::string& file, std::string_view keyword) {
  std::string content;
  DamageIn([&] { os::ReadInPieces(file, [&](std::string_view piece) { content += piece; }); });
  std::ranges::replace(content, '\t', ' ');
  std::vector<std::string> values;
  for (const std::string_view line : Split(content, '\n')) {
    std::string_view text = Trim(line);
    if (text.starts_with('@')) text = Trim(text.substr(1));  // DOSBox does not echo such a line.
    if (!StartsWithIgnoringCase(text, keyword)) continue;
    values.emplace_back(Trim(text.substr(keyword.size())));
  }
  return values;
}

std::string FirstWord(std::string_view text) {
  const bool is_quoted = text.starts_with('"');
  text.remove_prefix(is_quoted ? 1 : 0);
  const std::string word(text.substr(0, text.find(is_quoted ? '"' : ' ')));
  return word.starts_with("~/") ? os::UserHome() + word.substr(1) : word;
}

struct FolderSearch {
  // Passes over what is missing or closed to this user.
  void Search(const std::string& folder, int depth) {
    DamageIn([&] { Visit(os::RealPath(folder), depth); });
  }

  void Visit(const std::string& folder, int depth) {
    // A folder that was first reached with less depth left has more to give.
    int& searched = searched_depths.try_emplace(folder, -1).first->second;
    if (depth <= searched) return;
    searched = depth;
    for (const os::DirectoryEntry& entry : os::ReadDirectory(folder)) {
      const std::string name = AsciiLower(entry.name);
      if (name == "save.dat" || name == "game1") found.insert(folder);
      if (!entry.LeadsToDirectory(folder) || std::ranges::count(kSkippedFolders, name) != 0)
        continue;
      // Wine links folders to the whole home, so a link is followed only a little way.
      const std::string path = JoinPath(folder, entry.name);
      if (entry.may_be_link && os::IsLink(path)) {
        Search(path, std::min(depth - 1, kLinkDepth));
      } else {
        DamageIn([&] { Visit(path, depth - 1); });
      }
    }
  }

  // Both hold real paths. Those found look like a Fallout slot or a Wasteland game.
  std::map<std::string, int> searched_depths;
  std::set<std::string> found;
};

// Where launchers and people put games.
void SearchUsualPlaces(FolderSearch& search) {
  std::vector<std::string> steams = Expand(kSteamFolders);
  std::ranges::move(os::RegisteredSteamFolders(), std::back_inserter(steams));
  for (const std::string& steam : steams) {
    std::vector<std::string> libraries =
        Settings(steam + "/steamapps/libraryfolders.vdf", "\"path\"");
    libraries.push_back('"' + steam);
    for (const std::string& library : libraries) {
      const std::string apps = os::FromWindowsPath(FirstWord(library)) + "/steamapps";
      search.Search(apps + "/common", kGameDepth + 1);
      search.Search(apps + "/compatdata", kPrefixDepth + 2);
    }
  }
  for (const std::string& folder : os::RegisteredGameFolders()) search.Search(folder, kGameDepth);
  for (const std::string& folder : Expand(kGameFolders)) search.Search(folder, kPrefixDepth + 2);
  for (const std::string& folder : Expand(kNamedFolders)) search.Search(folder, kPrefixDepth + 2);
  for (const std::string& folder : Expand(kDesktops)) search.Search(folder, kGameDepth);
  search.Search(os::Environment("WINEPREFIX"), kPrefixDepth);
  for (const std::string& file : Expand(kDosboxSettings)) {
    for (const std::string& mount : Settings(file, "mount ")) {
      const std::string path = FirstWord(Trim(std::string_view(mount).substr(mount.find(' ') + 1)));
      search.Search(os::IsAbsolute(path) ? path : JoinPath(ParentPath(file), path), kGameDepth);
    }
  }
}

std::size_t PrintSavesIn(const std::string& folder, const SourceOptions& options) {
  try {
    GameSource source(folder, options);
    tree::Tree tree(source.Read(), tree::ValueText(options.code_page));
    const std::vector<tree::SaveRoot> saves = tree::FindSaves(tree);
    for (const tree::SaveRoot& save : saves) {
      Print(fmt::format("{}\t{}\n",
                        Printable(os::ToSystemPath(JoinPath(folder, save.place.entry().name))),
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
    search.Visit(os::RealPath(directory), kPrefixDepth);
  }
  std::size_t count = 0;
  for (const std::string& folder : search.found) {
    count += PrintSavesIn(folder, arguments.source_options);
  }
  if (count == 0) {
    Tell(directory.empty() ? "no saves in the usual places; `wastefs find DIR` searches any folder"
                           : "no saves below " + directory);
  }
  return 0;
}

}  // namespace wastefs::cli
