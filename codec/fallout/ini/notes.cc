#include "codec/fallout/ini/notes.h"

#include "codec/io/text.h"

namespace wastefs::fallout {

Notes Notes::At(std::size_t line, std::string_view section, std::string_view key) const {
  Notes notes = *this;
  notes.line_ = line;
  notes.section_ = section;
  notes.key_ = key;
  return notes;
}

Notes Notes::Harmless() const {
  Notes notes = *this;
  notes.is_harmless_ = true;
  return notes;
}

void Notes::AddText(Severity severity, std::string cause, std::string detail) const {
  std::string part = section_.empty() ? "" : fmt::format("[{}]", section_);
  if (!key_.empty()) part.append(part.empty() ? "" : " ").append(key_);
  if (is_harmless_ && severity == Severity::kError) severity = Severity::kGarbled;
  // The keys of a series differ only in their digits.
  std::string mistake(key_);
  std::erase_if(mistake, [](char byte) { return byte >= '0' && byte <= '9'; });
  mistake += cause;
  Add({.severity = severity,
       .line = line_,
       .cause = std::move(cause),
       .part = std::move(part),
       .detail = std::move(detail),
       .mistake = std::move(mistake)});
}

void Notes::Add(Problem problem) const {
  problem.file = file_;
  if (problems_ != nullptr) problems_->push_back(std::move(problem));
}

void CheckNumber(const Notes& notes, std::string_view what, std::string_view text,
                 const Number& number, Range range) {
  text = Trim(text);
  const std::string_view tail = Trim(text.substr(number.text.size()));
  if (text.empty()) {
    notes.Add(Severity::kGarbled, "{} is missing, so the game takes 0", what);
  } else if (number.overflows) {
    notes.Add(Severity::kOutOfRange, "{} {} does not fit in 32 bits", what, Quoted(text));
  } else if (number.text.empty() || !(tail.empty() || tail == "%")) {
    notes.Add(Severity::kGarbled, "the game reads {} {} as {}", what, Quoted(text), number.value);
  } else if (!range.Contains(number.value)) {
    notes.Add(Severity::kOutOfRange, "{} is {}, outside {}..{}", what, number.value, range.min,
              range.max);
  }
}

void CheckWord(const Notes& notes, Severity severity, std::string_view text,
               std::span<const Word> words) {
  if (FindWord(words, text)) return;
  if (FindWord(words, Trim(text))) {
    notes.Add(severity, "the game does not match {}; remove the blank or tab", Quoted(text));
    return;
  }
  std::string choices;
  for (const Word& word : words) choices.append(choices.empty() ? "" : ", ").append(word.text);
  notes.Add(severity, "expected one of {}, got {}", choices,
            text.empty() ? "nothing" : Quoted(text));
}

bool CheckPlainText(const Notes& notes, std::string_view text) {
  if (IsUtf16(text)) {
    notes.At(1).Add(Severity::kError, "the game cannot read UTF-16; save the file as ANSI text");
    return false;
  }
  const std::string_view lines = Trim(text);
  if (lines.find('\n') == std::string_view::npos && lines.find('\r') != std::string_view::npos) {
    notes.At(1).Add(Severity::kError,
                    "lines end in CR alone, so the game sees one line; save with CR LF");
    return false;
  }
  return true;
}

}  // namespace wastefs::fallout
