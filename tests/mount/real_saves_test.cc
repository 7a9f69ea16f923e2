#include <filesystem>

#include "tests/mount/mounted_slot.h"

namespace wastefs::testing {
namespace {

TEST(RealSavesTest, EverySlotMountsAndShowsWhatGetPrints) {
  SKIP_WITHOUT_FUSE();
  SKIP_WITHOUT_SHARED_DATA();
  std::size_t slots = 0;
  for (const auto& entry : std::filesystem::directory_iterator(SharedPath("fallout/saves"))) {
    if (!entry.is_directory()) continue;
    ++slots;
    const Mount mount(entry.path(), {"-o", "ro"});
    const Outcome printed = Wastefs({"get", entry.path(), "summary", "globals.txt", "globals/1"});
    EXPECT_EQ(ReadFile(mount / "summary") + ReadFile(mount / "globals.txt") +
                  ReadFile(mount / "globals/1"),
              printed.out)
        << entry.path();
    const Outcome compared =
        Shell(entry.path(), "cat '" + mount / "blocks'/* | cmp - [Ss][Aa][Vv][Ee].[Dd][Aa][Tt]");
    EXPECT_EQ(compared.status, 0) << entry.path() << compared.out << compared.err;
  }
  EXPECT_GE(slots, 35U);
}

TEST(RealSavesTest, EditsSurviveARemountAndCanBeUndone) {
  SKIP_WITHOUT_FUSE();
  SKIP_WITHOUT_SHARED_DATA();
  for (const std::string name : {"f1-01", "f2-04", "f2-rp-02", "f2-tc-05"}) {
    const Scratch scratch;
    const std::string slot = scratch.Copy(SharedPath("fallout/saves/" + name), "SLOT01");
    const auto original = ReadFiles(slot);
    const Outcome edited = Shell(Mount(slot).path(), R"(
      echo 4321 > globals/5
      sed -i '8s/= .*/= -8/' globals.txt
      sed -i '0,/^[^#]/{/^[^#]/s/= .*/= 777/}' $(grep -l = maps/*/locals.txt | sed -n 1p))");
    EXPECT_EQ(edited.status, 0) << name << edited.err;
    const Outcome read = Shell(Mount(slot).path(),
                               "cat globals/5 globals/6; cat maps/*/locals.txt | grep -c '= 777$'");
    EXPECT_EQ(read.out, "4321\n-8\n1\n") << name;
    EXPECT_EQ(Wastefs({"undo", slot, "--all"}).status, 0);
    EXPECT_TRUE(ReadFiles(slot) == original) << name;
  }
}

}  // namespace
}  // namespace wastefs::testing
