#include "codec/fallout/world/conditions.h"

#include <optional>

namespace wastefs::fallout::world {
namespace {

constexpr std::size_t kMaxConditions = 3;
constexpr std::size_t kAbsent = std::string_view::npos;

// The number in front of the next ")", which is taken too.
std::string_view TakeArgument(FieldReader& reader, std::string_view what, Range range) {
  const std::string_view text = reader.Take(reader.rest().find_first_of("),"));
  CheckNumber(reader.notes(), what, text, LeadingNumber(text), range);
  reader.TakeIf(")");
  return text;
}

Subject TakeSubject(FieldReader& reader) {
  for (const Word& word : kSubjects) {
    const auto subject = static_cast<Subject>(word.number);
    const bool has_parameter = subject == Subject::kRandom || subject == Subject::kGlobal;
    if (!StartsWithIgnoringCase(reader.rest(), word.text)) continue;
    if (has_parameter && !reader.rest().substr(word.text.size()).starts_with('(')) continue;
    reader.Take(word.text.size() + (has_parameter ? 1 : 0));
    return subject;
  }
  return Subject::kUnknown;
}

bool TakeComparison(FieldReader& reader, Condition& condition) {
  reader.TakeSpaces();
  for (const Word& word : kComparisons) {
    if (!reader.rest().starts_with(word.text)) continue;
    const std::string_view written =
        reader.rest().substr(0, reader.rest().find_first_not_of("<>=!"));
    if (written != word.text) {
      reader.notes().Add(Weight::kMisread, "the game has no {}, and reads {} as '{} 0'",
                         Quoted(written), Quoted(Before(reader.rest(), ')')), word.text);
    }
    condition.comparison = reader.Take(written.size());
    reader.TakeSpaces();
    condition.value = TakeArgument(reader, "the compared value", kAnyInt32);
    return true;
  }
  reader.notes().Add(
      Weight::kMisread,
      "expected ==, !=, < or > at {}, so the game drops the condition and all after it",
      Quoted(reader.rest()));
  reader.Take(kAbsent);
  return false;
}

std::optional<Condition> ReadCondition(FieldReader& reader) {
  reader.TakeIf(",");
  reader.TakeSpaces();
  const std::size_t bracket = Before(reader.rest(), ',').find('(');
  if (bracket == kAbsent || !StartsWithIgnoringCase(reader.rest(), "if")) return std::nullopt;
  reader.Take(bracket + 1);
  Condition condition{.subject = TakeSubject(reader)};
  if (condition.subject == Subject::kUnknown) {
    const std::size_t end = reader.rest().find(')');
    reader.notes().Add(Weight::kMisread,
                       "the game does not know the condition {}, and takes it as true",
                       Quoted(reader.rest().substr(0, end)));
    reader.Take(std::min(reader.Find("and"), reader.Find("or")));
    return condition;
  }
  if (condition.subject == Subject::kRandom) {
    condition.parameter = TakeArgument(reader, "the chance", {0, 100});
    reader.TakeSpaces();
    reader.TakeIf(")");
  } else {
    if (condition.subject == Subject::kGlobal) {
      condition.parameter = TakeArgument(reader, "the global", kAnyInt32);
    }
    if (!TakeComparison(reader, condition)) return std::nullopt;
  }
  // The engine jumps to the next comma, over any "and" on the way.
  if (const std::size_t comma = reader.Find(","); comma != kAbsent) reader.Skip(comma + 1);
  return condition;
}

bool TakeConjunction(FieldReader& reader) {
  for (const std::string_view word : {"and", "or"}) {
    const std::size_t at = reader.Find(word);
    if (at == kAbsent) continue;
    const std::string_view between = TrimSpace(reader.rest().substr(0, at));
    if (between.find_first_not_of(')') != kAbsent && reader.Find("if") == kAbsent) {
      return false;
    }
    reader.Skip(at);
    reader.Take(word.size());
    if (word == "or") {
      reader.notes().Add(Weight::kMisread, "the game ignores the condition to the left of 'or'");
    }
    return true;
  }
  return false;
}

}  // namespace

Conditions ReadConditions(FieldReader& reader) {
  Conditions conditions;
  const std::string_view mark = reader.ReadEnd();
  while (const std::optional<Condition> condition = ReadCondition(reader)) {
    conditions.list.push_back(*condition);
    if (conditions.list.size() == kMaxConditions) {
      if (reader.Find("if") != kAbsent) reader.set_advice("; it holds only 3 conditions");
      break;
    }
    if (!TakeConjunction(reader)) break;
  }
  const std::string_view whole = reader.ReadSince(mark);
  conditions.text = {whole, whole.substr(std::min(whole.size(), whole.find_first_not_of(", ")))};
  return conditions;
}

}  // namespace wastefs::fallout::world
