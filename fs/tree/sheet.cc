#include "fs/tree/sheet.h"

#include <algorithm>

#include "codec/io/text.h"
#include "fs/tree/walk.h"

namespace wastefs::tree {
namespace {

// A stamp is known only at the end, and this much of a dump waits for it.
constexpr std::size_t kMostHeldBack = std::size_t{1} << 20;

class SheetPrinter final : public Printer {
 public:
  // Without a sink it keeps all its text.
  SheetPrinter(const ValueText& values, bool is_stamped, const Sink* sink = nullptr)
      : values_(values), is_stamped_(is_stamped), sink_(sink) {}

  void PrintValue(std::string_view path, const Type& type, const Datum& datum,
                  bool is_writable) override {
    if (!is_writable) text_ += "# ";
    const std::size_t start = text_.append(path).append(" = ").size();
    values_.Append(text_, type, datum);
    if (is_stamped_) baseline_.Add(path, std::string_view(text_).substr(start));
    text_ += '\n';
    FlushIfFull();
  }

  void PrintDamage(std::string_view path, const Error& error) override {
    text_ += fmt::format("# {} cannot be read: {}\n", path, Printable(error.what()));
  }

  std::unique_ptr<Printer> NewPart(std::string_view) const override {
    auto part = std::make_unique<SheetPrinter>(values_, is_stamped_);
    part->text_.reserve(kPartSize);
    return part;
  }

  void Join(Printer& printer) override {
    auto& part = static_cast<SheetPrinter&>(printer);
    baseline_.Join(part.baseline_);
    text_.empty() ? text_.swap(part.text_) : void(text_ += part.text_);
    FlushIfFull();
  }

  // Returns what has not gone to the sink.
  std::string Finish(Baselines* baselines, const Place& directory) {
    if (baseline_.empty()) return std::move(text_);
    baselines->NoteRead(baselines->LocationOf(directory), baseline_);
    text_.insert(has_begun_ ? text_.size() : 0, StampLine(baseline_.digest()));
    return std::move(text_.append(kEndMark).append(1, '\n'));
  }

 private:
  void FlushIfFull() {
    if (sink_ == nullptr || text_.size() < (has_begun_ ? kPieceSize : kMostHeldBack)) return;
    if (!std::exchange(has_begun_, true) && is_stamped_) (*sink_)(StampLine(0));
    (*sink_)(text_);
    text_.clear();
  }

  const ValueText& values_;
  bool is_stamped_;
  const Sink* sink_;
  std::string text_;
  BaselineRecorder baseline_;
  bool has_begun_ = false;
};

std::string PrintLines(Tree& tree, const Place& directory, Baselines* baselines, const Sink* sink) {
  SheetPrinter printer(tree.text(), baselines != nullptr, sink);
  Walk(tree, directory, printer);
  return printer.Finish(baselines, directory);
}

// Removes a line from `text`, and returns it without blanks.
std::string_view TakeTrimmedLine(std::string_view& text) {
  std::size_t end = 0;
  while (end < text.size() && text[end] != '\n' && text[end] != '\r') ++end;
  // Files that were joined with `cat` have a mark in the middle.
  const std::string_view line = Trim(TypedText(text.substr(0, end)));
  text.remove_prefix(end);
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line;
}

// Calls `take` with each line that is neither empty nor a comment, and its number.
template <class Take>
void ForEachMeaningfulLine(std::string_view text, std::size_t number, Take take) {
  for (; !text.empty(); ++number) {
    const std::string_view line = TakeTrimmedLine(text);
    if (line.empty() || line.front() == '#') continue;
    if (line.size() > kLongestLine) {
      Fail(Code::kTooLarge, "line {}: is longer than the limit of {} MiB", number,
           kLongestLine >> 20);
    }
    take(line, number);
  }
}

// Calls `take` with the rest of each line that begins with `mark`, until it returns true.
template <class Take>
bool AnyComment(std::string_view text, std::string_view mark, Take take) {
  for (std::size_t at = 0; (at = text.find(mark, at)) != std::string_view::npos;) {
    std::string_view rest = text.substr(text.find_last_of("\r\n", at) + 1);
    const std::string_view line = TakeTrimmedLine(rest);
    if (line.starts_with(mark) && take(Trim(line.substr(mark.size())))) return true;
    at = text.size() - rest.size();
  }
  return false;
}

}  // namespace

void PrintSheet(Tree& tree, const Place& directory, Baselines* baselines, const Sink& sink) {
  sink(PrintLines(tree, directory, baselines, &sink));
}

std::string PrintSheetFile(Tree& tree, const Place& sheet, Baselines* baselines) {
  if (!sheet.IsGrid()) return PrintLines(tree, sheet, baselines, nullptr);
  std::string content;
  const auto grid = tree.Open(sheet);
  for (const Entry& row : grid->entries()) {
    content += tree.text().Print(std::get<Value>(row.node)).text + '\n';
  }
  return content;
}

Lines ParseSheet(std::string_view text, std::size_t first_line) {
  return [=](const TakeLine& take) {
    Assignment parsed;
    ForEachMeaningfulLine(text, first_line, [&](std::string_view line, std::size_t number) {
      const std::size_t equals = line.find('=');
      if (equals == 0 || equals == std::string_view::npos) {
        // A script may have put a directory in front of every line of a dump.
        if (line.ends_with(kEndMark) || line.find(kStampMark) != std::string_view::npos) return;
        throw Error(Code::kInvalid, "expected 'path = value', got " + Quoted(line)).OnLine(number);
      }
      parsed.path = Trim(line.substr(0, equals));
      parsed.text = Trim(line.substr(equals + 1));
      parsed.line = number;
      take(parsed);
    });
  };
}

std::optional<Stamp> FindStamp(std::string_view sheet) {
  std::optional<Stamp> stamp;
  AnyComment(sheet, kStampMark, [&](std::string_view code) {
    stamp = Stamp{ParseStampCode(code)};
    return stamp->digest != 0;
  });
  return stamp;
}

void RequireWhole(std::string_view sheet) {
  if (sheet.ends_with('\n') || sheet.ends_with('\r') ||
      AnyComment(sheet, kEndMark, [](std::string_view rest) { return rest.empty(); })) {
    return;
  }
  Fail(Code::kInvalid,
       "the sheet stops in the middle of a line, at {}; if that line is whole, end it",
       Quoted(sheet.substr(sheet.find_last_of("\r\n") + 1)));
}

Lines ParseSheetFile(Tree& tree, const Place& sheet, std::string_view text) {
  if (!sheet.IsGrid()) return ParseSheet(text);
  auto grid = tree.Open(sheet);
  std::size_t rows = 0;
  ForEachMeaningfulLine(text, 1, [&](std::string_view, std::size_t) { ++rows; });
  if (rows != grid->entries().size()) {
    Fail(Code::kInvalid, "the grid has {} rows, and this text has {}", grid->entries().size(),
         rows);
  }
  return [text, grid = std::move(grid)](const TakeLine& take) {
    std::size_t row = 0;
    ForEachMeaningfulLine(text, 1, [&](std::string_view line, std::size_t number) {
      take({grid->NameAt(row++), std::string(line), number});
    });
  };
}

Lines ParseSomeLines(Tree& tree, const Place& sheet, std::string_view lines,
                     std::size_t first_line) {
  if (!sheet.IsGrid()) return ParseSheet(lines, first_line);
  ForEachMeaningfulLine(lines, first_line, [&](std::string_view row, std::size_t number) {
    Within(fmt::format("line {}", number), [&] { tree.text().Parse({Kind::kCells}, row); });
  });
  return [](const TakeLine&) {};
}

}  // namespace wastefs::tree
