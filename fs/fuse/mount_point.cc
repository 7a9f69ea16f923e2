#include "fs/fuse/mount_point.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "codec/io/advice.h"
#include "codec/io/error.h"
#include "fs/system/errors.h"

namespace wastefs::fuse {
namespace {

namespace stdfs = std::filesystem;

bool IsAtOrBelow(const stdfs::path& path, const stdfs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

stdfs::path RealPath(const std::string& path) {
  std::error_code error;
  const stdfs::path real = stdfs::weakly_canonical(stdfs::absolute(path, error), error);
  if (error) Fail(os::CodeOfErrno(error.value()), "{}: {}", path, error.message());
  return real.has_filename() ? real : real.parent_path();
}

void RequireDirectoryOrNothing(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) == 0) {
    if (!S_ISDIR(status.st_mode))
      Fail(Code::kNotDirectory, "{}: the mount point is not a directory", path);
  } else if (errno == ENOTCONN) {
    Fail(Code::kBusy, "{}: a dead mount is in the way; remove it with: fusermount3 -u -- {}", path,
         ShellWord(path));
  } else if (errno != ENOENT) {
    os::FailWithLastError(path, "use the mount point");
  }
}

void RequireApart(const std::string& path, const MountOptions& options) {
  const auto refuse = [&](std::string_view relation, const std::string& other) {
    Fail(Code::kInvalid, "{}: the mount point {} {}; choose a directory elsewhere",
         options.mount_point, relation, other);
  };
  const std::string source = RealPath(options.source);
  if (IsAtOrBelow(source, path)) refuse("would hide the source", source);
  if (IsAtOrBelow(path, source)) refuse("lies inside the source", source);
  for (const std::string& other : options.other_paths) {
    if (!other.empty() && IsAtOrBelow(RealPath(other), path)) refuse("would hide", other);
  }
}

}  // namespace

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
    Fail(os::CodeOfErrno(error.value()), "{}: cannot create the mount point: {}",
         options.mount_point, error.message());
  }
}

MountPoint::~MountPoint() {
  if (outermost_created_.empty()) return;
  stdfs::path part = path_;
  while (IsAtOrBelow(part, outermost_created_) && rmdir(part.c_str()) == 0) {
    part = part.parent_path();
  }
}

}  // namespace wastefs::fuse
