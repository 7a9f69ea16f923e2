#pragma once

#include <cstddef>
#include <cstdint>

#include "codec/fallout/map/ints.h"

namespace wastefs::fallout {

// Tries one reading of some bytes. Most tries fail, so a failure is a state and not an exception:
// from then on every int is 0.
class Probe {
 public:
  Probe(ByteView bytes, std::size_t offset) : bytes_(bytes) { Skip(offset); }

  bool ok() const { return ok_; }
  std::size_t offset() const { return offset_; }
  bool IsAtEnd() const { return ok_ && offset_ == bytes_.size(); }

  void Require(bool condition) { ok_ = ok_ && condition; }

  void Skip(std::size_t size) {
    Require(size <= bytes_.size() - offset_);
    if (ok_) offset_ += size;
  }

  std::int32_t Next() {
    Skip(kIntSize);
    return ok_ ? IntAt(bytes_, offset_ - kIntSize) : 0;
  }

  // An int from `min` to `max`.
  std::size_t Count(std::int32_t min, std::int32_t max) {
    const std::int32_t count = Next();
    Require(min <= count && count <= max);
    return ok_ ? static_cast<std::size_t>(count) : 0;
  }

 private:
  ByteView bytes_;
  std::size_t offset_ = 0;
  bool ok_ = true;
};

}  // namespace wastefs::fallout
