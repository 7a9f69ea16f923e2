#pragma once

#include <functional>
#include <string>
#include <vector>

namespace wastefs::bench {

using Command = std::vector<std::string>;

// Does the work once, and says how many seconds the part that counts took.
using Trial = std::function<double()>;

double Time(const std::function<void()>& work);

struct Usage {
  double seconds = 0;
  double peak_megabytes = 0;
};

// Output goes to /dev/null unless a file is named. Throws if the status is above `worst_status`.
Usage Run(const Command& command, int worst_status = 0, const std::string& output = "/dev/null");
Trial Running(Command command, int worst_status = 0);

// Through sh, with its output in a file: grep stops at the first match if it writes to /dev/null.
Trial InShell(const std::string& directory, const std::string& script);

// The median of each. They take turns, so that a slow moment of the machine falls on all alike.
std::vector<double> Race(const std::vector<Trial>& trials);

}  // namespace wastefs::bench
