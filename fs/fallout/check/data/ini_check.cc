#include "fs/fallout/check/data/ini_check.h"

#include <algorithm>

#include "codec/fallout/world/encounters.h"
#include "codec/fallout/world/places.h"
#include "codec/io/text.h"

namespace wastefs::fallout::world {
namespace {

constexpr std::size_t kMaxSounds = 7;
constexpr std::size_t kElevationCount = 3;
constexpr std::size_t kMaxLevelPids = 6;

std::string AndMore(std::size_t count) {
  return count > 1 ? fmt::format(", nor the {} after it", count - 1) : "";
}

void CheckWholeNumber(const LiveKey& key) {
  const std::string_view text = key.entry.value;
  const Number number = LeadingNumberInAnyBase(text);
  CheckNumber(key.notes, "the value", text, number, key.rule.range);
  if (const Number decimal = LeadingNumber(text); decimal.value != number.value) {
    key.notes.Add(Severity::kMisread, "{} is {} in the Community Edition and {} in the original",
                  Quoted(text), number.value, decimal.value);
  }
}

void CheckWords(const LiveKey& key, std::size_t count) {
  ValueReader reader(key.entry.value, key.notes);
  for (std::size_t index = 0; index < count; ++index) {
    if (index > 0 && reader.AtEnd()) {
      key.notes.Add(Severity::kError, "expected a word for each of the {} elevations", count);
      return;
    }
    reader.WordItem(key.rule.words, Severity::kError);
  }
  reader.Finish();
}

void CheckSounds(const LiveKey& key) {
  const std::size_t count = ParseNamedNumbers(key.entry.value, key.notes).size();
  if (count == 0) key.notes.Add(Severity::kError, "it is empty; remove the line instead");
  if (key.entry.value.ends_with(',') && count < kMaxSounds) {
    key.notes.Add(Severity::kMisread, "the last comma adds a sound with no name");
  }
  if (count > kMaxSounds) {
    key.notes.Add(Severity::kWarning, "the game uses only the first {} sounds", kMaxSounds);
  }
}

void CheckNameSize(const LiveKey& key, Severity severity) {
  if (key.entry.value.size() <= kMaxNameSize) return;
  key.notes.Add(severity, "it is longer than the {} bytes that the game keeps", kMaxNameSize);
}

void CheckFileName(const LiveKey& key) {
  const std::string_view name = key.entry.value;
  CheckNameSize(key, key.rule.is_required ? Severity::kError : Severity::kOutOfRange);
  if (name.find_first_of(".,#\t") != std::string_view::npos ||
      name.find("//") != std::string_view::npos || (name.empty() && key.rule.is_required)) {
    key.notes.Add(Severity::kMisread, "expected one file name without its extension, got {}",
                  Quoted(name));
  }
}

void CheckArtIndex(const LiveKey& key, CheckedGame& game) {
  constexpr std::string_view kList = "art/intrface/intrface.lst";
  const std::int32_t index = LeadingNumberInAnyBase(key.entry.value).value;
  const std::optional<std::size_t> count = game.Count(kList);
  if (!count || index < 0 || static_cast<std::size_t>(index) < *count) return;
  key.notes.AddText(Severity::kWarning, fmt::format("there is no picture {}", index),
                    fmt::format("; {} has {}, from 0", kList, *count));
}

void CheckLookupName(const LiveKey& key, const IniSection* twin) {
  CheckNameSize(key, Severity::kError);
  if (twin != nullptr) {
    key.notes.Add(Severity::kWarning, "{} is a duplicate, and always means [{}]",
                  Quoted(key.entry.value), twin->name);
  } else if (key.entry.value.empty()) {
    key.notes.Add(Severity::kMisread, "it is empty");
  } else if (key.entry.value.find(',') != std::string_view::npos) {
    key.notes.Add(Severity::kMisread, "nothing can refer to a name with a comma");
  }
}

void CheckMapFile(const LiveKey& key, const IniSection* twin, CheckedGame& game) {
  const std::string_view name = key.entry.value;
  CheckFileName(key);
  if (name.size() > kMaxMapFileSize) {
    key.notes.Add(Severity::kWarning, "a save holds only {} bytes of a map's name",
                  kMaxMapFileSize);
  } else {
    game.CheckFileExists(key.notes, fmt::format("maps/{}.map", name));
  }
  if (twin != nullptr)
    key.notes.Add(Severity::kWarning, "[{}] has the file {} too", twin->name, Quoted(name));
}

void CheckPartyPids(const LiveKey& key, const IniSection* twin, CheckedGame& game) {
  const std::vector<std::string_view> pids = ListItems(key.entry.value);
  for (const std::string_view text : pids) {
    const Number pid = LeadingNumber(text);
    CheckNumber(key.notes, "the pid", text, pid, kAnyInt);
    // The car's trunk is a member too, so any type will do.
    if (pid.value != -1) game.CheckPid(key.notes, pid.value);
  }
  if (pids.size() > kMaxLevelPids) {
    key.notes.Add(Severity::kWarning, "the game uses only the first {} pids", kMaxLevelPids);
  }
  if (twin != nullptr) key.notes.Add(Severity::kWarning, "[{}] has this pid too", twin->name);
}

// Notes the first of the keys of a series that the engine does not reach.
void CheckSeriesEnd(const Notes& notes, const SectionRule& rule, const KeyRule& series,
                    const IniSection& section, std::size_t count) {
  std::map<std::size_t, const IniEntry*> dead;
  for (const IniEntry& entry : section.entries) {
    const SectionRule::Key key = rule.FindKey(entry.key);
    if (key.rule == &series && key.number >= count) dead[key.number] = &entry;
  }
  if (dead.empty()) return;
  const auto [first_number, first] = *dead.begin();
  const Notes here = notes.At(first->line, section.name, first->key);
  if (count < series.series.capacity) {
    const std::string gap = series.KeyAt(count);
    notes.At(first->line, section.name)
        .AddText(Severity::kMisread, fmt::format("there is a gap at {}", gap),
                 fmt::format(", so the game does not read {}{}", first->key, AndMore(dead.size())));
  } else if (series.series.overflow_is_fatal && first_number == count) {
    here.Add(Severity::kError, "there is room for only {}, and one more breaks the game", count);
  } else {
    here.AddText(Severity::kMisread,
                 fmt::format("there is room for only {}, so the game does not read it", count),
                 AndMore(dead.size()));
  }
}

void NoteUnknownKey(const Notes& notes, const SectionRule& rule, std::string_view key) {
  for (const KeyRule& series : rule.keys) {
    if (series.series.digits == 0 || series.name.empty()) continue;
    if (!StartsWithIgnoringCase(key, series.name)) continue;
    const std::int32_t number = std::max(0, LeadingNumber(key.substr(series.name.size())).value);
    notes.Add(Severity::kWarning, "the game does not read this key; it asks for {}",
              series.KeyAt(static_cast<std::size_t>(number)));
    return;
  }
  if (IsCommentedOut(key)) return;
  notes.Add(Severity::kWarning, "the game does not read this key");
}

}  // namespace

Notes IniChecker::At(const IniSection& section, std::string_view key) const {
  const IniEntry* const entry = key.empty() ? nullptr : section.Find(key);
  return entry != nullptr ? notes_.At(entry->line, section.name, entry->key)
                          : notes_.At(section.line, section.name);
}

const IniSection* IniChecker::EarlierTwin(const LiveKey& key, const IniSection& section) {
  const auto [first, is_new] =
      first_with_value_.try_emplace({&key.rule, AsciiLower(key.entry.value)}, &section);
  return is_new ? nullptr : first->second;
}

void IniChecker::CheckValue(const LiveKey& key, const IniSection& section) {
  const std::string_view value = key.entry.value;
  switch (key.rule.syntax) {
    case Syntax::kLabel:
      return CheckNameSize(key, Severity::kOutOfRange);
    case Syntax::kLookupName:
      return CheckLookupName(key, EarlierTwin(key, section));
    case Syntax::kMapFile:
      return CheckMapFile(key, EarlierTwin(key, section), game_);
    case Syntax::kMaskFile:
      if (!value.empty()) game_.CheckFileExists(key.notes, fmt::format("data/{}.msk", value));
      return CheckFileName(key);
    case Syntax::kMusicFile:
      return CheckFileName(key);
    case Syntax::kArtIndex:
      CheckWholeNumber(key);
      return CheckArtIndex(key, game_);
    case Syntax::kInteger:
    case Syntax::kPercentage:
      return CheckWholeNumber(key);
    case Syntax::kWord:
      return CheckWords(key, 1);
    case Syntax::kWordPerElevation:
      return CheckWords(key, kElevationCount);
    case Syntax::kWordList:
      for (const std::string_view word : ListItems(value)) {
        CheckWord(key.notes, Severity::kMisread, word, key.rule.words);
      }
      return;
    case Syntax::kSounds:
      return CheckSounds(key);
    case Syntax::kStartPoint:
      return void(ParseStartPoint(value, key.notes));
    case Syntax::kFormation:
      return CheckFormation(value, key.notes);
    case Syntax::kPid:
      return CheckPartyPids(key, EarlierTwin(key, section), game_);
    case Syntax::kPids:
      return CheckPartyPids(key, nullptr, game_);
    default:
      return;
  }
}

void IniChecker::CheckSection(const SectionRule& rule, const IniSection& section,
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
        CheckValue(key, section);
        if (visit) visit(key);
      } else if (key_rule.is_required) {
        At(section).Add(Severity::kError, "the required key {} is missing", name);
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

void IniChecker::CheckSequenceEnd(const SectionRule& rule, std::size_t count, Severity severity) {
  std::map<std::size_t, const IniSection*> dead;
  for (const IniSection& section : ini_.sections()) {
    const std::optional<std::size_t> number = rule.NumberOf(section.name);
    if (!number || *number < count) continue;
    seen_.insert(&section);
    dead[*number] = &section;
  }
  if (dead.empty()) return;
  const auto [first_number, first] = *dead.begin();
  notes_.At(first->line)
      .AddText(
          severity,
          first_number == count ? fmt::format("[{}]: the required key {} is missing", first->name,
                                              rule.keys.front().name)
                                : fmt::format("there is a gap at [{}]", rule.NameAt(count)),
          fmt::format(", so the game does not read [{}]{}", first->name, AndMore(dead.size())));
}

void IniChecker::Finish(std::string_view expected_sections) const {
  for (const Problem& problem : ini_.problems()) notes_.Add(problem);
  for (const IniSection& section : ini_.sections()) {
    if (seen_.contains(&section)) continue;
    if (section.line == 0) {
      notes_.At(section.entries.front().line)
          .Add(Severity::kWarning, "the game does not read keys above the first section");
    } else {
      At(section).Add(Severity::kWarning, "the game does not read this section; it asks for {}",
                      expected_sections);
    }
  }
}

}  // namespace wastefs::fallout::world
