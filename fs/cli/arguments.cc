#include "fs/cli/arguments.h"

#include <fmt/format.h>
#include <getopt.h>

#include <algorithm>

#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::cli {
namespace {

// getopt reports an option by its letter, or else by a number from here on.
constexpr int kFirstLongKey = 256;

void TakeEncoding(std::string_view name, SourceOptions& options) {
  options.code_page = CodePage(std::string(name));
  options.encoding_given = true;
  try {
    if (name.find('/') == std::string_view::npos && options.code_page.ToUtf8("A1") == "A1") return;
  } catch (const Error& error) {
    throw UsageError(error.what());
  }
  throw UsageError(Quoted(name) + " is not a code page that the games can use");
}

void TakeMountOption(std::string_view text, Arguments& arguments) {
  const std::string_view value = text.substr(text.find('=') + 1);
  if (text.starts_with("game_data=")) {
    arguments.source_options.game_data = value;
  } else if (text.starts_with("encoding=")) {
    TakeEncoding(value, arguments.source_options);
  } else if (!text.empty()) {
    arguments.mount_options.emplace_back(text);
  }
}

void TakeOption(const Option* given, std::string_view value, Arguments& arguments) {
  arguments.given[given->name] = value;
  if (given == &option::kGameData) arguments.source_options.game_data = value;
  if (given == &option::kEncoding) TakeEncoding(value, arguments.source_options);
  if (given == &option::kMountOptions) {
    for (const std::string_view each : Split(value, ',')) TakeMountOption(each, arguments);
  }
  if (given == &option::kColour && value != "auto" && value != "always" && value != "never") {
    throw UsageError("--color takes auto, always or never");
  }
}

// Options in the forms that getopt_long wants.
struct GetoptTable {
  explicit GetoptTable(const Options& known) {
    for (const Option* const each : known) {
      const auto first = std::ranges::find(known, each->name, &Option::name) - known.begin();
      const int key = each->letter != 0 ? each->letter : kFirstLongKey + static_cast<int>(first);
      if (!by_key.emplace(key, each).second) continue;
      const bool has_value = !each->value.empty();
      rows.push_back(
          {each->name.data(), has_value ? required_argument : no_argument, nullptr, key});
      if (each->letter != 0) letters.append(1, each->letter).append(has_value ? ":" : "");
    }
    rows.emplace_back();
  }

  // "-" keeps operands in place, and ":" tells a missing value from a wrong option.
  std::string letters = "-:";
  std::vector<::option> rows;
  std::map<int, const Option*> by_key;
};

}  // namespace

std::string Arguments::ValueOf(const Option& option) const {
  return Has(option) ? given.at(option.name) : "";
}

std::string Arguments::Operand(std::size_t index) const {
  return index < operands.size() ? operands[index] : "";
}

Arguments ParseArguments(std::span<char*> words, const Options& known) {
  constexpr int kOperand = 1;
  const GetoptTable table(known);
  Arguments arguments;
  for (int key = 0; (key = getopt_long(static_cast<int>(words.size()), words.data(),
                                       table.letters.c_str(), table.rows.data(), nullptr)) != -1;) {
    const std::string_view word = words[static_cast<std::size_t>(optind) - 1];
    if (key == ':') throw UsageError(Quoted(word) + " needs a value");
    if (key == '?') {
      const bool is_letter = optopt > 0 && optopt < kFirstLongKey;
      throw UsageError("unknown option " + Quoted(is_letter ? fmt::format("-{:c}", optopt) : word));
    }
    if (key == kOperand) {
      arguments.operands.emplace_back(word);
    } else {
      TakeOption(table.by_key.at(key), optarg == nullptr ? "" : optarg, arguments);
    }
  }
  arguments.operands.insert(arguments.operands.end(), words.begin() + optind, words.end());
  return arguments;
}

}  // namespace wastefs::cli
