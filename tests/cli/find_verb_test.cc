#include <unistd.h>

#include "tests/cli/sample_test.h"

namespace wastefs::testing {
namespace {

class FindTest : public SampleTest {
 protected:
  static constexpr char kHome[] = R"(
    export HOME=$PWD/home; unset XDG_DATA_HOME WINEPREFIX
    put() { mkdir -p "$2"; cp -r "$1" "$2"; }
  )";

  // What `find` lists of the scratch folder, after the script has put saves into it.
  std::string FoundAfter(const std::string& script, const std::string& operand = "") const {
    return Output(kHome + script + "\nwastefs find " + operand +
                  R"( | cut -f 1 | sed -n "s|^$PWD/||p")");
  }
};

TEST_F(FindTest, ALinkToTheHomeFolderHidesNothing) {
  const std::string script = R"(
    put $A ~/.wine/drive_c/a/b/c/d/SAVEGAME
    put $A ~/.local/share/bottles/bottles/x/drive_c/F2/data/SAVEGAME
    put $A ~/dos/games/old/f1/data/SAVEGAME
    mkdir -p ~/.wine/drive_c/users/me; ln -sfn ~ ~/.wine/drive_c/users/me/Documents
    mkdir -p ~/.steam/steam/steamapps/compatdata; ln -sfn ~ ~/.steam/steam/steamapps/compatdata/1)";
  const std::string all =
      "home/.local/share/bottles/bottles/x/drive_c/F2/data/SAVEGAME/SLOT01\n"
      "home/.wine/drive_c/a/b/c/d/SAVEGAME/SLOT01\n"
      "home/dos/games/old/f1/data/SAVEGAME/SLOT01\n";
  EXPECT_EQ(FoundAfter(script), all);
  EXPECT_EQ(FoundAfter("", "home"), all);
}

TEST_F(FindTest, LooksWhereGamesAreUnpacked) {
  EXPECT_EQ(FoundAfter(R"(
    put $A ~/Desktop/Fallout2/data/SAVEGAME
    put $A ~/Desktop/Sonora/data/SAVEGAME
    put $A ~/Schreibtisch/Spiele/my-fallout/DATA/SAVEGAME)"),
            "home/Desktop/Fallout2/data/SAVEGAME/SLOT01\n"
            "home/Desktop/Sonora/data/SAVEGAME/SLOT01\n"
            "home/Schreibtisch/Spiele/my-fallout/DATA/SAVEGAME/SLOT01\n");
}

TEST_F(FindTest, ReadsEachSpellingOfADosboxMount) {
  EXPECT_EQ(FoundAfter(R"(
    put WASTELAND a; put WASTELAND 'b b'; put WASTELAND c; mkdir -p ~/.dosbox
    printf '@mount c %s\r\n @ MOUNT\td:\t"%s" -t dir\nmount e ../../c' "$PWD/a" "$PWD/b b" \
      > ~/.dosbox/dosbox.conf)"),
            "a/WASTELAND\nb b/WASTELAND\nc/WASTELAND\n");
}

TEST_F(FindTest, KnowsASlotByItsFileAndNotByItsFolder) {
  EXPECT_EQ(FoundAfter("put $A backups/2024; cp -r $B backups/before; echo x > backups/save.dat",
                       "backups"),
            "backups/2024/SLOT01\nbackups/before\n");
  EXPECT_EQ(FoundAfter("", "$A"), "SAVEGAME/SLOT01\n");
  EXPECT_THAT(Try("wastefs find missing").err, ::testing::HasSubstr("No such file"));
}

TEST_F(FindTest, LooksOnTheDrivesOfWindows) {
  if (geteuid() != 0 || Try("unshare --mount true").status != 0) {
    GTEST_SKIP() << "needs root and a mount namespace";
  }
  CreateFile(scratch / "script", AsBytes(std::string(kHome) + R"sh(
    mount -t tmpfs drives /mnt
    steam='/mnt/c/Program Files (x86)/Steam/steamapps'
    for game in '/mnt/c/GOG Games/F2' /mnt/c/Users/me/Downloads/Fallout "$steam/common/F1" \
        /mnt/d/More/steamapps/common/F2; do
      put SAVEGAME/SLOT01 "$game/data/SAVEGAME"
    done
    echo '"path" "D:\\More"' > "$steam/libraryfolders.vdf"
    wastefs find | grep -o '^/mnt/.*/data')sh"));
  EXPECT_EQ(Output("unshare --mount bash -e script"),
            "/mnt/c/GOG Games/F2/data\n"
            "/mnt/c/Program Files (x86)/Steam/steamapps/common/F1/data\n"
            "/mnt/c/Users/me/Downloads/Fallout/data\n"
            "/mnt/d/More/steamapps/common/F2/data\n");
}

}  // namespace
}  // namespace wastefs::testing
