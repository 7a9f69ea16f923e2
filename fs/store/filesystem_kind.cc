#include "fs/store/filesystem_kind.h"

#include <sys/vfs.h>

#include <cstdint>

namespace wastefs::store {

// The numbers are spelled out because older kernel headers lack several.
FilesystemKind FilesystemKindOf(const std::string& path) {
  struct statfs filesystem {};
  if (statfs(path.c_str(), &filesystem) != 0) return FilesystemKind::kOther;
  switch (static_cast<std::uint32_t>(filesystem.f_type)) {
    case 0x0000EF53:  // ext2, ext3, ext4
    case 0x9123683E:  // Btrfs
    case 0x58465342:  // XFS
    case 0xF2F52010:  // F2FS
    case 0x2FC12FC1:  // ZFS
    case 0xCA451A4E:  // bcachefs
    case 0x01021994:  // tmpfs
    case 0x794C7630:  // overlayfs
      return FilesystemKind::kNative;
    case 0x00006969:  // NFS
    case 0xFF534D42:  // CIFS
    case 0xFE534D42:  // SMB2
      return FilesystemKind::kNetwork;
    default:
      return FilesystemKind::kOther;
  }
}

}  // namespace wastefs::store
