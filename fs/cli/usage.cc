#include "fs/cli/usage.h"

#include <fmt/format.h>

#include <algorithm>

#include "codec/io/advice.h"
#include "codec/io/text.h"
#include "fs/cli/verbs.h"

namespace wastefs::cli {
namespace {

constexpr char kHelpText[] = R"(Usage: wastefs SOURCE MOUNTPOINT
       wastefs COMMAND ...
       wastefs help COMMAND

Shows Fallout 1 and 2 saves and game data, and Wasteland, as plain text files.

Commands:
{}
SOURCE is a Fallout slot, a folder of slots, an install, a mod's data folder, a
.SAV, .MAP, .GAM, .PRO, .MSG or .DAT file, or a Wasteland folder.

Options:
{}
Examples:
  wastefs SAVEGAME/SLOT01 mnt
  grep CAR mnt/globals.txt
  echo 1 > mnt/globals/GVAR_PLAYER_GOT_CAR
  umount mnt

  wastefs set SAVEGAME/SLOT01 player/inventory/stimpak/count=10
  wastefs diff SAVEGAME/SLOT01 SAVEGAME/SLOT02 globals
  wastefs undo SAVEGAME/SLOT01

{}
)";

// A verb, what its example does, and the rest of the command.
constexpr std::string_view kExamples[][3] = {
    {"mount", "Show a save as files in mnt, until `umount mnt`", "SAVEGAME/SLOT01 mnt"},
    {"get", "See the character screen", "SAVEGAME/SLOT01 character"},
    {"set", "Carry ten stimpaks", "SAVEGAME/SLOT01 player/inventory/stimpak/count=10"},
    {"ls", "See which stats there are, and what each may be", "-l SAVEGAME/SLOT01 player/stats"},
    {"explain", "Ask what a global means", "SAVEGAME/SLOT01 globals/GVAR_PLAYER_GOT_CAR"},
    {"search", "Find out where you left something", "SAVEGAME/SLOT01 stimpak"},
    {"dump", "Keep the globals in a file", "SAVEGAME/SLOT01 globals > globals.txt"},
    {"apply", "Give another save the globals from that file",
     "SAVEGAME/SLOT02 globals.txt --in globals"},
    {"edit", "Change your character in an editor", "SAVEGAME/SLOT01 player"},
    {"diff", "See which globals changed between two saves",
     "SAVEGAME/SLOT01 SAVEGAME/SLOT02 globals"},
    {"watch", "See which globals change while you play and save", "SAVEGAME globals"},
    {"check", "Find out why a save does not load", "SAVEGAME/SLOT01"},
    {"log", "See what you have changed", "SAVEGAME/SLOT01"},
    {"undo", "Get back the save as the game wrote it", "SAVEGAME/SLOT01 --all"},
    {"reset-maps", "Have Klamath as it was before your first visit", "SAVEGAME/SLOT01 KLADWTWN"},
    {"upgrade", "Move a save from version 1 of a mod to version 2",
     "SAVEGAME/SLOT01 --from mod-1 --game-data mod-2"},
    {"find", "List the saves below this folder", "."},
};

Options WithCommonOptions(Options own) {
  using namespace option;
  own.insert(own.end(), {&kGameData, &kEncoding, &kMountOptions, &kHelp, &kVersion});
  return own;
}

std::string OptionLines(const Options& options) {
  std::string lines;
  for (const Option* const each : options) {
    const std::string letter = each->letter == 0 ? "" : fmt::format("-{},", each->letter);
    const std::string name = fmt::format("--{} {}", each->name, each->value);
    lines += fmt::format("  {:4}{:18}{}\n", letter, name, each->purpose);
  }
  return lines;
}

std::string Synopsis(const Verb& verb) { return fmt::format("{} {}", verb.name, verb.operands); }

}  // namespace

const std::vector<Verb>& Verbs() {
  using namespace option;
  // clang-format off
  static const std::vector<Verb> verbs = {
      {"mount", Mount, "SOURCE MOUNTPOINT", "mount; the word itself may be left out", {&kForeground}},
      {"get", Get, "SOURCE PATH...", "print files of the tree"},
      {"set", Set, "SOURCE PATH=VALUE...", "change values, all or none", {&kDryRun, &kColour}},
      {"ls", List, "SOURCE [PATH]", "list a directory", {&kLong, &kSlash}},
      {"explain", Explain, "SOURCE PATH", "say what a value means, and who sets it", {&kJson}},
      {"search", Search, "SOURCE WORD...", "find variables, quests, things and people"},
      {"dump", Dump, "SOURCE [PATH]", "print the sheet of a directory", {&kJson, &kAlone}},
      {"apply", Apply, "SOURCE [FILE]", "apply a sheet or JSON, all or none",
       {&kIn, &kDryRun, &kColour}},
      {"edit", EditInEditor, "SOURCE [PATH]", "open a sheet in $VISUAL or $EDITOR", {&kDryRun, &kColour}},
      // As in diff(1), 1 means that the two differ.
      {"diff", Diff, "A B [PATH]", "print the values that differ",
       {&kSheet, &kJson, &kAllChanges, &kColour}, 2},
      {"watch", Watch, "SOURCE [PATH]", "print what each new save changes", {&kAllChanges, &kColour}},
      {"check", Check, "SOURCE", "name every problem", {&kJson, &kStrict, &kBaseline}},
      {"log", Log, "SOURCE", "list the edits", {&kJson, &kColour}},
      {"undo", Undo, "SOURCE", "take back the last edit", {&kAllEdits, &kColour}},
      {"reset-maps", ResetMaps, "SOURCE [MAP...]", "make the game start maps afresh",
       {&kFrom, &kColour}},
      {"upgrade", Upgrade, "SLOT", "carry a save over to a mod's new version",
       {&kFromVersion, &kDryRun, &kColour}},
      {"find", Find, "[DIR]", "list the saves in the usual places"},
  };
  // clang-format on
  return verbs;
}

const Verb* FindVerb(std::string_view name) {
  const auto verb = std::ranges::find(Verbs(), name, &Verb::name);
  return verb == Verbs().end() ? nullptr : &*verb;
}

Options AllOptions() {
  Options all;
  for (const Verb& verb : Verbs()) {
    for (const Option* const each : verb.options) {
      if (std::ranges::count(all, each) == 0) all.push_back(each);
    }
  }
  return WithCommonOptions(all);
}

void RequireUsage(const Verb& verb, const Arguments& arguments) {
  const Options taken = WithCommonOptions(verb.options);
  for (const auto& [name, value] : arguments.given) {
    if (std::ranges::count(taken, name, &Option::name) != 0) continue;
    throw UsageError(fmt::format("{} does not take --{}", verb.name, name));
  }
  if (verb.run != Mount && !arguments.mount_options.empty()) {
    throw UsageError(fmt::format("{} does not take -o {}", verb.name, arguments.mount_options[0]));
  }
  const auto named = std::ssize(Split(verb.operands, ' '));
  const auto required = named - std::ranges::count(verb.operands, '[');
  const bool repeats = verb.operands.find("...") != std::string_view::npos;
  const auto count = std::ssize(arguments.operands);
  if (count < required || (count > named && !repeats)) {
    throw UsageError("usage: wastefs " + Synopsis(verb));
  }
}

std::string Help() {
  std::string lines;
  for (const Verb& verb : Verbs())
    lines += fmt::format("  {:29}{}\n", Synopsis(verb), verb.purpose);
  return fmt::format(kHelpText, lines, OptionLines(AllOptions()),
                     kIsWindows ? "Windows has no mount: use `wastefs edit`. See docs\\windows.md."
                                : "See `man wastefs` for the tree and its rules.");
}

std::string HelpOn(const Verb& verb) {
  std::string help = fmt::format("Usage: wastefs {}\n  {}\n\nOptions:\n{}", Synopsis(verb),
                                 verb.purpose, OptionLines(WithCommonOptions(verb.options)));
  for (const auto& [name, aim, rest] : kExamples) {
    if (name == verb.name)
      help += fmt::format("\nExample. {}:\n  wastefs {} {}\n", aim, name, rest);
  }
  return help;
}

}  // namespace wastefs::cli
