#include "codec/fallout/gam/gam_edit.h"

#include <algorithm>
#include <cctype>

#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

constexpr std::size_t kMaxIdentifierSize = 100;
constexpr std::size_t kMaxColumn = 100;

bool IsIdentifier(std::string_view name) {
  const auto is_part = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
  return !name.empty() && name.size() <= kMaxIdentifierSize && !IsAllDigits(name) &&
         std::all_of(name.begin(), name.end(), is_part);
}

std::int32_t RequestedValue(std::string_view request) {
  const std::size_t equals = request.find('=');
  if (equals == std::string_view::npos) return 0;
  const std::string_view text = TrimSpace(Before(request.substr(equals + 1), ';'));
  const Number number = LeadingNumber(text);
  if (text.empty() || number.text != text || number.overflows) {
    Fail(number.overflows ? Code::kOutOfRange : Code::kInvalid,
         "expected a decimal number of 32 bits, got '{}'", Printable(text));
  }
  return number.value;
}

// Pads `line` to where `model` has `mark`.
void AlignWith(std::string& line, std::string_view model, std::string_view mark) {
  const std::size_t column = model.find(mark);
  line.resize(std::max(line.size() + 1, column <= kMaxColumn ? column : 0), ' ');
}

}  // namespace

void AppendVariable(TextEdit& file, const Gam& gam, std::string_view request) {
  const std::string_view name = TrimSpace(request.substr(0, request.find_first_of(":=")));
  const std::string_view rest = TrimSpace(TrimSpace(request).substr(name.size()));
  if (!IsIdentifier(name) || !(rest.empty() || rest.starts_with('=') || rest.starts_with(":="))) {
    Fail(Code::kInvalid,
         "expected NAME or NAME=VALUE, of letters, digits and underscores, got '{}'",
         Printable(request));
  }
  if (gam.header_line == 0)
    Fail(Code::kInvalid, "the file has no header, so the game reads no variables");
  for (const GamSlot& slot : gam.slots) {
    if (EqualsIgnoringCase(slot.name, name)) {
      Fail(Code::kExists, "{} is already defined on line {}", name, slot.piece.line);
    }
  }
  const std::string_view last = gam.slots.empty() ? file.End() : gam.slots.back().piece.text;
  std::string line(name);
  AlignWith(line, last, ":=");
  line += fmt::format(":={};", RequestedValue(request));
  AlignWith(line, last, "//");
  file.AddLinesAfter(last, fmt::format("{}// ({})", line, gam.slots.size()));
}

}  // namespace wastefs::fallout
