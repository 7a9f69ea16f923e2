#include "tests/support/mount.h"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/mount.h>
#include <unistd.h>

#include <chrono>
#include <thread>

#include "codec/io/error.h"
#include "tests/support/process.h"

namespace wastefs::testing {

Mount::Mount(const std::string& source, const std::vector<std::string>& arguments)
    : path_(scratch_ / "mnt") {
  std::vector<std::string> words = {"timeout",
                                    "--foreground",
                                    "--kill-after=10",
                                    "120",
                                    "sh",
                                    "-c",
                                    R"(echo $$ > "$0"; exec "$@")",
                                    scratch_ / "pid",
                                    Program(),
                                    "mount",
                                    source,
                                    path_,
                                    "-f"};
  words.insert(words.end(), arguments.begin(), arguments.end());
  process_ = Start(std::move(words), {.out = scratch_ / "log", .err = scratch_ / "log"});
  Eventually([&] { return IsMountPoint(path_) || HasExited(process_); });
  if (IsMountPoint(path_)) return;
  End();
  Fail(Code::kSystem, "cannot mount {}: {}", source, Log());
}

Mount::~Mount() {
  if (process_ == 0) return;
  const int status = End();
  EXPECT_EQ(status, 0) << Log();
}

std::string Mount::Log() const { return ReadFile(scratch_ / "log"); }

int Mount::End(int signal) {
  // Not through timeout(1), which drops a signal that comes just after it has started the program.
  if (!HasExited(process_)) kill(std::stoi(ReadFile(scratch_ / "pid")), signal);
  if (!Eventually([&] { return HasExited(process_); })) umount2(path_.c_str(), MNT_FORCE);
  const int status = AwaitChild(std::exchange(process_, 0));
  if (IsMountPoint(path_)) {
    ADD_FAILURE() << "the program left its mount behind";
    RunCommand({"fusermount3", "-u", "-z", path_});
  }
  return status;
}

bool CanMount() {
  if (IsUnderWine()) return false;
  const int device = open("/dev/fuse", O_RDWR | O_CLOEXEC);
  return device >= 0 && close(device) == 0;
}

bool IsMountPoint(const std::string& path) {
  return ReadFile("/proc/self/mounts").find(" " + path + " ") != std::string::npos;
}

bool Eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10);
  while (std::chrono::steady_clock::now() < deadline) {
    try {
      if (condition()) return true;
    } catch (const std::exception&) {
      // A file that is not there yet.
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return false;
}

}  // namespace wastefs::testing
