#pragma once

#include <bit>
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

// The number of a word, in any letter case.
std::optional<std::int64_t> FindWord(std::span<const Word> words, std::string_view text);

// One field of a record, described once for reading, writing and the tree. A record stays the
// bytes that the game wrote, so whatever no field describes survives an edit.
struct Field {
  std::string_view name{};
  std::size_t offset = 0;  // In bytes.
  Storage storage = kI32Be;
  std::uint32_t mask = 0;     // Adjacent bits of the stored number; 0 for all of it.
  std::size_t text_size = 0;  // If set, the field is NUL-terminated text in this many bytes.
  // Limits edits only: whatever the game wrote is shown. By default a field takes its words if it
  // has any, and otherwise all that its storage holds. With both, it takes both.
  std::optional<Range> range{};
  std::span<const Word> words{};
  bool read_only = false;
  bool holds_bits = false;  // A script's variable, which takes any 32 bits, signed or not.
  bool is_noise = false;    // It changes all the time in play, so `diff` only counts it.

  constexpr std::size_t size() const { return text_size != 0 ? text_size : storage.width; }

  // The field's number within a stored one, and the stored one with another in its place.
  constexpr std::int64_t Extract(std::int64_t stored) const {
    return mask == 0 ? stored : (stored & mask) >> std::countr_zero(mask);
  }
  constexpr std::int64_t Insert(std::int64_t stored, std::int64_t number) const {
    return mask == 0 ? number : (stored & ~std::int64_t{mask}) | number << std::countr_zero(mask);
  }
};

// Like fields that follow one another. The first bears the name of all.
struct FieldArray {
  Field first{};
  std::size_t count = 0;

  constexpr Field operator[](std::size_t index) const {
    Field field = first;
    field.offset += index * first.size();
    return field;
  }
};

// Shorthand for tables of fields. An int is kI32Be.
constexpr Field Byte(std::string_view name, std::size_t offset, std::span<const Word> words = {}) {
  return {.name = name, .offset = offset, .storage = kU8, .words = words};
}

constexpr Field Byte(std::string_view name, std::size_t offset, Range range,
                     std::span<const Word> words = {}) {
  return {.name = name, .offset = offset, .storage = kU8, .range = range, .words = words};
}

constexpr Field Bits(std::string_view name, std::size_t offset, std::uint32_t mask,
                     std::span<const Word> words = {}) {
  return {.name = name, .offset = offset, .storage = kU8, .mask = mask, .words = words};
}

constexpr Field Int(std::string_view name, std::size_t offset) { return {name, offset}; }

constexpr Field Int(std::string_view name, std::size_t offset, Range range,
                    std::span<const Word> words = {}) {
  return {.name = name, .offset = offset, .range = range, .words = words};
}

// One of `words`, which are in order, by its word or its number.
constexpr Field IntChoice(std::string_view name, std::size_t offset, std::span<const Word> words) {
  return Int(name, offset, {words.front().number, words.back().number}, words);
}

constexpr Field IntBits(std::string_view name, std::size_t offset, std::uint32_t mask) {
  return {.name = name, .offset = offset, .mask = mask};
}

constexpr Field Text(std::string_view name, std::size_t offset, std::size_t size) {
  return {.name = name, .offset = offset, .text_size = size};
}

constexpr Field Limited(Range range, Field field) {
  field.range = range;
  return field;
}

constexpr Field ReadOnly(Field field) {
  field.read_only = true;
  return field;
}

constexpr Field Noise(Field field) {
  field.is_noise = true;
  return field;
}

// All that the field's storage can hold.
Range StorableRange(const Field& field);

// These throw kDamaged if the record is too short for the field.
std::int64_t GetNumber(ByteView record, const Field& field);
void SetNumber(ByteSpan record, const Field& field, std::int64_t number);
std::string_view GetText(ByteView record, const Field& field);
void SetText(ByteSpan record, const Field& field, std::string_view text);

}  // namespace wastefs
