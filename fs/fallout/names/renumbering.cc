#include "fs/fallout/names/renumbering.h"

#include <algorithm>
#include <functional>
#include <map>
#include <string>

#include "codec/fallout/map/object.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

void PairPlaces(Renumbering& result, std::size_t older, std::size_t newer) {
  result.targets[older] = newer;
  result.sources[newer] = older;
}

// How many places from `first` on have no partner.
std::size_t UnpairedRun(const std::vector<std::optional<std::size_t>>& partners,
                        std::size_t first) {
  std::size_t end = first;
  while (end < partners.size() && !partners[end]) ++end;
  return end - first;
}

// Pairs what is left between the same neighbours, if it is as much in both versions. The last try
// also takes growth at the end, and notes the rest as doubtful.
void PairGaps(Renumbering& result, bool is_last) {
  for (std::size_t i = 0; i < result.targets.size(); ++i) {
    const std::size_t gone = UnpairedRun(result.targets, i);
    if (gone == 0) continue;
    const std::size_t start = i == 0 ? 0 : result.targets[i - 1].value_or(0) + 1;
    const std::size_t come = UnpairedRun(result.sources, start);
    const bool is_at_end =
        i + gone == result.targets.size() && start + come == result.sources.size();
    for (std::size_t k = 0; k < gone; ++k) {
      if (come == gone || (is_last && is_at_end && come > gone)) {
        PairPlaces(result, i + k, start + k);
      } else if (is_last && come != 0) {
        result.doubtful.push_back(i + k);
      }
    }
    i += gone - 1;
  }
}

}  // namespace

std::optional<std::size_t> Renumbering::FirstMoved() const {
  for (std::size_t i = 0; i < targets.size(); ++i) {
    if (targets[i].value_or(i) != i) return i;
  }
  return std::nullopt;
}

Renumbering Renumber(const Numbering& older, const Numbering& newer) {
  Renumbering result;
  result.sources.resize(newer.size());
  result.targets.resize(older.size());
  struct Namesakes {
    std::vector<std::size_t> older{};
    std::vector<std::size_t> newer{};
  };
  std::map<std::string, Namesakes> by_name;
  for (std::size_t i = 0; i < older.size(); ++i)
    by_name[AsciiLower(older[i].name)].older.push_back(i);
  for (std::size_t i = 0; i < newer.size(); ++i)
    by_name[AsciiLower(newer[i].name)].newer.push_back(i);
  by_name.erase("");
  for (const auto& [name, places] : by_name)
    result.named_alike += std::min(places.older.size(), places.newer.size());
  // In order, those that are left of each name whose numbers pass the test.
  const auto pair_namesakes = [&](const auto& passes) {
    for (auto& [name, places] : by_name) {
      std::erase_if(places.older, [&](std::size_t i) { return result.targets[i].has_value(); });
      std::erase_if(places.newer, [&](std::size_t i) { return result.sources[i].has_value(); });
      if (!passes(places.older.size(), places.newer.size())) continue;
      for (std::size_t k = 0; k < std::min(places.older.size(), places.newer.size()); ++k)
        PairPlaces(result, places.older[k], places.newer[k]);
    }
  };
  pair_namesakes([](std::size_t was, std::size_t is) { return was == 1 && is == 1; });
  // Spare places share a name, and do not move when one is put to use and another is given up.
  PairGaps(result, /*is_last=*/false);
  pair_namesakes(std::equal_to());
  // Where a name has gained or lost a namesake, those stay that still follow the same neighbour.
  for (std::size_t i = 0, next = 0; i < older.size(); ++i) {
    if (!result.targets[i] && next < newer.size() && !result.sources[next] &&
        !older[i].name.empty() && EqualsIgnoringCase(older[i].name, newer[next].name))
      PairPlaces(result, i, next);
    next = result.targets[i].value_or(next) + 1;
  }
  pair_namesakes([](std::size_t, std::size_t) { return true; });
  PairGaps(result, /*is_last=*/true);
  return result;
}

std::map<std::int32_t, std::int32_t> MovedPids(const GameTables& older, const GameTables& newer) {
  std::map<std::int32_t, std::int32_t> moved;
  for (std::int32_t type = 0; type <= static_cast<std::int32_t>(ObjectType::kScenery); ++type) {
    const auto pid_at = [type](std::size_t i) {
      return type << 24 | static_cast<std::int32_t>(i + 1);
    };
    const std::size_t count = newer.PrototypeCount(type << 24).value_or(0);
    const std::vector<NamedPrototype> was = older.Prototypes(type, count);
    const std::vector<NamedPrototype> is = newer.Prototypes(type, count);
    std::map<std::string_view, std::size_t> arrivals;  // By path, and by name.
    for (std::size_t i = 0; i < count; ++i) {
      if (is[i].path != was[i].path) arrivals.try_emplace(is[i].path, i);
      if (is[i].name != was[i].name && !is[i].bytes.empty()) arrivals.try_emplace(is[i].name, i);
    }
    arrivals.erase("");
    for (std::size_t i = 0; i < count; ++i) {
      // A mod's folder leaves out what is the game's own, so only the list can move that.
      const bool goes_by_name = !is[i].bytes.empty() && !was[i].name.empty();
      const bool stays = goes_by_name ? is[i].name == was[i].name || is[i].bytes == was[i].bytes
                                      : is[i].path == was[i].path;
      const auto arrival = arrivals.find(goes_by_name ? was[i].name : was[i].path);
      if (!stays && arrival != arrivals.end()) moved[pid_at(i)] = pid_at(arrival->second);
    }
  }
  return moved;
}

Numbering TownsOf(const GameTables& game) {
  Numbering towns;
  for (const TownAtStart& town : game.towns) towns.push_back({Slug(town.known.name)});
  return towns;
}

Numbering PartyOf(const GameTables& game) {
  Numbering party;
  for (const std::int32_t pid : game.party) party.push_back({std::to_string(pid)});
  return party;
}

}  // namespace wastefs::fallout
