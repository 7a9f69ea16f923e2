#pragma once

#include <cstddef>
#include <functional>

// Maps, scripts and slots are independent, so work on many of them uses several cores.
namespace wastefs {

inline constexpr std::size_t kMostThreads = 4;

// Of the thread that asks: from 1 for one that RunInStages has started, and otherwise 0. A cache
// that is not made for several threads is kept once for each number.
std::size_t ThreadNumber();

// What is done for each index. `begin` and `finish` are optional, and run in order on the calling
// thread. Only a few indexes lie between them at a time, so memory stays flat.
struct Stages {
  std::function<void(std::size_t index)> begin{};
  std::function<void(std::size_t index)> work{};  // Runs on any thread.
  std::function<void(std::size_t index)> finish{};
};

// No thread outlives the call. The first exception, by index, ends it and is thrown on.
void RunInStages(std::size_t count, const Stages& stages);

}  // namespace wastefs
