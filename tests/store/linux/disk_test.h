#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tests/store/store_test.h"
#include "tests/support/foreign_disk.h"
#include "tests/support/process.h"

namespace wastefs::testing {

// Runs `work` in a process of its own.
pid_t StartChild(const std::function<int()>& work);

inline int InChild(const std::function<int()>& work) { return AwaitChild(StartChild(work)); }

// The same on each kind of ForeignDisk, and on the "native" filesystem.
class DiskTest : public StoreTest, public ::testing::WithParamInterface<std::string> {
 protected:
  DiskTest() : StoreTest("disk/SAVEGAME") {}

  void SetUp() override;

  bool IsNative() const { return !disk_; }
  std::string ForTheGame(const std::string& path) const {
    return disk_ ? disk_->ForTheGame(path) : path;
  }
  // As Fallout does: the old file is renamed, and a new one made.
  void SaveAnew(const std::string& path, std::string_view text) const;

 private:
  std::optional<ForeignDisk> disk_;
};

#define TEST_ON_EACH_DISK(suite)                                                            \
  INSTANTIATE_TEST_SUITE_P(, suite, ::testing::Values("native", "bindfs", "ntfs", "exfat"), \
                           [](const auto& disk) { return disk.param; })

}  // namespace wastefs::testing
