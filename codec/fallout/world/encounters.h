#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "codec/fallout/world/value_reader.h"

// The values of encounter tables and groups. Every part is a view of the value.
namespace wastefs::fallout::world {

inline constexpr Word kSituations[] = {{0, "nothing"}, {1, "ambush"}, {2, "fighting"}, {3, "and"}};
inline constexpr Word kSceneries[] = {{0, "none"}, {1, "light"}, {2, "normal"}, {3, "heavy"}};
inline constexpr Word kFormations[] = {{0, "surrounding"}, {1, "straight_line"}, {2, "double_line"},
                                       {3, "wedge"},       {4, "cone"},          {5, "huddle"}};

enum class Subject : std::uint8_t { kRandom, kGlobal, kLevel, kDays, kHour, kCritters, kUnknown };

inline constexpr Word kSubjects[] = {{0, "rand"},          {1, "global"},
                                     {2, "player(level)"}, {3, "days_played"},
                                     {4, "time_of_day"},   {5, "enctr(num_critters)"}};
inline constexpr Word kComparisons[] = {{1, "=="}, {2, "!="}, {3, "<"}, {4, ">"}};

// "If(Global(12) > 0)". A part that the subject does not have is empty.
struct Condition {
  Subject subject = Subject::kUnknown;
  std::string_view parameter{};  // The percentage of rand, or the index of a global.
  std::string_view comparison{};
  std::string_view value{};
};

struct Conditions {
  std::vector<Condition> list{};
  Clause text{};
};

// "(2-5) Raiders AMBUSH"
struct MetGroup {
  Clause count{};
  std::string_view group{};  // Or "player".
  Clause situation{};
};

// An enc_NN.
struct TableEntry {
  Clause chance{}, counter{}, special{}, map{};
  std::vector<MetGroup> groups{};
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
