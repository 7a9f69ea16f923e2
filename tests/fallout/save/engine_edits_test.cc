// What the Community Editions' own code made of the same changes.
#include <memory>

#include "codec/io/text.h"
#include "tests/fallout/save/slot_fixture.h"

namespace wastefs::testing {
namespace {

std::vector<tree::Assignment> LinesOfEdit(std::string_view edit) {
  std::vector<tree::Assignment> lines;
  for (const std::string_view line : Split(edit, ' ')) {
    const std::size_t equals = line.find('=');
    lines.push_back({std::string(line.substr(0, equals)), std::string(line.substr(equals + 1))});
  }
  return lines;
}

TEST(EngineEditTest, EachEditEndsAsInTheEngines) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::string table = ReadFile(RealSlot("../engine/edits.tsv"));
  const Scratch scratch;
  std::string current_case;
  std::unique_ptr<OpenSource> source;
  int rows = 0;
  for (const std::string_view row : Split(table, '\n')) {
    const std::vector<std::string_view> cells = Split(row, '\t');
    if (cells.size() < 5 || cells[0] == "case") continue;
    SCOPED_TRACE(row);
    if (cells[0] != current_case) {
      current_case = cells[0];
      SourceOptions options;
      if (current_case.ends_with("-games-f2+data")) options.game_data = RealSlot("../games/f2");
      source = std::make_unique<OpenSource>(
          scratch.Copy(RealSlot(std::string(cells[1])), current_case), options);
      EXPECT_EQ(source->Set(LinesOfEdit(cells[2])), 0) << source->refusal();
    }
    std::string value = "absent";
    DamageIn([&] { value = source->Get(cells[3]); });
    if (cells[4].starts_with("not:")) {
      EXPECT_THAT(value, Not(::testing::AnyOf("absent", std::string(cells[4].substr(4)))));
    } else {
      EXPECT_EQ(value, cells[4]);
    }
    ++rows;
  }
  EXPECT_EQ(rows, 305);
}

}  // namespace
}  // namespace wastefs::testing
