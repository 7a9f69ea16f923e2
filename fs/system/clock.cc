#include "fs/system/clock.h"

#include <algorithm>
#include <array>
#include <thread>

namespace wastefs::os {

Time Now() {
  return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

Time ToTime(timespec time) {
  return std::clamp<Time>(time.tv_sec, 0, INT64_MAX / kSecond - 1) * kSecond + time.tv_nsec;
}

timespec ToTimespec(Time time) { return {time / kSecond, static_cast<long>(time % kSecond)}; }

std::string LocalTime(std::time_t time, const char* format) {
  std::tm parts{};
  localtime_r(&time, &parts);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

void Sleep(std::chrono::milliseconds duration) { std::this_thread::sleep_for(duration); }

}  // namespace wastefs::os
