#include "fs/fallout/install/install.h"

#include <algorithm>
#include <cstdint>
#include <initializer_list>

#include "codec/fallout/ini/ini.h"
#include "codec/fallout/ini/scan.h"
#include "codec/io/error.h"
#include "codec/io/path.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

// The engines differ in whether a patch hides the loose root, and in which patches they open.
enum class Engine : std::uint8_t { kOriginal, kCommunity, kCommunityFork, kOldSfall, kSfall };

constexpr int kExtraPatches = 100;
constexpr std::string_view kPatchNumber = "%03d";

constexpr const char* kDataLandmarks[] = {"color.pal",
                                          "data/quests.txt",
                                          "data/ai.txt",
                                          "data/holodisk.txt",
                                          "data/karmavar.txt",
                                          "data/genrep.txt",
                                          "data/endgame.txt",
                                          "data/enddeath.txt",
                                          "art/critters",
                                          "art/heads",
                                          "art/intrface",
                                          "art/inven",
                                          "art/items",
                                          "art/scenery",
                                          "art/skilldex",
                                          "art/splash",
                                          "art/tiles",
                                          "art/walls",
                                          "art/misc",
                                          "art/cuts",
                                          "art/backgrnd",
                                          "sound/sfx",
                                          "sound/speech",
                                          "sound/music",
                                          "premade"};

bool HoldsAny(store::Folder& folder, std::initializer_list<std::string_view> names) {
  return std::any_of(names.begin(), names.end(),
                     [&folder](std::string_view name) { return folder.Find(name).has_value(); });
}

// Empty for a missing file.
std::string ReadSettings(store::Folder& folder, std::string_view name) {
  return folder.Find(name) ? PlainLines(AsText(folder.Read(name))) : "";
}

// With forward slashes, and with no "." or empty part; ".." is left only at the beginning.
std::string TidyPath(std::string_view written) {
  std::string slashed(written);
  std::replace(slashed.begin(), slashed.end(), '\\', '/');
  std::string path;
  for (const std::string_view part : Split(slashed, '/')) {
    if (part.empty() || part == ".") continue;
    const bool goes_back = part == ".." && !path.empty() && BaseName(path) != "..";
    path = goes_back ? ParentPath(path) : JoinPath(path, part);
  }
  return path;
}

// As Windows reads a setting, without its quotes. Empty if there is none.
std::string_view SfallSetting(const Ini& ddraw, std::string_view section, std::string_view key) {
  const std::string_view value = Trim(Before(ddraw.Get(section, key).value_or(""), '#'));
  const bool is_quoted = value.size() > 1 && value.starts_with('"') && value.ends_with('"');
  return is_quoted ? value.substr(1, value.size() - 2) : value;
}

// sfall let the loose root outrank the patches from 3.8.30 and 4.3. Its ddraw.ini begins with
// ";vN".
bool IsOldSfall(std::string_view ddraw_text, const Ini& ddraw) {
  const std::size_t mark = ddraw_text.substr(0, 200).find(";v");
  if (mark == std::string_view::npos || SfallSetting(ddraw, "Misc", "DataLoadOrderPatch") == "1")
    return false;
  std::vector<int> version;
  for (const auto part : Split(Before(ddraw_text.substr(mark + 2), '\n'), '.')) {
    version.push_back(LeadingNumber(part).value);
  }
  return version[0] > 0 && version < (version[0] == 4 ? std::vector{4, 3} : std::vector{3, 8, 30});
}

// sfall always lifts the limit; it no longer reads its own setting for that, CitiesLimitFix.
std::optional<bool> TakesAnyTowns(store::Folder& folder) {
  if (HoldsAny(folder, {"ddraw.ini", "ddraw.dll", "sfall.dat", "ce.dat"})) return true;
  return std::nullopt;
}

class InstallReader {
 public:
  InstallReader(store::Workspace& workspace, store::Folder& root)
      : workspace_(workspace), root_(root), ddraw_text_(ReadSettings(root, "ddraw.ini")) {
    const std::string_view renamed = SfallSetting(ddraw_, "Misc", "ConfigFile");
    const std::string_view name = !renamed.empty() && root.Find(renamed) ? renamed : "fallout2.cfg";
    if (root.Find(name) || !ddraw_text_.empty()) install_.game = Game::kFallout2;
    const bool is_first = !root.Find(name) && root.Find("fallout.cfg");
    if (is_first) install_.game = Game::kFallout1;
    config_name_ = root.Find(is_first ? "fallout.cfg" : name).value_or("");
    install_.has_config = !config_name_.empty();
    if (install_.has_config) config_text_ = ReadSettings(root, config_name_);
    config_ = Ini(config_text_);
  }

  Install Read() && {
    install_.root = &root_;
    install_.language = config_.Get("system", "language").value_or("");
    install_.loose_root = Setting("master_patches", "data");
    if (install_.game == Game::kFallout1) {
      Add(install_.loose_root);
    } else {
      AddFallout2Layers(DetectEngine());
    }
    AddMaster();
    install_.takes_any_towns = TakesAnyTowns(root_);
    if (install_.is_whole && !install_.takes_any_towns) install_.takes_any_towns = false;
    if (DetectEngine() == Engine::kCommunity) Add({&root_, ""});
    return std::move(install_);
  }

 private:
  Engine DetectEngine() {
    if (root_.Find("ce.dat")) return Engine::kCommunityFork;
    if (HoldsAny(root_, {"fallout2-ce", "fallout2-ce.exe"})) return Engine::kCommunity;
    if (HoldsAny(root_, {kModsOrder, "sfall.dat"})) return Engine::kSfall;
    if (!HoldsAny(root_, {"ddraw.ini", "ddraw.dll"})) return Engine::kOriginal;
    return IsOldSfall(ddraw_text_, ddraw_) ? Engine::kOldSfall : Engine::kSfall;
  }

  void AddMaster() {
    const DiskPath master = Setting("master_dat", "master.dat");
    install_.is_whole = Add(master);
    if (install_.is_whole || !install_.has_config) return;
    install_.problems.push_back(
        {Severity::kWarning, config_name_, 0,
         fmt::format("the game's main archive, {}, is not there; see master_dat", master.name)});
  }

  // Everything above master.dat.
  void AddFallout2Layers(Engine engine) {
    const bool loose_first = engine == Engine::kSfall || engine == Engine::kCommunityFork;
    if (engine == Engine::kCommunity) Add({&root_, "f2_res.dat"});
    if (!loose_first) AddPatches(engine);
    for (Layer& layer : install_.layers) layer.hides_loose_root = true;
    Add(install_.loose_root);
    Add(Setting("critter_patches", "data"));
    install_.reads_mods = loose_first;
    if (loose_first) {
      AddMods(engine);
      if (engine == Engine::kSfall) AddExtraPatches();
      AddPatches(engine);
      Add({&root_, engine == Engine::kSfall ? "sfall.dat" : "ce.dat"});
    }
    if (engine == Engine::kCommunityFork) Add({&root_, "f2_res.dat"});
    Add(Setting("critter_dat", "critter.dat"));
    Add({&root_, "f2_res.dat"});
  }

  void AddPatches(Engine engine) {
    // With no executable to go by, this may as well be the Community Edition, which opens them all.
    const bool only_even = engine == Engine::kOriginal && root_.Find("fallout2.exe");
    const std::string_view pattern = SfallSetting(ddraw_, "Misc", "PatchFile");
    if (pattern.find(kPatchNumber) != std::string_view::npos &&
        pattern.find_first_of("/\\") == std::string_view::npos) {
      install_.patch_pattern = pattern;
    } else if (!pattern.empty()) {
      return void(AddSfallPatch("", pattern));
    }
    std::vector<int> numbers;
    for (const store::FolderEntry& entry : root_.List("")) {
      const std::size_t at = std::min(install_.patch_pattern.find(kPatchNumber), entry.name.size());
      const int number = LeadingNumber(entry.name.substr(at, 3)).value;
      if (number < 0 || !EqualsIgnoringCase(entry.name, install_.PatchName(number))) continue;
      if (!only_even || number % 2 == 0) numbers.push_back(number);
    }
    std::sort(numbers.begin(), numbers.end());
    for (std::size_t i = numbers.size(); i-- > 0;) {
      const bool after_gap = numbers[i] != static_cast<int>(i);
      if (engine == Engine::kCommunityFork && after_gap) continue;
      const bool added = Add({&root_, install_.PatchName(numbers[i])});
      if (added) install_.layers.back().patch_number = numbers[i];
    }
  }

  void AddMods(Engine engine) {
    const auto order = root_.Find(kModsOrder);
    if (!order) return AddUnorderedMods();
    const std::string text = ReadSettings(root_, *order);
    const std::vector<std::string_view> lines = Split(text, '\n');
    for (std::size_t line = lines.size(); line > 0; --line) {
      const std::size_t comment = lines[line - 1].find_first_of(";#");
      if (comment != std::string_view::npos && engine == Engine::kCommunityFork) continue;
      const std::string_view name = Trim(lines[line - 1].substr(0, comment));
      if (name.empty() || AddSfallPatch("mods", name)) continue;
      install_.problems.push_back({Severity::kWarning, *order, line,
                                   fmt::format("mods/ has no {}, so the game skips it", name)});
    }
  }

  // As in the order file that the engine would write on its next start.
  void AddUnorderedMods() {
    std::vector<store::FolderEntry> mods = root_.List("mods");
    std::reverse(mods.begin(), mods.end());
    for (const store::FolderEntry& mod : mods) {
      if (EndsWithIgnoringCase(mod.name, ".dat")) AddSfallPatch("mods", mod.name);
    }
  }

  void AddExtraPatches() {
    if (ddraw_.Find("ExtraPatches") == nullptr) return;
    for (int number = kExtraPatches - 1; number >= 0; --number) {
      AddSfallPatch("", SfallSetting(ddraw_, "ExtraPatches", fmt::format("PatchFile{}", number)));
    }
  }

  // Returns whether it exists. sfall refuses paths that leave the install.
  bool AddSfallPatch(std::string_view folder, std::string_view written) {
    const std::string name = TidyPath(written);
    if (name.empty() || name.starts_with("..") || name.find(':') != std::string::npos) return false;
    const DiskPath disk{&root_, JoinPath(folder, name)};
    return Add(disk) || root_.Find(disk.name).has_value();
  }

  // Returns false for what is missing or is already a layer.
  bool Add(DiskPath disk) {
    bool is_archive = false;
    if (!disk.name.empty()) {
      const auto spelled = disk.folder->Find(disk.name);
      if (!spelled) return false;
      disk.name = *spelled;
      for (const store::FolderEntry& entry : disk.folder->List(ParentPath(disk.name))) {
        if (entry.name == BaseName(disk.name)) is_archive = !entry.is_directory;
      }
    }
    for (const Layer& layer : install_.layers) {
      if (layer.disk == disk) return false;
    }
    install_.layers.push_back({std::move(disk), is_archive});
    return true;
  }

  // A path from the config file, spelled as on disk if it exists.
  DiskPath Setting(std::string_view key, std::string_view usual) {
    const std::string_view written = config_.Get("system", key).value_or(usual);
    std::string path = TidyPath(written.empty() ? usual : written);
    const bool has_drive = path.size() > 1 && path[1] == ':';
    if (written.starts_with('/') || path.starts_with("..")) {
      const auto outside = FindOutside(written.starts_with('/') ? path : root_.path() + "/" + path);
      if (outside) return *outside;
    } else if (!has_drive) {
      return {&root_, root_.Find(path).value_or(path)};
    }
    // A path from Windows, or from where the game used to be: its end is inside this install.
    for (std::size_t slash = 0; (slash = path.find('/')) != std::string::npos;) {
      path.erase(0, slash + 1);
      if (const auto spelled = root_.Find(path)) return {&root_, *spelled};
    }
    return {&root_, root_.Find(usual).value_or(std::string(usual))};
  }

  std::optional<DiskPath> FindOutside(std::string_view absolute) {
    const auto spelled = workspace_.Open("/").Find(TidyPath(absolute));
    if (!spelled) return std::nullopt;
    const std::string path = "/" + *spelled;
    if (IsWithin(ParentPath(path), root_.path())) {
      return DiskPath{&root_, path.substr(root_.path().size() + 1)};
    }
    return DiskPath{&workspace_.Open(ParentPath(path)), std::string(BaseName(path))};
  }

  store::Workspace& workspace_;
  store::Folder& root_;
  std::string ddraw_text_;
  Ini ddraw_{ddraw_text_};
  std::string config_name_;
  std::string config_text_;
  Ini config_;
  Install install_;
};

bool HoldsWorldFiles(store::Folder& folder, std::string_view below) {
  for (const char* name : {"vault13.gam", "maps.txt", "city.txt", "worldmap.txt", "party.txt"}) {
    if (folder.Find(JoinPath(below, name))) return true;
  }
  return false;
}

bool HoldsFile(store::Folder& folder, const std::string& directory,
               std::initializer_list<std::string_view> endings) {
  return std::ranges::any_of(folder.List(directory), [&](const store::FolderEntry& entry) {
    const std::string name = AsciiLower(entry.name);
    return std::ranges::any_of(endings, [&](std::string_view end) { return name.ends_with(end); });
  });
}

// A mod ships only what it changes, so any file in one of the game's own places will do.
bool IsDataFolder(store::Folder& folder, std::string_view below) {
  const auto in = [below](std::string_view name) { return JoinPath(below, name); };
  if (HoldsWorldFiles(folder, in("data"))) return true;
  if (folder.Find(in("save.dat"))) return false;  // A slot has prototypes too.
  if (std::ranges::any_of(kDataLandmarks,
                          [&](const char* name) { return folder.Find(in(name)).has_value(); }))
    return true;
  for (const store::FolderEntry& kind : folder.List(in("proto"))) {
    if (HoldsFile(folder, in("proto/" + kind.name), {".pro", ".lst"})) return true;
  }
  for (const store::FolderEntry& language : folder.List(in("text"))) {
    for (const char* part : {"/game", "/dialog", "/dialog_female", "/cuts"}) {
      if (folder.Find(in("text/" + language.name + part))) return true;
    }
    if (HoldsFile(folder, in("text/" + language.name), {".msg", "credits.txt", "quotes.txt"}))
      return true;
  }
  return HoldsFile(folder, in("data"), {".msk", "badwords.txt"}) ||
         HoldsFile(folder, in("maps"), {".gam", ".map", ".edg"}) ||
         HoldsFile(folder, in("scripts"), {".int", "scripts.lst"});
}

std::optional<Install> ReadInstall(store::Workspace& workspace, store::Folder& folder) {
  const bool has_landmark =
      HoldsAny(folder, {"fallout2.cfg", "fallout.cfg", "master.dat", "patch000.dat", kModsOrder});
  if (!has_landmark && !IsDataFolder(folder, "data")) return std::nullopt;
  return InstallReader(workspace, folder).Read();
}

// The install, up to two levels above, whose loose root this is.
std::optional<Install> InstallAbove(store::Workspace& workspace, const std::string& loose_root) {
  std::string above = loose_root;
  for (int level = 0; level < 2 && above != "/"; ++level) {
    above = ParentPath(above);
    try {
      auto install = ReadInstall(workspace, workspace.Open(above));
      if (install && install->loose_root.AbsolutePath() == loose_root) return install;
    } catch (const Error& error) {
      // What lies above a network share is no folder.
      if (error.code() != Code::kDenied && error.code() != Code::kNotFound) throw;
    }
  }
  return std::nullopt;
}

}  // namespace

std::string DiskPath::AbsolutePath() const { return JoinPath(folder->path(), name); }

std::string Install::PatchName(int number) const {
  return std::string(patch_pattern)
      .replace(patch_pattern.find(kPatchNumber), kPatchNumber.size(), fmt::format("{:03}", number));
}

std::optional<Install> FindInstall(store::Workspace& workspace, const std::string& folder) {
  if (EndsWithIgnoringCase(folder, ".dat")) {
    store::Folder& above = workspace.Open(ParentPath(folder));
    for (const store::FolderEntry& entry : above.List("")) {
      if (entry.name == BaseName(folder) && !entry.is_directory)
        return LoneFile(above, entry.name, "");
    }
  }
  store::Folder& root = workspace.Open(folder);
  if (auto install = ReadInstall(workspace, root)) return install;
  const bool is_data_folder = IsDataFolder(root, "");
  std::optional<bool> takes_any_towns = is_data_folder ? TakesAnyTowns(root) : std::nullopt;
  if (is_data_folder || HoldsAny(root, {"savegame", "maps"})) {
    auto install = InstallAbove(workspace, root.path());
    if (install && !takes_any_towns) takes_any_towns = install->takes_any_towns;
    if (const std::string mods = ParentPath(root.path());
        !takes_any_towns && EqualsIgnoringCase(BaseName(mods), "mods")) {
      DamageIn([&] { takes_any_towns = TakesAnyTowns(workspace.Open(ParentPath(mods))); });
    }
    // A folder that merely holds this one as "data" is no install, unless it adds to the search.
    if (install && (install->has_config || install->is_whole || install->layers.size() > 1))
      return install;
  }
  if (is_data_folder) {
    return Install{.root = &root,
                   .takes_any_towns = takes_any_towns,
                   .loose_root = {&root, ""},
                   .layers = {{{&root, ""}}}};
  }
  // People also name the inner "data" folder, which holds vault13.gam.
  if (EqualsIgnoringCase(BaseName(root.path()), "data") && HoldsWorldFiles(root, "")) {
    return FindInstall(workspace, ParentPath(root.path()));
  }
  return std::nullopt;
}

Install LoneFile(store::Folder& folder, const std::string& name, std::string path) {
  const bool is_archive = path.empty();
  const Layer file{.disk = {&folder, name}, .is_archive = is_archive, .lone_path = std::move(path)};
  return {.root = &folder, .loose_root = {&folder, ""}, .layers = {file}};
}

}  // namespace wastefs::fallout
