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

struct Exploration {
  bool has_all_parts = false;
  bool has_errors = true;  // The source was refused, or `check` found an error.
};

// Does to a source, however damaged, what a user might: checks it, reads its reports and every file
// in some parts of its tree ("" for all), and rehearses an edit, which `choice` picks.
Exploration Explore(const std::string& path, const std::vector<std::string>& parts,
                    std::uint64_t choice);

}  // namespace wastefs::testing
