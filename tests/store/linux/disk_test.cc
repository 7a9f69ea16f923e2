#include "tests/store/linux/disk_test.h"

#include <unistd.h>

#include <filesystem>

namespace wastefs::testing {

pid_t StartChild(const std::function<int()>& work) {
  const pid_t child = fork();
  if (child == 0) {
    alarm(60);
    try {
      _exit(work());
    } catch (...) {
      _exit(127);
    }
  }
  return child;
}

void DiskTest::SetUp() {
  if (GetParam() == "native") return;
  std::filesystem::remove_all(saves_);
  const std::string& obstacle = disk_.emplace(GetParam(), scratch_ / "disk").obstacle();
  if (!obstacle.empty()) GTEST_SKIP() << obstacle;
  Reset();
}

void DiskTest::SaveAnew(const std::string& path, std::string_view text) const {
  const std::string file = ForTheGame(path);
  std::error_code absent;
  std::filesystem::rename(file, file + ".bak", absent);
  EXPECT_EQ(WriteFile(file, text), 0);
  std::filesystem::remove(file + ".bak");
}

}  // namespace wastefs::testing
