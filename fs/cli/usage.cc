#include "fs/cli/usage.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

// What `wastefs help VERB` says beside the options.
struct Lesson {
  std::string_view verb;
  std::string_view text;
  std::string_view aim;      // Of the example.
  std::string_view example;  // The words after the verb.
};

constexpr Lesson kLessons[] = {
    {"mount",
     "Shows a save as a folder of text files, which any program can read and change.\n"
     "If a write fails, the file `errors` there says why. `umount mnt` ends it.",
     "Show a save in the folder mnt", "SAVEGAME/SLOT01 mnt"},
    {"get", "Prints a value such as player/level, or a page such as summary or quests.txt.",
     "See the character screen", "SAVEGAME/SLOT01 character"},
    {"set",
     "Changes values, and with them whatever the game would change too. If one is\n"
     "refused, none is changed. `wastefs undo` takes the edit back.",
     "Carry ten stimpaks", "SAVEGAME/SLOT01 player/inventory/stimpak/count=10"},
    {"ls", "Lists the names in a save, or in one of its folders.",
     "See which stats there are, and what each may be", "-l SAVEGAME/SLOT01 player/stats"},
    {"explain",
     "Says what a value is, what it takes, and what an edit of it also changes. For a\n"
     "variable, it reads the game's scripts to tell who sets each value.",
     "Ask what a global means", "SAVEGAME/SLOT01 globals/GVAR_PLAYER_GOT_CAR"},
    {"search", "Prints the path of each variable, quest, thing or person that has all the words.",
     "Find out where you left something", "SAVEGAME/SLOT01 stimpak"},
    {"dump", "Prints a sheet: a line `path = value` for each value below a folder.",
     "Keep the globals in a file", "SAVEGAME/SLOT01 globals > globals.txt"},
    {"apply",
     "Reads what `dump` or `diff --sheet` printed, from FILE or from standard input,\n"
     "and makes its changes. If one is refused, none is made.",
     "Give another save the globals from that file", "SAVEGAME/SLOT02 globals.txt --in globals"},
    {"edit",
     "Opens the values below a folder in your editor ($VISUAL or $EDITOR). Change\n"
     "some, save and quit. If one is refused, the editor opens again with the reason.",
     "Change your character", "SAVEGAME/SLOT01 player"},
    {"diff", "Prints what differs between two saves, or between two versions of a mod.",
     "See which globals changed between two saves", "SAVEGAME/SLOT01 SAVEGAME/SLOT02 globals"},
    {"watch", "Each time that the game saves, prints what has changed. Ctrl-C ends it.",
     "See which globals change while you play", "SAVEGAME globals"},
    {"check",
     "Names each problem of a save or a mod, with the command that repairs it if\n"
     "there is one. It prints nothing if all is well, and it changes nothing.",
     "Find out why a save does not load", "SAVEGAME/SLOT01"},
    {"log", "Lists your edits, oldest first, each with all that it changed.",
     "See what you have changed", "SAVEGAME/SLOT01"},
    {"undo", "Takes back the last edit. It refuses if the game has saved there since.",
     "Get back the save as the game wrote it", "SAVEGAME/SLOT01 --all"},
    {"reset-maps",
     "Makes the game load maps as on your first visit. Whatever you left there is\n"
     "gone. Without a MAP, it resets all of them.",
     "Have Klamath as it was before you came", "SAVEGAME/SLOT01 KLADWTWN"},
    {"upgrade",
     "Makes an old save load in a mod's new version. That is the game in whose folder\n"
     "the save lies, unless --game-data names another.",
     "Move a save from version 1 of a mod to version 2",
     "SAVEGAME/SLOT01 --from mod-1 --game-data mod-2"},
    {"find", "Lists the saves where Steam, GOG, Wine and others keep them, or those below DIR.",
     "List the saves below this folder", "."},
};

Options WithCommonOptions(Options own) {
  using namespace option;
  own.insert(own.end(), {&kGameData, &kEncoding, &kMountOptions, &kHelp, &kVersion});
  return own;
}

std::string OptionLine(const Option& option, std::string_view takers = "") {
  const std::string letter = option.letter == 0 ? "" : fmt::format("-{},", option.letter);
  const std::string name = fmt::format("--{} {}", option.name, option.value);
  return fmt::format("  {:4}{:18}{}{}\n", letter, name, takers, option.purpose);
}

// "diff, watch: ", if only one or two verbs take the option.
std::string TakersOf(const Option* option) {
  std::vector<std::string_view> takers;
  for (const Verb& verb : Verbs()) {
    if (std::ranges::count(verb.options, option) != 0) takers.push_back(verb.name);
  }
  return takers.empty() || takers.size() > 2 ? "" : fmt::format("{}: ", fmt::join(takers, ", "));
}

std::string Synopsis(const Verb& verb) { return fmt::format("{} {}", verb.name, verb.operands); }

}  // namespace

const std::vector<Verb>& Verbs() {
  using namespace option;
  // clang-format off
  static const std::vector<Verb> verbs = {
      {"mount", Mount, "SOURCE MOUNTPOINT", "show a save as a folder of text files", {&kForeground}},
      {"get", Get, "SOURCE PATH...", "print values"},
      {"set", Set, "SOURCE PATH=VALUE...", "change values, all or none", {&kDryRun, &kColour}},
      {"ls", List, "SOURCE [PATH]", "list the names in a save", {&kLong, &kSlash}},
      {"explain", Explain, "SOURCE PATH", "say what a value means, and who sets it", {&kJson}},
      {"search", Search, "SOURCE WORD...", "find variables, quests, things and people"},
      {"dump", Dump, "SOURCE [PATH]", "print all values, as `path = value`", {&kJson, &kAlone}},
      {"apply", Apply, "SOURCE [FILE]", "read such lines back, or JSON",
       {&kIn, &kDryRun, &kColour}},
      {"edit", EditInEditor, "SOURCE [PATH]", "change values in your editor", {&kDryRun, &kColour}},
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
  std::string verbs;
  for (const Verb& verb : Verbs())
    verbs += fmt::format("  {:29}{}\n", Synopsis(verb), verb.purpose);
  std::string options;
  for (const Option* const each : AllOptions()) options += OptionLine(*each, TakersOf(each));
  return fmt::format(kHelpText, verbs, options,
                     kIsWindows
                         ? "Windows has no mount: use `wastefs edit`. See docs\\windows.md."
                         : "See `man wastefs` for more, and docs/recipes.md for common repairs.");
}

std::string HelpOn(const Verb& verb) {
  std::string options;
  for (const Option* const each : WithCommonOptions(verb.options)) {
    if (each != &option::kMountOptions || verb.run == Mount) options += OptionLine(*each);
  }
  for (const Lesson& lesson : kLessons) {
    if (lesson.verb != verb.name) continue;
    return fmt::format("Usage: wastefs {}\n\n{}\n\nOptions:\n{}\nExample. {}:\n  wastefs {} {}\n",
                       Synopsis(verb), lesson.text, options, lesson.aim, verb.name, lesson.example);
  }
  return Help();
}

}  // namespace wastefs::cli
