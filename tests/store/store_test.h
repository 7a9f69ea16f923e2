#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "codec/io/error.h"
#include "fs/store/history.h"
#include "fs/store/workspace.h"
#include "fs/system/places.h"
#include "tests/support/files.h"

namespace wastefs::testing {

using Files = std::map<std::string, std::string>;

class TextDocument final : public store::Document {
 public:
  explicit TextDocument(ByteView bytes) : text(AsText(bytes)), original_(text) {}

  std::optional<Bytes> Encode() override {
    return text == original_ ? std::nullopt : std::optional(ToBytes(AsBytes(text)));
  }
  std::size_t Footprint() const override { return text.size(); }

  std::string text;

 private:
  std::string original_;
};

std::shared_ptr<TextDocument> LoadText(store::Folder& folder, std::string_view name);
std::string ReadText(store::Folder& folder, std::string_view name);

// One edit that reads SAVE.DAT, if there is one, and writes the files; empty text removes one.
void EditFiles(const std::string& folder, const Files& files, const Changes& changes = {},
               std::shared_ptr<store::Watcher> watcher = nullptr);

struct Refusal {
  std::optional<Code> code;  // Nothing if the work succeeded.
  std::string message;
};

Refusal RefusalOf(const std::function<void()>& work);

// Two slots in SAVEGAME, and a history of their own.
class StoreTest : public ::testing::Test {
 protected:
  explicit StoreTest(const std::string& saves = "SAVEGAME") : saves_(scratch_ / saves) { Reset(); }
  ~StoreTest() override;

  void Reset();
  // Every file and directory below SAVEGAME.
  Files State() const;
  std::string HistoryFile() const;

  const Scratch scratch_;
  const std::string saves_;
  const std::string slot_ = saves_ + "/SLOT01";
  const std::string other_slot_ = saves_ + "/SLOT02";
  const std::string save_ = slot_ + "/SAVE.DAT";
  const std::string state_ = scratch_ / "state";

 private:
  const std::string outer_state_ = os::StateHome();
};

}  // namespace wastefs::testing
