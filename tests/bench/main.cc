#include <cstdio>
#include <exception>

#include "tests/bench/benchmarks.h"
#include "tests/bench/report.h"

int main(int count, char** words) {
  using namespace wastefs::bench;
  if (count != 4) {
    std::fputs("run scripts/bench instead\n", stderr);
    return 2;
  }
  try {
    UseFolders(words[1], words[2]);
    Select(words[3]);
    const Inputs inputs = MakeInputs();
    PrintHeading();
    TimeCommands(inputs);
    TimeExplain();
    TimeMounts(inputs);
    TimeGameData();
    TimeEdits(inputs);  // Last, since it changes the inputs.
  } catch (const std::exception& error) {
    std::fprintf(stderr, "bench: %s\n", error.what());
    return 1;
  }
}
