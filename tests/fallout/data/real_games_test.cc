#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "codec/io/text.h"
#include "tests/fallout/data/sample_game.h"

namespace wastefs::testing {
namespace {

constexpr const char* kRealGames[] = {"f1", "f1-rme", "f1-it", "f1-zh",
                                      "f2", "f2-up",  "f2-rp", "olympus"};

std::string RealGame(const std::string& name) { return SharedPath("fallout/games/" + name); }

// Where the tree shows a section, which the expected values name in lower case.
std::string DirectoryOfSection(const std::string& section) {
  const std::pair<std::string, std::string> kinds[] = {{"map ", "maps/"},
                                                       {"area ", "areas/"},
                                                       {"tile data", "tile_data"},
                                                       {"tile ", "tiles/"},
                                                       {"encounter table ", "encounter_tables/"},
                                                       {"encounter: ", "encounter_groups/"},
                                                       {"random maps: ", "terrain/"}};
  for (const auto& [prefix, directory] : kinds) {
    if (!section.starts_with(prefix)) continue;
    const std::string name = section.substr(prefix.size());
    return directory + (IsAllDigits(name) ? std::to_string(std::stoi(name)) : name);
  }
  return section;
}

// Calls `visit` with the path and the text of every value that an independent reader saw.
void ForExpectedValues(const std::string& game,
                       const std::function<void(const std::string&, const std::string&)>& visit) {
  const auto files =
      nlohmann::json::parse(ReadFile(SharedPath("fallout/expected/games/" + game + ".json")));
  for (const auto& file : files.items()) {
    const std::string name = AsciiLower(file.key());
    if (name.ends_with(".gam")) {
      const std::string directory =
          name.starts_with("data/") ? "globals/" : name.substr(0, name.size() - 4) + "/vars/";
      for (std::size_t index = 0; index < file.value().size(); ++index) {
        visit("data/" + directory + std::to_string(index), file.value()[index][1].dump());
      }
      continue;
    }
    for (const auto& section : file.value().items()) {
      const std::string directory = "data/worldmap/" + DirectoryOfSection(section.key()) + "/";
      for (const auto& key : section.value().items()) visit(directory + key.key(), key.value());
    }
  }
}

TEST(RealGamesTest, ShowTheValuesThatAnIndependentReaderSees) {
  SKIP_WITHOUT_SHARED_DATA();
  std::size_t count = 0;
  for (const std::string game : kRealGames) {
    OpenSource source(RealGame(game), {.code_page = CodePage("ISO-8859-1")});
    ForExpectedValues(game, [&](const std::string& path, const std::string& text) {
      EXPECT_EQ(source.Get(path), text) << game << ' ' << path;
      ++count;
    });
  }
  EXPECT_GT(count, 20000U);
}

TEST(RealGamesTest, HaveNoErrors) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const std::string game : kRealGames) {
    EXPECT_THAT(CheckOutput(RealGame(game)), ::testing::Not(::testing::HasSubstr(": error: ")))
        << game;
  }
}

// Another valid text for every variable and for a key of each section, or nothing.
std::optional<std::string> OtherValue(const std::string& path, const std::string& text) {
  if (path.find("/worldmap/") == std::string::npos || path.ends_with("art_idx")) {
    return std::to_string(std::stoi(text) + 1000);
  }
  if (path.ends_with("/music")) return text + "x";
  if (path.ends_with("/ambient_sfx")) return "wind:100";
  if (path.ends_with("/enc_00")) return "Chance:1%,Enc:Player";
  if (path.ends_with("/type_00")) return "pid:1";
  return std::nullopt;
}

TEST(RealGamesTest, AreByteIdenticalAfterAnEditIsReversed) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const std::string game : {"f1", "f1-rme", "f2", "f2-up", "f2-rp", "olympus"}) {
    const Scratch scratch;
    const std::string copy = scratch.Copy(RealGame(game), "mod");
    const auto before = ReadFiles(copy);
    OpenSource source(copy);
    std::vector<tree::Assignment> forth;
    std::vector<tree::Assignment> back;
    ForExpectedValues(game, [&](const std::string& path, const std::string& text) {
      const std::optional<std::string> other = OtherValue(path, text);
      if (!other || !source.session().Resolve(path).IsWritable()) return;
      forth.push_back({path, *other});
      back.push_back({path, text});
    });
    ASSERT_EQ(source.Set(forth), 0) << source.refusal();
    for (const tree::Assignment& line : forth) ASSERT_EQ(source.Get(line.path), line.text);
    ASSERT_EQ(source.Set(back), 0) << source.refusal();
    EXPECT_TRUE(ReadFiles(copy) == before) << game;
  }
}

}  // namespace
}  // namespace wastefs::testing
