#pragma once

#include <string>

namespace wastefs::store {

enum class FilesystemKind {
  kNative,   // Reports every change, and has steady inode numbers and this machine's clock.
  kNetwork,  // NFS and SMB.
  kOther,    // FUSE, WSL's drives, FAT, and whatever is not known.
};

FilesystemKind FilesystemKindOf(const std::string& path);

}  // namespace wastefs::store
