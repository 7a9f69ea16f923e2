#include "tests/support/process.h"
#include "tests/wasteland/game_fixture.h"

namespace wastefs::wasteland {
namespace {

// The game as Steam and GOG lay it out, in `shop`.
class WastelandInstall : public GameTest {
 protected:
  WastelandInstall() {
    for (const auto& [name, content] : installed_) {
      const std::string path = name == "WL.EXE" ? "WL.exe" : "data/" + name;
      testing::CreateFile(scratch_ / ("shop/rom/" + path), AsBytes(content));
    }
  }

  std::string Output(const std::string& script) {
    const testing::Outcome outcome = testing::Shell(scratch_.path(), script);
    EXPECT_EQ(outcome.status, 0) << script << '\n' << outcome.err;
    return outcome.out;
  }
};

TEST_F(WastelandInstall, EachFolderOpensWithTheExecutable) {
  const std::string plain = Output("wastefs dump game save; wastefs check game");
  for (const std::string source : {"shop", "shop/rom", "shop/rom/data", "shop/rom/data/GAME2"}) {
    EXPECT_THAT(Output("wastefs get " + source + " status"), HasSubstr("tables of ../WL.exe"));
    EXPECT_EQ(Output(fmt::format("wastefs dump {0} save; wastefs check {0}", source)), plain);
  }
}

TEST_F(WastelandInstall, TheFoldersShareOneHistory) {
  const FileContents before = testing::ReadFiles(scratch_ / "shop/rom/data");
  EXPECT_EQ(Output("wastefs set shop save/characters/1/level=7\n"
                   "wastefs set shop/rom save/characters/1/level=8\n"
                   "wastefs undo shop/rom/data > /dev/null\n"
                   "wastefs get shop save/characters/1/level; wastefs undo shop > /dev/null"),
            "7\n");
  EXPECT_TRUE(testing::ReadFiles(scratch_ / "shop/rom/data") == before);
}

TEST_F(WastelandInstall, MapsAreResetFromEitherLayout) {
  const std::string value = " game1/maps/01/monsters/1/toughness";
  const std::string clean = Output("wastefs get game" + value);
  Output("cp -r shop clean; rm clean/rom/data/MASTER?");
  for (const std::string from : {"", "--from shop", "--from clean", "--from game"}) {
    EXPECT_EQ(Output(fmt::format("wastefs set shop {0}=1; wastefs reset-maps shop {1} > /dev/null\n"
                                 "wastefs get shop {0}",
                                 value, from)),
              clean)
        << from;
  }
}

}  // namespace
}  // namespace wastefs::wasteland
