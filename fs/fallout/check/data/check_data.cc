#include "fs/fallout/check/data/check_data.h"

#include <algorithm>
#include <functional>
#include <set>
#include <tuple>

#include "codec/fallout/data/prototype.h"
#include "codec/io/error.h"
#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/fallout/check/data/checked_game.h"

namespace wastefs::fallout {
namespace {

using world::CheckedGame;
using world::EditedTexts;

struct CheckedFile {
  std::string_view path;
  world::FileCheck* check;
  bool is_of_world = false;  // These refer to each other, and Fallout 2 needs them all.
};

constexpr CheckedFile kCheckedFiles[] = {{world::kMapsPath, world::CheckMapsFile, true},
                                         {world::kCityPath, world::CheckCityFile, true},
                                         {world::kWorldmapPath, world::CheckWorldmapFile, true},
                                         {"data/party.txt", world::CheckPartyFile},
                                         {"data/quests.txt", world::CheckQuestsFile},
                                         {"data/holodisk.txt", world::CheckHolodisksFile},
                                         {"data/karmavar.txt", world::CheckKarmaFile},
                                         {"data/genrep.txt", world::CheckReputationFile},
                                         {kScriptListPath, world::CheckScriptList}};

constexpr std::string_view kMessageNames[] = {
    "map.msg",      "worldmap.msg", "quests.msg",   "pipboy.msg", "editor.msg",
    "pro_item.msg", "pro_crit.msg", "pro_scen.msg", "proto.msg",  "scrname.msg",
    "perk.msg",     "skill.msg",    "stat.msg",     "trait.msg"};

// Every file with this ending, in or below the directory.
struct CheckedKind {
  std::string_view directory;
  std::string_view suffix;
  world::BinaryCheck* check;
};

constexpr CheckedKind kCheckedKinds[] = {
    {"data", "data/vault13.gam", world::CheckGamFile},
    {"maps", ".gam", world::CheckGamFile},
    {"maps", ".map", world::CheckCleanMap},
    {"proto", ".pro", world::CheckPrototypeFile},
    {"scripts", ".int", world::CheckScriptFile},  // After the maps, which tell where each runs.
    {"text", ".msg", world::CheckMessageFile},
};

// Damage is one more problem. A damaged archive fails every search, and is named once.
void Attempt(Problems& problems, const std::function<void()>& work) {
  const std::optional<Error> damage = DamageIn(work);
  if (!damage || std::ranges::count(problems, damage->problem()) != 0) return;
  problems.push_back(damage->problem());
}

// Of a file that is kept in memory, as the game has it.
void CheckGameFile(std::string_view path, CheckedGame& game, Problems& problems) {
  const std::optional<std::string_view> text = game.Text(path);
  if (!text) return;
  const std::string& label = game.files().Text(path)->label;
  const Notes notes(problems, label);
  for (const CheckedFile& file : kCheckedFiles) {
    if (file.path == path && CheckPlainText(notes, *text)) file.check(notes, *text, game);
  }
  for (const CheckedKind& kind : kCheckedKinds) {
    if (!path.ends_with(kind.suffix)) continue;
    return WithinFile(label, [&] { kind.check(notes, path, AsBytes(*text), game); });
  }
}

void CheckKind(const CheckedKind& kind, CheckedGame& game, Problems& problems) {
  for (const GameFile& file : game.files().ListAll(kind.directory, kind.suffix)) {
    const std::string label = file.Label();
    const auto damage = DamageIn([&] {
      if (file.path.ends_with(".gam")) return CheckGameFile(file.path, game, problems);
      kind.check({problems, label}, file.path, game.files().Read(file), game);
    });
    if (damage) problems.push_back(damage->InFile(label).problem());
  }
}

void CheckArchive(GameFiles& files, std::size_t layer, Problems& problems) {
  const Archive& archive = files.ArchiveAt(layer);
  const std::string& name = files.install().layers[layer].disk.name;
  if (archive.directory().game == Game::kFallout2 && !archive.IsSorted()) {
    problems.push_back({Severity::kWarning, name, 0,
                        "its directory is not sorted, so the game misses some of its files"});
  }
  for (const ArchiveMember& member : archive.directory().members) {
    const std::string_view path = archive.directory().PathOf(member);
    if (path.find("..") == std::string_view::npos && path.find_first_of("\\/") != 0) continue;
    if (SplitName(path) && path.find_first_of("\\/") != 0) continue;
    Notes(problems, name)
        .AddText(Severity::kWarning,
                 "a member's path leads out of the archive, so the game never reads it",
                 ": " + Quoted(path));
  }
}

// A slot holds its own copy of each companion's prototype, which the game puts in the loose root.
void RequireCompanionsUnhidden(GameFiles& files, std::string_view path, ByteView bytes) {
  if (!files.IsDeletedAtStart(path) || files.install().reads_mods) return;
  const std::optional<GameFile> file = files.Find(path);
  if (!file || files.install().layers[file->layer].hides_loose_root) return;
  const auto party = world::ParsePartyPids(files.StoredText("data/party.txt").value_or(""));
  if (std::ranges::count(party, PidOfPrototype(bytes)) == 0) return;
  FailIn(file->Label(), Code::kInvalid,
         "it is a companion's, and on this engine a patch would hide the copy in every save; edit "
         "party/ in the save instead");
}

void CheckNeededFiles(GameFiles& files, Problems& problems) {
  std::vector<std::string_view> needed{kGlobalsPath};
  for (const CheckedFile& file : kCheckedFiles) {
    if (file.is_of_world && files.game() == Game::kFallout2) needed.push_back(file.path);
  }
  for (const std::string_view path : needed) {
    if (files.MayHave(path)) continue;
    problems.push_back({Severity::kWarning, std::string(path), 0,
                        "the game needs this file, and no folder or archive found here holds it"});
  }
}

// The problems of the files that `edited` may affect, as `version` has them.
Problems ProblemsAround(GameFiles& files, const EditedTexts& edited, const EditedTexts& version) {
  std::set<std::string_view> paths;
  for (const auto& text : edited) paths.insert(text.first);
  const bool touches_world = std::ranges::any_of(kCheckedFiles, [&](const CheckedFile& file) {
    return file.is_of_world && edited.contains(file.path);
  });
  for (const CheckedFile& file : kCheckedFiles) {
    if (file.is_of_world && touches_world) paths.insert(file.path);
  }
  CheckedGame game(files, version);
  Problems problems;
  for (const std::string_view path : paths) CheckGameFile(path, game, problems);
  return problems;
}

// A problem stays the same wherever its line moves, and also when it is no longer an error.
Problems NewProblems(const Problems& before, const Problems& after) {
  using Text = std::string_view;
  std::multiset<std::tuple<Severity, Text, Text, Text>> known;
  for (const Problem& old : before) known.emplace(old.severity, old.file, old.part, old.cause);
  Problems added;
  for (const Problem& now : after) {
    auto old = known.find({now.severity, now.file, now.part, now.cause});
    if (old == known.end()) old = known.find({Severity::kError, now.file, now.part, now.cause});
    if (old == known.end()) {
      added.push_back(now);
    } else {
      known.erase(old);
    }
  }
  return added;
}

void RefuseNewProblems(GameFiles& files, const EditedTexts& edited, Severity least) {
  Problems after = ProblemsAround(files, edited, edited);
  std::erase_if(after, [least](const Problem& problem) { return problem.severity < least; });
  if (after.empty()) return;
  const Problems added = NewProblems(ProblemsAround(files, edited, {}), after);
  if (added.empty()) return;
  Problem worst = *std::ranges::max_element(added, {}, &Problem::severity);
  worst.code = worst.severity == Severity::kOutOfRange ? Code::kOutOfRange : Code::kInvalid;
  if (added.size() > 1) worst.detail += fmt::format(" (and {} more)", added.size() - 1);
  throw Error(std::move(worst));
}

}  // namespace

std::vector<std::string> SourcePaths(GameFiles& files) {
  std::vector<std::string> paths{std::string(kGlobalsPath)};
  for (const CheckedFile& file : kCheckedFiles) {
    if (file.path != kScriptListPath) paths.emplace_back(file.path);
  }
  paths.insert(paths.end(), std::begin(kMessageNames), std::end(kMessageNames));
  std::erase_if(paths, [&files](const std::string& path) { return !files.MayHave(path); });
  DamageIn([&] {
    for (std::string& path : files.List("maps", ".gam")) paths.push_back(std::move(path));
  });
  return paths;
}

Problems CheckData(GameFiles& files) {
  const Install& install = files.install();
  Problems problems = install.problems;
  const auto attempt = [&](const std::function<void()>& work) { Attempt(problems, work); };
  for (std::size_t layer = 0; layer < install.layers.size(); ++layer) {
    if (install.layers[layer].is_archive) attempt([&] { CheckArchive(files, layer, problems); });
  }
  if (install.is_whole) attempt([&] { CheckNeededFiles(files, problems); });
  attempt([&] { files.Headers().Numbers(""); });

  const EditedTexts none;
  CheckedGame game(files, none);
  Problems in_files;
  for (const CheckedFile& file : kCheckedFiles)
    attempt([&] { CheckGameFile(file.path, game, in_files); });
  for (const CheckedKind& kind : kCheckedKinds) attempt([&] { CheckKind(kind, game, in_files); });
  if (install.is_whole) attempt([&] { world::CheckListedPrototypes(in_files, game); });
  std::ranges::stable_sort(in_files, {},
                           [](const Problem& each) { return std::tie(each.file, each.line); });
  problems.insert(problems.end(), in_files.begin(), in_files.end());
  return problems;
}

Problems CheckLoneArchive(GameFiles& files) {
  Problems problems = CheckData(files);
  const auto is_checked = [](const GameFile& file) {
    return std::ranges::any_of(kCheckedKinds, [&](const CheckedKind& kind) {
      return IsWithin(file.path, kind.directory) && file.path.ends_with(kind.suffix);
    });
  };
  for (const GameFile& file : files.ListAll("", "")) {
    if (!is_checked(file)) Attempt(problems, [&] { files.Read(file); });
  }
  return problems;
}

void StoreEdits(GameFiles& files) {
  EditedTexts edited;
  Severity least_refused = Severity::kError;
  for (const auto& [path, stored] : files.loaded()) {
    if (!stored.HasChanges()) continue;
    const std::string& text = edited[path] = stored.Edited();
    least_refused = std::min(least_refused, stored.least_refused);
    if (path.ends_with(".pro")) {
      least_refused = std::min(least_refused, Severity::kGarbled);
      RequireCompanionsUnhidden(files, path, AsBytes(text));
    }
    if (!path.ends_with(".gam")) continue;
    const GamScope scope = ScopeOfMap(MapOfGam(path));
    const Gam before = ParseGam(stored.edit.text(), scope);
    WithinFile(stored.label, [&] { world::RequireStableIndexes(before, ParseGam(text, scope)); });
  }
  RefuseNewProblems(files, edited, least_refused);
  for (const auto& [path, text] : edited) {
    if (files.Text(path)->is_new || text != files.StoredText(path))
      files.Write(path, AsBytes(text));
  }
}

}  // namespace wastefs::fallout
