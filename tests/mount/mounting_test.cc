#include <unistd.h>

#include "tests/mount/mounted_slot.h"

namespace wastefs::testing {
namespace {

constexpr char kCleanUp[] = "trap 'fusermount3 -u -q -z mnt || true' EXIT\n";

constexpr char kPrivateDevices[] = R"sh(
  device=$(stat -c '0x%t 0x%T' /dev/fuse)
  mount -t tmpfs private /dev
  mknod -m 666 /dev/null c 1 3
  mknod -m 666 /dev/fuse c $device
  cp "$(command -v wastefs)" .
  chown -R nobody .
  as_user() {
    XDG_STATE_HOME=$PWD/state setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups "$@"
  }
)sh";

// Scripts that mount by themselves, in a folder that holds the sample as `slot`.
class MountingTest : public ::testing::Test {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_FUSE();
    WriteSlot(scratch_ / "slot");
  }

  // Whatever the script has mounted on `mnt` is unmounted when it ends or is timed out.
  Outcome Run(const std::string& script) const { return Shell(scratch_.path(), kCleanUp + script); }

  // With mounts and a /dev of its own, in which the FUSE device is open to everybody.
  Outcome RunPrivately(const std::string& script) const {
    CreateFile(scratch_ / "script", AsBytes(std::string(kCleanUp) + kPrivateDevices + script));
    return Shell(scratch_.path(), "unshare --mount bash -e script");
  }

  static bool CanRunPrivately() {
    return geteuid() == 0 && RunCommand({"unshare", "--mount", "true"}).status == 0;
  }

  Scratch scratch_;
};

#define SKIP_UNLESS_PRIVATE_MOUNTS() \
  if (!CanRunPrivately()) GTEST_SKIP() << "needs root and a mount namespace"

TEST_F(MountingTest, GoesIntoTheBackgroundAndRemovesOnlyAMountPointThatItMade) {
  // The substitution would wait for ever if the child kept the pipe.
  const Outcome outcome = Run(R"sh(
    said=$(wastefs slot mnt 2>&1); echo "[$said]"; echo 4 > mnt/globals/18; fusermount3 -u mnt
    while test -e mnt; do sleep 0.01; done
    mkdir mnt; wastefs slot mnt; cat mnt/globals/18; fusermount3 -u mnt; sleep 0.1; test -d mnt)sh");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(outcome.out, "[]\n4\n");
}

// wastefs lists the folder above a mod, and so hears of the mount point that it makes there.
TEST_F(MountingTest, ANewMountPointMayLieBesideAMod) {
  const Outcome outcome = Run(R"(mkdir -p mod/data
    printf 'GAME_GLOBAL_VARS:\nGVAR_A :=7;\n' > mod/data/vault13.gam
    wastefs mod mnt; ls mnt mnt/data > /dev/null; cat mnt/data/globals/0; fusermount3 -u mnt)");
  EXPECT_EQ(outcome.out, "7\n") << outcome.err;
}

// In each of these folders wastefs looks for the game's files.
TEST_F(MountingTest, NeverLooksIntoItsOwnMount) {
  const Outcome outcome = Run(R"(mkdir -p game/data/{data,SAVEGAME} game/source
    mv slot game/data/SAVEGAME/SLOT01; touch game/{fallout2.cfg,sfall.dat}
    printf 'GAME_GLOBAL_VARS:\nGVAR_A :=7;\n' > game/data/data/vault13.gam
    trap 'umount -qf $at || true' EXIT
    try() {
      at=$1; wastefs game/data/SAVEGAME/SLOT01 $at
      timeout 10 cat $at/status $at/globals/18 | tail -n 1; fusermount3 -u $at
    }
    try game/src; try game/mods; try game/source; try game/data/text
    ln -s ../mnt game/scripts; try mnt)");
  EXPECT_EQ(outcome.out, "0\n0\n0\n0\n0\n") << outcome.err;
}

TEST_F(MountingTest, MountsAgainRightAfterUnmounting) {
  const Outcome outcome =
      Run("for i in {1..20}; do wastefs slot mnt; test -s mnt/summary; fusermount3 -u mnt; done");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(MountingTest, MountsThoughTheMountBeforeItRemovesTheDirectoryAtTheLastMoment) {
  const Outcome outcome = Run("mkdir mnt; LD_PRELOAD=" WASTEFS_LOSE_MOUNT_POINT
                              " wastefs slot mnt; cat mnt/globals/18");
  EXPECT_THAT(outcome.err, HasSubstr("removed the mount point"));
  EXPECT_EQ(outcome.out, "0\n") << outcome.err;
}

TEST_F(MountingTest, SignalsUnmountCleanlyEvenWithAFileOpen) {
  for (const int signal : {SIGTERM, SIGINT}) {
    Mount mount(scratch_ / "slot");
    const Descriptor held(mount / kCarPath, 0);
    EXPECT_EQ(mount.End(signal), 0);
    EXPECT_FALSE(Exists(mount.path()));
  }
}

TEST_F(MountingTest, ShowsItsSourceAndTakesTheStandardOptions) {
  const Outcome outcome = Run(R"(
    mv slot 'a,b c'
    wastefs 'a,b c' mnt -o defaults,noatime,nofail,user,dev,suid,_netdev,x-systemd.automount,relatime
    findmnt -no SOURCE mnt; findmnt -no FSTYPE mnt; findmnt -no OPTIONS mnt; df mnt | tail -1)");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr(scratch_ / "a,b c\nfuse.wastefs\nrw,nosuid,nodev,noatime"));
  EXPECT_THAT(outcome.out, HasSubstr("% " + scratch_ / "mnt"));
}

TEST_F(MountingTest, AReadOnlyMountTakesNoEdit) {
  const Mount mount(scratch_ / "slot", {"-o", "ro"});
  EXPECT_EQ(WriteFile(mount / kCarPath, "1\n"), EROFS);
  EXPECT_EQ(ReadFile(mount / kCarPath), "0\n");
  EXPECT_EQ(Shell(mount.path(), "stat -c %a globals globals.txt").out, "555\n444\n");
}

TEST_F(MountingTest, RefusesWhatCannotWorkAndLeavesNothingBehind) {
  CreateFile(scratch_ / "junk/file", AsBytes("junk"));
  CreateFile(scratch_ / "game/data/vault13.gam", AsBytes("GAME_GLOBAL_VARS:\n"));
  const std::pair<std::string, std::string> cases[] = {
      {"slot mnt -o colour", "unknown mount option 'colour'"},
      {"junk mnt", "not a save"},
      {"slot junk/file", "not a directory"},
      {"slot slot", "would hide the source"},
      {"slot/SAVE.DAT slot/", "would hide the source"},
      {"slot .", "would hide the source"},
      {"slot slot/mnt", "inside the source"},
      {"slot game --game-data game", "would hide"},
      {"slot \"$XDG_STATE_HOME\"", "would hide"}};
  for (const auto& [arguments, message] : cases) {
    const Outcome outcome = Run("timeout 10 wastefs -f " + arguments);
    EXPECT_EQ(outcome.status, 1) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(message)) << arguments;
    EXPECT_FALSE(Exists(scratch_ / "mnt") || Exists(scratch_ / "slot/mnt")) << arguments;
  }
}

TEST_F(MountingTest, AnOrdinaryUserMountsEditsAndUnmounts) {
  SKIP_UNLESS_PRIVATE_MOUNTS();
  if (!Exists("/etc/mtab")) GTEST_SKIP() << "fusermount3 needs /etc/mtab";
  const Outcome outcome = RunPrivately(R"(
    as_user ./wastefs slot mnt
    as_user sh -c 'echo 5 > mnt/globals/18 && sed -i s/5/6/ mnt/globals/18'
    cat mnt/globals/18 || echo private
    as_user fusermount3 -u mnt
    ./wastefs get slot globals/18)");
  EXPECT_EQ(outcome.out, "private\n6\n") << outcome.err;
}

TEST_F(MountingTest, AllowOtherLetsOthersReadButNotEdit) {
  SKIP_UNLESS_PRIVATE_MOUNTS();
  const Outcome outcome = RunPrivately(R"(
    wastefs slot mnt -o allow_other
    as_user sh -c 'echo 5 > mnt/globals/18' || echo refused
    as_user cat mnt/globals/18)");
  EXPECT_EQ(outcome.out, "refused\n0\n") << outcome.err;
}

TEST_F(MountingTest, SaysWhatToDoWithoutFuse) {
  SKIP_UNLESS_PRIVATE_MOUNTS();
  const std::pair<std::string, std::string> cases[] = {
      {"rm /dev/fuse", "modprobe fuse"},
      {"chmod 600 /dev/fuse", "access to it"},
      {"mount --bind /dev/null $(command -v fusermount3)", "package fuse3"}};
  for (const auto& [lack, advice] : cases) {
    const Outcome outcome = RunPrivately(lack + "; as_user ./wastefs slot mnt");
    EXPECT_EQ(outcome.status, 1) << lack;
    EXPECT_THAT(outcome.err, HasSubstr(advice));
    EXPECT_THAT(outcome.err, HasSubstr("`wastefs get` and `wastefs set`"));
    EXPECT_FALSE(Exists(scratch_ / "mnt"));
  }
}

TEST_F(MountingTest, ARefusedMountPointGetsAdviceThatFitsTheCause) {
  SKIP_UNLESS_PRIVATE_MOUNTS();
  const std::pair<std::string, std::string> cases[] = {
      {"mkdir mnt", "a directory that you can write to"},
      // fusermount3 does not mount on this kind of filesystem, as it does not on 9p.
      {"mkdir mnt; mount -t hugetlbfs -o mode=777 other mnt", "in your home folder"}};
  for (const auto& [place, advice] : cases) {
    const Outcome outcome =
        RunPrivately(place + "; as_user ./wastefs slot mnt || umount -q mnt || rmdir mnt");
    EXPECT_THAT(outcome.err, HasSubstr(advice));
    EXPECT_THAT(outcome.err, ::testing::Not(HasSubstr("package fuse3")));
  }
}

// The user `nobody` has a home, and mount(8) finds this build as its helper.
constexpr char kFstab[] = R"sh(
  mkdir home helpers mnt; chown nobody home
  sed "/^nobody:/s|[^:]*:[^:]*\$|$PWD/home:/bin/sh|" /etc/passwd > passwd
  mount --bind passwd /etc/passwd
  ln -s "$PWD/wastefs" helpers/mount.wastefs
  ln -s "$PWD/wastefs" helpers/mount.fuse.wastefs
  mount -t overlay -o "lowerdir=$PWD/helpers:$(realpath /sbin)" helpers /sbin
  echo "$PWD/slot $PWD/mnt wastefs noauto,nofail 0 0" > fstab
)sh";

TEST_F(MountingTest, AnFstabLineMountsForTheOwnerOfTheSave) {
  SKIP_UNLESS_PRIVATE_MOUNTS();
  const Outcome outcome = RunPrivately(std::string(kFstab) + R"sh(
    env -i PATH="$PATH" mount --fstab fstab "$PWD/mnt"
    as_user sh -c 'echo 5 > mnt/globals/18; stat -c %U mnt/globals/18'
    cat mnt/globals/18
    setpriv --reuid 4321 --regid 4321 --clear-groups stat mnt/globals/18 || echo private
    grep -h ^Uid "/proc/$(pgrep -f "^/sbin/mount.wastefs $PWD/slot")/status" |
      sed "s/	$(id -u nobody)/ owner/g"
    mount -o remount,ro "$PWD/mnt"
    as_user sh -c 'echo 6 > mnt/globals/18' || echo read-only
    umount mnt
    find slot home ! -user nobody
    as_user env -u XDG_STATE_HOME HOME="$PWD/home" ./wastefs undo slot > /dev/null
    ./wastefs get slot globals/18)sh");
  EXPECT_EQ(outcome.out, "nobody\n5\nprivate\nUid: owner owner owner owner\nread-only\n0\n")
      << outcome.err;
}

TEST_F(MountingTest, RemountsWithOtherFlags) {
  SKIP_UNLESS_PRIVATE_MOUNTS();
  const Outcome outcome = RunPrivately(std::string(kFstab) + R"sh(
    try() { echo 1 > mnt/globals/18 && findmnt -no VFS-OPTIONS mnt || echo refused; }
    wastefs slot mnt -o nosymfollow,noexec; try
    mount -o remount,ro mnt; try
    mount -o remount,rw,noatime mnt; try
    umount mnt
    wastefs slot mnt -o remount,ro || echo not mounted
    wastefs slot mnt -o ro
    mount -o remount,rw mnt || try)sh");
  EXPECT_EQ(outcome.out,
            "rw,nosuid,nodev,noexec,relatime,nosymfollow\nrefused\n"
            "rw,nosuid,nodev,noexec,noatime,nosymfollow\nnot mounted\nrefused\n")
      << outcome.err;
  EXPECT_THAT(outcome.err, HasSubstr("was mounted read-only; to edit, unmount and mount again"));
}

TEST_F(MountingTest, AShellHearsOfAFullOrReadOnlyDisk) {
  SKIP_UNLESS_PRIVATE_MOUNTS();
  const Outcome outcome = RunPrivately(R"(
    mkdir disk; mount -t tmpfs -o size=512k small disk; cp -r slot disk
    wastefs disk/slot mnt
    try() { echo 1 > mnt/globals/18 || echo value; echo 18=1 >> mnt/globals.txt || echo sheet; }
    yes > disk/filler || try
    rm disk/filler; mount -o remount,ro disk; try
    diff -r slot disk/slot
    mount -o remount,rw disk; try; cat mnt/globals/18)");
  EXPECT_EQ(outcome.out, "value\nsheet\nvalue\nsheet\n1\n") << outcome.err;
  EXPECT_THAT(outcome.err, HasSubstr("echo: write error: No space left"));
  EXPECT_THAT(outcome.err, HasSubstr("Read-only file system"));
}

}  // namespace
}  // namespace wastefs::testing
