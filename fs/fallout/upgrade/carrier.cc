#include "fs/fallout/upgrade/carrier.h"

#include <optional>
#include <vector>

#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

std::string LabelIn(const Numbering& list, std::size_t index) {
  return index < list.size() && !list[index].name.empty() ? list[index].name
                                                          : std::to_string(index);
}

// What the save's places stood for. One that has another count than the old version is from a third
// version, and lists are taken to grow at their end.
Numbering NamesOfSaved(const std::string& path, Numbering was, std::size_t saved,
                       const Numbering& is) {
  if (was.size() != saved && is.size() == saved) return is;
  if (was.size() >= saved) {
    was.resize(saved);
    return was;
  }
  if (is.size() < saved) {
    RefuseUpgrade("{}: the save has {} and the game only {}; to tell which are gone, {}", path,
                  saved, is.size(), kGiveOldData);
  }
  if (Renumber(was, is).FirstMoved()) {
    RefuseUpgrade("{}: some have moved, and the save has {} where the old version had {}; {}", path,
                  saved, was.size(), kGiveOldData);
  }
  return Numbering(saved);
}

}  // namespace

void Carrier::Note(std::string path, std::string what) {
  changes.push_back({std::move(path), std::nullopt, std::move(what)});
}

void Carrier::RequireOlder(const std::string& moved) const {
  if (!may_be_newer) return;
  RefuseUpgrade(
      "{} has another number than in the stock game, and the save fits both; if it is from "
      "before that change, {}",
      moved, kGiveOldData);
}

Renumbering Carrier::Match(const std::string& path, const Numbering& was, std::size_t saved,
                           const Numbering& is, bool has_values) {
  const Numbering names = NamesOfSaved(path, was, saved, is);
  Renumbering places = Renumber(names, is);
  std::vector<std::size_t> moved;
  for (std::size_t i = 0; i < saved; ++i) {
    if (!places.targets[i]) changes.push_back({path + '/' + LabelIn(names, i), ""});
    if (places.targets[i].value_or(i) != i) moved.push_back(i);
  }
  for (std::size_t i = 0; i < is.size(); ++i) {
    if (!places.sources[i])
      Note(path + '/' + LabelIn(is, i), has_values ? std::to_string(is[i].initial) : "");
  }
  if (moved.empty()) return places;
  if (saved == is.size()) RequireOlder(path + '/' + LabelIn(names, moved[0]));
  const std::string others =
      moved.size() == 1 ? "" : fmt::format(", and {} more moved", moved.size() - 1);
  changes.push_back({path + '/' + LabelIn(names, moved[0]), fmt::format("number {}", moved[0]),
                     fmt::format("number {}{}", *places.targets[moved[0]], others)});
  return places;
}

Bytes Carrier::CarryInts(const std::string& path, ByteView saved, const Numbering& was,
                         const Numbering& is) {
  const std::size_t count = saved.size() / kIntSize;
  const Numbering names = NamesOfSaved(path, was, count, is);
  const Renumbering places = Match(path, names, count, is, /*has_values=*/true);
  for (const std::size_t i : places.doubtful) {
    if (IntAt(saved, kIntSize * i) == names[i].initial) continue;
    RefuseUpgrade(
        "{}/{} is {}, and the game has either dropped it or renamed it; if it may go, set it to "
        "{} first",
        path, LabelIn(names, i), IntAt(saved, kIntSize * i), names[i].initial);
  }
  Bytes ints;
  for (std::size_t i = 0; i < is.size(); ++i) {
    const std::optional<std::size_t> source = places.sources[i];
    std::int32_t value = source ? IntAt(saved, kIntSize * *source) : is[i].initial;
    // A new name on a variable that no play has changed is mostly a spare one that is put to use.
    if (source && !may_be_newer && names[*source].IsAtStart(value) && value != is[i].initial &&
        !EqualsIgnoringCase(names[*source].name, is[i].name)) {
      changes.push_back({path + '/' + LabelIn(is, i), std::to_string(value),
                         std::to_string(is[i].initial), true});
      value = is[i].initial;
    }
    AppendInt(ints, value);
  }
  return ints;
}

bool Carrier::RenumberMap(ByteSpan record, const Field& field, std::size_t least) const {
  const auto map = static_cast<std::size_t>(GetNumber(record, field));
  if (map < least || map >= maps.targets.size() || maps.targets[map] == map) return false;
  const std::optional<std::size_t> target = maps.targets[map];
  if (!target)
    RefuseUpgrade("the save leads to the map {}, which is gone", LabelIn(older.maps, map));
  if (*target < least)
    RefuseUpgrade("stairs lead to {}, and cannot to map 0", LabelIn(older.maps, map));
  SetNumber(record, field, static_cast<std::int64_t>(*target));
  return true;
}

bool Carrier::RenumberScript(ByteSpan record, const Field& field, std::int64_t first) const {
  const auto index = static_cast<std::size_t>(IntAt(record, field) - first);
  if (index >= scripts.targets.size() || scripts.targets[index] == index) return false;
  if (!scripts.targets[index]) {
    RefuseUpgrade("the save runs the script {}, which the game no longer has",
                  LabelIn(older.scripts, index));
  }
  RequireOlder("the script " + LabelIn(older.scripts, index));
  SetIntAt(record, field, static_cast<std::int64_t>(*scripts.targets[index]) + first);
  return true;
}

}  // namespace wastefs::fallout
