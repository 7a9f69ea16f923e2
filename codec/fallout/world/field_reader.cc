#include "codec/fallout/world/field_reader.h"

#include <algorithm>

#include "codec/io/text.h"

namespace wastefs::fallout::world {
namespace {

constexpr std::string_view kSeparators = ", \t";

std::string_view WithoutLeading(std::string_view text, std::string_view bytes) {
  return text.substr(std::min(text.size(), text.find_first_not_of(bytes)));
}

}  // namespace

std::size_t FieldReader::Find(std::string_view lower_case) const {
  const std::string_view text = rest();
  for (std::size_t at = 0; at < text.size(); ++at) {
    if ((text[at] | 0x20) != (lower_case.front() | 0x20)) continue;
    if (StartsWithIgnoringCase(text.substr(at), lower_case)) return at;
  }
  return std::string_view::npos;
}

std::string_view FieldReader::Take(std::size_t size) {
  const std::string_view taken = rest().substr(0, size);
  const std::size_t last = taken.find_last_not_of(kSeparators);
  if (last != std::string_view::npos) read_to_ = std::max(read_to_, position_ + last + 1);
  position_ += taken.size();
  return taken;
}

void FieldReader::Skip(std::size_t size) {
  const std::size_t end = position_ + std::min(size, text_.size() - position_);
  const std::size_t start = std::min(end, std::max(position_, read_to_));
  // Field by field, so that mending one leaves the notes on the others as they were.
  for (const std::string_view field : Split(text_.substr(start, end - start), ',')) {
    const std::string_view lost = TrimSpace(field);
    if (!lost.empty()) notes_.Add(Weight::kMisread, "the game ignores {}{}", Quoted(lost), advice_);
  }
  position_ = end;
}

bool FieldReader::TakeIf(std::string_view word) {
  if (!StartsWithIgnoringCase(rest(), word)) return false;
  Take(word.size());
  return true;
}

void FieldReader::TakeSpaces() { Take(rest().find_first_not_of(' ')); }

std::string_view FieldReader::Field() {
  TakeSpaces();
  const std::string_view field = Take(rest().find(','));
  TakeIf(",");
  return field;
}

std::string_view FieldReader::NumberField(std::string_view what, Range range) {
  const std::string_view field = Field();
  CheckNumber(notes_, what, field, LeadingNumber(field), range);
  return field;
}

std::string_view FieldReader::WordField(std::span<const Word> words, Weight if_unknown) {
  const std::string_view field = Field();
  CheckWord(notes_, if_unknown, field, words);
  return field;
}

Clause FieldReader::Keyed(std::string_view key, Comma comma, Range range) {
  TakeIf(",");
  const std::string_view mark = comma == Comma::kAfter ? rest().substr(0, 0) : ReadEnd();
  const std::string_view next = Before(WithoutLeading(rest(), " "), ',');
  if (!EqualsIgnoringCase(Before(next, ':'), key)) {
    TakeIf(",");
    return {mark, mark};
  }
  const std::string_view value = Field().substr(std::min(next.size(), key.size() + 1));
  CheckNumber(notes_, key, value, LeadingNumber(value), range);
  return {comma == Comma::kAfter ? TakenSince(mark) : ReadSince(mark), value};
}

std::string_view FieldReader::ReadEnd() const { return text_.substr(read_to_, 0); }

std::string_view FieldReader::ReadSince(std::string_view mark) const {
  return {mark.data(), std::max(mark.data(), text_.data() + read_to_)};
}

std::string_view FieldReader::TakenSince(std::string_view mark) const {
  return {mark.data(), text_.data() + position_};
}

}  // namespace wastefs::fallout::world
