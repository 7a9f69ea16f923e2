#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "fs/store/history.h"
#include "fs/store/workspace.h"
#include "tests/support/files.h"
#include "tests/support/foreign_disk.h"
#include "tests/support/process.h"

namespace wastefs::testing {

using Files = std::map<std::string, std::string>;

class TextDocument final : public store::Document {
 public:
  explicit TextDocument(ByteView bytes) : text(AsText(bytes)), original_(text) {}

  std::optional<Bytes> Encode() override {
    return text == original_ ? std::nullopt : std::optional(ToBytes(AsBytes(text)));
  }
  std::size_t Footprint() const override { return text.size(); }

  std::string text;

 private:
  std::string original_;
};

std::shared_ptr<TextDocument> LoadText(store::Folder& folder, std::string_view name);
std::string ReadText(store::Folder& folder, std::string_view name);

// One edit that reads SAVE.DAT, if there is one, and writes the files; empty text removes one.
void EditFiles(const std::string& folder, const Files& files, const Changes& changes = {},
               std::shared_ptr<store::Watcher> watcher = nullptr);

struct Refusal {
  int code = 0;
  std::string message;
};

Refusal RefusalOf(const std::function<void()>& work);

// Runs `work` in a process of its own.
pid_t StartChild(const std::function<int()>& work);

inline int InChild(const std::function<int()>& work) { return AwaitChild(StartChild(work)); }

// Two slots in SAVEGAME, and a history of their own.
class StoreTest : public ::testing::Test {
 protected:
  explicit StoreTest(const std::string& saves = "SAVEGAME") : saves_(scratch_ / saves) { Reset(); }
  ~StoreTest() override;

  void Reset();
  // Every file and directory below SAVEGAME.
  Files State() const;
  std::string HistoryFile() const;

  const Scratch scratch_;
  const std::string saves_;
  const std::string slot_ = saves_ + "/SLOT01";
  const std::string other_slot_ = saves_ + "/SLOT02";
  const std::string save_ = slot_ + "/SAVE.DAT";
  const std::string state_ = scratch_ / "state";

 private:
  const std::string outer_state_ = std::getenv("XDG_STATE_HOME");
};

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
