#include <filesystem>

#include "codec/io/error.h"
#include "fs/store/document_cache.h"
#include "tests/store/store_test.h"

namespace wastefs::testing {
namespace {

class WorkspaceTest : public StoreTest {
 protected:
  store::Workspace reading_{store::Access::kRead};
  store::Workspace editing_{store::Access::kEdit};
};

std::vector<std::string> NamesIn(store::Folder& folder, std::string_view directory) {
  std::vector<std::string> names;
  for (const auto& entry : folder.List(directory))
    names.push_back(entry.name + (entry.is_directory ? "/" : ""));
  return names;
}

using Names = std::vector<std::string>;

TEST_F(WorkspaceTest, FindsNamesInAnyCaseAndWithEitherSlash) {
  store::Folder& folder = reading_.Open(slot_);
  EXPECT_EQ(folder.Find("PROTO\\Critters/1.PRO"), "proto/critters/1.pro");
  EXPECT_EQ(folder.Find("SAVE.DAT/below"), std::nullopt);
  EXPECT_EQ(NamesIn(folder, ""), (Names{"SAVE.DAT", "Town.sav", "proto/"}));
  EXPECT_EQ(NamesIn(folder, "missing"), Names{});
  EXPECT_EQ(AsText(folder.ReadRange("town.sav", 1, SIZE_MAX)), "own");
  EXPECT_TRUE(folder.ReadRange("town.sav", SIZE_MAX, 9).empty());
  EXPECT_EQ(folder.Size("save.dat"), 4U);
}

TEST_F(WorkspaceTest, NoNameLeavesTheFolder) {
  store::Folder& folder = editing_.Open(slot_);
  for (const std::string& name :
       Names{"../SLOT02/SAVE.DAT", "proto\\..\\..\\x", save_, {"SAVE.DAT\0x", 10}}) {
    EXPECT_EQ(folder.Find(name), std::nullopt);
    EXPECT_EQ(RefusalOf([&] { folder.Read(name); }).code, Code::kNotFound);
    EXPECT_EQ(RefusalOf([&] { folder.Write(name, {}); }).code, Code::kInvalid);
    EXPECT_EQ(RefusalOf([&] { folder.Remove(name); }).code, Code::kInvalid);
  }
}

TEST_F(WorkspaceTest, AFileThatIsLoadedAsTwoKindsIsNeverMistaken) {
  struct Other final : store::Document {
    std::optional<Bytes> Encode() override { return std::nullopt; }
    std::size_t Footprint() const override { return 0; }
    int number = 7;
  };
  const auto load_other = [](store::Folder& folder) {
    return folder.Load<Other>("SAVE.DAT", [] { return std::make_shared<Other>(); });
  };
  EXPECT_EQ(load_other(reading_.Open(slot_))->number, 7);
  EXPECT_EQ(LoadText(reading_.Open(slot_), "SAVE.DAT")->text, "save");
  LoadText(editing_.Open(slot_), "SAVE.DAT");
  EXPECT_EQ(RefusalOf([&] { load_other(editing_.Open(slot_)); }).code, Code::kDamaged);
}

TEST_F(WorkspaceTest, AnEditSeesItsOwnChanges) {
  store::Folder& folder = editing_.Open(slot_);
  folder.Write("PROTO/Items/a", ToBytes(AsBytes("a")));
  folder.Write("proto/ITEMS/b", ToBytes(AsBytes("bb")));
  folder.Remove("town.sav");
  EXPECT_EQ(NamesIn(folder, ""), (Names{"SAVE.DAT", "proto/"}));
  EXPECT_EQ(NamesIn(folder, "proto"), (Names{"Items/", "critters/"}));
  EXPECT_EQ(folder.Find("proto/items/B"), "proto/Items/b");
  EXPECT_EQ(folder.Find("Town.sav"), std::nullopt);
  EXPECT_EQ(folder.Size("proto/items/b"), 2U);
  editing_.Rehearse();
  EXPECT_EQ(ReadFile(slot_ + "/Town.sav"), "town");
  EXPECT_EQ(editing_.Commit({}).size(), 3U);
  EXPECT_EQ(ReadFiles(slot_), (Files{{"SAVE.DAT", "save"},
                                     {"proto/Items/a", "a"},
                                     {"proto/Items/b", "bb"},
                                     {"proto/critters/1.pro", "dog"}}));
}

TEST_F(WorkspaceTest, AnEditThatChangesNoByteWritesNothing) {
  const auto modified = std::filesystem::last_write_time(save_);
  EditFiles(slot_, {{"SAVE.DAT", "save"}, {"missing", ""}});
  EXPECT_EQ(std::filesystem::last_write_time(save_), modified);
  EXPECT_EQ(ListDirectory(scratch_.path()), Names{"SAVEGAME"});
}

TEST_F(WorkspaceTest, StepsRunOnceBeforeEncoding) {
  store::Folder& folder = editing_.Open(slot_);
  editing_.BeforeEncoding([&] { LoadText(folder, "save.dat")->text += "!"; });
  editing_.Rehearse();
  EXPECT_EQ(editing_.Commit({}), Names{save_});
  EXPECT_EQ(ReadFile(save_), "save!");
}

TEST_F(WorkspaceTest, DoesNotBringBackAVanishedFolder) {
  LoadText(editing_.Open(slot_), "SAVE.DAT")->text = "new";
  std::filesystem::remove_all(slot_);
  EXPECT_EQ(RefusalOf([&] { editing_.Commit({}); }).code, Code::kChanged);
  EXPECT_EQ(RefusalOf([&] { reading_.Open(slot_); }).code, Code::kNotFound);
}

TEST_F(WorkspaceTest, IsCurrentUntilSomethingThatItAskedAboutChanges) {
  store::Folder& folder = reading_.Open(slot_);
  folder.Read("SAVE.DAT");
  folder.Find("wanted");
  WriteFile(slot_ + "/Town.sav", "unread");
  WriteFile(slot_ + "/unasked", "");
  EXPECT_TRUE(reading_.IsCurrent());
  WriteFile(slot_ + "/WANTED", "");
  EXPECT_FALSE(reading_.IsCurrent());
}

TEST_F(WorkspaceTest, ASnapshotGoesOnShowingWhatItSaw) {
  store::Workspace snapshot(store::Access::kSnapshot);
  Names read;
  snapshot.OnRead([&](const std::string& path) { read.push_back(path); });
  store::Folder& folder = snapshot.Open(slot_);
  folder.Read("SAVE.DAT");
  std::filesystem::remove_all(slot_);
  EXPECT_EQ(ReadText(folder, "save.dat"), "save");
  EXPECT_EQ(folder.Size("SAVE.DAT"), 4U);
  EXPECT_EQ(read, Names{save_});
}

TEST_F(WorkspaceTest, TheCacheIsBoundedAndSeesDocumentsGrow) {
  const auto grow = [](const std::shared_ptr<TextDocument>& document) {
    document->text.resize(store::kCacheSize * 2 / 3);
    return std::weak_ptr(document);
  };
  store::Folder& folder = reading_.Open(slot_);
  const std::shared_ptr<TextDocument> held = LoadText(folder, "proto/critters/1.pro");
  const auto older = grow(LoadText(folder, "SAVE.DAT"));
  const auto newer = grow(LoadText(reading_.Open(other_slot_), "SAVE.DAT"));
  LoadText(folder, "Town.sav");
  EXPECT_TRUE(older.expired());
  EXPECT_FALSE(newer.expired());
  EXPECT_EQ(LoadText(folder, "PROTO/critters/1.pro"), held);
}

}  // namespace
}  // namespace wastefs::testing
