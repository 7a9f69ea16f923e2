#include "fs/fallout/view/save/pip_boy_view.h"

#include <fmt/format.h>

#include <span>
#include <string>

#include "codec/io/text.h"
#include "fs/fallout/names/pip_boy.h"

namespace wastefs::fallout {
namespace {

using Globals = std::span<const std::int32_t>;

std::string NotKnown(std::string_view what) {
  return fmt::format("# The {} of this game are not known; --game-data DIR supplies them.\n", what);
}

// "GVAR_STILL_STATUS = 3 (STILL_FAIL), initially 0"
std::string GlobalText(const Names& names, std::size_t index, std::int32_t value) {
  const Variable global{.index = index, .name = names.Global(index)};
  std::string text =
      global.name.empty() ? fmt::format("globals/{}", index) : Printable(global.name);
  text += " = " + names.ValueWithName(global, value);
  if (const auto initial = names.InitialValue(index))
    text += fmt::format(", initially {}", *initial);
  return text;
}

// Each line is "STATE  what the game shows  [GLOBAL = value, initially N; rule]".
std::string PageText(const Names& names, Globals globals, const PipBoyLines& lines,
                     std::string_view what) {
  if (!lines) return NotKnown(what);
  std::string text;
  for (const PipBoyLine& line : *lines) {
    text += fmt::format("{:<8}{}{}[{}{}{}]\n", line.state, Printable(line.shown),
                        line.shown.empty() ? "" : "  ",
                        GlobalText(names, line.global, globals[line.global]),
                        line.rule.empty() ? "" : "; ", line.rule);
  }
  return text;
}

std::string QuestsText(const Names& names, Globals globals) {
  return PageText(names, globals, QuestLines(names, globals), "quests");
}

std::string HolodisksText(const Names& names, Globals globals) {
  return (AreHolodisksGuessed(names) ? "# Without the game's holodisk.txt, these are the globals "
                                       "that are named as disks.\n"
                                     : "") +
         PageText(names, globals, HolodiskLines(names, globals), "holodisks");
}

std::string ReputationText(const Names& names, Globals globals) {
  return PageText(names, globals, ReputationLines(names, globals), "reputations");
}

std::string InitialValuesText(const Names& names, Globals globals) {
  if (!names.Fit()) return NotKnown("initial values");
  std::string text;
  for (std::size_t i = 0; i < globals.size(); ++i) {
    const auto initial = names.InitialValue(i);
    const char* state = !initial ? "unknown" : *initial == globals[i] ? "same" : "changed";
    text += fmt::format("{:<8}{}\n", state, GlobalText(names, i, globals[i]));
  }
  return text;
}

}  // namespace

void AddPipBoyReports(tree::Listing& slot, const std::function<const Names&()>& names,
                      const std::function<std::vector<std::int32_t>()>& globals) {
  const auto add = [&](std::string_view file,
                       std::string (*print)(const Names&, Globals)) -> tree::Entry& {
    return slot.Add(file,
                    tree::Report{[names, globals, print] { return print(names(), globals()); }});
  };
  add("quests.txt", QuestsText).interest = tree::Interest::kHigh;
  add("holodisks.txt", HolodisksText);
  add("reputation.txt", ReputationText);
  add("initial_values.txt", InitialValuesText);
}

}  // namespace wastefs::fallout
