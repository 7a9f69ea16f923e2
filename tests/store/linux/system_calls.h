#pragma once

#include <functional>
#include <string>
#include <string_view>

// This executable defines the calls that change files, so the store's own reach these instead of
// the C library's. Nothing is really synced: what a killed process wrote stays in the page cache.
namespace wastefs::testing {

struct SystemCall {
  // create, write, truncate, fsync, chmod, rename, link, unlink, mkdir, rmdir or watch.
  std::string_view name;
  std::string path;    // The destination, for a rename.
  unsigned flags = 0;  // Of a rename.
};

// While it exists, `decide` sees each call first, and returns 0 or the errno to fail it with.
// A write is two calls, of half the bytes each.
class Interception {
 public:
  explicit Interception(std::function<int(const SystemCall&)> decide);
  ~Interception();
  Interception(const Interception&) = delete;
  Interception& operator=(const Interception&) = delete;
};

}  // namespace wastefs::testing
