#include "fs/fallout/view/save/slot_reports.h"

#include <algorithm>

#include "codec/fallout/save/save_dat.h"
#include "codec/io/text.h"
#include "fs/fallout/check/check_slot.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

std::string HeaderText(Slot& slot, const Field& field) {
  return slot.options().code_page.Escape(GetText(slot.save().header(), field));
}

std::string LevelOf(Slot& slot) {
  if (!slot.save().HasBody()) return "?";
  return std::to_string(IntAt(slot.save().Section(section::kProgress), player_field::kLevel));
}

std::string PlaceOf(Slot& slot) {
  const std::string file = Printable(WithoutSav(slot.CurrentMapName()));
  const std::string title =
      slot.names().MapTitle(GetNumber(slot.save().header(), header_field::kMapIndex));
  return title.empty() ? file : fmt::format("{} ({})", Printable(title), file);
}

std::size_t WidthOf(std::string_view utf8) {
  return static_cast<std::size_t>(
      std::count_if(utf8.begin(), utf8.end(), [](char c) { return (c & 0xC0) != 0x80; }));
}

}  // namespace

std::string SummaryOf(Slot& slot) {
  SaveDat& save = slot.save();
  std::vector<std::vector<std::string>> rows = {
      {"game:", save.HasFront() ? slot.names().GameTitle() : "?"},
      {"character:", HeaderText(slot, header_field::kName)},
      {"level:", LevelOf(slot)},
      {"place:", PlaceOf(slot)},
      {"date:", GameDateText(save.header())},
      {"description:", HeaderText(slot, header_field::kDescription)}};
  if (save.HasFront()) {
    rows.push_back({"globals:", std::to_string(save.front().global_count())});
    rows.push_back({"maps:", std::to_string(save.maps().size())});
  }
  if (save.HasBody() && IsInFight(save)) rows.push_back({"combat:", "saved during a fight"});
  return AsTable(rows);
}

std::string StatusOf(Slot& slot) {
  std::string names;
  const auto describe = [&] {
    const ByteView header = slot.save().header();
    names = slot.names().Status(std::string(GetText(header, header_field::kName))
                                    .append(GetText(header, header_field::kDescription)));
  };
  if (!slot.IsHalfWritten()) DamageIn(describe);
  return names + ProblemLines(CheckFilesOf(slot));
}

std::vector<std::string> SummaryCellsOf(Slot& slot) {
  if (slot.IsHalfWritten()) return {"(being saved, or left half-written: see its status)"};
  if (!slot.files().Find(slot.file_name())) return {"(empty)"};
  if (DamageIn([&] { slot.save(); })) return {"(damaged: see its status)"};
  return {HeaderText(slot, header_field::kName), "level " + LevelOf(slot), PlaceOf(slot),
          GameDateText(slot.save().header()), HeaderText(slot, header_field::kDescription)};
}

std::string AsTable(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths;
  for (const std::vector<std::string>& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i + 1 < row.size(); ++i)
      widths[i] = std::max(widths[i], WidthOf(row[i]));
  }
  std::string table;
  for (const std::vector<std::string>& row : rows) {
    std::string line;
    for (std::size_t i = 0; i + 1 < row.size(); ++i) {
      line += row[i] + std::string(widths[i] + 2 - WidthOf(row[i]), ' ');
    }
    table.append(Trim(line + row.back())).push_back('\n');
  }
  return table;
}

std::string ProblemLines(const Problems& problems) {
  std::string lines;
  for (const Problem& problem : problems) lines += ToLine(problem) + '\n';
  return lines.empty() ? "ok: every file reads to its end\n" : lines;
}

}  // namespace wastefs::fallout
