#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "codec/io/advice.h"
#include "codec/io/error.h"
#include "codec/io/path.h"
#include "fs/store/history.h"
#include "tests/fallout/save/slot_fixture.h"

namespace wastefs::testing {
namespace {

using EditLines = std::vector<tree::Assignment>;

// Makes up edits by walking down a slot's tree, so a new value or collection is tried without a
// word here. Most are extreme, since that is where rules are forgotten.
class EditInventor {
 public:
  EditInventor(OpenSource& source, std::mt19937& random)
      : source_(source), session_(source.session()), random_(random) {}

  // Empty if the walk met nothing to change.
  EditLines Invent() {
    EditLines lines;
    DamageIn([&] { lines = Descend(session_.Resolve(Start()).AsDirectory()); });
    return lines;
  }

 private:
  bool OneIn(unsigned count) { return random_() % count == 0; }

  template <class T>
  T AnyOf(const std::vector<T>& choices) {
    if (choices.empty()) Fail(Code::kNotFound, "nothing to choose");
    return choices[random_() % choices.size()];
  }

  std::string AnyNameIn(const std::string& directory) {
    return AnyOf(session_.Children(session_.Resolve(directory).AsDirectory())).Name();
  }

  // Weighted towards what the game uses as soon as it has loaded the slot.
  std::string Start() {
    const std::string map = "maps/" + (OneIn(4) ? AnyNameIn("maps") : source_.Get("header/map"));
    return AnyOf<std::string>({"player",
                               "player",
                               "player",
                               "player/inventory",
                               "player/inventory",
                               "player/perks",
                               "player/stats",
                               "party",
                               "party",
                               "party",
                               "queue",
                               "queue",
                               "header",
                               "globals",
                               "worldmap",
                               "combat",
                               "ai",
                               "preferences",
                               "interface",
                               map,
                               map + "/scripts",
                               map + "/objects/critters",
                               map + "/objects/critters",
                               map + "/objects/items",
                               map + "/objects/scenery",
                               map + "/objects/misc"});
  }

  EditLines Descend(const tree::Place& directory) {
    const std::string path = directory.Path();
    if (directory.entry().Remover() != nullptr && OneIn(6)) return {{path + "/remove", "1"}};
    if (session_.CanGrow(directory) && OneIn(4)) return NewEntryIn(path);
    std::vector<tree::Place> children = session_.Children(directory);
    std::erase_if(children, [](const tree::Place& child) {
      return child.Name() == "blocks" ||
             (child.type() != tree::FileType::kDirectory &&
              child.type() != tree::FileType::kSheet && !IsWritableValue(child));
    });
    const tree::Place first = AnyOf(children);
    if (!IsWritableValue(first)) return Descend(first.AsDirectory());
    EditLines lines{LineFor(first)};
    while (OneIn(3)) {
      if (const tree::Place other = AnyOf(children); IsWritableValue(other))
        lines.push_back(LineFor(other));
    }
    return lines;
  }

  static bool IsWritableValue(const tree::Place& place) {
    return place.type() == tree::FileType::kValue && place.IsWritable();
  }

  EditLines NewEntryIn(const std::string& path) {
    const std::string_view collection = BaseName(path);
    const std::string item = std::to_string(1 + random_() % (OneIn(2) ? 242 : 531));
    if (collection == "inventory") {
      return {
          {fmt::format("{}/{}@new/{}", path, item,
                       AnyOf<std::string>({"count", "count", "right_hand", "left_hand", "worn"})),
           "1"}};
    }
    if (collection == "queue") {
      const std::string type = AnyOf<std::string>(
          {"drug", "knockout", "withdrawal", "script", "game_time", "poison", "radiation", "flare",
           "explosion", "item_charge", "sneak", "premature_explosion", "map_update"});
      EditLines lines{{"queue/9999/type", type}};
      if (OneIn(2)) lines.push_back({"queue/9999/owner", source_.Get("player/id")});
      return lines;
    }
    if (collection == "party") {
      return {{fmt::format("party/{}/team",
                           AnyOf<std::string>({"ian", "dogmeat", "tycho", "katja", "sulik", "vic",
                                               "john_cassidy", "myron", "marcus", "lenny"})),
               "0"}};
    }
    if (collection == "scripts") {
      return {{fmt::format("{}/{}/script", path, ((1 + random_() % 4) << 24) + 9000), item}};
    }
    const std::string pid =
        collection == "items" ? item : source_.Get(JoinPath(path, AnyNameIn(path)) + "/pid");
    return {{fmt::format("{}/{}@new/pid", path, 16000 + random_() % 1000), pid}};
  }

  tree::Assignment LineFor(const tree::Place& place) {
    const std::string path = place.Path();
    if (path == "header/map") return {path, AnyNameIn("maps")};
    const auto& value = std::get<tree::Value>(place.entry().node);
    if (value.type.kind == tree::Kind::kCells) return {path, source_.Get(path)};
    if (value.type.kind != tree::Kind::kInteger)
      return {path, AnyOf<std::string>({"", "0", "1", "99999999999"})};
    std::vector<std::int64_t> numbers;
    for (const Word& word : value.type.words) numbers.push_back(word.number);
    if (value.type.range && (numbers.empty() || OneIn(3))) {
      const auto [min, max] = *value.type.range;
      const std::int64_t now = std::get<std::int64_t>(value.get());
      const auto any =
          static_cast<std::int64_t>(random_() % static_cast<std::uint64_t>(max - min + 1));
      numbers = {min,     max,     min + any,
                 now - 1, now + 1, now * 2,
                 0,       -1,      static_cast<std::int64_t>(random_() % 300)};
      std::erase_if(numbers, [&](std::int64_t number) {
        return number == now || !value.type.range->Contains(number);
      });
    }
    return {path, std::to_string(AnyOf(numbers))};
  }

  OpenSource& source_;
  tree::Session& session_;
  std::mt19937& random_;
};

std::string AsCommand(const EditLines& lines) {
  std::vector<std::string> operands{"SLOT"};
  for (const tree::Assignment& line : lines) operands.push_back(line.path + '=' + line.text);
  return SuggestedCommand("set", operands) + '\n';
}

// Without its numbers, since an edit shifts the positions that a finding names.
std::string KindOf(const Problem& problem) {
  std::string kind = problem.file + problem.cause;
  std::erase_if(kind, [](char letter) { return letter >= '0' && letter <= '9'; });
  return kind;
}

std::vector<std::string> FindingsNotAmong(Problems known, const Problems& found) {
  std::vector<std::string> lines;
  for (const Problem& problem : found) {
    const auto same = std::ranges::find(known, KindOf(problem), KindOf);
    if (same == known.end()) {
      lines.push_back(ToLine(problem));
    } else {
      known.erase(same);
    }
  }
  return lines;
}

// What went wrong when the Community Editions loaded the results of the test below.
TEST(RealEditTest, WhatBrokeTheEnginesIsRefused) {
  SKIP_WITHOUT_SHARED_DATA();
  const Scratch scratch;
  OpenSource fight(scratch.Copy(RealSlot("f1-05"), "fight"));
  EXPECT_EQ(fight.Set({{"party/tycho/dead", "1"}}), EINVAL);
  EXPECT_THAT(fight.refusal(), HasSubstr("lies dead in a fight"));
  EXPECT_EQ(fight.Set({{"header/game_time", "3606024729"}}), EINVAL);
  EXPECT_EQ(fight.Set({{"party/tycho/dead", "1"}, {"combat/fight/remove", "1"}}), 0)
      << fight.refusal();
}

class RandomEditTest : public ::testing::TestWithParam<std::string> {};

// --gtest_random_seed=N tries other edits. With WASTEFS_KEEP_EDITS=FOLDER each round's slot and
// commands are kept there, to be loaded in a game.
TEST_P(RandomEditTest, NoneAddsAFindingAndUndoRestoresTheBytes) {
  SKIP_WITHOUT_SHARED_DATA();
  constexpr int kRounds = 3;
  constexpr int kEditsInARound = 20;
  const std::string& name = GetParam();
  const std::int32_t seed = GTEST_FLAG_GET(random_seed);
  std::mt19937 random(static_cast<std::uint32_t>(Hash(AsBytes(name + std::to_string(seed)))));
  const Scratch scratch;
  const std::string slot = scratch.Copy(RealSlot(name), "slot");
  const FileContents original = ReadFiles(slot);
  const Problems known = OpenSource(slot).Check();
  int accepted = 0;
  for (int round = 0; round < kRounds; ++round) {
    OpenSource source(slot);
    std::string commands;
    for (int edits = 0; edits < kEditsInARound;) {
      const EditLines lines = EditInventor(source, random).Invent();
      if (lines.empty()) continue;
      ++edits;
      if (source.Set(lines) != 0) continue;
      commands += AsCommand(lines);
      ++accepted;
    }
    if (const char* const folder = std::getenv("WASTEFS_KEEP_EDITS")) {
      const std::string kept = fmt::format("{}/{}.{}.{}", folder, name, seed, round);
      CreateFile(kept + ".txt", AsBytes(commands));
      std::filesystem::copy(slot, kept, std::filesystem::copy_options::recursive);
    }
    EXPECT_THAT(FindingsNotAmong(known, OpenSource(slot).Check()), IsEmpty()) << commands;
    if (ReadFiles(slot) != original) store::UndoAll(slot);
    ASSERT_THAT(DifferingFiles(original, ReadFiles(slot)), IsEmpty()) << commands;
  }
  EXPECT_GT(accepted, kRounds * kEditsInARound / 3);
}

// Without the shared data there is one, which is skipped.
INSTANTIATE_TEST_SUITE_P(RealSlots, RandomEditTest,
                         ::testing::ValuesIn(HasSharedData() ? RealSlotNames()
                                                             : std::vector<std::string>{"none"}),
                         [](const auto& slot) {
                           std::string name = slot.param;
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace wastefs::testing
