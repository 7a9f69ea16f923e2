#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "codec/io/problem.h"

namespace wastefs::cli {

// An earlier output of `check`, as lines or as JSON. A problem is known by its file and its words,
// so it stays known when its line moves.
class KnownProblems {
 public:
  // Throws if the file cannot be read, or is no such output.
  explicit KnownProblems(const std::string& path);

  // Each finding of the earlier output accounts for as many problems as it stood for.
  Problems NewAmong(const Problems& problems);

 private:
  struct Known {
    std::string file;
    std::string text;
    std::size_t count;  // How many problems it has yet to account for.
    bool has_repeats;
  };

  void Add(const Problem& printed);
  void AddLine(std::string_view line);
  // The findings of the same severity that could be this one.
  std::vector<Known>& Near(const Problem& problem);

  std::map<std::pair<std::string, bool>, std::vector<Known>> known_;
};

}  // namespace wastefs::cli
