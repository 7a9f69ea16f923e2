#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "codec/io/code_page.h"
#include "fs/tree/value.h"

namespace wastefs::tree {

// A value as users read it.
struct Printed {
  std::string text{};
  bool is_number = false;
};

using EntryValues = std::vector<std::pair<std::string, Printed>>;

// "type = drug, time = 5", for an entry that was added or removed. Only the first values are shown.
inline constexpr std::size_t kMostValuesOfEntry = 6;
std::string EntrySummary(const EntryValues& values);

// Turns values into one line of text and back.
class ValueText {
 public:
  explicit ValueText(CodePage code_page) : code_page_(std::move(code_page)) {}

  // Without a newline. Says whether it appended a number.
  bool Append(std::string& out, const Type& type, const Datum& datum) const;
  Printed Print(const Type& type, const Datum& datum) const;
  Printed Print(const Value& value) const { return Print(value.type, value.get()); }

  // Takes text as people and editors type it. The range is left to RequireAllowed.
  Datum Parse(const Type& type, std::string_view text) const;

  // Refuses an unfinished line if no continuation could make it right.
  void CheckBeginning(const Value& value, std::string_view text) const;

 private:
  const CodePage& CodePageOf(const Type& type) const;

  CodePage code_page_;
  CodePage ascii_{"ASCII"};
};

void RequireAllowed(const Type& type, const Datum& datum);

// Typed text without its byte-order mark. Refuses UTF-16, which would only read as nonsense.
std::string_view TypedText(std::string_view text);

// "male, female"
std::string WordsText(const Type& type);

}  // namespace wastefs::tree
