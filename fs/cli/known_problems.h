#pragma once

#include <cstddef>
#include <map>
#include <set>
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

  // Each finding of the earlier output accounts for the problems that it names.
  Problems NewAmong(const Problems& problems);

 private:
  struct Known {
    std::string file;
    std::string text;
    std::multiset<std::string> repeats;  // The places that it has yet to account for.
    bool is_taken = false;               // Whether it has accounted for its own place.
  };

  void Add(const Problem& printed);
  void AddLine(std::string_view line);
  // The findings of the same severity that could be this one.
  std::vector<Known>& Near(const Problem& problem);

  std::map<std::pair<std::string, bool>, std::vector<Known>> known_;
};

}  // namespace wastefs::cli
