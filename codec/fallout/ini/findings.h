#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "codec/fallout/ini/scan.h"
#include "codec/io/field.h"

namespace wastefs::fallout {

// All but the last are shown as warnings. They differ in which kinds of edit refuse them.
enum class Weight : std::uint8_t {
  kWarning,
  kOutOfRange,
  kMisread,  // The game does not take the text as it is written.
  kGarbled,  // The value does not parse, does not fit its line, or names nothing.
  kError,
};

struct Finding {
  Weight weight = Weight::kWarning;
  std::string file{};
  std::size_t line = 0;
  std::string text{};    // Stays the same while the fault does, wherever its line moves.
  std::string detail{};  // Ends the sentence, with what may change: other lines, counts.
};

using Findings = std::vector<Finding>;

// Takes what is found at one place. The default one forgets it.
class Notes {
 public:
  Notes() = default;
  Notes(Findings& findings, std::string_view file) : findings_(&findings), file_(file) {}

  Notes At(std::size_t line, std::string_view section = {}, std::string_view key = {}) const;
  // For text that the game never loads, where nothing is an error.
  Notes Harmless() const;

  template <class... Args>
  void Add(Weight weight, fmt::format_string<Args...> format, Args&&... args) const {
    if (findings_ == nullptr) return;
    AddText(weight, fmt::format(format, std::forward<Args>(args)...));
  }
  void AddText(Weight weight, const std::string& text, std::string detail = {}) const;

 private:
  Findings* findings_ = nullptr;
  std::string_view file_;
  std::size_t line_ = 0;
  std::string_view section_;
  std::string_view key_;
  bool is_harmless_ = false;
};

inline constexpr Range kAnyInt32{INT32_MIN, INT32_MAX};

// Notes where `number`, read from `text`, is not what is written or is outside `range`.
void CheckNumber(const Notes& notes, std::string_view what, std::string_view text,
                 const Number& number, Range range);

std::optional<std::int64_t> FindWord(std::span<const Word> words, std::string_view text);
// Notes `text` if it is none of `words`.
void CheckWord(const Notes& notes, Weight weight, std::string_view text,
               std::span<const Word> words);

// Notes a file that was saved in a form that the engine cannot read, and then returns false.
bool CheckPlainText(const Notes& notes, std::string_view text);

// In quotation marks, and shortened if it is long.
std::string Quoted(std::string_view text);

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

}  // namespace wastefs::fallout
