#include "fs/fallout/view/save/typed_names.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "codec/fallout/save/engine_lists.h"
#include "codec/io/text.h"
#include "fs/fallout/rules/rules.h"
#include "fs/tree/nearest_names.h"

namespace wastefs::fallout {
namespace {

// More than any mod has.
constexpr std::int64_t kMostTowns = 256;
constexpr std::int64_t kMostMaps = 2048;
constexpr std::int64_t kMostScripts = 8192;

constexpr std::int32_t kGeckPid = 366;

bool IsOneOf(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

std::int64_t PidOfName(const Names& names, std::string_view typed, ObjectType last_type) {
  tree::NamedNumbers pids;
  for (int type = 0; type <= static_cast<int>(last_type); ++type) {
    for (const std::int32_t pid : names.Pids(type)) pids.emplace_back(names.Object(pid), pid);
  }
  return tree::NumberNamed(typed, pids, last_type == ObjectType::kItem ? "item" : "prototype");
}

[[noreturn]] void FailAsUnknown(const Names& names, ObjectType type, const std::string& typed) {
  std::vector<std::string> known;
  for (const std::int32_t pid : names.Pids(static_cast<int>(type))) {
    std::string name = names.Object(pid);
    if (!name.empty()) known.push_back(std::move(name));
  }
  const std::string nearest = tree::DidYouMean(Slug(typed), known);
  throw Error(Code::kNotFound, "no such entry, and nothing to add has this name")
      .WithRepair(nearest.empty() ? "give its pid" : nearest);
}

std::int64_t TownOfName(const Names& names, std::string_view typed) {
  tree::NamedNumbers towns;
  for (std::int64_t i = 0; i < kMostTowns; ++i) {
    const std::string town = names.Town(static_cast<std::size_t>(i));
    towns.emplace_back(town, i);
    if (!town.empty() && Slug(typed) == "the_" + town) return i;
  }
  return tree::NumberNamed(typed, towns, "town");
}

// Scripts and maps are often typed as their files.
std::string_view WithoutExtension(std::string_view typed) {
  const std::size_t dot = std::min(typed.rfind('.'), typed.size());
  const bool is_file = IsOneOf(AsciiLower(typed.substr(dot)), {".int", ".map", ".sav"});
  return is_file ? typed.substr(0, dot) : typed;
}

std::int64_t MapOfName(const Names& names, std::string_view typed) {
  tree::NamedNumbers maps;
  for (std::int64_t i = 0; i < kMostMaps; ++i) {
    if (EqualsIgnoringCase(names.MapFile(i), WithoutExtension(typed))) return i;
    maps.emplace_back(names.MapFile(i), i);
    maps.emplace_back(names.MapTitle(i), i);
  }
  return tree::NumberNamed(typed, maps, "map");
}

std::int64_t ScriptOfName(const Names& names, std::string_view typed) {
  tree::NamedNumbers scripts;
  for (std::int64_t i = 0; i < kMostScripts; ++i) scripts.emplace_back(names.Script(i), i);
  return tree::NumberNamed(WithoutExtension(typed), scripts, "script");
}

std::int64_t NumberInList(EngineList list, Game game, std::string_view typed, const char* thing) {
  tree::NamedNumbers numbers;
  for (const Word& word : WordsOf(list, game)) numbers.emplace_back(word.text, word.number);
  return tree::NumberNamed(typed, numbers, thing);
}

std::string StackOf(Slot& slot, std::int32_t pid) {
  const std::string name = slot.names().Object(pid);
  return fmt::format("inventory/{}/count", name.empty() ? std::to_string(pid) : name);
}

std::string PathMeantInCritter(Slot& slot, std::string_view typed) {
  const std::string guess = Slug(typed);
  if (IsOneOf(guess, {"money", "caps", "bottle_caps", "bottlecaps", "cash", "coins", "dollars"})) {
    return StackOf(slot, kMoneyPid);
  }
  if (guess == "geck" && slot.names().Object(kGeckPid) == "g_e_c_k") return StackOf(slot, kGeckPid);
  return IsOneOf(guess, {"hp", "health"}) ? "hit_points" : "";
}

std::string PathMeantBy(Slot& slot, std::string_view typed) {
  if (const std::string path = PathMeantInCritter(slot, typed); !path.empty())
    return "player/" + path;
  const std::string guess = Slug(typed);
  if (IsOneOf(guess, {"karma", "reputation"})) {
    const std::size_t global = KarmaGlobal(slot.save().game());
    const std::string name = slot.names().Global(global);
    return "globals/" + (name.empty() ? std::to_string(global) : name);
  }
  if (IsOneOf(guess, {"xp", "exp"})) return "player/experience";
  if (guess == "name") return "header/name";
  return IsOneOf(guess, {"date", "clock"}) ? "header/game_time" : "";
}

}  // namespace

void TakeTypedNames(tree::Listing& listing, Slot& slot) {
  listing.number_named = [&slot](const tree::Entry& entry,
                                 std::string_view typed) -> std::optional<std::int64_t> {
    const std::string& value = entry.name;
    if (value == "pid") return PidOfName(slot.names(), typed, ObjectType::kMisc);
    if (value.ends_with("_pid")) return PidOfName(slot.names(), typed, ObjectType::kItem);
    if (value == "town") return TownOfName(slot.names(), typed);
    if (value == "map" || value == "to_map") return MapOfName(slot.names(), typed);
    if (value == "script") return ScriptOfName(slot.names(), typed);
    if (IsOneOf(value, {"game_time", "time", "last_visit"}) &&
        slot.readable() >= Readable::kHeader) {
      return GameTimeAt(slot.save().header(), typed);
    }
    return std::nullopt;
  };
}

std::int32_t PidToAdd(Slot& slot, ObjectType type, const std::string& typed) {
  std::vector<std::int32_t> pids = slot.PidsNamed(typed, type);
  if (!std::ranges::all_of(pids, IsSwitchedOn)) std::erase_if(pids, IsSwitchedOn);
  if (pids.empty()) FailAsUnknown(slot.names(), type, typed);
  if (pids.size() > 1) {
    Fail(Code::kInvalid, "several things have this name, so give a pid, such as {} or {}", pids[0],
         pids[1]);
  }
  return pids.front();
}

void TakeNamesInPrototype(tree::Listing& listing, std::int32_t pid,
                          std::function<const Names&()> names) {
  listing.number_named = [pid, names = std::move(names)](
                             const tree::Entry& entry,
                             std::string_view typed) -> std::optional<std::int64_t> {
    const std::string& value = entry.name;
    const Game game = names().facts().game;
    if (value == "projectile_pid") return PidOfName(names(), typed, ObjectType::kMisc);
    if (value.ends_with("_pid")) return PidOfName(names(), typed, ObjectType::kItem);
    if (value == "destination_map") return MapOfName(names(), typed);
    if (value.ends_with("perk")) return NumberInList(EngineList::kPerks, game, typed, "perk");
    if (value.starts_with("stat_")) return NumberInList(EngineList::kStats, game, typed, "stat");
    if (value != "script") return std::nullopt;
    const bool is_critter = TypeOfPid(pid) == ObjectType::kCritter;
    const auto type = static_cast<int>(is_critter ? ScriptType::kCritter : ScriptType::kItem);
    return type << 24 | ScriptOfName(names(), typed);
  };
}

void TakeNamesInEncounters(tree::Listing& listing, std::function<const Names&()> names) {
  listing.number_named = [names = std::move(names)](
                             const tree::Entry& entry,
                             std::string_view typed) -> std::optional<std::int64_t> {
    if (entry.name == "pid") return PidOfName(names(), typed, ObjectType::kCritter);
    if (entry.name == "script") return ScriptOfName(names(), typed) + 1;  // They count from 1.
    return std::nullopt;
  };
}

std::string VisitedMapNamed(Slot& slot, const std::string& typed) {
  if (slot.IsCurrentMap(typed) || slot.ListedMap(typed)) return typed;
  const std::string wanted = Slug(typed);
  std::set<std::string> titled;
  std::set<std::string> partly_titled;
  std::vector<std::string> known;
  for (const std::string& file : slot.save().maps()) known.emplace_back(WithoutSav(file));
  for (std::int64_t i = 0; i < kMostMaps && !wanted.empty(); ++i) {
    const std::string file = slot.names().MapFile(i);
    if (file.empty() || !slot.ListedMap(file)) continue;
    const std::string title = Slug(slot.names().MapTitle(i));
    if (title == wanted) titled.insert(file);
    if (title.find(wanted) != std::string::npos)
      partly_titled.insert(fmt::format("{} ({})", file, title));
    known.push_back(title);
  }
  if (titled.size() == 1) return *titled.begin();
  throw Error(Code::kInvalid, fmt::format("{} map that you have visited is called {}",
                                          titled.empty() ? "no" : "more than one", Quoted(typed)))
      .WithRepair(partly_titled.empty()
                      ? tree::DidYouMean(typed, known)
                      : fmt::format("choose from {}", fmt::join(partly_titled, ", ")));
}

void AnswerGuessesAboutCritter(tree::Listing& listing, Slot& slot) {
  listing.path_meant_by = [&slot](std::string_view typed) {
    return PathMeantInCritter(slot, typed);
  };
}

void AnswerGuesses(tree::Listing& listing, Slot& slot) {
  listing.path_meant_by = [&slot](std::string_view typed) { return PathMeantBy(slot, typed); };
}

}  // namespace wastefs::fallout
