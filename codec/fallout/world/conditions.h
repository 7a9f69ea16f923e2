#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "codec/fallout/world/field_reader.h"

namespace wastefs::fallout::world {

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

// Reads up to three, joined by "and" or "or".
Conditions ReadConditions(FieldReader& reader);

}  // namespace wastefs::fallout::world
