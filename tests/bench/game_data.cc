// Archives and `check`, on an install of the real game's size.

#include <fmt/format.h>

#include <utility>

#include "tests/bench/benchmarks.h"
#include "tests/bench/mounted.h"
#include "tests/builders/fallout_install.h"

namespace wastefs::bench {
namespace {

constexpr std::string_view kInput = "install of 25,000 members, 500 MB";

// It is made when a row first needs it, with its files unpacked on tmpfs and packed as a zip.
class LargeInstall {
 public:
  std::string Folder() { return Made(OnDisk("large install")); }
  std::string Archive() { return Folder() + "/master.dat"; }
  std::string Unpacked() { return Made(InMemory("large install")); }

  std::string Zip() {
    std::string zip = OnDisk("large install.zip");
    if (!std::exchange(has_zip_, true)) InShell(Unpacked(), fmt::format("zip -qr '{}' .", zip))();
    return zip;
  }

 private:
  std::string Made(std::string path) {
    if (std::exchange(is_made_, true)) return path;
    const testing::GameFileMap files = testing::LargeGameData(25000, std::size_t{500} << 20);
    testing::WriteGameFiles(Unpacked(), files);
    testing::WriteGameFiles(Folder(),
                            {{"fallout2.cfg", "[system]\r\n"},
                             {"master.dat", std::string(AsText(testing::BuildDat2(files, true)))}});
    return path;
  }

  bool is_made_ = false;
  bool has_zip_ = false;
};

Trial CopyingOut(const std::function<Command()>& command) {
  return [=] {
    const Mounted mount(command());
    const std::string copy = InMemory("copied out");
    const double seconds = InShell(mount.path(), fmt::format("cp -r . '{}'", copy))();
    InShell("/", fmt::format("chmod -R u+w '{0}' && rm -r '{0}'", copy))();
    return seconds;
  };
}

}  // namespace

void TimeGameData() {
  LargeInstall install;
  Compare("`cp -r` out of a mounted archive", kInput,
          CopyingOut([&] { return Ours({install.Archive()}); }),
          {{"fuse-zip", CopyingOut([&] {
              return Command{"fuse-zip", "-r", install.Zip()};
            })}},
          Faster(2));

  const std::string search = "`grep -r` of the text, again, read-only";
  if (IsSelected(search, kInput)) {
    const Mounted mount(Ours({install.Folder(), "-o", "ro"}));
    const Trial grep = InShell(mount.path() + "/data/files", "grep -r vault text");
    grep();
    Compare(search, kInput, grep, {{"tmpfs", InShell(install.Unpacked(), "grep -r vault text")}},
            AtMost(2));
  }

  const Trial check = [&] { return Run(Ours({"check", install.Folder()})).seconds; };
  const Trial cat = [&] {
    return InShell(install.Unpacked(),
                   "find data maps proto scripts text -type f -exec cat {} + >/dev/null")();
  };
  Compare("`check` of everything", kInput, check, {{"cat", cat}}, AtMost(3));

  const auto memory = [&] {
    const Mounted mount(Ours({install.Folder()}));
    InShell(mount.path(), "find data/files data/problems -type f -exec cat {} + >/dev/null")();
    return mount.ResidentMegabytes();
  };
  Measure("memory after reading and checking every file", kInput, memory, "MB", 150);
}

}  // namespace wastefs::bench
