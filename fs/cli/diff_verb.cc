#include <utility>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/cli/reports.h"
#include "fs/cli/terminal.h"
#include "fs/cli/verbs.h"
#include "fs/fallout/check/check_fit.h"
#include "fs/system/disk.h"
#include "fs/tree/diff.h"
#include "fs/tree/patch.h"
#include "fs/tree/tree.h"

namespace wastefs::cli {
namespace {

// A link may lead elsewhere in the save that gets the sheet, so a path typed through one keeps it.
void KeepLink(tree::Session& session, std::string_view typed,
              std::vector<tree::Difference>& differences) {
  const tree::Place link = session.Resolve(tree::TakeName(typed));
  if (link.type() != tree::FileType::kLink) return;
  const std::size_t target_length = session.Read(link).size();
  for (tree::Difference& difference : differences) {
    for (tree::Assignment& line : difference.lines)
      line.path.replace(0, target_length, link.Name());
  }
}

// Ends a comparison of game data. Returns whether old saves are known to fail.
bool SayWhetherOldSavesLoad(const Arguments& arguments, bool has_differences) {
  std::optional<Problems> causes;
  const auto damage = DamageIn([&] {
    causes = fallout::WhyOldSavesFail(os::RealPath(arguments.operands[0]),
                                      os::RealPath(arguments.operands[1]));
  });
  const bool fail = causes && !causes->empty();
  // Like diff(1), it prints nothing for a script if nothing differs.
  if ((!causes && !damage) || !(fail || has_differences || OutputIsTerminal())) return false;
  std::string verdict = fail ? "old saves no longer load" : "old saves still load";
  if (fail && causes->front().code != Code::kDamaged) verdict += " safely";
  if (damage) verdict = fmt::format("cannot tell whether old saves load: {}", damage->what());
  const char* gap = ": ";
  for (const Problem& cause : causes.value_or(Problems()))
    verdict += std::exchange(gap, "; ") + cause.cause;
  if (arguments.Has(option::kJson)) {
    Tell(verdict);
  } else {
    Print(Printable(verdict) + '\n');
  }
  return fail;
}

}  // namespace

int Diff(const Arguments& arguments) {
  if (arguments.Has(option::kSheet) && arguments.Has(option::kJson)) {
    throw UsageError("--sheet and --json exclude each other");
  }
  tree::Session before = OpenSession(arguments, 0);
  tree::Session after = OpenSession(arguments, 1);
  const auto place_in = [&](tree::Session& session, std::size_t operand) {
    session.Children(session.Root());
    return Within(arguments.operands[operand],
                  [&] { return session.tree().ResolveToEntry(arguments.Operand(2)); });
  };
  const tree::Place old_place = place_in(before, 0);
  const tree::Place new_place = place_in(after, 1);

  const std::string old_game = tree::GameAt(before.tree(), old_place);
  const std::string new_game = tree::GameAt(after.tree(), new_place);
  if (old_game != new_game) {
    const std::string mismatch =
        old_game.empty() || new_game.empty()
            ? "only one of these is a save"
            : fmt::format("these are of different games: {}; {}", old_game, new_game);
    if (arguments.Has(option::kSheet)) Fail(Code::kInvalid, "{}", mismatch);
    Tell(mismatch);
  }

  std::vector<tree::Difference> differences =
      tree::Diff(before.tree(), old_place, after.tree(), new_place,
                 arguments.Has(option::kSheet) ? tree::DiffFor::kPatch : tree::DiffFor::kReading);
  if (arguments.Has(option::kSheet)) {
    KeepLink(before, arguments.Operand(2), differences);
    tree::PrintPatch(old_game, differences, Print);
  } else {
    PrintDifferences(differences, arguments);
    const std::string path = new_place.Path();
    const bool is_of_data = path == "data" || (path.empty() && after.Child(new_place, "data"));
    if (is_of_data && SayWhetherOldSavesLoad(arguments, !differences.empty())) return 1;
  }
  return differences.empty() ? 0 : 1;
}

}  // namespace wastefs::cli
