#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "codec/io/bytes.h"

namespace wastefs::fuzz {

using Seeds = std::vector<Bytes>;

struct Target {
  std::string_view name;
  Seeds (*seeds)();
  // May throw Error, which is a refusal. All else that goes wrong is a finding.
  void (*run)(ByteView input);
};

std::vector<Target> AllTargets();
std::vector<Target> SaveTargets();
std::vector<Target> GameDataTargets();
std::vector<Target> WastelandTargets();
std::vector<Target> TextTargets();
std::vector<Target> ScriptTargets();

// Reports a finding unless the property holds.
void Require(bool holds, const char* property);

Seeds TextSeeds(const std::vector<std::string>& texts);

// A temporary folder, for parsers that are best reached through the tree.
class Stage {
 public:
  explicit Stage(const std::map<std::string, Bytes>& files);
  ~Stage();
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  const std::string& path() const { return path_; }

  void Put(const std::string& name, ByteView content) const;
  // Replaces one file, and then explores these parts of the tree. Throws if one is missing.
  void Explore(const std::string& name, ByteView content,
               const std::vector<std::string>& parts) const;

 private:
  std::string path_;
};

}  // namespace wastefs::fuzz
