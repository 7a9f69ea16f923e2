#include "codec/fallout/save/save_header.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace wastefs::fallout {
namespace {

constexpr std::int64_t kTicksPerMinute = 600;
constexpr std::int64_t kTicksPerDay = 24 * 60 * kTicksPerMinute;
constexpr std::int64_t kDaysPerYear = 365;  // The games have no leap years.
constexpr std::array<std::int64_t, 12> kDaysBeforeMonth = {0,   31,  59,  90,  120, 151,
                                                           181, 212, 243, 273, 304, 334};

}  // namespace

bool HasSaveSignature(ByteView file) {
  return AsText(file).starts_with(std::string_view("FALLOUT SAVE FILE\0", 18));
}

void ShiftGameDate(ByteSpan header, std::int64_t old_game_time) {
  using namespace header_field;
  const std::int64_t shift =
      GetNumber(header, kGameTime) / kTicksPerDay - old_game_time / kTicksPerDay;
  const std::int64_t month = GetNumber(header, kGameMonth);
  if (shift == 0 || month < 1 || month > 12) return;
  const std::int64_t days = GetNumber(header, kGameYear) * kDaysPerYear +
                            kDaysBeforeMonth[static_cast<std::size_t>(month - 1)] +
                            GetNumber(header, kGameDay) - 1 + shift;
  if (days < 0) return;
  const auto* const next_month =
      std::upper_bound(kDaysBeforeMonth.begin(), kDaysBeforeMonth.end(), days % kDaysPerYear);
  SetNumber(header, kGameYear, days / kDaysPerYear);
  SetNumber(header, kGameMonth, next_month - kDaysBeforeMonth.begin());
  SetNumber(header, kGameDay, days % kDaysPerYear - next_month[-1] + 1);
}

std::string GameDateText(ByteView header) {
  using namespace header_field;
  const std::int64_t minutes = GetNumber(header, kGameTime) % kTicksPerDay / kTicksPerMinute;
  return fmt::format("{:04}-{:02}-{:02} {:02}:{:02}", GetNumber(header, kGameYear),
                     GetNumber(header, kGameMonth), GetNumber(header, kGameDay), minutes / 60,
                     minutes % 60);
}

}  // namespace wastefs::fallout
