#include "codec/fallout/world/structure_check.h"

#include <algorithm>

#include "codec/fallout/world/encounters.h"
#include "codec/fallout/world/places.h"
#include "codec/io/text.h"

namespace wastefs::fallout::world {
namespace {

constexpr std::size_t kMaxSounds = 7;
constexpr std::size_t kElevationCount = 3;

std::string AndMore(std::size_t count) {
  return count > 1 ? fmt::format(", nor the {} after it", count - 1) : "";
}

void CheckWholeNumber(const LiveKey& key) {
  const std::string_view text = key.entry.value;
  const Number number = LeadingNumberInAnyBase(text);
  CheckNumber(key.notes, "the value", text, number, key.rule.range);
  if (const Number decimal = LeadingNumber(text); decimal.value != number.value) {
    key.notes.Add(Weight::kMisread, "{} is {} in the Community Edition and {} in the original",
                  Quoted(text), number.value, decimal.value);
  }
}

void CheckWords(const LiveKey& key, std::size_t count) {
  FieldReader reader(key.entry.value, key.notes);
  for (std::size_t index = 0; index < count; ++index) {
    if (index > 0 && reader.AtEnd()) {
      key.notes.Add(Weight::kError, "expected a word for each of the {} elevations", count);
      return;
    }
    reader.WordField(key.rule.words, Weight::kError);
  }
  reader.Finish();
}

void CheckSounds(const LiveKey& key) {
  const std::size_t count = ParseNamedNumbers(key.entry.value, key.notes).size();
  if (count == 0) key.notes.Add(Weight::kError, "it is empty; remove the line instead");
  if (key.entry.value.ends_with(',') && count < kMaxSounds) {
    key.notes.Add(Weight::kMisread, "the last comma adds a sound with no name");
  }
  if (count > kMaxSounds) {
    key.notes.Add(Weight::kWarning, "the game uses only the first {} sounds", kMaxSounds);
  }
}

void CheckNameSize(const LiveKey& key, Weight weight) {
  if (key.entry.value.size() <= kMaxNameSize) return;
  key.notes.Add(weight, "it is longer than the {} bytes that the game keeps", kMaxNameSize);
}

void CheckFileName(const LiveKey& key) {
  const std::string_view name = key.entry.value;
  CheckNameSize(key, key.rule.is_required ? Weight::kError : Weight::kOutOfRange);
  if (name.find_first_of(".,#\t") != std::string_view::npos ||
      name.find("//") != std::string_view::npos || (name.empty() && key.rule.is_required)) {
    key.notes.Add(Weight::kMisread, "expected one file name without its extension, got {}",
                  Quoted(name));
  }
}

void CheckSyntax(const LiveKey& key) {
  const std::string_view value = key.entry.value;
  switch (key.rule.syntax) {
    case Syntax::kLabel:
      return CheckNameSize(key, Weight::kOutOfRange);
    case Syntax::kLookupName:
      return CheckNameSize(key, Weight::kError);
    case Syntax::kMapFile:
    case Syntax::kMaskFile:
    case Syntax::kMusicFile:
      return CheckFileName(key);
    case Syntax::kInteger:
    case Syntax::kArtIndex:
    case Syntax::kPercentage:
      return CheckWholeNumber(key);
    case Syntax::kWord:
      return CheckWords(key, 1);
    case Syntax::kWordPerElevation:
      return CheckWords(key, kElevationCount);
    case Syntax::kWordList:
      for (const std::string_view word : ListItems(value)) {
        CheckWord(key.notes, Weight::kMisread, word, key.rule.words);
      }
      return;
    case Syntax::kSounds:
      return CheckSounds(key);
    case Syntax::kStartPoint:
      return void(ParseStartPoint(value, key.notes));
    case Syntax::kFormation:
      return CheckFormation(value, key.notes);
    default:
      return;
  }
}

// Notes the first of the keys of a series that the engine does not reach.
void CheckSeriesEnd(const Notes& notes, const SectionRule& rule, const KeyRule& series,
                    const IniSection& section, std::size_t count) {
  const IniEntry* first = nullptr;
  std::size_t first_number = SIZE_MAX;
  std::size_t dead = 0;
  for (const IniEntry& entry : section.entries) {
    const SectionRule::Key key = rule.FindKey(entry.key);
    if (key.rule != &series || key.number < count) continue;
    ++dead;
    if (key.number < first_number) first = &entry;
    first_number = std::min(first_number, key.number);
  }
  if (first == nullptr) return;
  const Notes here = notes.At(first->line, section.name, first->key);
  if (count < series.series.capacity) {
    const std::string gap = series.KeyAt(count);
    notes.At(first->line, section.name)
        .AddText(Weight::kMisread, fmt::format("there is a gap at {}", gap),
                 fmt::format(", so the game does not read {}{}", first->key, AndMore(dead)));
  } else if (series.series.overflow_is_fatal && first_number == count) {
    here.Add(Weight::kError, "there is room for only {}, and one more breaks the game", count);
  } else {
    here.AddText(Weight::kMisread,
                 fmt::format("there is room for only {}, so the game does not read it", count),
                 AndMore(dead));
  }
}

void NoteUnknownKey(const Notes& notes, const SectionRule& rule, std::string_view key) {
  for (const KeyRule& series : rule.keys) {
    if (series.series.digits == 0 || series.name.empty()) continue;
    if (!StartsWithIgnoringCase(key, series.name)) continue;
    const std::int32_t number = std::max(0, LeadingNumber(key.substr(series.name.size())).value);
    notes.Add(Weight::kWarning, "the game does not read this key; it asks for {}",
              series.KeyAt(static_cast<std::size_t>(number)));
    return;
  }
  // A line behind one of these marks was meant to be ignored, and is.
  if (key.starts_with('#') || key.starts_with("//")) return;
  notes.Add(Weight::kWarning, "the game does not read this key");
}

void NoteOddity(const Notes& file, const IniOddity& oddity) {
  using Kind = IniOddity::Kind;
  const Notes notes = file.At(oddity.line, oddity.section);
  const std::string text = Quoted(oddity.text);
  const std::string too_long = fmt::format("the line is longer than {} bytes", Ini::kMaxLineSize);
  switch (oddity.kind) {
    case Kind::kRepeatedSection:
      return file.At(oddity.line, oddity.text)
          .AddText(Weight::kWarning, "the section is repeated, and the game merges the two",
                   fmt::format("; the first is on line {}", oddity.earlier_line));
    case Kind::kRepeatedKey:
      return file.At(oddity.line, oddity.section, oddity.text)
          .AddText(Weight::kWarning, "the key is a duplicate",
                   fmt::format(" of line {}{}", oddity.earlier_line,
                               oddity.changes_value ? ", whose value is lost" : ""));
    case Kind::kIgnoredText:
      if (oddity.text.starts_with('#') || oddity.text.starts_with("//")) return;
      if (oddity.text == kByteOrderMark || oddity.text == "\x1A") return;
      return notes.Add(Weight::kWarning, "the game ignores {}, which is no section or key", text);
    case Kind::kBrackets:
      if (oddity.text.starts_with(kByteOrderMark)) {
        return notes.Add(Weight::kError,
                         "the byte-order mark hides this section from the "
                         "Community Edition; save the file without one");
      }
      return notes.Add(Weight::kMisread,
                       "{} starts a section in the original game, but not in the Community Edition",
                       text);
    case Kind::kLostText:
      return notes.AddText(Weight::kGarbled, too_long, ", so its value loses " + text);
    case Kind::kStrayKey:
      return notes.AddText(Weight::kMisread, too_long, ", so " + text + " is a line of its own");
    case Kind::kLongLine:
      return notes.AddText(Weight::kWarning, too_long, ", so its end is read as a new line");
  }
}

}  // namespace

std::vector<std::string_view> ListItems(std::string_view value) {
  const Notes none;
  std::vector<std::string_view> items;
  for (FieldReader reader(value, none); !reader.AtEnd();) items.push_back(reader.Field());
  return items;
}

Notes StructureChecker::At(const IniSection& section, std::string_view key) const {
  const IniEntry* const entry = key.empty() ? nullptr : section.Find(key);
  return entry != nullptr ? notes_.At(entry->line, section.name, entry->key)
                          : notes_.At(section.line, section.name);
}

void StructureChecker::CheckSection(const SectionRule& rule, const IniSection& section,
                                    const KeyVisitor& visit, bool in_use) {
  if (!seen_.insert(&section).second) return;
  const Notes file = in_use ? notes_ : notes_.Harmless();
  for (const KeyRule& key_rule : rule.keys) {
    const bool is_series = key_rule.series.digits != 0;
    std::size_t number = 0;
    for (; number < (is_series ? key_rule.series.capacity : 1); ++number) {
      const std::string name = key_rule.KeyAt(number);
      if (const IniEntry* const entry = section.Find(name)) {
        const Notes notes = file.At(entry->line, section.name, entry->key);
        const LiveKey key{key_rule, *entry, number, notes};
        CheckSyntax(key);
        visit(key);
      } else if (key_rule.is_required) {
        At(section).Add(Weight::kError, "the required key {} is missing", name);
      } else {
        break;
      }
    }
    if (is_series && !key_rule.is_required) CheckSeriesEnd(file, rule, key_rule, section, number);
  }
  for (const IniEntry& entry : section.entries) {
    if (rule.FindKey(entry.key).rule != nullptr) continue;
    NoteUnknownKey(file.At(entry.line, section.name, entry.key), rule, entry.key);
  }
}

void StructureChecker::CheckSequenceEnd(const SectionRule& rule, std::size_t count, Weight weight) {
  const IniSection* first = nullptr;
  std::size_t first_number = SIZE_MAX;
  std::size_t dead = 0;
  for (const IniSection& section : ini_.sections()) {
    const std::optional<std::size_t> number = rule.NumberOf(section.name);
    if (!number || *number < count) continue;
    seen_.insert(&section);
    ++dead;
    if (*number < first_number) first = &section;
    first_number = std::min(first_number, *number);
  }
  if (first == nullptr) return;
  notes_.At(first->line)
      .AddText(weight,
               first_number == count ? fmt::format("[{}]: the required key {} is missing",
                                                   first->name, rule.keys.front().name)
                                     : fmt::format("there is a gap at [{}]", rule.NameAt(count)),
               fmt::format(", so the game does not read [{}]{}", first->name, AndMore(dead)));
}

void StructureChecker::Finish(std::string_view expected_sections) const {
  for (const IniOddity& oddity : ini_.oddities()) NoteOddity(notes_, oddity);
  for (const IniSection& section : ini_.sections()) {
    if (seen_.contains(&section)) continue;
    if (section.line == 0) {
      notes_.At(section.entries.front().line)
          .Add(Weight::kWarning, "the game does not read keys above the first section");
    } else {
      At(section).Add(Weight::kWarning, "the game does not read this section; it asks for {}",
                      expected_sections);
    }
  }
}

}  // namespace wastefs::fallout::world
