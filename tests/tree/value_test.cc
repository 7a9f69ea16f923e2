#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/tree/toy_game.h"

namespace wastefs::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

class ValueTest : public ::testing::Test {
 protected:
  std::string Refusal(std::string_view path, std::string_view text) {
    return RefusalOf([&] { session.Write(path, text); });
  }
  std::string AfterWriting(std::string_view path, std::string_view text) {
    session.Write(path, text);
    return ReadPath(session, path);
  }

  ToyGame game;
  tree::Session session = OpenToy(game);
};

TEST_F(ValueTest, TakesNumbersAsPeopleTypeThem) {
  for (const char* typed :
       {"31", "31\n", " \t31 \r\n", "\uFEFF31\r\n", "+31", "0x1F", "0X1f", "031", "\n31\n\n"}) {
    session.Write("vars/KARMA", "0");
    EXPECT_EQ(AfterWriting("vars/KARMA", typed), "31\n") << typed;
  }
  EXPECT_EQ(AfterWriting("vars/KARMA", "-0x10"), "-16\n");
}

TEST_F(ValueTest, RefusesWhatIsNoNumber) {
  for (const char* typed :
       {"\n", "abc", "1 2", "1\n2\n", "1.5", "--1", "+-1", "0x", "1,000", "5 # five"}) {
    EXPECT_THAT(Refusal("vars/KARMA", typed), StartsWith("EINVAL: vars/KARMA: ")) << typed;
  }
  EXPECT_THAT(Refusal("vars/KARMA", std::string_view("\xFF\xFE"
                                                     "5\0",
                                                     4)),
              HasSubstr("UTF-16"));
  EXPECT_EQ(game.commits, 0);
}

TEST_F(ValueTest, RefusesNumbersOutOfRange) {
  EXPECT_EQ(Refusal("hero/strength", "11"),
            "ERANGE: hero/strength: expected a whole number from 1 to 10, got '11'");
  for (const char* typed :
       {"2147483648", "-2147483649", "18446744073709551615", "99999999999999999999"}) {
    EXPECT_THAT(Refusal("hero/bonus", typed), StartsWith("ERANGE")) << typed;
  }
}

TEST_F(ValueTest, WordsGoByNameOrNumber) {
  EXPECT_EQ(AfterWriting("hero/sex", "MALE\n"), "male\n");
  EXPECT_EQ(AfterWriting("hero/sex", "1"), "female\n");
  EXPECT_EQ(Refusal("hero/sex", "2"), "ERANGE: hero/sex: expected one of male, female, got '2'");
}

TEST_F(ValueTest, RealsAreFinite) {
  EXPECT_EQ(AfterWriting("hero/speed", "+1.10"), "1.1\n");
  EXPECT_THAT(Refusal("hero/speed", "nan"), StartsWith("ERANGE"));
  EXPECT_THAT(Refusal("hero/speed", "1e-50"), StartsWith("ERANGE"));
  EXPECT_THAT(Refusal("hero/speed", "1e99"), StartsWith("ERANGE"));
  EXPECT_THAT(Refusal("hero/speed", "1,5"), StartsWith("EINVAL"));
  EXPECT_THAT(Refusal("hero/speed", "+-1"), StartsWith("EINVAL"));
}

TEST_F(ValueTest, TextIsConvertedAndEscaped) {
  EXPECT_EQ(AfterWriting("hero/name", "\\x20Zoë\\n\\\\\\x1B\\x81\n"),
            "\\x20Zoë\\n\\\\\\x1b\\x81\n");
  EXPECT_EQ(AsText(ByteView(game.hero).subspan(9, 8)), " Zo\xEB\n\\\x1B\x81");
  EXPECT_THAT(Refusal("hero/name", "Иван"), HasSubstr("WINDOWS-1252 has no 'И'"));
  EXPECT_THAT(Refusal("hero/name", "Zo\xEB"), HasSubstr("not UTF-8"));
  EXPECT_THAT(Refusal("hero/name", "a\\qb"), HasSubstr("no escape"));
  EXPECT_THAT(Refusal("hero/name", "a\\x00b"), StartsWith("EINVAL"));
  EXPECT_THAT(Refusal("hero/name", "elevenchars"), StartsWith("ERANGE"));
}

TEST_F(ValueTest, ReadOnlyValueTakesOnlyItself) {
  EXPECT_THAT(Refusal("hero/carry", "1"), StartsWith("EACCES"));
  EXPECT_EQ(Refusal("hero/carry", "125\n"), "");
  EXPECT_EQ(game.commits, 0);
}

TEST_F(ValueTest, BeginningIsRefusedOnlyWhenBeyondRepair) {
  const auto refusal = [&](const char* path, const char* text) {
    return RefusalOf([&] { session.CheckBeginning(session.Resolve(path), text); });
  };
  for (const char* text : {"", " ", "+", "0", "0x", "1", "\xEF"}) {
    EXPECT_EQ(refusal("hero/strength", text), "") << text;
  }
  EXPECT_EQ(refusal("hero/sex", "Fem"), "");
  EXPECT_THAT(refusal("hero/strength", "11"), StartsWith("ERANGE"));
  EXPECT_THAT(refusal("hero/strength", "-1"), StartsWith("ERANGE"));
  EXPECT_THAT(refusal("hero/strength", "x"), StartsWith("EINVAL"));
}

TEST_F(ValueTest, DescribesItself) {
  using ::testing::Pair;
  EXPECT_THAT(tree::DescribePlace(session.Resolve("hero/sex")),
              ::testing::ElementsAre(Pair("type", "word"), Pair("words", "male, female"),
                                     Pair("file", "TOY.DAT"), Pair("offset", "108")));
}

TEST_F(ValueTest, ErrorLogIsPrintableAndBounded) {
  for (int i = 0; i < 5000; ++i) session.LogError("a refusal that is long enough to add up");
  session.LogError("last\033[2J\n");
  const std::string log = ReadPath(session, "errors");
  EXPECT_LE(log.size(), 65536U);
  EXPECT_THAT(log, StartsWith("a refusal"));
  EXPECT_THAT(log, ::testing::EndsWith("\nlast\\x1b[2J\\x0a\n"));
}

}  // namespace
}  // namespace wastefs::testing
