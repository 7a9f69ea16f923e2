#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "codec/io/bytes.h"
#include "fs/store/commit_files.h"
#include "fs/store/history_entry.h"
#include "fs/system/file.h"

namespace wastefs::store {

// A file that is absent has no bytes.
struct FileEdit {
  std::string name{};
  std::optional<Bytes> before{};
  std::optional<Bytes> after{};
  std::optional<os::Permissions> permissions{};  // For a removed file that comes back.
};

// One folder's part of an edit or an undo.
struct FolderEdit {
  std::string folder{};
  std::vector<FileEdit> files{};
  std::vector<InputFile> inputs{};
  Description description{};
  std::vector<EditId> undoes{};
  std::vector<std::string> directories{};  // To remove if the undo leaves them empty.
  std::vector<std::string> save_extensions{};
};

// Throws what a commit would throw, as far as that can be known without writing.
void RehearseEdit(const std::vector<FolderEdit>& parts);

// Durable, and all or nothing. The caller holds the lock of every folder. `last_check` runs just
// before the first write, and throws to refuse.
void CommitEdit(
    const std::vector<FolderEdit>& parts, const std::function<void()>& last_check = [] {});

}  // namespace wastefs::store
