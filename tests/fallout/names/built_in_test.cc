#include <gmock/gmock.h>

#include "codec/io/text.h"
#include "fs/fallout/names/names.h"
#include "tests/support/files.h"

namespace wastefs::testing {
namespace {

using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Optional;

using FactRow = std::vector<std::string>;

std::vector<FactRow> FactRows(const std::string& name) {
  const std::string text = ReadFile(SharedPath("fallout/" + name + ".tsv"));
  std::vector<FactRow> rows;
  for (const std::string_view line : Split(text, '\n')) {
    const std::vector<std::string_view> cells = Split(line, '\t');
    if (!line.empty()) rows.emplace_back(cells.begin(), cells.end());
  }
  rows.erase(rows.begin());
  return rows;
}

fallout::SaveFacts StockFacts(const std::string& edition) {
  if (edition == "f1") return {.game = fallout::Game::kFallout1, .global_count = 618};
  if (edition == "f2") return {.global_count = 696, .party_size = 26};
  return {.global_count = 791, .party_size = 29};
}

class BuiltInTest : public ::testing::Test {
 protected:
  const fallout::Names& NamesFor(const fallout::SaveFacts& facts) {
    return names_.emplace("/nowhere", options_, facts);
  }

  SourceOptions options_;
  std::optional<fallout::Names> names_;
};

TEST_F(BuiltInTest, EveryFactMustFit) {
  EXPECT_EQ(NamesFor(StockFacts("f2")).Global(18), "GVAR_PLAYER_GOT_CAR");
  for (const fallout::SaveFacts& facts : std::vector<fallout::SaveFacts>{
           {.global_count = 697, .party_size = 26},
           {.global_count = 696, .party_size = 3},
           {.global_count = 696},
           {.global_count = 696, .party_size = 26, .maps = {"arvillag.sav", "OLDTRIBE.SAV"}},
           {.global_count = 618, .party_size = 26},
           {.maps = {"ARVILLAG"}}}) {
    const fallout::Names& names = NamesFor(facts);
    EXPECT_EQ(names.Global(18) + names.Object(40) + names.Script(1) + names.Town(0), "");
    EXPECT_THAT(names.MapVariables("ARVILLAG", 5), Each(""));
    EXPECT_FALSE(names.Facts(40).own_ints);
    EXPECT_THAT(names.Status(), HasSubstr("names: none"));
    EXPECT_NE(names.GameTitle(), "Fallout 2 Restoration Project");
  }
}

TEST_F(BuiltInTest, MapVariablesAreNamedOnlyWhereTheyCannotHaveShifted) {
  const fallout::Names& names = NamesFor(StockFacts("f2"));
  EXPECT_EQ(names.MapVariables("denbus1.sav", 11)[0], "MVAR_Map_Guard_Count");
  EXPECT_THAT(names.MapVariables("DENBUS1", 10), Each(""));
  EXPECT_THAT(names.MapVariables("ARVILLAG", 6),
              ElementsAre(HasSubstr("MVAR"), ::testing::_, ::testing::_, ::testing::_,
                          HasSubstr("MVAR"), ""));
}

TEST_F(BuiltInTest, KnowsHowToMakeEveryStockItemAndNoOther) {
  const fallout::Names& names = NamesFor(StockFacts("f2"));
  EXPECT_EQ(names.Object(8), "10mm_pistol");
  EXPECT_THAT(names.Facts(8).starting_ints, Optional(ElementsAre(12, 29)));
  EXPECT_THAT(names.Facts(29).starting_ints, Optional(ElementsAre(24)));
  EXPECT_EQ(names.Facts(40).item_subtype, fallout::ItemSubtype::kDrug);
  EXPECT_EQ(names.Object(82), "key");
  for (std::int32_t pid = 1; pid <= 531; ++pid) EXPECT_TRUE(names.Facts(pid).own_ints) << pid;
  for (const std::int32_t pid : {-1, 0, 9999, 0x01000003, 0x03000001, 0x7FFFFFFF}) {
    EXPECT_FALSE(names.Facts(pid).fid) << pid;
  }
}

TEST_F(BuiltInTest, TownsNeedTheirCountToMatch) {
  EXPECT_EQ(NamesFor({.global_count = 696, .party_size = 26, .town_count = 49}).Entrance(0, 1),
            "arroyo_village");
  EXPECT_EQ(NamesFor({.global_count = 696, .party_size = 26, .town_count = 50}).Town(0), "");
  EXPECT_EQ(NamesFor(StockFacts("f1")).Town(2), "shady_sands");
}

TEST_F(BuiltInTest, TablesHoldThePublishedFacts) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const std::string edition : {"f1", "f2", "f2-rp"}) {
    SCOPED_TRACE(edition);
    const fallout::Names& names = NamesFor(StockFacts(edition));
    const auto rows = [&](const char* table) { return FactRows("names/" + edition + "/" + table); };
    for (const FactRow& row : rows("globals")) {
      ASSERT_EQ(names.Global(std::stoul(row[0])), row[1]);
      ASSERT_EQ(names.InitialValue(std::stoul(row[0])).value_or(std::stoi(row[2])),
                std::stoi(row[2]));
    }
    for (const FactRow& row : rows("scripts")) {
      ASSERT_EQ(names.Script(std::stoi(row[0])), row[1].substr(0, row[1].find('.')));
      ASSERT_EQ(names.LocalCount(std::stoi(row[0])).value_or(std::stoi(row[2])), std::stoi(row[2]));
    }
    for (const FactRow& row : rows("items")) {
      ASSERT_EQ(names.Object(std::stoi(row[0])), Slug(row[2]));
    }
    for (const FactRow& row : rows("critters"))
      ASSERT_EQ(names.Object(std::stoi(row[0])), Slug(row[1]));
    for (const FactRow& row : rows("maps"))
      ASSERT_EQ(names.MapFile(std::stoi(row[0])), AsciiUpper(row[1]));
    for (const FactRow& row : rows("towns"))
      ASSERT_EQ(names.Town(std::stoul(row[0])), Slug(row[1]));
    std::map<std::string, std::size_t> counts;
    for (const FactRow& row : rows("map-vars")) counts[row[0]] = std::stoul(row[1]) + 1;
    for (const FactRow& row : rows("map-vars")) {
      // Stock saves have only six variables in DEPOLVB, which the Unofficial Patch moved.
      const std::size_t count = row[3] == "save" ? 6 : counts[row[0]];
      ASSERT_EQ(names.MapVariables(row[0], count)[std::stoul(row[1])], row[2]);
    }
    if (edition == "f1") continue;
    for (const FactRow& row : rows("quests")) ASSERT_EQ(names.Global(std::stoul(row[1])), row[2]);
  }
}

TEST_F(BuiltInTest, SizesAndArtAreThoseMeasuredInRealSaves) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const std::string edition : {"f1", "f2"}) {
    const fallout::Names& names = NamesFor(StockFacts(edition));
    int unknown = 0;
    for (const FactRow& row : FactRows("subtypes-" + edition)) {
      const fallout::PidFacts facts = names.Facts(std::stoi(row[0]));
      unknown += facts.own_ints ? 0 : 1;
      if (!facts.own_ints) continue;
      ASSERT_EQ(facts.own_ints, std::stoul(row[3])) << row[0];
      ASSERT_EQ(facts.fid, std::stoi(row[5], nullptr, 16)) << row[0];
    }
    EXPECT_LT(unknown, 10);
  }
}

}  // namespace
}  // namespace wastefs::testing
