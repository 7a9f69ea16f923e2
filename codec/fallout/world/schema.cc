#include "codec/fallout/world/schema.h"

#include <fmt/format.h>

#include "codec/fallout/world/places.h"
#include "codec/io/text.h"

namespace wastefs::fallout::world {
namespace {

constexpr Range kArtIndexes{-1, 4095};
constexpr std::size_t kSubtileCount = kSubtileColumns * kSubtileRows;

constexpr KeyRule WordKey(std::string_view name, std::span<const Word> words) {
  return {.name = name, .syntax = Syntax::kWord, .words = words};
}

constexpr KeyRule OrdersKey(std::string_view name, std::span<const Word> words) {
  return {.name = name, .syntax = Syntax::kWordList, .words = words};
}

constexpr KeyRule FrequencyKey(std::string_view name) {
  return {.name = name, .syntax = Syntax::kPercentage, .range = {0, 100}};
}

constexpr KeyRule SeriesKey(std::string_view name, Syntax syntax, std::string_view initial,
                            Series series) {
  return {.name = name, .syntax = syntax, .initial = initial, .series = series};
}

constexpr KeyRule kMapKeys[] = {
    {"lookup_name", Syntax::kLookupName, true, "{}"},
    {"map_name", Syntax::kMapFile, true, "{}"},
    {"music", Syntax::kMusicFile},
    {"ambient_sfx", Syntax::kSounds},
    WordKey("saved", kNoYes),
    WordKey("dead_bodies_age", kNoYes),
    WordKey("pipboy_active", kNoYes),
    WordKey("automap", kNoYes),
    {.name = "can_rest_here", .syntax = Syntax::kWordPerElevation, .words = kNoYes},
    SeriesKey("random_start_point_", Syntax::kStartPoint, "elev:0, tile_num:20100", {1, 15}),
    {"state", Syntax::kUnread},
};

constexpr KeyRule kAreaKeys[] = {
    {"townmap_art_idx", Syntax::kArtIndex, true, "-1", {}, kArtIndexes},
    {"townmap_label_art_idx", Syntax::kArtIndex, false, "-1", {}, kArtIndexes},
    {"area_name", Syntax::kLabel, true, "{}"},
    {"world_pos", Syntax::kPosition, true, "0,0"},
    {"start_state", Syntax::kWord, true, "Off", kOffOn},
    WordKey("lock_state", kOffOn),
    {"size", Syntax::kWord, true, "Small", kAreaSizes},
    SeriesKey("entrance_", Syntax::kEntrance, "Off,-1,-1,{},-1,-1,0", {1, 10}),
};

constexpr KeyRule kDataKeys[] = {
    {"terrain_types", Syntax::kTerrains, true},
    {"terrain_short_names", Syntax::kUnread},
    FrequencyKey("none"),
    FrequencyKey("rare"),
    FrequencyKey("uncommon"),
    FrequencyKey("common"),
    FrequencyKey("frequent"),
    FrequencyKey("forced"),
};

constexpr KeyRule kRandomMapsKeys[] = {SeriesKey("map_", Syntax::kMapName, "{}", {2, 20})};

constexpr KeyRule kTileDataKeys[] = {{"num_horizontal_tiles", Syntax::kInteger, true, "1"}};

constexpr KeyRule kTileKeys[] = {
    {"art_idx", Syntax::kArtIndex, true, "339", {}, {0, kArtIndexes.max}},
    {"encounter_difficulty", Syntax::kInteger, false, "0"},
    {"walk_mask_name", Syntax::kMaskFile},
    {.syntax = Syntax::kSubtile,
     .is_required = true,
     .initial = "{},No_Fill,None,None,None,{}",
     .series = {1, kSubtileCount}},
};

constexpr KeyRule kTableKeys[] = {
    {"lookup_name", Syntax::kLookupName, true, "{}"},
    {"maps", Syntax::kMapNames},
    SeriesKey("enc_", Syntax::kTableEntry, "Chance:0%,Enc:Player", {2, 40, true}),
};

constexpr KeyRule kGroupKeys[] = {
    SeriesKey("type_", Syntax::kGroupMember, "pid:0", {2, 10, true}),
    {"team_num", Syntax::kInteger, false, "0"},
    {"position", Syntax::kFormation},
};

constexpr Word kAreaAttackModes[] = {
    {0, "always"}, {1, "sometimes"}, {2, "be_sure"}, {3, "be_careful"}, {4, "be_absolutely_sure"}};
constexpr Word kTargets[] = {{0, "whomever_attacking_me"},
                             {1, "strongest"},
                             {2, "weakest"},
                             {3, "whomever"},
                             {4, "closest"}};
constexpr Word kWeaponChoices[] = {
    {0, "no_pref"}, {1, "melee"},   {2, "melee_over_ranged"},   {3, "ranged_over_melee"},
    {4, "ranged"},  {5, "unarmed"}, {6, "unarmed_over_thrown"}, {7, "random"}};
constexpr Word kChemUses[] = {{0, "clean"},
                              {1, "stims_when_hurt_little"},
                              {2, "stims_when_hurt_lots"},
                              {3, "sometimes"},
                              {4, "anytime"},
                              {5, "always"}};
constexpr Word kDistances[] = {
    {0, "stay_close"}, {1, "charge"}, {2, "snipe"}, {3, "on_your_own"}, {4, "stay"}};
constexpr Word kRunAwayModes[] = {{0, "none"},     {1, "coward"},           {2, "finger_hurts"},
                                  {3, "bleeding"}, {4, "not_feeling_good"}, {5, "tourniquet"},
                                  {6, "never"}};
constexpr Word kDispositions[] = {{0, "none"},      {1, "custom"},     {2, "coward"},
                                  {3, "defensive"}, {4, "aggressive"}, {5, "berserk"}};

constexpr KeyRule kPartyMemberKeys[] = {
    {"party_member_pid", Syntax::kPid, true},
    {"level_minimum", Syntax::kInteger},
    {"level_up_every", Syntax::kInteger},
    {"level_pids", Syntax::kPids},
    OrdersKey("area_attack_mode", kAreaAttackModes),
    OrdersKey("attack_who", kTargets),
    OrdersKey("best_weapon", kWeaponChoices),
    OrdersKey("chem_use", kChemUses),
    OrdersKey("distance", kDistances),
    OrdersKey("run_away_mode", kRunAwayModes),
    OrdersKey("disposition", kDispositions),
};

std::string Numbered(std::string_view prefix, std::size_t digits, std::size_t number) {
  return fmt::format("{}{:0{}}", prefix, number, digits);
}

std::optional<std::size_t> NumberAfter(std::string_view prefix, std::size_t digits,
                                       std::string_view name) {
  constexpr std::size_t kMaxDigits = 9;
  if (!StartsWithIgnoringCase(name, prefix)) return std::nullopt;
  const std::string_view text = name.substr(prefix.size());
  if (text.size() < digits || text.size() > kMaxDigits || !IsAllDigits(text) ||
      (text.size() > digits && text.starts_with('0'))) {
    return std::nullopt;
  }
  return static_cast<std::size_t>(LeadingNumber(text).value);
}

std::optional<std::size_t> SubtileNumber(std::string_view key) {
  if (key.size() != 3 || key[1] != '_') return std::nullopt;
  const int column = key[0] - '0';
  const int row = key[2] - '0';
  if (column < 0 || column >= kSubtileColumns || row < 0 || row >= kSubtileRows)
    return std::nullopt;
  return static_cast<std::size_t>(row * kSubtileColumns + column);
}

}  // namespace

constexpr SectionRule kMapSection{"Map ", 3, kMapKeys};
constexpr SectionRule kAreaSection{"Area ", 2, kAreaKeys};
constexpr SectionRule kDataSection{"Data", 0, kDataKeys};
constexpr SectionRule kRandomMapsSection{"Random Maps: ", 0, kRandomMapsKeys};
constexpr SectionRule kTileDataSection{"Tile Data", 0, kTileDataKeys};
constexpr SectionRule kTileSection{"Tile ", 1, kTileKeys};
constexpr SectionRule kTableSection{"Encounter Table ", 1, kTableKeys};
constexpr SectionRule kGroupSection{"Encounter: ", 0, kGroupKeys};
constexpr SectionRule kPartyMemberSection{"Party Member ", 1, kPartyMemberKeys};

std::string KeyRule::KeyAt(std::size_t number) const {
  if (syntax == Syntax::kSubtile) {
    return fmt::format("{}_{}", number % kSubtileColumns, number / kSubtileColumns);
  }
  return series.digits == 0 ? std::string(name) : Numbered(name, series.digits, number);
}

std::vector<const IniEntry*> KeyRule::LiveEntries(const IniSection& section) const {
  std::vector<const IniEntry*> entries;
  for (std::size_t number = 0; number < series.capacity; ++number) {
    const IniEntry* const entry = section.Find(KeyAt(number));
    if (entry == nullptr && syntax != Syntax::kSubtile) break;
    if (entry != nullptr) entries.push_back(entry);
  }
  return entries;
}

std::string SectionRule::NameAt(std::size_t number) const {
  return Numbered(prefix, digits, number);
}

std::optional<std::size_t> SectionRule::NumberOf(std::string_view section) const {
  return NumberAfter(prefix, digits, section);
}

std::vector<const IniSection*> SectionRule::LiveSections(const Ini& ini) const {
  std::vector<const IniSection*> sections;
  while (const IniSection* const section = ini.Find(NameAt(sections.size()))) {
    if (section->Find(keys.front().name) == nullptr) break;
    sections.push_back(section);
  }
  return sections;
}

SectionRule::Key SectionRule::FindKey(std::string_view key) const {
  for (const KeyRule& rule : keys) {
    if (rule.series.digits == 0) {
      if (EqualsIgnoringCase(rule.name, key)) return {&rule};
    } else if (const auto number = rule.syntax == Syntax::kSubtile
                                       ? SubtileNumber(key)
                                       : NumberAfter(rule.name, rule.series.digits, key)) {
      return {&rule, *number};
    }
  }
  return {};
}

}  // namespace wastefs::fallout::world
