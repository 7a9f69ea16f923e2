#include "fs/fallout/check/check_slot.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "codec/fallout/save/automap.h"
#include "codec/fallout/save/combat.h"
#include "codec/fallout/save/save_dat.h"
#include "codec/fallout/save/sfall_file.h"
#include "codec/fallout/save/stats.h"
#include "codec/io/advice.h"
#include "codec/io/gzip.h"
#include "codec/io/text.h"
#include "fs/fallout/check/check_map.h"
#include "fs/fallout/names/name_choice.h"
#include "fs/fallout/rules/companions.h"
#include "fs/fallout/view/save/queue_view.h"
#include "fs/tree/entry_names.h"

namespace wastefs::fallout {
namespace {

constexpr std::size_t kMostGlobalsNamed = 10;

class SlotCheck {
 public:
  explicit SlotCheck(Slot& slot)
      : slot_(slot),
        name_(slot.file_name()),
        findings_(slot, EqualsIgnoringCase(name_, kSaveFile) ? slot.files().path()
                                                             : slot.PathOf(name_)) {}

  Problems Run() {
    findings_.Try(name_, [&] { slot_.body(); });
    if (DamageIn([&] { slot_.save().front(); })) return findings_.Take();
    CheckVersion();
    CheckGlobals();
    CheckMaps();
    CheckUnlistedMaps();
    if (slot_.save().HasBody()) {
      CheckInventory(slot_.body().player(), "player/");
      CheckPrototypes();
      if (const std::shared_ptr<StoredMap> map = slot_.CurrentMap())
        CheckReferences(map->content());
    }
    CheckAutomap();
    CheckSfall();
    return findings_.Take();
  }

 private:
  void CheckAutomap() {
    const std::string name = slot_.Spelled(kAutomapFile);
    if (!slot_.files().Find(name)) {
      return findings_.Add(
          Severity::kError, name,
          "is missing, so the game refuses the slot; copy it from a save of the same playthrough");
    }
    findings_.Try(name, [&] { CheckAutomapContent(name, slot_.Load<Automap>(name)->content()); });
  }

  void CheckAutomapContent(const std::string& name, Automap& automap) {
    const Game game = slot_.save().game();
    automap.RequireHeader(game);
    const std::int64_t size = std::ssize(automap.bytes());
    if (const std::int64_t recorded = slot_.save().AutomapSize(); size != recorded) {
      const bool is_refused = game == Game::kFallout1;
      findings_.Add(is_refused ? Severity::kError : Severity::kWarning, name,
                    fmt::format("holds {} bytes, and SAVE.DAT says {}{}", size, recorded,
                                is_refused ? ", so the game refuses the slot" : ""));
    }
    if (size != automap.StatedSize()) {
      findings_.Add(Severity::kWarning, name,
                    fmt::format("is damaged: it holds {} bytes, and its header says {}", size,
                                automap.StatedSize()));
    }
    for (std::int64_t map = 0; map < Automap::MapCount(game); ++map) {
      for (int elevation = 0; elevation < kElevations; ++elevation) {
        if (!automap.HasEntry(game, map, elevation)) continue;
        const std::optional<Error> damage = DamageIn([&] { automap.ReadEntry(map, elevation); });
        if (!damage) continue;
        findings_.Add(Severity::kWarning, name,
                      fmt::format("the picture of map {}, elevation {} is damaged: {}", map,
                                  elevation, damage->problem().Text()));
      }
    }
  }

  void CheckSfall() {
    const std::optional<std::string> name = slot_.files().Find(kSfallFile);
    if (!name) return;
    findings_.Try(*name, [&] {
      const auto broken = slot_.Load<SfallDocument>(*name)->content().parts.broken;
      if (!broken) return;
      findings_.Add(Severity::kError, *name,
                    fmt::format("broken sfall {}: {}", broken->name, broken->cause) +
                        findings_.Repair("keep those before it and drop the rest", "set",
                                         {fmt::format("sfall/broken_{}/remove=1", broken->name)}));
    });
  }

  void CheckVersion() {
    const ByteView header = slot_.save().header();
    if (slot_.save().game() == Game::kFallout2 &&
        (GetNumber(header, header_field::kVersionMajor) != 1 ||
         GetNumber(header, header_field::kVersionMinor) != 2 ||
         GetNumber(header, header_field::kRelease) != 'R')) {
      findings_.Add(Severity::kError, name_, "Fallout 2 loads only saves of version 1.2R");
    }
  }

  void CheckGlobals() {
    const ByteView first = slot_.save().globals();
    const ByteView copy = slot_.save().globals_copy();
    std::size_t differing = 0;
    for (std::size_t at = 0; at + kIntSize <= copy.size(); at += kIntSize) {
      if (IntAt(first, at) == IntAt(copy, at) || ++differing > kMostGlobalsNamed) continue;
      const std::string name = slot_.names().Global(at / kIntSize);
      findings_.Add(
          Severity::kWarning, name_,
          fmt::format("the two copies of global {}{} differ: the game takes {} and ignores {}",
                      at / kIntSize, name.empty() ? "" : " (" + name + ")", IntAt(first, at),
                      IntAt(copy, at)) +
              findings_.Repair("make them agree", "set",
                               {fmt::format("globals/{}={}", at / kIntSize, IntAt(first, at))}));
    }
    if (differing <= kMostGlobalsNamed) return;
    findings_.Add(
        Severity::kWarning, name_,
        fmt::format("the two copies of {} more globals differ", differing - kMostGlobalsNamed));
  }

  void CheckMaps() {
    if (!slot_.ListedMap(slot_.CurrentMapName())) {
      findings_.Add(Severity::kError, name_,
                    "the current map, " + slot_.CurrentMapName() + ", is not in its list of maps");
    }
    for (const std::string& file : slot_.save().maps()) {
      const auto advice = [&] { return slot_.IsCurrentMap(file) ? WayOut(file) : Reset(file); };
      if (!slot_.HasMapFile(file)) {
        findings_.Add(Severity::kError, file, "is missing, though SAVE.DAT lists it" + advice());
      } else if (const std::string_view stem = WithoutSav(file); IsPlainMapName(stem)) {
        const std::string directory = fmt::format("maps/{}/", stem);
        findings_.Try(
            file, [&] { CheckMap(findings_, slot_, *slot_.Parse<MapFile>(file), directory); },
            advice);
      } else {
        SlotFindings alone(slot_, slot_.PathOf(file));  // A path could not hold its name.
        findings_.Try(
            file, [&] { CheckMap(alone, slot_, *slot_.Parse<MapFile>(file), ""); }, advice);
        findings_.Add(alone.Take());
      }
    }
  }

  // Nothing if the name could also mean another map.
  std::string Reset(const std::string& file) {
    const std::string stem(WithoutSav(file));
    for (const std::string& other : slot_.save().maps()) {
      if (EqualsIgnoringCase(WithoutSav(other), stem) && !EqualsIgnoringCase(other, file)) {
        return "";
      }
    }
    return findings_.Repair("start it afresh", "reset-maps",
                            {WithoutSav(stem) == stem ? stem : file});
  }

  // Of the maps that can be entered, the one that the player left last.
  std::string LatestOtherMap() {
    std::string found;
    std::int64_t latest = -1;
    for (const std::string& file : slot_.save().maps()) {
      if (slot_.IsCurrentMap(file) || !IsPlainMapName(WithoutSav(file))) continue;
      DamageIn([&] {
        const std::shared_ptr<StoredMap> map = slot_.Parse<MapFile>(file);
        const std::int64_t visit = GetNumber(map->content().bytes(), map_field::kLastVisit);
        if (visit <= latest) return;
        map->content().FindObjects();
        found = WithoutSav(file);
        latest = visit;
      });
    }
    return found;
  }

  // For a current map that cannot be read. Once it is gone, the command is refused.
  std::string WayOut(const std::string& file) {
    std::string advice = "; it is the current map, so take it from another save";
    if (!slot_.save().HasBody() || !IsPlainMapName(WithoutSav(file))) return advice;
    const std::string destination = LatestOtherMap();
    const std::shared_ptr<StoredMap> there = slot_.ReadableMap(destination);
    if (there == nullptr) return advice;
    std::vector<std::string> lines = {"header/map=" + destination,
                                      fmt::format("maps/{}/remove=1", WithoutSav(file))};
    std::string lost;
    for (const std::int32_t id : slot_.body().party) {
      if (FindMember(there->content(), id) != nullptr) continue;
      lines.push_back(fmt::format("party/{}/remove=1", id));
      lost += (lost.empty() ? ", and lose " : ", ") + NameOfMember(slot_, id);
    }
    return advice + findings_.Repair("leave it instead" + lost, "set", std::move(lines));
  }

  void CheckUnlistedMaps() {
    std::set<std::string> known;
    for (const std::string& file : slot_.save().maps()) known.insert(AsciiUpper(file));
    for (const store::FolderEntry& entry : slot_.files().List("")) {
      if (!CanBeMapFile(entry.name) || known.contains(AsciiUpper(entry.name))) continue;
      findings_.Add(Severity::kWarning, entry.name,
                    "is unlisted: SAVE.DAT does not name it, so the game ignores it");
    }
  }

  // Game data's messages do not count: they may be missing, or in another code page.
  bool IsMissingFromTable(std::int32_t pid) {
    const Names& names = slot_.names();
    if (!slot_.HasStockLists() || names.PrototypeCount(0)) return false;
    const auto name =
        names.choice().table->Message(MessageFile::kItems, kMessagesPerPrototype * pid);
    return name.value_or("").empty() && !slot_.Known(pid).facts.item_subtype;
  }

  // A fault is in all the stacks of a pid or in none, so each repair may take the first stack, and
  // the stacks of a sound container keep their numbers.
  void CheckInventory(const Object& owner, const std::string& directory) {
    std::map<std::int32_t, std::int64_t> stacks;
    for (const Object* item : owner.inventory) {
      const std::string path = fmt::format("{}inventory/{}", directory, item->pid());
      const auto repair = [&] {
        return findings_.Repair(
            item->inventory.empty() ? "remove it" : "remove it and its contents", "set",
            {path + "/remove=1"});
      };
      if (const auto fault = FaultOfObject(slot_, item->record)) {
        findings_.Add(Severity::kError, name_, *fault + repair());
      } else if (IsMissingFromTable(item->pid())) {
        findings_.Add(
            Severity::kWarning, name_,
            fmt::format("no item of {} has pid {}", slot_.names().GameTitle(), item->pid()) +
                repair());
      } else {
        CheckInventory(*item, tree::IdWithNumber(path, ++stacks[item->pid()]) + '/');
      }
    }
  }

  void CheckPrototypes() {
    if (slot_.save().game() == Game::kFallout1) return;
    std::set<std::string> files;
    for (const std::int32_t pid : slot_.names().PartyPids()) {
      if (pid == kPlayerPid) continue;
      files.insert(fmt::format("{}/{:08}.pro", PrototypeFolder(pid), NumberOfPid(pid)));
    }
    for (const std::string folder : {"proto/critters", "proto/items"}) {
      for (const store::FolderEntry& entry : slot_.files().List(folder)) {
        const std::string file = folder + '/' + AsciiLower(entry.name);
        if (file.ends_with(".pro")) files.insert(file);
      }
    }
    for (const std::string& file : files) findings_.Try(file, [&] { CheckPrototype(file); });
    const std::size_t expected = slot_.save().layout().party_size - 1;
    if (files.size() >= expected) return;
    findings_.Add(Severity::kError, "proto",
                  fmt::format("files are missing: it has {} of {} companions' prototypes",
                              files.size(), expected));
  }

  void CheckPrototype(const std::string& file) {
    if (!slot_.files().Find(file)) Fail(Code::kNotFound, "is missing; take it from another save");
    if (file.starts_with("proto/critters")) {
      slot_.Parse<CompanionFile>(file);
    } else if (const Bytes bytes = slot_.files().Read(file); IsGzip(bytes)) {
      Gunzip(bytes);
    }
  }

  void CheckReferences(MapFile& map) {
    SaveDat& save = slot_.save();
    for (const std::int32_t id : save.body().party) {
      if (FindMember(map, id) != nullptr) continue;
      findings_.Add(save.game() == Game::kFallout1 ? Severity::kError : Severity::kWarning, name_,
                    fmt::format("party member {} is not on the current map", id) +
                        findings_.Repair("drop it", "set", {fmt::format("party/{}/remove=1", id)}));
    }
    if (IsInCombat(save) && !CombatFits(save, map)) {
      findings_.Add(Severity::kError, name_,
                    "the fight does not list the critters that are on the current map" +
                        findings_.Repair("end it", "set", {"combat/fight/remove=1"}));
    }
    if (!map.HasTiles(save.body().player().elevation)) {
      findings_.Add(Severity::kWarning, name_, "the player is on an elevation that has no floor");
    }
    CheckEvents(map);
  }

  void CheckEvents(MapFile& map) {
    for (const auto& [name, stale] : FindStaleEvents(slot_, map)) {
      const bool is_one = stale.positions.size() == 1;
      findings_.Add(
          Severity::kWarning, name_,
          fmt::format("{} {} {} for {}, which is gone", is_one ? "event" : "events",
                      fmt::join(stale.positions, ", "), is_one ? "is" : "are", stale.missing) +
              findings_.Repair(is_one ? "drop it" : "drop them", "set",
                               {fmt::format("queue/stale/{}/remove=1", name)}));
    }
  }

  Slot& slot_;
  std::string name_;
  SlotFindings findings_;
};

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
    return {Severity::kError, slot.Spelled(kSaveFile), 0,
            "the game is saving: the file is open for writing; wait until it has finished"};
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
  return {Severity::kError, *backup, 0,
          "the game is saving, or was interrupted while it did; if it is not running, " + way_out};
}

Problems CheckFilesOf(Slot& slot) {
  if (slot.IsHalfWritten()) return {HalfWrittenProblem(slot)};
  return SlotCheck(slot).Run();
}

Problems CheckSlot(Slot& slot) {
  Problems problems = CheckFilesOf(slot);
  if (slot.IsHalfWritten()) return problems;
  DamageIn([&] {
    for (Problem& problem : slot.names().Check()) problems.push_back(std::move(problem));
  });
  return problems;
}

}  // namespace wastefs::fallout
