// Writes the generated saves that the README and the docs' examples use.
#include <cstdio>
#include <exception>

#include "tests/builders/manual_samples.h"

int main(int count, char** words) {
  if (count != 2) {
    std::fputs("usage: make_samples FOLDER\n", stderr);
    return 2;
  }
  try {
    wastefs::testing::WriteManualSamples(words[1]);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "make_samples: %s\n", error.what());
    return 1;
  }
}
