#include <malloc.h>
#include <sys/stat.h>

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <cstdio>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/cli/terminal.h"
#include "fs/cli/verbs.h"
#include "fs/tree/nearest_names.h"

namespace wastefs::cli {
namespace {

constexpr int kRefused = 1;
constexpr int kWrongUsage = 2;
constexpr int kMostStarts = 20;
constexpr std::size_t kMany = SIZE_MAX;

struct Verb {
  std::string_view name;
  int (*run)(const Arguments&);
  std::size_t fewest_operands;
  std::size_t most_operands;
  std::string_view options;  // Long names, besides those about the source.
  std::string_view usage;
  std::string_view purpose;
  int status_of_refusal = kRefused;
};

constexpr Verb kVerbs[] = {
    {"mount", MountVerb, 2, 2, "foreground", "SOURCE MOUNTPOINT [-f] [-o ro,...]",
     "mount; the word itself may be left out"},
    {"get", Get, 2, kMany, "", "SOURCE PATH...", "print files of the tree"},
    {"set", Set, 2, kMany, "", "SOURCE PATH=VALUE...", "change values, all or none"},
    {"ls", List, 1, 2, "long slash", "[-l] [-p] SOURCE [PATH]", "list a directory; -l adds types"},
    {"dump", Dump, 1, 2, "json alone", "SOURCE [PATH] [--json] [--alone]",
     "print the sheet of a directory"},
    {"apply", Apply, 1, 2, "in", "SOURCE [FILE] [--in PATH]", "apply a sheet or JSON, all or none"},
    // As in diff(1), 1 means that the two differ.
    {"diff", Diff, 2, 3, "sheet json all color", "A B [PATH] [--sheet|--json|--all]",
     "print the values that differ", 2},
    {"watch", Watch, 1, 2, "all color", "SOURCE [PATH] [--all]",
     "print what each new save changes"},
    {"check", Check, 1, 1, "json", "SOURCE [--json]", "name every problem"},
    {"log", Log, 1, 1, "json color", "SOURCE [--json]", "list the edits"},
    {"undo", Undo, 1, 1, "all color", "SOURCE [--all]", "take back the last edit, or all"},
    {"reset-maps", ResetMaps, 1, kMany, "from color", "SOURCE [MAP...] [--from DIR]",
     "make the game start maps afresh"},
    {"find", Find, 0, 1, "", "[DIR]", "list the saves in the usual places"},
};

constexpr std::string_view kHelpEnd = R"(
SOURCE is a Fallout slot, a folder of slots, an install, a mod's data folder, a
.SAV, .MAP or .GAM file, or a Wasteland folder.

Options:
  --game-data DIR   take names from this Fallout install or data folder
  --encoding NAME   the code page of Fallout's text (default Windows-1252)
  --color WHEN      auto, always or never
  -h, --help        -V, --version

Examples:
  wastefs SAVEGAME/SLOT01 mnt
  grep CAR mnt/globals.txt
  echo 1 > mnt/globals/GVAR_PLAYER_GOT_CAR
  umount mnt

  wastefs set SAVEGAME/SLOT01 player/inventory/stimpak/count=10
  wastefs diff SAVEGAME/SLOT01 SAVEGAME/SLOT02 globals
  wastefs undo SAVEGAME/SLOT01

See `man wastefs` for the tree and its rules.
)";

std::string UsageOf(const Verb& verb) { return fmt::format("{} {}", verb.name, verb.usage); }

void PrintHelp() {
  Print(
      "Usage: wastefs SOURCE MOUNTPOINT\n       wastefs COMMAND ...\n\n"
      "Shows Fallout 1 and 2 saves and game data, and Wasteland, as plain text "
      "files.\n\nCommands:\n");
  for (const Verb& verb : kVerbs) Print(fmt::format("  {:41}{}\n", UsageOf(verb), verb.purpose));
  Print(kHelpEnd);
}

// Takes the verb off the operands. Without one they name a source to mount.
const Verb& TakeVerb(Arguments& arguments) {
  if (arguments.operands.empty()) throw UsageError("give a save and a mount point, or a command");
  const std::string first = arguments.operands.front();
  for (const Verb& verb : kVerbs) {
    if (verb.name != first) continue;
    arguments.operands.erase(arguments.operands.begin());
    return verb;
  }
  struct stat status {};
  if (first.find('/') == std::string::npos && stat(first.c_str(), &status) != 0) {
    std::vector<std::string> names;
    for (const Verb& verb : kVerbs) names.emplace_back(verb.name);
    const std::string nearest = tree::NearestNames(first, names);
    if (!nearest.empty() || arguments.operands.size() != 2) {
      throw UsageError(fmt::format("{} is neither a command nor a file{}", Quoted(first),
                                   nearest.empty() ? "" : "; did you mean " + nearest + "?"));
    }
  }
  return kVerbs[0];
}

void CheckOptions(const Verb& verb, const Arguments& arguments) {
  const std::vector<std::string_view> own = Split(verb.options, ' ');
  for (const std::string& option : arguments.given) {
    const bool is_common = option == "game-data" || option == "encoding" || option == "options";
    if (is_common || std::find(own.begin(), own.end(), option) != own.end()) continue;
    throw UsageError(fmt::format("{} does not take --{}", verb.name, option));
  }
  if (verb.run != MountVerb && !arguments.mount_options.empty()) {
    throw UsageError(fmt::format("{} does not take -o {}", verb.name, arguments.mount_options[0]));
  }
}

// Maps are decoded one after another. Giving each buffer back to the kernel, and faulting the next
// one in, would take a third of the time.
void KeepFreedMemory() {
  constexpr int kLargestKeptBuffer = 8 << 20;
  mallopt(M_MMAP_THRESHOLD, kLargestKeptBuffer);
  mallopt(M_TRIM_THRESHOLD, 2 * kLargestKeptBuffer);
  mallopt(M_TOP_PAD, 1 << 20);
  mallopt(M_ARENA_MAX, 1);  // A mount's threads take turns anyway.
}

int RunVerb(const Verb& verb, const Arguments& arguments) {
  const std::size_t operands = arguments.operands.size();
  if (operands < verb.fewest_operands || operands > verb.most_operands) {
    throw UsageError("usage: wastefs " + UsageOf(verb));
  }
  KeepFreedMemory();
  for (int attempt = 1;; ++attempt) {
    try {
      const int status = verb.run(arguments);
      FlushOutput();
      return status;
    } catch (const Error& error) {
      // A reading gives up when the files change under it; `apply` has used up its input by then.
      const bool can_start_again =
          error.code() == Code::kChanged && !HasPrinted() && verb.run != Apply;
      if (can_start_again && attempt < kMostStarts) continue;
      Tell(error.what());
      return verb.status_of_refusal;
    }
  }
}

int RunCommandLine(int count, char** words) {
  const std::string_view program = words[0];
  if (program.ends_with("mount.wastefs") || program.ends_with("mount.fuse.wastefs")) {
    return RunVerb(kVerbs[0], ParseMountHelperArguments(count, words));
  }
  Arguments arguments = ParseArguments(count, words);
  if (arguments.Has("help") || arguments.operands == std::vector<std::string>{"help"}) {
    PrintHelp();
    return 0;
  }
  if (arguments.Has("version")) {
    Print("wastefs " WASTEFS_VERSION "\n");
    return 0;
  }
  const Verb& verb = TakeVerb(arguments);
  CheckOptions(verb, arguments);
  return RunVerb(verb, arguments);
}

}  // namespace
}  // namespace wastefs::cli

int main(int count, char** words) {
  using namespace wastefs::cli;
  std::signal(SIGXFSZ, SIG_IGN);  // So that an edit past `ulimit -f` fails and cleans up.
  try {
    return RunCommandLine(count, words);
  } catch (const UsageError& error) {
    Tell(error.what());
    std::fputs("Try `wastefs --help`.\n", stderr);
    return kWrongUsage;
  } catch (const std::exception& error) {
    Tell(error.what());
    return kRefused;
  }
}
