#include <algorithm>
#include <array>
#include <bitset>
#include <iterator>

#include "codec/wasteland/action.h"
#include "codec/wasteland/action_fields.h"
#include "fs/wasteland/rules/rules.h"

namespace wastefs::wasteland {
namespace {

constexpr std::size_t kMissingShopList = 3;  // GAME1 has 0 to 2, and GAME2 has 4.

// Nothing if the transition is relative, or leads back.
std::optional<Square> DestinationOf(ByteView transition) {
  using namespace action_fields;
  if (GetNumber(transition, kIsRelative) != 0 ||
      GetNumber(transition, kDestination) == kPreviousLocation)
    return std::nullopt;
  return Square{GetNumber(transition, kDestinationX), GetNumber(transition, kDestinationY)};
}

bool IsWithin(Square square, std::size_t edge) {
  return std::min(square.x, square.y) >= 0 &&
         std::max(square.x, square.y) < static_cast<std::int64_t>(edge);
}

// The game follows a number into a map's tables without looking where they end.
class ReferenceInspector {
 public:
  ReferenceInspector(GameFolder& game, Map& map, Problems& problems)
      : game_(game),
        map_(map),
        problems_(problems),
        tables_(ReadActionTables(map)),
        npcs_(map.NpcOffsets()) {
    // Damage is reported where it is read, and stops no edit of another part.
    DamageIn([&] { last_string_ = std::max<std::size_t>(map.strings().size(), 1) - 1; });
    DamageIn([&] { last_monster_ = std::max<std::size_t>(map.monster_names().size(), 1) - 1; });
    for (const ActionTable& table : tables_) {
      for (const Action& action : table.actions) ActionsOf(table.action_class).set(action.number);
    }
  }

  void InspectSquares() {
    std::ranges::move(FindMissingTables(map_, tables_), std::back_inserter(problems_));
    const ByteView numbers = map_.action_numbers();
    for (std::size_t square = 0; square < numbers.size(); ++square) {
      const std::size_t action_class = map_.ActionClassAt(square);
      if (action_class == 0 || actions_[action_class][numbers[square]] ||
          actions_[action_class].none())
        continue;
      Report(fmt::format("square {}, {}", square % map_.edge(), square / map_.edge()),
             DescribeAction(action_class, numbers[square]));
    }
  }

  void InspectInfo() {
    const ByteView info = map_.body().subspan(InfoOffset(map_.edge()), kMapInfoSize);
    Report("info/random_monster_kinds", DescribeValue(info, kRandomMonsterKinds));
    if (GetNumber(info, kMaxEncounters) != 0 && ActionsOf(ActionClass::kRandomEncounter).none()) {
      Report("info/max_encounters",
             "the map has no actions/random_encounter to put one in; only 0 will do");
    }
    for (std::size_t i = 0; kCombatStringsOffset + i < info.size(); ++i) {
      const std::string cause =
          DescribeValue(info.subspan(kCombatStringsOffset + i), kCombatString);
      if (!cause.empty()) Report(fmt::format("info/combat_strings/{}", i), cause);
    }
    for (std::size_t i = 0; i < npcs_.size(); ++i) {
      Report(fmt::format("npcs/{}/join_message", i + 1),
             DescribeValue(map_.body().subspan(npcs_[i]), kJoinMessage));
    }
  }

  void InspectActions() {
    for (const ActionTable& table : tables_) {
      for (const Action& action : table.actions) {
        for (const ActionPart& part : action.record.parts) InspectPart(table, action, part);
      }
    }
  }

 private:
  void InspectPart(const ActionTable& table, const Action& action, const ActionPart& part) {
    const ByteView record = map_.body().subspan(action.offset + part.offset);
    for (const Field& field : part.fields) {
      const std::string cause =
          field.name.ends_with("_action")
              ? DescribeAction(GetIndex(record, part.fields.front()), GetIndex(record, field))
              : DescribeValue(record, field);
      if (cause.empty()) continue;
      std::string path = fmt::format("actions/{}/{}", NameOf(table.action_class), action.number);
      if (!part.list.empty()) path += fmt::format("/{}/{}", part.list, part.index);
      if (part.form != ActionPart::Form::kValue) path += fmt::format("/{}", field.name);
      Report(std::move(path), cause);
    }
  }

  // Each of these three is empty if nothing is wrong.
  std::string DescribeAction(std::size_t action_class, std::size_t number) const {
    if (action_class == 0 || action_class >= kActionClassCount || actions_[action_class][number])
      return {};
    const std::string_view name = NameOf(static_cast<ActionClass>(action_class));
    if (name.empty()) return {};  // The game does nothing on such a square.
    return fmt::format(
        "the map has no actions/{}/{}; set the number before the class, or both in one edit", name,
        number);
  }

  // A field's name tells what it refers to.
  std::string DescribeValue(ByteView record, const Field& field) const {
    const auto within = [&](std::string_view list, std::size_t last) {
      const std::size_t number = GetIndex(record, field);
      return number <= last ? ""
                            : fmt::format("the map has no {}/{}; give 0 to {}", list, number, last);
    };
    const std::string_view name = field.name;
    if (name.ends_with("message") || name == "answer" || name == "string")
      return within("strings", last_string_);
    if (name == "monster" || name == kRandomMonsterKinds.name)
      return within("monsters", last_monster_);
    if (name == "npc") return within("npcs", npcs_.size());
    if (name == "location") return DescribeDestination(record);
    if (name == "shop_list" && GetIndex(record, field) == kMissingShopList)
      return "the game has no list 3; give 0, 1, 2 or 4";
    return {};
  }

  std::string DescribeDestination(ByteView transition) const {
    const std::size_t location = GetIndex(transition, action_fields::kDestination);
    if (location == action_fields::kPreviousLocation) return {};
    if (game_.LacksLocation(location))
      return fmt::format("no map has location {}; `summary` lists them", location);
    const std::optional<Square> square = DestinationOf(transition);
    const std::size_t edge = game_.EdgeOf(location);
    if (!square || edge == 0 || IsWithin(*square, edge)) return {};
    return fmt::format("{}, {} is outside location {}; give an x and a y from 0 to {}", square->x,
                       square->y, location, edge - 1);
  }

  void Report(std::string path, const std::string& cause) {
    if (cause.empty()) return;
    problems_.push_back({.cause = cause, .part = std::move(path), .code = Code::kOutOfRange});
  }

  std::bitset<256>& ActionsOf(ActionClass action_class) {
    return actions_[static_cast<std::size_t>(action_class)];
  }

  GameFolder& game_;
  Map& map_;
  Problems& problems_;
  std::vector<ActionTable> tables_;
  std::vector<std::size_t> npcs_;
  std::size_t last_string_ = 0xFF;
  std::size_t last_monster_ = 0xFF;
  std::array<std::bitset<256>, kActionClassCount> actions_{};  // The numbers that each class has.
};

std::optional<Square> FindWayTo(Map& map, std::size_t location, std::size_t edge) {
  for (const ActionTable& table : ReadActionTables(map)) {
    if (table.action_class != ActionClass::kTransition) continue;
    for (const Action& action : table.actions) {
      if (action.record.parts.front().form == ActionPart::Form::kBytes) continue;
      const ByteView record = map.body().subspan(action.offset);
      const std::optional<Square> square = DestinationOf(record);
      if (GetIndex(record, action_fields::kDestination) == location && square &&
          IsWithin(*square, edge))
        return square;
    }
  }
  return std::nullopt;
}

}  // namespace

void InspectReferences(GameFolder& game, Map& map, Problems& problems) {
  ReferenceInspector inspector(game, map, problems);
  inspector.InspectInfo();
  inspector.InspectActions();
  inspector.InspectSquares();
}

std::optional<Square> FindEntrance(GameFolder& game, std::size_t location) {
  std::optional<Square> entrance;
  for (const FileBlock& other : game.Blocks(BlockKind::kMap)) {
    if (entrance || other.extent.location == location) continue;
    DamageIn([&] {
      entrance = FindWayTo(static_cast<Map&>(*other.file.Decode(other.extent)), location,
                           game.EdgeOf(location));
    });
  }
  return entrance;
}

}  // namespace wastefs::wasteland
