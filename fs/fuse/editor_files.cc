#include "fs/fuse/editor_files.h"

#include <fnmatch.h>

#include <algorithm>

#include "codec/io/error.h"

namespace wastefs::fuse {
namespace {

// docs/mounting.md lists these. None may look like a mistyped value, which must fail.
constexpr std::string_view kEditorFilePatterns[] = {
    // Hidden files: vim's and nano's swap, emacs's lock, Kate's swap, rsync, GIO, LibreOffice.
    ".*",
    // Backups and autosaves.
    "*~", "#*#", "*.bak", "*.bck", "*.orig", "*.rej", "*.old", "*.save", "*.save.[0-9]*",
    "*.sw[a-p]",
    // vim's probe for a writable directory.
    "4913", "5036",
    // Temporary files: sed, perl, mktemp, Python, emacs, Qt, patch, VS Code, JetBrains, and others.
    "sed??????", "XX??????", "tmp??????*", "*.??????", "*.o??????", "*.tmp", "*.tmp[._0-9-]*",
    "*.temp", "*.new", "*.part", "*.lock", "*___jb_???___"};

}  // namespace

bool IsEditorFileName(const std::string& name) {
  return std::any_of(
      std::begin(kEditorFilePatterns), std::end(kEditorFilePatterns),
      [&](std::string_view pattern) { return fnmatch(pattern.data(), name.c_str(), 0) == 0; });
}

void Overwrite(std::string& content, std::size_t offset, std::string_view data) {
  if (offset > content.size()) content.resize(offset);
  content.replace(offset, data.size(), data);
}

void EditorFiles::RequireRoomForFile(std::size_t size) const {
  if (files_.size() >= kMaxFiles) {
    Fail(Code::kNoSpace, "the mount holds {} temporary and backup files, its limit; remove some",
         kMaxFiles);
  }
  RequireRoom(size);
}

void EditorFiles::RequireRoom(std::size_t more_bytes) const {
  if (more_bytes > kMaxBytes - bytes_) {
    Fail(Code::kNoSpace, "temporary and backup files may take {} MiB in all; remove some",
         kMaxBytes >> 20);
  }
}

void EditorFiles::Add(InodeNumber number, EditorFile file) {
  bytes_ += file.content.size();
  files_[number] = std::move(file);
}

void EditorFiles::Write(InodeNumber number, std::size_t offset, std::string_view data) {
  std::string& content = files_.at(number).content;
  Resize(number, std::max(content.size(), offset + data.size()));
  Overwrite(content, offset, data);
}

void EditorFiles::Resize(InodeNumber number, std::size_t size) {
  std::string& content = files_.at(number).content;
  if (size > content.size()) RequireRoom(size - content.size());
  bytes_ = bytes_ - content.size() + size;
  content.resize(size);
  if (size < content.capacity() / 2) content.shrink_to_fit();
}

void EditorFiles::Remove(InodeNumber number) {
  bytes_ -= files_.at(number).content.size();
  files_.erase(number);
}

}  // namespace wastefs::fuse
