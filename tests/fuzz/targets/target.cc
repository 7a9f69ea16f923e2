#include "tests/fuzz/targets/target.h"

#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "tests/builders/fallout_install.h"
#include "tests/fuzz/targets/explore.h"

namespace wastefs::fuzz {

std::vector<Target> AllTargets() {
  std::vector<Target> targets;
  for (const auto group :
       {SaveTargets, GameDataTargets, ScriptTargets, WastelandTargets, TextTargets}) {
    for (const Target& target : group()) targets.push_back(target);
  }
  return targets;
}

void Require(bool holds, const char* property) {
  if (holds) return;
  std::fprintf(stderr, "does not hold: %s\n", property);
  std::abort();
}

Seeds TextSeeds(const std::vector<std::string>& texts) {
  Seeds seeds;
  for (const std::string& text : texts) seeds.push_back(ToBytes(AsBytes(text)));
  return seeds;
}

Stage::Stage(const std::map<std::string, Bytes>& files)
    : path_(std::filesystem::temp_directory_path() / "wastefs-fuzz-XXXXXX") {
  Require(mkdtemp(path_.data()) != nullptr, "a temporary folder can be made");
  for (const auto& [name, content] : files) Put(name, content);
}

Stage::~Stage() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void Stage::Put(const std::string& name, ByteView content) const {
  testing::WriteGameFiles(path_, {{name, std::string(AsText(content))}});
}

void Stage::Explore(const std::string& name, ByteView content,
                    const std::vector<std::string>& parts) const {
  Put(name, content);
  if (!testing::Explore(path_, parts, Hash(content)).has_all_parts) {
    Fail(Code::kDamaged, "a part is missing");
  }
}

}  // namespace wastefs::fuzz
