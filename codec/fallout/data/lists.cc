#include "codec/fallout/data/lists.h"

#include <algorithm>

#include "codec/fallout/ini/scan.h"
#include "codec/io/reader.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

constexpr std::size_t kLongestListLine = 259;
constexpr std::size_t kPaletteColours = 256;
constexpr std::uint8_t kBrightestComponent = 63;

// Every line counts, blank or not, and so does the rest of one that overflows the engine's buffer.
std::vector<Piece> ListLines(std::string_view text) {
  std::vector<Piece> lines;
  PieceReader reader(WithoutByteOrderMark(text), kLongestListLine);
  while (const auto piece = reader.Next()) lines.push_back(*piece);
  return lines;
}

std::int32_t LocalCountOf(std::string_view line, Game game) {
  constexpr std::string_view kKey = "local_vars=";
  const std::size_t hash = line.find('#');
  if (hash == std::string_view::npos) return 0;
  const std::size_t key = line.find(kKey, game == Game::kFallout1 ? hash : 0);
  return key == std::string_view::npos ? 0 : LeadingNumber(line.substr(key + kKey.size())).value;
}

}  // namespace

std::vector<std::string> ParseFileList(std::string_view text) {
  std::vector<std::string> files;
  for (const Piece& line : ListLines(text)) files.emplace_back(Trim(Before(line.text, ' ')));
  return files;
}

std::vector<ListedScript> ParseScriptList(std::string_view text, Game game) {
  std::vector<ListedScript> scripts;
  for (const Piece& piece : ListLines(text)) {
    const std::string_view line = piece.text;
    const std::size_t end = line.find(game == Game::kFallout1 ? "." : ".int");
    const std::string_view name = end == std::string_view::npos ? "" : line.substr(0, end);
    scripts.push_back({Trim(name), LocalCountOf(line, game)});
  }
  return scripts;
}

std::vector<NumberRow> ParseNumberTable(std::string_view text, std::size_t columns) {
  constexpr std::string_view kSeparators = ", \t";
  std::vector<NumberRow> rows;
  for (const Piece& piece : ListLines(text)) {
    NumberRow row{.line = piece.line};
    const std::string_view line = Trim(piece.text);
    if (line.starts_with('#')) continue;
    for (std::size_t at = line.find_first_not_of(kSeparators);
         at != std::string_view::npos && row.numbers.size() < columns;) {
      const std::size_t end = line.find_first_of(kSeparators, at);
      row.numbers.push_back(LeadingNumber(line.substr(at, end - at)).value);
      at = line.find_first_not_of(kSeparators, end);
    }
    if (row.numbers.size() == columns) rows.push_back(std::move(row));
  }
  return rows;
}

std::vector<Colour> ParsePalette(ByteView file) {
  Reader reader(file);
  std::vector<Colour> palette(kPaletteColours);
  for (Colour& colour : palette) {
    const ByteView parts = reader.Take(3);
    if (*std::max_element(parts.begin(), parts.end()) > kBrightestComponent) continue;
    const auto widen = [parts](std::size_t i) { return static_cast<std::uint8_t>(parts[i] * 4); };
    colour = {widen(0), widen(1), widen(2)};
  }
  return palette;
}

}  // namespace wastefs::fallout
