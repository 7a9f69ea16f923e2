#include "fs/fallout/view/data/key_parts.h"

#include "codec/fallout/world/encounters.h"
#include "codec/fallout/world/places.h"

namespace wastefs::fallout::data {
namespace {

using namespace world;

constexpr Range kNoneOrMore{-1, INT32_MAX};

// A numbered directory for each item.
template <class Item>
void AddItems(PartLister& parts, std::string_view name, std::vector<Item> items,
              void (*list)(PartLister&, const Item&)) {
  const auto list_all = [key = parts.key(), items = std::move(items), list](tree::Listing& all) {
    std::int64_t index = 0;
    for (const Item& item : items) {
      all.Add(index++, "", tree::Directory{[key, item, list](tree::Listing& one) {
                PartLister item_parts(one, key);
                list(item_parts, item);
              }});
    }
  };
  parts.listing().Add(name, tree::Directory{list_all});
}

void ListEntrance(PartLister& parts) {
  const Entrance entrance = ParseEntrance(parts.key().entry.value);
  parts.Text("state", entrance.state, kOffOn);
  parts.Number("x", entrance.x, kTownMapPixels);
  parts.Number("y", entrance.y, kTownMapPixels);
  parts.Text("map", entrance.map);
  parts.Number("elevation", entrance.elevation, kElevations);
  parts.Number("tile", entrance.tile, kHexes);
  parts.Number("rotation", entrance.rotation, kRotations);
}

void ListStartPoint(PartLister& parts) {
  const StartPoint point = ParseStartPoint(parts.key().entry.value);
  if (point.elevation.IsGiven()) parts.Number("elevation", point.elevation.value, kElevations);
  if (point.tile.IsGiven()) parts.Number("tile", point.tile.value, kHexes);
}

void ListSubtile(PartLister& parts) {
  const Subtile subtile = ParseSubtile(parts.key().entry.value);
  parts.Text("terrain", subtile.terrain);
  parts.Text("fill", subtile.fill, kFills);
  parts.Text("morning", subtile.frequencies[0], kFrequencies);
  parts.Text("afternoon", subtile.frequencies[1], kFrequencies);
  parts.Text("night", subtile.frequencies[2], kFrequencies);
  parts.Text("encounter_table", subtile.table);
}

void ListCondition(PartLister& parts, const Condition& condition) {
  parts.listing().Add(
      "subject", tree::ConstantNumber(static_cast<std::int64_t>(condition.subject), kSubjects));
  if (condition.subject == Subject::kRandom) parts.Number("chance", condition.parameter, {0, 100});
  if (condition.subject == Subject::kGlobal) {
    parts.Number("global", condition.parameter, kNotNegative);
  }
  if (condition.comparison.empty()) return;
  parts.Text("comparison", condition.comparison, kComparisons);
  parts.Number("value", condition.value, kAnyInt32);
}

void AddConditions(PartLister& parts, const Conditions& conditions) {
  parts.Text("condition", conditions.text, {.prefix = ", ", .key = "If"});
  AddItems(parts, "conditions", conditions.list, ListCondition);
}

void ListParty(PartLister& parts, const Party& party) {
  parts.Text("count", party.count, {"(", ") ", "1-1"});
  parts.Text("name", party.group);
  parts.Text("situation", party.situation, {" ", "", "nothing"}, kSituations);
}

void ListTableEntry(PartLister& parts) {
  const TableEntry entry = ParseTableEntry(parts.key().entry.value);
  parts.Number("chance", entry.chance, {"Chance:", "%,"}, kNotNegative);
  parts.Number("counter", entry.counter, {"Counter:", ",", "-1"}, kNoneOrMore);
  parts.Flag("special", entry.special, "Special,");
  parts.Text("map", entry.map, {"Map:", ","});
  AddItems(parts, "groups", entry.parties, ListParty);
  parts.Text("scenery", entry.scenery, {",Scenery:", "", "normal"}, kSceneries);
  AddConditions(parts, entry.conditions);
}

void ListCarriedItem(PartLister& parts, const CarriedItem& item) {
  parts.Text("count", item.count, {"(", ")", "1"});
  parts.Number("pid", item.pid, kNotNegative);
  parts.Flag("equipped", item.equipped, "(wielded)");
}

void ListGroupMember(PartLister& parts) {
  const GroupMember member = ParseGroupMember(parts.key().entry.value);
  parts.Number("ratio", member.ratio, {"Ratio:", "%,", "-1"}, kNoneOrMore);
  parts.Flag("dead", member.dead, "Dead,");
  parts.Number("pid", member.pid, {"pid:", ","}, kNoneOrMore);
  parts.Number("distance", member.distance, {", Distance:", "", "0"}, kNotNegative);
  parts.Number("tile", member.tile, {", TileNum:", "", "-1"}, kHexes);
  AddItems(parts, "items", member.items, ListCarriedItem);
  parts.Number("script", member.script, {", Script:", "", "-1"}, kNoneOrMore);
  AddConditions(parts, member.conditions);
}

constexpr std::pair<Syntax, PartsOfKeys> kPartsOfKeys[] = {
    {Syntax::kEntrance, {"entrances", ListEntrance}},
    {Syntax::kStartPoint, {"start_points", ListStartPoint}},
    {Syntax::kSubtile, {"subtiles", ListSubtile}},
    {Syntax::kTableEntry, {"entries", ListTableEntry}},
    {Syntax::kGroupMember, {"members", ListGroupMember}}};

}  // namespace

const PartsOfKeys* PartsFor(Syntax syntax) {
  for (const auto& parts : kPartsOfKeys) {
    if (parts.first == syntax) return &parts.second;
  }
  return nullptr;
}

}  // namespace wastefs::fallout::data
