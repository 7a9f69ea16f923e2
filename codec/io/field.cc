#include "codec/io/field.h"

#include <algorithm>
#include <limits>

#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs {
namespace {

template <class Span>
Span BytesOfField(Span record, const Field& field) {
  if (field.offset + field.size() > record.size()) {
    Fail(Code::kDamaged, "a record of {} bytes is too short for its {}", record.size(), field.name);
  }
  return record.subspan(field.offset, field.size());
}

}  // namespace

std::optional<std::int64_t> FindWord(std::span<const Word> words, std::string_view text) {
  for (const Word& word : words) {
    if (EqualsIgnoringCase(word.text, text)) return word.number;
  }
  return std::nullopt;
}

Range StorableRange(const Field& field) {
  if (field.mask != 0) return {0, field.Extract(field.mask)};
  const std::int64_t max =
      std::numeric_limits<std::int64_t>::max() >> (64 - 8 * field.storage.width);
  return field.storage.is_signed ? Range{-max - 1, max} : Range{0, 2 * max + 1};
}

std::int64_t GetNumber(ByteView record, const Field& field) {
  return field.Extract(LoadNumber(BytesOfField(record, field).data(), field.storage));
}

void SetNumber(ByteSpan record, const Field& field, std::int64_t number) {
  const Range storable = StorableRange(field);
  if (!storable.Contains(number)) {
    Fail(Code::kOutOfRange, "{} holds {} to {}, not {}", field.name, storable.min, storable.max,
         number);
  }
  std::uint8_t* const at = BytesOfField(record, field).data();
  StoreNumber(at, field.storage, field.Insert(LoadNumber(at, field.storage), number));
}

std::string_view GetText(ByteView record, const Field& field) {
  const std::string_view text = AsText(BytesOfField(record, field));
  return text.substr(0, text.find('\0'));
}

void SetText(ByteSpan record, const Field& field, std::string_view text) {
  if (text.size() >= field.text_size) {
    Fail(Code::kOutOfRange, "the text takes {} bytes and at most {} fit", text.size(),
         field.text_size - 1);
  }
  if (text.find('\0') != std::string_view::npos) Fail(Code::kInvalid, "the text cannot hold \\x00");
  const ByteSpan bytes = BytesOfField(record, field);
  // Only the old text is wiped: what lies after it is junk that an edit must keep.
  std::fill_n(bytes.begin(), GetText(record, field).size(), 0);
  std::copy(text.begin(), text.end(), bytes.begin());
  bytes[text.size()] = 0;
}

}  // namespace wastefs
