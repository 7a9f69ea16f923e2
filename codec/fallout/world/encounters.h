#pragma once

#include <string_view>
#include <vector>

#include "codec/fallout/world/conditions.h"

// The values of encounter tables and groups. Every part is a view of the value.
namespace wastefs::fallout::world {

inline constexpr Word kSituations[] = {{0, "nothing"}, {1, "ambush"}, {2, "fighting"}, {3, "and"}};
inline constexpr Word kSceneries[] = {{0, "none"}, {1, "light"}, {2, "normal"}, {3, "heavy"}};
inline constexpr Word kFormations[] = {{0, "surrounding"}, {1, "straight_line"}, {2, "double_line"},
                                       {3, "wedge"},       {4, "cone"},          {5, "huddle"}};

// "(2-5) Raiders AMBUSH"
struct Party {
  Clause count{};
  std::string_view group{};  // Or "player".
  Clause situation{};
};

// An enc_NN.
struct TableEntry {
  Clause chance{}, counter{}, special{}, map{};
  std::vector<Party> parties{};
  Clause scenery{};
  Conditions conditions{};
};
TableEntry ParseTableEntry(std::string_view value, const Notes& notes = {});

// "Item:(0-10)41(wielded)"
struct CarriedItem {
  Clause count{};
  std::string_view pid{};
  Clause equipped{};
};

// A type_NN.
struct GroupMember {
  Clause ratio{}, dead{}, pid{}, distance{}, tile{};
  std::vector<CarriedItem> items{};
  Clause script{};
  Conditions conditions{};
};
GroupMember ParseGroupMember(std::string_view value, const Notes& notes = {});

// A group's `position`.
void CheckFormation(std::string_view value, const Notes& notes);

}  // namespace wastefs::fallout::world
