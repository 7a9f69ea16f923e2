#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/cli/terminal.h"
#include "fs/cli/usage.h"
#include "fs/cli/verbs.h"
#include "fs/system/file.h"
#include "fs/system/places.h"
#include "fs/system/process.h"
#include "fs/tree/nearest_names.h"

namespace wastefs::cli {
namespace {

constexpr int kWrongUsage = 2;
constexpr int kMostStarts = 20;

// Takes the verb off the operands. Without one they name a source to mount.
const Verb& TakeVerb(Arguments& arguments) {
  if (arguments.operands.empty()) throw UsageError("give a save and a mount point, or a command");
  const std::string first = arguments.operands.front();
  if (const Verb* const verb = FindVerb(first)) {
    arguments.operands.erase(arguments.operands.begin());
    return *verb;
  }
  if (os::FromSystemPath(first).find('/') == std::string::npos && !os::Exists(first)) {
    std::vector<std::string> names;
    for (const Verb& verb : Verbs()) names.emplace_back(verb.name);
    const std::string nearest = tree::DidYouMean(first, names);
    if (!nearest.empty() || arguments.operands.size() != 2) {
      throw UsageError(fmt::format("{} is neither a command nor a file{}", Quoted(first),
                                   nearest.empty() ? "" : "; " + nearest));
    }
  }
  return *FindVerb("mount");
}

int RunVerb(const Verb& verb, const Arguments& arguments) {
  RequireUsage(verb, arguments);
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

int RunAsMountHelper(std::span<char*> words) {
  using namespace option;
  Verb mount = *FindVerb("mount");
  mount.options = {&kMountOptions, &kFake, &kSloppy, &kNoMtab, &kVerbose, &kType};
  Arguments arguments = ParseArguments(words, mount.options);
  arguments.is_from_mount = true;
  return RunVerb(mount, arguments);
}

// For someone who has double-clicked the program, or dropped a save on it.
int Greet() {
  Print(
      "wastefs is run by typing commands. In Explorer, open the folder that holds it, type cmd\n"
      "into the address bar, and press Enter. Then try:\n\n"
      "  wastefs find                 lists your saves\n"
      "  wastefs edit \"SAVE\" player   opens one of them in Notepad\n"
      "  wastefs undo \"SAVE\"          takes the last edit back\n"
      "  wastefs --help               lists all commands\n\n"
      "Press Enter to close this window.\n");
  FlushOutput();
  os::AwaitEnter();
  return kWrongUsage;
}

int RunCommandLine(std::span<char*> words) {
  const std::string_view program = words[0];
  if (program.ends_with("mount.wastefs") || program.ends_with("mount.fuse.wastefs")) {
    return RunAsMountHelper(words);
  }
  Arguments arguments = ParseArguments(words, AllOptions());
  const bool is_help_verb = arguments.Operand(0) == "help";
  if (is_help_verb || arguments.Has(option::kHelp)) {
    const Verb* const verb = FindVerb(arguments.Operand(is_help_verb ? 1 : 0));
    Print(verb != nullptr ? HelpOn(*verb) : Help());
    return 0;
  }
  if (arguments.Has(option::kVersion)) {
    Print("wastefs " WASTEFS_VERSION "\n");
    return 0;
  }
  const Verb& verb = TakeVerb(arguments);
  return RunVerb(verb, arguments);
}

}  // namespace
}  // namespace wastefs::cli

int main(int count, char** words) {
  using namespace wastefs;
  using namespace wastefs::cli;
  std::vector<std::string> texts = os::PrepareProcess(count, words);
  std::vector<char*> pointers(texts.size() + 1);  // getopt wants a null at the end.
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  try {
    return RunCommandLine(std::span(pointers).first(texts.size()));
  } catch (const UsageError& error) {
    if (texts.size() <= 2 && os::HasOwnWindow()) return Greet();
    Tell(error.what());
    const bool names_verb = texts.size() > 1 && FindVerb(texts[1]) != nullptr;
    os::Write(os::Stream::kErrors,
              "Try `wastefs " + (names_verb ? "help " + texts[1] : "--help") + "`.\n");
    return kWrongUsage;
  } catch (const std::exception& error) {
    Tell(error.what());
    return kRefused;
  }
}
