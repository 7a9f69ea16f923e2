#include "fs/fallout/explain/critter_script.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "codec/io/text.h"
#include "fs/fallout/explain/script_library.h"
#include "fs/fallout/names/pip_boy.h"
#include "fs/tree/explain.h"
#include "fs/tree/json.h"

namespace wastefs::fallout {
namespace {

constexpr std::size_t kMostChangesOfCritter = 25;

// A local's and a map variable's path start from the map.
std::string PathOfVariable(const Names& names, std::int64_t script, VariableScope scope,
                           std::int32_t index) {
  if (scope == VariableScope::kMap) return fmt::format("vars/{}", index);
  const auto or_index = [index](std::string_view name) {
    return name.empty() ? std::to_string(index) : std::string(name);
  };
  if (scope == VariableScope::kGlobal)
    return "globals/" + or_index(names.Global(static_cast<std::size_t>(index)));
  const NamedVariables locals = names.Locals(script);
  const std::string_view* name = EntryAt(&locals, index);
  return fmt::format("locals/{}/{}", names.Script(script), or_index(name != nullptr ? *name : ""));
}

std::vector<std::string> ChangesIn(const Names& names, std::int64_t script,
                                   std::string_view procedure) {
  // Each with whether it is the player's karma or a title, which most scripts change in many ways.
  std::vector<std::pair<bool, std::string>> changes;
  const std::vector<std::int32_t> globals(names.facts().global_count.value_or(0));
  const auto reputations = ReputationLines(names, globals).value_or(std::vector<PipBoyLine>());
  for (const VariableUse& use : ScriptLibrary(names).UsesIn(script)) {
    const bool is_there =
        EqualsIgnoringCase(use.caller.empty() ? use.procedure : use.caller, procedure);
    if (!is_there || use.never_runs || !use.index || !IsChange(use.action)) continue;
    const bool is_reputation = use.scope == VariableScope::kGlobal &&
                               std::ranges::count(reputations, static_cast<std::size_t>(*use.index),
                                                  &PipBoyLine::global) != 0;
    changes.emplace_back(
        is_reputation,
        fmt::format("{} {} {}", PathOfVariable(names, script, use.scope, *use.index),
                    WordFor(use.action), use.value ? std::to_string(*use.value) : "?"));
  }
  std::ranges::sort(changes);
  std::vector<std::string> lines;
  for (const auto& [is_reputation, line] : changes) {
    if (lines.empty() || lines.back() != line) lines.push_back(line);
  }
  return lines;
}

}  // namespace

void AddMeaningsOfCritter(tree::Listing& listing, std::int64_t script,
                          std::function<const Names&()> names) {
  listing.explain = [script, names = std::move(names)](const tree::Entry& entry,
                                                       tree::Notation notation) -> std::string {
    const bool is_death = entry.name == "dead";
    if (!is_death && entry.name != "last_attacker") return "";
    std::vector<std::string> lines =
        ChangesIn(names(), script, is_death ? "destroy_p_proc" : "damage_p_proc");
    if (notation == tree::Notation::kJson) {
      for (std::string& line : lines) line = tree::JsonString(line);
      return fmt::format(R"("script_changes": [{}])", fmt::join(lines, ", "));
    }
    if (lines.empty()) return "";
    std::string text = tree::Paragraph(
        "Its script",
        Printable(fmt::format(
            "When it is {}, {} may change these, and an edit here leaves them as they are:",
            is_death ? "killed" : "hurt", names().Script(script))));
    for (std::size_t i = 0; i < std::min(lines.size(), kMostChangesOfCritter); ++i) {
      text += "    " + Printable(lines[i]) + '\n';
    }
    if (lines.size() <= kMostChangesOfCritter) return text;
    return text + fmt::format("    and {} more, which --json lists\n",
                              lines.size() - kMostChangesOfCritter);
  };
}

}  // namespace wastefs::fallout
