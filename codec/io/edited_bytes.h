#pragma once

#include <cstddef>
#include <cstdint>
#include <map>

#include "codec/io/bytes.h"
#include "codec/io/field.h"

namespace wastefs {

// What one edit has done to its documents: their bytes as they were, and the values that its lines
// state. Records are known by their address, so none may move or die while this is in use.
class EditedBytes {
 public:
  // Keeps a copy of a document or of a new record, unless it has one. Call it before any change.
  void Watch(ByteView bytes);

  // Bytes that are not watched count as unchanged.
  ByteView Before(ByteView record) const;
  bool HasChanged(ByteView record) const;
  std::int64_t Before(ByteView record, const Field& field) const;
  bool HasChanged(ByteView record, const Field& field) const;

  // A line has set the field, if only to what it was.
  void NoteStated(ByteView record, const Field& field);
  // From 1, in the order of the lines; 0 if none states any bit of the field.
  std::size_t WhenStated(ByteView record, const Field& field) const;
  bool IsStated(ByteView record, const Field& field) const {
    return WhenStated(record, field) != 0;
  }

  // A side effect: sets the field, unless a line states it.
  void Follow(ByteSpan record, const Field& field, std::int64_t number) const;

 private:
  struct Statement {
    std::uint32_t mask;
    std::size_t order;
  };

  std::map<const std::uint8_t*, Bytes> copies_;               // By the first byte.
  std::multimap<const std::uint8_t*, Statement> statements_;  // By the field's first byte.
};

}  // namespace wastefs
