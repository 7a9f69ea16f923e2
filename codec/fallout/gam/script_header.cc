#include "codec/fallout/gam/script_header.h"

#include <algorithm>
#include <map>
#include <optional>

#include "codec/fallout/ini/scan.h"
#include "codec/fallout/map/ints.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

// A comment becomes a blank, a continued line is joined, and every line ends in "\n".
std::string WithoutComments(std::string_view text) {
  std::string code;
  while (!text.empty()) {
    std::size_t skipped = 1;
    if (text.starts_with("//")) {
      skipped = text.find_first_of("\r\n");
    } else if (text.starts_with("/*")) {
      skipped = std::min(text.find("*/", 2), text.size()) + 2;
      code += ' ';
    } else if (text.starts_with('"')) {
      skipped = std::min(text.find_first_of("\"\r\n", 1), text.size());
      skipped += text.substr(skipped).starts_with('"') ? 1U : 0U;
      code += '"';
    } else if (text.starts_with("\\\n") || text.starts_with("\\\r\n")) {
      skipped = text.find('\n') + 1;
    } else {
      code += text.front() == '\r' ? '\n' : text.front();
    }
    text.remove_prefix(std::min(skipped, text.size()));
  }
  return code;
}

// A name or a number after any blanks; empty at anything else.
std::string_view TakeWord(std::string_view& text) {
  text = Trim(text);
  const std::string_view word = LeadingIdentifier(text);
  text.remove_prefix(word.size());
  return word;
}

class Preprocessor {
 public:
  void Read(std::string_view line) {
    line = Trim(line);
    if (!line.starts_with('#')) return;
    line.remove_prefix(1);
    const std::string directive = AsciiLower(TakeWord(line));
    if (directive.starts_with("if")) {
      branches_.push_back(IsReading() ? Branch::kSought : Branch::kPassed);
      Enter(directive, line);
    } else if (!branches_.empty() && (directive == "elif" || directive == "else")) {
      Enter(directive, line);
    } else if (!branches_.empty() && directive == "endif") {
      branches_.pop_back();
    } else if (IsReading() && directive == "undef") {
      macros_.erase(TakeWord(line));
    } else if (IsReading() && directive == "define") {
      const std::string_view name = TakeWord(line);
      macros_[name] = {Sum(line), defined_.size()};
      defined_.push_back(name);
    }
  }

  std::vector<DefinedNumber> Numbers() const {
    std::vector<DefinedNumber> numbers;
    for (std::size_t position = 0; position < defined_.size(); ++position) {
      const auto macro = macros_.find(defined_[position]);
      if (macro == macros_.end() || macro->second.position != position) continue;
      if (const auto number = macro->second.number) {
        numbers.push_back({std::string(macro->first), *number});
      }
    }
    return numbers;
  }

 private:
  enum class Branch : std::uint8_t { kSought, kTaken, kPassed };

  struct Macro {
    std::optional<std::int64_t> number;
    std::size_t position;  // In `defined_`.
  };

  bool IsReading() const { return branches_.empty() || branches_.back() == Branch::kTaken; }

  void Enter(std::string_view directive, std::string_view condition) {
    Branch& branch = branches_.back();
    const auto holds = branch == Branch::kSought ? Holds(directive, condition) : std::nullopt;
    if (!holds) {
      branch = Branch::kPassed;
    } else if (*holds) {
      branch = Branch::kTaken;
    }
  }

  std::optional<bool> Holds(std::string_view directive, std::string_view condition) const {
    if (directive == "else") return true;
    if (directive.ends_with("def")) {
      return macros_.contains(TakeWord(condition)) == (directive == "ifdef");
    }
    condition = Trim(condition);
    const bool is_negated = condition.starts_with('!');
    const auto number = Sum(condition.substr(is_negated ? 1 : 0));
    if (!number) return std::nullopt;
    return (*number != 0) != is_negated;
  }

  std::optional<std::int64_t> Term(std::string_view word) const {
    const auto macro = macros_.find(word);
    if (macro != macros_.end()) return macro->second.number;
    const Number number = LeadingNumberInAnyBase(word);
    if (word.empty() || number.text != word || number.overflows) return std::nullopt;
    return number.value;
  }

  std::optional<std::int64_t> Sum(std::string_view text) const {
    if (text.find('-') < text.rfind('(') && text.rfind('(') != std::string_view::npos) return {};
    const auto skip = [&text](std::string_view bytes) {
      text.remove_prefix(std::min(text.size(), text.find_first_not_of(bytes)));
    };
    for (std::int64_t sum = 0, sign = 1;; text.remove_prefix(1)) {
      skip("( \t");
      std::string_view word = TakeWord(text);
      if (word == "defined") {
        skip("( \t");
        word = macros_.contains(TakeWord(text)) ? "1" : "0";
      }
      const auto term = Term(word);
      if (!term || !kAnyInt.Contains(sum += sign * *term)) return std::nullopt;
      skip(") \t");
      if (text.empty()) return sum;
      if (text.front() != '+' && text.front() != '-') return std::nullopt;
      sign = text.front() == '+' ? 1 : -1;
    }
  }

  std::map<std::string_view, Macro> macros_;
  std::vector<std::string_view> defined_;
  std::vector<Branch> branches_;
};

}  // namespace

std::vector<DefinedNumber> ParseScriptHeader(std::string_view text) {
  const std::string code = WithoutComments(WithoutByteOrderMark(text));
  Preprocessor preprocessor;
  for (const std::string_view line : Split(code, '\n')) preprocessor.Read(line);
  return preprocessor.Numbers();
}

}  // namespace wastefs::fallout
