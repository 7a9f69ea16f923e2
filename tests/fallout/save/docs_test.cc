// Runs the ```console blocks of the README and of docs/. A line that begins with "$ " is a command,
// one with "> " continues it, and the rest is its output. The blocks of a page share one folder.
#include <filesystem>

#include "codec/io/text.h"
#include "tests/builders/fallout_install.h"
#include "tests/builders/fallout_story.h"
#include "tests/builders/manual_samples.h"
#include "tests/fallout/save/slot_fixture.h"
#include "tests/support/mount.h"
#include "tests/support/process.h"

namespace wastefs::testing {
namespace {

struct ConsoleBlock {
  std::string heading;
  std::string transcript;
};

std::vector<ConsoleBlock> ConsoleBlocksOf(const std::string& page) {
  std::vector<ConsoleBlock> blocks;
  std::string heading;
  std::string_view fence;
  const std::string text = ReadFile(CheckoutPath(page));
  for (const std::string_view line : Split(text, '\n')) {
    if (line.starts_with("```")) {
      fence = fence.empty() ? line : "";
      if (fence == "```console") blocks.push_back({heading, ""});
    } else if (fence == "```console") {
      blocks.back().transcript.append(line).push_back('\n');
    } else if (fence.empty() && line.starts_with('#')) {
      heading = line;
    }
  }
  return blocks;
}

// One shell runs them all, and prints each command before its output.
std::string ScriptOf(const std::string& transcript) {
  std::string script =
      "set +e; exec 2>&1; export LC_ALL=C.UTF-8\n"
      "trap 'fusermount3 -uzq \"$top/mnt\" 2>/dev/null; exit 0' EXIT TERM; top=$PWD\n";
  std::string shown;
  std::string command;
  const auto finish_command = [&] {
    if (command.empty()) return;
    script += "status=$?; cat <<'SHOWN'\n" + std::exchange(shown, "") + "SHOWN\n(exit $status)\n";
    script += std::exchange(command, "");
  };
  for (const std::string_view line : Split(transcript, '\n')) {
    const bool continues = !command.empty() && line.starts_with("> ");
    if (!continues) finish_command();
    if (!continues && !line.starts_with("$ ")) continue;
    shown.append(line).push_back('\n');
    command.append(line.substr(2)).push_back('\n');
  }
  return script;
}

// Paths are shown from the folder down.
std::string RunBlock(const Scratch& folder, const ConsoleBlock& block) {
  std::string output = Shell(folder.path(), ScriptOf(block.transcript)).out;
  const std::string prefix = (IsUnderWine() ? "Z:" : "") + folder.path() + '/';
  for (std::size_t at = 0; (at = output.find(prefix, at)) != std::string::npos;) {
    output.erase(at, prefix.size());
  }
  return output;
}

bool NeedsFuse(const ConsoleBlock& block) {
  return block.transcript.find(" mnt") != std::string::npos;
}

std::vector<std::string> ManualPages() {
  std::vector<std::string> pages{"README.md", "CHANGELOG.md"};
  for (const std::string& name : ListDirectory(CheckoutPath("docs"))) {
    if (name.ends_with(".md")) pages.push_back("docs/" + name);
  }
  return pages;
}

// "Is it safe?" is linked to as "is-it-safe".
std::vector<std::string> AnchorsOf(const std::string& file) {
  std::vector<std::string> anchors;
  const std::string text = AsciiLower(ReadFile(file));
  for (const std::string_view line : Split(text, '\n')) {
    if (!line.starts_with('#')) continue;
    std::string& anchor = anchors.emplace_back();
    for (const char c : line.substr(line.find(' ') + 1)) {
      if (c == ' ' || c == '-') anchor += '-';
      if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) anchor += c;
    }
  }
  return anchors;
}

TEST(DocsTest, EveryLinkLeadsSomewhere) {
  int links = 0;
  for (const std::string& page : ManualPages()) {
    const std::string text = ReadFile(CheckoutPath(page));
    for (std::size_t at = 0; (at = text.find("](", at)) != std::string::npos; ++links) {
      at += 2;
      const std::string link = text.substr(at, text.find(')', at) - at);
      if (link.starts_with("http")) continue;
      const std::string name = link.substr(0, link.find('#'));
      const std::string file =
          CheckoutPath(name.empty() ? page : page.substr(0, page.find('/') + 1) + name);
      ASSERT_TRUE(std::filesystem::exists(file)) << page << ": " << link;
      if (name == link) continue;
      EXPECT_THAT(AnchorsOf(file), Contains(link.substr(name.size() + 1))) << page;
    }
  }
  EXPECT_GE(links, 50);
}

TEST(DocsTest, EveryExamplePrintsWhatItShows) {
  int blocks_run = 0;
  for (const std::string& page : ManualPages()) {
    const std::vector<ConsoleBlock> blocks = ConsoleBlocksOf(page);
    if (blocks.empty()) continue;
    const Scratch folder;
    WriteManualSamples(folder.path());
    for (const ConsoleBlock& block : blocks) {
      if (NeedsFuse(block) && !CanMount()) break;  // Later blocks may build on it.
      EXPECT_EQ(RunBlock(folder, block), block.transcript) << page << ": " << block.heading;
      ++blocks_run;
    }
  }
  EXPECT_GE(blocks_run, 9);
}

// The very commands of the page, on a real save in place of the sample.
class RealRecipeTest : public ::testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_SHARED_DATA(); }

  OpenSource Start(const std::string& save, const std::string& as = "SAVEGAME/SLOT01") {
    CreateFile(folder_ / "SAVEGAME/empty", {});
    slot_ = folder_.Copy(RealSlot(save), as);
    return OpenSource(slot_);
  }

  OpenSource Follow(const std::string& recipe) {
    for (const ConsoleBlock& block : ConsoleBlocksOf("docs/recipes.md")) {
      if (block.heading.find(recipe) != std::string::npos) output += RunBlock(folder_, block);
    }
    EXPECT_THAT(output, HasSubstr("$ "));
    EXPECT_THAT(output, Not(HasSubstr("\nwastefs: ")));
    EXPECT_EQ(CheckLines(slot_), "");
    return OpenSource(slot_);
  }

  const Scratch& folder() const { return folder_; }

  std::string output;

 private:
  Scratch folder_;
  std::string slot_;
};

TEST_F(RealRecipeTest, Stimpaks) {
  Start("f1-02");
  EXPECT_EQ(Follow("stimpaks").Get("player/inventory/40/count"), "10");
}

TEST_F(RealRecipeTest, Radiation) {
  ASSERT_THAT(Start("f2-04").Read("queue.txt"), HasSubstr("type = radiation"));
  OpenSource cured = Follow("radiation");
  EXPECT_EQ(cured.Get("player/radiation"), "0");
  EXPECT_THAT(cured.Read("queue.txt"), Not(HasSubstr("type = radiation")));
  EXPECT_EQ(cured.List("queue").size(), 155U);
}

TEST_F(RealRecipeTest, HostileTown) {
  OpenSource save = Start("f2-05");
  const std::string grudge = "maps/KLADWTWN/locals/KCMaida/LVAR_Personal_Enemy";
  ASSERT_EQ(save.Set({{"globals/GVAR_ENEMY_KLAMATH", "1"}, {grudge, "1"}}), 0);
  OpenSource calmed = Follow("hostile town");
  EXPECT_EQ(calmed.Get("globals/GVAR_ENEMY_KLAMATH"), "0");
  EXPECT_EQ(calmed.Get(grudge), "0");
}

TEST_F(RealRecipeTest, StuckQuest) {
  ASSERT_EQ(Start("f2-14", "STUCK").Get("globals/198"), "5");
  WriteGameFiles(folder() / "FALLOUT2", StuckQuestData());
  EXPECT_EQ(Follow("stuck quest").Get("globals/198"), "2");
  EXPECT_THAT(output, HasSubstr("set to 5 by Whiskey Bob"));
}

TEST_F(RealRecipeTest, Water) {
  ASSERT_NE(Start("f1-03", "THIRSTY").Get("globals/10"), "150");
  EXPECT_EQ(Follow("more water").Get("globals/10"), "150");
}

TEST_F(RealRecipeTest, LostCompanion) {
  ASSERT_THAT(Start("f2-14").List("party"), Not(Contains("vic")));
  OpenSource found = Follow("Find the car");
  EXPECT_THAT(output, HasSubstr("car_trunk/pid = 455"));
  EXPECT_EQ(found.Get("party/vic/elevation"), found.Get("player/elevation"));
}

TEST_F(RealRecipeTest, DeadCompanion) {
  ASSERT_EQ(Start("f2-09", "KILLED").Write("party/vic/dead", "1"), 0);
  OpenSource revived = Follow("dead companion");
  EXPECT_EQ(revived.Get("party/vic/hit_points"), "30");
  EXPECT_NE(revived.Get("party/vic/sid"), "-1");
}

TEST_F(RealRecipeTest, Fuel) {
  Start("f2-13");
  EXPECT_EQ(Follow("Refuel").Get("worldmap/car/fuel"), "80000");
}

TEST_F(RealRecipeTest, WorldMap) {
  ASSERT_THAT(Start("f2-04").Read("worldmap/fog.txt"), HasSubstr("0"));
  OpenSource revealed = Follow("Reveal");
  EXPECT_THAT(revealed.Read("worldmap/fog.txt"), Not(HasSubstr("0")));
  EXPECT_THAT(revealed.Read("worldmap/fog.txt"), HasSubstr("2"));
  EXPECT_EQ(revealed.Get("worldmap/towns/navarro/known"), "1");
}

TEST_F(RealRecipeTest, OneBit) {
  ASSERT_EQ(Start("f2-06").Get("globals/GVAR_MODOC_GENERIC_FLAG_1"), "1073742049");
  EXPECT_EQ(Follow("one bit").Get("globals/GVAR_MODOC_GENERIC_FLAG_1"), "1073742057");
}

TEST_F(RealRecipeTest, ResetMap) {
  ASSERT_THAT(Start("f2-05").List("maps"), Contains("DENBUS1"));
  EXPECT_THAT(Follow("Reset a map").List("maps"), Not(Contains("DENBUS1")));
}

TEST_F(RealRecipeTest, CrashingItem) {
  OpenSource save = Start("f2-05", "CRASHES");
  const std::vector<std::string> items = save.List("player/inventory");
  std::string record = save.Get("player/inventory/leather_armor/record");
  record.replace(3 * 46, 5, "02 58").replace(3 * 36, 2, "00");  // Pid 600, not worn.
  ASSERT_EQ(save.Set({{"player/inventory/600/record", record}}), 0) << save.refusal();
  EXPECT_EQ(Follow("crashes").List("player/inventory"), items);
  EXPECT_THAT(output, HasSubstr("has pid 600"));
}

}  // namespace
}  // namespace wastefs::testing
