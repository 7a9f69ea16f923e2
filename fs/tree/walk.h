#pragma once

#include <string_view>

#include "codec/io/error.h"
#include "fs/tree/tree.h"

namespace wastefs::tree {

// Meets the listed values below a directory, in order. Paths are relative to that directory.
class Visitor {
 public:
  virtual ~Visitor() = default;

  virtual void OnValue(std::string_view path, const Value& value) = 0;
  virtual void OnUnreadable(std::string_view path, const Error& error) = 0;
};

// A value is met alone, under its own name. Memory stays flat, however much lies below.
void Walk(Tree& tree, const Place& place, Visitor& visitor);

}  // namespace wastefs::tree
