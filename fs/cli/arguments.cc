#include "fs/cli/arguments.h"

#include <fmt/format.h>
#include <getopt.h>

#include <algorithm>

#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::cli {
namespace {

enum LongOnly { kGameData = 256, kEncoding, kJson, kSheet, kAll, kAlone, kFrom, kIn, kColour };

constexpr option kOptions[] = {
    {"help", no_argument, nullptr, 'h'},
    {"version", no_argument, nullptr, 'V'},
    {"foreground", no_argument, nullptr, 'f'},
    {"options", required_argument, nullptr, 'o'},
    {"long", no_argument, nullptr, 'l'},
    {"slash", no_argument, nullptr, 'p'},
    {"game-data", required_argument, nullptr, kGameData},
    {"encoding", required_argument, nullptr, kEncoding},
    {"json", no_argument, nullptr, kJson},
    {"sheet", no_argument, nullptr, kSheet},
    {"all", no_argument, nullptr, kAll},
    {"alone", no_argument, nullptr, kAlone},
    {"from", required_argument, nullptr, kFrom},
    {"in", required_argument, nullptr, kIn},
    {"color", required_argument, nullptr, kColour},
    {},
};

constexpr option kMountHelperOptions[] = {
    {"options", required_argument, nullptr, 'o'},
    {"fake", no_argument, nullptr, 'f'},
    {"sloppy", no_argument, nullptr, 's'},
    {"no-mtab", no_argument, nullptr, 'n'},
    {"verbose", no_argument, nullptr, 'v'},
    {"types", required_argument, nullptr, 't'},
    {},
};

CodePage CheckedCodePage(std::string_view name) {
  CodePage code_page{std::string(name)};
  try {
    if (name.find('/') == std::string_view::npos && code_page.ToUtf8("A1") == "A1")
      return code_page;
  } catch (const Error& error) {
    throw UsageError(error.what());
  }
  throw UsageError(Quoted(name) + " is not a code page that the games can use");
}

void TakeEncoding(Arguments& arguments, std::string_view name) {
  arguments.source_options.code_page = CheckedCodePage(name);
  arguments.source_options.encoding_given = true;
}

void TakeMountOptions(std::string_view list, Arguments& arguments) {
  for (const std::string_view each : Split(list, ',')) {
    const std::string_view value = each.substr(each.find('=') + 1);
    if (each.starts_with("game_data=")) {
      arguments.source_options.game_data = value;
    } else if (each.starts_with("encoding=")) {
      TakeEncoding(arguments, value);
    } else if (!each.empty()) {
      arguments.mount_options.emplace_back(each);
    }
  }
}

void TakeValue(int key, std::string_view value, Arguments& arguments) {
  if (key == 'o') TakeMountOptions(value, arguments);
  if (key == kGameData) arguments.source_options.game_data = value;
  if (key == kEncoding) TakeEncoding(arguments, value);
  if (key == kFrom) arguments.from = value;
  if (key == kIn) arguments.directory = value;
  if (key == kColour) {
    if (value != "auto" && value != "always" && value != "never") {
      throw UsageError("--color takes auto, always or never");
    }
    arguments.colour = value;
  }
}

// The leading "-" keeps operands in place, and the ":" tells a missing value from a wrong option.
Arguments ParseWith(int count, char** words, const char* letters, const option* options) {
  constexpr int kOperand = 1;
  Arguments arguments;
  for (int key = 0; (key = getopt_long(count, words, letters, options, nullptr)) != -1;) {
    if (key == kOperand) {
      arguments.operands.emplace_back(optarg);
      continue;
    }
    if (key == ':') throw UsageError(Quoted(words[optind - 1]) + " needs a value");
    if (key == '?') {
      const bool is_letter = optopt > 0 && optopt < kGameData;
      throw UsageError("unknown option " + Quoted(is_letter ? fmt::format("-{:c}", optopt)
                                                            : std::string(words[optind - 1])));
    }
    const option* known = options;
    while (known->val != key) ++known;
    arguments.given.emplace_back(known->name);
    if (known->has_arg == required_argument) TakeValue(key, optarg, arguments);
  }
  arguments.operands.insert(arguments.operands.end(), words + optind, words + count);
  return arguments;
}

}  // namespace

bool Arguments::Has(std::string_view option) const {
  return std::find(given.begin(), given.end(), option) != given.end();
}

std::string Arguments::Operand(std::size_t index) const {
  return index < operands.size() ? operands[index] : "";
}

Arguments ParseArguments(int count, char** words) {
  return ParseWith(count, words, "-:hVfo:lp", kOptions);
}

Arguments ParseMountHelperArguments(int count, char** words) {
  Arguments arguments = ParseWith(count, words, "-:o:fsnvt:", kMountHelperOptions);
  arguments.is_from_mount = true;
  return arguments;
}

}  // namespace wastefs::cli
