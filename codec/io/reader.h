#pragma once

#include <cstddef>
#include <string_view>

#include "codec/io/bytes.h"
#include "codec/io/storage.h"

namespace wastefs {

// Walks over bytes. Reading past their end throws kDamaged with the offset.
class Reader {
 public:
  explicit Reader(ByteView bytes, std::size_t offset = 0) : bytes_(bytes) { Take(offset); }

  std::size_t offset() const { return offset_; }
  std::size_t remaining() const { return bytes_.size() - offset_; }

  ByteView Take(std::size_t size) {
    if (size > remaining()) FailAtEnd(size);
    offset_ += size;
    return bytes_.subspan(offset_ - size, size);
  }

  std::int64_t Number(Storage storage) { return LoadNumber(Take(storage.width).data(), storage); }

  // A number of records that follow, each of `record_size` bytes or more; they must fit.
  std::size_t Count(Storage storage, std::size_t record_size, std::string_view of_what);

  // Text up to a NUL, which is skipped.
  std::string_view TerminatedText();

 private:
  [[noreturn]] void FailAtEnd(std::size_t wanted) const;

  ByteView bytes_;
  std::size_t offset_ = 0;
};

}  // namespace wastefs
