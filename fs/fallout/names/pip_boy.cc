#include "fs/fallout/names/pip_boy.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "codec/fallout/save/engine_lists.h"
#include "fs/fallout/names/name_choice.h"

namespace wastefs::fallout {
namespace {

struct TownReputation {
  std::int32_t global;
  std::size_t town;
};

// Compiled into Fallout 2, in the order of its character screen.
constexpr TownReputation kTownReputations[] = {{47, 0},  {48, 2},  {49, 1},  {50, 4},  {51, 5},
                                               {52, 3},  {53, 8},  {54, 6},  {55, 7},  {56, 13},
                                               {57, 10}, {59, 11}, {61, 14}, {63, 17}, {64, 19},
                                               {65, 18}, {66, 25}, {294, 9}, {308, 20}};
constexpr TitleRule kTownStandings[] = {{30, 2000},
                                        {15, 2001},
                                        {1, 2002},
                                        {0, 2003},
                                        {-15, 2004},
                                        {-30, 2005},
                                        {std::numeric_limits<std::int32_t>::min(), 2006}};
constexpr std::int32_t kFirstAddictionTitle = 1004;

constexpr std::int32_t kAlwaysShown = std::numeric_limits<std::int32_t>::min();

// The rule with the highest threshold that the value reaches.
const TitleRule* RankFor(std::span<const TitleRule> ranks, std::int32_t value) {
  const TitleRule* best = nullptr;
  for (const TitleRule& rank : ranks) {
    if (rank.number <= value && (best == nullptr || rank.number > best->number)) best = &rank;
  }
  return best;
}

bool IsOfFirstGame(const Names& names) { return names.facts().game == Game::kFallout1; }

template <class List, class... Parameters>
const List* PipBoyRules(const Names& names, const List* (NameSource::*question)(Parameters...),
                        Parameters... arguments) {
  if (!names.Fit()) return nullptr;
  return IsOfFirstGame(names) ? (Fallout1Engine().*question)(arguments...)
                              : names.choice().Ask(question, arguments...);
}

std::string Labelled(const std::string& label, const std::string& text) {
  return label.empty() || text.empty() ? label + text : label + ": " + text;
}

// Leaves out what hangs on a global that the save lacks.
struct PipBoyPage {
  const std::int32_t* ValueOf(std::int32_t global) const {
    const auto index = static_cast<std::size_t>(global);
    return index < globals.size() ? &globals[index] : nullptr;
  }

  void Add(std::string_view kind, std::string_view state, std::string shown, std::int32_t global,
           std::string rule) {
    lines.push_back(
        {kind, state, std::move(shown), static_cast<std::size_t>(global), std::move(rule)});
  }

  void AddQuest(const QuestRule& quest) {
    const std::int32_t* value = ValueOf(quest.global);
    if (value == nullptr) return;
    const bool is_first = IsOfFirstGame(names);
    const char* state = *value < quest.shown ? "hidden" : *value < quest.done ? "open" : "done";
    const std::string shown =
        Labelled(names.Message(is_first ? MessageFile::kPipBoy : MessageFile::kMaps, quest.heading),
                 names.Message(is_first ? MessageFile::kPipBoy : MessageFile::kQuests, quest.text));
    const std::string listed =
        quest.shown == kAlwaysShown ? "always listed" : fmt::format("listed from {}", quest.shown);
    // The first value that ends a quest is often its failure.
    Add("quest", state, shown, quest.global,
        fmt::format("{}; any value above {} ends it, won or lost", listed,
                    std::int64_t{quest.done} - 1));
  }

  void AddTitle(std::string_view kind, MessageFile file, const TitleRule& title) {
    if (const std::int32_t* value = ValueOf(title.number)) {
      Add(kind, *value != 0 ? "held" : "hidden", names.Message(file, title.message), title.number,
          "listed unless 0");
    }
  }

  void AddRanked(std::string_view kind, const std::string& label, std::int32_t global,
                 std::span<const TitleRule> ranks) {
    const std::int32_t* value = ValueOf(global);
    if (value == nullptr) return;
    const TitleRule* rank = RankFor(ranks, *value);
    if (rank == nullptr) return Add(kind, kind, label, global, "");
    Add(kind, kind, Labelled(label, names.Message(MessageFile::kEditor, rank->message)), global,
        rank->number == kAlwaysShown ? "the lowest rank"
                                     : fmt::format("this rank from {}", rank->number));
  }

  const Names& names;
  std::span<const std::int32_t> globals;
  std::vector<PipBoyLine> lines{};
};

}  // namespace

PipBoyLines QuestLines(const Names& names, std::span<const std::int32_t> globals) {
  const auto* rules = PipBoyRules(names, &NameSource::Quests);
  if (rules == nullptr) return std::nullopt;
  std::vector<QuestRule> quests = *rules;
  std::ranges::stable_sort(quests, {}, &QuestRule::heading);
  PipBoyPage page{names, globals};
  for (const QuestRule& quest : quests) page.AddQuest(quest);
  return std::move(page.lines);
}

PipBoyLines HolodiskLines(const Names& names, std::span<const std::int32_t> globals) {
  const auto* disks = PipBoyRules(names, &NameSource::Titles, TitleList::kHolodisks);
  if (disks == nullptr) return std::nullopt;
  PipBoyPage page{names, globals};
  for (const TitleRule& disk : *disks) page.AddTitle("holodisk", MessageFile::kPipBoy, disk);
  return std::move(page.lines);
}

PipBoyLines ReputationLines(const Names& names, std::span<const std::int32_t> globals) {
  if (!names.Fit()) return std::nullopt;
  PipBoyPage page{names, globals};
  const auto karma = static_cast<std::int32_t>(KarmaGlobal(names.facts().game));
  const auto* ranks = PipBoyRules(names, &NameSource::Titles, TitleList::kKarmaRanks);
  page.AddRanked("karma", "", karma, ranks != nullptr ? *ranks : std::span<const TitleRule>());
  if (const auto* titles = PipBoyRules(names, &NameSource::Titles, TitleList::kKarmaTitles)) {
    for (const TitleRule& title : *titles) {
      if (title.number != karma) page.AddTitle("title", MessageFile::kEditor, title);
    }
  }
  if (IsOfFirstGame(names)) return std::move(page.lines);
  for (const TownReputation& town : kTownReputations) {
    page.AddRanked("town", names.TownTitle(town.town), town.global, kTownStandings);
  }
  std::int32_t title = kFirstAddictionTitle;
  for (const Addiction& addiction : AddictionsOf(Game::kFallout2)) {
    page.AddTitle("addiction", MessageFile::kEditor,
                  {static_cast<std::int32_t>(addiction.global), title++});
  }
  return std::move(page.lines);
}

std::vector<PipBoyLine> PipBoyLinesOf(const Names& names, std::size_t global, std::int32_t value) {
  const std::vector<std::int32_t> globals(global + 1, value);
  std::vector<PipBoyLine> lines;
  for (const auto page : {QuestLines, HolodiskLines, ReputationLines}) {
    for (PipBoyLine& line : page(names, globals).value_or(std::vector<PipBoyLine>())) {
      if (line.global == global) lines.push_back(std::move(line));
    }
  }
  return lines;
}

bool AreHolodisksGuessed(const Names& names) {
  const auto* disks = PipBoyRules(names, &NameSource::Titles, TitleList::kHolodisks);
  return disks != nullptr && !disks->empty() && disks->front().message < 0;
}

}  // namespace wastefs::fallout
