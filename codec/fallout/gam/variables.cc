#include "codec/fallout/gam/variables.h"

#include <algorithm>
#include <string>
#include <unordered_set>
#include <utility>

#include "codec/fallout/names/built_in_names.h"
#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

// Fallout 2's GAM has two lines for global 101 and none for 129, so the names between come late.
constexpr std::size_t kFirstLateGlobal = 102;
constexpr std::size_t kLastLateGlobal = 129;

struct Misnomer {
  char map[9];
  std::uint16_t index;
  char in_gam[32];
  char in_scripts[33];
};

// Of Fallout 2, its Unofficial Patch and the Restoration Project.
constexpr Misnomer kMisnomers[] = {
    {"", 44, "GVAR_KARMA_SCOURGE_OF_THE_WASTE", "GVAR_KARMA_SCOURGE_OF_THE_WASTES"},
    {"", 74, "GVAR_DUNTONS_ANGRY", "GVAR_TORR_BRAHMIN_KILLED"},
    {"", 85, "GVAR_JET_QUEST", "GVAR_VAULT_JET_QUEST"},
    {"", 202, "GVAR_TORR_BRAHMIN_KILLED", "GVAR_GRAVE_FLAGS_3"},
    {"", 243, "GVAR_8_BALL_TOILET_SECRET", "GVAR_NCR_GENERIC_STATE"},
    {"", 245, "GVAR_NCR_GENERIC_STATE", "GVAR_8_BALL_TOILET_SECRET"},
    {"", 261, "GVAR_PLACEHOLDER_002", "GVAR_DROP_PLAYER_BY_VAULT_8"},
    {"", 434, "GVAR_ENCLAVE_TIMER", "GVAR_ENCLAVE_POISON_TIMER"},
    {"", 493, "GVAR_VAL_TOOLS", "GVAR_VAULT_VAL_TOOLS"},
    {"", 584, "GVAR_DROP_PLAYER_BY_VAULT_8", "GVAR_ENCLAVE_COM_LINE"},
    {"", 585, "GVAR_ENCLAVE_COM_LINE", "GVAR_UNUSED_585"},
    {"", 727, "GVAR_RESERVED", "GVAR_ABBEY_KNOWLEDGE"},
    {"", 773, "GVAR_SMOKER", "GVAR_PLAYER_SMOKER"},
    {"DENRES1", 2, "MVAR_Squaters_Unites", "MVAR_Squaters_Unite"},
    {"DEPOLVB", 97, "MVAR_Eyeball_Used", "MVAR_Eyeball_Used_4"},
    {"DEPOLVB", 132, "MVAR_Eyeball_Used", "MVAR_Eyeball_Used_4"},
    {"KLARATCV", 4, "MVAR_RATGOD_TRAPPED", "MVAR_RATGOD_DEAD"},
    {"TRIBE02", 0, "MVAR_Made_Car", "MVAR_Kill_Warrior"}};

// Whether most of the run is late. A mod may have renamed some of its lines.
bool HasLateRun(const std::vector<std::string_view>& names, const std::vector<NamedGlobal>& stock) {
  std::size_t late = 0;
  for (std::size_t index = kFirstLateGlobal; index < kLastLateGlobal; ++index) {
    late += EqualsIgnoringCase(names[index + 1], stock[index].name) ? 1U : 0U;
  }
  return 2 * late > kLastLateGlobal - kFirstLateGlobal;
}

// The size of the list if it has no such name.
std::size_t PlaceOfName(const std::vector<std::string_view>& names, std::string_view name) {
  const auto is_it = [name](std::string_view other) { return EqualsIgnoringCase(other, name); };
  return static_cast<std::size_t>(std::ranges::find_if(names, is_it) - names.begin());
}

// Where a mod has added or dropped lines above a global, a neighbour in `known` vouches for it.
void CorrectMisnomers(std::vector<std::string_view>& names, std::string_view map, std::size_t end,
                      const std::vector<NamedGlobal>& known = {}) {
  const std::vector<std::string_view> lines = names;
  const auto is = [&](std::size_t line, std::string_view name) {
    return line < lines.size() && EqualsIgnoringCase(lines[line], name);
  };
  for (const Misnomer& misnomer : kMisnomers) {
    const std::size_t index = misnomer.index;
    if (index >= end || !EqualsIgnoringCase(map, misnomer.map)) continue;
    const std::size_t line =
        is(index, misnomer.in_gam) ? index : PlaceOfName(lines, misnomer.in_gam);
    const bool has_moved = index + 1 < known.size() && (is(line - 1, known[index - 1].name) ||
                                                        is(line + 1, known[index + 1].name));
    if (line < lines.size() && (line == index || has_moved)) names[line] = misnomer.in_scripts;
  }
}

void CorrectGlobals(std::vector<std::string_view>& names) {
  if (names.size() <= kLastLateGlobal) return;
  BuiltInNames table(kRestorationEdition);
  const std::vector<NamedGlobal>& known = *table.Globals();
  std::size_t first = kFirstLateGlobal;
  std::size_t last = kLastLateGlobal;
  // The run may have moved. Then it has a spare line at its start, and lacks its last name.
  const std::size_t start = PlaceOfName(names, known[first - 1].name) + 1;
  const std::size_t stop = PlaceOfName(names, known[last - 1].name);
  if (start < stop && stop < names.size() && PlaceOfName(names, known[first].name) == start + 1 &&
      PlaceOfName(names, known[last].name) == names.size()) {
    first = start;
    last = stop;
  } else if (!HasLateRun(names, known)) {
    return;
  }
  const std::span run = std::span(names).subspan(first, last + 1 - first);
  std::shift_left(run.begin(), run.end(), 1);
  run.back() = known[kLastLateGlobal].name;
  // Past the stock game's globals, other mods have their own.
  const std::size_t stock_count = kFallout2Edition.global_count;
  const std::size_t own = PlaceOfName(names, known[stock_count].name);
  CorrectMisnomers(names, "", own < names.size() ? known.size() : stock_count, known);
}

constexpr std::size_t kMaxIdentifierSize = 100;
constexpr std::size_t kMaxColumn = 100;

std::int32_t RequestedValue(std::string_view request) {
  const std::size_t equals = request.find('=');
  if (equals == std::string_view::npos) return 0;
  const std::string_view text = Trim(Before(request.substr(equals + 1), ';'));
  const Number number = LeadingNumber(text);
  if (text.empty() || number.text != text || number.overflows) {
    Fail(number.overflows ? Code::kOutOfRange : Code::kInvalid,
         "expected a decimal number of 32 bits, got {}", Quoted(text));
  }
  return number.value;
}

// Pads `line` to where `model` has `mark`.
void AlignWith(std::string& line, std::string_view model, std::string_view mark) {
  const std::size_t column = model.find(mark);
  line.resize(std::max(line.size() + 1, column <= kMaxColumn ? column : 0), ' ');
}

bool IsVariableName(std::string_view name) {
  return IsIdentifier(name) && name.size() <= kMaxIdentifierSize && !IsAllDigits(name);
}

// A variable must not take a name that the file or the scripts have for another one. `own` is its
// line, if it has one yet.
void RequireNewName(const GamVariables& variables, std::string_view name, std::size_t index,
                    const GamSlot* own = nullptr) {
  for (const GamSlot& slot : variables.gam.slots) {
    if (&slot != own && EqualsIgnoringCase(slot.name, name)) {
      Fail(Code::kExists, "{} is already defined on line {}", name, slot.piece.line);
    }
  }
  const std::vector<std::string_view>& names = variables.names;
  const std::size_t found = PlaceOfName(names, name);
  auto known = static_cast<std::int64_t>(found == names.size() ? index : found);
  for (const DefinedNumber& macro : variables.header) {
    if (EqualsIgnoringCase(macro.name, name)) known = macro.number;
  }
  if (std::cmp_equal(known, index)) return;
  Fail(Code::kExists, "the scripts know {} as {}, and here it would have index {}", name, known,
       index);
}

// By the scripts' name, by the name on its line, or by its index.
std::size_t IndexOfVariable(const GamVariables& variables, std::string_view name) {
  const std::vector<GamSlot>& slots = variables.gam.slots;
  const auto is_it = [name](std::string_view other) { return EqualsIgnoringCase(other, name); };
  auto index = std::ranges::find_if(variables.names, is_it) - variables.names.begin();
  if (index == std::ssize(slots))
    index = std::ranges::find_if(slots, is_it, &GamSlot::name) - slots.begin();
  if (std::ranges::count_if(variables.names, is_it) > 1) {
    Fail(Code::kInvalid, "several variables are called {}, so give the index", Quoted(name));
  }
  index = ParseDecimal(name.substr(name.rfind('~') + 1)).value_or(index);
  if (index < 0 || index >= std::ssize(slots))
    Fail(Code::kNotFound, "there is no variable {}", Quoted(name));
  return static_cast<std::size_t>(index);
}

}  // namespace

void FollowHeader(std::vector<std::string_view>& names, GamScope scope,
                  std::span<const DefinedNumber> header) {
  if (header.empty()) return;
  // A header also names values and bits. A variable has the usual prefix, or is in the GAM.
  std::unordered_set<std::string> listed;
  for (const std::string_view name : names) listed.insert(AsciiUpper(name));
  std::unordered_set<std::string> defined;
  std::vector<std::string_view> compiled(names.size());
  bool shares_a_name = false;
  bool is_too_long = false;
  for (const DefinedNumber& macro : header) {
    std::string name = AsciiUpper(macro.name);
    if (!name.starts_with(scope == GamScope::kGame ? "GVAR_" : "MVAR_") && !listed.contains(name)) {
      continue;
    }
    shares_a_name |= listed.contains(name);
    defined.insert(std::move(name));
    const auto index = static_cast<std::size_t>(macro.number);
    is_too_long |= index >= names.size();
    if (index >= names.size()) continue;
    if (compiled[index].empty() || EqualsIgnoringCase(macro.name, names[index])) {
      compiled[index] = macro.name;
    }
  }
  // Mods keep unused copies of one map's header under the name of another.
  if (scope == GamScope::kMap && is_too_long && !shares_a_name) return;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (!compiled[index].empty() || defined.contains(AsciiUpper(names[index]))) {
      names[index] = compiled[index];
    }
  }
}

GamVariables::GamVariables(std::string_view text, std::string_view map_name,
                           std::span<const DefinedNumber> macros)
    : map(map_name), gam(ParseGam(text, ScopeOfMap(map))), header(macros), names(gam.Labels()) {
  if (map.empty()) {
    CorrectGlobals(names);
  } else {
    CorrectMisnomers(names, map, names.size());
  }
  FollowHeader(names, ScopeOfMap(map), header);
}

void AppendVariable(TextEdit& file, const GamVariables& variables, std::string_view request) {
  const Gam& gam = variables.gam;
  const std::string_view name = Trim(request.substr(0, request.find_first_of(":=")));
  const std::string_view rest = Trim(Trim(request).substr(name.size()));
  if (!IsVariableName(name) || !(rest.empty() || rest.starts_with('=') || rest.starts_with(":="))) {
    Fail(Code::kInvalid, "expected NAME or NAME=VALUE, of letters, digits and underscores, got {}",
         Quoted(request));
  }
  if (gam.header_line == 0)
    Fail(Code::kInvalid, "the file has no header, so the game reads no variables");
  RequireNewName(variables, name, gam.slots.size());
  const std::string_view last = gam.slots.empty() ? file.End() : gam.slots.back().piece.text;
  std::string line(name);
  AlignWith(line, last, ":=");
  line += fmt::format(":={};", RequestedValue(request));
  AlignWith(line, last, "//");
  file.AddLinesAfter(last, fmt::format("{}// ({})", line, gam.slots.size()));
}

void RenameVariable(TextEdit& file, const GamVariables& variables, std::string_view request) {
  request = Trim(request);
  const std::string_view old_name = request.substr(0, request.find_first_of("= \t"));
  std::string_view name = Trim(request.substr(old_name.size()));
  if (name.starts_with('=')) name = Trim(name.substr(1));
  if (old_name.empty() || !IsVariableName(name)) {
    Fail(Code::kInvalid, "expected OLD NEW, of letters, digits and underscores, got {}",
         Quoted(request));
  }
  const std::size_t index = IndexOfVariable(variables, old_name);
  for (const DefinedNumber& macro : variables.header) {
    if (macro.name != variables.names[index] || macro.name == name) continue;
    Fail(Code::kInvalid,
         "the scripts' header defines {}, so rename it there and in the scripts first", macro.name);
  }
  // Where the names are shifted, the line that names an index is not the one that holds its value.
  const std::vector<GamSlot>& slots = variables.gam.slots;
  const auto bears_it = [&](const GamSlot& slot) {
    return !slot.IsStray() && slot.name.data() == variables.names[index].data();
  };
  const auto bearer = std::ranges::find_if(slots, bears_it);
  const GamSlot& line = bearer != slots.end() ? *bearer : slots[index];
  RequireNewName(variables, name, index, &line);
  if (line.IsStray()) Fail(Code::kInvalid, "index {} has no line of its own to rename", index);
  // What follows stays in its column, if it was aligned with blanks.
  const std::string_view rest(line.name.data(), line.piece.text.data() + line.piece.text.size());
  const std::string_view column = rest.substr(0, rest.find_first_not_of(' ', line.name.size()));
  const bool is_aligned = column.size() > line.name.size() + 1;
  file.Replace(is_aligned ? column : line.name,
               is_aligned ? fmt::format("{:{}} ", name, column.size() - 1) : std::string(name));
  const std::string renamed = file.Result();
  if (GamVariables(renamed, variables.map, variables.header).names[index] != name) {
    Fail(Code::kInvalid, "no line of the file gives index {} its name; see sources/", index);
  }
}

}  // namespace wastefs::fallout
