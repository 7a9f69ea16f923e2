#include "tests/support/foreign_disk.h"

#include <csignal>
#include <filesystem>
#include <map>
#include <utility>

#include "tests/support/mount.h"
#include "tests/support/process.h"

namespace wastefs::testing {

ForeignDisk::ForeignDisk(const std::string& kind, std::string path)
    : path_(std::move(path)), games_side_(kind == "bindfs" ? scratch_ / "store" : path_) {
  const std::map<std::string, std::string> scripts = {
      {"bindfs", R"(mkdir "$0"; exec bindfs -f --no-allow-other "$0" "$1")"},
      {"ntfs", R"(truncate -s 16M "$0"; mkntfs -FQq "$0"; exec ntfs-3g -o no_detach "$0" "$1")"},
      // Only -d keeps it in the foreground. The device is detached when it is last closed.
      {"exfat", R"(truncate -s 16M "$0"; mkfs.exfat "$0"; device=$(losetup -f --show "$0")
                   exec 3< "$device"; losetup -d "$device"
                   exec mount.exfat-fuse -d "$device" "$1" > /dev/null 2>&1)"}};
  std::filesystem::create_directories(path_);
  process_ = Start({"timeout", "180", "sh", "-ec", "PATH=$PATH:/sbin; " + scripts.at(kind),
                    scratch_ / "store", path_},
                   {.out = scratch_ / "log", .err = scratch_ / "log"});
  Eventually([&] { return IsMountPoint(path_) || HasExited(process_); });
  if (!IsMountPoint(path_)) obstacle_ = "cannot mount " + kind + ": " + ReadFile(scratch_ / "log");
}

ForeignDisk::~ForeignDisk() {
  if (IsMountPoint(path_)) RunCommand({"fusermount3", "-u", "-z", path_});
  if (!Eventually([&] { return HasExited(process_); })) kill(process_, SIGTERM);
  AwaitChild(process_);
}

std::string ForeignDisk::ForTheGame(const std::string& path) const {
  return games_side_ + path.substr(path_.size());
}

}  // namespace wastefs::testing
