#include <fcntl.h>
#include <unistd.h>

#include "codec/io/error.h"
#include "codec/wasteland/executable.h"
#include "tests/support/process.h"
#include "tests/wasteland/game_fixture.h"

namespace wastefs::wasteland {
namespace {

class WastelandDamage : public GameTest {
 protected:
  // What each block of a disk decodes to, less those that cannot be read.
  FileContents ReadableBlocks(const std::string& disk) {
    FileContents blocks;
    for (const std::string& name : game().List(disk + "/blocks")) {
      try {
        blocks.emplace(name, game().Read(fmt::format("{}/blocks/{}", disk, name)));
      } catch (const Error& error) {
        EXPECT_THAT(error.what(), HasSubstr(name));
      }
    }
    return blocks;
  }
};

TEST_F(WastelandDamage, AnySpellingAndEitherFormOfTheExecutableOpen) {
  Build({.packed = false});
  Install({{"game1", installed_["GAME1"]},
           {"Game2", installed_["GAME2"]},
           {"wl.exe", installed_["WL.EXE"]}});
  EXPECT_EQ(CheckText(), "");
  testing::OpenSource by_file(PathOf("Game2"));
  ASSERT_EQ(by_file.Set({{"save/characters/1/skills/climb", "4"}}), 0);
  EXPECT_THAT(testing::ListDirectory(folder_), ElementsAre("Game2", "game1", "wl.exe"));
  EXPECT_NE(Files()["game1"], installed_["game1"]);
}

TEST_F(WastelandDamage, AFileUnderAnotherNameIsShownAlone) {
  testing::OpenSource master(PathOf("MASTER2"));
  EXPECT_THAT(master.List(""),
              ElementsAre("summary", "status", "errors", "save", "items", "game2"));
  EXPECT_THAT(master.Check(), IsEmpty());
}

TEST_F(WastelandDamage, WithoutTheExecutableBlocksAreFoundAndNothingIsGuessed) {
  Build({.slack = 40});
  const FileContents blocks = ReadableBlocks("game1");
  Delete("WL.EXE");
  EXPECT_EQ(ReadableBlocks("game1"), blocks);
  EXPECT_THAT(game().Read("status"),
              AllOf(HasSubstr("WL.EXE: warning: is missing"), HasSubstr("locations are not shown"),
                    HasSubstr("ids are shown")));
  EXPECT_THAT(game().List("game1/maps/01/info"), Not(::testing::Contains("location")));
  EXPECT_THAT(game().List("save/characters/1/skills"), ElementsAre("1", "3", "9"));
  // The padding after the tiles is still theirs.
  const std::string row = Get("game1/maps/01/tiles/0");
  EXPECT_EQ(Set("game1/maps/01/tiles/0", "01 02 03" + row.substr(8)), 0);
}

TEST_F(WastelandDamage, TheShippedMapsBringTheBuiltInNames) {
  Build({.map_counts = {20, 22}});
  Delete("WL.EXE");
  EXPECT_EQ(Get("game2/maps/darwin/info/location"), "21");
  EXPECT_EQ(Get("save/characters/1/items/4/item"), "rope");
}

TEST_F(WastelandDamage, AnExecutableThatDoesNotMatchIsNamedAndNotUsed) {
  const std::string exe = installed_["WL.EXE"];
  Build({.filler_strings = 3, .packed = false});
  std::string wrong_tiles = installed_["WL.EXE"];
  ++wrong_tiles[512 + image::kTileOffsets.offset + 2];
  std::string wrong_order = installed_["WL.EXE"];
  wrong_order[512 + image::kMapOffsets[0].offset] = 1;
  const FileContents blocks = ReadableBlocks("game1");
  for (const std::string& other :
       {exe, wrong_tiles, wrong_order, exe.substr(0, 900), std::string("text")}) {
    Put("WL.EXE", other);
    EXPECT_THAT(CheckText(), AllOf(HasSubstr("WL.EXE: error: "), HasSubstr("does not match"),
                                   Not(HasSubstr("GAME1: error"))));
    EXPECT_EQ(ReadableBlocks("game1"), blocks);
  }
}

TEST_F(WastelandDamage, ADamagedBlockIsNamedAndTheOthersKeepTheirNumbers) {
  for (const bool has_executable : {true, false}) {
    Build({.map_counts = {3, 2}});
    if (!has_executable) Delete("WL.EXE");
    const FileContents blocks = ReadableBlocks("game1");
    ASSERT_EQ(blocks.size(), 7);
    for (const auto& [name, content] : blocks) {
      // The magic, the checksum and the body.
      for (const std::size_t offset : {0U, 4U, 700U}) {
        FlipByte("GAME1", OffsetOf("game1/blocks/" + name) + offset);
        FileContents others = blocks;
        others.erase(name);
        EXPECT_TRUE(ReadableBlocks("game1") == others) << name << ' ' << offset << has_executable;
        EXPECT_THAT(CheckText(), AllOf(HasSubstr("GAME1: error: " + name),
                                       HasSubstr(offset == 0 ? "msq0" : "wrong checksum")));
        Put("GAME1", installed_["GAME1"]);
      }
    }
  }
}

TEST_F(WastelandDamage, AnEditLeavesADamagedBlockAsItIs) {
  FlipByte("GAME1", 700);
  installed_ = Files();
  EXPECT_EQ(Set("game1/maps/00/info/tileset", "2"), EINVAL);
  ASSERT_EQ(Set("game1/maps/01/info/tileset", "2"), 0);
  EXPECT_THAT(ChangedBlocks(), ElementsAre("game1/map-01"));
}

TEST_F(WastelandDamage, ATruncatedFileKeepsItsWholeBlocks) {
  const FileContents blocks = ReadableBlocks("game1");
  const std::vector<std::string> names = game().List("game1/blocks");
  std::vector<std::size_t> offsets;
  offsets.reserve(names.size());
  for (const std::string& name : names) offsets.push_back(OffsetOf("game1/blocks/" + name));
  for (const bool has_executable : {true, false}) {
    if (!has_executable) Delete("WL.EXE");
    FileContents whole;
    for (std::size_t i = 0; i < names.size(); ++i) {
      Put("GAME1", installed_["GAME1"].substr(0, offsets[i] + 500));
      EXPECT_TRUE(ReadableBlocks("game1") == whole) << names[i];
      EXPECT_THAT(CheckText(), HasSubstr("truncated"));
      if (has_executable) {
        EXPECT_THAT(CheckText(),
                    AllOf(HasSubstr(names[i] + ": truncated"), Not(HasSubstr("WL.EXE"))));
      }
      EXPECT_EQ(game().Read("save"), whole.contains("save") ? "game1/save" : "game2/save");
      whole[names[i]] = blocks.at(names[i]);
    }
  }
}

TEST_F(WastelandDamage, SwappedFilesAreShownByContentAndNotEdited) {
  Install({{"GAME1", installed_["GAME2"]},
           {"GAME2", installed_["GAME1"]},
           {"WL.EXE", installed_["WL.EXE"]}});
  EXPECT_THAT(CheckText(),
              AllOf(HasSubstr("GAME1: error: map-00: begins with msq1"), HasSubstr("swapped")));
  EXPECT_EQ(Get("game2/maps/00/info/location"), "7");
  EXPECT_EQ(Set("save/hour", "1"), EINVAL);
  EXPECT_EQ(Files(), installed_);
}

TEST_F(WastelandDamage, OneFileServesWithoutTheOther) {
  Put("GAME2", installed_["GAME1"]);
  EXPECT_THAT(Failure("game2/save/serial"), HasSubstr("swapped or copied over"));
  EXPECT_EQ(Set("save/hour", "1"), 0);
  Delete("GAME2");
  EXPECT_EQ(CheckText(), "GAME2: error: is missing\n");
  EXPECT_EQ(Set("items/knife/damage", "1"), 0);
  Put("GAME1", "a text file");
  EXPECT_THAT(testing::Wastefs({"check", folder_}).out,
              HasSubstr("GAME1: error: not a file of Wasteland"));
}

TEST_F(WastelandDamage, AFileThatIsBeingWrittenIsNeitherShownNorEdited) {
  const int writer = open(PathOf("GAME2").c_str(), O_WRONLY | O_CLOEXEC);
  const testing::Outcome read = testing::Wastefs({"get", folder_, "save/serial"});
  const testing::Outcome edit = testing::Wastefs({"set", folder_, "game1/save/hour=1"});
  close(writer);
  EXPECT_THAT(read.err, HasSubstr("GAME2: is being written"));
  EXPECT_THAT(edit.err, HasSubstr("GAME2: is being written"));
  EXPECT_EQ(Files(), installed_);
}

}  // namespace
}  // namespace wastefs::wasteland
