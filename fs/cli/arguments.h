#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "fs/source/view.h"

namespace wastefs::cli {

// Wrong usage, which exits with 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Arguments {
  std::vector<std::string> operands;
  std::vector<std::string> given;  // The long names of the options that were used.
  SourceOptions source_options;
  std::vector<std::string> mount_options;  // Those of -o that are not about the source.
  std::string directory;                   // --in
  std::string from;
  std::string colour = "auto";
  bool is_from_mount = false;  // mount(8) has run the program as its helper.

  bool Has(std::string_view option) const;
  // Empty past the last one.
  std::string Operand(std::size_t index) const;
};

Arguments ParseArguments(int count, char** words);

// What mount(8) passes to mount.wastefs, where -f means "fake".
Arguments ParseMountHelperArguments(int count, char** words);

}  // namespace wastefs::cli
