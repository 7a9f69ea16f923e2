#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "fs/cli/arguments.h"

// The table of verbs, and what follows from it: the help, and what counts as wrong usage.
namespace wastefs::cli {

inline constexpr int kRefused = 1;

struct Verb {
  std::string_view name;
  int (*run)(const Arguments&);
  // As the help shows them: brackets make one optional, and "..." lets it repeat.
  std::string_view operands;
  std::string_view purpose;
  Options options{};  // Besides those that every verb takes.
  int status_of_refusal = kRefused;
};

const std::vector<Verb>& Verbs();
// Null if there is none.
const Verb* FindVerb(std::string_view name);
Options AllOptions();

// Throws UsageError if the verb does not take these operands or options.
void RequireUsage(const Verb& verb, const Arguments& arguments);

std::string Help();
std::string HelpOn(const Verb& verb);

}  // namespace wastefs::cli
