#include "fs/fallout/view/data/key_values.h"

#include "codec/fallout/world/misplaced.h"
#include "codec/fallout/world/places.h"
#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::fallout::data {
namespace {

using world::Clause;
using world::Syntax;

// The INI dialect has no quoting.
void RequirePlain(std::string_view text, bool is_part) {
  using namespace std::string_view_literals;
  if (text.find_first_of(";\r\n\0"sv) != std::string_view::npos) {
    Fail(Code::kInvalid, "the game ends a value at a semicolon or a line end");
  }
  if (is_part && text.find(',') != std::string_view::npos) {
    Fail(Code::kInvalid, "a comma would start the next field");
  }
  if (TrimSpace(text) != text) Fail(Code::kInvalid, "the game drops blanks at either end");
}

tree::Origin OriginOf(const KeyPlace& key) {
  return {.file = key.source->label, .line = key.entry.line};
}

// With the end that an overlong line loses, which must not be left to join a new value.
std::string_view WrittenValue(const KeyPlace& key) {
  if (!key.entry.is_cut) return key.entry.value;
  const std::string_view line = key.edit->LineAround(key.entry.value);
  const std::string_view rest(key.entry.value.data(), line.data() + line.size());
  return TrimSpace(Before(rest, ';'));
}

// "Script:" of ", Script:", and "Dead" of "Dead,". Empty for a clause that is known by its place.
std::string_view KeyOfClause(std::string_view text) {
  const std::string_view key = Trim(text.substr(text.starts_with(',') ? 1 : 0));
  return key.starts_with('(') ? "" : Before(key, ',');
}

void RemoveMisplaced(const KeyPlace& key, std::string_view clause_key, const Clause& read) {
  if (clause_key.empty()) return;
  for (const auto text : world::MisplacedClauses(key.entry.value, clause_key, read)) {
    key.edit->Replace(text, "");
  }
}

}  // namespace

tree::Value KeyValue(const KeyPlace& key, const world::KeyRule* rule) {
  const auto store = [key](const std::string& text) {
    RequirePlain(text, false);
    key.source->Refuse(Weight::kGarbled);
    key.edit->Replace(WrittenValue(key), text);
  };
  const std::string_view text = key.entry.value;
  const std::int64_t number = LeadingNumber(text).value;
  if (rule != nullptr && rule->IsInteger() && text == std::to_string(number)) {
    return StoredValue({.range = rule->range}, OriginOf(key), number, store);
  }
  tree::Type type{.kind = tree::Kind::kText};
  if (rule != nullptr) type.words = rule->words;
  return StoredValue(type, OriginOf(key), std::string(text), store);
}

void PartLister::Add(std::string_view name, tree::Type type, tree::Datum current,
                     std::function<void(const std::string&)> store) {
  const auto checked_store = [source = key_.source,
                              store = std::move(store)](const std::string& text) {
    RequirePlain(text, true);
    source->Refuse(Weight::kOutOfRange);
    store(text);
  };
  listing_.Add(name, StoredValue(type, OriginOf(key_), std::move(current), checked_store));
}

void PartLister::Number(std::string_view name, std::string_view text, Range range) {
  const auto number = LeadingNumber(text);
  Add(name, {.range = range}, std::int64_t{number.value},
      [edit = key_.edit, place = number.text.empty() ? text : number.text](
          const std::string& digits) { edit->Replace(place, digits); });
}

void PartLister::Text(std::string_view name, std::string_view text, std::span<const Word> words) {
  Add(name, {.kind = tree::Kind::kText, .words = words}, std::string(text),
      [edit = key_.edit, text](const std::string& typed) { edit->Replace(text, typed); });
}

std::function<void(const std::string&)> PartLister::ClauseWriter(const Clause& clause,
                                                                 std::string_view value,
                                                                 ClauseForm form) {
  return [key = key_, clause, value, form, rank = ++rank_](const std::string& text) {
    TextEdit* const edit = key.edit;
    RemoveMisplaced(key, form.key.empty() ? KeyOfClause(form.prefix) : form.key, clause);
    if (EqualsIgnoringCase(text, form.absent)) {
      edit->Replace(clause.whole, "", rank);
    } else if (clause.IsGiven()) {
      edit->Replace(value, text, rank);
    } else {
      edit->Replace(clause.whole, std::string(form.prefix).append(text).append(form.suffix), rank);
    }
  };
}

void PartLister::Number(std::string_view name, const Clause& clause, ClauseForm form, Range range) {
  const std::int64_t number = clause.Or(LeadingNumber(form.absent).value);
  Add(name, {.range = range}, number, ClauseWriter(clause, LeadingNumber(clause.value).text, form));
}

void PartLister::Text(std::string_view name, const Clause& clause, ClauseForm form,
                      std::span<const Word> words) {
  Add(name, {.kind = tree::Kind::kText, .words = words},
      std::string(clause.IsGiven() ? clause.value : form.absent),
      ClauseWriter(clause, clause.value, form));
}

void PartLister::Flag(std::string_view name, const Clause& clause, std::string_view text) {
  Add(name, {.words = world::kNoYes}, std::int64_t{clause.IsGiven() ? 1 : 0},
      [key = key_, clause, text, rank = ++rank_](const std::string& digit) {
        // For a misplaced Special the game steps over other text, which must stay.
        const std::string word = AsciiLower(KeyOfClause(text));
        const bool is_in_place = AsciiLower(clause.whole).find(word) != std::string::npos;
        const Clause read = is_in_place ? clause : Clause{clause.whole.substr(0, 0)};
        RemoveMisplaced(key, word, read);
        const std::string_view spelled = read.IsGiven() ? read.whole : text;
        key.edit->Replace(read.whole, std::string(digit == "1" ? spelled : ""), rank);
      });
}

}  // namespace wastefs::fallout::data
