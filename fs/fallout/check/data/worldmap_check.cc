#include <algorithm>
#include <unordered_set>

#include "codec/fallout/map/object.h"
#include "codec/fallout/world/encounters.h"
#include "codec/io/text.h"
#include "fs/fallout/check/data/ini_check.h"

namespace wastefs::fallout::world {
namespace {

constexpr std::size_t kMaxTableMaps = 6;
constexpr std::int64_t kEncounterPrefixMessage = 2998;
constexpr std::int64_t kEncounterTitleMessage = 2999;

// Tiles come first, since they tell which tables are in use, as the tables do for the groups.
class WorldmapChecker {
 public:
  WorldmapChecker(const Notes& notes, CheckedGame& game) : notes_(notes), game_(game) {}

  void Run() {
    CollectMapsOfAreas();
    CheckGrid();
    CheckData();
    CheckTables();
    CheckGroups();
    file_.Finish(
        "[Data], [Random Maps: TERRAIN], [Tile Data], [Tile 0], [Encounter Table 0] and "
        "[Encounter: NAME]");
  }

 private:
  void CollectMapsOfAreas() {
    const KeyRule& entrances = *kAreaSection.FindKey("entrance_0").rule;
    for (const IniSection* area : world_.areas) {
      for (const IniEntry* entry : entrances.LiveEntries(*area)) {
        maps_of_areas_.emplace(ParseEntrance(entry->value).map, 0);
      }
    }
  }

  const IniSection* Require(const SectionRule& rule) const {
    const IniSection* const section = ini_.Find(rule.prefix);
    if (section != nullptr) return section;
    notes_.At(1).Add(Severity::kError, "the section [{}], with {}, is missing", rule.prefix,
                     rule.keys.front().name);
    return nullptr;
  }

  void CheckGrid() {
    for (const IniSection* tile : world_.tiles) {
      file_.CheckSection(kTileSection, *tile, [this](const LiveKey& key) { CheckTileKey(key); });
    }
    const auto count = static_cast<std::int64_t>(world_.tiles.size());
    file_.CheckSequenceEnd(kTileSection, world_.tiles.size(), Severity::kError);
    if (count == 0) notes_.At(1).Add(Severity::kError, "the game reads no tile");
    const IniSection* const section = Require(kTileDataSection);
    if (section == nullptr) return;
    file_.CheckSection(kTileDataSection, *section, [&](const LiveKey& key) {
      if (world_.tiles_across <= 0) {
        key.notes.Add(Severity::kError, "it must be 1 or more");
      } else if (count % world_.tiles_across != 0) {
        key.notes.Add(count < world_.tiles_across ? Severity::kError : Severity::kWarning,
                      "{} tiles do not fill rows of {}, so the last row is out of reach", count,
                      world_.tiles_across);
      }
    });
  }

  void CheckTileKey(const LiveKey& key) {
    if (key.rule.syntax != Syntax::kSubtile) return;
    const Subtile subtile = ParseSubtile(key.entry.value, key.notes);
    const auto table = FindName(key.notes, Severity::kError, world_.table_numbers,
                                "encounter table", subtile.table);
    const auto is_possible = [](std::string_view word) {
      return FindWord(kFrequencies, word) != 0;
    };
    if (table && std::any_of(subtile.frequencies.begin(), subtile.frequencies.end(), is_possible)) {
      used_tables_.insert(*table);
    }
    if (world_.terrains.empty()) return;
    const auto terrain =
        FindName(key.notes, Severity::kError, world_.terrain_numbers, "terrain", subtile.terrain);
    if (terrain) used_terrains_.insert(*terrain);
  }

  void CheckData() {
    const IniSection* const section = Require(kDataSection);
    if (section == nullptr) return;
    file_.CheckSection(kDataSection, *section, [this](const LiveKey& key) {
      if (key.rule.syntax == Syntax::kTerrains) CheckTerrains(key);
    });
    for (const Word& frequency : kFrequencies) {
      if (section->Find(frequency.text) != nullptr) continue;
      file_.At(*section).Add(Severity::kMisread,
                             "the key {} is missing, so it and every higher frequency are 0%",
                             frequency.text);
      break;
    }
    if (used_tables_.empty()) return;
    for (const std::int64_t id : {kEncounterPrefixMessage, kEncounterTitleMessage}) {
      game_.CheckMessage(file_.At(*section), "worldmap.msg", id, "announcing encounters");
    }
  }

  void CheckTerrains(const LiveKey& key) {
    if (ParseNamedNumbers(key.entry.value, key.notes).empty()) {
      key.notes.Add(Severity::kError, "it names no terrain");
    }
    for (std::size_t terrain = 0; terrain < world_.terrains.size(); ++terrain) {
      const std::string_view name = world_.terrains[terrain].name;
      if (world_.terrain_numbers.at(name) != terrain) {
        key.notes.Add(Severity::kWarning, "{} is a duplicate", Quoted(name));
      }
      const IniSection* const maps = world_.FindRandomMaps(name);
      if (used_terrains_.contains(terrain) && (maps == nullptr || !maps->Find("map_00"))) {
        (maps != nullptr ? file_.At(*maps) : key.notes)
            .Add(Severity::kWarning, "subtiles use {}, but there is no map_00 in [{}{}]",
                 Quoted(name), kRandomMapsSection.prefix, name);
      }
      if (maps == nullptr) continue;
      file_.CheckSection(kRandomMapsSection, *maps, [this](const LiveKey& map) {
        game_.FindMap(map.notes, Severity::kMisread, Before(map.entry.value, ','),
                      ", so the list ends here");
      });
    }
  }

  void CheckTables() {
    for (std::size_t table = 0; table < world_.tables.size(); ++table) {
      const IniSection& section = *world_.tables[table];
      file_.CheckSection(kTableSection, section, [&](const LiveKey& key) {
        if (key.rule.syntax == Syntax::kMapNames) CheckTableMaps(key);
        if (key.rule.syntax == Syntax::kTableEntry) CheckEntry(key, table);
      });
      if (used_tables_.contains(table) && section.Find("enc_00") == nullptr) {
        file_.At(section).Add(Severity::kWarning, "subtiles draw from it, but it has no enc_00");
      }
    }
    file_.CheckSequenceEnd(kTableSection, world_.tables.size(), Severity::kMisread);
  }

  void CheckTableMaps(const LiveKey& key) const {
    const std::vector<std::string_view> names = ListItems(key.entry.value);
    for (std::size_t index = 0; index < std::min(names.size(), kMaxTableMaps); ++index) {
      game_.FindMap(key.notes, Severity::kMisread, names[index], ", so the list ends there");
    }
    if (names.size() <= kMaxTableMaps) return;
    key.notes.AddText(Severity::kWarning,
                      fmt::format("the game uses only the first {} maps", kMaxTableMaps),
                      fmt::format(", not {} and after", Quoted(names[kMaxTableMaps])));
  }

  void CheckEntry(const LiveKey& key, std::size_t table) {
    const TableEntry entry = ParseTableEntry(key.entry.value, key.notes);
    if (used_tables_.contains(table) && !key.entry.value.empty()) {
      game_.CheckMessage(key.notes, "worldmap.msg", EncounterMessage(table, key.number),
                         "its description");
    }
    if (entry.map.IsGiven()) CheckEntryMap(key.notes, entry);
    for (const MetGroup& met : entry.groups) {
      if (EqualsIgnoringCase(met.group, "player")) continue;
      const IniSection* const group = world_.FindGroup(met.group);
      if (group == nullptr) {
        key.notes.Add(Severity::kGarbled, "unknown group {}, so the rest of the entry is not read",
                      Quoted(met.group));
        return;
      }
      loaded_groups_.insert(group);
    }
    CheckConditions(key.notes, entry.conditions);
    for (const Condition& condition : entry.conditions.list) {
      if (condition.subject != Subject::kCritters) continue;
      key.notes.Add(Severity::kError, "enctr(num_critters) crashes the game outside a group");
    }
  }

  void CheckEntryMap(const Notes& notes, const TableEntry& entry) const {
    const std::string_view name = entry.map.value;
    const auto map = game_.FindMap(notes, Severity::kMisread, name, ", so another is used");
    if (!map || !entry.special.IsGiven() || world_.areas.empty()) return;
    if (maps_of_areas_.contains(name)) return;
    notes.Add(Severity::kWarning,
              "no area has an entrance to {}, so this special encounter moves [{}] instead",
              Quoted(name), world_.areas.front()->name);
  }

  void CheckConditions(const Notes& notes, const Conditions& conditions) const {
    constexpr Range kHours{0, 24};
    for (const Condition& condition : conditions.list) {
      if (condition.subject == Subject::kGlobal) {
        game_.CheckGlobal(notes, LeadingNumber(condition.parameter).value);
      }
      const std::int32_t value = LeadingNumber(condition.value).value;
      if (condition.subject == Subject::kHour && !kHours.Contains(value)) {
        notes.Add(Severity::kOutOfRange, "time_of_day is an hour from 0 to 23, not {}", value);
      }
    }
  }

  void CheckGroups() {
    std::vector<const IniSection*> teamless;
    for (const IniSection& group : ini_.sections()) {
      const std::string_view prefix = kGroupSection.prefix;
      if (!StartsWithIgnoringCase(group.name, prefix)) continue;
      if (group.name.find(' ', prefix.size()) != std::string_view::npos ||
          group.name.size() > kMaxNameSize) {
        file_.At(group).Add(Severity::kMisread,
                            "no entry can name a group with a blank, or of more than {} bytes",
                            kMaxNameSize - prefix.size());
      }
      const bool is_loaded = loaded_groups_.contains(&group);
      bool has_critters = false;
      const auto visit = [&](const LiveKey& key) {
        if (key.rule.syntax == Syntax::kGroupMember) has_critters |= CheckMember(key);
      };
      file_.CheckSection(kGroupSection, group, visit, is_loaded);
      if (is_loaded && has_critters && !group.Find("team_num")) teamless.push_back(&group);
    }
    // Nearly every shipped group lacks it, so one line stands for all.
    if (teamless.empty()) return;
    file_.At(*teamless.front())
        .AddText(
            Severity::kWarning, "it has critters but no team_num, so their team is undefined",
            teamless.size() > 1 ? fmt::format(" (as in {} more groups)", teamless.size() - 1) : "");
  }

  // Returns whether it is a critter.
  bool CheckMember(const LiveKey& key) const {
    const GroupMember member = ParseGroupMember(key.entry.value, key.notes);
    const std::int32_t pid = member.pid.Or(0);
    if (pid == 0 || pid == -1) return false;
    game_.CheckPid(key.notes, pid);
    for (const CarriedItem& item : member.items) {
      const std::int32_t carried = LeadingNumber(item.pid).value;
      if (TypeOfPid(carried) == ObjectType::kItem) {
        game_.CheckPid(key.notes, carried);
      } else {
        key.notes.Add(Severity::kGarbled, "pid {} is not an item", carried);
      }
    }
    const std::int32_t script = member.script.Or(-1);
    const std::size_t count = game_.Count(kScriptListPath).value_or(INT32_MAX);
    if (script == 0) {
      key.notes.Add(Severity::kMisread, "there is no script 0; here scripts count from 1");
    } else if (script != -1 && (script < 0 || static_cast<std::size_t>(script) > count)) {
      key.notes.AddText(Severity::kError, fmt::format("there is no script {}", script),
                        script < 0 ? "" : fmt::format("; scripts.lst has {}, from 1", count));
    }
    CheckConditions(key.notes, member.conditions);
    return TypeOfPid(pid) == ObjectType::kCritter;
  }

  const Notes& notes_;
  CheckedGame& game_;
  const World& world_ = game_.world();
  const Ini& ini_ = *world_.worldmap_file;
  IniChecker file_{notes_, ini_, game_};
  NameIndex maps_of_areas_;
  std::unordered_set<std::size_t> used_tables_, used_terrains_;
  std::unordered_set<const IniSection*> loaded_groups_;
};

}  // namespace

void CheckWorldmapFile(const Notes& notes, std::string_view /*text*/, CheckedGame& game) {
  WorldmapChecker(notes, game).Run();
}

}  // namespace wastefs::fallout::world
