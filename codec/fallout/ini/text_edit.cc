#include "codec/fallout/ini/text_edit.h"

#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

std::string_view WithoutLineEnd(std::string_view text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  if (text.ends_with('\r')) text.remove_suffix(1);
  return text;
}

}  // namespace

TextEdit::TextEdit(std::string text) : text_(std::move(text)) {
  const std::size_t first_end = text_.find('\n');
  line_end_ = first_end != std::string::npos && first_end > 0 && text_[first_end - 1] == '\r'
                  ? "\r\n"
                  : "\n";
}

std::size_t TextEdit::OffsetOf(std::string_view place) const {
  return static_cast<std::size_t>(place.data() - text_.data());
}

std::string_view TextEdit::LineAround(std::string_view place) const {
  const std::size_t start = text().substr(0, OffsetOf(place)).rfind('\n') + 1;
  const std::string_view rest = text().substr(start);
  return WithoutLineEnd(rest.substr(0, rest.find('\n')));
}

std::string_view TextEdit::End() const { return text().substr(WithoutLineEnd(text_).size(), 0); }

void TextEdit::Replace(std::string_view place, std::string replacement, Rank rank) {
  const Target key{OffsetOf(place), place.size(), rank, 0};
  if (replacement == place) {
    splices_.erase(key);
  } else {
    splices_[key] = std::make_unique<TextEdit>(std::move(replacement));
  }
}

TextEdit& TextEdit::InsertAfter(std::string_view place, std::string text, Rank rank) {
  Target key{OffsetOf(place) + place.size(), 0, rank, splices_.size() + 1};
  while (splices_.contains(key)) ++std::get<3>(key);
  return *(splices_[key] = std::make_unique<TextEdit>(std::move(text)));
}

TextEdit& TextEdit::AddLinesAfter(std::string_view place, std::string_view lines, Rank rank) {
  std::string added;
  for (const std::string_view line : Split(lines, '\n')) added.append(line_end_).append(line);
  return InsertAfter(LineAround(place), std::move(added), rank);
}

void TextEdit::RemoveLine(std::string_view place, bool and_gap) {
  const std::string_view line = LineAround(place);
  std::string_view above = WithoutLineEnd(text().substr(0, OffsetOf(line)));
  if (and_gap) above = WithoutLineEnd(above);
  Replace({above.data() + above.size(), line.data() + line.size()}, "");
}

std::string TextEdit::Result() const {
  std::string result;
  std::size_t copied = 0;
  for (const auto& [target, splice] : splices_) {
    const std::size_t offset = std::get<0>(target);
    if (offset < copied) {
      Fail(Code::kInvalid, "one edit changes '{}' both as a whole and in part; do one or the other",
           Printable(Trim(LineAround(text().substr(offset)))));
    }
    result.append(text_, copied, offset - copied).append(splice->Result());
    copied = offset + std::get<1>(target);
  }
  return result.append(text_, copied);
}

}  // namespace wastefs::fallout
