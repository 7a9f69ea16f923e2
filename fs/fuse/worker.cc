#include "fs/fuse/worker.h"

namespace wastefs::fuse {

bool Worker::Post(std::function<void()> job, Clock::duration delay) {
  {
    const std::lock_guard lock(mutex_);
    if (stopping_) return false;
    if (!thread_.joinable()) thread_ = std::thread([this] { Run(); });
    jobs_.emplace(Clock::now() + delay, std::move(job));
  }
  posted_.notify_one();
  return true;
}

void Worker::Stop() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  posted_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void Worker::Run() {
  std::unique_lock lock(mutex_);
  while (!stopping_ || !jobs_.empty()) {
    if (jobs_.empty()) {
      posted_.wait(lock);
    } else if (const auto due = jobs_.begin()->first; !stopping_ && due > Clock::now()) {
      posted_.wait_until(lock, due);
    } else {
      const auto job = jobs_.extract(jobs_.begin());
      lock.unlock();
      job.mapped()();
      lock.lock();
    }
  }
}

}  // namespace wastefs::fuse
