#include "fs/store/location.h"

#include <optional>
#include <utility>

#include "codec/io/path.h"
#include "fs/system/disk.h"
#include "fs/system/file.h"

namespace wastefs::store {

std::string Location::Path() const { return JoinPath(folder, file); }

Location Locate(const std::string& path, bool may_be_gone) {
  std::optional<std::string> real = may_be_gone ? os::RealPathIfPresent(path) : os::RealPath(path);
  if (real && os::IsDirectory(*real)) return {*std::move(real)};
  return {os::RealPath(JoinPath(ParentPath(path), ".")), std::string(BaseName(path))};
}

}  // namespace wastefs::store
