#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "tests/mount/mounted_slot.h"

namespace wastefs::testing {
namespace {

constexpr std::size_t kWriters = 8;
constexpr std::size_t kReaders = 8;
constexpr std::size_t kFirstGlobal = 100;
constexpr int kRounds = 12;

// Successive values differ in every digit and in length, so that a mixture is none of them.
std::string ValueOfRound(int round) {
  const auto length = static_cast<std::size_t>(1 + round * 5 % 8);
  return std::string(length, static_cast<char>('1' + round % 9));
}

bool IsWholeValue(std::string_view text) {
  for (int round = 0; round < kRounds; ++round) {
    if (text == ValueOfRound(round) + "\n") return true;
  }
  return text == "0\n";
}

// Writes in place, through the sheet and by renaming, in turn.
int WriteGlobal(const std::string& slot, std::size_t index, int round) {
  const std::string value = fmt::format("{}/globals/{}", slot, index);
  const std::string text = ValueOfRound(round) + "\n";
  if (round % 3 == 0) return WriteFile(value, text);
  if (round % 3 == 1) return WriteFile(slot + "/globals.txt", fmt::format("{} = {}", index, text));
  if (const int code = WriteFile(value + ".tmp", text)) return code;
  return rename((value + ".tmp").c_str(), value.c_str()) == 0 ? 0 : errno;
}

void WriteRounds(const std::string& slot, std::size_t index) {
  for (int round = 0; round < kRounds; ++round) {
    ASSERT_EQ(WriteGlobal(slot, index, round), 0);
    ASSERT_EQ(ReadFile(fmt::format("{}/globals/{}", slot, index)), ValueOfRound(round) + "\n");
  }
}

void ReadOnce(const std::string& slot, std::size_t index) {
  const std::string value = ReadFile(fmt::format("{}/globals/{}", slot, index));
  EXPECT_TRUE(IsWholeValue(value)) << value;
  const std::string sheet = ReadFile(slot + "/globals.txt");
  const auto lines = Split(sheet, '\n');
  ASSERT_EQ(lines.size(), SampleFallout2Slot().globals.size() + 3);  // With the stamp and the end.
  for (const std::string_view line : std::span(lines).subspan(1 + kFirstGlobal, kWriters)) {
    EXPECT_TRUE(IsWholeValue(std::string(line.substr(line.find(" = ") + 3)) + "\n")) << line;
  }
}

SlotSpec SlotAfterLastRound(std::size_t writers) {
  SlotSpec slot = SampleFallout2Slot();
  std::fill_n(&slot.globals[kFirstGlobal], writers, std::stoi(ValueOfRound(kRounds - 1)));
  return slot;
}

// Each of `others` runs again and again, beside the readers, until the writers are done.
void WriteAndRead(const std::string& slot, std::vector<std::function<void()>> others) {
  for (std::size_t i = 0; i < kReaders; ++i) {
    others.emplace_back([&slot, i] { ASSERT_NO_THROW(ReadOnce(slot, kFirstGlobal + i)); });
  }
  std::vector<std::jthread> loops;
  loops.reserve(others.size());
  for (const auto& step : others) {
    loops.emplace_back([&step](const std::stop_token& stop) {
      while (!stop.stop_requested()) step();
    });
  }
  std::vector<std::jthread> writers(kWriters);
  for (std::size_t i = 0; i < kWriters; ++i) {
    writers[i] = std::jthread(WriteRounds, slot, kFirstGlobal + i);
  }
}

using ConcurrencyTest = MountedSlot;

// With no game about, all reads go through the kernel's caches.
TEST_F(ConcurrencyTest, WritersAndReadersShareOneMount) {
  WriteAndRead(mount_->path(), {});
  EXPECT_TRUE(DiskHolds(SlotAfterLastRound(kWriters)));
}

TEST_F(ConcurrencyTest, WritersReadersAndAGameShareOneMount) {
  const std::string played = scratch_ / "SAVEGAME/SLOT02";
  WriteSlot(played);
  const Mount saves(scratch_ / "SAVEGAME");
  int games_saved = 0;
  const auto play = [&] {
    SaveLikeTheGame(played, SlotWithCar(std::stoi(ValueOfRound(++games_saved % kRounds))));
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
  };
  const auto follow = [&] {
    try {
      const std::string car = ReadFile(saves / "SLOT02/globals/18");
      EXPECT_TRUE(IsWholeValue(car)) << car;
    } catch (const Error&) {
      // While the game saves there is nothing to read.
    }
  };
  WriteAndRead(saves / "SLOT01", {play, follow, follow});
  EXPECT_TRUE(DiskHolds(SlotAfterLastRound(kWriters))) << saves.Log();
  const std::string last_saved = ValueOfRound(games_saved % kRounds) + "\n";
  EXPECT_TRUE(Eventually([&] { return ReadFile(saves / "SLOT02/globals/18") == last_saved; }));
}

TEST_F(ConcurrencyTest, TwoMountsAndSetLoseNoUpdate) {
  const Mount second(slot_);
  {
    const std::jthread first_writer(WriteRounds, mount_->path(), kFirstGlobal);
    const std::jthread second_writer(WriteRounds, second.path(), kFirstGlobal + 1);
    for (int round = 0; round < kRounds; ++round) {
      const std::string line = fmt::format("globals/{}={}", kFirstGlobal + 2, ValueOfRound(round));
      EXPECT_EQ(Wastefs({"set", slot_, line}).status, 0);
    }
  }
  EXPECT_TRUE(DiskHolds(SlotAfterLastRound(3))) << second.Log();
  EXPECT_TRUE(Eventually([&] { return Read("globals.txt") == ReadFile(second / "globals.txt"); }));
}

}  // namespace
}  // namespace wastefs::testing
