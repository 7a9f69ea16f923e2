#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fs/store/record.h"

namespace wastefs::store {

// A file that is absent has no bytes.
struct FileEdit {
  std::string name{};
  std::optional<Bytes> before{};
  std::optional<Bytes> after{};
  std::optional<Permissions> permissions{};  // For a removed file that comes back.
};

// One folder's part of an edit or an undo.
struct FolderEdit {
  std::string folder{};
  std::vector<FileEdit> files{};
  std::vector<Witness> witnesses{};
  std::vector<std::string> rest_of_save{};  // Files that the edit has not read; witnesses too.
  Description description{};
  std::vector<EditId> undoes{};
  std::vector<std::string> directories{};  // To remove if the undo leaves them empty.
};

// Durable, and all or nothing. The caller holds the lock of every folder.
void CommitEdit(const std::vector<FolderEdit>& parts);

}  // namespace wastefs::store
