#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace wastefs::os {

// What the system reports of changes directly inside some directories, and an alarm for the changes
// that it does not report. Only Wait may run beside other calls.
class ChangeEvents {
 public:
  struct Event {
    std::string directory{};  // As it was added.
    std::string name{};       // Empty if anything in it may have changed.
  };

  enum class Coverage : std::uint8_t {
    kComplete,
    kPartial,  // The disk may keep changes to itself, or the system's limits are used up.
    kAbsent,   // There is no such directory to be read.
  };

  ChangeEvents();
  ~ChangeEvents();
  ChangeEvents(const ChangeEvents&) = delete;
  ChangeEvents& operator=(const ChangeEvents&) = delete;

  // Names that come and go are always reported.
  Coverage Add(const std::string& directory, bool with_content);
  // Never waits.
  std::vector<Event> Take();

  // It rings from then on, until it is set again.
  void SetAlarm(std::chrono::milliseconds delay) const;
  // Whether there is an event or the alarm rings, within the time, if one is given.
  bool Wait(std::optional<std::chrono::milliseconds> longest) const;
  // For a mount's own loop: it polls readable when Wait would end.
  int descriptor() const { return either_; }

 private:
  struct Watch {
    std::set<std::string> paths;  // Links can give one directory several.
    Coverage coverage = Coverage::kComplete;
  };

  int either_;
  int alarm_;
  int events_;  // Negative if there were none to be had.
  std::map<int, Watch> watches_;
};

}  // namespace wastefs::os
