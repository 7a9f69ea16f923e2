#include "fs/tree/diff.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "fs/tree/edit.h"
#include "fs/tree/json.h"
#include "fs/tree/patch.h"
#include "fs/tree/sheet.h"
#include "tests/tree/toy_game.h"

namespace wastefs::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

std::vector<tree::Difference> DiffToys(ToyGame& before, ToyGame& after) {
  tree::Session a = OpenToy(before);
  tree::Session b = OpenToy(after);
  return tree::Diff(a.tree(), a.Root(), b.tree(), b.Root(), tree::DiffFor::kPatch);
}

std::vector<std::string> DifferingPaths(ToyGame& before, ToyGame& after) {
  std::vector<std::string> paths;
  for (const tree::Difference& each : DiffToys(before, after)) {
    paths.push_back((!each.before ? "+" : !each.after ? "-" : "") + each.path);
  }
  return paths;
}

std::string PatchBetween(ToyGame& before, ToyGame& after) {
  std::string patch;
  tree::PrintPatch(before.title, DiffToys(before, after),
                   [&](std::string_view piece) { patch += piece; });
  return patch;
}

void ApplyPatch(ToyGame& game, const std::string& patch) {
  OpenToy(game).Run([&](tree::Tree& tree, tree::Edit& edit) {
    const tree::Lines lines = tree::ParseSheet(patch);
    tree::RequireGame(tree, tree.Root(), lines, tree::GameOfPatch(patch).value_or(""));
    edit.Apply(tree.Root(), lines, tree::Holding::kAllLines);
  });
}

TEST(DiffTest, OneDroppedEntryIsOneLineAndNoiseComesLast) {
  ToyGame before;
  before.items.push_front({40, "stimpak", 7});
  ToyGame after;
  after.events.pop_front();
  after.variables[0].number = 1;
  EXPECT_THAT(DifferingPaths(before, after),
              ElementsAre("vars/GOT_CAR", "-items/stimpak~40", "-events/0"));
}

TEST(DiffTest, DamageIsADifference) {
  ToyGame whole;
  ToyGame damaged;
  damaged.has_damage = true;
  EXPECT_THAT(DifferingPaths(whole, damaged), ElementsAre("+broken"));
  EXPECT_THAT(DifferingPaths(damaged, damaged), IsEmpty());
}

TEST(DiffTest, PatchTurnsAnyToyIntoAnyOther) {
  std::mt19937 random(4);
  const auto below = [&](unsigned limit) { return static_cast<std::int64_t>(random() % limit); };
  const auto random_toy = [&] {
    ToyGame toy;
    toy.items.resize(random() % 6);
    for (ToyGame::Thing& item : toy.items) item = {1 + below(3), "", below(3)};
    toy.events.resize(random() % 6);
    std::int64_t time = 0;
    for (ToyGame::Thing& event : toy.events) event = {1 + below(3), "", time += 1 + below(3)};
    toy.variables[1].number = below(2);
    toy.rows[0][1] = static_cast<char>(below(2));
    return toy;
  };
  const auto sorted_items = [](const ToyGame& toy) {
    std::multiset<std::pair<std::int64_t, std::int64_t>> items;
    for (const ToyGame::Thing& item : toy.items) items.emplace(item.id, item.number);
    return items;
  };
  for (int i = 0; i < 300; ++i) {
    ToyGame before = random_toy();
    ToyGame after = random_toy();
    const std::string patch = PatchBetween(before, after);
    ApplyPatch(before, patch);
    ASSERT_EQ(sorted_items(before), sorted_items(after)) << patch;
    before.items = after.items;  // Their order is not part of a patch.
    ASSERT_THAT(DifferingPaths(before, after), IsEmpty()) << patch;
  }
}

TEST(DiffTest, PatchFindsItsEntryOnAnotherSaveOrRefuses) {
  ToyGame before;
  ToyGame after;
  after.events.erase(after.events.begin() + 1);
  const std::string patch = PatchBetween(before, after);
  EXPECT_EQ(patch, "# game: Toy\nevents/1@8/remove = 1\n");

  ToyGame other;
  other.events.pop_front();
  ApplyPatch(other, patch);
  ASSERT_EQ(other.events.size(), 1U);
  EXPECT_EQ(other.events[0].id, 9);
  EXPECT_THAT(RefusalOf([&] { ApplyPatch(other, patch); }), HasSubstr("no such entry"));
  before.title = "Another toy";
  EXPECT_THAT(RefusalOf([&] { ApplyPatch(before, "\r\n# my fix\r\n" + patch); }),
              HasSubstr("different game"));
}

TEST(JsonTest, IsNestedAndTyped) {
  ToyGame game;
  game.hero[10] = '"';
  tree::Session session = OpenToy(game);
  std::string json;
  tree::PrintJson(session.tree(), session.Resolve("hero"), nullptr,
                  [&](std::string_view piece) { json += piece; });
  EXPECT_EQ(json, R"({
  "hero": {
    "bonus": 10,
    "strength": 5,
    "#carry": 125,
    "sex": "female",
    "name": "A\"",
    "speed": 0
  }
}
)");
  session.Apply("", "json", json, tree::kUnknownWriter);
  EXPECT_EQ(game.commits, 0);
}

TEST(JsonTest, TakesPathsAsKeysAndNamesItsErrors) {
  ToyGame game;
  const auto apply = [&](std::string_view json) {
    OpenToy(game).Apply("", "json", json, tree::kUnknownWriter);
  };
  apply("\xEF\xBB\xBF{\"vars/KARMA\": 9.0, \"#a\": {\"b\": 1}}");
  EXPECT_EQ(game.variables[1].number, 9);
  EXPECT_THAT(RefusalOf([&] { apply("{\n\"a\": }"); }), HasSubstr("line 2"));
  EXPECT_THAT(RefusalOf([&] { apply(R"({"a": {"b": [1]}})"); }), HasSubstr("a/b: expected"));
}

}  // namespace
}  // namespace wastefs::testing
