#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "codec/io/field.h"
#include "codec/io/reader.h"

// Shorthand for the little-endian numbers that all of Wasteland's records are made of.
namespace wastefs::wasteland {

inline std::size_t U16At(ByteView bytes, std::size_t offset) {
  return static_cast<std::size_t>(Reader(bytes, offset).Number(kU16Le));
}

inline std::size_t U32At(ByteView bytes, std::size_t offset) {
  return static_cast<std::size_t>(Reader(bytes, offset).Number(kU32Le));
}

// Of an unsigned field that counts or indexes.
inline std::size_t GetIndex(ByteView record, const Field& field) {
  return static_cast<std::size_t>(GetNumber(record, field));
}

inline void SetIndex(ByteSpan record, const Field& field, std::size_t index) {
  SetNumber(record, field, static_cast<std::int64_t>(index));
}

}  // namespace wastefs::wasteland
