#include "fs/fallout/check/check_slot.h"

#include <algorithm>
#include <functional>
#include <set>

#include "codec/fallout/save/automap.h"
#include "codec/fallout/save/companion_file.h"
#include "codec/fallout/save/sfall_file.h"
#include "codec/io/advice.h"
#include "codec/io/gzip.h"
#include "codec/io/text.h"
#include "fs/fallout/check/check_fit.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

// Notes the damage that `work` meets. It gets a repair only if the bytes are at fault, and not,
// say, a permission or a limit.
void TryFile(Inspection& inspection, std::string_view file, const std::function<void()>& work,
             const std::function<std::string()>& repair = {}) {
  inspection.TurnTo(file);
  const std::optional<Error> damage = DamageIn(work);
  inspection.TurnTo(inspection.slot.file_name());
  if (!damage) return;
  Problem problem = damage->problem();
  problem.file = inspection.slot.Spelled(file);
  if (repair && problem.code == Code::kDamaged) problem.repair = repair();
  inspection.Add(std::move(problem));
}

// Nothing if the name could also mean another map.
std::string AdviseReset(Inspection& inspection, const std::string& file) {
  const std::string stem(WithoutSav(file));
  for (const std::string& other : inspection.slot.save().maps()) {
    if (EqualsIgnoringCase(WithoutSav(other), stem) && !EqualsIgnoringCase(other, file)) return "";
  }
  return inspection.Repair("start it afresh", "reset-maps",
                           {WithoutSav(stem) == stem ? stem : file});
}

// For a current map that cannot be read. Once it is gone, the command is refused.
std::string AdviseLeaving(Inspection& inspection, const std::string& file) {
  Slot& slot = inspection.slot;
  std::string advice = "it is the current map, so take it from another save";
  if (!slot.save().HasBody() || !IsPlainMapName(WithoutSav(file))) return advice;
  const std::optional<std::string> destination =
      slot.LatestMap([&](const std::string& other, MapFile&) {
        return !slot.IsCurrentMap(other) && IsPlainMapName(WithoutSav(other));
      });
  StoredMap* const there = destination ? slot.ReadableMap(*destination) : nullptr;
  if (there == nullptr) return advice;
  std::vector<std::string> lines = {fmt::format("header/map={}", WithoutSav(*destination)),
                                    fmt::format("maps/{}/remove=1", WithoutSav(file))};
  if (!AreTownsKnown(slot)) {
    const std::int32_t town = IntAt(slot.save().Section(section::kWorldMap), world2_field::kTown);
    lines.push_back(fmt::format("worldmap/town={}", town));
  }
  std::string lost;
  for (const std::int32_t id : slot.body().party) {
    if (FindMember(there->content(), id) != nullptr) continue;
    lines.push_back(fmt::format("party/{}/remove=1", id));
    lost += (lost.empty() ? ", and lose " : ", ") + NameOfMember(slot, id);
  }
  return advice + "; " + inspection.Repair("leave it instead" + lost, "set", std::move(lines));
}

// `needs`, if given, gets those of each map.
void InspectEachMap(Inspection& inspection, const std::vector<std::string>& files, SaveNeeds* needs,
                    const std::function<std::string(const std::string& file)>& repair) {
  const auto inspect = [&](std::size_t index, const Slot::ParsedMap& map) {
    const std::string& file = files[index];
    const auto check = [&] {
      if (!inspection.slot.HasMapFile(file)) {
        Fail(Code::kDamaged, "is missing, though SAVE.DAT lists it");
      }
      inspection.TurnTo(file, &map().content());
      if (needs != nullptr) needs->NoteMap(file, map().content());
      CheckRules(inspection, Scope::kEachMap);
    };
    TryFile(inspection, file, check, [&] { return repair(file); });
  };
  const auto open = [needs](MapFile& map) {
    return needs != nullptr ? void(map.objects()) : map.OpenNotableObjects();
  };
  inspection.slot.ForEachMap(files, open, inspect);
}

void InspectMaps(Inspection& inspection, SaveNeeds* needs) {
  Slot& slot = inspection.slot;
  if (!slot.ListedMap(slot.CurrentMapName())) {
    inspection.Fault("the current map, {}, is not in its list of maps", slot.CurrentMapName());
  }
  InspectEachMap(inspection, slot.save().maps(), needs, [&](const std::string& file) {
    return slot.IsCurrentMap(file) ? AdviseLeaving(inspection, file)
                                   : AdviseReset(inspection, file);
  });
  std::set<std::string> listed;
  for (const std::string& file : slot.save().maps()) listed.insert(AsciiUpper(file));
  for (const store::FolderEntry& entry : slot.files().List("")) {
    if (!CanBeMapFile(entry.name) || listed.contains(AsciiUpper(entry.name))) continue;
    inspection.TurnTo(entry.name);
    inspection.Warn("is unlisted: SAVE.DAT does not name it, so the game ignores it");
  }
  inspection.TurnTo(slot.file_name());
}

void ReadPrototype(Slot& slot, const std::string& file) {
  if (!slot.files().Find(file)) Fail(Code::kNotFound, "is missing; take it from another save");
  if (PidOfCompanionFile(file)) {
    slot.Parse<CompanionFile>(file);
  } else if (const Bytes bytes = slot.files().Read(file); IsGzip(bytes)) {
    Gunzip(bytes);
  }
}

void InspectPrototypes(Inspection& inspection) {
  Slot& slot = inspection.slot;
  std::set<std::string> files;
  for (const std::int32_t pid : slot.names().PartyPids()) {
    if (pid == kPlayerPid) continue;
    files.insert(fmt::format("{}/{:08}.pro", PrototypeFolder(pid), NumberOfPid(pid)));
  }
  for (const std::string folder : {"proto/critters", "proto/items"}) {
    for (const store::FolderEntry& entry : slot.files().List(folder)) {
      const std::string file = folder + '/' + AsciiLower(entry.name);
      if (file.ends_with(".pro")) files.insert(file);
    }
  }
  for (const std::string& file : files)
    TryFile(inspection, file, [&] { ReadPrototype(slot, file); });
  const std::size_t expected = slot.save().layout().party_size - 1;
  if (files.size() >= expected) return;
  inspection.Add({.file = slot.Spelled("proto"),
                  .cause = fmt::format("files are missing: it has {} of {} companions' prototypes",
                                       files.size(), expected)});
}

void InspectAutomap(Inspection& inspection) {
  Slot& slot = inspection.slot;
  if (!slot.files().Find(kAutomapFile)) {
    Fail(Code::kNotFound,
         "is missing, so the game refuses the slot; copy it from a save of the same playthrough");
  }
  const std::shared_ptr<Stored<Automap>> file = slot.Load<Automap>(kAutomapFile);
  Automap& automap = file->content();
  const Game game = slot.save().game();
  automap.RequireHeader(game);
  const std::int64_t size = std::ssize(automap.bytes());
  const std::int64_t recorded = slot.save().AutomapSize();
  if (size != recorded && game == Game::kFallout1) {
    inspection.Fault("holds {} bytes, and SAVE.DAT says {}, so the game refuses the slot", size,
                     recorded);
  } else if (size != recorded) {
    inspection.Warn("holds {} bytes, and SAVE.DAT says {}", size, recorded);
  }
  if (size != automap.StatedSize()) {
    inspection.Warn("is damaged: it holds {} bytes, and its header says {}", size,
                    automap.StatedSize());
  }
  for (std::int64_t map = 0; map < Automap::MapCount(game); ++map) {
    for (int elevation = 0; elevation < kElevations; ++elevation) {
      if (!automap.HasEntry(game, map, elevation)) continue;
      if (const std::optional<Error> damage =
              DamageIn([&] { automap.ReadEntry(map, elevation); })) {
        inspection.Warn("the picture of map {}, elevation {} is damaged: {}", map, elevation,
                        damage->problem().Text());
      }
    }
  }
}

void InspectSfall(Inspection& inspection) {
  if (!inspection.slot.files().Find(kSfallFile)) return;
  const auto broken = inspection.slot.Load<SfallDocument>(kSfallFile)->content().parts.broken;
  if (!broken) return;
  inspection.Fault("broken sfall {}: {}", broken->name, broken->cause)
      .ToRepair("keep those before it and drop the rest",
                {fmt::format("sfall/broken_{}/remove=1", broken->name)});
}

// The game deletes its backups last of all.
bool WasWrittenToTheEnd(Slot& slot) {
  if (DamageIn([&] { slot.body(); })) return false;
  const std::vector<std::string>& maps = slot.save().maps();
  return std::all_of(maps.begin(), maps.end(),
                     [&](const auto& map) { return slot.HasMapFile(map); });
}

}  // namespace

Problem HalfWrittenProblem(Slot& slot) {
  const std::optional<std::string> backup = slot.files().Find(kSaveBackup);
  if (!backup || (slot.files().Find(kSaveFile) && slot.files().IsBeingWritten(kSaveFile))) {
    return {.file = slot.Spelled(kSaveFile),
            .cause = "the game is saving: the file is open for writing",
            .repair = "wait until it has finished",
            .code = Code::kBusy};
  }
  // Neither overwrites nor deletes a file, and neither does anything once SAVE.BAK is gone.
  const std::string each_backup = fmt::format("(cd {} && test -e {} && for f in *.[Bb][Aa][Kk]; do",
                                              ShellWord(slot.files().path()), *backup);
  const std::string way_out =
      WasWrittenToTheEnd(slot)
          ? fmt::format(
                "the new save is whole; to keep it and set the backups aside: {} "
                "mv --backup=numbered -- \"$f\" \"$f.kept\"; done)",
                each_backup)
          : fmt::format(
                "to get the previous save back: {0} test \"$f\" = {1} || "
                "mv --backup=numbered -- \"$f\" \"${{f%.*}}.SAV\"; done && mv --backup=numbered "
                "{1} {2})",
                each_backup, *backup, slot.Spelled(kSaveFile));
  // No command does that both in cmd and in PowerShell.
  const std::string by_hand =
      WasWrittenToTheEnd(slot)
          ? "the new save is whole; to keep it, move the slot's .BAK files to another folder"
          : "to get the previous save back, copy the slot; in the copy, rename SAVE.BAK to "
            "SAVE.DAT "
            "and each other .BAK file to .SAV, after deleting any file that has such a name";
  return {.file = *backup,
          .cause = "the game is saving, or was interrupted while it did",
          .repair = "if it is not running, " + (kIsWindows ? by_hand : way_out),
          .code = Code::kBusy};
}

Problems CheckFilesOf(Slot& slot, SaveNeeds* needs) {
  if (slot.IsHalfWritten()) return {HalfWrittenProblem(slot)};
  Inspection inspection(slot);
  TryFile(inspection, slot.file_name(), [&] { slot.body(); });
  if (DamageIn([&] { slot.save().front(); })) return inspection.Findings();
  CheckRules(inspection, Scope::kHeader);
  CheckRules(inspection, Scope::kGlobals);
  InspectMaps(inspection, needs);
  if (slot.save().HasBody()) {
    CheckRules(inspection, Scope::kBody);
    if (slot.save().game() == Game::kFallout2) InspectPrototypes(inspection);
    if (StoredMap* const map = slot.CurrentMap()) {
      inspection.TurnTo(slot.file_name(), &map->content());
      CheckRules(inspection, Scope::kInPlay);
    }
  }
  TryFile(inspection, kAutomapFile, [&] { InspectAutomap(inspection); });
  TryFile(inspection, kSfallFile, [&] { InspectSfall(inspection); });
  return inspection.Findings();
}

Problems CheckLoneMap(Slot& slot, const std::string& file) {
  Inspection inspection(slot);
  InspectEachMap(inspection, {file}, nullptr, [](const std::string&) { return ""; });
  return inspection.Findings();
}

Problems CheckSlot(Slot& slot) {
  bool has_game_data = false;
  DamageIn([&] { has_game_data = slot.names().choice().offered != nullptr; });
  SaveNeeds of_maps;
  Problems problems = CheckFilesOf(slot, has_game_data ? &of_maps : nullptr);
  if (slot.IsHalfWritten()) return problems;
  DamageIn([&] {
    for (Problem& problem : CheckFit(slot, std::move(of_maps)))
      problems.push_back(std::move(problem));
  });
  DamageIn([&] {
    for (Problem& problem : slot.names().Check()) problems.push_back(std::move(problem));
  });
  return problems;
}

}  // namespace wastefs::fallout
