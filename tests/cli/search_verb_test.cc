#include "tests/cli/sample_test.h"

namespace wastefs::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

using SearchVerbTest = SampleTest;

TEST_F(SearchVerbTest, FindsAThingWithItsOwnerAndPlace) {
  const std::string found = Output(R"(critters=maps/KLADWTWN/objects/critters
    wastefs set $A $critters/vic/inventory/{m72_gauss_rifle/count=1,m72_gauss_rifle.2@new/count=2}
    wastefs search $A Gauss RIFLE)");
  EXPECT_THAT(
      found,
      AllOf(
          HasSubstr(
              "critters/vic/inventory/m72_gauss_rifle~392\t1, in the inventory of vic, at Klamath"),
          HasSubstr("critters/vic/inventory/m72_gauss_rifle~392.2\t2, "),
          HasSubstr("player/inventory/m72_gauss_rifle/count\tan item that you can add")));
  EXPECT_EQ(Output("wastefs search $A 'gauss vic' klamath | wc -l"), "2\n");
  EXPECT_EQ(Try("wastefs search $A gauss arroyo").status, 1);
}

TEST_F(SearchVerbTest, FindsVariablesTheirValuesAndQuests) {
  EXPECT_THAT(Output("wastefs search $A got car"), HasSubstr("globals/GVAR_PLAYER_GOT_CAR\t= 0"));
  EXPECT_THAT(Output("wastefs search $A still_fail"), HasSubstr("STILL_FAILURE is 3"));
  EXPECT_THAT(Output("wastefs search $A quest still"), HasSubstr("globals/GVAR_STILL_STATUS\t"));
}

TEST_F(SearchVerbTest, PrefersTheBeginningOfAWord) {
  EXPECT_THAT(Output("wastefs search $A vic"),
              AllOf(HasSubstr("critters/vic\t"), Not(HasSubstr("SERVICE"))));
  for (const char* word : {"geck", "G.E.C.K.", "impak", "stimpaks"}) {
    EXPECT_THAT(Output(std::string("wastefs search $A ") + word),
                HasSubstr("an item that you can add"));
  }
}

TEST_F(SearchVerbTest, TakesAWordWithDotsAsOneAndKnowsMoneyAsCaps) {
  EXPECT_THAT(Output("wastefs search $A G.E.C.K."), Not(HasSubstr("CARAVAN_BROKEN_HILLS")));
  EXPECT_THAT(Output("wastefs search $A caps"), HasSubstr("player/inventory/money"));
}

TEST_F(SearchVerbTest, EveryPathOpensOrCanBeAdded) {
  Output(R"(for source in $A SAVEGAME $A/ARVILLAG.SAV WASTELAND; do
    wastefs search $source s > found
    grep -v 'you can add' found | cut -f1 | awk 'NR % 40 == 1' | xargs -n1 wastefs ls $source
  done
  wastefs set $A "$(wastefs search $A plasma rifle | head -1 | cut -f1)=1")");
}

TEST_F(SearchVerbTest, NamesAMapThatItCannotRead) {
  const Outcome outcome = Try("truncate -s 100 $A/DENBUS1.SAV; wastefs search $A sulik");
  EXPECT_THAT(outcome.out, HasSubstr("critters/sulik\t"));
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("not searched"), HasSubstr("DENBUS1.SAV")));
}

}  // namespace
}  // namespace wastefs::testing
