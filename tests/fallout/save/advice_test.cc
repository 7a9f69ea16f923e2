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
       {"", "a b", "it's", "$(echo x)`y`", "*", "~", "!a", "a\\b", "é", "l1\nl2'\\",
        "\xff"
        "0\x1b"}) {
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
    std::vector<tree::Assignment> lines;
    for (int i = 0; i < 6; ++i) {  // Before the healthy ones, and four of them alike.
      lines.push_back({fmt::format("queue/{}/time", 900 + i), "1"});
      lines.push_back({fmt::format("queue/{}/owner", 900 + i), std::to_string(17000 + i / 4)});
    }
    ASSERT_EQ(source.Set(lines), 0) << source.refusal();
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

TEST(RealAdviceTest, HealthyEventsOutlastTheRepairsAfterTravel) {
  SKIP_WITHOUT_SHARED_DATA();
  const Scratch scratch;
  const std::string slot = scratch.Copy(RealSlot("f2-08"), "slot");
  ASSERT_EQ(OpenSource(slot).Set({{"header/map", "ARBRIDGE"}}), 0);
  const auto midnights = [&] {
    const std::string queue = OpenSource(slot).Read("queue.txt");
    return std::ranges::count_if(Split(queue, '\n'),
                                 [](auto line) { return line.ends_with("midnight"); });
  };
  const auto before = midnights();
  ASSERT_GT(before, 0);
  FollowAdvice(slot);
  EXPECT_EQ(midnights(), before);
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
