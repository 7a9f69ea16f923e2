#include "fs/fuse/mount_point.h"

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "codec/io/advice.h"
#include "codec/io/error.h"
#include "codec/io/path.h"
#include "fs/system/disk.h"
#include "fs/system/errors.h"

namespace wastefs::fuse {
namespace {

namespace stdfs = std::filesystem;

stdfs::path RealPath(const std::string& path) {
  std::error_code error;
  const stdfs::path real = stdfs::weakly_canonical(stdfs::absolute(path, error), error);
  if (error) FailIn(path, os::CodeOfErrno(error.value()), "{}", error.message());
  return real.has_filename() ? real : real.parent_path();
}

void RequireDirectoryOrNothing(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) == 0) {
    if (!S_ISDIR(status.st_mode))
      FailIn(path, Code::kNotDirectory, "the mount point is not a directory");
  } else if (errno == ENOTCONN) {
    FailIn(path, Code::kBusy, "a dead mount is in the way; remove it with: fusermount3 -u -- {}",
           ShellWord(path));
  } else if (errno != ENOENT) {
    os::FailWithLastError(path, "use the mount point");
  }
}

void RequireApart(const std::string& path, const MountOptions& options) {
  const auto refuse = [&](std::string_view relation, const std::string& other) {
    FailIn(options.mount_point, Code::kInvalid,
           "the mount point {} {}; choose a directory elsewhere", relation, other);
  };
  const std::string source = RealPath(options.source);
  if (IsWithin(source, path)) refuse("would hide the source", source);
  if (IsWithin(path, source)) refuse("lies inside the source", source);
  for (const std::string& other : options.other_paths) {
    if (!other.empty() && IsWithin(RealPath(other).native(), path)) refuse("would hide", other);
  }
}

}  // namespace

void HideMountPoint(const MountOptions& options) {
  // MountPoint will say what is wrong with the path.
  DamageIn([&] { os::HideOwnMount(RealPath(options.mount_point)); });
}

MountPoint::MountPoint(const MountOptions& options) {
  RequireDirectoryOrNothing(options.mount_point);
  path_ = RealPath(options.mount_point);
  RequireApart(path_, options);
  for (stdfs::path part = path_; access(part.c_str(), F_OK) != 0; part = part.parent_path()) {
    outermost_created_ = part;
  }
  std::error_code error;
  stdfs::create_directories(path_, error);
  if (error) {
    FailIn(options.mount_point, os::CodeOfErrno(error.value()), "cannot create the mount point: {}",
           error.message());
  }
}

MountPoint::~MountPoint() {
  if (outermost_created_.empty()) return;
  stdfs::path part = path_;
  while (IsWithin(part.native(), outermost_created_) && rmdir(part.c_str()) == 0) {
    part = part.parent_path();
  }
}

}  // namespace wastefs::fuse
