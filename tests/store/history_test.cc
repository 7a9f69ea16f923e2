#include <fmt/format.h>

#include <filesystem>
#include <random>

#include "fs/store/history_file.h"
#include "fs/system/clock.h"
#include "tests/store/store_test.h"

namespace wastefs::testing {
namespace {

using ::testing::HasSubstr;

class HistoryTest : public StoreTest {
 protected:
  void Set(const std::string& text) const {
    EditFiles(slot_, {{"SAVE.DAT", text}}, {{"value", ReadFile(save_), text}});
  }

  void SetInBothSlots(const std::string& text) const {
    store::Workspace workspace(store::Access::kEdit);
    workspace.Open(saves_);
    LoadText(workspace.Open(slot_), "SAVE.DAT")->text = text;
    LoadText(workspace.Open(other_slot_), "SAVE.DAT")->text = text;
    workspace.Commit({{"SLOT01/a", "1", text}, {"SLOT02/b", "2", text}});
  }

  static std::vector<std::string> LoggedPaths(const std::string& path) {
    std::vector<std::string> paths;
    for (const store::LoggedEdit& edit : store::ReadHistory(path)) {
      for (const Change& change : edit.changes) paths.push_back(change.path);
    }
    return paths;
  }

  Refusal UndoLast() const {
    return RefusalOf([&] { store::UndoLast(slot_); });
  }
  Refusal UndoAll() const {
    return RefusalOf([&] { store::UndoAll(slot_); });
  }
};

using Paths = std::vector<std::string>;

TEST_F(HistoryTest, LogsWhatChanged) {
  const Changes changes = {
      {"a", "1", "2", true}, {"added", std::nullopt, ""}, {"gone", "x", std::nullopt}};
  EditFiles(slot_, {{"town.SAV", "new"}}, changes);
  const std::vector<store::LoggedEdit> log = store::ReadHistory(slot_);
  ASSERT_EQ(log.size(), 1U);
  EXPECT_EQ(log[0].changes, changes);
  EXPECT_EQ(log[0].files, Paths{slot_ + "/Town.sav"});
  EXPECT_LE(std::abs(log[0].time - std::time(nullptr)), 60);
  EXPECT_TRUE(log[0].can_undo);
}

TEST_F(HistoryTest, EachUndoGoesOneEditFurtherBack) {
  for (const char* text : {"1", "save", "1", "a longer text"}) Set(text);
  for (const char* text : {"1", "save", "1", "save"}) {
    EXPECT_EQ(store::UndoLast(slot_).changes.at(0).before, text);
    EXPECT_EQ(ReadFile(save_), text);
  }
  EXPECT_THAT(UndoLast().message, HasSubstr("no edit to undo"));
}

TEST_F(HistoryTest, UndoingEditsThatCancelOutEmptiesTheLog) {
  Set("1");
  Set("save");
  EXPECT_EQ(store::UndoAll(slot_).size(), 2U);
  EXPECT_TRUE(store::ReadHistory(slot_).empty());
}

TEST_F(HistoryTest, RandomEditsAndUndosFollowAStack) {
  std::mt19937 random(1);
  std::vector<Files> stack = {State()};
  const char* const names[] = {"SAVE.DAT", "Town.sav", "new/dir/file", "proto/critters/1.pro"};
  for (int round = 0; round < 300; ++round) {
    if (random() % 3 == 0 && stack.size() > 1) {
      stack.pop_back();
      store::UndoLast(slot_);
      ASSERT_EQ(State(), stack.back()) << round;
      continue;
    }
    Files files;
    for (auto count = 1 + random() % 2; count > 0; --count) {
      const char* const name = names[random() % 4];
      files[name] = std::string(random() % 4 * 50, 'x');
      if (!files[name].empty()) files[name][random() % 50] = 'y';
    }
    EditFiles(slot_, files);
    if (State() != stack.back()) stack.push_back(State());
  }
  store::UndoAll(slot_);
  EXPECT_EQ(State(), stack.front());
}

TEST_F(HistoryTest, UndoNeverDiscardsANewerSave) {
  Set("1");
  WriteFile(save_, "the game's");
  EXPECT_THAT(UndoLast().message, HasSubstr(save_ + ": the game"));
  EXPECT_EQ(UndoAll().code, Code::kBusy);
  EXPECT_FALSE(store::ReadHistory(slot_).at(0).can_undo);
  Set("2");
  Set("3");
  EXPECT_EQ(store::UndoAll(slot_).size(), 2U);
  EXPECT_EQ(UndoLast().code, Code::kBusy);
  EXPECT_EQ(ReadFile(save_), "the game's");
}

TEST_F(HistoryTest, ASaveThatKeptTheEditedFileIsNewerToo) {
  for (const char* name : {"Town.sav", "proto/critters/1.pro"}) {
    EditFiles(slot_, {{name, "edited"}});
    WriteFile(save_, name);
    EXPECT_EQ(UndoLast().code, Code::kBusy);
    EditFiles(slot_, {{name, "edited again"}});
    store::UndoAll(slot_);
    EXPECT_EQ(ReadFile(slot_ + "/" + name), "edited");
  }
}

TEST_F(HistoryTest, SettingsThatWereReadDoNotStandInTheWay) {
  store::Workspace workspace(store::Access::kEdit);
  store::Folder& folder = workspace.Open(slot_);
  folder.Read("Town.sav");
  LoadText(folder, "proto/critters/1.pro")->text = "cat";
  workspace.Commit({});
  WriteFile(slot_ + "/Town.sav", "changed");
  EXPECT_EQ(UndoLast().code, std::nullopt);
}

TEST_F(HistoryTest, AFileHasOnlyItsOwnEdits) {
  EditFiles(slot_, {{"Town.sav", "1"}}, {{"town"}});
  Set("1");
  EXPECT_EQ(LoggedPaths(slot_ + "/Town.sav"), Paths{"town"});
  store::UndoAll(slot_ + "/Town.sav");
  EXPECT_EQ(ReadFile(slot_ + "/Town.sav"), "town");
  EXPECT_EQ(ReadFile(save_), "1");
  EXPECT_EQ(UndoLast().code, std::nullopt);
}

TEST_F(HistoryTest, ReadsRightFromASlotAndFromTheFolderOfSlots) {
  SetInBothSlots("1");
  Set("2");
  EXPECT_EQ(LoggedPaths(saves_), (Paths{"SLOT01/a", "SLOT02/b", "SLOT01/value"}));
  EXPECT_EQ(LoggedPaths(slot_), (Paths{"a", "value"}));
  EXPECT_EQ(LoggedPaths(other_slot_ + "/SAVE.DAT"), Paths{"b"});
  EXPECT_EQ(store::ReadHistory(saves_).size(), 2U);
}

TEST_F(HistoryTest, UndoInOneSlotLeavesTheOther) {
  SetInBothSlots("1");
  WriteFile(other_slot_ + "/SAVE.DAT", "the game's");
  EXPECT_EQ(RefusalOf([&] { store::UndoLast(saves_); }).code, Code::kBusy);
  store::UndoLast(slot_);
  EXPECT_EQ(ReadFile(save_), "save");
  EXPECT_EQ(ReadFile(other_slot_ + "/SAVE.DAT"), "the game's");
}

TEST_F(HistoryTest, NestedFoldersShareTheirEdits) {
  const Files before = State();
  Set("1");
  EditFiles(saves_, {{"SLOT01/SAVE.DAT", "2"}});
  Set("3");
  EXPECT_EQ(store::UndoAll(slot_).size(), 3U);
  EXPECT_EQ(State(), before);
}

TEST_F(HistoryTest, NestedFoldersKeepTheWayBackThroughCompaction) {
  const Files before = State();
  for (int i = 0; i < 40; ++i) {
    const std::string text(store::kHistoryGrowth / 12, static_cast<char>('A' + i));
    i % 2 == 0 ? EditFiles(slot_, {{"SAVE.DAT", text}})
               : EditFiles(saves_, {{"SLOT01/SAVE.DAT", text}});
  }
  store::UndoAll(slot_);
  EXPECT_TRUE(State() == before);
}

TEST_F(HistoryTest, UndoRefusesOnceAnyFileOfTheSaveHasChanged) {
  const auto edit = [&](const char* text) {
    store::Workspace workspace(store::Access::kEdit);
    workspace.Open(slot_).SetSaveExtensions({".SAV", ".pro"});
    LoadText(workspace.Open(slot_), "SAVE.DAT")->text = text;
    workspace.Commit({});
  };
  for (const std::string name : {"/Town.sav", "/proto/critters/1.pro"}) {
    Reset();
    WriteFile(slot_ + "/notes.txt", "no part of the save");
    edit("1");
    edit("2");
    os::Sleep(std::chrono::milliseconds(30));  // Past a tick of the files' clock.
    WriteFile(slot_ + name, "changed");
    EXPECT_THAT(UndoLast().message, HasSubstr(name));
    EXPECT_EQ(UndoAll().code, Code::kBusy);
    edit("3");
    WriteFile(slot_ + "/notes.txt", "changed");
    EXPECT_EQ(UndoLast().code, std::nullopt);
    EXPECT_EQ(ReadFile(save_), "2");
  }
  Reset();
  // As in a save that was unpacked from another time zone.
  std::filesystem::last_write_time(
      slot_ + "/Town.sav", std::filesystem::file_time_type::clock::now() + std::chrono::hours(5));
  edit("1");
  edit("2");
  EXPECT_EQ(UndoAll().code, std::nullopt);
}

TEST_F(HistoryTest, TenThousandEditsKeepTheGamesVersionInBoundedSpace) {
  const Files before = State();
  EditFiles(slot_, {{"Town.sav", ""}, {"new/file", "new"}}, {{"first", "old", "new"}});
  std::uintmax_t largest = 0;
  for (int i = 0; i < 10'000; ++i) {
    EditFiles(slot_, {{"SAVE.DAT", std::string(3000, static_cast<char>('a' + i % 26))}},
              {{"n", "x", "y"}});
    largest = std::max(largest, std::filesystem::file_size(HistoryFile()));
  }
  EXPECT_LT(largest, 17U << 20);
  const std::vector<store::LoggedEdit> log = store::ReadHistory(slot_);
  EXPECT_THAT(log.front().note, HasSubstr(fmt::format("{} edits", 10'002 - log.size())));
  EXPECT_EQ(log.front().changes, (Changes{{"first", "old", "new"}, {"n", "x", "y"}}));
  store::UndoLast(slot_);
  EXPECT_EQ(ReadFile(save_)[0], 'a' + 9998 % 26);
  store::UndoAll(slot_);
  EXPECT_EQ(State(), before);
}

TEST_F(HistoryTest, ASmallEditAddsLittle) {
  std::string text(300'000, 'x');
  Set("start");
  for (std::size_t i = 0; i < 50; ++i) {
    text[i] = text[200'000 + i] = 'y';
    EditFiles(slot_, {{"SAVE.DAT", text}});
  }
  EXPECT_LT(std::filesystem::file_size(HistoryFile()), 50U * 500);
}

TEST_F(HistoryTest, TheOldestHistoriesMakeWay) {
  const auto add = [&](const std::string& name, int days_old) {
    const std::string path = state_ + "/wastefs/" + name;
    CreateFile(path, {});
    std::filesystem::resize_file(path, store::kAllHistoriesSize * 2 / 3);
    std::filesystem::last_write_time(
        path, std::filesystem::last_write_time(path) - std::chrono::days(days_old));
  };
  add("a.history", 1), add("b.history", 3), add("c.history", 2), add("other", 4);
  Set("1");
  EXPECT_THAT(ListDirectory(state_ + "/wastefs"),
              ::testing::UnorderedElementsAre("a.history", "c.history", "other",
                                              store::HistoryName(slot_)));
}

TEST_F(HistoryTest, AnyDamageGivesTheRightBytesOrARefusal) {
  for (const char* text : {"1", "2", "3"}) Set(text);
  const std::string intact = ReadFile(HistoryFile());
  for (std::size_t at = 0; at < 2 * intact.size(); ++at) {
    const bool is_cut = at >= intact.size();
    std::string damaged = intact.substr(0, is_cut ? at - intact.size() : intact.size());
    if (!is_cut) damaged[at] ^= 0x40;
    WriteFile(HistoryFile(), damaged);
    WriteFile(save_, "3");
    const Refusal refusal = UndoAll();
    ASSERT_EQ(ReadFile(save_), !refusal.code ? "save" : "3") << at;
    ASSERT_TRUE(is_cut || refusal.message.find("damaged") != std::string::npos)
        << at << refusal.message;
    Set("4");
    ASSERT_EQ(UndoLast().message, "") << at;
    ASSERT_EQ(ReadFile(save_), "3") << at;
  }
}

TEST_F(HistoryTest, EditsAfterDamageCanBeUndone) {
  for (const char* text : {"first", "2", "3"}) Set(text);
  std::string history = ReadFile(HistoryFile());
  history[history.find("first")] = 'F';
  WriteFile(HistoryFile(), history);
  EXPECT_THAT(store::ReadHistory(slot_).at(0).note, HasSubstr("damaged"));
  for (int i = 0; i < 2; ++i) EXPECT_EQ(UndoLast().code, std::nullopt);
  EXPECT_THAT(UndoLast().message, HasSubstr(HistoryFile()));
  WriteFile(save_, "the game's");
  Set("4");
  Set("5");
  EXPECT_EQ(UndoLast().code, std::nullopt);
}

TEST_F(HistoryTest, ANewerVersionIsRefusedAndKept) {
  CreateFile(HistoryFile(), AsBytes("wastefs history 2\nanything"));
  EXPECT_THAT(RefusalOf([&] { Set("1"); }).message, HasSubstr("has version 2"));
  EXPECT_THAT(UndoLast().message, HasSubstr("has version 2"));
  EXPECT_EQ(ReadFile(save_), "save");
  EXPECT_EQ(ReadFile(HistoryFile()), "wastefs history 2\nanything");
}

// The fixture holds: SAVE.DAT set to 1, 2 and 3; the last undone; Town.sav traded for new/file.
TEST_F(HistoryTest, VersionOneKeepsOpening) {
  const Files before = State();
  CreateFile(HistoryFile(), AsBytes(ReadFile(CheckoutPath("tests/store/version-1.history"))));
  WriteFile(save_, "2");
  std::filesystem::remove(slot_ + "/Town.sav");
  CreateFile(slot_ + "/new/file", AsBytes("new"));
  const std::vector<store::LoggedEdit> log = store::ReadHistory(slot_);
  ASSERT_EQ(log.size(), 3U);
  EXPECT_EQ(log[1].changes, (Changes{{"value", "1", "2", true}}));
  EXPECT_EQ(log[1].time, 1'700'000'002);
  store::UndoAll(slot_);
  EXPECT_EQ(State(), before);
}

}  // namespace
}  // namespace wastefs::testing
