
#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/cli/reports.h"
#include "fs/cli/terminal.h"
#include "fs/cli/verbs.h"
#include "fs/store/history.h"
#include "fs/system/disk.h"
#include "fs/system/process.h"
#include "fs/tree/value_text.h"

namespace wastefs::cli {

std::string ReadSheet(const std::string& path, const std::string& name) {
  std::string text;
  os::ReadInPieces(path, [&](std::string_view piece) {
    text += piece;
    if (text.size() > tree::kLargestSheet) {
      FailIn(name, Code::kTooLarge, "a sheet holds at most {} MiB", tree::kLargestSheet >> 20);
    }
    // Binary input is refused at once, as it may have no end.
    WithinFile(name, [&] { tree::TypedText(text); });
  });
  return text;
}

tree::Session OpenSessionToEdit(const Arguments& arguments) {
  std::unique_ptr<GameSource> source = OpenSource(arguments);
  if (OutputIsTerminal() || arguments.Has(option::kDryRun)) {
    source->OnEdit([&arguments](const Changes& changes) { PrintChanges(changes, arguments); });
  }
  return SessionOn(std::move(source));
}

tree::EditMode ModeOfEdit(const Arguments& arguments) {
  return arguments.Has(option::kDryRun) ? tree::EditMode::kRehearse : tree::EditMode::kCommit;
}

int Set(const Arguments& arguments) {
  std::vector<tree::Assignment> assignments;
  for (std::size_t i = 1; i < arguments.operands.size(); ++i) {
    const std::string& operand = arguments.operands[i];
    const std::size_t equals = operand.find('=');
    if (equals == 0 || equals == std::string::npos) {
      throw UsageError("expected PATH=VALUE, got " + Quoted(operand));
    }
    assignments.push_back({operand.substr(0, equals), operand.substr(equals + 1)});
  }
  OpenSessionToEdit(arguments).Set(assignments, ModeOfEdit(arguments));
  return 0;
}

int Apply(const Arguments& arguments) {
  tree::Session session = OpenSessionToEdit(arguments);
  const bool is_piped = arguments.Operand(1).empty() || arguments.Operand(1) == "-";
  const std::string name = is_piped ? "standard input" : arguments.Operand(1);
  const std::string text = ReadSheet(is_piped ? "-" : name, name);
  std::optional<std::string> path = is_piped ? os::PathOfStandardInput() : name;
  if (path) DamageIn([&] { path = os::RealPathIfPresent(*path); });  // A pipe has none.
  const tree::Writer writer = path ? Hash(AsBytes(*path)) : tree::kUnknownWriter;
  if (!session.Apply(arguments.ValueOf(option::kIn), name, text, writer, ModeOfEdit(arguments))) {
    Tell(name +
         ": nothing was applied, as no line was edited since the dump; to put the old values back, "
         "delete its stamp");
  }
  return 0;
}

int ResetMaps(const Arguments& arguments) {
  const std::vector<std::string> maps(arguments.operands.begin() + 1, arguments.operands.end());
  PrintChanges(OpenSource(arguments)->ResetMaps(maps, arguments.ValueOf(option::kFrom)), arguments);
  return 0;
}

int Upgrade(const Arguments& arguments) {
  const Changes changes = OpenSource(arguments)->Upgrade(arguments.ValueOf(option::kFromVersion),
                                                         ModeOfEdit(arguments));
  PrintChanges(changes, arguments);
  if (changes.empty()) Tell("the save fits the game already");
  return 0;
}

int Undo(const Arguments& arguments) {
  const std::string path = OpenSource(arguments)->HistoryPath();
  const std::vector<store::LoggedEdit> undone =
      arguments.Has(option::kAllEdits) ? store::UndoAll(path) : std::vector{store::UndoLast(path)};
  PrintEdits(undone, arguments, /*were_undone=*/true);
  return 0;
}

}  // namespace wastefs::cli
