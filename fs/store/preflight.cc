#include "fs/store/preflight.h"

#include <fcntl.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "codec/io/error.h"
#include "fs/store/history_file.h"
#include "fs/store/replacement.h"
#include "fs/store/stamp.h"
#include "fs/system/errors.h"

namespace wastefs::store {
namespace {

constexpr int kWriterPolls = 50;
constexpr useconds_t kWriterPollInterval = 5'000;

std::string TargetOf(const FolderEdit& part, const FileEdit& file) {
  return Replacement(Join(part.folder, file.name), !file.after, "").target();
}

void RequireWritable(const std::string& path, std::string_view action) {
  if (faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) != 0 && errno != ENOENT) {
    os::FailWithLastError(path, action);
  }
}

void RequireRoom(const std::string& directory, std::size_t size) {
  struct statvfs disk {};
  if (statvfs(directory.c_str(), &disk) != 0 || disk.f_blocks == 0) return;
  if ((geteuid() == 0 ? disk.f_bfree : disk.f_bavail) * disk.f_frsize < size) {
    FailIn(directory, Code::kNoSpace, "the disk has no room for {} more bytes", size);
  }
}

void RequireNoWriter(const std::string& path) {
  const std::optional<File> file = File::OpenIfPresent(path, O_RDONLY);
  if (!file || !file->HasWriter()) return;
  for (int poll = 0; poll < kWriterPolls; ++poll) {
    usleep(kWriterPollInterval);
    if (!file->HasWriter()) FailAsChanged(path);
  }
  FailAsBeingWritten(path);
}

}  // namespace

void CheckPermission(const std::vector<FolderEdit>& parts) {
  for (const FolderEdit& part : parts) {
    for (const FileEdit& file : part.files) {
      const std::string target = TargetOf(part, file);
      RequireWritable(target, "write");
      RequireWritable(ExistingParent(target), "write in this folder");
    }
  }
}

void CheckRoom(const std::vector<FolderEdit>& parts) {
  if (parts.empty()) return;
  std::size_t size = 0;
  for (const FolderEdit& part : parts) {
    for (const FileEdit& file : part.files) {
      size += file.after ? file.after->size() : 0;
      RequireRoom(ExistingParent(TargetOf(part, file)), size);
    }
  }
  const std::string state = ExistingParent(Join(RequireStateDirectory(), "history"));
  RequireWritable(state, "keep the history for undo here (XDG_STATE_HOME says where)");
  RequireRoom(state, 1);
}

void RefuseOtherWriters(const std::vector<FolderEdit>& parts) {
  for (const FolderEdit& part : parts) {
    for (const FileEdit& file : part.files) RequireNoWriter(Join(part.folder, file.name));
    for (const Witness& file : part.witnesses) RequireNoWriter(Join(part.folder, file.name));
  }
}

}  // namespace wastefs::store
