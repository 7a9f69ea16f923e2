#include "fs/fallout/install/game_files.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "codec/io/error.h"
#include "codec/io/gzip.h"
#include "fs/fallout/check/data/check_data.h"
#include "tests/builders/fallout_install.h"
#include "tests/support/files.h"

namespace wastefs::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class GameFilesTest : public ::testing::Test {
 protected:
  static constexpr const char* kCity = "data\\city.txt";

  static std::string Dat2With(const std::string& city) {
    return std::string(AsText(BuildDat2({{"data/CITY.txt", city}})));
  }

  void Write(const GameFileMap& files) { WriteGameFiles(scratch_ / "game", files); }

  // Every layer that any engine knows, each with its own city.txt.
  void WriteEveryLayer() {
    for (const char* name : {"master.dat", "CRITTER.DAT", "f2_res.dat", "patch000.dat",
                             "Patch001.dat", "patch004.dat"}) {
      Write({{name, Dat2With(name)}});
    }
    Write({{"fallout2.cfg", ""}, {"DATA/Data/City.TXT", "loose"}});
  }

  fallout::GameFiles& Open(const std::string& folder = "game") {
    files_.reset();
    workspace_.emplace(store::Access::kRead);
    const auto install = fallout::FindInstall(*workspace_, scratch_ / folder);
    if (!install) throw std::runtime_error("not recognised: " + folder);
    return files_.emplace(*workspace_, *install);
  }

  std::vector<std::string> SearchOrder() {
    std::vector<std::string> order;
    const fallout::Install& install = Open().install();
    for (const fallout::Layer& layer : install.layers) {
      const bool is_inside = layer.disk.folder == install.root && !layer.disk.name.empty();
      order.push_back(is_inside ? layer.disk.name : layer.disk.AbsolutePath());
    }
    return order;
  }

  std::string Read(const std::string& folder = "game") {
    fallout::GameFiles& files = Open(folder);
    const auto file = files.Find(kCity);
    return file ? std::string(AsText(files.Read(*file))) : "missing";
  }

  std::string WhereToWrite() { return Open().WhereToWrite("data/city.txt").name; }

  Scratch scratch_;
  std::optional<store::Workspace> workspace_;
  std::optional<fallout::GameFiles> files_;
};

TEST_F(GameFilesTest, TheOriginalOpensEvenPatchesAboveTheLooseRoot) {
  WriteEveryLayer();
  Write({{"FALLOUT2.EXE", ""}});
  EXPECT_THAT(SearchOrder(), ElementsAre("patch004.dat", "patch000.dat", "DATA", "CRITTER.DAT",
                                         "f2_res.dat", "master.dat"));
  EXPECT_EQ(Read(), "patch004.dat");
  EXPECT_EQ(WhereToWrite(), "patch006.dat/data/city.txt");
  Write({{WhereToWrite(), "edited"}});
  EXPECT_EQ(Read(), "edited");
  EXPECT_EQ(WhereToWrite(), "patch006.dat/data/city.txt");
}

TEST_F(GameFilesTest, TheCommunityEditionPutsTheHighResolutionPatchFirst) {
  WriteEveryLayer();
  Write({{"fallout2-ce", ""}, {"ddraw.ini", ""}});
  EXPECT_THAT(SearchOrder(),
              ElementsAre("f2_res.dat", "patch004.dat", "Patch001.dat", "patch000.dat", "DATA",
                          "CRITTER.DAT", "master.dat", ::testing::EndsWith("/game")));
  EXPECT_THROW(WhereToWrite(), Error);
}

TEST_F(GameFilesTest, TheForkStopsAtAGapInThePatches) {
  WriteEveryLayer();
  Write({{"ce.dat", Dat2With("")},
         {"mods/a.dat", Dat2With("")},
         {"mods/b.dat", Dat2With("")},
         {"mods/mods_order.txt", "a.dat\nb.dat ; off\n"}});
  EXPECT_THAT(SearchOrder(), ElementsAre("DATA", "mods/a.dat", "Patch001.dat", "patch000.dat",
                                         "ce.dat", "f2_res.dat", "CRITTER.DAT", "master.dat"));
}

TEST_F(GameFilesTest, SfallPutsTheLooseRootAndThenItsModsFirst) {
  WriteEveryLayer();
  Write(
      {{"ddraw.ini", ";sfall\r\n;v4.4.1\r\n[ExtraPatches]\r\nPatchFile0=x.dat\r\nPatchFile7=y\r\n"},
       {"x.dat", Dat2With("")},
       {"y/file", ""},
       {"sfall.dat", Dat2With("")},
       {"Mods/a.dat", Dat2With("")},
       {"Mods/B/file", ""},
       {"Mods/off.dat", Dat2With("")},
       {"Mods/mods_order.txt",
        "\xEF\xBB\xBF"
        "A.DAT \r\n\r\n;off.dat\r\ngone.dat\r\n..\\x.dat\r\nb # note"}});
  EXPECT_THAT(SearchOrder(), ElementsAre("DATA", "Mods/B", "Mods/a.dat", "y", "x.dat",
                                         "patch004.dat", "Patch001.dat", "patch000.dat",
                                         "sfall.dat", "CRITTER.DAT", "f2_res.dat", "master.dat"));
  EXPECT_EQ(WhereToWrite(), "DATA/Data/City.TXT");
  const Problems problems = Open().install().problems;
  ASSERT_EQ(problems.size(), 2U);
  EXPECT_THAT(ToLine(problems[1]), HasSubstr("mods_order.txt:4: warning: mods/ has no gone.dat"));
}

TEST_F(GameFilesTest, SfallWithoutAnOrderTakesItsArchivesByName) {
  Write({{"ddraw.ini", ""},
         {"master.dat", Dat2With("master")},
         {"mods/a.dat", Dat2With("a")},
         {"mods/b.dat", Dat2With("b")}});
  EXPECT_EQ(Read(), "b");
  EXPECT_EQ(WhereToWrite(), "data/data/city.txt");
}

TEST_F(GameFilesTest, AnOldSfallLetsPatchesHideTheLooseRoot) {
  WriteEveryLayer();
  for (const auto& [version, first] : GameFileMap{{"3.3", "patch004.dat"},
                                                  {"3.8.30", "loose"},
                                                  {"4.2.9", "patch004.dat"},
                                                  {"4.3", "loose"}}) {
    for (const char* line_end : {"\r\n", "\n", "\r"}) {
      Write({{"ddraw.ini",
              fmt::format(";sfall configuration settings{0};v{1}{0}", line_end, version)}});
      EXPECT_EQ(Read(), first) << version;
    }
  }
}

TEST_F(GameFilesTest, Fallout1HasNoPatches) {
  Write({{"FALLOUT.CFG", ""},
         {"patch000.dat", Dat2With("patch")},
         {"MASTER.DAT", std::string(AsText(BuildDat1({{"data/city.txt", "master"}})))}});
  EXPECT_EQ(Read(), "master");
  EXPECT_EQ(Open().game(), fallout::Game::kFallout1);
  EXPECT_EQ(Open().Find(kCity).value_or(fallout::GameFile{}).Label(), "MASTER.DAT/DATA/CITY.TXT");
}

TEST_F(GameFilesTest, SettingsMayPointAnywhere) {
  WriteGameFiles(scratch_.path(), {{"Base/Big.dat", Dat2With("outside")}});
  Write({{"sub/Master.dat", Dat2With("inside")}});
  for (const auto& [written, city] : GameFileMap{{"..\\base\\BIG.DAT", "outside"},
                                                 {scratch_ / "Base/Big.dat", "outside"},
                                                 {".\\SUB/master.dat", "inside"},
                                                 {"C:\\Games\\F2\\sub\\master.dat", "inside"}}) {
    Write({{"fallout2.cfg", "[System]\r\nMASTER_DAT = " + written + "\r\n"}});
    EXPECT_EQ(Read(), city) << written;
  }
}

TEST_F(GameFilesTest, AMissingMainArchiveIsNamed) {
  Write({{"Fallout2.cfg", "[system]\nmaster_dat=gone.dat"}, {"data/data/city.txt", "loose"}});
  EXPECT_EQ(Read(), "loose");
  EXPECT_FALSE(Open().install().is_whole);
  ASSERT_EQ(Open().install().problems.size(), 1U);
  EXPECT_THAT(ToLine(Open().install().problems[0]),
              HasSubstr("Fallout2.cfg: warning: the game's main archive, gone.dat"));
}

TEST_F(GameFilesTest, ADataFolderStandsForItsInstall) {
  Write({{"fallout2.cfg", "[system]\nmaster_patches=mods\\mine"},
         {"master.dat", Dat2With("master")},
         {"mods/mine/SaveGame/SLOT01/SAVE.DAT", ""},
         {"other/data/city.txt", "other"}});
  EXPECT_EQ(Read("game/mods/mine"), "master");
  EXPECT_THAT(Open().install().loose_root.name, "mods/mine");
  EXPECT_EQ(Read("game/other"), "other");
  EXPECT_EQ(Read("game/other/data"), "other");
  EXPECT_FALSE(Open("game/other").install().is_whole);
  EXPECT_THROW(Open("game/mods"), std::runtime_error);
}

TEST_F(GameFilesTest, ListsEveryLayerAndInflatesLooseFiles) {
  Write(
      {{"master.dat", std::string(AsText(BuildDat2({{"data/A.txt", ""}, {"data/city.txt", ""}})))},
       {"data/data/CITY.TXT", std::string(AsText(Gzip(AsBytes("inflated"))))}});
  EXPECT_THAT(Open().List("data", ".txt"), ElementsAre("data/a.txt", "data/city.txt"));
  EXPECT_EQ(Read(), "inflated");
  EXPECT_FALSE(Open().Find("../master.dat"));
}

TEST_F(GameFilesTest, MessagesFallBackToEnglish) {
  Write({{"fallout2.cfg", "[system]\nlanguage=german"},
         {"data/text/GERMAN/game/a.msg", ""},
         {"data/text/english/game/a.msg", ""},
         {"data/text/english/game/b.msg", ""}});
  const auto label = [this](const char* name) {
    return Open().Find(name).value_or(fallout::GameFile{}).Label();
  };
  EXPECT_EQ(label("a.msg"), "data/text/GERMAN/game/a.msg");
  EXPECT_EQ(label("b.msg"), "data/text/english/game/b.msg");
}

TEST_F(GameFilesTest, ADamagedArchiveIsNamedAndNotSkipped) {
  Write({{"master.dat", Dat2With("master")}, {"patch000.dat", Dat2With("patch").substr(0, 20)}});
  EXPECT_THROW(Read(), Error);
  const Problems problems = fallout::CheckData(Open());
  ASSERT_EQ(problems.size(), 1U);
  EXPECT_THAT(ToLine(problems[0]), HasSubstr("patch000.dat: error: not a DAT archive"));
}

TEST(RealGameFilesTest, RecognisesEveryDataFolderAndNoSlot) {
  SKIP_WITHOUT_SHARED_DATA();
  store::Workspace workspace(store::Access::kRead);
  for (const std::string& name : ListDirectory(SharedPath("fallout/games"))) {
    if (name == "SOURCES.tsv") continue;
    const auto install = fallout::FindInstall(workspace, SharedPath("fallout/games/" + name));
    ASSERT_TRUE(install) << name;
    const auto game = name.starts_with("f1") ? fallout::Game::kFallout1 : fallout::Game::kFallout2;
    if (name != "f1-rme") {
      EXPECT_EQ(fallout::GameFiles(workspace, install.value_or(fallout::Install())).game(), game)
          << name;
    }
  }
  EXPECT_FALSE(fallout::FindInstall(workspace, SharedPath("fallout/saves/f2-14")));
}

}  // namespace
}  // namespace wastefs::testing
