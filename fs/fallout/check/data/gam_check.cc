#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "codec/fallout/names/name_source.h"
#include "codec/io/error.h"
#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/fallout/check/data/checked_game.h"

namespace wastefs::fallout::world {
namespace {

constexpr auto kNowhere = std::string_view::npos;

std::string_view CodeOf(std::string_view line) { return line.substr(0, line.find("//")); }

std::string DescribeStray(const Piece& piece) {
  const std::string_view text = Trim(piece.text);
  if (piece.is_remainder) {
    return fmt::format("the line is longer than {} bytes, and its end", Gam::kMaxLineSize);
  }
  if (text.empty()) return "this line of blanks";
  if (text.starts_with("//")) return fmt::format("the indented comment {}", Quoted(text));
  return Quoted(text);
}

class GamChecker {
 public:
  GamChecker(const Notes& notes, std::string_view text, GamScope scope, std::optional<Game> game)
      : notes_(notes), text_(text), scope_(scope), game_(game), gam_(ParseGam(text, scope)) {}

  void Run() {
    CheckHeader();
    CheckStrays();
    for (std::size_t index = 0; index < gam_.slots.size(); ++index) {
      const GamSlot& slot = gam_.slots[index];
      if (slot.IsStray()) continue;
      const Notes notes = notes_.At(slot.piece.line, {}, slot.name);
      CheckValue(notes, slot, index);
      CheckLabel(notes, slot, index);
    }
  }

 private:
  void CheckHeader() const {
    const std::string_view header = GamHeader(scope_);
    std::size_t near_miss = 0;
    std::size_t first_lost = 0;
    PieceReader reader(text_, Gam::kMaxLineSize);
    for (auto piece = reader.Next(); piece && piece->line != gam_.header_line;
         piece = reader.Next()) {
      const std::string_view code = CodeOf(piece->text);
      if (near_miss == 0 && AsciiUpper(code).find("_GLOBAL_VAR") != kNowhere) {
        near_miss = piece->line;
      }
      if (first_lost == 0 && code.find(":=") != kNowhere) first_lost = piece->line;
    }
    if (gam_.header_line != 0) {
      if (first_lost == 0) return;
      notes_.At(first_lost).Add(Severity::kWarning, "the game skips variables above {}", header);
    } else if (first_lost != 0 || scope_ == GamScope::kGame) {
      const bool is_hidden = near_miss == 1 && text_.starts_with(kByteOrderMark);
      notes_.At(near_miss != 0 ? near_miss : std::max<std::size_t>(first_lost, 1))
          .Add(Severity::kError, "no line begins with {}, so the game reads no variables{}", header,
               is_hidden ? "; save the file without its byte-order mark" : "");
    }
  }

  // Shipped maps have stray slots and are played; among the globals one breaks the engine's own.
  void CheckStrays() const {
    const auto is_named = [](const GamSlot& slot) { return !slot.IsStray(); };
    auto next = gam_.slots.begin();
    for (auto slot = gam_.slots.begin(); slot != gam_.slots.end(); ++slot) {
      if (!slot->IsStray()) continue;
      if (next <= slot) next = std::find_if(slot, gam_.slots.end(), is_named);
      const bool shifts = next != gam_.slots.end();
      notes_.At(slot->piece.line)
          .AddText(
              shifts && scope_ == GamScope::kGame ? Severity::kError : Severity::kWarning,
              DescribeStray(slot->piece) + " counts as a variable",
              fmt::format(
                  " (index {}){}", slot - gam_.slots.begin(),
                  shifts ? fmt::format(", which shifts {} and all after it", next->name) : ""));
    }
  }

  void CheckValue(const Notes& notes, const GamSlot& slot, std::size_t index) const {
    const std::string_view code = CodeOf(slot.piece.text);
    const std::string_view statement = Before(code, ';');
    if (!slot.has_equals && index > 0 && game_ != Game::kFallout1) {
      notes.Add(Severity::kError, "without '=', Fallout 2 writes its 0 to a wrong address");
    } else if (!slot.has_equals) {
      notes.Add(Severity::kWarning, "has no '=', so it starts at 0");
    } else if (slot.initial.text.empty()) {
      notes.Add(Severity::kError, "no number follows '=', so it starts with a random value");
    } else if (const std::size_t equals = statement.find('='); equals != kNowhere) {
      CheckNumber(notes, "the value", statement.substr(equals + 1), slot.initial, kAnyInt);
    }
    const std::string_view rest = code.substr(statement.size());
    if (rest.find(":=") != kNowhere) {
      notes.Add(Severity::kWarning, "the game skips {}; give each variable its own line",
                Quoted(Trim(rest.substr(1))));
    }
  }

  // Scripts' headers are numbered from the comments, so each run of wrong ones is worth a line.
  void CheckLabel(const Notes& notes, const GamSlot& slot, std::size_t index) {
    const auto position = static_cast<std::int64_t>(names_seen_++);
    // Placeholders share a name by the dozen, so only its second use is noted.
    const auto [first, is_new] = lines_.emplace(slot.name, slot.piece.line);
    if (!is_new && repeated_.insert(slot.name).second) {
      notes.AddText(Severity::kWarning, "the name is a duplicate",
                    fmt::format(" of line {}, and each has its own index", first->second));
    }
    const std::optional<std::int64_t> label = slot.NumberInComment();
    if (!label || !kAnyInt.Contains(*label)) return;
    const std::int64_t drift = *label == static_cast<std::int64_t>(index) ? 0 : *label - position;
    if (drift != 0 && drift != drift_) {
      notes.Add(Severity::kWarning, "its comment says ({}), but its index is {}", *label, index);
    }
    drift_ = drift;
  }

  const Notes& notes_;
  std::string_view text_;
  GamScope scope_;
  std::optional<Game> game_;
  Gam gam_;
  std::unordered_map<std::string_view, std::size_t> lines_;
  std::unordered_set<std::string_view> repeated_;
  std::size_t names_seen_ = 0;
  std::int64_t drift_ = 0;
};

using IndexByName = std::unordered_map<std::string_view, std::size_t>;

// The names that do not stay in their slot, each with its first index in `gam`.
IndexByName DisplacedNames(const Gam& gam, const Gam& other) {
  IndexByName names;
  for (std::size_t index = 0; index < gam.slots.size(); ++index) {
    const GamSlot& slot = gam.slots[index];
    if (slot.IsStray()) continue;
    if (index >= other.slots.size() || other.slots[index].name != slot.name) {
      names.emplace(slot.name, index);
    }
  }
  return names;
}

// For a loose file of Fallout 1, whose Community Edition keeps each CR on Linux and macOS.
void CheckEmptyLinesOnUnix(const Notes& notes, std::string_view text) {
  const std::size_t header = ParseGam(text, GamScope::kGame).header_line;
  const std::vector<std::string_view> lines = Split(text, '\n');
  const auto empty =
      std::find(lines.begin() + static_cast<std::ptrdiff_t>(header), lines.end(), "\r");
  if (header == 0 || empty == lines.end()) return;
  notes.At(static_cast<std::size_t>(empty - lines.begin()) + 1)
      .Add(Severity::kWarning,
           "on Linux and macOS the Community Edition counts each empty CR LF line as a variable");
}

// The engine names a map's GAM after the name in its header, which a copied map keeps.
void CheckMapName(const Notes& notes, std::string_view gam, GameFiles& files) {
  constexpr std::size_t kNameOffset = 4;
  constexpr std::size_t kNameSize = 16;
  const std::string_view stem = gam.substr(0, gam.rfind('.'));
  const std::optional<GameFile> map = files.Find(std::string(stem) + ".map");
  if (!map || !map->member.empty()) return;
  const Bytes header = map->disk.folder->ReadRange(map->disk.name, 0, kNameOffset + kNameSize);
  if (header.size() < kNameOffset + kNameSize || header.front() != 0) return;
  const std::string_view name = Before(AsText(header).substr(kNameOffset), '\0');
  if (EqualsIgnoringCase(Before(name, '.'), stem.substr(stem.find('/') + 1))) return;
  notes.At(1).Add(Severity::kWarning, "{} does not use this file, as its header says {}",
                  map->Label(), Quoted(name));
}

// Headers add a prefix that some GAMs leave out.
std::string WithoutPrefix(std::string_view name) {
  const std::string upper = AsciiUpper(name);
  return upper.starts_with("GVAR_") || upper.starts_with("MVAR_") ? upper.substr(5) : upper;
}

// The scripts go by the header, and the game takes each initial value from the GAM's line.
void CompareWithHeader(const Notes& notes, std::string_view text, const std::string& map,
                       ScriptHeaders& headers) {
  std::vector<DefinedNumber> macros = headers.Numbers(map);
  if (macros.empty()) return;
  const Gam gam = ParseGam(text, ScopeOfMap(map));
  std::vector<std::string> names;
  std::unordered_map<std::string, std::int64_t> indexes;
  for (const GamSlot& slot : gam.slots) {
    indexes.emplace(WithoutPrefix(slot.name), std::ssize(names));
    names.push_back(WithoutPrefix(slot.name));
  }
  const auto is_listed = [&](const DefinedNumber& macro) {
    return indexes.contains(WithoutPrefix(macro.name));
  };
  std::erase_if(macros, [&](const DefinedNumber& macro) {
    const bool has_prefix = StartsWithIgnoringCase(macro.name, map.empty() ? "GVAR_" : "MVAR_");
    const auto is_it = [&](const GamSlot& slot) { return slot.name == macro.name; };
    return macro.number < 0 ||
           !(has_prefix || (is_listed(macro) && std::ranges::any_of(gam.slots, is_it)));
  });
  // Mods keep unused copies of one map's header under the name of another.
  if (!map.empty() && std::ranges::none_of(macros, is_listed)) return;
  std::ranges::stable_sort(macros, {}, &DefinedNumber::number);

  const std::string header(BaseName(headers.Path(map)));
  const auto at = [&](std::int64_t index) {
    const GamSlot& slot = gam.slots[static_cast<std::size_t>(index)];
    return notes.At(slot.piece.line, {}, slot.name);
  };
  std::int64_t last_shift = 0;
  for (const auto& [name, number] : macros) {
    const std::string* const own = EntryAt(&names, number);
    const auto listed = indexes.find(WithoutPrefix(name));
    const bool agrees = own != nullptr && *own == WithoutPrefix(name);
    const std::int64_t shift = agrees || listed == indexes.end() ? 0 : listed->second - number;
    // One line too many or too few shifts all that follow.
    if (std::exchange(last_shift, shift) == shift && shift != 0) continue;
    if (shift != 0) {
      at(listed->second)
          .AddText(Severity::kWarning, fmt::format("{} gives it another index", header),
                   fmt::format(": {}, not {}; names that follow with the same shift are not listed",
                               number, listed->second));
    } else if (own == nullptr) {
      notes.At(std::max<std::size_t>(gam.header_line, 1))
          .AddText(
              Severity::kWarning, fmt::format("{} has {}, past the last variable", header, name),
              fmt::format(": its index is {}, and this file has {}, from 0", number, names.size()));
    } else if (!agrees) {
      at(number).AddText(Severity::kWarning, header + " gives its index to", " " + name);
    }
  }
}

}  // namespace

void CheckGamFile(const Notes& notes, std::string_view path, ByteView bytes, CheckedGame& game) {
  const std::string_view text = AsText(bytes);
  if (!CheckPlainText(notes, text)) return;
  GameFiles& files = game.files();
  // A header that cannot be read is reported on its own.
  DamageIn([&] { CompareWithHeader(notes, text, MapOfGam(path), files.Headers()); });
  GamChecker(notes, text, ScopeOfMap(MapOfGam(path)), files.game()).Run();
  if (path != kGlobalsPath) return CheckMapName(notes, path, files);
  const bool is_loose = files.Find(path).value_or(GameFile()).member.empty();
  if (files.game() == Game::kFallout1 && is_loose) CheckEmptyLinesOnUnix(notes, text);
}

void RequireStableIndexes(const Gam& before, const Gam& after) {
  const IndexByName arrivals = DisplacedNames(after, before);
  const auto stays = [&](std::size_t index) {
    return index < after.slots.size() && after.slots[index].name == before.slots[index].name;
  };
  for (std::size_t index = 0; index < before.slots.size(); ++index) {
    const std::string_view name = before.slots[index].name;
    const auto arrival = arrivals.find(name);
    if (stays(index) || arrival == arrivals.end()) continue;
    Fail(Code::kInvalid,
         "{} would move from index {} to {}, and scripts and saves know it by its index; add "
         "variables only at the end, and keep unused ones",
         Printable(name), index, arrival->second);
  }
  for (std::size_t index = after.slots.size(); index < before.slots.size(); ++index) {
    if (before.slots[index].IsStray()) continue;
    Fail(Code::kInvalid, "{} (index {}) would be lost{}", Printable(before.slots[index].name),
         index,
         after.header_line == 0 ? ", as the game would find no header at the start of a line"
                                : "; keep unused variables as placeholders");
  }
  for (std::size_t index = 0; index < after.slots.size(); ++index) {
    const GamSlot& slot = after.slots[index];
    if (!slot.IsStray() || (index < before.slots.size() && stays(index))) continue;
    throw Error({.line = slot.piece.line,
                 .cause = fmt::format("{} would count as a variable (index {})",
                                      DescribeStray(slot.piece), index),
                 .code = Code::kInvalid});
  }
}

}  // namespace wastefs::fallout::world
