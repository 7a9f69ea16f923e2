#include "codec/fallout/names/built_in_names.h"

#include <algorithm>
#include <string>

#include "codec/fallout/names/table.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

struct SubtypeWord {
  char word[10];
  std::uint8_t trailing_words;
};

// In the order of ItemSubtype.
constexpr SubtypeWord kSubtypeWords[] = {{"armor", 0}, {"container", 0}, {"drug", 0}, {"weapon", 2},
                                         {"ammo", 1},  {"misc", 1},      {"key", 1}};

constexpr std::int32_t kSceneryBase = 0x02000000;

template <class T, class Parse>
const std::vector<T>* ParsedTable(LazyList<T>& list, const EditionTables::Table& table,
                                  Parse parse) {
  return list.Get([&] {
    const std::vector<std::string_view> rows = TableRows(table.rows, table.changes);
    std::vector<T> parsed;
    parsed.reserve(rows.size());
    for (const std::string_view row : rows) parsed.push_back(parse(TableCells(row)));
    return parsed;
  });
}

TableCells RowAt(LazyList<std::string_view>& list, const EditionTables::Table& table,
                 std::int64_t number) {
  const auto* row = EntryAt(list.Get([&] { return TableRows(table.rows, table.changes); }), number);
  return TableCells(row == nullptr ? "" : *row);
}

std::int32_t RequiredCell(TableCells& cells) { return cells.Integer().value_or(0); }

TitleRule ParseTitleRule(TableCells cells) { return {RequiredCell(cells), RequiredCell(cells)}; }

}  // namespace

const std::vector<NamedGlobal>* BuiltInNames::Globals() {
  return ParsedTable(globals_, tables_.globals, [](TableCells cells) {
    const std::string_view name = cells.Text();
    const bool is_left_out = TableCells(cells).Text().empty();
    return NamedGlobal{name, is_left_out ? 0 : cells.Integer()};
  });
}

const std::vector<NamedScript>* BuiltInNames::Scripts() {
  return ParsedTable(scripts_, tables_.scripts, [](TableCells cells) {
    return NamedScript{cells.Text(), cells.Integer()};
  });
}

const std::vector<NamedMap>* BuiltInNames::Maps() {
  return ParsedTable(maps_, tables_.maps, [](TableCells cells) {
    return NamedMap{cells.Text(), cells.Text()};
  });
}

const std::vector<NamedTown>* BuiltInNames::Towns() {
  return ParsedTable(towns_, tables_.towns, [this](TableCells cells) {
    NamedTown town{.name = cells.Text()};
    while (const NamedMap* map = EntryAt(Maps(), cells.Integer().value_or(-1))) {
      // A title in Fallout 1 is only the town's name again.
      town.entrances.push_back(tables_.game == Game::kFallout1 ? map->file : map->title);
    }
    return town;
  });
}

const std::vector<std::int32_t>* BuiltInNames::PartyPids() {
  return ParsedTable(party_, tables_.party, [](TableCells cells) { return RequiredCell(cells); });
}

const std::vector<QuestRule>* BuiltInNames::Quests() {
  return ParsedTable(quests_, tables_.quests, [](TableCells cells) {
    return QuestRule{RequiredCell(cells), RequiredCell(cells), RequiredCell(cells),
                     RequiredCell(cells), RequiredCell(cells)};
  });
}

const std::vector<TitleRule>* BuiltInNames::Titles(TitleList list) {
  if (list == TitleList::kKarmaRanks) return nullptr;
  return list == TitleList::kHolodisks ? ParsedTable(holodisks_, tables_.holodisks, ParseTitleRule)
                                       : ParsedTable(karma_, tables_.karma, ParseTitleRule);
}

std::optional<NamedVariables> BuiltInNames::MapVariables(std::string_view map, std::size_t count) {
  const std::string header = std::string("\n[").append(map).append("]");
  const EditionTables::Table& table = tables_.map_variables;
  std::string_view text =
      table.changes.find(header) != std::string_view::npos ? table.changes : table.rows;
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

std::optional<std::string_view> BuiltInNames::Message(MessageFile file, std::int64_t id) {
  const std::int64_t number = id % kMessagesPerPrototype == 0 ? id / kMessagesPerPrototype : -1;
  switch (file) {
    case MessageFile::kItems:
      return RowAt(items_, tables_.items, number).Text();
    case MessageFile::kCritters:
      return RowAt(critters_, tables_.critters, number).Text();
    case MessageFile::kMaps: {
      const NamedTown* town = EntryAt(Towns(), id - FirstTownMessage(tables_.game));
      return town == nullptr ? "" : town->name;
    }
    case MessageFile::kPipBoy:
    case MessageFile::kEditor:
      return RowAt(titles_, tables_.titles, id).Text();
    default:
      return std::nullopt;
  }
}

std::optional<PidFacts> BuiltInNames::Facts(std::int32_t pid) {
  return pid < kSceneryBase ? ItemFacts(pid) : SceneryFacts(pid);
}

std::optional<PidFacts> BuiltInNames::ItemFacts(std::int32_t pid) {
  TableCells cells = RowAt(items_, tables_.items, pid);
  cells.Text();
  const std::string_view word = cells.Text();
  for (std::size_t subtype = 0; subtype < std::size(kSubtypeWords); ++subtype) {
    if (word != kSubtypeWords[subtype].word) continue;
    PidFacts facts{.fid = cells.Integer(),
                   .item_subtype = static_cast<ItemSubtype>(subtype),
                   .trailing_words = kSubtypeWords[subtype].trailing_words};
    std::vector<std::int32_t> words;
    while (const auto number = cells.Integer()) words.push_back(*number);
    if (words.size() == facts.trailing_words) facts.starting_words = std::move(words);
    return facts;
  }
  return std::nullopt;
}

std::optional<PidFacts> BuiltInNames::SceneryFacts(std::int32_t pid) {
  const auto* runs = ParsedTable(scenery_, tables_.scenery, [](TableCells cells) {
    return SceneryRun{RequiredCell(cells), RequiredCell(cells), RequiredCell(cells),
                      RequiredCell(cells)};
  });
  const std::int32_t number = pid - kSceneryBase;
  for (const SceneryRun& run : *runs) {
    if (number < run.first || number > run.last) continue;
    PidFacts facts{.fid = kSceneryBase + run.first_art + number - run.first,
                   .trailing_words = static_cast<std::size_t>(run.trailing_words)};
    if (run.trailing_words == 0) facts.starting_words.emplace();
    return facts;
  }
  return std::nullopt;
}

}  // namespace wastefs::fallout
