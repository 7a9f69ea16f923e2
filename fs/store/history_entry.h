#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "codec/io/bytes.h"
#include "codec/io/change.h"
#include "fs/store/commit_files.h"
#include "fs/store/file_version.h"
#include "fs/system/file.h"

namespace wastefs::store {

// Turns one version of a file into another: set the size, then overwrite some ranges.
struct Delta {
  struct Range {
    std::uint32_t offset = 0;
    Bytes bytes{};
  };

  std::uint32_t size = 0;
  std::vector<Range> ranges{};
};

// From no bytes, that is a whole copy.
Delta MakeDelta(ByteView from, ByteView to);

struct WrittenFile {
  std::string name{};
  Version before{};
  Version after{};
  os::Permissions permissions{};  // Before.
  Delta way_back{};

  // Turns the file as it was after into the file as it was before. Throws kDamaged.
  void TakeBack(std::optional<Bytes>& bytes) const;
};

// A file that an edit read and did not write. If the game rewrites it, there is a newer save.
struct InputFile {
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
struct HistoryEntry {
  EditId id{};
  std::uint32_t edit_count = 1;  // More where old edits were merged; none where some were lost.
  std::vector<EditId> undoes{};  // Empty for an edit.
  // The first that the commit writes to comes first, and its own entry names them all.
  std::vector<std::string> folders{};
  std::vector<std::string> directories{};  // Made for an edit, and so removed once they are empty.
  std::vector<WrittenFile> files{};
  std::vector<InputFile> inputs{};
  Description description{};
  std::vector<std::string> save_extensions{};  // As given to Folder::SetSaveExtensions.

  // Stands for a stretch of the history that could not be read.
  bool IsGap() const { return edit_count == 0; }
};

}  // namespace wastefs::store
