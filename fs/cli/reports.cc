#include "fs/cli/reports.h"

#include <fmt/format.h>

#include <algorithm>

#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/cli/terminal.h"
#include "fs/system/clock.h"
#include "fs/tree/json.h"

namespace wastefs::cli {
namespace {

constexpr int kRed = 31;
constexpr int kGreen = 32;

std::string Painted(std::string_view text, int colour, bool in_colour) {
  return in_colour ? fmt::format("\033[{}m{}\033[0m", colour, Printable(text)) : Printable(text);
}

std::string ChangeLine(const Change& change, bool in_colour) {
  if (change.before && change.after) {
    return fmt::format("{}: {} -> {}\n", Printable(change.path),
                       Painted(*change.before, kRed, in_colour),
                       Painted(*change.after, kGreen, in_colour));
  }
  const std::string value = change.after.value_or(change.before.value_or(""));
  const std::string line = fmt::format("{} {}{}{}", change.after ? '+' : '-', change.path,
                                       value.empty() ? "" : ": ", value);
  return Painted(line, change.after ? kGreen : kRed, in_colour) + '\n';
}

// Members and items are JSON text already.
using JsonMembers = std::vector<std::pair<std::string, std::string>>;

std::string JsonObject(const JsonMembers& members) {
  std::string json;
  for (const auto& [key, value] : members) {
    json += (json.empty() ? "" : ", ") + tree::JsonString(key) + ": " + value;
  }
  return '{' + json + '}';
}

template <class Item, class ToJson>
std::string JsonArray(const std::vector<Item>& items, ToJson to_json, const char* gap = ", ") {
  std::string json;
  for (const Item& item : items) json += (json.empty() ? "" : gap) + to_json(item);
  return '[' + json + ']';
}

// An item a line.
template <class Item, class ToJson>
void PrintJsonList(const std::vector<Item>& items, ToJson to_json) {
  Print(JsonArray(items, to_json, ",\n ") + '\n');
}

// A number may be shown as its word.
bool ReadsAsDigits(std::string_view text) {
  return text.find_first_not_of("0123456789+-.e") == std::string_view::npos &&
         text.find_first_of("0123456789") != std::string_view::npos;
}

template <class Side, class ToJson>
std::string SidesAsJson(const std::string& path, const std::optional<Side>& before,
                        const std::optional<Side>& after, ToJson to_json) {
  const char* const kind = !before ? "added" : !after ? "removed" : "changed";
  return JsonObject({{"path", tree::JsonString(path)},
                     {"change", tree::JsonString(kind)},
                     {"old", before ? to_json(*before) : "null"},
                     {"new", after ? to_json(*after) : "null"}});
}

std::string DifferenceAsJson(const tree::Difference& difference) {
  return SidesAsJson(difference.path, difference.before, difference.after,
                     [&](const tree::Printed& side) {
                       if (!difference.is_entry) return tree::JsonValue(side);
                       JsonMembers members;
                       for (const auto& [name, value] : difference.values)
                         members.emplace_back(name, tree::JsonValue(value));
                       return JsonObject(members);
                     });
}

std::string ChangeAsJson(const Change& change) {
  return SidesAsJson(change.path, change.before, change.after, [&](const std::string& text) {
    return tree::JsonValue({text, change.is_number && ReadsAsDigits(text)});
  });
}

std::string EditAsJson(const store::LoggedEdit& edit) {
  return JsonObject({{"time", tree::JsonString(os::LocalTime(edit.time, "%FT%T%z"))},
                     {"files", JsonArray(edit.files, tree::JsonString)},
                     {"can_undo", edit.can_undo ? "true" : "false"},
                     {"note", tree::JsonString(edit.note)},
                     {"changes", JsonArray(edit.changes, ChangeAsJson)}});
}

std::string ProblemAsJson(const Problem& problem) {
  return JsonObject(
      {{"file", tree::JsonString(problem.file)},
       {"line", problem.line == 0 ? "null" : std::to_string(problem.line)},
       {"severity", problem.severity == Severity::kError ? R"("error")" : R"("warning")"},
       {"text", tree::JsonString(problem.Text())}});
}

}  // namespace

void PrintChanges(const Changes& changes, const Arguments& arguments, std::string_view indent) {
  const bool in_colour = WantsColour(arguments);
  for (const Change& change : changes) Print(std::string(indent) + ChangeLine(change, in_colour));
}

void PrintDifferences(const std::vector<tree::Difference>& differences,
                      const Arguments& arguments) {
  if (arguments.Has(option::kJson)) return PrintJsonList(differences, DifferenceAsJson);
  constexpr int kBearableNoise = 5;
  const auto noise =
      std::ranges::count(differences, tree::Interest::kNoise, &tree::Difference::interest);
  const bool hides_noise =
      noise > kBearableNoise && OutputIsTerminal() && !arguments.Has(option::kAllChanges);
  const bool in_colour = WantsColour(arguments);
  for (const tree::Difference& each : differences) {
    if (hides_noise && each.interest == tree::Interest::kNoise) continue;
    Print(ChangeLine(each.AsChange(), in_colour));
  }
  if (!hides_noise) return;
  Print(
      fmt::format("... and {} changes of clocks, timers and positions; --all shows them\n", noise));
}

void PrintEdits(const std::vector<store::LoggedEdit>& edits, const Arguments& arguments,
                bool were_undone) {
  if (arguments.Has(option::kJson)) return PrintJsonList(edits, EditAsJson);
  for (const store::LoggedEdit& edit : edits) {
    std::string heading = os::LocalTime(edit.time, "%F %T ");
    for (const std::string& file : edit.files) heading += ' ' + std::string(BaseName(file));
    if (!edit.note.empty()) heading += "  (" + edit.note + ')';
    if (were_undone || !edit.can_undo) {
      heading += were_undone ? "  (taken back)" : "  (saved over since)";
    }
    Print(Printable(heading) + '\n');
    PrintChanges(edit.changes, arguments, "  ");
  }
}

void PrintProblems(const Problems& problems, const Arguments& arguments) {
  if (arguments.Has(option::kJson)) return PrintJsonList(problems, ProblemAsJson);
  for (const Problem& problem : problems) Print(ToLine(problem) + '\n');
}

}  // namespace wastefs::cli
