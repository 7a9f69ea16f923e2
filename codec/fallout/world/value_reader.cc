#include "codec/fallout/world/value_reader.h"

#include <algorithm>

#include "codec/fallout/ini/ini.h"
#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::fallout::world {
namespace {

constexpr std::string_view kSeparators = ", \t";

std::string_view WithoutLeading(std::string_view text, std::string_view bytes) {
  return text.substr(std::min(text.size(), text.find_first_not_of(bytes)));
}

// The size of the clause that `text` begins with, or 0. A missing comma may join it to the next.
std::size_t ClauseSize(std::string_view text, std::string_view key, bool begins_field) {
  if (!StartsWithIgnoringCase(text, key)) return 0;
  const std::string_view field = Trim(Before(text, ','));
  const std::string_view rest = field.substr(key.size());
  if (key.ends_with(':')) {
    const std::string_view digits = LeadingNumber(rest).text;
    if (digits.empty() || EqualsIgnoringCase(key, "map:")) return field.size();
    const auto size = static_cast<std::size_t>(digits.data() - text.data()) + digits.size();
    return text.substr(size).starts_with('%') ? size + 1 : size;
  }
  const bool is_whole = EqualsIgnoringCase(key, "if") ? Trim(rest).starts_with('(') : rest.empty();
  return begins_field && is_whole ? field.size() : 0;
}

}  // namespace

std::size_t ValueReader::Find(std::string_view lower_case) const {
  const std::string_view text = rest();
  for (std::size_t at = 0; at < text.size(); ++at) {
    if ((text[at] | 0x20) != (lower_case.front() | 0x20)) continue;
    if (StartsWithIgnoringCase(text.substr(at), lower_case)) return at;
  }
  return std::string_view::npos;
}

std::string_view ValueReader::Take(std::size_t size) {
  const std::string_view taken = rest().substr(0, size);
  const std::size_t last = taken.find_last_not_of(kSeparators);
  if (last != std::string_view::npos) read_to_ = std::max(read_to_, position_ + last + 1);
  position_ += taken.size();
  return taken;
}

void ValueReader::Skip(std::size_t size) {
  const std::size_t end = position_ + std::min(size, text_.size() - position_);
  const std::size_t start = std::min(end, std::max(position_, read_to_));
  // Field by field, so that mending one leaves the notes on the others as they were.
  for (const std::string_view field : Split(text_.substr(start, end - start), ',')) {
    const std::string_view lost = Trim(field);
    if (!lost.empty())
      notes_.Add(Severity::kMisread, "the game ignores {}{}", Quoted(lost), advice_);
  }
  position_ = end;
}

bool ValueReader::TakeIf(std::string_view word) {
  if (!StartsWithIgnoringCase(rest(), word)) return false;
  Take(word.size());
  return true;
}

void ValueReader::TakeSpaces() { Take(rest().find_first_not_of(' ')); }

std::string_view ValueReader::Item() {
  TakeSpaces();
  const std::string_view field = Take(rest().find(','));
  TakeIf(",");
  return field;
}

std::string_view ValueReader::NumberItem(std::string_view what, Range range) {
  const std::string_view field = Item();
  CheckNumber(notes_, what, field, LeadingNumber(field), range);
  return field;
}

std::string_view ValueReader::WordItem(std::span<const Word> words, Severity if_unknown) {
  const std::string_view field = Item();
  CheckWord(notes_, if_unknown, field, words);
  return field;
}

Clause ValueReader::Keyed(std::string_view key, Comma comma, Range range) {
  TakeIf(",");
  const std::string_view mark = comma == Comma::kAfter ? rest().substr(0, 0) : ReadEnd();
  const std::string_view next = Before(WithoutLeading(rest(), " "), ',');
  if (!EqualsIgnoringCase(Before(next, ':'), key)) {
    TakeIf(",");
    return {mark, mark};
  }
  const std::string_view value = Item().substr(std::min(next.size(), key.size() + 1));
  CheckNumber(notes_, key, value, LeadingNumber(value), range);
  return {comma == Comma::kAfter ? TakenSince(mark) : ReadSince(mark), value};
}

std::string_view ValueReader::ReadEnd() const { return text_.substr(read_to_, 0); }

std::string_view ValueReader::ReadSince(std::string_view mark) const {
  return {mark.data(), std::max(mark.data(), text_.data() + read_to_)};
}

std::string_view ValueReader::TakenSince(std::string_view mark) const {
  return {mark.data(), text_.data() + position_};
}

std::vector<std::string_view> MisplacedClauses(std::string_view value, std::string_view key,
                                               const Clause& read) {
  const auto read_start = static_cast<std::size_t>(read.whole.data() - value.data());
  const std::size_t read_end = read_start + read.whole.size();
  std::vector<std::string_view> found;
  for (std::size_t at = 0; at < value.size(); ++at) {
    if (at >= read_start && at < read_end) continue;
    if (at > 0 && std::string_view(", \t)%").find(value[at - 1]) == std::string_view::npos)
      continue;
    const std::size_t after_text = value.substr(0, at).find_last_not_of(" \t") + 1;
    const bool begins_field = after_text == 0 || value[after_text - 1] == ',';
    const std::size_t size = ClauseSize(value.substr(at), key, begins_field);
    if (size == 0) continue;
    std::size_t start = after_text;
    std::size_t end = at + size;
    const bool ends_field =
        Before(value.substr(end), ',').find_first_not_of(" \t") == std::string_view::npos;
    if (begins_field && ends_field) {
      // The comma in front goes with it, unless that one belongs to what the game reads.
      const bool is_free = start > 0 && (start < read_start || start > read_end);
      if (is_free) {
        --start;
      } else {
        end = std::min(value.size() - 1, value.find(',', end)) + 1;
      }
    }
    found.push_back(value.substr(start, end - start));
    at = end - 1;
  }
  return found;
}

std::vector<std::string_view> ListItems(std::string_view value) {
  const Notes none;
  std::vector<std::string_view> items;
  for (ValueReader reader(value, none); !reader.AtEnd();) items.push_back(reader.Item());
  return items;
}

void RequireListItem(std::string_view text) {
  RequireIniValue(text);
  if (Before(text, ',') != text) Fail(Code::kInvalid, "a comma would start the next field");
}

}  // namespace wastefs::fallout::world
