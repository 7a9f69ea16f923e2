#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace wastefs::tree {

// Takes output piece by piece.
using Sink = std::function<void(std::string_view)>;

// Gathers short pieces into long ones.
class SinkBuffer {
 public:
  explicit SinkBuffer(const Sink& sink) : sink_(sink) {}

  void Flush() {
    sink_(text);
    text.clear();
  }
  void FlushIfFull() {
    if (text.size() >= std::size_t{64} << 10) Flush();
  }

  std::string text;

 private:
  const Sink& sink_;
};

}  // namespace wastefs::tree
