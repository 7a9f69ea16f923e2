#include "codec/fallout/gam/gam.h"

#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

constexpr std::size_t kComparedHeaderSize = 16;
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

// Nothing but its `=` or its `;` tells a variable from a column title.
std::string_view NameOf(const Piece& piece, std::string_view statement) {
  const std::string_view code = piece.text.substr(0, piece.text.find("//"));
  if (piece.is_remainder || code.find_first_of("=;") == std::string_view::npos) return {};
  std::string_view name = Trim(Before(Before(statement, '='), ':'));
  // Text pasted from a web page is aligned with these.
  while (name.ends_with(kNoBreakSpace))
    name = Trim(name.substr(0, name.size() - kNoBreakSpace.size()));
  return name.find_first_of("/#*") == 0 ? std::string_view() : name;
}

GamSlot ReadSlot(const Piece& piece) {
  const std::string_view statement = Before(Before(piece.text, '\0'), ';');
  const std::size_t equals = statement.find('=');
  const bool has_equals = equals != std::string_view::npos;
  return {.name = NameOf(piece, statement),
          .initial = LeadingNumber(statement.substr(has_equals ? equals + 1 : statement.size())),
          .has_equals = has_equals,
          .piece = piece};
}

}  // namespace

std::string_view GamHeader(GamScope scope) {
  return scope == GamScope::kGame ? "GAME_GLOBAL_VARS:" : "MAP_GLOBAL_VARS:";
}

std::optional<std::int64_t> GamSlot::NumberInComment() const {
  const std::size_t comment = piece.text.find("//");
  if (comment == std::string_view::npos) return std::nullopt;
  const std::string_view text = Trim(piece.text.substr(comment + 2));
  if (!text.starts_with('(')) return std::nullopt;
  return ParseDecimal(Trim(Before(text.substr(1), ')')));
}

std::vector<std::string_view> Gam::Labels() const {
  std::vector<std::string_view> labels;
  labels.reserve(slots.size());
  for (std::size_t index = 0; index < slots.size(); ++index) {
    const GamSlot& slot = slots[index];
    if (slot.IsStray()) continue;
    if (labels.size() < index && slot.NumberInComment() == static_cast<std::int64_t>(index)) {
      labels.resize(index);
    }
    labels.push_back(slot.name);
  }
  labels.resize(slots.size());
  return labels;
}

Gam ParseGam(std::string_view text, GamScope scope) {
  const std::string_view header = GamHeader(scope).substr(0, kComparedHeaderSize);
  Gam gam;
  PieceReader reader(text, Gam::kMaxLineSize);
  while (const std::optional<Piece> piece = reader.Next()) {
    if (gam.header_line == 0) {
      if (piece->text.starts_with(header)) gam.header_line = piece->line;
    } else if (!piece->text.empty() && !piece->text.starts_with("//")) {
      gam.slots.push_back(ReadSlot(*piece));
    }
  }
  return gam;
}

}  // namespace wastefs::fallout
