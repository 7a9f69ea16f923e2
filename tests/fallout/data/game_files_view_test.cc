// The game's files, archives, prototypes and messages, as the tree shows and edits them.

#include <gmock/gmock.h>

#include <array>
#include <filesystem>
#include <random>
#include <thread>

#include "codec/fallout/data/archive.h"
#include "codec/io/text.h"
#include "tests/builders/fallout_install.h"
#include "tests/fallout/data/sample_game.h"
#include "tests/support/mount.h"
#include "tests/support/process.h"

namespace wastefs::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

std::string KeyPrototype(std::int32_t pid) { return BuildItemPrototype(pid, 6, {77}); }

std::string CritterPrototype(std::int32_t number) {
  Bytes bytes;
  AppendWords(bytes, {0x1000000 + number, 100 * number, 0, 0, 0, 0, 0, -1});
  bytes.resize(416);
  return std::string(AsText(bytes));
}

class GameFilesViewTest : public ::testing::Test {
 protected:
  GameFilesViewTest() {
    // As in the real games, a prototype's file need not have its number.
    master_["proto/items/items.lst"] = "b.pro\r\na.pro\r\n";
    master_["proto/items/b.pro"] = KeyPrototype(1);
    master_["proto/items/a.pro"] = KeyPrototype(2);
    master_["proto/critters/00000001.pro"] = CritterPrototype(1);
    master_["proto/critters/00000002.pro"] = CritterPrototype(2);
    master_["text/english/game/pro_item.msg"] = "{100}{}{Red Key}\r\n{200}{}{Blue\r\n Key}\r\n";
    Put("master.dat", AsText(BuildDat2(master_)));
    Put("fallout2.cfg", "[system]\r\n");
  }

  void Put(const std::string& name, std::string_view content) const {
    CreateFile(game_ + "/" + name, AsBytes(content));
  }

  Scratch scratch_;
  const std::string game_ = scratch_ / "game";
  GameFileMap master_ = SampleGameData();
};

TEST_F(GameFilesViewTest, FilesAreMergedAsTheEngineSeesThem) {
  Put("patch000.dat", AsText(BuildDat2({{"DATA/Quests.txt", "patched"}, {"Art/New.frm", "new"}})));
  Put("data/data/quests.txt", "hidden by the patch");
  Put("data/Data/genrep.txt", "");
  Put("data/SOUND/a.acm", "loose");
  OpenSource source(game_);
  EXPECT_THAT(source.List("data/files"),
              ElementsAre("art", "data", "maps", "proto", "scripts", "sound", "text"));
  EXPECT_THAT(source.List("data/files/art"), ElementsAre("intrface", "new.frm"));
  EXPECT_EQ(source.Read("data/files/data/quests.txt"), "patched");
  EXPECT_EQ(source.Read("data/files/sound/a.acm"), "loose");
  EXPECT_EQ(source.Read("data/files/data/city.txt"), master_.at("data/city.txt"));
  EXPECT_EQ(source.Write("data/files/sound/a.acm", "x"), EACCES);
  EXPECT_THAT(
      Wastefs({"explain", game_, "data/files/data/quests.txt"}).out,
      ::testing::ContainsRegex("Comes from: +patch000.dat .*Hides: +data .*Hides: +master.dat "));
  EXPECT_THAT(Wastefs({"explain", "--json", game_, "data/files/data/quests.txt"}).out,
              HasSubstr(R"("layer": "patch000.dat", "hides": ["data", "master.dat"])"));
}

TEST_F(GameFilesViewTest, DiffOfArchivesIgnoresLetterCase) {
  Put("a.dat", AsText(BuildDat2({{"ART/SAME.FRM", "1"}, {"ART/OTHER.FRM", "2"}})));
  Put("b.dat", AsText(BuildDat2({{"art/same.frm", "1"}, {"art/other.frm", "34"}})));
  EXPECT_EQ(Shell(game_, "wastefs diff a.dat b.dat").out,
            "art/other.frm: 1 bytes -> 2 other bytes\n");
}

TEST_F(GameFilesViewTest, AModsArchiveServesAsAVersionOfTheGame) {
  master_["data/vault13.gam"] += "\r\nGVAR_NEW :=1;\r\n";
  Put("new.dat", AsText(BuildDat2(master_)));
  EXPECT_THAT(Shell(game_, "wastefs diff master.dat new.dat").out,
              HasSubstr("\nold saves no longer load: "));
}

TEST_F(GameFilesViewTest, AMountedArchiveCopiesOutWhole) {
  SKIP_WITHOUT_FUSE();
  master_["Art/Big.FRM"] = std::string(700000, 'x') + "end";
  master_["empty"] = "";
  for (const Bytes& archive : {BuildDat1(master_), BuildDat2(master_)}) {
    const Scratch out;
    CreateFile(out / "a.dat", archive);
    const Mount mount(out / "a.dat");
    ASSERT_EQ(Shell(out.path(), "cp -r --no-preserve=mode '" + mount.path() + "' copy").status, 0);
    GameFileMap copied;
    for (const auto& [name, content] : ReadFiles(out / "copy")) copied[AsciiLower(name)] = content;
    EXPECT_EQ(copied.size(), master_.size());
    for (const auto& [name, content] : master_)
      EXPECT_TRUE(copied[AsciiLower(name)] == content) << name;
  }
}

// Members are unpacked before they are asked for, and readers then catch up with that.
TEST_F(GameFilesViewTest, MembersThatAreReadInOrderAreWholeAndFresh) {
  SKIP_WITHOUT_FUSE();
  std::mt19937 random(1);
  GameFileMap frames;
  const auto pack_new_frames = [&] {
    for (int i = 100; i < 250; ++i) {
      const std::string name = std::to_string(i);
      frames[name].assign(i == 170 ? 600000 : random() % 9000, static_cast<char>(random()));
      master_["art/frames/" + name] = frames[name];
    }
    Put("master.dat", AsText(BuildDat2(master_)));
  };
  pack_new_frames();
  for (const char* mode : {"ro", "rw"}) {
    const Mount mount(game_, {"-o", mode});
    const std::string folder = mount / "data/files/art/frames";
    {
      std::array<std::jthread, 3> readers;
      for (std::jthread& reader : readers) {
        reader = std::jthread([&] { EXPECT_TRUE(ReadFiles(folder) == frames) << mode; });
      }
    }
    pack_new_frames();
    EXPECT_TRUE(Eventually([&] { return ReadFiles(folder) == frames; })) << mode;
  }
}

TEST_F(GameFilesViewTest, OnlyWhoeverReadsADamagedMemberHearsOfIt) {
  SKIP_WITHOUT_FUSE();
  GameFileMap frames;
  for (char name = 'a'; name <= 'j'; ++name) frames[{name}] = std::string(5000, name);
  Bytes archive = BuildDat2(frames, /*packs_all=*/true);
  const fallout::Archive whole(archive.size(), [&](std::size_t offset, std::size_t size) {
    return ToBytes(ByteView(archive).subspan(offset, size));
  });
  archive[whole.Find("f")->offset] ^= 0xFF;
  Put("a.dat", AsText(archive));
  const Mount mount(game_ + "/a.dat");
  EXPECT_EQ(Shell(mount.path(), "ls | grep -vi f | xargs cat | wc -c").out, "45000\n");
  EXPECT_THAT(mount.Log(), Not(HasSubstr("corrupt")));
  EXPECT_THAT(Shell(mount.path(), "cat f").err, HasSubstr("Input/output error"));
  EXPECT_THAT(mount.Log(), HasSubstr("corrupt"));
}

TEST_F(GameFilesViewTest, AMountFollowsAReplacedArchiveAndRenamesAVariable) {
  SKIP_WITHOUT_FUSE();
  const Mount mount(game_);
  EXPECT_EQ(ReadFile(mount / "data/files/data/genrep.txt"), "0, 2000\r\n");
  master_["data/genrep.txt"] = "1, 2000\r\n";
  Put("master.dat", AsText(BuildDat2(master_)));
  EXPECT_TRUE(
      Eventually([&] { return ReadFile(mount / "data/files/data/genrep.txt") == "1, 2000\r\n"; }));
  const Outcome outcome = Shell(mount / "data", R"(
      mv globals/GVAR_WATER_DAYS globals/GVAR_DAYS
      cat globals/GVAR_DAYS
      test ! -e globals/GVAR_WATER_DAYS
      echo 5 > prototypes/items/red_key/cost
      grep -h -e DAYS -e red_key/cost files/data/vault13.gam prototypes/items.txt)");
  EXPECT_EQ(outcome.out,
            "150\nGVAR_DAYS               :=150;  // (2) Counts down.\r\nred_key/cost = 5\n")
      << outcome.err;
}

TEST_F(GameFilesViewTest, DiffNamesTheMembersThatDiffer) {
  Put("a.dat", AsText(BuildDat2({{"art/same", "1"}, {"art/changed", "22"}, {"gone", ""}})));
  Put("b.dat", AsText(BuildDat2({{"art/same", "1"}, {"art/changed", "33"}})));
  EXPECT_EQ(Wastefs({"diff", game_ + "/a.dat", game_ + "/b.dat"}).out,
            "- gone\nart/changed: 2 bytes -> 2 other bytes\n");
}

TEST_F(GameFilesViewTest, NoMemberLeavesTheTree) {
  Put("evil.dat",
      AsText(BuildDat2(
          {{"../up", "1"}, {"a/../../b", "2"}, {"/root", "3"}, {"ok", "4"}, {"a", "5"}})));
  OpenSource source(game_ + "/evil.dat");
  EXPECT_THAT(source.List(""), ElementsAre("\\x2e\\x2e", "a", "ok"));
  EXPECT_EQ(source.Read("\\x2e\\x2e/up"), "1");
  EXPECT_THAT(Wastefs({"check", game_ + "/evil.dat"}).out, HasSubstr("leads out of the archive"));
  Put("cut.dat", AsText(BuildDat2(master_)).substr(0, 500));
  EXPECT_THAT(Wastefs({"ls", game_ + "/cut.dat"}).err, HasSubstr("cut.dat: not a DAT archive"));
}

TEST(RealArchivesTest, EveryMemberHasItsPublishedSize) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::string table = ReadFile(SharedPath("fallout/archives/MEMBERS.tsv"));
  const std::vector<std::string_view> rows = Split(Trim(table), '\n');
  for (const std::string_view row : std::span(rows).subspan(1)) {
    const std::vector<std::string_view> cells = Split(row, '\t');
    std::string path(cells[1]);
    std::ranges::replace(path, '\\', '/');
    OpenSource archive(SharedPath("fallout/archives/" + std::string(cells[0])));
    EXPECT_EQ(std::to_string(archive.Read(path).size()), cells[3]) << row;
  }
}

// Fallout 2 deletes the prototypes of items and critters from the loose root when it starts.
TEST_F(GameFilesViewTest, AnEditedPrototypeGoesWhereItSurvivesAndIsRead) {
  const std::pair<GameFileMap, std::string> engines[] = {
      {{}, "patch000.dat"},
      {{{"patch000.dat", std::string(AsText(BuildDat2({})))}}, "patch002.dat"},
      {{{"ddraw.ini", ";v4.3"}}, "mods/zz_wastefs.dat"},
      {{{"ddraw.ini", ";v3.7\r\n[Misc]\r\nPatchFile=\"nv%03d.dat\" # ours\r\n"},
        {"NV000.DAT", std::string(AsText(BuildDat2({})))}},
       "nv002.dat"},
      {{{"mods/mods_order.txt", "big.dat\r\n"},
        {"mods/big.dat", std::string(AsText(BuildDat2({{"proto/items/b.pro", KeyPrototype(1)}})))}},
       "mods/zz_wastefs.dat"}};
  for (const auto& [files, folder] : engines) {
    const Scratch scratch;
    const std::string game = scratch.Copy(game_, "game");
    WriteGameFiles(game, files);
    const auto before = ReadFiles(game);
    OpenSource source(game);
    EXPECT_THAT(source.List("data/prototypes/items"), ElementsAre("red_key", "blue_key"));
    ASSERT_EQ(source.Set({{"data/prototypes/items/1/cost", "258"},
                          {"data/prototypes/items/blue_key/weight", "3"}}),
              0)
        << source.refusal();
    std::string expected = KeyPrototype(1);
    expected.replace(50, 2, "\1\2");
    EXPECT_TRUE(ReadFile(fmt::format("{}/{}/proto/items/b.pro", game, folder)) == expected)
        << folder;
    EXPECT_EQ(OpenSource(game).Get("data/prototypes/items/1/cost"), "258");
    EXPECT_FALSE(std::filesystem::exists(game + "/data/proto"));
    EXPECT_EQ(Wastefs({"undo", game}).status, 0);
    EXPECT_TRUE(ReadFiles(game) == before) << folder;
  }
}

TEST_F(GameFilesViewTest, APrototypeRefusesWhatTheGameCouldNotUse) {
  OpenSource source(game_);
  EXPECT_EQ(source.Write("data/prototypes/items/1/subtype", "weapon\n"), EACCES);
  EXPECT_EQ(source.Write("data/prototypes/items/1/script", "50331650\n"), EINVAL);
  EXPECT_THAT(source.refusal(), HasSubstr("there is no script 2"));
  EXPECT_EQ(source.Write("data/prototypes/critters/16777217/stats/strength", "9\n"), EINVAL);
  EXPECT_THAT(source.refusal(), HasSubstr("companion"));
  EXPECT_EQ(source.Write("data/prototypes/critters/16777218/stats/strength", "9\n"), 0);
}

TEST_F(GameFilesViewTest, APrototypesFieldsAreExplainedAndTakeNames) {
  Put("data/scripts/scripts.lst", "Door.int\r\nDog.int\r\n");
  Put("data/proto/items/a.pro", BuildItemPrototype(2, 3, Words(17, 0)));
  OpenSource source(game_);
  const std::string gun = "data/prototypes/items/2/";
  const std::string critter = "data/prototypes/critters/16777218/";
  EXPECT_THAT(source.Read(gun + "cost.about"), HasSubstr("Its price"));
  EXPECT_THAT(source.Read(critter + "stats/strength.about"), Not(HasSubstr("Also changes")));
  ASSERT_EQ(source.Set({{gun + "ammo_pid", "Red Key"},
                        {gun + "perk", "weapon_accurate"},
                        {gun + "script", "dog"},
                        {critter + "script", "Dog.int"}}),
            0)
      << source.refusal();
  EXPECT_EQ(source.Get(gun + "ammo_pid") + " " + source.Get(gun + "perk"), "1 59");
  EXPECT_EQ(source.Get(gun + "script"), std::to_string(0x03000001));
  EXPECT_EQ(source.Get(critter + "script"), std::to_string(0x04000001));
  EXPECT_EQ(source.Write(critter + "script", "1\n"), EINVAL);
  EXPECT_THAT(Wastefs({"ls", game_, "data/prototypes/critters/2"}).err, HasSubstr("16777218?"));
}

TEST(RealPrototypesTest, ShowWhatTheGameShows) {
  SKIP_WITHOUT_SHARED_DATA();
  OpenSource game(SharedPath("fallout/games/olympus"));
  EXPECT_EQ(game.List("data/prototypes/items").size(), 603U);
  // As the game's own description of each gives them.
  OpenSource restoration(SharedPath("fallout/games/f2-rp"));
  const std::pair<std::string, const char*> facts[] = {{"m60/min_damage", "18"},
                                                       {"m60/max_damage", "26"},
                                                       {"m60/capacity", "50"},
                                                       {"m60/min_strength", "7"},
                                                       {"44_magnum_jhp/rounds_per_box", "20"},
                                                       {"gamma_gulp_beer/subtype", "drug"}};
  for (const auto& [path, value] : facts)
    EXPECT_EQ(restoration.Get("data/prototypes/items/" + path), value) << path;
  EXPECT_THAT(Wastefs({"dump", SharedPath("fallout/games/olympus"), "data/prototypes"}).out,
              Not(HasSubstr("cannot be read")));
}

TEST(LoneDataFileTest, EachKindOpensAndTakesAnEdit) {
  const Scratch scratch;
  const GameFileMap sample = SampleGameData();
  // The file, its content, a value and a new one, and what the file then holds. Pid 20 is also the
  // version that a map begins with.
  const std::array<std::string, 5> files[] = {
      {"00000020.PRO", KeyPrototype(20), "key_code", "65", std::string("\0\0\0A", 4)},
      {"Xy1z_city.txt", sample.at("data/city.txt"), "worldmap/areas/0/size", "Large", "size=Large"},
      {"maps.txt", sample.at("data/maps.txt"), "worldmap/maps/0/automap", "No", "automap=No"},
      {"WORLDMAP.TXT", sample.at("data/worldmap.txt"), "worldmap/data/rare", "7%", "=7%"},
      {"a.msg", "{1}{snd}{Old} # note\r\n", "messages/1", "New", "{1}{snd}{New} # note\r\n"},
      {"b.msg", "{1}{}{Old}\r\n", "messages/5", "New", "{1}{}{Old}\r\n{5}{}{New}\r\n"}};
  for (const auto& [name, content, path, value, result] : files) {
    CreateFile(scratch / name, AsBytes(content));
    OpenSource source(scratch / name);
    ASSERT_EQ(source.Set({{path, value}}), 0) << name << source.refusal();
    EXPECT_THAT(ReadFile(scratch / name), HasSubstr(result));
    EXPECT_THAT(Wastefs({"dump", "--alone", scratch / name}).out, HasSubstr(value));
  }
  EXPECT_EQ(OpenSource(scratch / "a.msg").Write("messages/1", "a } b\n"), EINVAL);
  CreateFile(scratch / "cut.pro", AsBytes(KeyPrototype(1).substr(0, 59)));
  EXPECT_THAT(CheckOutput(scratch / "cut.pro"), HasSubstr("cut.pro: error: it is cut short"));
}

TEST(SmallModTest, OpensWhateverItHas) {
  for (const char* name : {"proto/items/00000040.pro", "text/german/dialog/a.msg", "scripts/a.int",
                           "maps/a.map", "art/items/a.frm", "data/ai.txt", "sound/music/a.acm",
                           "premade/a.gcd", "text/english/credits.txt"}) {
    const Scratch scratch;
    CreateFile(scratch / "mod/" + name, AsBytes(KeyPrototype(40)));
    OpenSource source(scratch / "mod");
    EXPECT_TRUE(source.Read(std::string("data/files/") + name) == KeyPrototype(40));
    EXPECT_EQ(source.List("data/prototypes/items").size(),
              std::string_view(name).ends_with(".pro") ? 1U : 0U);
  }
}

TEST_F(GameFilesViewTest, ADisplayNameIsSetWhereItIsShown) {
  OpenSource source(game_);
  ASSERT_EQ(source.Set({{"data/worldmap/areas/0/display_name", "Wet Well"},
                        {"data/worldmap/maps/1/display_name_2", "Attic"},
                        {"data/messages/english/game/map/9000", "Extra"},
                        {"data/prototypes/items/1/name", "Green Key"},
                        {"data/prototypes/items/2/name", "Blue Key"}}),
            0)
      << source.refusal();
  const std::string messages = ReadFile(game_ + "/data/text/english/game/map.msg");
  for (const char* record : {"{1500}{}{Wet Well}", "{205}{}{Attic}", "{9000}{}{Extra}"})
    EXPECT_THAT(messages, HasSubstr(record));
  EXPECT_EQ(ReadFile(game_ + "/data/text/english/game/pro_item.msg"),
            "{100}{}{Green Key}\r\n{200}{}{Blue\r\n Key}\r\n");
}

TEST_F(GameFilesViewTest, AMapGetsAGam) {
  OpenSource source(game_);
  EXPECT_EQ(source.Set({{"data/maps/dessert/vars/append", "MVAR_A"}}), ENOENT);
  ASSERT_EQ(source.Set({{"data/maps/desert/vars/append", "MVAR_A=2"}}), 0) << source.refusal();
  EXPECT_EQ(ReadFile(game_ + "/data/maps/desert.gam"),
            "MAP_GLOBAL_VARS:\r\nMVAR_A :=2; // (0)\r\n");
  ASSERT_EQ(source.MakeDirectory("data/maps/cave"), 0) << source.refusal();
  EXPECT_THAT(source.List("data/maps"), Contains("CAVE"));
}

TEST(RenameTest, ChangesOnlyTheNameThatLabelsTheIndex) {
  const SampleGame game;
  OpenSource source(game.path());
  const std::string before = game.Text("data/vault13.gam");
  EXPECT_EQ(source.Write("data/globals/rename", "GVAR_KARMA GVAR_WELL_FIXED\n"), EEXIST);
  EXPECT_EQ(source.Write("data/globals/rename", "GVAR_NONE GVAR_X\n"), ENOENT);
  EXPECT_EQ(source.Write("data/globals/rename", "GVAR_KARMA 7\n"), EINVAL);
  ASSERT_EQ(source.Write("data/globals/rename", "0=GVAR_REPUTE\n"), 0) << source.refusal();
  EXPECT_EQ(game.Text("data/vault13.gam"), Replaced(before, "GVAR_KARMA ", "GVAR_REPUTE"));
  game.Put("global.h", "#define GVAR_REPUTE (0)\n#define GVAR_FIXED (1)\n");
  EXPECT_EQ(OpenSource(game.path()).Write("data/globals/rename", "GVAR_REPUTE GVAR_X\n"), EINVAL);
  EXPECT_EQ(OpenSource(game.path()).Write("data/globals/rename", "GVAR_WELL_FIXED GVAR_FIXED\n"),
            0);

  SKIP_WITHOUT_SHARED_DATA();
  const Scratch scratch;
  OpenSource stock(scratch.Copy(SharedPath("fallout/games/f2/data"), "data"));
  ASSERT_EQ(stock.Write("data/globals/rename", "GVAR_MODOC_BRAHMIN_ALIVE GVAR_COWS\n"), 0)
      << stock.refusal();
  EXPECT_THAT(stock.Read("data/global_names.txt"), HasSubstr("\n115 GVAR_COWS "));
}

}  // namespace
}  // namespace wastefs::testing
