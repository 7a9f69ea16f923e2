#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "codec/io/bytes.h"
#include "codec/io/change.h"

namespace wastefs::store {

// A file that is absent has no bytes.
struct FileEdit {
  std::string name{};
  std::optional<Bytes> before{};
  std::optional<Bytes> after{};
};

// One folder's part of an edit.
struct FolderEdit {
  std::string folder{};
  std::vector<FileEdit> files{};
  std::map<std::string, std::uint64_t> read{};  // The hash of each file that the edit relied on.
};

// The caller holds the lock of every folder.
void CommitEdit(const std::vector<FolderEdit>& parts);

}  // namespace wastefs::store
