#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

namespace wastefs::fuse {

using Clock = std::chrono::steady_clock;

// Runs jobs in order on a thread of its own, which starts with the first job.
class Worker {
 public:
  ~Worker() { Stop(); }

  // False after Stop.
  bool Post(std::function<void()> job, Clock::duration delay = {});

  // Finishes the jobs that were posted, delayed ones at once.
  void Stop();

 private:
  void Run();

  std::mutex mutex_;
  std::condition_variable posted_;
  std::multimap<Clock::time_point, std::function<void()>> jobs_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace wastefs::fuse
