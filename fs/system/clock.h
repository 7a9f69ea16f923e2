#pragma once

#include <chrono>
#include <cstdint>
#include <ctime>
#include <string>

namespace wastefs::os {

// Nanoseconds since 1970.
using Time = std::int64_t;

inline constexpr Time kMillisecond = 1'000'000;
inline constexpr Time kSecond = 1000 * kMillisecond;

Time Now();
// A date before 1970 or after 2262 becomes the nearest that fits.
Time ToTime(timespec time);
timespec ToTimespec(Time time);

// In the user's time zone, by a format of strftime.
std::string LocalTime(std::time_t time, const char* format);

void Sleep(std::chrono::milliseconds duration);

}  // namespace wastefs::os
