#pragma once

#include <map>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "fs/source/view.h"

namespace wastefs::cli {

// Wrong usage, which exits with 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The parser, the help and the verbs all go by this one declaration. Two options may share a name
// if no verb takes both, and both or neither have a value.
struct Option {
  std::string_view name;  // A literal, as getopt needs its final zero.
  std::string_view purpose{};
  std::string_view value{};  // What the help calls it; empty if the option has none.
  char letter = 0;
};

// Of the constants below.
using Options = std::vector<const Option*>;

namespace option {

inline constexpr Option kHelp{"help", "show this help", "", 'h'};
inline constexpr Option kVersion{"version", "show the version", "", 'V'};
inline constexpr Option kGameData{"game-data", "take names from this install or mod", "DIR"};
inline constexpr Option kEncoding{"encoding", "Fallout's code page (default Windows-1252)", "NAME"};
inline constexpr Option kMountOptions{"options", "mount options, such as ro", "LIST", 'o'};
inline constexpr Option kForeground{"foreground", "keep the mount in the foreground", "", 'f'};
inline constexpr Option kLong{"long", "list each value's type, range and place", "", 'l'};
inline constexpr Option kSlash{"slash", "list directories with a slash", "", 'p'};
inline constexpr Option kJson{"json", "print JSON"};
inline constexpr Option kStrict{"strict", "fail on warnings too"};
inline constexpr Option kBaseline{"baseline", "report only what this earlier output lacks", "FILE"};
inline constexpr Option kAlone{"alone", "dump one file without its neighbours"};
inline constexpr Option kIn{"in", "the directory that the sheet's paths start from", "PATH"};
inline constexpr Option kDryRun{"dry-run", "only print what would change"};
inline constexpr Option kSheet{"sheet", "print the sheet that turns A into B"};
inline constexpr Option kAllChanges{"all", "also show changes of clocks and positions"};
inline constexpr Option kAllEdits{"all", "undo every edit"};
inline constexpr Option kFrom{"from", "take Wasteland's maps from this clean copy", "DIR"};
inline constexpr Option kFromVersion{"from", "the game data that the save was made with", "DIR"};
inline constexpr Option kColour{"color", "colour changes: auto, always or never", "WHEN"};

// What mount(8) passes to its helpers.
inline constexpr Option kFake{.name = "fake", .letter = 'f'};
inline constexpr Option kSloppy{.name = "sloppy", .letter = 's'};
inline constexpr Option kNoMtab{.name = "no-mtab", .letter = 'n'};
inline constexpr Option kVerbose{.name = "verbose", .letter = 'v'};
inline constexpr Option kType{.name = "types", .value = "TYPE", .letter = 't'};

}  // namespace option

struct Arguments {
  std::vector<std::string> operands;
  std::map<std::string_view, std::string> given;  // By an option's name, its last value.
  SourceOptions source_options;
  std::vector<std::string> mount_options;  // Those of -o that are not about the source.
  bool is_from_mount = false;              // mount(8) has run the program as its helper.

  bool Has(const Option& option) const { return given.contains(option.name); }
  // These two are empty if it was not given.
  std::string ValueOf(const Option& option) const;
  std::string Operand(std::size_t index) const;
};

// `words` begins with the program. Options may stand anywhere before a "--".
Arguments ParseArguments(std::span<char*> words, const Options& known);

}  // namespace wastefs::cli
