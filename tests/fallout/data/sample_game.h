#pragma once

#include <string>
#include <string_view>

#include "tests/builders/fallout_data.h"
#include "tests/support/files.h"
#include "tests/support/open_source.h"

namespace wastefs::testing {

// With the first `from` replaced. Throws if there is none; "\n" stands for CR LF in both.
std::string Replaced(std::string text, std::string_view from, std::string_view to);

// A data folder on disk, made from SampleGameData().
class SampleGame {
 public:
  explicit SampleGame(const GameFileMap& texts = SampleGameData());

  std::string path() const { return scratch_ / "mod"; }
  std::string Text(std::string_view file) const;
  void Put(std::string_view file, std::string_view text) const;
  bool IsAsBuilt() const { return ReadFiles(path()) == texts_; }

  // What `check` prints.
  std::string Check() const;

 private:
  Scratch scratch_;
  GameFileMap texts_;
};

std::string CheckOutput(const std::string& source);

}  // namespace wastefs::testing
