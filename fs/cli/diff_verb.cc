#include "codec/io/error.h"
#include "fs/cli/change_lines.h"
#include "fs/cli/terminal.h"
#include "fs/cli/verbs.h"
#include "fs/tree/diff.h"
#include "fs/tree/patch.h"
#include "fs/tree/saves.h"

namespace wastefs::cli {

int Diff(const Arguments& arguments) {
  if (arguments.Has("sheet") && arguments.Has("json")) {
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
        fmt::format("these are of different games: {}; {}", old_game, new_game);
    if (arguments.Has("sheet")) Fail(EINVAL, "{}", mismatch);
    Tell(mismatch);
  }

  const std::vector<tree::Difference> differences =
      tree::Diff(before.tree(), old_place, after.tree(), new_place);
  if (arguments.Has("sheet")) {
    tree::PrintPatch(old_game, differences, Print);
  } else {
    PrintDifferences(differences, arguments);
  }
  return differences.empty() ? 0 : 1;
}

}  // namespace wastefs::cli
