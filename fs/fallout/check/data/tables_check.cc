#include <algorithm>

#include "codec/fallout/data/lists.h"
#include "codec/io/text.h"
#include "fs/fallout/check/data/ini_check.h"

namespace wastefs::fallout::world {
namespace {

constexpr std::size_t kMaxScriptLineSize = 259;
constexpr std::int64_t kMaxHolodiskLines = 500;

// Notes the lines that are neither a comment nor a whole row of numbers.
std::vector<NumberRow> CheckedRows(const Notes& notes, std::string_view text, std::size_t columns) {
  std::vector<NumberRow> rows = ParseNumberTable(text, columns);
  const std::vector<std::string_view> lines = Split(text, '\n');
  auto row = rows.begin();
  for (std::size_t line = 1; line <= lines.size(); ++line) {
    while (row != rows.end() && row->line < line) ++row;
    const bool is_row = row != rows.end() && row->line == line;
    const std::string_view content = Trim(lines[line - 1]);
    const bool is_numeric = !LeadingNumber(content).text.empty();
    if (is_row && !is_numeric && !content.starts_with(kByteOrderMark)) {
      notes.At(line).Add(Severity::kWarning, "{} is read as a row; only # starts a comment",
                         Quoted(content));
    } else if (!is_row && is_numeric) {
      notes.At(line).Add(Severity::kWarning, "the game skips {}, as it needs {} numbers",
                         Quoted(content), columns);
    }
  }
  return rows;
}

void CheckHolodiskText(const Notes& notes, const Messages& messages, std::int64_t first) {
  for (std::int64_t id = first; id < first + kMaxHolodiskLines; ++id) {
    const std::optional<std::string_view> line = messages.Find(id);
    if (line == "**END-DISK**") return;
    if (line) continue;
    notes.Add(Severity::kWarning, "pipboy.msg has no message {} for the holodisk's text", id);
    return;
  }
  notes.Add(Severity::kWarning, "its text has no **END-DISK** within {} lines", kMaxHolodiskLines);
}

}  // namespace

void CheckPartyFile(const Notes& notes, std::string_view text, CheckedGame& game) {
  const Ini ini(text);
  IniChecker file(notes, ini, game);
  const std::vector<const IniSection*> members = kPartyMemberSection.LiveSections(ini);
  for (const IniSection* member : members) file.CheckSection(kPartyMemberSection, *member);
  file.CheckSequenceEnd(kPartyMemberSection, members.size(), Severity::kMisread);
  file.Finish("[Party Member 0], [Party Member 1] and so on");
}

void CheckQuestsFile(const Notes& notes, std::string_view text, CheckedGame& game) {
  for (const NumberRow& row : CheckedRows(notes, text, 5)) {
    const Notes here = notes.At(row.line);
    game.CheckMessage(here, "map.msg", row.numbers[0], "the quest's town");
    game.CheckMessage(here, "quests.msg", row.numbers[1], "the quest's text");
    game.CheckGlobal(here, row.numbers[2]);
    if (row.numbers[3] <= row.numbers[4]) continue;
    here.Add(Severity::kWarning, "quest {} is done from {}, before it is shown from {}",
             row.numbers[1], row.numbers[4], row.numbers[3]);
  }
}

void CheckHolodisksFile(const Notes& notes, std::string_view text, CheckedGame& game) {
  for (const NumberRow& row : CheckedRows(notes, text, 3)) {
    const Notes here = notes.At(row.line);
    game.CheckGlobal(here, row.numbers[0]);
    game.CheckMessage(here, "pipboy.msg", row.numbers[1], "the holodisk's title");
    if (const Messages* const messages = game.files().ReadableMessages("pipboy.msg")) {
      CheckHolodiskText(here, *messages, row.numbers[2]);
    }
  }
}

void CheckKarmaFile(const Notes& notes, std::string_view text, CheckedGame& game) {
  for (const NumberRow& row : CheckedRows(notes, text, 4)) {
    const Notes here = notes.At(row.line);
    game.CheckGlobal(here, row.numbers[0]);
    // Karma itself is titled by genrep.txt.
    if (row.numbers[0] != 0) game.CheckMessage(here, "editor.msg", row.numbers[2], "the title");
    game.CheckMessage(here, "editor.msg", row.numbers[3], "the description");
  }
}

void CheckReputationFile(const Notes& notes, std::string_view text, CheckedGame& game) {
  for (const NumberRow& row : CheckedRows(notes, text, 2)) {
    game.CheckMessage(notes.At(row.line), "editor.msg", row.numbers[1], "the title");
  }
}

void CheckScriptList(const Notes& notes, std::string_view text, CheckedGame& game) {
  const std::vector<std::string_view> lines =
      Split(text.substr(0, text.find_last_not_of(" \t\r\n\x1A") + 1), '\n');
  const std::vector<ListedScript> scripts =
      ParseScriptList(text, game.files().game().value_or(Game::kFallout1));
  for (std::size_t index = 0; index < std::min(lines.size(), scripts.size()); ++index) {
    const Notes here = notes.At(index + 1);
    const std::string_view line = lines[index];
    if (line.size() > kMaxScriptLineSize + (line.ends_with('\r') ? 1 : 0)) {
      here.Add(Severity::kError,
               "the line is longer than {} bytes, which shifts every later script",
               kMaxScriptLineSize);
      return;
    }
    if (scripts[index].name.empty()) {
      here.Add(Severity::kWarning, "{} names no .int file, but counts as a script",
               Quoted(Trim(line)));
    }
    if (scripts[index].local_count != 0) continue;
    const std::size_t key = AsciiLower(line).rfind("local_var");
    const std::size_t digit = line.find_first_of("0123456789", key);
    if (digit == std::string_view::npos || LeadingNumber(line.substr(digit)).value == 0) continue;
    here.Add(Severity::kWarning, "the game gives {} no local variables; write '# local_vars={}'",
             scripts[index].name, LeadingNumber(line.substr(digit)).value);
  }
}

}  // namespace wastefs::fallout::world
