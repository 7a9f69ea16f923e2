#include "fs/cli/change_lines.h"

#include <fmt/format.h>

#include <algorithm>

#include "codec/io/text.h"
#include "fs/cli/json_list.h"
#include "fs/cli/terminal.h"

namespace wastefs::cli {
namespace {

constexpr int kRed = 31;
constexpr int kGreen = 32;

std::string Painted(std::string_view text, int colour, bool in_colour) {
  return in_colour ? fmt::format("\033[{}m{}\033[0m", colour, Printable(text)) : Printable(text);
}

Change AsChange(const tree::Difference& difference) {
  const auto text_of = [&](const std::optional<tree::Printed>& side) -> std::optional<std::string> {
    if (!side) return std::nullopt;
    return difference.is_entry ? tree::EntrySummary(difference.values) : side->text;
  };
  return {difference.path, text_of(difference.before), text_of(difference.after)};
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

}  // namespace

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

void PrintDifferences(const std::vector<tree::Difference>& differences,
                      const Arguments& arguments) {
  if (arguments.Has(option::kJson)) return PrintJsonList(differences, DifferenceAsJson);
  const auto is_news = [](const tree::Difference& each) {
    return each.interest != tree::Interest::kNoise;
  };
  auto end = std::partition_point(differences.begin(), differences.end(), is_news);
  const auto noise = differences.end() - end;
  constexpr int kBearableNoise = 5;
  if (!OutputIsTerminal() || arguments.Has(option::kAllChanges) || noise <= kBearableNoise)
    end = differences.end();
  const bool in_colour = WantsColour(arguments);
  for (auto each = differences.begin(); each != end; ++each)
    Print(ChangeLine(AsChange(*each), in_colour));
  if (end != differences.end()) {
    Print(fmt::format("... and {} changes of clocks, timers and positions; --all shows them\n",
                      noise));
  }
}

std::string ChangeAsJson(const Change& change) {
  return SidesAsJson(change.path, change.before, change.after, [&](const std::string& text) {
    return tree::JsonValue({text, change.is_number && ReadsAsDigits(text)});
  });
}

}  // namespace wastefs::cli
