#include "tests/store/store_test.h"

#include <filesystem>

#include "codec/io/error.h"
#include "fs/store/history_file.h"

namespace wastefs::testing {

std::shared_ptr<TextDocument> LoadText(store::Folder& folder, std::string_view name) {
  return folder.Load<TextDocument>(
      name, [&] { return std::make_shared<TextDocument>(folder.Read(name)); });
}

std::string ReadText(store::Folder& folder, std::string_view name) {
  return std::string(AsText(folder.Read(name)));
}

void EditFiles(const std::string& folder, const Files& files, const Changes& changes,
               std::shared_ptr<store::Watcher> watcher) {
  store::Workspace workspace(store::Access::kEdit, std::move(watcher));
  store::Folder& opened = workspace.Open(folder);
  if (opened.Find("SAVE.DAT")) LoadText(opened, "SAVE.DAT");
  for (const auto& [name, text] : files) {
    if (text.empty()) {
      opened.Remove(name);
    } else {
      opened.Write(name, ToBytes(AsBytes(text)));
    }
  }
  workspace.Commit(changes);
}

Refusal RefusalOf(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return {error.code(), error.what()};
  }
  return {};
}

StoreTest::~StoreTest() { SetStateHome(outer_state_); }

void StoreTest::Reset() {
  SetStateHome(state_);
  std::filesystem::remove_all(saves_);
  std::filesystem::remove_all(state_);
  CreateFile(save_, AsBytes("save"));
  CreateFile(slot_ + "/Town.sav", AsBytes("town"));
  CreateFile(slot_ + "/proto/critters/1.pro", AsBytes("dog"));
  CreateFile(other_slot_ + "/SAVE.DAT", AsBytes("other"));
}

Files StoreTest::State() const {
  Files files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(saves_)) {
    files[entry.path().generic_string().substr(saves_.size() + 1)] =
        entry.is_directory() ? "/" : ReadFile(entry.path().string());
  }
  return files;
}

std::string StoreTest::HistoryFile() const {
  return state_ + "/wastefs/" + store::HistoryName(slot_);
}

}  // namespace wastefs::testing
