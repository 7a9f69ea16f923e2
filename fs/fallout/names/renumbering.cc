#include "fs/fallout/names/renumbering.h"

#include <algorithm>
#include <map>
#include <string>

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
  for (const auto& [name, places] : by_name) {
    result.named_alike += std::min(places.older.size(), places.newer.size());
    if (places.older.size() != places.newer.size()) continue;
    for (std::size_t k = 0; k < places.older.size(); ++k)
      PairPlaces(result, places.older[k], places.newer[k]);
  }
  // Where a name has gained or lost a namesake, those stay that still follow the same neighbour.
  for (std::size_t i = 0, next = 0; i < older.size(); ++i) {
    if (!result.targets[i] && next < newer.size() && !result.sources[next] &&
        !older[i].name.empty() && EqualsIgnoringCase(older[i].name, newer[next].name))
      PairPlaces(result, i, next);
    next = result.targets[i].value_or(next) + 1;
  }
  for (auto& [name, places] : by_name) {
    std::erase_if(places.older, [&](std::size_t i) { return result.targets[i].has_value(); });
    std::erase_if(places.newer, [&](std::size_t i) { return result.sources[i].has_value(); });
    for (std::size_t k = 0; k < std::min(places.older.size(), places.newer.size()); ++k)
      PairPlaces(result, places.older[k], places.newer[k]);
  }
  for (std::size_t i = 0; i < older.size(); ++i) {
    const std::size_t gone = UnpairedRun(result.targets, i);
    if (gone == 0) continue;
    const std::size_t start = i == 0 ? 0 : result.targets[i - 1].value_or(0) + 1;
    const std::size_t come = UnpairedRun(result.sources, start);
    const bool is_at_end = i + gone == older.size() && start + come == newer.size();
    for (std::size_t k = 0; k < gone; ++k) {
      if (come == gone || (is_at_end && come > gone)) {
        PairPlaces(result, i + k, start + k);
      } else if (come != 0) {
        result.doubtful.push_back(i + k);
      }
    }
    i += gone - 1;
  }
  return result;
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
