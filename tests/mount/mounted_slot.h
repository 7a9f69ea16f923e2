#pragma once

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <cstdint>
#include <optional>
#include <string>

#include "tests/builders/fallout_slot.h"
#include "tests/support/files.h"
#include "tests/support/mount.h"
#include "tests/support/process.h"

namespace wastefs::testing {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

// The global that the tests edit.
inline constexpr std::size_t kCar = 18;
inline constexpr char kCarPath[] = "globals/GVAR_PLAYER_GOT_CAR";

SlotSpec SlotWithCar(std::int32_t car);

// Writes a slot as the engine does: the old files become *.BAK, and SAVE.DAT stays open and
// incomplete while the maps are copied in. `halfway` runs at that point.
void SaveLikeTheGame(const std::string& folder, const SlotSpec& slot,
                     const std::function<void()>& halfway = {});

// In nanoseconds.
std::int64_t ModificationTime(const std::string& path);
bool Exists(const std::string& path);

// An open file. Its calls return an errno, or 0.
class Descriptor {
 public:
  Descriptor(const std::string& path, int flags);
  ~Descriptor() { Close(); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  int number() const { return number_; }
  int Write(std::string_view bytes) const;
  int WriteAt(off_t offset, std::string_view bytes) const;
  std::string ReadAt(off_t offset, std::size_t size) const;
  int Close();

 private:
  int number_;
};

// The sample slot as SAVEGAME/SLOT01, which is mounted and linked as `mnt` for scripts.
class MountedSlot : public ::testing::Test {
 protected:
  void SetUp() override;

  std::string At(std::string_view path) const { return *mount_ / path; }
  std::string Read(std::string_view path) const { return ReadFile(At(path)); }
  Outcome Run(const std::string& script) const { return Shell(scratch_.path(), script); }

  // Compares the slot's files with what the builder makes, so that no codec of ours is trusted.
  ::testing::AssertionResult DiskHolds(const SlotSpec& slot) const;

  Scratch scratch_;
  const std::string slot_ = scratch_ / "SAVEGAME/SLOT01";
  std::optional<Mount> mount_;
};

}  // namespace wastefs::testing
