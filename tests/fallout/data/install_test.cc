#include <gmock/gmock.h>

#include <filesystem>

#include "codec/io/text.h"
#include "tests/builders/fallout_install.h"
#include "tests/builders/fallout_slot.h"
#include "tests/fallout/data/sample_game.h"
#include "tests/support/mount.h"
#include "tests/support/process.h"

namespace wastefs::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

// The sample game packed into master.dat, with its map files and a setting that names the engine.
class InstallTest : public ::testing::Test {
 protected:
  InstallTest() {
    for (const char* map : {"desert", "drywell", "truck"})
      master_[std::string("maps/") + map + ".map"] =
          AsText(BuildFalloutMap({.name = AsciiUpper(map), .saved = false}, 20));
    Put("master.dat", AsText(BuildDat2(master_)));
    Put("fallout2.cfg", "[system]\r\nlanguage=english\r\n");
  }

  void Put(const std::string& name, std::string_view content) const {
    CreateFile(path_ + "/" + name, AsBytes(content));
  }

  Scratch scratch_;
  const std::string path_ = scratch_ / "game";
  GameFileMap master_ = SampleGameData();
};

TEST_F(InstallTest, WritesAnArchivedFileLooseAndLeavesTheArchive) {
  const std::string archive = ReadFile(path_ + "/master.dat");
  OpenSource source(path_);
  EXPECT_EQ(CheckOutput(path_), "");
  EXPECT_THAT(source.Read("status"), HasSubstr("an edit is written to data/data/vault13.gam"));
  ASSERT_EQ(source.Write("data/globals/GVAR_KARMA", "5\n"), 0);
  ASSERT_EQ(source.Write("data/sources/quests.msg", "{100}{}{Dig.}"), 0);
  EXPECT_EQ(ReadFile(path_ + "/data/data/vault13.gam"),
            Replaced(master_.at("data/vault13.gam"), ":=0", ":=5"));
  EXPECT_EQ(ReadFile(path_ + "/data/text/english/game/quests.msg"), "{100}{}{Dig.}");
  EXPECT_TRUE(ReadFile(path_ + "/master.dat") == archive);
  EXPECT_EQ(Wastefs({"undo", "--all", path_}).status, 0);
  EXPECT_EQ(ReadFiles(path_).size(), 2U);
}

TEST_F(InstallTest, WritesAboveAPatchThatHidesTheLooseFolder) {
  Put("patch000.dat", AsText(BuildDat2({{"data/city.txt", master_.at("data/city.txt")}})));
  OpenSource source(path_);
  ASSERT_EQ(source.Write("data/worldmap/areas/0/size", "Large\n"), 0);
  EXPECT_THAT(ReadFile(path_ + "/patch002.dat/data/city.txt"), HasSubstr("size=Large"));
  EXPECT_EQ(source.Get("data/worldmap/areas/0/size"), "Large");
}

TEST_F(InstallTest, TakesAFiftiethAreaOnlyWithSfall) {
  EXPECT_EQ(OpenSource(path_).MakeDirectory("data/worldmap/areas/49"), EINVAL);
  Put("ddraw.ini", "[Misc]\r\n");
  EXPECT_EQ(OpenSource(path_).MakeDirectory("data/worldmap/areas/49"), 0);
  EXPECT_THAT(CheckOutput(path_), Not(HasSubstr("sfall")));
}

TEST_F(InstallTest, ShowsEditsAndChecksItsSaves) {
  EXPECT_THAT(OpenSource(path_).List("saves"), ::testing::IsEmpty());
  WriteSlot(path_ + "/data/SAVEGAME/SLOT01");
  OpenSource source(path_);
  ASSERT_EQ(source.Write("saves/SLOT01/globals/1", "77\n"), 0) << source.refusal();
  EXPECT_EQ(OpenSource(path_ + "/data/SAVEGAME/SLOT01").Get("globals/1"), "77");
  EXPECT_EQ(Wastefs({"undo", path_}).status, 0);
  Put("data/SAVEGAME/SLOT01/SAVE.DAT", "FALLOUT SAVE FILE");
  EXPECT_THAT(CheckOutput(path_), HasSubstr("data/SAVEGAME/SLOT01/SAVE.DAT: error: "));
}

TEST_F(InstallTest, NamesMissingFiles) {
  master_.erase("maps/truck.map");
  master_.erase("data/vault13.gam");
  master_["data/worldmap.txt"] += "walk_mask_name=coast\r\n";
  Put("master.dat", AsText(BuildDat2(master_)));
  const std::string output = CheckOutput(path_);
  EXPECT_THAT(
      output,
      HasSubstr("maps.txt:18: warning: [Map 002] map_name: the game has no maps/truck.map"));
  EXPECT_THAT(output, HasSubstr("the game has no data/coast.msk"));
  EXPECT_THAT(output, HasSubstr("data/vault13.gam: warning: the game needs this file"));
}

TEST_F(InstallTest, ADamagedArchiveLeavesLooseFilesUsable) {
  Put("master.dat", "not an archive at all");
  Put("data/data/vault13.gam", master_.at("data/vault13.gam"));
  OpenSource source(path_);
  EXPECT_EQ(source.Write("data/globals/0", "1\n"), 0) << source.refusal();
  EXPECT_THAT(source.Read("data/problems"), HasSubstr("master.dat: error: "));
  EXPECT_THAT(source.Read("status"), HasSubstr("master.dat: "));
}

TEST_F(InstallTest, EveryProblemOfADamagedArchiveNamesAFileThatExists) {
  const std::string install = scratch_ / "with saves";
  const std::string slot = WriteInstall(install, SampleFallout2Slot());
  CreateFile(install + "/master.dat", AsBytes("not an archive at all"));
  for (const std::string& source : {install, install + "/data/SAVEGAME", slot}) {
    int about_archive = 0;
    for (const Problem& problem : OpenSource(source).Check()) {
      EXPECT_TRUE(std::filesystem::exists(std::filesystem::path(source) / problem.file))
          << ToLine(problem);
      about_archive += problem.file.ends_with("master.dat") ? 1 : 0;
    }
    EXPECT_EQ(about_archive, 1) << source;
  }
}

TEST_F(InstallTest, WarnsOfEmptyLinesThatFalloutOneCountsOnUnix) {
  const std::string first = scratch_ / "first";
  CreateFile(first + "/fallout.cfg", AsBytes("[system]\r\n"));
  CreateFile(first + "/DATA/DATA/VAULT13.GAM", AsBytes(master_.at("data/vault13.gam")));
  EXPECT_THAT(CheckOutput(first), HasSubstr("VAULT13.GAM:4: warning: on Linux and macOS"));
}

TEST_F(InstallTest, IsEditedThroughAMount) {
  SKIP_WITHOUT_FUSE();
  const Mount mount(path_);
  const Outcome outcome = Shell(mount / "data", R"(
      echo GVAR_NEW > globals/append
      sed -i 's/^GVAR_NEW = 0/GVAR_NEW = 4/' globals.txt
      mkdir worldmap/maps/3
      echo No > worldmap/maps/3/saved
      echo 9 > worldmap/encounter_tables/Flats/entries/0/chance
      sed -i 's/=Medium/=Large/' sources/city.txt
      if sed -i 's/=Large/=Huge/' sources/city.txt; then exit 1; fi
      if sed -i '/GVAR_KARMA/d' sources/vault13.gam; then exit 1; fi
      cat globals/4 worldmap/areas/0/size worldmap/maps/map3/saved
      cut -d, -f1 worldmap/encounter_tables/0/enc_00)");
  EXPECT_EQ(outcome.out, "4\nLarge\nNo\nChance:9%\n") << outcome.err << mount.Log();
  Put("data/data/vault13.gam", Replaced(master_.at("data/vault13.gam"), ":=150", ":=9"));
  // The mount may also see the file while it is empty, when it has no variables.
  EXPECT_TRUE(Eventually([&] { return Shell(mount / "data", "cat globals/2").out == "9\n"; }));
  EXPECT_THAT(ReadFile(mount / "errors"), HasSubstr("GVAR_WELL_FIXED would move"));
  EXPECT_THAT(ReadFile(path_ + "/data/data/city.txt"), HasSubstr("size=Large\r\n"));
}

TEST(DataDiffTest, CarriesChangesAndNewEntriesToAnotherCopy) {
  const SampleGame one;
  const SampleGame other;
  ASSERT_EQ(OpenSource(other.path())
                .Set({{"data/globals/2", "1"},
                      {"data/worldmap/maps/3/lookup_name", "Salt Flat"},
                      {"data/worldmap/encounter_tables/0/entries/0/chance", "9"},
                      {"data/worldmap/encounter_groups/Ants/type_00", "pid:1"}}),
            0);
  const Outcome sheet = Wastefs({"diff", "--sheet", one.path(), other.path()});
  const Outcome applied = Wastefs({"apply", one.path()}, sheet.out);
  EXPECT_EQ(applied.status, 0) << applied.err << sheet.out;
  EXPECT_TRUE(ReadFiles(one.path()) == ReadFiles(other.path()));
}

}  // namespace
}  // namespace wastefs::testing
