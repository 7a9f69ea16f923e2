#include "fs/fallout/check/validation.h"

#include <algorithm>
#include <iterator>

#include "codec/fallout/data/lists.h"
#include "codec/fallout/data/prototype.h"
#include "codec/fallout/gam/gam_check.h"
#include "codec/fallout/world/tables_check.h"
#include "codec/fallout/world/world_check.h"
#include "codec/io/text.h"
#include "fs/fallout/view/data/variables.h"

namespace wastefs::fallout::data {
namespace {

struct SmallTable {
  std::string_view path;
  world::TextCheck* check;
};

constexpr SmallTable kSmallTables[] = {{"data/party.txt", world::CheckPartyFile},
                                       {"data/quests.txt", world::CheckQuestsFile},
                                       {"data/holodisk.txt", world::CheckHolodisksFile},
                                       {"data/karmavar.txt", world::CheckKarmaFile},
                                       {"data/genrep.txt", world::CheckReputationFile}};
constexpr std::string_view kWorldPaths[] = {world::kMapsPath, world::kCityPath,
                                            world::kWorldmapPath};
constexpr std::string_view kMessageNames[] = {
    "map.msg",      "worldmap.msg", "quests.msg",   "pipboy.msg", "editor.msg",
    "pro_item.msg", "pro_crit.msg", "pro_scen.msg", "proto.msg",  "scrname.msg",
    "perk.msg",     "skill.msg",    "stat.msg",     "trait.msg"};
constexpr std::string_view kScriptListPath = "scripts/scripts.lst";

using EditedTexts = std::map<std::string_view, std::string>;

GamScope ScopeOfPath(std::string_view path) {
  return path == kGlobalsPath ? GamScope::kGame : GamScope::kMap;
}

// The rules, applied to the stored files with some edited ones in their place.
class Validator {
 public:
  Validator(DataFiles& data, const EditedTexts& edited) : data_(data), edited_(edited) {}

  Findings Take() && { return std::move(findings_); }

  void CheckWorld() {
    const world::World loaded(TextOf(world::kMapsPath), TextOf(world::kCityPath),
                              TextOf(world::kWorldmapPath));
    const auto check = [&](std::string_view path, auto* rules) {
      if (IsReadable(path)) rules(NotesOn(path), loaded, Around());
    };
    check(world::kMapsPath, world::CheckMapsFile);
    check(world::kCityPath, world::CheckCityFile);
    check(world::kWorldmapPath, world::CheckWorldmapFile);
  }

  // Any but the world's three.
  void CheckFile(std::string_view path) {
    const std::optional<std::string_view> text = TextOf(path);
    if (!text) return;
    if (path.ends_with(".gam")) return CheckGamFile(path, *text);
    if (!IsReadable(path)) return;
    if (path.ends_with(".msg")) return CheckMessages(path, *text);
    if (path == kScriptListPath) {
      const std::optional<Game> game = data_.files().game();
      return world::CheckScriptList(NotesOn(path), *text, game.value_or(Game::kFallout1));
    }
    for (const SmallTable& table : kSmallTables) {
      if (table.path == path) table.check(NotesOn(path), *text, Around());
    }
  }

 private:
  std::optional<std::string_view> TextOf(std::string_view path) {
    const auto edited = edited_.find(path);
    return edited != edited_.end() ? edited->second : data_.StoredText(path);
  }

  Notes NotesOn(std::string_view path) { return {findings_, data_.Text(path)->label}; }

  bool IsReadable(std::string_view path) {
    const std::optional<std::string_view> text = TextOf(path);
    return text && CheckPlainText(NotesOn(path), *text);
  }

  void CheckGamFile(std::string_view path, std::string_view text) {
    const std::optional<Game> game = data_.files().game();
    CheckGam(NotesOn(path), text, ScopeOfPath(path), game);
    if (path != kGlobalsPath) return CheckMapName(path);
    const bool is_loose = data_.Find(path).value_or(GameFile()).member.empty();
    if (game == Game::kFallout1 && is_loose) CheckEmptyLinesOnUnix(NotesOn(path), text);
  }

  // The engine names a map's GAM after the name in its header, which a copied map keeps.
  void CheckMapName(std::string_view gam) {
    constexpr std::size_t kNameOffset = 4;
    constexpr std::size_t kNameSize = 16;
    const std::string_view stem = gam.substr(0, gam.rfind('.'));
    const std::optional<GameFile> map = data_.Find(std::string(stem) + ".map");
    if (!map || !map->member.empty()) return;
    const Bytes header = map->place.folder->ReadRange(map->place.name, 0, kNameOffset + kNameSize);
    if (header.size() < kNameOffset + kNameSize || header.front() != 0) return;
    const std::string_view name = Before(AsText(header).substr(kNameOffset), '\0');
    if (EqualsIgnoringCase(Before(name, '.'), stem.substr(stem.find('/') + 1))) return;
    NotesOn(gam).At(1).Add(Weight::kWarning, "{} does not use this file, as its header says {}",
                           map->Label(), Quoted(name));
  }

  void CheckMessages(std::string_view name, std::string_view text) {
    const auto fault =
        edited_.contains(name) ? Messages(text).fault() : data_.MessagesIn(name)->fault();
    if (fault) NotesOn(name).At(fault->line).AddText(Weight::kError, fault->text);
  }

  // A damaged file is reported on its own, and nothing is measured against it.
  std::optional<std::size_t> LineCount(std::string_view path) {
    std::optional<std::size_t> count;
    DamageIn([&] {
      if (const auto text = TextOf(path)) count = ParseFileList(*text).size();
    });
    return count;
  }

  world::AreaLimit FindAreaLimit() {
    if (!data_.files().IsInstall()) return world::AreaLimit::kUnknown;
    for (const std::string_view name : {"ddraw.ini", "ddraw.dll", "sfall.dat", "ce.dat"}) {
      if (data_.files().root().Find(name)) return world::AreaLimit::kLifted;
    }
    return world::AreaLimit::kFixed;
  }

  const world::Surroundings& Around() {
    if (around_) return *around_;
    world::Surroundings around{.script_count = LineCount(kScriptListPath),
                               .interface_art_count = LineCount("art/intrface/intrface.lst"),
                               .area_limit = FindAreaLimit()};
    DamageIn([&] {
      const Gam gam = ParseGam(TextOf(kGlobalsPath).value_or(""), GamScope::kGame);
      if (gam.header_line != 0) around.global_count = gam.slots.size();
    });
    std::int32_t type = 0;
    for (std::optional<std::size_t>& count : around.prototype_counts) {
      count = LineCount(PrototypeList(type++ << 24));
    }
    around.messages = [this](std::string_view name) {
      const Messages* messages = nullptr;
      DamageIn([&] { messages = data_.MessagesIn(name); });
      return messages;
    };
    around.lacks = [this](const std::string& path) {
      return data_.files().IsInstall() && !data_.MayHave(path);
    };
    return around_.emplace(std::move(around));
  }

  DataFiles& data_;
  const EditedTexts& edited_;
  std::optional<world::Surroundings> around_;
  Findings findings_;
};

bool IsWorldPath(std::string_view path) {
  return std::find(std::begin(kWorldPaths), std::end(kWorldPaths), path) != std::end(kWorldPaths);
}

// The findings in the files that `edited` touches, GAMs aside, as `version` has them.
Findings FindingsAround(DataFiles& data, const EditedTexts& edited, const EditedTexts& version) {
  Validator validator(data, version);
  bool touches_world = false;
  for (const auto& text : edited) {
    touches_world |= IsWorldPath(text.first);
    if (!IsWorldPath(text.first) && !text.first.ends_with(".gam")) validator.CheckFile(text.first);
  }
  if (touches_world) validator.CheckWorld();
  return std::move(validator).Take();
}

void NoteMissingFiles(DataFiles& data, Problems& problems) {
  if (!data.files().IsInstall()) return;
  std::vector<std::string_view> needed{kGlobalsPath};
  if (data.files().game() == Game::kFallout2) {
    needed.insert(needed.end(), std::begin(kWorldPaths), std::end(kWorldPaths));
  }
  for (const std::string_view path : needed) {
    if (data.MayHave(path)) continue;
    problems.push_back({Severity::kWarning, std::string(path), 0,
                        "the game needs this file, and no folder or archive found here holds it"});
  }
}

}  // namespace

std::vector<std::string> SourcePaths() {
  std::vector<std::string> paths{std::string(kGlobalsPath)};
  paths.insert(paths.end(), std::begin(kWorldPaths), std::end(kWorldPaths));
  for (const SmallTable& table : kSmallTables) paths.emplace_back(table.path);
  paths.insert(paths.end(), std::begin(kMessageNames), std::end(kMessageNames));
  return paths;
}

Problems CheckData(DataFiles& data) {
  Problems problems = data.files().Check();
  const auto attempt = [&problems](const std::function<void()>& work) {
    const std::optional<Error> damage = DamageIn(work);
    if (!damage) return;
    const std::string message = damage->what();
    const Problem problem = ErrorIn(message.substr(0, message.find(": ")), message);
    if (std::find(problems.begin(), problems.end(), problem) != problems.end()) return;
    problems.push_back(problem);
  };
  const EditedTexts none;
  Validator validator(data, none);
  std::vector<std::string> paths = SourcePaths();
  std::erase_if(paths, IsWorldPath);
  paths.emplace_back(kScriptListPath);
  attempt([&] {
    for (std::string& path : data.MapGamPaths()) paths.push_back(std::move(path));
  });
  attempt([&] { NoteMissingFiles(data, problems); });
  attempt([&] { data.files().Headers().Numbers(""); });
  attempt([&] { validator.CheckWorld(); });
  for (const std::string& path : paths) attempt([&] { validator.CheckFile(path); });
  for (Problem& found : ToProblems(std::move(validator).Take())) {
    problems.push_back(std::move(found));
  }
  return problems;
}

void StoreEdits(DataFiles& data) {
  EditedTexts edited;
  Weight least_refused = Weight::kError;
  for (const auto& [path, source] : data.loaded()) {
    if (source == nullptr || !source->edit.HasChanges()) continue;
    edited[path] = source->Edited();
    least_refused = std::min(least_refused, source->least_refused);
  }
  for (const auto& [path, text] : edited) {
    if (!path.ends_with(".gam")) continue;
    RequireSafeGam(*data.Text(path), text, ScopeOfPath(path), data.files().game());
  }
  RefuseNewFindings([&] { return FindingsAround(data, edited, {}); },
                    FindingsAround(data, edited, edited), least_refused);
  for (const auto& [path, text] : edited) {
    if (text == data.StoredText(path)) continue;
    const FolderPlace place = data.PlaceToWrite(path);
    place.folder->Write(place.name, ToBytes(AsBytes(text)));
  }
}

}  // namespace wastefs::fallout::data
