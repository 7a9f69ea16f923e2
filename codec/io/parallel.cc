#include "codec/io/parallel.h"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace wastefs {
namespace {

constexpr std::size_t kIndexesPerThread = 4;

// Work that is itself one index of a larger job has no core to spare.
thread_local bool is_at_work = false;
thread_local std::size_t thread_number = 0;

class Pipeline {
 public:
  Pipeline(std::size_t count, const Stages& stages) : stages_(stages), outcomes_(count) {}

  ~Pipeline() {
    {
      const std::lock_guard lock(mutex_);
      has_ended_ = true;
    }
    has_news_.notify_all();
    for (std::thread& helper : helpers_) helper.join();
  }

  void Run(std::size_t threads) {
    try {
      for (std::size_t i = 1; i < threads; ++i) helpers_.emplace_back([this, i] { Help(i); });
    } catch (const std::system_error&) {
      // The work gets done with fewer.
    }
    const std::size_t count = outcomes_.size();
    const std::size_t ahead = stages_.finish ? kIndexesPerThread * threads : count;
    for (std::size_t index = 0; index < count; ++index) {
      BeginUpTo(std::min(count, index + ahead));
      if (const std::exception_ptr failure = Await(index)) std::rethrow_exception(failure);
      if (stages_.finish) stages_.finish(index);
    }
  }

 private:
  using Lock = std::unique_lock<std::mutex>;

  struct Outcome {
    bool is_known = false;
    std::exception_ptr failure{};
  };

  void BeginUpTo(std::size_t end) {
    while (begun_ < end) {
      try {
        if (stages_.begin) stages_.begin(begun_);
      } catch (...) {
        outcomes_[begun_].failure = std::current_exception();
      }
      const std::lock_guard lock(mutex_);
      ++begun_;
      has_news_.notify_one();
    }
  }

  std::exception_ptr Await(std::size_t index) {
    Lock lock(mutex_);
    while (!outcomes_[index].is_known) taken_ < begun_ ? WorkOnNext(lock) : is_done_.wait(lock);
    return outcomes_[index].failure;
  }

  void Help(std::size_t thread) {
    thread_number = thread;
    Lock lock(mutex_);
    while (!has_ended_) taken_ < begun_ ? WorkOnNext(lock) : has_news_.wait(lock);
  }

  void WorkOnNext(Lock& lock) {
    const std::size_t index = taken_++;
    Outcome& outcome = outcomes_[index];
    lock.unlock();
    const bool was_at_work = std::exchange(is_at_work, true);
    try {
      if (!outcome.failure) stages_.work(index);
    } catch (...) {
      outcome.failure = std::current_exception();
    }
    is_at_work = was_at_work;
    lock.lock();
    outcome.is_known = true;
    is_done_.notify_one();
  }

  const Stages& stages_;
  std::vector<std::thread> helpers_;
  std::mutex mutex_;  // Guards the counts, and `is_known`.
  std::condition_variable has_news_;
  std::condition_variable is_done_;
  std::vector<Outcome> outcomes_;
  std::size_t begun_ = 0;  // Only the calling thread raises it.
  std::size_t taken_ = 0;
  bool has_ended_ = false;
};

}  // namespace

std::size_t ThreadNumber() { return thread_number; }

void RunInStages(std::size_t count, const Stages& stages) {
  const std::size_t cores = is_at_work || count < 2 ? 1 : std::thread::hardware_concurrency();
  Pipeline(count, stages).Run(std::clamp<std::size_t>(std::min(cores, count), 1, kMostThreads));
}

}  // namespace wastefs
