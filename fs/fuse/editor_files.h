#pragma once

#include <sys/types.h>

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "fs/fuse/inode_table.h"

namespace wastefs::fuse {

// Whether this is what editors call their swap, backup, lock and temporary files.
bool IsEditorFileName(const std::string& name);

// Puts `data` at `offset`; a gap is filled with zeros.
void Overwrite(std::string& content, std::size_t offset, std::string_view data);

struct EditorFile {
  std::string content{};  // Or the target of a link.
  mode_t permissions = 0;
};

// The content of editors' files, which lives in memory only. Past a limit these throw kNoSpace.
class EditorFiles {
 public:
  static constexpr std::size_t kMaxFiles = 1024;
  static constexpr std::size_t kMaxBytes = std::size_t{128} << 20;

  EditorFile& operator[](InodeNumber number) { return files_.at(number); }
  const std::map<InodeNumber, EditorFile>& all() const { return files_; }

  void RequireRoomForFile(std::size_t size) const;
  void Add(InodeNumber number, EditorFile file);
  void Write(InodeNumber number, std::size_t offset, std::string_view data);
  void Resize(InodeNumber number, std::size_t size);
  void Remove(InodeNumber number);

 private:
  void RequireRoom(std::size_t more_bytes) const;

  std::map<InodeNumber, EditorFile> files_;
  std::size_t bytes_ = 0;
};

}  // namespace wastefs::fuse
