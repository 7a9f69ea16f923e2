#include "fs/views/fallout_save/check_slot.h"

#include <algorithm>
#include <set>

#include "codec/fallout/save/combat.h"
#include "codec/fallout/save/save_header.h"
#include "codec/fallout/save/stats.h"
#include "codec/io/advice.h"
#include "codec/io/gzip.h"
#include "codec/io/text.h"
#include "fs/views/fallout_save/check_map.h"
#include "fs/views/fallout_save/companions.h"
#include "fs/views/fallout_side/automap.h"
#include "fs/views/fallout_side/sfall.h"

namespace wastefs::views::saves {
namespace {

using namespace fallout;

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
    findings_.Add(CheckAutomap(slot_.files(), slot_.save().game(), slot_.save().AutomapSize()));
    findings_.Add(CheckSfall(slot_.files()));
    return findings_.Take();
  }

 private:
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
    for (std::size_t at = 0; at + kWordSize <= copy.size(); at += kWordSize) {
      if (WordAt(first, at) == WordAt(copy, at) || ++differing > kMostGlobalsNamed) continue;
      const std::string name = slot_.names().Global(at / kWordSize);
      findings_.Add(
          Severity::kWarning, name_,
          fmt::format("the two copies of global {}{} differ: the game takes {} and ignores {}",
                      at / kWordSize, name.empty() ? "" : " (" + name + ")", WordAt(first, at),
                      WordAt(copy, at)) +
              findings_.Repair("make them agree", "set",
                               fmt::format("globals/{}={}", at / kWordSize, WordAt(first, at))));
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
      const std::string stem(WithoutSav(file));
      const std::string advice = slot_.IsCurrentMap(file)
                                     ? "; it is the current map, so take it from another save"
                                     : findings_.Repair("start it afresh", "reset-maps", stem);
      if (!slot_.HasMapFile(file)) {
        findings_.Add(Severity::kError, file, "is missing, though SAVE.DAT lists it" + advice);
        continue;
      }
      const auto check = [&] {
        CheckMap(findings_, slot_, *slot_.Parse<MapFile>(file), "maps/" + stem + "/");
      };
      findings_.Try(file, check, advice);
    }
  }

  void CheckUnlistedMaps() {
    std::set<std::string> known = {"AUTOMAP.SAV", "SFALLGV.SAV", "SFALLDB.SAV", "SFALLFS.SAV"};
    for (const std::string& file : slot_.save().maps()) known.insert(AsciiUpper(file));
    for (const store::FolderEntry& entry : slot_.files().List("")) {
      if (WithoutSav(entry.name) == entry.name || known.contains(AsciiUpper(entry.name))) continue;
      findings_.Add(Severity::kWarning, entry.name,
                    "is unlisted: SAVE.DAT does not name it, so the game ignores it");
    }
  }

  void CheckInventory(const Object& owner, const std::string& directory) {
    for (const Object* item : owner.inventory) {
      const std::string path = fmt::format("{}inventory/{}/", directory, item->pid());
      const std::string repair = findings_.Repair("remove it", "set", path + "remove=1");
      if (const auto fault = FaultOfObject(slot_, item->record)) {
        findings_.Add(Severity::kError, name_, *fault + repair);
      } else if (slot_.HasStockLists() && slot_.Known(item->pid()).name.empty()) {
        findings_.Add(
            Severity::kWarning, name_,
            fmt::format("no item of {} has pid {}", slot_.names().GameTitle(), item->pid()) +
                repair);
      }
      CheckInventory(*item, path);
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
    if (!slot_.files().Find(file)) Fail(ENOENT, "is missing; take it from another save");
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
                        findings_.Repair("drop it", "set", fmt::format("party/{}/remove=1", id)));
    }
    if (IsInCombat(save) && !CombatFits(save, map)) {
      findings_.Add(Severity::kError, name_,
                    "the fight does not list the critters that are on the current map" +
                        findings_.Repair("end it", "set", "combat/fight/remove=1"));
    }
    if (!map.HasTiles(save.body().player().elevation)) {
      findings_.Add(Severity::kWarning, name_, "the player is on an elevation that has no floor");
    }
    CheckEvents(map);
  }

  void CheckEvents(MapFile& map) {
    std::vector<std::int32_t> ids = {kNoOwner};
    for (const ObjectSet* objects : slot_.ObjectsInPlay()) {
      objects->VisitAll([&](const Object& object, bool) { ids.push_back(object.id()); });
    }
    std::sort(ids.begin(), ids.end());
    std::size_t position = 0;
    for (const Event& event : slot_.body().queue.events()) {
      std::string missing;
      if (!std::binary_search(ids.begin(), ids.end(), event.owner())) {
        missing = fmt::format("object {}", event.owner());
      } else if (event.type() == EventType::kScript && event.owner() != kPlayerId &&
                 event.owner() != kNoOwner && map.scripts().Find(event.Payload(0)) == nullptr) {
        missing = fmt::format("script {}", event.Payload(0));
      }
      if (!missing.empty()) {
        findings_.Add(
            Severity::kWarning, name_,
            fmt::format("event {} is for {}, which is gone", position, missing) +
                findings_.Repair("drop it", "set", fmt::format("queue/{}/remove=1", position)));
      }
      ++position;
    }
  }

  Slot& slot_;
  std::string name_;
  Findings findings_;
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
  const std::string folder = ShellWord(slot.files().path());
  const std::string extension = backup->substr(backup->rfind('.'));
  const std::string way_out =
      WasWrittenToTheEnd(slot)
          ? fmt::format("the new save is whole; to keep it: rm {}/*{}", folder, extension)
          : fmt::format(
                "to get the previous save back: cd {} && mv {} {} && for f in *{}; do "
                "mv \"$f\" \"${{f%.*}}.SAV\"; done",
                folder, *backup, slot.Spelled(kSaveFile), extension);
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

}  // namespace wastefs::views::saves
