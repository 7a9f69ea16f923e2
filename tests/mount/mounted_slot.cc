#include "tests/mount/mounted_slot.h"

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>

#include "codec/io/error.h"
#include "codec/io/gzip.h"
#include "fs/system/errors.h"

namespace wastefs::testing {
namespace {

Bytes Decoded(ByteView file) { return IsGzip(file) ? Gunzip(file) : ToBytes(file); }

}  // namespace

SlotSpec SlotWithCar(std::int32_t car) {
  SlotSpec slot = SampleFallout2Slot();
  slot.globals[kCar] = car;
  return slot;
}

void SaveLikeTheGame(const std::string& folder, const SlotSpec& slot,
                     const std::function<void()>& halfway) {
  const std::filesystem::path directory = folder;
  std::filesystem::create_directories(directory);
  std::vector<std::filesystem::path> backups;
  const auto back_up = [&](const std::string& name) {
    backups.push_back((directory / name).replace_extension("BAK"));
    std::filesystem::rename(directory / name, backups.back());
  };
  if (Exists(directory / "SAVE.DAT")) back_up("SAVE.DAT");
  for (const std::string& name : ListDirectory(folder)) {
    if (name.ends_with(".SAV")) back_up(name);
  }

  std::map<std::string, Bytes> files = BuildSlot(slot);
  const std::string main_file(AsText(files.extract("SAVE.DAT").mapped()));
  const std::size_t header_and_globals = 30055 + 4 * slot.globals.size();
  Descriptor main(directory / "SAVE.DAT", O_WRONLY | O_CREAT | O_TRUNC);
  EXPECT_EQ(main.Write(main_file.substr(0, header_and_globals)), 0);
  if (halfway) halfway();
  for (const auto& [name, bytes] : files) CreateFile(directory / name, bytes);
  EXPECT_EQ(main.Write(main_file.substr(header_and_globals)), 0);
  main.Close();
  for (const auto& backup : backups) std::filesystem::remove(backup);
}

std::int64_t ModificationTime(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) os::FailWithLastError(path, "stat");
  return status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec;
}

bool Exists(const std::string& path) {
  struct stat status {};
  return lstat(path.c_str(), &status) == 0;
}

Descriptor::Descriptor(const std::string& path, int flags)
    : number_(open(path.c_str(), flags | O_CLOEXEC, 0644)) {
  if (number_ < 0) os::FailWithLastError(path, "open");
}

int Descriptor::Write(std::string_view bytes) const {
  return write(number_, bytes.data(), bytes.size()) < 0 ? errno : 0;
}

int Descriptor::WriteAt(off_t offset, std::string_view bytes) const {
  return pwrite(number_, bytes.data(), bytes.size(), offset) < 0 ? errno : 0;
}

std::string Descriptor::ReadAt(off_t offset, std::size_t size) const {
  std::string bytes(size, '\0');
  const ssize_t got = pread(number_, bytes.data(), size, offset);
  if (got < 0) os::FailWithLastError("descriptor", "read");
  return bytes.substr(0, static_cast<std::size_t>(got));
}

int Descriptor::Close() {
  return number_ >= 0 && close(std::exchange(number_, -1)) != 0 ? errno : 0;
}

void MountedSlot::SetUp() {
  SKIP_WITHOUT_FUSE();
  WriteSlot(slot_);
  std::filesystem::create_directory_symlink(mount_.emplace(slot_).path(), scratch_ / "mnt");
}

::testing::AssertionResult MountedSlot::DiskHolds(const SlotSpec& slot) const {
  const std::map<std::string, Bytes> wanted = BuildSlot(slot);
  const std::map<std::string, std::string> found = ReadFiles(slot_);
  for (const auto& [name, content] : found) {
    if (!wanted.contains(name)) return ::testing::AssertionFailure() << name << " was left behind";
    if (Decoded(AsBytes(content)) != Decoded(wanted.at(name))) {
      return ::testing::AssertionFailure() << name << " differs; the log:\n" << mount_->Log();
    }
  }
  if (found.size() != wanted.size()) return ::testing::AssertionFailure() << "a file is missing";
  return ::testing::AssertionSuccess();
}

}  // namespace wastefs::testing
