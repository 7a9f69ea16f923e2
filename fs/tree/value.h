#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "codec/io/bytes.h"
#include "codec/io/edited_bytes.h"
#include "codec/io/field.h"

namespace wastefs::tree {

// A value as a view sees it. Text is the game's own bytes: the tree converts and escapes it.
using Datum = std::variant<std::int64_t, float, std::string>;

// Unlike ==, it takes a NaN for itself.
bool IsSame(const Datum& left, const Datum& right);

enum class Kind : std::uint8_t {
  kInteger,
  kReal,
  kText,       // In the code page that the user chose.
  kAsciiText,  // Other bytes are shown as \xNN.
  kCells,      // A row of a grid: a string with one byte for each cell, shown in hex.
};

// What a value accepts; the tree enforces it before it calls `set`.
struct Type {
  Kind kind = Kind::kInteger;
  // Of a number, of the length of a text, or of each cell. An integer without one takes only words.
  std::optional<Range> range{};
  std::span<const Word> words{};
  bool holds_bits = false;     // As in Field.
  bool takes_percent = false;  // A "%" may follow the number.
};

// Where a value is stored, for `ls -l` and extended attributes.
struct Origin {
  std::string_view file{};              // Owned by the document.
  std::optional<std::size_t> offset{};  // In the decoded file or block.
  std::size_t line = 0;                 // From 1, in a text file.
};

struct Value {
  Type type{};
  Origin origin{};
  std::function<Datum()> get{};
  // Stores this value, and its copies. Empty for a read-only value.
  std::function<void(const Datum&)> set{};
  // Needed to create the entry that holds it (an object's pid); see NewEntry.
  bool defines_entry = false;
  // For an entry of a collection: `NAME/remove` in a sheet. A mount has no path below a file.
  std::function<void()> remove{};
};

// The bytes of a record in a document, and where they came from.
struct Record {
  ByteSpan bytes{};
  Origin origin{};
  EditedBytes* edit = nullptr;  // Learns which values are set. It outlives them; null when reading.

  Record Part(std::size_t offset, std::size_t size = std::dynamic_extent) const;
};

Type TypeOfField(const Field& field);
// `record` must hold the field.
Datum LoadField(const std::uint8_t* record, const Field& field);

// A value that reads and patches the record in place. `field` must outlive it.
Value FieldValue(const Record& record, const Field& field);

// Read-only values that are worked out from others.
Value ConstantNumber(std::int64_t number, std::span<const Word> words = {});
Value ConstantText(std::string bytes, Kind kind = Kind::kText);

}  // namespace wastefs::tree
