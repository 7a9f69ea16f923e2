#include "codec/io/parallel.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <atomic>
#include <string>
#include <vector>

#include "codec/io/error.h"

namespace wastefs {
namespace {

TEST(ParallelTest, FinishesEveryIndexInOrderAndBeginsOnlyAFewAhead) {
  std::vector<std::size_t> squares(1000);
  std::size_t begun = 0;
  std::size_t finished = 0;
  RunInStages(squares.size(), {.begin = [&](std::size_t i) { EXPECT_EQ(i, begun++); },
                               .work =
                                   [&](std::size_t i) {
                                     EXPECT_LT(ThreadNumber(), kMostThreads);
                                     squares[i] = i * i;
                                   },
                               .finish =
                                   [&](std::size_t i) {
                                     EXPECT_EQ(i, finished++);
                                     EXPECT_EQ(squares[i], i * i);
                                     EXPECT_LT(begun - i, 20U);
                                   }});
  EXPECT_EQ(finished, squares.size());
}

TEST(ParallelTest, ThrowsTheFirstFailureAfterFinishingAllBeforeIt) {
  for (const bool fails_at_beginning : {false, true}) {
    const auto fail_from_40 = [](std::size_t i) {
      if (i >= 40) Fail(Code::kDamaged, "{}", i);
    };
    std::size_t finished = 0;
    Stages stages{.work = [&](std::size_t i) { fail_from_40(i + 1); },
                  .finish = [&](std::size_t) { ++finished; }};
    if (fails_at_beginning) stages.begin = [&](std::size_t i) { fail_from_40(i + 2); };
    const std::optional<Error> failure = DamageIn([&] { RunInStages(100, stages); });
    EXPECT_EQ(failure ? failure->problem().cause : "none", "40");
    EXPECT_EQ(finished, fails_at_beginning ? 38U : 39U);
  }
}

TEST(ParallelTest, RunsWorkWithinWork) {
  std::atomic<std::size_t> sum = 0;
  const auto add_ten = [&](std::size_t tens) {
    RunInStages(10, {.work = [&](std::size_t ones) { sum += 10 * tens + ones; }});
  };
  RunInStages(10, {.work = add_ten});
  EXPECT_EQ(sum, 99U * 100 / 2);
}

}  // namespace
}  // namespace wastefs
