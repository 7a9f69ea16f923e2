#include "fs/fallout/view/save/pip_boy_view.h"

#include <algorithm>
#include <limits>
#include <string>
#include <utility>

#include "codec/io/error.h"
#include "codec/io/text.h"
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
constexpr TitleRule kAddictions[] = {{21, 1004}, {22, 1005}, {23, 1006},  {24, 1007},
                                     {25, 1008}, {26, 1009}, {296, 1010}, {295, 1011}};

constexpr std::int32_t kFallout1KarmaGlobal = 155;
constexpr std::int32_t kAlwaysShown = std::numeric_limits<std::int32_t>::min();

// The rule with the highest threshold that the value reaches.
const TitleRule* RankFor(std::span<const TitleRule> ranks, std::int32_t value) {
  const TitleRule* best = nullptr;
  for (const TitleRule& rank : ranks) {
    if (rank.number <= value && (best == nullptr || rank.number > best->number)) best = &rank;
  }
  return best;
}

// Each line is "STATE  what the game shows  [GLOBAL = value, initially N; rule]".
class PipBoy {
 public:
  PipBoy(const Names& names, std::vector<std::int32_t> globals)
      : names_(names),
        globals_(std::move(globals)),
        is_first_(names.facts().game == Game::kFallout1) {}

  std::string Quests() {
    const auto* rules = Rules(&NameSource::Quests);
    if (rules == nullptr) return Missing("quests");
    std::vector<QuestRule> quests = *rules;
    std::stable_sort(quests.begin(), quests.end(), [](const auto& left, const auto& right) {
      return left.heading < right.heading;
    });
    for (const QuestRule& quest : quests) AddQuest(quest);
    return std::move(text_);
  }

  std::string Holodisks() {
    const auto* disks = Rules(&NameSource::Titles, TitleList::kHolodisks);
    if (disks == nullptr) return Missing("holodisks");
    if (!disks->empty() && disks->front().message < 0) {
      text_ = "# Without the game's holodisk.txt, these are the globals that are named as disks.\n";
    }
    for (const TitleRule& disk : *disks) AddTitle(MessageFile::kPipBoy, disk);
    return std::move(text_);
  }

  std::string Reputation() {
    const auto* titles = Rules(&NameSource::Titles, TitleList::kKarmaTitles);
    if (!names_.Fit()) return Missing("reputations");
    const std::int32_t karma = is_first_ ? kFallout1KarmaGlobal : 0;
    AddKarma(karma);
    for (std::size_t i = 0; titles != nullptr && i < titles->size(); ++i) {
      if ((*titles)[i].number != karma) AddTitle(MessageFile::kEditor, (*titles)[i]);
    }
    if (is_first_) return std::move(text_);
    for (const TownReputation& town : kTownReputations) {
      AddRanked("town", names_.TownTitle(town.town), town.global, kTownStandings);
    }
    for (const auto& addiction : kAddictions) AddTitle(MessageFile::kEditor, addiction);
    return std::move(text_);
  }

  std::string InitialValues() {
    if (!names_.Fit()) return Missing("initial values");
    for (std::size_t i = 0; i < globals_.size(); ++i) {
      const auto initial = names_.InitialValue(i);
      const char* state = !initial ? "unknown" : *initial == globals_[i] ? "same" : "changed";
      text_ += fmt::format("{:<8}{}\n", state, Variable(i));
    }
    return std::move(text_);
  }

 private:
  template <class List, class... Parameters>
  const List* Rules(const List* (NameSource::*question)(Parameters...),
                    Parameters... arguments) const {
    if (!names_.Fit()) return nullptr;
    return is_first_ ? (Fallout1Engine().*question)(arguments...)
                     : names_.choice().Ask(question, arguments...);
  }

  static std::string Missing(std::string_view what) {
    return fmt::format("# The {} of this game are not known; --game-data DIR supplies them.\n",
                       what);
  }

  std::string Variable(std::size_t index) const {
    std::string name = names_.Global(index);
    if (name.empty()) name = fmt::format("globals/{}", index);
    std::string text = fmt::format("{} = {}", Printable(name), globals_[index]);
    if (const auto initial = names_.InitialValue(index)) {
      text += fmt::format(", initially {}", *initial);
    }
    return text;
  }

  const std::int32_t* ValueOf(std::int32_t global) const { return EntryAt(&globals_, global); }

  void AddLine(std::string_view state, std::string shown, std::int32_t global,
               std::string_view rule) {
    if (!shown.empty()) shown += "  ";
    text_ +=
        fmt::format("{:<8}{}[{}{}{}]\n", state, Printable(shown),
                    Variable(static_cast<std::size_t>(global)), rule.empty() ? "" : "; ", rule);
  }

  static std::string Labelled(const std::string& label, const std::string& text) {
    return label.empty() || text.empty() ? label + text : label + ": " + text;
  }

  void AddQuest(const QuestRule& quest) {
    const std::int32_t* value = ValueOf(quest.global);
    if (value == nullptr) return;
    const char* state = *value < quest.shown ? "hidden" : *value < quest.done ? "open" : "done";
    const std::string shown = Labelled(
        names_.Message(is_first_ ? MessageFile::kPipBoy : MessageFile::kMaps, quest.heading),
        names_.Message(is_first_ ? MessageFile::kPipBoy : MessageFile::kQuests, quest.text));
    const std::string listed =
        quest.shown == kAlwaysShown ? "always listed" : fmt::format("listed from {}", quest.shown);
    AddLine(state, shown, quest.global, fmt::format("{}, struck out from {}", listed, quest.done));
  }

  void AddTitle(MessageFile file, const TitleRule& title) {
    if (const std::int32_t* value = ValueOf(title.number)) {
      AddLine(*value != 0 ? "held" : "hidden", names_.Message(file, title.message), title.number,
              "listed unless 0");
    }
  }

  void AddRanked(std::string_view state, const std::string& label, std::int32_t global,
                 std::span<const TitleRule> ranks) {
    const std::int32_t* value = ValueOf(global);
    if (value == nullptr) return;
    const TitleRule* rank = RankFor(ranks, *value);
    if (rank == nullptr) return AddLine(state, label, global, "");
    const std::string title = names_.Message(MessageFile::kEditor, rank->message);
    AddLine(state, Labelled(label, title), global,
            rank->number == kAlwaysShown ? "the lowest rank"
                                         : fmt::format("this rank from {}", rank->number));
  }

  void AddKarma(std::int32_t global) {
    std::span<const TitleRule> ranks;
    if (const auto* known = Rules(&NameSource::Titles, TitleList::kKarmaRanks)) {
      ranks = *known;
    }
    AddRanked("karma", "", global, ranks);
  }

  const Names& names_;
  std::vector<std::int32_t> globals_;
  bool is_first_;
  std::string text_;
};

}  // namespace

void AddPipBoyReports(tree::Listing& slot, const std::function<const Names&()>& names,
                      const std::function<std::vector<std::int32_t>()>& globals) {
  const auto add = [&](std::string_view file, std::string (PipBoy::*print)()) -> tree::Entry& {
    return slot.Add(file, tree::Report{[names, globals, print] {
                      PipBoy pip_boy(names(), globals());
                      return (pip_boy.*print)();
                    }});
  };
  add("quests.txt", &PipBoy::Quests).interest = tree::Interest::kHigh;
  add("holodisks.txt", &PipBoy::Holodisks);
  add("reputation.txt", &PipBoy::Reputation);
  add("initial_values.txt", &PipBoy::InitialValues);
}

}  // namespace wastefs::fallout
