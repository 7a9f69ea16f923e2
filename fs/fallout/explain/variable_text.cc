#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "codec/io/text.h"
#include "fs/fallout/explain/variable_report.h"
#include "fs/tree/explain.h"

namespace wastefs::fallout {
namespace {

// With the lines above and below the groups, about forty.
constexpr std::size_t kLinesForGroups = 28;
constexpr std::size_t kMostPipBoyLines = 4;

struct ScriptUse {
  const UsesInScript* script;
  const VariableUse* use;
};

// The uses that are about one value or one mask, or else all that add to the variable, or the rest.
struct UseGroup {
  enum class Kind : std::uint8_t { kValue, kBits, kSteps, kOther };
  using Key = std::pair<Kind, std::int64_t>;

  std::string_view name{};
  std::vector<ScriptUse> changes{};
  std::vector<ScriptUse> tests{};
};
using UseGroups = std::map<UseGroup::Key, UseGroup>;

UseGroup::Key GroupOf(const VariableUse& use) {
  using enum VariableAction;
  if (use.action == kAdds || use.action == kSubtracts) return {UseGroup::Kind::kSteps, 0};
  if (!use.value) return {UseGroup::Kind::kOther, 0};
  if (TakesMask(use.action)) return {UseGroup::Kind::kBits, static_cast<std::uint32_t>(*use.value)};
  return {UseGroup::Kind::kValue, *use.value};
}

UseGroups GroupUses(const VariableReport& report) {
  UseGroups groups;
  for (const Word& word : report.named.words) {
    groups[report.named.are_bits
               ? UseGroup::Key{UseGroup::Kind::kBits, std::int64_t{1} << word.number}
               : UseGroup::Key{UseGroup::Kind::kValue, word.number}]
        .name = word.text;
  }
  for (const UsesInScript& script : report.found.scripts) {
    // A macro can repeat one change many times in a procedure.
    std::set<
        std::tuple<std::string_view, VariableAction, std::optional<std::int32_t>, std::int32_t>>
        seen;
    for (const VariableUse& use : script.uses) {
      const std::int32_t id = use.message ? use.message->id : -1;
      if (use.never_runs || !seen.emplace(use.procedure, use.action, use.value, id).second)
        continue;
      UseGroup& group = groups[GroupOf(use)];
      (IsChange(use.action) ? group.changes : group.tests).push_back({&script, &use});
    }
  }
  for (auto& [key, group] : groups) {
    std::ranges::stable_sort(group.changes, {}, [](const ScriptUse& change) {
      const VariableUse& use = *change.use;
      return std::pair(use.action == VariableAction::kClearsBits,
                       use.message ? static_cast<int>(use.message->kind) : INT32_MAX);
    });
  }
  return groups;
}

// Printable, and no wider than the page.
std::string FittedLine(std::string_view text) {
  const std::string line = Printable(text);
  std::string_view rest = line;
  for (std::size_t width = 0; width + 3 < tree::kExplanationWidth && !rest.empty(); ++width) {
    TakeCharacter(rest);
  }
  return (rest.size() <= 3 ? line : line.substr(0, line.size() - rest.size()) + "...") + '\n';
}

std::string Counted(std::size_t count, std::string_view thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string WhatAChangeDoes(const VariableUse& use) {
  const std::string amount = use.value ? std::to_string(*use.value) : "an amount";
  switch (use.action) {
    case VariableAction::kAdds:
      return amount + " added";
    case VariableAction::kSubtracts:
      return amount + " subtracted";
    case VariableAction::kSetsBits:
      return use.value ? "set" : "bits set";
    case VariableAction::kClearsBits:
      return use.value ? "cleared" : "bits cleared";
    case VariableAction::kFlipsBits:
      return use.value ? "flipped" : "bits flipped";
    default:
      if (use.value) return "set to " + amount;
      return fmt::format("set to {}",
                         use.value_source.empty() ? "a computed value" : use.value_source);
  }
}

// "tested by kcbob (==, <), kstill (>=)"
std::string TestsLine(const std::vector<ScriptUse>& tests) {
  std::string line = "    tested by";
  for (auto first = tests.begin(); first != tests.end();) {
    std::set<VariableAction> actions;
    const UsesInScript* const script = first->script;
    line += fmt::format("{} {} ", first == tests.begin() ? "" : ",", script->script);
    for (; first != tests.end() && first->script == script; ++first)
      actions.insert(first->use->action);
    for (const VariableAction action : actions) {
      line.append(action == *actions.begin() ? "(" : ", ").append(WordFor(action));
    }
    line += ')';
  }
  return FittedLine(line);
}

class GroupPrinter {
 public:
  explicit GroupPrinter(VariableReport& report) : report_(report), groups_(GroupUses(report)) {}

  // As much as fits: first fewer changes of each value, and then fewer values.
  std::string Print() {
    for (const Layout layout : kLayouts) {
      layout_ = layout;
      if (LinesInAll() <= kLinesForGroups) return Lines();
    }
    std::vector<UseGroups::iterator> by_weight;
    for (auto group = groups_.begin(); group != groups_.end(); ++group) by_weight.push_back(group);
    std::ranges::stable_sort(by_weight, {}, [this](UseGroups::iterator group) {
      return std::tuple(Holds(group->first), !group->second.name.empty(),
                        group->second.changes.size());
    });
    std::size_t dropped = 0;
    for (std::size_t lines = LinesInAll(); lines >= kLinesForGroups; ++dropped) {
      lines -= LinesIn(by_weight[dropped]->second);
      groups_.erase(by_weight[dropped]);
    }
    return Lines() + fmt::format("and {}\n", Counted(dropped, "more value"));
  }

 private:
  struct Layout {
    std::size_t changes;  // With none, the first shares the line of its value.
    bool has_lines_for_messages;
    bool has_tests;
  };
  static constexpr Layout kLayouts[] = {{12, true, true},  {6, true, true},  {3, true, true},
                                        {2, true, true},   {1, true, true},  {1, false, true},
                                        {1, false, false}, {0, false, false}};

  bool Holds(UseGroup::Key key) const {
    if (key.first == UseGroup::Kind::kBits)
      return key.second != 0 && (report_.value & key.second) == key.second;
    return key.first == UseGroup::Kind::kValue && key.second == report_.value;
  }

  bool ShowsTests(const UseGroup& group) const {
    return !group.tests.empty() &&
           (layout_.has_tests || (group.changes.empty() && layout_.changes != 0));
  }

  std::size_t LinesIn(const UseGroup& group) const {
    std::size_t lines = ShowsTests(group) ? 2 : 1;
    for (std::size_t i = 0; i < std::min(layout_.changes, group.changes.size()); ++i) {
      lines += layout_.has_lines_for_messages && group.changes[i].use->message ? 2U : 1U;
    }
    return lines;
  }

  std::size_t LinesInAll() const {
    std::size_t lines = 0;
    for (const auto& [key, group] : groups_) lines += LinesIn(group);
    return lines;
  }

  std::string Heading(UseGroup::Key key, const UseGroup& group) const {
    const auto mask = static_cast<std::uint32_t>(key.second);
    std::string line = key.first == UseGroup::Kind::kValue   ? std::to_string(key.second)
                       : key.first == UseGroup::Kind::kSteps ? "counting"
                       : key.first == UseGroup::Kind::kOther ? "other uses"
                       : std::has_single_bit(mask)
                           ? fmt::format("bit {} ({})", std::countr_zero(mask), mask)
                           : fmt::format("bits {:#x}", mask);
    if (!group.name.empty()) line.append(" ").append(group.name);
    if (group.changes.size() > std::max<std::size_t>(layout_.changes, 1)) {
      line += fmt::format(", changed in {} places", group.changes.size());
    }
    if (Holds(key)) line += key.first == UseGroup::Kind::kBits ? "  <- set now" : "  <- now";
    return line;
  }

  std::string ChangeLines(const ScriptUse& change) {
    const auto& [script, use] = change;
    std::string where = fmt::format("{}, {}", script->script, use->procedure);
    if (!use->caller.empty()) where += " from " + use->caller;
    if (!script->title.empty()) where = fmt::format("{} ({})", script->title, where);
    const std::string line = fmt::format("    {} by {}", WhatAChangeDoes(*use), where);
    const std::string text = use->message ? report_.scripts.TextOf(*use->message) : "";
    if (text.empty()) return FittedLine(line);
    const std::string said = fmt::format(
        "{}\"{}\"", use->message->kind == ScriptMessage::Kind::kOption ? "you say " : "", text);
    return layout_.has_lines_for_messages ? FittedLine(line) + FittedLine("        " + said)
                                          : FittedLine(line + ": " + said);
  }

  std::string Lines() {
    std::string lines;
    for (const auto& [key, group] : groups_) {
      std::string heading = Heading(key, group);
      if (layout_.changes == 0 && !group.changes.empty()) {
        heading.append(": ").append(Trim(ChangeLines(group.changes.front())));
      }
      lines += FittedLine(heading);
      for (std::size_t i = 0; i < std::min(layout_.changes, group.changes.size()); ++i) {
        lines += ChangeLines(group.changes[i]);
      }
      if (ShowsTests(group)) lines += TestsLine(group.tests);
    }
    return lines;
  }

  VariableReport& report_;
  UseGroups groups_;
  Layout layout_{};
};

std::string WhyNoScripts(const VariableReport& report) {
  const NameChoice& choice = report.names.choice();
  if (choice.data)
    return "none that could use it is in the game data; --game-data DIR names a whole install";
  if (choice.offered) return "not read, as the game data does not fit this save: " + choice.misfit;
  return "not at hand; with --game-data DIR, the game's folder, they tell who sets each value";
}

std::string ScriptsSummary(const VariableReport& report) {
  const FoundUses& found = report.found;
  if (found.scripts_read == 0 && found.unreadable.empty()) return WhyNoScripts(report);
  std::size_t uses = 0;
  std::size_t never_run = 0;
  for (const UsesInScript& script : found.scripts) {
    uses += script.uses.size();
    for (const VariableUse& use : script.uses) never_run += use.never_runs ? 1U : 0U;
  }
  std::string text = fmt::format("{} in {} of {}", Counted(uses, "use"), found.scripts.size(),
                                 Counted(found.scripts_read, "script"));
  if (never_run != 0) text += fmt::format(", {} of them in code that never runs", never_run);
  text += uses != 0 ? "; --json lists them all." : ".";
  if (found.unresolved != 0) {
    text += fmt::format(
        " Unresolved: {} of a variable that is chosen only in play, which may be this one.",
        Counted(found.unresolved, "use"));
  }
  if (!found.unreadable.empty()) {
    text += fmt::format(" Unreadable: {}, such as {}", Counted(found.unreadable.size(), "file"),
                        found.unreadable.front());
  }
  return text;
}

}  // namespace

std::string VariableText(VariableReport& report) {
  std::string text = tree::Paragraph("Index", std::to_string(report.variable.index));
  text += tree::Paragraph("Now", report.names.ValueWithName(report.variable, report.value));
  if (report.initial)
    text +=
        tree::Paragraph("Initially", report.names.ValueWithName(report.variable, *report.initial));
  for (std::size_t i = 0; i < std::min(report.shown_as.size(), kMostPipBoyLines); ++i) {
    const PipBoyLine& line = report.shown_as[i];
    const std::string label = AsciiUpper(line.kind.substr(0, 1)).append(line.kind.substr(1));
    std::string about = line.shown;
    const auto add = [&about](std::string_view part) {
      about.append(about.empty() ? "" : " ").append(part);
    };
    if (line.state != line.kind) add(fmt::format("[{}]", line.state));
    if (!line.rule.empty()) add(fmt::format("({})", line.rule));
    text += tree::Paragraph(label, Printable(about));
  }
  text += tree::Paragraph("Scripts", Printable(ScriptsSummary(report)));
  const std::string groups = GroupPrinter(report).Print();
  return groups.empty() ? text : text + '\n' + groups;
}

}  // namespace wastefs::fallout
