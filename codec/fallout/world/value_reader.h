#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "codec/fallout/ini/notes.h"

namespace wastefs::fallout::world {

// An optional part of a value, such as "Counter:1,".
struct Clause {
  std::string_view whole{};  // With its comma. If it is absent, empty and where it would go.
  std::string_view value{};

  bool IsGiven() const { return !whole.empty(); }
  std::int32_t Or(std::int32_t absent) const {
    return IsGiven() ? LeadingNumber(value).value : absent;
  }
};

// Which of its commas belongs to a clause: the one after it for those that open a value, and the
// one before it for those that end one.
enum class Comma : std::uint8_t { kAfter, kBefore };

// Walks over a value as the engine's list parsers do, and notes all text that they pass over.
// The value and the notes must outlive it.
class ValueReader {
 public:
  ValueReader(std::string_view value, const Notes& notes) : text_(value), notes_(notes) {}

  const Notes& notes() const { return notes_; }
  std::string_view rest() const { return text_.substr(position_); }
  bool AtEnd() const { return position_ == text_.size(); }

  // Offsets count from the current position. Find ignores case, and may give npos.
  std::size_t Find(std::string_view lower_case) const;
  std::string_view Take(std::size_t size);
  void Skip(std::size_t size);
  bool TakeIf(std::string_view word);
  void TakeSpaces();
  // Goes back over text that was already taken.
  void Rewind(std::size_t size) { position_ -= size; }

  // The next item of a list. It loses the spaces in front of it and nothing else.
  std::string_view Item();
  std::string_view NumberItem(std::string_view what, Range range);
  std::string_view WordItem(std::span<const Word> words, Severity if_unknown);

  // "key:number", if that is the next item.
  Clause Keyed(std::string_view key, Comma comma, Range range = kAnyInt);

  // An empty view after the last text that was read, not counting commas and blanks.
  std::string_view ReadEnd() const;
  // From a ReadEnd() or the start of an earlier rest(), up to the ReadEnd() or position of now.
  std::string_view ReadSince(std::string_view mark) const;
  std::string_view TakenSince(std::string_view mark) const;

  // Notes whatever is left. `advice` ends the sentence, here and for all that is skipped.
  void Finish() { Skip(text_.size() - position_); }
  void set_advice(std::string_view advice) { advice_ = advice; }

 private:
  std::string_view text_;
  const Notes& notes_;
  std::string_view advice_;
  std::size_t position_ = 0;
  std::size_t read_to_ = 0;
};

// The clauses in `value` that begin with `key` ("Script:", "Dead", "If") and that the game does not
// read, unlike `read`. Each comes with one of its commas, so that it can be cut out.
std::vector<std::string_view> MisplacedClauses(std::string_view value, std::string_view key,
                                               const Clause& read);

// The items of a comma-separated list, as the engine takes them.
std::vector<std::string_view> ListItems(std::string_view value);

// As RequireIniValue, for one item of a list.
void RequireListItem(std::string_view text);

}  // namespace wastefs::fallout::world
