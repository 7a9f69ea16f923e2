#include <gtest/gtest.h>

#include "codec/io/error.h"
#include "tests/fuzz/targets/target.h"

namespace wastefs::fuzz {
namespace {

// A fuzzer whose seeds are all refused at the door would pass, and test nothing.
TEST(FuzzTargetTest, EachAcceptsOneOfItsSeeds) {
  for (const Target& target : AllTargets()) {
    int accepted = 0;
    std::string refusal;
    for (const Bytes& seed : target.seeds()) {
      try {
        target.run(seed);
        ++accepted;
      } catch (const Error& error) {
        refusal = error.what();
      }
    }
    EXPECT_GT(accepted, 0) << target.name << ": " << refusal;
  }
}

}  // namespace
}  // namespace wastefs::fuzz
