#pragma once

#include <gmock/gmock.h>

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tests/builders/wasteland_game.h"
#include "tests/support/files.h"
#include "tests/support/open_source.h"

namespace wastefs::wasteland {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

using FileContents = std::map<std::string, std::string>;

// A private game on disk, and its tree.
class GameTest : public ::testing::Test {
 protected:
  GameTest() { Build({}); }

  // Each of these replaces the game.
  void Build(const testing::WastelandSpec& spec);
  void CopyShared(const std::string& name);
  void Install(const FileContents& files);

  testing::OpenSource& game();
  // Makes the next use of the tree read the files afresh.
  void Reopen() { source_.reset(); }

  std::string Get(std::string_view path) { return game().Get(path); }
  int Set(const std::string& path, const std::string& text) { return game().Set({{path, text}}); }
  // The message of the error that reading gives.
  std::string Failure(std::string_view path);
  // What `check` prints.
  std::string CheckText();

  std::string PathOf(std::string_view name) const { return folder_ + "/" + std::string(name); }
  FileContents Files() const { return testing::ReadFiles(folder_); }
  void Put(const std::string& name, std::string_view content);
  void Delete(const std::string& name);
  void FlipByte(const std::string& name, std::size_t offset);

  // Of a block such as "game1/blocks/map-01" in its file.
  std::size_t OffsetOf(const std::string& block);
  // The blocks whose stored bytes differ from those that were installed. Any other change fails.
  std::vector<std::string> ChangedBlocks();

  testing::Scratch scratch_;
  const std::string folder_ = scratch_ / "game";
  FileContents installed_;

 private:
  std::unique_ptr<testing::OpenSource> source_;
};

}  // namespace wastefs::wasteland
