#pragma once

#include <cstddef>
#include <ctime>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

#include "codec/io/bytes.h"
#include "fs/store/commit.h"
#include "fs/store/folder.h"
#include "fs/store/history_entry.h"
#include "fs/store/reading_folder.h"

namespace wastefs::store {

// A folder with the changes of one edit laid over it, in memory.
class EditingFolder final : public ReadingFolder {
 public:
  using ReadingFolder::ReadingFolder;

  // Encodes the documents, and leaves out each file that would come out as it is.
  FolderEdit Encode();

  std::optional<std::string> Find(std::string_view name) override;
  std::vector<FolderEntry> List(std::string_view directory) override;
  Bytes Read(std::string_view name) override;
  Bytes ReadRange(std::string_view name, std::size_t offset, std::size_t size) override;
  std::size_t Size(std::string_view name) override;
  timespec Modified(std::string_view name) override;
  void Write(std::string_view name, Bytes bytes) override;
  void Remove(std::string_view name) override;
  void SetSaveExtensions(const std::vector<std::string>& extensions) override {
    save_extensions_ = extensions;
  }

 private:
  struct PendingFile {
    std::shared_ptr<Document> document{};
    const std::type_info* kind = nullptr;  // Of the document.
    std::optional<Bytes> bytes{};
    bool is_removed = false;
  };

  std::shared_ptr<Document> LoadDocument(
      std::string_view name, const std::type_info& kind,
      const std::function<std::shared_ptr<Document>()>& make) override;
  bool IsEdit() const override { return true; }
  void AwaitCommit() override;

  // As Spell, but a new file or directory keeps the spelling that it was first given.
  std::optional<Spelling> SpellPending(std::string_view name);
  std::string WritableName(std::string_view name);
  // What Write gave for the file, or null for the disk's. Throws if it was removed.
  const Bytes* Written(std::string_view name);
  std::vector<InputFile> InputsOf(const std::vector<FileEdit>& files) const;

  std::vector<std::string> save_extensions_;
  std::map<std::string, PendingFile> pending_;        // By name as spelled.
  std::map<std::string, std::string> new_names_;      // By their lower case.
  std::vector<std::shared_ptr<Document>> discarded_;  // Views may still refer to them.
};

}  // namespace wastefs::store
