#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "codec/io/advice.h"
#include "codec/io/code_page.h"
#include "codec/io/error.h"
#include "codec/io/field.h"
#include "codec/io/gzip.h"
#include "codec/io/reader.h"
#include "codec/io/text.h"
#include "tests/support/process.h"
#include "tests/tree/toy_game.h"

namespace wastefs::testing {
namespace {

using ::testing::StartsWith;

std::string RandomBytes(std::mt19937& random, std::size_t size) {
  std::string bytes(size, '\0');
  for (char& byte : bytes) byte = static_cast<char>(random());
  return bytes;
}

TEST(IoTest, AnyBytesSurviveEscapingAsOnePrintableLine) {
  std::mt19937 random(1);
  for (const char* name : {"WINDOWS-1252", "CP866", "ISO-8859-1", "GBK", "UTF-8", "ASCII"}) {
    const CodePage code_page(name);
    for (int i = 0; i < 2000; ++i) {
      const std::string bytes = RandomBytes(random, random() % 12);
      const std::string line = code_page.Escape(bytes);
      ASSERT_EQ(Printable(Trim(line)), line) << name;
      ASSERT_EQ(code_page.Unescape(line), bytes) << name << ": " << line;
    }
  }
}

TEST(IoTest, SlugsFollowTheNamingRule) {
  EXPECT_EQ(Slug("Cat's Paw Issue #5"), "cats_paw_issue_5");
  EXPECT_EQ(Slug(".223 FMJ"), "223_fmj");
  EXPECT_EQ(Slug("Кожаная Куртка (№2)…"), "кожаная_куртка_2");
  EXPECT_EQ(Slug("?!"), "");
}

TEST(IoTest, SettingAFieldChangesOnlyItsOwnBits) {
  std::mt19937 random(2);
  for (int i = 0; i < 1000; ++i) {
    const Field field{
        .offset = 1, .storage = i % 2 == 0 ? kI32Be : kU32Le, .mask = 7U << random() % 30};
    const Bytes before = ToBytes(AsBytes(RandomBytes(random, 6)));
    Bytes record = before;
    SetNumber(record, field, i % 8);
    ASSERT_EQ(GetNumber(record, field), i % 8);
    const std::int64_t flipped =
        LoadNumber(&record[1], field.storage) ^ LoadNumber(&before[1], field.storage);
    ASSERT_EQ(static_cast<std::uint32_t>(flipped) & ~field.mask, 0U);
    SetNumber(record, field, GetNumber(before, field));
    ASSERT_EQ(record, before);
  }
}

TEST(IoTest, ReaderNamesTheOffsetOfDamage) {
  const Bytes bytes{0xFF, 0xFE, 0, 9, 1};
  Reader reader(bytes);
  EXPECT_EQ(reader.Number(kI16Be), -2);
  EXPECT_THAT(RefusalOf([&] { reader.Count(kU16Be, 1, "maps"); }),
              StartsWith("EIO: offset 2: 9 maps do not fit"));
  EXPECT_THAT(RefusalOf([&] { reader.TerminatedText(); }), StartsWith("EIO: offset 4"));
}

TEST(IoTest, GzipAgreesWithTheGzipProgram) {
  std::mt19937 random(3);
  const std::string plain = RandomBytes(random, 999) + std::string(99999, 'x');
  const Bytes ours = Gzip(AsBytes(plain));
  EXPECT_EQ(ToBytes(ByteView(ours).first(10)), (Bytes{0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3}));
  EXPECT_EQ(RunCommand({"gzip", "-d"}, AsText(ours)).out, plain);
  const std::string theirs = RunCommand({"gzip"}, plain).out;
  EXPECT_EQ(AsText(Gunzip(AsBytes(theirs))), plain);
  EXPECT_EQ(AsText(Gunzip(AsBytes(theirs + std::string(9, '\0')))), plain);
  EXPECT_THAT(RefusalOf([&] { Gunzip(AsBytes(theirs.substr(0, 500))); }), StartsWith("EIO"));
}

TEST(IoTest, AWordForWindowsIsSafeInBothItsShells) {
  EXPECT_EQ(WindowsShellWord("C:/Games/x=1"), "C:/Games/x=1");
  EXPECT_EQ(WindowsShellWord("a b,c&d;Zoë's?"), R"("a b,c&d;Zoë's?")");
  EXPECT_EQ(WindowsShellWord("100%"), R"("?:100?25")");
  for (const std::string text :
       {"", "$(calc)", "%PATH%", "!a!", "\" & calc", "`n", "a”b", "a\\", "?:?41", "a\nb\xFF"}) {
    const std::string word = WindowsShellWord(text);
    const std::string inside = word.substr(1, word.size() - 2);
    EXPECT_THAT(inside, ::testing::MatchesRegex("[a-zA-Z0-9?:()& ]*"));
    EXPECT_EQ(FromWindowsShellWord(inside), text);
  }
}

TEST(IoTest, InflatingStopsAtTheLimit) {
  const Bytes bomb = Gzip(Bytes(kMaxInflatedSize + 1));
  EXPECT_THAT(RefusalOf([&] { Gunzip(bomb); }), StartsWith("EFBIG"));
}

TEST(ErrorTest, NamesItsPlacesFromTheOutsideInAndEachOnce) {
  const Error inner = Error(Code::kDamaged, "cause").At("tiles").At("map 3").At("map 3");
  const Error error = inner.InFile("GAME1")
                          .At("map 3")
                          .InFile("other")
                          .At("path")
                          .At("path")
                          .OnLine(7)
                          .OnLine(9)
                          .At("sheet")
                          .WithRepair("repair");
  EXPECT_STREQ(error.what(), "sheet: line 7: path: GAME1: map 3: tiles: cause; repair");
  EXPECT_STREQ(error.WithoutLine().what(), "sheet: path: GAME1: map 3: tiles: cause; repair");
  EXPECT_EQ(error.input_line(), 7U);
  EXPECT_EQ(error.problem().part, "map 3: tiles");
  EXPECT_STREQ(inner.OnLine(0).what(), "map 3: tiles: cause");
  EXPECT_STREQ(inner.OnLine(2).At("sheet").what(), "sheet: line 2: map 3: tiles: cause");
}

}  // namespace
}  // namespace wastefs::testing
