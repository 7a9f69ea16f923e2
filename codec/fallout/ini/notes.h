#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "codec/fallout/ini/scan.h"
#include "codec/fallout/map/ints.h"
#include "codec/io/field.h"
#include "codec/io/problem.h"

namespace wastefs::fallout {

// Turns what is found at one place of a text file into Problems. The list and the texts that it is
// given must outlive it. The default one forgets everything, for a caller that only parses.
class Notes {
 public:
  Notes() = default;
  Notes(Problems& problems, std::string_view file) : problems_(&problems), file_(file) {}

  Notes At(std::size_t line, std::string_view section = {}, std::string_view key = {}) const;
  // For text that the game never loads, where nothing is an error.
  Notes Harmless() const;

  template <class... Args>
  void Add(Severity severity, fmt::format_string<Args...> format, Args&&... args) const {
    if (problems_ == nullptr) return;
    AddText(severity, fmt::format(format, std::forward<Args>(args)...));
  }
  void AddText(Severity severity, std::string cause, std::string detail = {}) const;
  // One that a parser has found, which knows its line but not its file.
  void Add(Problem problem) const;

 private:
  Problems* problems_ = nullptr;
  std::string_view file_;
  std::size_t line_ = 0;
  std::string_view section_;
  std::string_view key_;
  bool is_harmless_ = false;
};

// Notes where `number`, read from `text`, is not what is written or is outside `range`.
void CheckNumber(const Notes& notes, std::string_view what, std::string_view text,
                 const Number& number, Range range);

// Notes `text` if it is none of `words`.
void CheckWord(const Notes& notes, Severity severity, std::string_view text,
               std::span<const Word> words);

// Notes a file that was saved in a form that the engine cannot read, and then returns false.
bool CheckPlainText(const Notes& notes, std::string_view text);

}  // namespace wastefs::fallout
