#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

// A built-in table is text with one row a line and | between cells. Rows are numbered from 0, and a
// line "@N" makes the next one row N.
namespace wastefs::fallout {

// By number; a row that is left out is empty. The rows of `changes` replace those of `table`.
std::vector<std::string_view> TableRows(std::string_view table, std::string_view changes = {});

// Takes the cells of a row from the left. Past the last one they are empty.
class TableCells {
 public:
  explicit TableCells(std::string_view row) : rest_(row) {}

  std::string_view Text();
  std::optional<std::int32_t> Integer();

 private:
  std::string_view rest_;
};

}  // namespace wastefs::fallout
