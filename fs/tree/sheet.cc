#include "fs/tree/sheet.h"

#include "codec/io/text.h"
#include "fs/tree/walk.h"

namespace wastefs::tree {
namespace {

class SheetPrinter final : public Visitor {
 public:
  SheetPrinter(const ValueText& text, const Sink& sink) : text_(text), out_(sink) {}

  void OnValue(std::string_view path, const Value& value) override {
    if (!value.set) out_.text += "# ";
    out_.text.append(path).append(" = ");
    text_.Append(out_.text, value.type, value.get());
    out_.text += '\n';
    out_.FlushIfFull();
  }

  void OnUnreadable(std::string_view path, const Error& error) override {
    out_.text += fmt::format("# {} cannot be read: {}\n", path, Printable(error.what()));
  }

  void Flush() { out_.Flush(); }

 private:
  const ValueText& text_;
  SinkBuffer out_;
};

bool IsGrid(const Place& sheet) {
  return std::get<Directory>(sheet.entry().node).form == Form::kGrid;
}

// The lines that are neither empty nor comments, each whole in `text`.
std::vector<Assignment> MeaningfulLines(std::string_view text, std::size_t number) {
  std::vector<Assignment> lines;
  for (; !text.empty(); ++number) {
    std::size_t end = 0;
    while (end < text.size() && text[end] != '\n' && text[end] != '\r') ++end;
    // Files that were joined with `cat` have a mark in the middle.
    const std::string_view line = Trim(WithoutByteOrderMark(text.substr(0, end)));
    if (!line.empty() && line.front() != '#') {
      lines.push_back({.text = std::string(line), .line = number});
    }
    text.remove_prefix(end);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  }
  return lines;
}

}  // namespace

void PrintSheet(Tree& tree, const Place& directory, const Sink& sink) {
  SheetPrinter printer(tree.text(), sink);
  Walk(tree, directory, printer);
  printer.Flush();
}

std::string PrintSheetFile(Tree& tree, const Place& sheet) {
  std::string content;
  if (!IsGrid(sheet)) {
    PrintSheet(tree, sheet, [&](std::string_view piece) { content += piece; });
    return content;
  }
  const auto grid = tree.Open(sheet);
  for (const Entry& row : grid->entries()) {
    content += tree.text().Print(std::get<Value>(row.node)).text + '\n';
  }
  return content;
}

std::vector<Assignment> ParseSheet(std::string_view text, std::size_t first_line) {
  std::vector<Assignment> lines = MeaningfulLines(text, first_line);
  for (Assignment& line : lines) {
    const std::size_t equals = line.text.find('=');
    if (equals == 0 || equals == std::string::npos) {
      Fail(EINVAL, "line {}: expected 'path = value', got {}", line.line, Quoted(line.text));
    }
    line.path = Trim(std::string_view(line.text).substr(0, equals));
    line.text = std::string(Trim(std::string_view(line.text).substr(equals + 1)));
  }
  return lines;
}

std::vector<Assignment> ParseSheetFile(Tree& tree, const Place& sheet, std::string_view text) {
  if (!IsGrid(sheet)) return ParseSheet(text);
  std::vector<Assignment> rows = MeaningfulLines(text, 1);
  const auto grid = tree.Open(sheet);
  if (rows.size() != grid->entries().size()) {
    Fail(EINVAL, "the grid has {} rows, and this text has {}", grid->entries().size(), rows.size());
  }
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i].path = grid->NameAt(i);
  return rows;
}

std::vector<Assignment> ParseSomeLines(Tree& tree, const Place& sheet, std::string_view lines,
                                       std::size_t first_line) {
  if (!IsGrid(sheet)) return ParseSheet(lines, first_line);
  for (const Assignment& row : MeaningfulLines(lines, first_line)) {
    Within(fmt::format("line {}", row.line), [&] { tree.text().Parse({Kind::kCells}, row.text); });
  }
  return {};
}

}  // namespace wastefs::tree
