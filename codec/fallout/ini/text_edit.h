#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>

namespace wastefs::fallout {

// A text and the changes that wait to be made to it. The text itself never moves, so places are
// given as views of it, and every byte outside them survives.
class TextEdit {
 public:
  // Of several insertions at one place, lower ranks come first.
  using Rank = int;
  static constexpr Rank kLineRank = 100;
  static constexpr Rank kSectionRank = 200;

  explicit TextEdit(std::string text);
  TextEdit(const TextEdit&) = delete;
  TextEdit& operator=(const TextEdit&) = delete;

  std::string_view text() const { return text_; }
  bool HasChanges() const { return !splices_.empty(); }

  // The whole line around `place`, without its line end.
  std::string_view LineAround(std::string_view place) const;
  // An empty view at the end of the last line.
  std::string_view End() const;

  // Supersedes an earlier replacement of the same place and rank.
  void Replace(std::string_view place, std::string replacement, Rank rank = 0);

  // These return the new text, which can be edited in turn. `lines` are joined by "\n", and take
  // this text's line ends.
  TextEdit& InsertAfter(std::string_view place, std::string text, Rank rank);
  TextEdit& AddLinesAfter(std::string_view place, std::string_view lines, Rank rank = kLineRank);

  // Takes back AddLinesAfter, and with `and_gap` one empty line above as well.
  void RemoveLine(std::string_view place, bool and_gap = false);

  // Throws kInvalid if two changes overlap.
  std::string Result() const;

 private:
  // Offset, size, rank, and a serial number for insertions.
  using Target = std::tuple<std::size_t, std::size_t, Rank, std::size_t>;

  std::size_t OffsetOf(std::string_view place) const;

  std::string text_;
  std::string_view line_end_;
  std::map<Target, std::unique_ptr<TextEdit>> splices_;
};

}  // namespace wastefs::fallout
