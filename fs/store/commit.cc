#include "fs/store/commit.h"

#include <fcntl.h>

#include <cstdio>
#include <filesystem>

#include "codec/io/error.h"
#include "fs/store/file.h"
#include "fs/store/scratch_name.h"
#include "fs/store/stamp.h"

namespace wastefs::store {

void CommitEdit(const std::vector<FolderEdit>& parts) {
  for (const FolderEdit& part : parts) {
    for (const FileEdit& edit : part.files) {
      const std::string path = Join(part.folder, edit.name);
      if (edit.after) {
        std::filesystem::create_directories(Parent(path));
        const std::string temporary = Join(Parent(path), TemporaryName({Now(), ThisProcess()}, 0));
        const File file = File::Open(temporary, O_WRONLY | O_CREAT | O_EXCL, 0666);
        file.Write(0, *edit.after);
        file.Sync();
        if (rename(temporary.c_str(), path.c_str()) != 0) FailWithErrno(path, "replace");
      } else {
        RemoveIfPresent(path);
      }
      SyncDirectory(Parent(path));
    }
  }
}

}  // namespace wastefs::store
