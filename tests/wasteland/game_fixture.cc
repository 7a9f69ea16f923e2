#include "tests/wasteland/game_fixture.h"

#include <cstdio>

#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::wasteland {

void GameTest::Build(const testing::WastelandSpec& spec) {
  FileContents files;
  for (const auto& [name, bytes] : testing::BuildWastelandGame(spec)) files[name] = AsText(bytes);
  Install(files);
}

void GameTest::CopyShared(const std::string& name) {
  Install(testing::ReadFiles(testing::SharedPath("wasteland/" + name)));
}

void GameTest::Install(const FileContents& files) {
  for (const auto& [name, content] : installed_) Delete(name);
  for (const auto& [name, content] : files) Put(name, content);
  installed_ = files;
}

testing::OpenSource& GameTest::game() {
  if (!source_) source_ = std::make_unique<testing::OpenSource>(folder_);
  return *source_;
}

std::string GameTest::Failure(std::string_view path) {
  try {
    return "no error: " + game().Read(path).substr(0, 80);
  } catch (const Error& error) {
    return error.what();
  }
}

std::string GameTest::CheckText() {
  std::string text;
  for (const Problem& problem : game().Check()) text += ToLine(problem) + '\n';
  return text;
}

void GameTest::Put(const std::string& name, std::string_view content) {
  testing::CreateFile(PathOf(name), AsBytes(content));
  Reopen();
}

void GameTest::Delete(const std::string& name) {
  std::remove(PathOf(name).c_str());
  Reopen();
}

void GameTest::FlipByte(const std::string& name, std::size_t offset) {
  std::string content = testing::ReadFile(PathOf(name));
  content.at(offset) ^= 0x10;
  Put(name, content);
}

std::size_t GameTest::OffsetOf(const std::string& block) {
  const tree::Place place = game().session().Resolve(block);
  return std::get<tree::Block>(place.entry().node).origin.offset.value();
}

std::vector<std::string> GameTest::ChangedBlocks() {
  FileContents now = Files();
  std::vector<std::string> changed;
  for (const std::string disk : {"game1", "game2"}) {
    const std::string& before = installed_.at(AsciiUpper(disk));
    std::string& after = now.at(AsciiUpper(disk));
    EXPECT_EQ(after.size(), before.size());
    const std::vector<std::string> blocks = game().List(disk + "/blocks");
    const auto start = [&](std::size_t i) {
      return i == blocks.size() ? before.size() : OffsetOf(disk + "/blocks/" + blocks[i]);
    };
    for (std::size_t i = 0; i < blocks.size(); ++i) {
      const std::size_t size = start(i + 1) - start(i);
      if (before.compare(start(i), size, after, start(i), size) != 0) {
        changed.push_back(disk + "/" + blocks[i]);
      }
    }
    after = before;
  }
  EXPECT_TRUE(now == installed_) << "another file changed";
  return changed;
}

}  // namespace wastefs::wasteland
