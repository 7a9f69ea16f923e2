#include "fs/tree/matching.h"

#include <algorithm>
#include <map>
#include <string_view>
#include <tuple>

#include "fs/tree/entry_names.h"

namespace wastefs::tree {
namespace {

using MatchKey = std::tuple<std::uint64_t, std::size_t, std::string_view, std::string_view>;

// Names are left out where there are ids, since they may come from different tables.
MatchKey KeyOf(const Listing& listing, const Entry& entry) {
  const std::string_view name = entry.id.empty() ? entry.name : std::string_view();
  return {entry.identity, entry.node.index(), GroupOf(listing, entry), name};
}

using Keyed = std::pair<MatchKey, std::size_t>;

std::vector<Keyed> SortedKeys(const Listing& listing) {
  std::vector<Keyed> keys;
  keys.reserve(listing.entries.size());
  for (const Entry& entry : listing.entries) keys.emplace_back(KeyOf(listing, entry), keys.size());
  std::sort(keys.begin(), keys.end());
  return keys;
}

struct Alike {
  std::vector<std::size_t> before;
  std::vector<std::size_t> after;
};

// Of several that are alike, the unchanged ones pair first; the rest pair in order.
void PairAlike(const Listing& before, const Listing& after, Alike& alike,
               std::vector<Match>& matches) {
  if (!alike.before.empty() && !alike.after.empty() &&
      alike.before.size() + alike.after.size() > 2) {
    std::multimap<std::uint64_t, std::size_t> by_content;
    for (const std::size_t i : alike.before) by_content.emplace(ContentHash(before.entries[i]), i);
    std::erase_if(alike.after, [&](std::size_t i) {
      const std::uint64_t content = ContentHash(after.entries[i]);
      const auto same = by_content.lower_bound(content);
      if (same == by_content.end() || same->first != content) return false;
      matches.push_back({same->second, i});
      by_content.erase(same);
      return true;
    });
    alike.before.clear();
    for (const auto& left_over : by_content) alike.before.push_back(left_over.second);
    std::sort(alike.before.begin(), alike.before.end());
  }
  for (std::size_t n = 0; n < std::max(alike.before.size(), alike.after.size()); ++n) {
    Match& match = matches.emplace_back();
    if (n < alike.before.size()) match.before = alike.before[n];
    if (n < alike.after.size()) match.after = alike.after[n];
  }
}

}  // namespace

std::vector<Match> MatchEntries(const Listing& before, const Listing& after) {
  std::vector<Match> matches;
  matches.reserve(after.entries.size());
  if (std::equal(
          before.entries.begin(), before.entries.end(), after.entries.begin(), after.entries.end(),
          [&](const Entry& a, const Entry& b) { return KeyOf(before, a) == KeyOf(after, b); })) {
    for (std::size_t i = 0; i < after.entries.size(); ++i) matches.push_back({i, i});
    return matches;
  }
  const std::vector<Keyed> old_keys = SortedKeys(before);
  const std::vector<Keyed> new_keys = SortedKeys(after);
  auto old_key = old_keys.begin();
  auto new_key = new_keys.begin();
  Alike alike;
  while (old_key != old_keys.end() || new_key != new_keys.end()) {
    const bool is_old_first =
        new_key == new_keys.end() || (old_key != old_keys.end() && *old_key < *new_key);
    const MatchKey& key = (is_old_first ? old_key : new_key)->first;
    alike.before.clear();
    alike.after.clear();
    for (; old_key != old_keys.end() && old_key->first == key; ++old_key) {
      alike.before.push_back(old_key->second);
    }
    for (; new_key != new_keys.end() && new_key->first == key; ++new_key) {
      alike.after.push_back(new_key->second);
    }
    PairAlike(before, after, alike, matches);
  }
  std::sort(matches.begin(), matches.end(), [](const Match& a, const Match& b) {
    return std::tie(a.after, a.before) < std::tie(b.after, b.before);
  });
  return matches;
}

}  // namespace wastefs::tree
