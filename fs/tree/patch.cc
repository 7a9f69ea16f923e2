#include "fs/tree/patch.h"

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/tree/saves.h"

namespace wastefs::tree {
namespace {

constexpr std::string_view kGameHeading = "# game:";

}  // namespace

void PrintPatch(std::string_view game, const std::vector<Difference>& differences,
                const Sink& sink) {
  if (differences.empty()) return;
  SinkBuffer out(sink);
  out.text = fmt::format("{} {}\n", kGameHeading, Printable(game));
  for (const Difference& difference : differences) {
    if (difference.is_entry && difference.lines.empty()) {
      out.text += fmt::format("# {} cannot be {} by a sheet\n", difference.path,
                              difference.after ? "added" : "removed");
    }
    for (const Assignment& line : difference.lines)
      out.text += line.path + " = " + line.text + '\n';
    out.FlushIfFull();
  }
  out.Flush();
}

std::optional<std::string> GameOfPatch(std::string_view sheet) {
  // People put their own comments and empty lines above it.
  for (sheet = Trim(WithoutByteOrderMark(sheet)); sheet.starts_with('#');) {
    const std::string_view line = sheet.substr(0, sheet.find_first_of("\r\n"));
    if (EqualsIgnoringCase(line.substr(0, kGameHeading.size()), kGameHeading)) {
      return std::string(Trim(line.substr(kGameHeading.size())));
    }
    sheet = Trim(sheet.substr(line.size()));
  }
  return std::nullopt;
}

void RequireGame(Tree& tree, const Place& base, const Lines& lines, std::string_view game) {
  const auto require_at = [&](const Place& place) {
    const std::string found = GameAt(tree, place);
    if (!found.empty() && !game.empty() && !EqualsIgnoringCase(Printable(found), game)) {
      Fail(Code::kInvalid, "the sheet is for a different game ({}); this save is of {}", game,
           found);
    }
    return !found.empty();
  };
  if (require_at(base)) return;
  lines([&](const Assignment& line) { require_at(tree.Follow(base, line.path).place); });
}

}  // namespace wastefs::tree
