#include "codec/fallout/data/archive.h"

#include <gmock/gmock.h>

#include <random>

#include "codec/fallout/data/lzss.h"
#include "codec/io/error.h"
#include "codec/io/text.h"
#include "tests/builders/fallout_archive.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

namespace wastefs::testing {
namespace {

using ::testing::ElementsAre;

// `bytes` must outlive it.
fallout::Archive ArchiveOf(ByteView bytes, std::size_t* bytes_read = nullptr) {
  return {bytes.size(), [bytes, bytes_read](std::size_t offset, std::size_t size) {
            const ByteView rest = bytes.subspan(std::min(offset, bytes.size()));
            Bytes range = ToBytes(rest.first(std::min(size, rest.size())));
            if (bytes_read != nullptr) *bytes_read += range.size();
            return range;
          }};
}

GameFileMap RandomMembers(std::mt19937& random) {
  GameFileMap files;
  for (int i = 0; i < 12; ++i) {
    std::string& content = files[fmt::format("{}File_{}.x", i % 3 == 0 ? "" : "Some/Dir/", i)];
    for (const std::size_t size = i == 0 ? 0 : random() % 40000; content.size() < size;) {
      content.append(i % 2 == 0 ? 1 : random() % 30, static_cast<char>(random()));
    }
  }
  return files;
}

TEST(ArchiveTest, RealMembersHaveTheirRecordedHashes) {
  SKIP_WITHOUT_SHARED_DATA();
  const Scratch scratch;
  const std::string table = ReadFile(SharedPath("fallout/archives/MEMBERS.tsv"));
  std::string sums;
  std::map<std::string, std::size_t> members_left;
  int number = 0;
  for (const std::string_view line : Split(Trim(table), '\n')) {
    const std::vector<std::string_view> cells = Split(line, '\t');
    if (cells[0] == "archive") continue;
    const std::string file = ReadFile(SharedPath("fallout/archives/") + std::string(cells[0]));
    const fallout::Archive archive = ArchiveOf(AsBytes(file));
    --members_left.try_emplace(std::string(cells[0]), archive.directory().members.size())
          .first->second;
    const fallout::ArchiveMember* member = archive.Find(cells[1]);
    ASSERT_NE(member, nullptr) << line;
    CreateFile(scratch / std::to_string(++number), archive.Read(*member));
    sums += fmt::format("{}  {}\n", cells[4], scratch / std::to_string(number));
  }
  const Outcome outcome = RunCommand({"sha256sum", "--check", "--quiet"}, sums);
  EXPECT_EQ(outcome.status, 0) << outcome.out;
  EXPECT_EQ(members_left.size(), 4U);
  EXPECT_THAT(members_left, ::testing::Each(::testing::Pair(::testing::_, 0U)));
}

TEST(ArchiveTest, BothFormatsGiveBackWhatWasPacked) {
  std::mt19937 random(1);
  const GameFileMap files = RandomMembers(random);
  for (const auto game : {fallout::Game::kFallout1, fallout::Game::kFallout2}) {
    const Bytes bytes = game == fallout::Game::kFallout1 ? BuildDat1(files) : BuildDat2(files);
    const fallout::Archive archive = ArchiveOf(bytes);
    EXPECT_EQ(archive.directory().game, game);
    for (const auto& [path, content] : files) {
      const fallout::ArchiveMember* member = archive.Find(AsciiLower(path));
      ASSERT_NE(member, nullptr) << path;
      EXPECT_TRUE(AsText(archive.Read(*member)) == content) << path;
    }
    EXPECT_EQ(archive.Find("some/dir"), nullptr);
    std::vector<std::string> names;
    for (const auto& entry : archive.List("")) {
      if (entry.member != nullptr) names.push_back(AsciiLower(entry.name));
    }
    EXPECT_THAT(names, ElementsAre("file_0.x", "file_3.x", "file_6.x", "file_9.x"));
    EXPECT_EQ(archive.List("SOME\\dir").size(), 8U);
  }
}

TEST(ArchiveTest, TheFirstSearchesAndLaterOnesAgree) {
  const Bytes bytes = BuildDat2({{"DIR/A", "first"}, {"dir/a", "second"}, {"dir/b", "other"}});
  const fallout::Archive archive = ArchiveOf(bytes);
  for (int round = 0; round < 100; ++round) {
    ASSERT_EQ(archive.Find("Dir/a"), archive.directory().members.data());
    ASSERT_EQ(archive.Find("dir/c"), nullptr);
  }
}

TEST(ArchiveTest, ADat2MayFollowOtherBytes) {
  Bytes bytes(100, 7);
  Append(bytes, BuildDat2({{"a", "first"}, {"b", "second"}}));
  const fallout::Archive archive = ArchiveOf(bytes);
  EXPECT_EQ(AsText(archive.Read(*archive.Find("B"))), "second");
}

TEST(ArchiveTest, ReadsOnlyTheDirectoryAndWhatIsAskedFor) {
  std::mt19937 random(2);
  GameFileMap files{{"wanted", "text"}};
  while (files["z"].size() < 2'000'000) files["z"] += static_cast<char>(random());
  for (const Bytes& bytes : {BuildDat1(files), BuildDat2(files)}) {
    std::size_t bytes_read = 0;
    const fallout::Archive archive = ArchiveOf(bytes, &bytes_read);
    EXPECT_EQ(AsText(archive.Read(*archive.Find("wanted"))), "text");
    EXPECT_LT(bytes_read, 200'000U);
  }
}

TEST(ArchiveTest, DamageGivesAnErrorOrAMemberOfTheStatedSize) {
  std::mt19937 random(3);
  const GameFileMap files{{"a/b", std::string(300, 'x')}, {"a/c", "stored"}, {"d", "yyyyyyyyz"}};
  int refusals = 0;
  for (const Bytes& sound : {BuildDat1(files), BuildDat2(files)}) {
    for (int round = 0; round < 2000; ++round) {
      Bytes bytes = sound;
      bytes[random() % bytes.size()] = static_cast<std::uint8_t>(random());
      if (round % 4 == 0) bytes.resize(random() % bytes.size());
      try {
        const fallout::Archive archive = ArchiveOf(bytes);
        for (const auto& member : archive.directory().members) {
          ASSERT_EQ(archive.Read(member).size(), member.size);
        }
      } catch (const Error& error) {
        ASSERT_THAT(error.code(), ::testing::AnyOf(Code::kDamaged, Code::kTooLarge))
            << error.what();
        ++refusals;
      }
    }
  }
  EXPECT_GT(refusals, 1000);
}

TEST(LzssTest, TheWindowBeginsAsSpacesAndMatchesMayOverlap) {
  // Three bytes from the untouched window, "ab", and five from where "ab" began.
  const Bytes stream{0b0110, 0x00, 0x00, 'a', 'b', 0xF1, 0xF2};
  Bytes out;
  fallout::ExpandLzss(stream, 100, out);
  EXPECT_EQ(AsText(out), "   abababa");
}

}  // namespace
}  // namespace wastefs::testing
