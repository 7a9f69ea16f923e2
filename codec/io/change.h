#pragma once

#include <optional>
#include <string>
#include <vector>

namespace wastefs {

// One line of an edit or a diff, as users read it. An added entry has no `before`, and a removed
// one no `after`.
struct Change {
  std::string path{};
  std::optional<std::string> before{};
  std::optional<std::string> after{};
  bool is_number = false;  // As opposed to text that may look like one.

  bool operator==(const Change&) const = default;
};

using Changes = std::vector<Change>;

}  // namespace wastefs
