#include "codec/fallout/names/built_in_names.h"

#include <algorithm>
#include <string>

#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

struct SubtypeWord {
  char word[10];
  std::uint8_t own_ints;
};

// In the order of ItemSubtype.
constexpr SubtypeWord kSubtypeWords[] = {{"armor", 0}, {"container", 0}, {"drug", 0}, {"weapon", 2},
                                         {"ammo", 1},  {"misc", 1},      {"key", 1}};

// Flat, and letting light and shots through.
constexpr std::uint32_t kUsualItemFlags = 0xA0000008;
// A small box. The game needs an item's art only to draw it on the ground, so any that it has
// serves for the few whose own is not known.
constexpr std::int32_t kStandInItemArt = 41;
constexpr std::int32_t kFullLight = 0x10000;

constexpr std::int32_t kCritterBase = 0x01000000;
constexpr std::int32_t kSceneryBase = 0x02000000;

std::string_view TakeUpTo(std::string_view& text, char separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return piece;
}

// By number; a row that is left out is empty. The rows of `changes` replace those of `table`.
std::vector<std::string_view> TableRows(std::string_view table, std::string_view changes = {}) {
  constexpr std::size_t kUsualRowSize = 16;
  std::vector<std::string_view> rows;
  rows.reserve((table.size() + changes.size()) / kUsualRowSize);
  for (std::string_view text : {table, changes}) {
    for (std::size_t next = 0; !text.empty();) {
      const std::string_view line = TakeUpTo(text, '\n');
      if (line.starts_with('@')) {
        next = static_cast<std::size_t>(ParseDecimal(line.substr(1)).value_or(0));
      } else if (!line.empty()) {
        while (next >= rows.size()) rows.emplace_back();
        rows[next++] = line;
      }
    }
  }
  return rows;
}

// The cells of a row, which are taken from the left. Past the last one they are empty.
struct TableCells {
  std::string_view Text() { return TakeUpTo(rest, '|'); }
  std::optional<std::int32_t> Integer() { return ParseDecimal(Text()); }
  std::int32_t Required() { return Integer().value_or(0); }

  std::string_view rest;
};

TitleRule ParseTitleRule(TableCells cells) { return {cells.Required(), cells.Required()}; }

// The rest of a row whose first cell has been taken.
NamedValues ParseNamedValues(TableCells cells) {
  NamedValues values{.are_bits = TableCells(cells).Text() == "bits"};
  if (values.are_bits) cells.Text();
  while (const auto number = cells.Integer()) values.words.push_back({*number, cells.Text()});
  return values;
}

}  // namespace

std::vector<std::string_view> BuiltInNames::Rows(Table table) const {
  return TableRows(edition_.base == nullptr ? "" : edition_.base->*table, edition_.*table);
}

std::string_view BuiltInNames::RowAt(LazyList<std::string_view>& list, Table table,
                                     std::int64_t number) const {
  const auto* row = EntryAt(list.Get([&] { return Rows(table); }), number);
  return row == nullptr ? "" : *row;
}

template <class T, class Parse>
const std::vector<T>* BuiltInNames::ParsedTable(LazyList<T>& list, Table table, Parse parse) const {
  return list.Get([&] {
    const std::vector<std::string_view> rows = Rows(table);
    std::vector<T> parsed;
    parsed.reserve(rows.size());
    for (const std::string_view row : rows) parsed.push_back(parse(TableCells{row}));
    return parsed;
  });
}

const std::vector<NamedGlobal>* BuiltInNames::Globals() {
  return ParsedTable(globals_, &Edition::globals, [](TableCells cells) {
    const std::string_view name = cells.Text();
    const bool is_left_out = cells.rest.empty();
    return NamedGlobal{name, is_left_out ? 0 : cells.Integer()};
  });
}

const std::vector<ListedScript>* BuiltInNames::Scripts() {
  return ParsedTable(scripts_, &Edition::scripts, [](TableCells cells) {
    return ListedScript{cells.Text(), cells.Integer()};
  });
}

const std::vector<NamedMap>* BuiltInNames::Maps() {
  return ParsedTable(maps_, &Edition::maps, [](TableCells cells) {
    return NamedMap{cells.Text(), cells.Text()};
  });
}

const std::vector<NamedTown>* BuiltInNames::Towns() {
  return ParsedTable(towns_, &Edition::towns, [this](TableCells cells) {
    NamedTown town{.name = cells.Text()};
    while (const NamedMap* map = EntryAt(Maps(), cells.Integer().value_or(-1))) {
      // A title in Fallout 1 is only the town's name again.
      town.entrances.push_back(edition_.game == Game::kFallout1 ? map->file : map->title);
    }
    return town;
  });
}

const std::vector<std::int32_t>* BuiltInNames::PartyPids() {
  return ParsedTable(party_, &Edition::party, [](TableCells cells) { return cells.Required(); });
}

const std::vector<QuestRule>* BuiltInNames::Quests() {
  return ParsedTable(quests_, &Edition::quests, [](TableCells cells) {
    return QuestRule{cells.Required(), cells.Required(), cells.Required(), cells.Required(),
                     cells.Required()};
  });
}

const std::vector<TitleRule>* BuiltInNames::Titles(TitleList list) {
  if (list == TitleList::kKarmaRanks) return nullptr;
  return list == TitleList::kHolodisks
             ? ParsedTable(holodisks_, &Edition::holodisks, ParseTitleRule)
             : ParsedTable(karma_, &Edition::karma, ParseTitleRule);
}

std::optional<NamedVariables> BuiltInNames::MapVariables(std::string_view map, std::size_t count) {
  const std::string header = std::string("\n[").append(map).append("]");
  std::string_view text = edition_.map_variables;
  if (edition_.base != nullptr && text.find(header) == std::string_view::npos) {
    text = edition_.base->map_variables;
  }
  // A map whose variables differ between releases has a list for each.
  for (std::size_t start = 0; (start = text.find(header)) != std::string_view::npos;) {
    text.remove_prefix(start + header.size());
    const std::string_view list = text.substr(0, text.find("\n["));
    const std::string_view counts = list.substr(0, list.find('\n'));
    const std::vector<std::string_view> each = Split(counts, '|');
    if (counts.empty() || std::count(each.begin(), each.end(), std::to_string(count)) != 0) {
      return TableRows(list.substr(counts.size()));
    }
  }
  return std::nullopt;
}

std::vector<std::string_view> BuiltInNames::LocalRows(std::string_view script) {
  if (locals_by_script_.empty()) {
    for (const Edition* edition = &edition_; edition != nullptr; edition = edition->base) {
      std::string_view text = edition->locals;
      for (TakeUpTo(text, '['); !text.empty();) {
        TableCells scripts{TakeUpTo(text, ']')};
        const std::string_view rows = TakeUpTo(text, '[');
        while (!scripts.rest.empty()) locals_by_script_.emplace(scripts.Text(), rows);
      }
    }
  }
  const auto found = locals_by_script_.find(AsciiLower(script));
  return TableRows(found == locals_by_script_.end() ? "" : found->second);
}

NamedVariables BuiltInNames::Locals(std::string_view script) {
  NamedVariables names = LocalRows(script);
  for (std::string_view& name : names) name = TableCells{name}.Text();
  return names;
}

NamedValues BuiltInNames::ValuesOfLocal(std::string_view script, std::size_t index) {
  const std::vector<std::string_view> rows = LocalRows(script);
  TableCells cells{index < rows.size() ? rows[index] : ""};
  cells.Text();
  return ParseNamedValues(cells);
}

NamedValues BuiltInNames::ValuesOf(std::string_view variable) const {
  const std::string start = std::string("\n").append(variable).append("|");
  for (const Edition* edition = &edition_; edition != nullptr; edition = edition->base) {
    const std::size_t found = edition->values.find(start);
    if (found == std::string_view::npos) continue;
    std::string_view rest = edition->values.substr(found + start.size());
    return ParseNamedValues({TakeUpTo(rest, '\n')});
  }
  return {};
}

std::optional<std::string_view> BuiltInNames::Message(MessageFile file, std::int64_t id) {
  const std::int64_t number = id % kMessagesPerPrototype == 0 ? id / kMessagesPerPrototype : -1;
  switch (file) {
    case MessageFile::kItems:
      return TableCells{RowAt(items_, &Edition::items, number)}.Text();
    case MessageFile::kCritters:
      return TableCells{RowAt(critters_, &Edition::critters, number)}.Text();
    case MessageFile::kScriptNames:
      return TableCells{RowAt(script_names_, &Edition::script_names, id - kFirstScriptName)}.Text();
    case MessageFile::kMaps: {
      const NamedTown* town = EntryAt(Towns(), id - FirstTownMessage(edition_.game));
      return town == nullptr ? "" : town->name;
    }
    case MessageFile::kPipBoy:
    case MessageFile::kEditor:
      return TableCells{RowAt(titles_, &Edition::titles, id)}.Text();
    default:
      return std::nullopt;
  }
}

std::optional<PidFacts> BuiltInNames::Facts(std::int32_t pid) {
  return pid < kSceneryBase ? ItemFacts(pid) : SceneryFacts(pid);
}

std::optional<PidFacts> BuiltInNames::ItemFacts(std::int32_t pid) {
  TableCells cells{RowAt(items_, &Edition::items, pid)};
  cells.Text();
  const std::string_view word = cells.Text();
  for (std::size_t subtype = 0; subtype < std::size(kSubtypeWords); ++subtype) {
    if (word != kSubtypeWords[subtype].word) continue;
    const std::int32_t art = cells.Integer().value_or(kStandInItemArt);
    std::vector<std::int32_t> ints;
    for (const std::optional<std::int32_t> number : {cells.Integer(), cells.Integer()}) {
      if (number) ints.push_back(*number);
    }
    PidFacts facts{.fid = art,
                   .item_subtype = static_cast<ItemSubtype>(subtype),
                   .own_ints = kSubtypeWords[subtype].own_ints,
                   .starting_ints = std::move(ints)};
    if (facts.starting_ints->size() != facts.own_ints) facts.starting_ints.reset();
    facts.calibre = cells.Integer();
    facts.weapon_animation = cells.Integer();
    facts.script = cells.Integer();
    const std::optional<std::int32_t> flags = cells.Integer();
    facts.flags = flags ? static_cast<std::uint32_t>(*flags) : kUsualItemFlags;
    facts.light_distance = cells.Integer();
    if (facts.light_distance) facts.light_intensity = kFullLight;
    if (facts.item_subtype == ItemSubtype::kArmor) facts.armor = Armor(pid);
    return facts;
  }
  return std::nullopt;
}

std::optional<ArmorValues> BuiltInNames::Armor(std::int32_t pid) {
  TableCells cells{RowAt(armor_, &Edition::armor, pid)};
  if (cells.rest.empty()) return std::nullopt;
  ArmorValues armor{.armor_class = cells.Required()};
  for (std::int32_t& resistance : armor.resistances) resistance = cells.Required();
  for (std::int32_t& threshold : armor.thresholds) threshold = cells.Required();
  armor.perk = cells.Required();
  armor.male_fid = cells.Required();
  armor.female_fid = cells.Required();
  return armor;
}

// Patches and mods add art, so a table never tells that the game lacks any.
std::optional<bool> BuiltInNames::HasArt(std::int32_t art) {
  if (art > 0 && art < edition_.item_art_count) return true;
  TableCells animations{RowAt(critter_art_, &Edition::critter_art, art & 0xFFF)};
  while (const std::optional<std::int32_t> animation = animations.Integer()) {
    if ((art & ~0xFFF) == (kCritterBase | *animation << 12)) return true;
  }
  return std::nullopt;
}

std::optional<PidFacts> BuiltInNames::SceneryFacts(std::int32_t pid) {
  const auto* runs = ParsedTable(scenery_, &Edition::scenery, [](TableCells cells) {
    return SceneryRun{cells.Required(), cells.Required(), cells.Required(), cells.Required()};
  });
  const std::int32_t number = pid - kSceneryBase;
  for (const SceneryRun& run : *runs) {
    if (number < run.first || number > run.last) continue;
    PidFacts facts{.fid = kSceneryBase + run.first_art + number - run.first,
                   .own_ints = static_cast<std::size_t>(run.own_ints)};
    if (run.own_ints == 0) facts.starting_ints.emplace();
    return facts;
  }
  return std::nullopt;
}

}  // namespace wastefs::fallout
