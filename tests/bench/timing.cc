#include "tests/bench/timing.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "tests/bench/inputs.h"
#include "tests/support/process.h"

namespace wastefs::bench {
namespace {

constexpr double kSecondsForARace = 1.0;
constexpr double kMostSeconds = 15;  // No new turn begins after this.
constexpr std::size_t kFewestTurns = 3;
constexpr std::size_t kMostTurns = 301;

// Searching the PATH is not part of the work.
std::string FullName(const std::string& program) {
  for (const std::string_view folder : Split(std::getenv("PATH"), ':')) {
    std::string path = fmt::format("{}/{}", folder, program);
    if (program.find('/') == std::string::npos && access(path.c_str(), X_OK) == 0) return path;
  }
  return program;
}

}  // namespace

double Time(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

Usage Run(const Command& command, int worst_status, const std::string& output) {
  Command found = command;
  found.front() = FullName(command.front());
  int status = -1;
  rusage usage{};
  const double seconds = Time([&] { wait4(Start(found, {.out = output}), &status, 0, &usage); });
  if (!WIFEXITED(status) || WEXITSTATUS(status) > worst_status) {
    Fail(Code::kSystem, "{} ... {} failed", found.front(), command.back());
  }
  return {seconds, static_cast<double>(usage.ru_maxrss) / 1024};
}

Trial Running(Command command, int worst_status) {
  return
      [command = std::move(command), worst_status] { return Run(command, worst_status).seconds; };
}

Trial InShell(const std::string& directory, const std::string& script) {
  return [=] {
    return Run({"sh", "-c", "cd \"$0\" && " + script, directory}, 0, InMemory("output")).seconds;
  };
}

std::vector<double> Race(const std::vector<Trial>& trials) {
  std::vector<std::vector<double>> times(trials.size());
  double spent = 0;
  while (times[0].size() < (spent < kSecondsForARace ? kMostTurns : kFewestTurns) &&
         spent < kMostSeconds) {
    spent += Time([&] {
      for (std::size_t i = 0; i < trials.size(); ++i) times[i].push_back(trials[i]());
    });
  }
  std::vector<double> medians;
  for (std::vector<double>& each : times) {
    std::sort(each.begin(), each.end());
    medians.push_back(each[each.size() / 2]);
  }
  return medians;
}

}  // namespace wastefs::bench
