#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "codec/io/bytes.h"
#include "codec/io/storage.h"

namespace wastefs {

struct Range {
  std::int64_t min = 0;
  std::int64_t max = 0;

  constexpr bool Contains(std::int64_t number) const { return min <= number && number <= max; }
};

// What users read and write in place of a number.
struct Word {
  std::int64_t number = 0;
  std::string_view text;
};

// One field of a record, described once for reading, writing and the tree. A record stays the
// bytes that the game wrote, so whatever no field describes survives an edit.
struct Field {
  std::string_view name{};
  std::size_t offset = 0;
  Storage storage = kI32Be;
  std::uint32_t mask = 0;     // Adjacent bits of the stored number; 0 for all of it.
  std::size_t text_size = 0;  // If set, the field is NUL-terminated text in this many bytes.
  // Limits edits only: whatever the game wrote is shown. By default a field takes its words if it
  // has any, and otherwise all that its storage holds. With both, it takes both.
  std::optional<Range> range{};
  std::span<const Word> words{};
  bool read_only = false;
  bool holds_bits = false;  // A script's variable, which takes any 32 bits, signed or not.
};

// All that the field's storage can hold.
Range StorableRange(const Field& field);

// These throw kDamaged if the record is too short for the field.
std::int64_t GetNumber(ByteView record, const Field& field);
void SetNumber(ByteSpan record, const Field& field, std::int64_t number);
std::string_view GetText(ByteView record, const Field& field);
void SetText(ByteSpan record, const Field& field, std::string_view text);

}  // namespace wastefs
