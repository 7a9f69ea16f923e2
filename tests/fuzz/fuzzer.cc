// One libFuzzer program for all targets; scripts/fuzz runs it. FUZZ_TARGET names the target, whose
// seeds are written to the folder FUZZ_SEEDS if that is set. With no name, it lists them.

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>

#include "tests/builders/fallout_install.h"
#include "tests/fuzz/targets/explore.h"
#include "tests/fuzz/targets/target.h"

namespace wastefs::fuzz {
namespace {

Target chosen_target;

void WriteSeeds(const std::string& folder) {
  for (const Bytes& seed : chosen_target.seeds()) {
    testing::WriteGameFiles(folder,
                            {{fmt::format("seed-{:x}", Hash(seed)), std::string(AsText(seed))}});
  }
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int*, char***) {
  const char* const name = std::getenv("FUZZ_TARGET");
  for (const Target& target : AllTargets()) {
    if (name == nullptr) std::puts(std::string(target.name).c_str());
    if (name != nullptr && target.name == name) chosen_target = target;
  }
  if (name == nullptr) std::exit(0);
  Require(chosen_target.run != nullptr, "FUZZ_TARGET is the name of a target");
  if (const char* const folder = std::getenv("FUZZ_SEEDS")) WriteSeeds(folder);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  testing::Succeeds([&] { chosen_target.run({data, size}); });
  return 0;
}

}  // namespace wastefs::fuzz
