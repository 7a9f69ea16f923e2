#include "codec/io/advice.h"

#include <unistd.h>

#include <algorithm>
#include <set>

#include "codec/io/text.h"
#include "tests/fallout/save/slot_fixture.h"
#include "tests/support/process.h"

namespace wastefs::testing {
namespace {

// Each ends its line, after "to PURPOSE: ".
std::vector<std::string> CommandsOfCheck(const std::string& slot) {
  std::vector<std::string> commands;
  const std::string lines = Wastefs({"check", slot}).out;
  for (const std::string_view line : Split(lines, '\n')) {
    const std::size_t start = std::min(line.find(": wastefs "), line.find(": (cd "));
    if (start != std::string_view::npos) commands.emplace_back(line.substr(start + 2));
  }
  return commands;
}

// Pastes all the advice for `slot` forwards, and then for a copy of it backwards, each twice. All
// must end in the same files, with nothing left to advise.
void FollowAdvice(const std::string& slot) {
  std::vector<std::string> commands = CommandsOfCheck(slot);
  ASSERT_THAT(commands, Not(IsEmpty()));
  const auto paste_twice = [&] {
    for (const std::string& command : commands) {
      const Outcome outcome = Shell("/", command);
      EXPECT_EQ(outcome.status, 0) << command << '\n' << outcome.err;
    }
    EXPECT_THAT(CommandsOfCheck(slot), IsEmpty());
    FileContents files = DecodedFiles(slot);
    for (const std::string& command : commands) Shell("/", command);
    EXPECT_THAT(DifferingFiles(files, DecodedFiles(slot)), IsEmpty());
    return files;
  };
  const FileContents damaged = ReadFiles(slot);
  const FileContents forwards = paste_twice();
  if (commands.size() == 1) return;
  for (const auto& [name, content] : damaged) {
    CreateFile(fmt::format("{}/{}", slot, name), AsBytes(content));
  }
  std::reverse(commands.begin(), commands.end());
  EXPECT_THAT(DifferingFiles(forwards, paste_twice()), IsEmpty());
}

void Cut(const std::string& file) { ASSERT_EQ(truncate(file.c_str(), 300), 0) << file; }

std::multiset<std::string> ContentsOf(const std::string& folder) {
  std::multiset<std::string> contents;
  for (const auto& file : ReadFiles(folder)) contents.insert(file.second);
  return contents;
}

TEST(SuggestedCommandTest, AShellReadsEachWordBack) {
  for (const std::string word :
       {"", "a b", "it's", "$(echo x)`y`", "*", "~", "!a", "a\\b", "é", "l1\nl2'\\", "\3770\x1b"}) {
    EXPECT_EQ(Shell("/", "printf '[%s]' " + Printable(ShellWord(word))).out, '[' + word + ']');
  }
  EXPECT_EQ(SuggestedCommand("ls", {"a", "-l"}, {"--json"}), "wastefs ls --json -- a -l");
}

TEST(RealAdviceTest, RepairsOfEveryKindWorkInAnyOrder) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const std::string name : {"f1-05", "f2-04", "f2-rp-03"}) {
    SCOPED_TRACE(name);
    const Scratch scratch;
    const std::string slot = scratch.Copy(RealSlot(name), "it's a\n$slot");
    OpenSource source(slot);
    const std::string queue = source.Read("queue.txt");
    Bytes events;
    AppendWords(events, {6 + static_cast<std::int32_t>(source.List("queue").size())});
    // Before the healthy ones, and four of them alike.
    for (int i = 0; i < 6; ++i) AppendWords(events, {1, 12, 17000 + i / 4});
    const std::vector<std::string> blocks = source.List("blocks");
    const std::string block =
        "blocks/" + *std::ranges::find_if(
                        blocks, [](const std::string& each) { return each.ends_with("queue"); });
    ASSERT_EQ(source.Write(block, std::string(AsText(events)) + source.Read(block).substr(4)), 0)
        << source.refusal();
    std::vector<std::string> maps = source.List("maps");
    std::erase_if(
        maps, [&](const std::string& map) { return source.Get("header/map").starts_with(map); });
    Cut(fmt::format("{}/{}.SAV", slot, maps.front()));
    ASSERT_EQ(unlink(fmt::format("{}/{}.SAV", slot, maps.back()).c_str()), 0);
    std::string save = ReadFile(slot + "/SAVE.DAT");
    save[30055 + 4 * 18 + 3] ^= 4;
    CreateFile(slot + "/SAVE.DAT", AsBytes(save));

    FollowAdvice(slot);
    EXPECT_EQ(OpenSource(slot).Read("queue.txt"), queue);
    EXPECT_EQ(OpenSource(slot).List("maps").size(),
              OpenSource(RealSlot(name)).List("maps").size() - 2);
  }
}

TEST(RealAdviceTest, AJourneyLeavesNothingToRepair) {
  SKIP_WITHOUT_SHARED_DATA();
  const Scratch scratch;
  const std::string slot = scratch.Copy(RealSlot("f2-08"), "slot");
  ASSERT_EQ(OpenSource(slot).Set({{"header/map", "ARBRIDGE"}}), 0);
  EXPECT_THAT(CommandsOfCheck(slot), IsEmpty());
  EXPECT_THAT(OpenSource(slot).Read("queue.txt"), HasSubstr("midnight"));
}

TEST(RealAdviceTest, LeavingADamagedMapLosesNobodyUnasked) {
  SKIP_WITHOUT_SHARED_DATA();
  const Scratch scratch;
  const std::string slot = scratch.Copy(RealSlot("f2-04"), "slot");
  Cut(slot + "/DENBUS1.SAV");
  OpenSource source(slot);
  EXPECT_EQ(source.Set({{"header/map", "KLADWTWN"}}), EINVAL);
  EXPECT_THAT(source.refusal(), HasSubstr("would be lost"));
  EXPECT_THAT(CheckLines(slot), HasSubstr("and lose sulik, vic: "));
  FollowAdvice(slot);
  EXPECT_EQ(CheckLines(slot), "");
  EXPECT_THAT(OpenSource(slot).List("party"), IsEmpty());
}

TEST(RealAdviceTest, SfallsFileIsRepairedByTheCommandAsPrinted) {
  SKIP_WITHOUT_SHARED_DATA();
  const Scratch scratch;
  const std::string slot = scratch.Copy(RealSlot("f2-rp-03"), "my slot");
  const std::string globals = OpenSource(slot).Read("sfall/globals.txt");
  ASSERT_EQ(Shell(slot, "truncate -s -9 [Ss][Ff][Aa][Ll][Ll][Gg][Vv].*").status, 0);
  FollowAdvice(slot);
  EXPECT_EQ(OpenSource(slot).Read("sfall/globals.txt"), globals);
}

TEST(RealAdviceTest, NoAdviceRestsOnAMisreadMessage) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::string game = RealSlot("../games/f1-zh");
  const Outcome check = Wastefs({"check", "--game-data", game, RealSlot("f1-04")});
  EXPECT_EQ(check.status, 0) << check.err;
  EXPECT_THAT(check.out, Not(HasSubstr("remove")));
}

using AdviceTest = SlotTest;

TEST_F(AdviceTest, AMissingCurrentMapHasAWayOut) {
  ASSERT_EQ(unlink(In("ARVILLAG.SAV").c_str()), 0);
  EXPECT_EQ(Set({{"header/map", "KLADWTWN"}}), EINVAL);
  FollowAdvice(path);
  EXPECT_THAT(List("maps"), ElementsAre("DENBUS1", "KLADWTWN"));
}

// As other editors and faulty scripts leave them.
TEST_F(AdviceTest, HalfDoneChangesAreFinished) {
  spec.player.words[6] = 3;  // The last attacker.
  std::vector<ObjectSpec>& village = spec.maps[0].objects;
  village[0].words[6] = 0;
  village[2].words[5] = 7;  // Sulik's team.
  village[4].words[0] = 1;  // The door is open, with a closed one's frame.
  village.push_back({.id = village[4].id, .pid = 0x02000005, .tile = 1});
  spec.events.push_back({.time = 900000, .type = 1});
  spec.events.push_back({.time = 900000, .type = 8, .owner = 10});
  Make(spec);
  EXPECT_THAT(CommandsOfCheck(path), ::testing::SizeIs(6));
  FollowAdvice(path);
  EXPECT_EQ(CheckLines(path), "");
}

TEST_F(AdviceTest, ACompanionGetsHisLostScriptBack) {
  std::string map = Decoded(ReadFile(In("KLADWTWN.SAV")));
  Bytes sid;
  AppendWords(sid, {0x04000000 + 18062});
  Overwrite("KLADWTWN.SAV", map.replace(map.rfind(AsText(sid)), 4, "\xff\xff\xff\xff"));
  EXPECT_THAT(CheckLines(path), HasSubstr("vic has no script"));
  FollowAdvice(path);
  EXPECT_NE(Get("maps/KLADWTWN/objects/critters/18062/sid"), "-1");
}

TEST_F(AdviceTest, ABackupIsKept) {
  Overwrite("SAVE.BAK", ReadFile(In("SAVE.DAT")));
  Overwrite("SAVE.BAK.kept", "an earlier one");
  const std::multiset<std::string> before = ContentsOf(path);
  FollowAdvice(path);
  EXPECT_TRUE(ContentsOf(path) == before);
  EXPECT_EQ(Get("header/name"), "Narg");
}

TEST_F(AdviceTest, GoingBackKeepsTheHalfWrittenFilesToo) {
  ASSERT_EQ(Shell(path, "for f in SAVE.DAT *.SAV; do mv $f ${f%.*}.BAK; done").status, 0);
  Overwrite("SAVE.DAT", ReadFile(In("SAVE.BAK")).substr(0, 32000));
  Overwrite("ARVILLAG.SAV", "half");
  const std::multiset<std::string> before = ContentsOf(path);
  FollowAdvice(path);
  EXPECT_TRUE(ContentsOf(path) == before);
  EXPECT_THAT(Unexpected(), ElementsAre("ARVILLAG.SAV.~1~", "SAVE.DAT.~1~"));
}

TEST_F(AdviceTest, AMapsNameStaysAnOperandAndReachesNoOtherFile) {
  const SlotSpec sample = spec;
  for (const std::string name : {"--from=", "-h", "a'; b", "\xe9\x1b", "DENBUS1.SAV", "AUTOMAP"}) {
    SCOPED_TRACE(name);
    Make(sample);
    spec.maps.push_back(spec.maps.back());
    spec.maps.back().name = name;
    Overwrite("SAVE.DAT", std::string(AsText(BuildSaveDat(spec))));
    FollowAdvice(path);
    spec = sample;
    EXPECT_THAT(Unexpected(), IsEmpty());
  }
}

TEST_F(AdviceTest, AForeignItemIsFoundInTheSecondOfTwoBags) {
  const ObjectSpec foreign{.pid = 600};
  const ObjectSpec bag{.pid = 46, .inventory = {{.pid = 40}}};
  spec.player.inventory = {foreign, bag, foreign, {.pid = 46, .inventory = {foreign}}};
  Make(spec);
  FollowAdvice(path);
  EXPECT_THAT(List("player/inventory"), ::testing::SizeIs(2));
  EXPECT_THAT(List("player/inventory/46/inventory"), ElementsAre("stimpak"));
  EXPECT_THAT(List("player/inventory/46.2/inventory"), IsEmpty());
}

}  // namespace
}  // namespace wastefs::testing
