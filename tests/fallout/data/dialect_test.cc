#include <gmock/gmock.h>

#include <random>

#include "codec/fallout/gam/gam.h"
#include "codec/fallout/ini/ini.h"
#include "codec/fallout/ini/text_edit.h"
#include "codec/io/error.h"

namespace wastefs::fallout {
namespace {

// "name=value" for each slot.
std::string SlotsOf(const std::string& text, GamScope scope = GamScope::kMap) {
  std::string slots;
  for (const GamSlot& slot : ParseGam(text, scope).slots) {
    slots += fmt::format("{}={} ", slot.name, slot.initial.value);
  }
  return slots;
}

TEST(GamTest, ReadsSlotsAsTheEngineDoes) {
  const std::pair<std::string, std::string> cases[] = {
      {"A :=1;\nB = -2\r\n\r\n//C :=3;\nD:= +4 ;5\nE :=6", "A=1 B=-2 D=4 E=6 "},
      {"A :=1;\n  // note\n \nTITLE\n\x1A", "A=1 =0 =0 =0 =0 "},
      {"A\xC2\xA0 :=1;", "A=1 "},
      {" // B = 7\n#C :=8;\n", "=7 =8 "},
      {"A :=0x10;\nB :=010;\nC;\nD ; = 3\n", "A=0 B=10 C=0 D=0 "},
      {"A :=1;" + std::string(251, '/') + "\r\nB :=2;", "A=1 B=2 "},
      {"A :=1;" + std::string(251, ' ') + "x=9\nB :=2;", "A=1 =9 B=2 "},
      {"A :=1;" + std::string(251, ' ') + "//x\nB :=2;", "A=1 B=2 "}};
  for (const auto& [body, slots] : cases) EXPECT_EQ(SlotsOf("MAP_GLOBAL_VARS:\n" + body), slots);
}

TEST(GamTest, ComparesSixteenBytesOfTheHeader) {
  EXPECT_EQ(SlotsOf("X :=9;\n//GAME_GLOBAL_VARS:\nGAME_GLOBAL_VARS\nA :=1;", GamScope::kGame),
            "A=1 ");
  for (const char* header : {"MAP_GLOBAL_VARS", " MAP_GLOBAL_VARS:", "map_global_vars:"}) {
    EXPECT_EQ(SlotsOf(std::string(header) + "\nA :=1;"), "");
  }
}

TEST(GamTest, LabelsLeaveStraySlotsOut) {
  EXPECT_THAT(ParseGam("MAP_GLOBAL_VARS:\n NUMBER\nA :=1;\n", GamScope::kMap).Labels(),
              ::testing::ElementsAre("A", ""));
}

TEST(IniTest, MergesSectionsAndKeepsTheLastKey) {
  const Ini ini("[ A ] ; x\n k = 1 ; y\nK=2=3\n[b]\n#c=4\n[a]\nj\t=\n");
  EXPECT_EQ(ini.Get("a", "k"), "2=3");
  EXPECT_EQ(ini.Get("A", "J"), "");
  EXPECT_EQ(ini.Get("b", "#c"), "4");
  EXPECT_EQ(ini.Get("b", "k"), std::nullopt);
  EXPECT_EQ(ini.sections().size(), 2U);
}

TEST(IniTest, ReadsTheEndOfALongLineAsANewLine) {
  const std::string text =
      "[a]\nk=" + std::string(253, 'x') + "lost\n;" + std::string(254, ' ') + "j=1";
  const Ini ini(text);
  EXPECT_EQ(ini.Get("a", "k"), std::string(253, 'x'));
  EXPECT_EQ(ini.Get("a", "j"), "1");
}

TEST(TextEditTest, RefusesOverlappingChanges) {
  TextEdit edit("key=one,two");
  edit.Replace(edit.text().substr(4), "all");
  edit.Replace(edit.text().substr(8), "part");
  EXPECT_THROW(edit.Result(), Error);
}

TEST(TextEditTest, RemovingAnAddedLineGivesTheTextBack) {
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    const std::string line_end = random() % 2 == 0 ? "\n" : "\r\n";
    std::string text = "first" + line_end;
    for (auto lines = random() % 5; lines > 0; --lines)
      text += std::string(random() % 3, 'x') + line_end;
    if (random() % 2 == 0) text += "last";
    TextEdit adding(text);
    adding.AddLinesAfter(adding.text().substr(random() % text.size(), 0), "new");
    TextEdit removing(adding.Result());
    ASSERT_EQ(removing.text().size(), text.size() + line_end.size() + 3);
    removing.RemoveLine(removing.text().substr(removing.text().find("new"), 3));
    ASSERT_EQ(removing.Result(), text);
  }
}

}  // namespace
}  // namespace wastefs::fallout
