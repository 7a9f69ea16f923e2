#include "codec/fallout/names/table.h"

#include <algorithm>

#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

std::string_view TakeUpTo(std::string_view& text, char separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return piece;
}

}  // namespace

std::vector<std::string_view> TableRows(std::string_view table, std::string_view changes) {
  std::vector<std::string_view> rows;
  for (std::string_view text : {table, changes}) {
    for (std::size_t next = 0; !text.empty();) {
      const std::string_view line = TakeUpTo(text, '\n');
      if (line.starts_with('@')) {
        next = static_cast<std::size_t>(ParseDecimal(line.substr(1)).value_or(0));
      } else if (!line.empty()) {
        if (next >= rows.size()) rows.resize(next + 1);
        rows[next++] = line;
      }
    }
  }
  return rows;
}

std::string_view TableCells::Text() { return TakeUpTo(rest_, '|'); }

std::optional<std::int32_t> TableCells::Integer() {
  const auto number = ParseDecimal(Text());
  if (!number) return std::nullopt;
  return static_cast<std::int32_t>(*number);
}

}  // namespace wastefs::fallout
