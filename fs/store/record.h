#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "codec/io/change.h"
#include "fs/store/patch.h"
#include "fs/store/scratch_name.h"

namespace wastefs::store {

// The hash of a file's bytes; nothing where there is no file.
using Version = std::optional<std::uint64_t>;

inline Version VersionOf(const std::optional<Bytes>& bytes) {
  return bytes ? Version(Hash(*bytes)) : std::nullopt;
}

struct Permissions {
  std::uint32_t mode = 0;
  std::uint32_t user = 0;
  std::uint32_t group = 0;
};

struct WrittenFile {
  std::string name{};
  Version before{};
  Version after{};
  Permissions permissions{};  // Before.
  Patch way_back{};
};

// A file that an edit relied on, or another of the same save. If the game rewrites it, the folder
// holds a newer save.
struct Witness {
  std::string name{};
  std::uint64_t hash = 0;
};

// What users are told about one folder's part of an edit.
struct Description {
  std::string root{};    // The folder at the root of the tree that was edited.
  std::string prefix{};  // The way from there to this folder's own tree, such as "SLOT01/".
  Changes changes{};     // Without the prefix.
};

// One folder's part of one commit. Names are relative to the folder.
struct Record {
  EditId id{};
  std::uint32_t edit_count = 1;  // More where old edits were merged; none where some were lost.
  std::vector<EditId> undoes{};  // Empty for an edit.
  // The first that the commit writes to comes first, and its own record names them all.
  std::vector<std::string> folders{};
  std::vector<std::string> directories{};  // Made for an edit, and so removed once they are empty.
  std::vector<WrittenFile> files{};
  std::vector<Witness> witnesses{};
  Description description{};

  // Stands for a stretch of the history that could not be read.
  bool IsGap() const { return edit_count == 0; }
};

}  // namespace wastefs::store
