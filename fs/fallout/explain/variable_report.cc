#include "fs/fallout/explain/variable_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string_view>
#include <utility>

#include "fs/tree/json.h"

namespace wastefs::fallout {
namespace {

using tree::JsonString;

std::optional<std::int32_t> InitialValueOf(const Names& names, const Variable& variable) {
  if (variable.scope == VariableScope::kGlobal) return names.InitialValue(variable.index);
  if (variable.scope == VariableScope::kLocal) return 0;
  const auto values = names.GamValues(variable.map);
  if (!values || variable.index >= values->size()) return std::nullopt;
  return (*values)[variable.index];
}

std::string NumberOrNull(std::optional<std::int32_t> number) {
  return number ? std::to_string(*number) : "null";
}

std::string TextOrNull(std::string_view text) { return text.empty() ? "null" : JsonString(text); }

std::string JsonLines(const std::vector<std::string>& elements) {
  return elements.empty() ? "[]" : fmt::format("[\n    {}\n  ]", fmt::join(elements, ",\n    "));
}

std::string UseAsJson(ScriptLibrary& library, const UsesInScript& script, const VariableUse& use) {
  std::string json = fmt::format(R"({{"script": {}, "procedure": {}, "action": "{}", "value": {})",
                                 JsonString(script.script), JsonString(use.procedure),
                                 WordFor(use.action), NumberOrNull(use.value));
  const auto add = [&json](std::string_view key, std::string_view text) {
    if (!text.empty()) json += fmt::format(R"(, "{}": {})", key, JsonString(text));
  };
  add("source", use.value_source);
  add("display_name", script.title);
  add("caller", use.caller);
  if (use.message) {
    add(use.message->kind == ScriptMessage::Kind::kOption ? "player_says" : "message",
        library.TextOf(*use.message));
  }
  return json + (use.never_runs ? R"(, "never_runs": true})" : "}");
}

}  // namespace

VariableReport::VariableReport(const Names& its_names, Variable subject, std::int32_t current,
                               ScriptLines on_map)
    : names(its_names),
      variable(std::move(subject)),
      value(current),
      initial(InitialValueOf(names, variable)),
      named(names.ValuesOf(variable)),
      scripts(names),
      found(scripts.Find(variable, std::move(on_map))) {
  if (variable.scope == VariableScope::kGlobal)
    shown_as = PipBoyLinesOf(names, variable.index, value);
}

void VariableReport::NarrowToBit(std::int64_t bit) {
  std::erase_if(named.words,
                [&](const Word& word) { return !named.are_bits || word.number != bit; });
  for (UsesInScript& script : found.scripts) {
    std::erase_if(script.uses, [bit](const VariableUse& use) {
      return (use.action != VariableAction::kSets && !TakesMask(use.action)) ||
             (use.value.value_or(-1) >> bit & 1) == 0;
    });
  }
  std::erase_if(found.scripts, [](const UsesInScript& script) { return script.uses.empty(); });
}

std::string VariableJson(VariableReport& report) {
  std::vector<std::string> named;
  for (const Word& word : report.named.words) {
    named.push_back(fmt::format(R"({{"{}": {}, "name": {}}})",
                                report.named.are_bits ? "bit" : "value", word.number,
                                JsonString(word.text)));
  }
  std::vector<std::string> shown_as;
  for (const PipBoyLine& line : report.shown_as) {
    shown_as.push_back(fmt::format(R"({{"kind": "{}", "text": {}, "state": "{}", "rule": {}}})",
                                   line.kind, TextOrNull(line.shown), line.state,
                                   TextOrNull(line.rule)));
  }
  std::vector<std::string> unreadable;
  for (const std::string& why : report.found.unreadable) unreadable.push_back(JsonString(why));
  std::vector<std::string> uses;
  for (const UsesInScript& script : report.found.scripts) {
    for (const VariableUse& use : script.uses)
      uses.push_back(UseAsJson(report.scripts, script, use));
  }
  constexpr std::string_view kScopes[] = {"local", "map", "global"};
  const std::vector<std::pair<std::string_view, std::string>> members{
      {"scope", JsonString(kScopes[static_cast<int>(report.variable.scope)])},
      {"index", std::to_string(report.variable.index)},
      {"name", TextOrNull(report.variable.name)},
      {"value_name", TextOrNull(report.names.NameOfValue(report.variable, report.value))},
      {"initial", NumberOrNull(report.initial)},
      {report.named.are_bits ? "named_bits" : "named_values", JsonLines(named)},
      {"shown_as", JsonLines(shown_as)},
      {"scripts_read", std::to_string(report.found.scripts_read)},
      {"unreadable", JsonLines(unreadable)},
      {"unresolved", std::to_string(report.found.unresolved)},
      {"uses", JsonLines(uses)}};
  std::string json;
  for (const auto& [key, value] : members) {
    json += fmt::format(R"({}"{}": {})", json.empty() ? "" : ",\n  ", key, value);
  }
  return json;
}

}  // namespace wastefs::fallout
