#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "codec/io/error.h"

namespace wastefs::testing {

// Whether `work` ends without a refusal. Any other exception is a fault, and passes through.
template <class Work>
bool Succeeds(Work work) {
  try {
    work();
    return true;
  } catch (const Error&) {
    return false;
  }
}

// Does to a source, however damaged, what a user might: checks it, reads the reports at its root
// and every file in some parts of its tree ("" for all), and rehearses an edit, which `choice`
// picks. Returns whether it was refused or `check` found an error.
bool Explore(const std::string& path, const std::vector<std::string>& parts, std::uint64_t choice);

}  // namespace wastefs::testing
