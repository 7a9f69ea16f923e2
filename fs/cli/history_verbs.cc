#include <fmt/format.h>

#include <ctime>

#include "codec/io/text.h"
#include "fs/cli/change_lines.h"
#include "fs/cli/json_list.h"
#include "fs/cli/terminal.h"
#include "fs/cli/verbs.h"
#include "fs/store/history.h"

namespace wastefs::cli {
namespace {

std::string LocalTime(std::time_t time, const char* format) {
  std::tm parts{};
  localtime_r(&time, &parts);
  char text[64];
  return {text, std::strftime(text, sizeof text, format, &parts)};
}

void PrintEdit(const store::LoggedEdit& edit, std::string_view state, const Arguments& arguments) {
  std::string heading = LocalTime(edit.time, "%F %T ");
  for (const std::string& file : edit.files) heading += ' ' + file.substr(file.rfind('/') + 1);
  if (!edit.note.empty()) heading += "  (" + edit.note + ')';
  Print(fmt::format("{}{}\n", Printable(heading), state));
  const bool in_colour = WantsColour(arguments);
  for (const Change& change : edit.changes) Print("  " + ChangeLine(change, in_colour));
}

std::string EditAsJson(const store::LoggedEdit& edit) {
  return JsonObject({{"time", tree::JsonString(LocalTime(edit.time, "%FT%T%z"))},
                     {"files", JsonArray(edit.files, tree::JsonString)},
                     {"can_undo", edit.can_undo ? "true" : "false"},
                     {"note", tree::JsonString(edit.note)},
                     {"changes", JsonArray(edit.changes, ChangeAsJson)}});
}

}  // namespace

int Log(const Arguments& arguments) {
  const std::vector<store::LoggedEdit> edits =
      store::ReadHistory(OpenSource(arguments)->HistoryPath());
  if (arguments.Has(option::kJson)) {
    PrintJsonList(edits, EditAsJson);
    return 0;
  }
  for (const store::LoggedEdit& edit : edits) {
    PrintEdit(edit, edit.can_undo ? "" : "  (saved over since)", arguments);
  }
  return 0;
}

int Undo(const Arguments& arguments) {
  const std::string path = OpenSource(arguments)->HistoryPath();
  const std::vector<store::LoggedEdit> undone =
      arguments.Has(option::kAllEdits) ? store::UndoAll(path) : std::vector{store::UndoLast(path)};
  for (const store::LoggedEdit& edit : undone) PrintEdit(edit, "  (taken back)", arguments);
  return 0;
}

}  // namespace wastefs::cli
