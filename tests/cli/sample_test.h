#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/builders/samples.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

namespace wastefs::testing {

// Runs shell commands in a folder that holds the generated samples.
class SampleTest : public ::testing::Test {
 protected:
  SampleTest() { WriteSamples(scratch.path()); }

  // $A and $B are the two slots.
  Outcome Try(const std::string& script) const {
    return Shell(scratch.path(), "A=SAVEGAME/SLOT01 B=SAVEGAME/SLOT02\n" + script);
  }

  // The output of a script that must succeed.
  std::string Output(const std::string& script) const {
    const Outcome outcome = Try(script);
    EXPECT_EQ(outcome.status, 0) << script << "\n" << outcome.out << outcome.err;
    return outcome.out;
  }

  Scratch scratch;
};

}  // namespace wastefs::testing
