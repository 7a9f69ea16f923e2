// Commands that share a slot's maps among threads. scripts/test-threads runs these under TSan.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "codec/io/error.h"
#include "fs/tree/walk.h"
#include "tests/builders/fallout_install.h"
#include "tests/support/files.h"
#include "tests/support/open_source.h"
#include "tests/support/process.h"

namespace wastefs::testing {
namespace {

using ::testing::HasSubstr;

class ThreadsTest : public ::testing::Test {
 protected:
  // By the plain walk, which uses one thread and lists every directory.
  static std::string SheetOf(const std::string& slot) {
    OpenSource source(slot);
    tree::Tree& tree = source.session().tree();
    std::string sheet;
    const auto print = [&](std::string_view path, const tree::Value& value) {
      sheet +=
          fmt::format("{}{} = {}\n", value.set ? "" : "# ", path, tree.text().Print(value).text);
    };
    tree::Walk(tree, tree.Root(), print, tree::ThrowDamage);
    return sheet;
  }

  Scratch scratch_;
  std::string slot_ = WriteInstall(scratch_ / "game", LargeFallout2Slot(12, 60));
};

TEST_F(ThreadsTest, DumpHasEveryLineInOrder) {
  const Outcome dump = Wastefs({"dump", slot_});
  ASSERT_EQ(dump.status, 0) << dump.err;
  EXPECT_TRUE(dump.out.substr(dump.out.find('\n') + 1) == SheetOf(slot_) + "# end\n");
}

TEST_F(ThreadsTest, JsonOfTheSlotHoldsThatOfEachMap) {
  const auto maps = nlohmann::ordered_json::parse(Wastefs({"dump", "--json", slot_}).out)["maps"];
  std::vector<std::string> names;
  for (const auto& [name, map] : maps.items()) {
    names.push_back(name);
    const Outcome alone = Wastefs({"dump", "--json", slot_, "maps/" + name});
    EXPECT_TRUE(nlohmann::ordered_json::parse(alone.out)["maps"][name] == map) << name;
  }
  EXPECT_EQ(names, OpenSource(slot_).List("maps"));
}

TEST_F(ThreadsTest, DiffCheckAndSearchMeetEveryMap) {
  const std::string other = slot_ + '0';
  ASSERT_EQ(RunCommand({"cp", "-r", slot_, other}).status, 0);
  OpenSource source(other);
  std::string changes;
  for (const std::string& map : source.List("maps")) {
    const std::string path = fmt::format("maps/{}/header/entry_tile", map);
    changes += fmt::format("{}: {} -> 777\n", path, source.Get(path));
    ASSERT_EQ(source.Write(path, "777"), 0) << source.refusal();
  }
  const Outcome diff = Wastefs({"diff", slot_, other});
  EXPECT_EQ(diff.out + diff.err, changes);

  const std::vector<std::string> maps = source.List("maps");
  for (const std::string& map : maps) WriteFile(fmt::format("{}/{}.SAV", other, map), "broken");
  const Outcome check = Wastefs({"check", other});
  const Outcome search = Wastefs({"search", other, "stimpak"});
  for (const std::string& map : maps) {
    EXPECT_THAT(check.out, HasSubstr(map + ".SAV"));
    EXPECT_THAT(search.err, HasSubstr(map + ".SAV"));
  }
}

TEST_F(ThreadsTest, TwinOfAReadingNoticesASaveBetweenThem) {
  OpenSource source(slot_);
  const auto root = source.session().tree().Open(source.session().Root());
  const auto twin_agrees = [&] {
    const tree::TwinReading twin = root->listing().read_again();
    tree::Tree tree(twin.root, source.session().tree().text());
    tree.Resolve("globals/18");
    twin.require_agreement();
  };
  EXPECT_NO_THROW(twin_agrees());
  ASSERT_EQ(Wastefs({"set", slot_, "globals/18=12345"}).status, 0);
  EXPECT_THROW(twin_agrees(), Error);
}

}  // namespace
}  // namespace wastefs::testing
