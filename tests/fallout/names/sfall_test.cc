#include <gmock/gmock.h>

#include <random>

#include "codec/fallout/save/sfall_keys.h"
#include "tests/builders/fallout_slot.h"
#include "tests/support/files.h"
#include "tests/support/open_source.h"

namespace wastefs::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

std::string Little(const Words& words) {
  Bytes bytes;
  for (const std::int32_t word : words) AppendNumber(bytes, kI32Le, word);
  return std::string(AsText(bytes));
}

std::string StoredString(const std::string& text) {
  return Little({3, static_cast<std::int32_t>(text.size()) + 1}) + text + '\0';
}

// The parts of a file as sfall 4 writes it, with one made-up perk and junk in what is unused.
std::string SampleGlobals() { return Little({2}) + "HApStyle" + Little({1, 2, 77, 0, -5, 0}); }
std::string UpToArrays() {
  return Little({0x10000003, 0, 0, 1}) + std::string(1096, 'p') + Little({0, 0});
}
std::string SampleList() {
  return StoredString("my list") + Little({0, 4, 0x70001, 5, 2, 0x3FC00000}) + StoredString("hi") +
         Little({0, 0});
}
std::string SampleMap() { return Little({1, 9, 1, 2}) + StoredString("key") + Little({1, 6}); }
std::string SampleDrugs() { return Little({1, 48}); }
std::string SampleSfall() {
  return SampleGlobals() + UpToArrays() + Little({2}) + SampleList() + SampleMap() + SampleDrugs();
}

std::string StoredPerk(std::string name, std::int32_t level, std::int32_t owner = 0,
                       std::int16_t id = -1) {
  std::string description = "About " + name;
  name.resize(64);
  description.resize(512 + 506);
  return Little({level, 72}) + name + description + Little({owner}) + Little({id}).substr(0, 2);
}

std::string WithPerks(const std::string& traits, const std::string& perks,
                      const std::string& on_offer) {
  std::string bytes = SampleGlobals() + Little({0, 0});
  for (const std::string& list : {traits, perks, on_offer}) {
    bytes += Little({static_cast<std::int32_t>(list.size() / 1096)}) + list;
  }
  return bytes + Little({0, 0, 0});
}

class SfallTest : public ::testing::Test {
 protected:
  OpenSource& Open(const std::string& bytes = SampleSfall()) {
    WriteSlot(scratch_ / "slot");
    CreateFile(scratch_ / "slot/SFALLGV.SAV", AsBytes(bytes));
    return source_.emplace(scratch_ / "slot");
  }

  std::string Stored() { return ReadFile(scratch_ / "slot/SFALLGV.SAV"); }

  std::string Complaints() {
    std::string text;
    for (const Problem& problem : source_->Check()) {
      if (problem.file.ends_with("SFALLGV.SAV")) text += ToLine(problem);
    }
    return text;
  }

  Scratch scratch_;
  std::optional<OpenSource> source_;
};

TEST_F(SfallTest, ShowsGlobalsAndArrays) {
  OpenSource& slot = Open();
  EXPECT_THAT(slot.List("sfall/globals"), ElementsAre("HApStyle", "77"));
  EXPECT_EQ(slot.Get("sfall/globals/77"), "-5");
  EXPECT_THAT(slot.List("sfall/arrays"), ElementsAre("my%20list", "9"));
  EXPECT_EQ(slot.Get("sfall/arrays/my%20list/elements/0/value"), "5");
  EXPECT_EQ(slot.Get("sfall/arrays/my%20list/elements/1/value"), "1.5");
  EXPECT_EQ(slot.Get("sfall/arrays/my%20list/elements/2/value"), "hi");
  EXPECT_EQ(slot.Get("sfall/arrays/my%20list/elements/3/type"), "none");
  EXPECT_EQ(slot.Get("sfall/arrays/9/kind"), "map");
  EXPECT_EQ(slot.Get("sfall/arrays/9/elements/key/value"), "6");
  EXPECT_THAT(slot.List("sfall/blocks"), ElementsAre("sfallgv"));
  EXPECT_EQ(Complaints(), "");
}

TEST_F(SfallTest, AnEditChangesOnlyItsOwnBytes) {
  OpenSource& slot = Open();
  ASSERT_EQ(slot.Set({{"sfall/globals/hapstyle", "7"},
                      {"sfall/arrays/my%20list/elements/2/value", "longer"}}),
            0);
  std::string expected = SampleSfall();
  expected[12] = 7;
  expected.replace(expected.find(StoredString("hi")), 11, StoredString("longer"));
  EXPECT_EQ(Stored(), expected);
  EXPECT_EQ(slot.Write("sfall/globals/77", "4294967296"), ERANGE);
  EXPECT_EQ(slot.Write("sfall/arrays/my%20list/elements/2/value", "a\\x00b"), EINVAL);
  EXPECT_EQ(Stored(), expected);
}

TEST_F(SfallTest, AddingThenRemovingGivesTheOriginal) {
  OpenSource& slot = Open();
  ASSERT_EQ(slot.Set({{"sfall/globals/NEWVALUE", "3"},
                      {"sfall/arrays/new/kind", "map"},
                      {"sfall/arrays/new/elements/a/type", "string"},
                      {"sfall/arrays/new/elements/a/value", "b"},
                      {"sfall/arrays/9/elements/4/value", "8"}}),
            0)
      << slot.refusal();
  EXPECT_EQ(Stored(), Little({3}) + SampleGlobals().substr(4) + "NEWVALUE" + Little({3, 0}) +
                          UpToArrays() + Little({3}) + SampleList() + Little({1, 9, 1, 4}) +
                          StoredString("key") + Little({1, 6, 1, 4, 1, 8}) + StoredString("new") +
                          Little({1, 2}) + StoredString("a") + StoredString("b") + SampleDrugs());
  ASSERT_EQ(slot.MakeDirectory("sfall/arrays/my%20list/elements/4"), 0) << slot.refusal();
  ASSERT_EQ(slot.Set({{"sfall/globals/forget", "NEWVALUE"},
                      {"sfall/arrays/new/remove", "1"},
                      {"sfall/arrays/9/elements/4/remove", "1"},
                      {"sfall/arrays/my%20list/elements/4/remove", "1"}}),
            0)
      << slot.refusal();
  EXPECT_EQ(Stored(), SampleSfall());
}

TEST_F(SfallTest, ASheetRemovesAGlobal) {
  OpenSource& slot = Open();
  ASSERT_EQ(slot.Write("sfall.txt", "globals/77/remove = 1\n"), 0) << slot.refusal();
  EXPECT_THAT(slot.List("sfall/globals"), ElementsAre("HApStyle"));
}

TEST_F(SfallTest, RefusesEntriesThatSfallCouldNotUse) {
  OpenSource& slot = Open();
  EXPECT_EQ(slot.Write("sfall/globals/short", "1"), ENOENT);
  EXPECT_EQ(slot.Write("sfall/globals/forget", "nonesuch"), ENOENT);
  EXPECT_EQ(slot.MakeDirectory("sfall/arrays/0"), ENOENT);
  EXPECT_EQ(slot.MakeDirectory("sfall/arrays/my%20list/elements/9"), ENOENT);
  EXPECT_EQ(slot.Write("sfall/blocks/sfallgv", SampleSfall().substr(0, 1200)), EINVAL);
  EXPECT_EQ(Stored(), SampleSfall());
}

TEST_F(SfallTest, KeepsATailThatItDoesNotRecognise) {
  const std::string tail = Little({/*arrays of sfall 3.3=*/1, 12345});
  OpenSource& slot = Open(SampleGlobals() + Little({0, 1, 0, 0, 0}) + tail);
  EXPECT_EQ(slot.Read("sfall/blocks/tail"), tail);
  ASSERT_EQ(slot.Write("sfall/globals/5", "1"), 0) << slot.refusal();
  EXPECT_TRUE(Stored().ends_with(tail));
  EXPECT_NE(slot.MakeDirectory("sfall/arrays/new"), 0);
  EXPECT_EQ(Complaints(), "");
}

TEST_F(SfallTest, NamesBrokenArraysAndRepairsThem) {
  const std::string sound = SampleGlobals() + UpToArrays();
  OpenSource& slot = Open(sound + Little({2}) + SampleList() + SampleMap().substr(0, 20));
  EXPECT_EQ(slot.Get("sfall/globals/77"), "-5");
  EXPECT_THAT(Complaints(), HasSubstr("error: broken sfall arrays: array 2"));
  EXPECT_THAT(Complaints(), HasSubstr("sfall/broken_arrays/remove=1"));
  ASSERT_EQ(slot.Set({{"sfall/broken_arrays/remove", "1"}}), 0) << slot.refusal();
  EXPECT_EQ(Stored(), sound + Little({1}) + SampleList() + Little({0}));
  EXPECT_EQ(Complaints(), "");
}

TEST_F(SfallTest, ShowsMadeUpPerksAndTraits) {
  OpenSource& slot = Open(WithPerks(StoredPerk("Ghoul", 1),
                                    StoredPerk("Gun Nut", 3) + StoredPerk("../x", 1, 18097),
                                    StoredPerk("Hunter", 1)));
  EXPECT_THAT(slot.List("sfall/traits"), ElementsAre("Ghoul"));
  EXPECT_THAT(slot.List("sfall/perks"), ElementsAre("Gun%20Nut", "%2E%2E%2Fx"));
  EXPECT_EQ(slot.Get("sfall/perks/Gun%20Nut/level"), "3");
  EXPECT_EQ(slot.Get("sfall/perks/Gun%20Nut/name"), "Gun Nut");
  EXPECT_EQ(slot.Get("sfall/perks/Gun%20Nut/image"), "72");
  EXPECT_EQ(slot.Get("sfall/perks/%2E%2E%2Fx/owner"), "18097");
  EXPECT_EQ(slot.Get("sfall/selectable_perks/Hunter/description"), "About Hunter");
  EXPECT_EQ(Complaints(), "");
}

TEST_F(SfallTest, EditsOnlyThePerksThatAScriptGave) {
  const std::string listed = StoredPerk("Listed", 1, 0, 119);
  OpenSource& slot = Open(WithPerks(StoredPerk("Ghoul", 1), StoredPerk("Nut", 3) + listed, ""));
  ASSERT_EQ(slot.Set({{"sfall/perks/Nut/level", "4"}, {"sfall/traits/Ghoul/remove", "1"}}), 0)
      << slot.refusal();
  EXPECT_EQ(slot.Write("sfall/perks/Nut/level", "101"), ERANGE);
  EXPECT_NE(slot.Set({{"sfall/perks/Listed/level", "2"}}), 0);
  EXPECT_NE(slot.Set({{"sfall/perks/Listed/remove", "1"}}), 0);
  EXPECT_EQ(Stored(), WithPerks("", StoredPerk("Nut", 4) + listed, ""));
}

TEST_F(SfallTest, ACutAmongThePerksIsAnErrorWithARepair) {
  const std::string trait = StoredPerk("Ghoul", 1);
  const std::string whole = WithPerks(trait, StoredPerk("A", 1) + StoredPerk("B", 1), trait);
  for (std::size_t size = SampleGlobals().size() + 9; size < whole.size() - 12; ++size) {
    ASSERT_TRUE(fallout::ParseSfallFile(AsBytes(whole).first(size)).broken) << size;
  }
  OpenSource& slot = Open(whole.substr(0, whole.find("About B")));
  EXPECT_EQ(slot.Get("sfall/globals/77"), "-5");
  EXPECT_THAT(Complaints(), HasSubstr("error: broken sfall perks"));
  EXPECT_THAT(Complaints(), HasSubstr("sfall/broken_perks/remove=1"));
  ASSERT_EQ(slot.Set({{"sfall/broken_perks/remove", "1"}}), 0) << slot.refusal();
  EXPECT_EQ(Stored(), WithPerks(trait, StoredPerk("A", 1), ""));
  EXPECT_EQ(Complaints(), "");
}

TEST_F(SfallTest, DamagedGlobalsLeaveTheBlock) {
  OpenSource& slot = Open(Little({1000}));
  EXPECT_THAT(slot.List("sfall"), ElementsAre("blocks"));
  EXPECT_THAT(Complaints(), HasSubstr("error"));
  ASSERT_EQ(slot.Write("sfall/blocks/sfallgv", SampleSfall()), 0) << slot.refusal();
  EXPECT_THAT(slot.List("sfall"), Contains("arrays"));
}

TEST_F(SfallTest, RealFilesAreRecognisedToTheirEnd) {
  SKIP_WITHOUT_SHARED_DATA();
  int files = 0;
  for (const std::string& name : ListDirectory(SharedPath("fallout/saves"))) {
    const std::string folder = SharedPath("fallout/saves/" + name);
    if (name == "SOURCES.tsv") continue;
    OpenSource slot(folder);
    if (!::testing::Value(slot.List(""), Contains("sfall"))) continue;
    ++files;
    const std::string bytes = ReadFile(folder + "/sfallgv.sav");
    EXPECT_EQ(AsText(fallout::EncodeSfallFile(fallout::ParseSfallFile(AsBytes(bytes)))), bytes);
    EXPECT_THAT(slot.List("sfall/blocks"), Not(Contains("tail"))) << name;
  }
  EXPECT_EQ(files, 22);
  EXPECT_EQ(OpenSource(SharedPath("fallout/saves/f2-tc-10")).Get("sfall/globals/HApStyle"), "2");
}

TEST(SfallFileTest, WhateverParsesEncodesToTheSameBytes) {
  std::mt19937 random(4);
  for (int round = 0; round < 5000; ++round) {
    std::string bytes = SampleSfall();
    bytes[bytes.size() - 1 - random() % 140] = static_cast<char>(random() % 6);
    if (round % 3 == 0) bytes.resize(36 + random() % (bytes.size() - 36));
    ASSERT_EQ(AsText(fallout::EncodeSfallFile(fallout::ParseSfallFile(AsBytes(bytes)))), bytes);
  }
}

TEST(SfallFileTest, TheNameOfAKeyGivesItBack) {
  for (const fallout::SfallDatum& key :
       {fallout::SfallString(""), fallout::SfallString("12"), fallout::SfallString("-a/b.2~%\xE9"),
        fallout::SfallNumber(fallout::SfallType::kInteger, -12),
        fallout::SfallNumber(fallout::SfallType::kFloat, 12)}) {
    const auto again =
        fallout::SfallKeyNamed(fallout::SfallKeyName(key)).value_or(fallout::SfallDatum{});
    EXPECT_EQ(again.tag, key.tag);
    EXPECT_EQ(again.bytes, key.bytes);
  }
}

}  // namespace
}  // namespace wastefs::testing
