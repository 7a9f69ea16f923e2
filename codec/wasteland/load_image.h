#pragma once

#include <cstddef>
#include <vector>

#include "codec/io/bytes.h"

namespace wastefs::wasteland {

// What DOS runs of an MZ file, packed by EXEPACK or not. Only the parts asked for are unpacked.
class LoadImage {
 public:
  explicit LoadImage(Bytes file);

  Bytes Read(std::size_t offset, std::size_t size) const;

 private:
  // A stretch of the image: bytes of the file, or one of them repeated.
  struct Run {
    std::size_t offset = 0;
    std::size_t size = 0;
    std::size_t source = 0;
    bool repeats = false;
  };

  void ReadCommands(std::size_t begin, std::size_t end);

  Bytes file_;
  std::size_t size_ = 0;
  std::vector<Run> runs_;
};

}  // namespace wastefs::wasteland
