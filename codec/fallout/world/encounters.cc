#include "codec/fallout/world/encounters.h"

#include <algorithm>
#include <optional>

#include "codec/fallout/world/places.h"
#include "codec/io/text.h"

namespace wastefs::fallout::world {
namespace {

constexpr std::size_t kMaxConditions = 3;
constexpr std::size_t kMaxMetGroups = 6;
constexpr std::size_t kMaxItems = 10;
constexpr std::size_t kNotFound = std::string_view::npos;

// The number in front of the next ")", which is taken too.
std::string_view TakeArgument(ValueReader& reader, std::string_view what, Range range) {
  const std::string_view text = reader.Take(reader.rest().find_first_of("),"));
  CheckNumber(reader.notes(), what, text, LeadingNumber(text), range);
  reader.TakeIf(")");
  return text;
}

Subject TakeSubject(ValueReader& reader) {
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

bool TakeComparison(ValueReader& reader, Condition& condition) {
  reader.TakeSpaces();
  for (const Word& word : kComparisons) {
    if (!reader.rest().starts_with(word.text)) continue;
    const std::string_view written =
        reader.rest().substr(0, reader.rest().find_first_not_of("<>=!"));
    if (written != word.text) {
      reader.notes().AddText(
          Severity::kMisread, fmt::format("the game has no {}", Quoted(written)),
          fmt::format(", and reads {} as '{} 0'", Quoted(Before(reader.rest(), ')')), word.text));
    }
    condition.comparison = reader.Take(written.size());
    reader.TakeSpaces();
    condition.value = TakeArgument(reader, "the compared value", kAnyInt);
    return true;
  }
  reader.notes().Add(
      Severity::kMisread,
      "expected ==, !=, < or > at {}, so the game drops the condition and all after it",
      Quoted(reader.rest()));
  reader.Take(kNotFound);
  return false;
}

std::optional<Condition> ReadCondition(ValueReader& reader) {
  reader.TakeIf(",");
  reader.TakeSpaces();
  const std::size_t bracket = Before(reader.rest(), ',').find('(');
  if (bracket == kNotFound || !StartsWithIgnoringCase(reader.rest(), "if")) return std::nullopt;
  reader.Take(bracket + 1);
  Condition condition{.subject = TakeSubject(reader)};
  if (condition.subject == Subject::kUnknown) {
    const std::size_t end = reader.rest().find(')');
    reader.notes().Add(Severity::kMisread,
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
      condition.parameter = TakeArgument(reader, "the global", kAnyInt);
    }
    if (!TakeComparison(reader, condition)) return std::nullopt;
  }
  // The engine jumps to the next comma, over any "and" on the way.
  if (const std::size_t comma = reader.Find(","); comma != kNotFound) reader.Skip(comma + 1);
  return condition;
}

bool TakeConjunction(ValueReader& reader) {
  for (const std::string_view word : {"and", "or"}) {
    const std::size_t at = reader.Find(word);
    if (at == kNotFound) continue;
    const std::string_view between = Trim(reader.rest().substr(0, at));
    if (between.find_first_not_of(')') != kNotFound && reader.Find("if") == kNotFound) {
      return false;
    }
    reader.Skip(at);
    reader.Take(word.size());
    if (word == "or") {
      reader.notes().Add(Severity::kMisread, "the game ignores the condition to the left of 'or'");
    }
    return true;
  }
  return false;
}

// Reads up to three, joined by "and" or "or".
Conditions ReadConditions(ValueReader& reader) {
  Conditions conditions;
  const std::string_view mark = reader.ReadEnd();
  while (const std::optional<Condition> condition = ReadCondition(reader)) {
    conditions.list.push_back(*condition);
    if (conditions.list.size() == kMaxConditions) {
      if (reader.Find("if") != kNotFound) reader.set_advice("; it holds only 3 conditions");
      break;
    }
    if (!TakeConjunction(reader)) break;
  }
  const std::string_view whole = reader.ReadSince(mark);
  conditions.text = {whole, whole.substr(std::min(whole.size(), whole.find_first_not_of(", ")))};
  return conditions;
}

Clause AbsentAt(std::string_view place) { return {place.substr(0, 0), place.substr(0, 0)}; }

Clause ReadFlag(ValueReader& reader, std::string_view text) {
  const std::string_view mark = reader.rest();
  reader.TakeIf(text);
  return {reader.TakenSince(mark), mark.substr(0, 0)};
}

// "(2-5) ". Only an item's may be a single number.
Clause ReadCount(ValueReader& reader, bool needs_both) {
  const std::string_view mark = reader.rest();
  if (!reader.TakeIf("(")) return AbsentAt(mark);
  const std::string_view count = reader.Take(reader.Find(")"));
  reader.TakeIf(")");
  reader.TakeSpaces();
  const std::string_view low = Before(count, '-');
  const std::string_view high = low.size() < count.size() ? count.substr(low.size() + 1) : low;
  const bool has_blanks = !needs_both && count.find_first_of(" \t+") != kNotFound;
  if (has_blanks || (needs_both && low.size() == count.size())) {
    reader.notes().Add(Severity::kMisread, "the game loses what follows the count {}; write (2-5)",
                       Quoted(count));
  } else {
    CheckNumber(reader.notes(), "the lowest count", low, LeadingNumber(low), kNotNegative);
    CheckNumber(reader.notes(), "the highest count", high, LeadingNumber(high),
                {LeadingNumber(low).value, INT32_MAX});
  }
  return {reader.TakenSince(mark), count};
}

void ReadMetGroups(std::string_view text, const Notes& notes, std::vector<MetGroup>& groups) {
  ValueReader reader(text, notes);
  do {
    MetGroup met{.count = ReadCount(reader, true)};
    reader.TakeSpaces();
    met.group = reader.Take(reader.Find(" "));
    met.situation = AbsentAt(reader.rest());
    reader.TakeIf(" ");
    if (const std::string_view word = reader.Take(reader.Find(" ")); !word.empty()) {
      met.situation = {reader.TakenSince(met.situation.whole), word};
      CheckWord(notes, Severity::kMisread, word, kSituations);
    }
    reader.TakeSpaces();
    groups.push_back(met);
    if (groups.size() == kMaxMetGroups + 1) {
      notes.Add(Severity::kError, "more than {} groups, Player included, overflow the entry",
                kMaxMetGroups);
    }
  } while (!reader.AtEnd());
}

// The engine looks for "special" anywhere, and then steps over 8 bytes from where it stands.
Clause ReadSpecial(ValueReader& reader) {
  constexpr std::string_view kWord = "special";
  const std::string_view mark = reader.rest();
  const std::size_t at = reader.Find(kWord);
  if (at == kNotFound) return AbsentAt(mark);
  if (at > 1) {
    reader.notes().Add(Severity::kMisread,
                       "'special' anywhere makes the entry special and costs it {}; write Special "
                       "right after Chance and Counter, or use another name",
                       Quoted(mark.substr(0, kWord.size() + 1)));
  }
  reader.Take(kWord.size() + 1);
  return {reader.TakenSince(mark), mark.substr(0, 0)};
}

// "Map:name" and "Scenery:word" are looked for anywhere, and what comes before them is lost.
Clause ReadSought(ValueReader& reader, std::string_view key, Comma comma) {
  const std::size_t at = reader.Find(key);
  if (at != kNotFound) reader.Skip(at);
  const std::string_view mark = comma == Comma::kAfter ? reader.rest() : reader.ReadEnd();
  if (at == kNotFound) return AbsentAt(mark);
  reader.Take(key.size());
  const std::string_view value = reader.Item();
  return {comma == Comma::kAfter ? reader.TakenSince(mark) : reader.ReadSince(mark), value};
}

// Keeps the place of the first absent clause, or else the last given one.
void Adopt(Clause& kept, const Clause& next) {
  if (kept.whole.data() == nullptr || next.IsGiven()) kept = next;
}

// From "Enc:" on, if that comes next.
bool ReadMeeting(ValueReader& reader, TableEntry& entry) {
  if (!reader.TakeIf("enc:")) return false;
  ReadMetGroups(reader.Take(reader.Find(",")), reader.notes(), entry.groups);
  reader.TakeIf(",");
  const Clause scenery = ReadSought(reader, "scenery:", Comma::kBefore);
  if (scenery.IsGiven()) CheckWord(reader.notes(), Severity::kGarbled, scenery.value, kSceneries);
  Adopt(entry.scenery, scenery);
  Conditions conditions = ReadConditions(reader);
  if (entry.conditions.list.empty()) entry.conditions = std::move(conditions);
  return true;
}

CarriedItem ParseItem(std::string_view text, const Notes& notes) {
  ValueReader reader(text, notes);
  reader.TakeSpaces();
  CarriedItem item{.count = ReadCount(reader, false)};
  item.pid = reader.Take(reader.rest().find_first_not_of("-0123456789"));
  item.equipped = AbsentAt(reader.rest());
  for (const std::string_view word : {"(wielded)", "{wielded}", "(worn)", "{worn}"}) {
    const std::size_t at = reader.Find(word);
    if (at == kNotFound) continue;
    reader.Skip(at);
    item.equipped.whole = reader.Take(word.size());
  }
  reader.set_advice(" after an item's pid");
  reader.Finish();
  return item;
}

void ReadItems(ValueReader& reader, std::vector<CarriedItem>& items) {
  constexpr std::string_view kKey = "item:";
  for (std::size_t round = 0; round < kMaxItems && reader.Find(kKey) != kNotFound; ++round) {
    reader.TakeIf(",");
    const std::size_t spaces = reader.rest().find_first_not_of(' ');
    if (reader.Find(kKey) != spaces) continue;
    const std::string_view field = reader.Take(reader.Find(","));
    items.push_back(ParseItem(field.substr(spaces + kKey.size()), reader.notes()));
    // The engine's step allows for exactly one space.
    if (spaces == 0) reader.TakeIf(",");
    if (spaces > 1) {
      reader.Rewind(spaces - 1);
      reader.set_advice("; leave only one space before the Item in front of it");
    }
  }
  if (items.size() == kMaxItems) reader.set_advice("; it holds only 10 items");
}

}  // namespace

TableEntry ParseTableEntry(std::string_view value, const Notes& notes) {
  ValueReader reader(value, notes);
  reader.set_advice(
      "; the order is Chance, Counter, Special, Map, Enc, Scenery, If, with no blank before Enc");
  TableEntry entry;
  // The engine goes round again after each Enc:, so a late Chance or Counter is still read.
  do {
    Adopt(entry.chance, reader.Keyed("chance", Comma::kAfter, kNotNegative));
    Adopt(entry.counter, reader.Keyed("counter", Comma::kAfter, {-1, INT32_MAX}));
    Adopt(entry.special, ReadSpecial(reader));
    Adopt(entry.map, ReadSought(reader, "map:", Comma::kAfter));
  } while (ReadMeeting(reader, entry) && !reader.AtEnd());
  if (!entry.chance.IsGiven()) {
    notes.AddText(Severity::kMisread, value.empty() ? "it is empty, so nobody is met"
                                                    : "it does not begin with Chance:");
  }
  if (entry.groups.empty()) {
    entry.scenery = entry.conditions.text = AbsentAt(reader.ReadEnd());
    if (!value.empty() && ValueReader(value, notes).Find("enc:") == kNotFound) {
      reader.set_advice(", as the entry has no Enc:");
      if (reader.AtEnd()) notes.Add(Severity::kWarning, "it has no Enc:, so nobody is met");
    }
  }
  reader.Finish();
  return entry;
}

GroupMember ParseGroupMember(std::string_view value, const Notes& notes) {
  ValueReader reader(value, notes);
  reader.set_advice("; the order is Ratio, Dead, pid, Distance, TileNum, Item, Script, If");
  GroupMember member;
  member.ratio = reader.Keyed("ratio", Comma::kAfter, kNotNegative);
  member.dead = ReadFlag(reader, "dead,");
  member.pid = reader.Keyed("pid", Comma::kAfter);
  member.distance = reader.Keyed("distance", Comma::kBefore, kNotNegative);
  member.tile = reader.Keyed("tilenum", Comma::kBefore, kHexes);
  ReadItems(reader, member.items);
  member.script = reader.Keyed("script", Comma::kBefore);
  member.conditions = ReadConditions(reader);
  if (!member.pid.IsGiven()) {
    reader.set_advice(
        ", so nothing appears; the order is Ratio, Dead, pid, with no blank before Dead");
    if (reader.AtEnd()) notes.Add(Severity::kMisread, "it has no pid, so nothing appears");
  }
  reader.Finish();
  return member;
}

void CheckFormation(std::string_view value, const Notes& notes) {
  ValueReader reader(value, notes);
  reader.WordItem(kFormations, Severity::kGarbled);
  reader.Keyed("spacing", Comma::kBefore, kNotNegative);
  // The engine never uses a group's distance, so any text will do.
  reader.TakeSpaces();
  if (reader.TakeIf("distance:")) reader.Item();
  reader.set_advice("; the order is the formation, Spacing, Distance");
  reader.Finish();
}

}  // namespace wastefs::fallout::world
