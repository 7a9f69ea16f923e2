#include "fs/cli/lone_file.h"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "codec/io/error.h"
#include "fs/system/errors.h"

namespace wastefs::cli {

// A link will do: a source keeps its own folder even if it is one.
LoneFile::LoneFile(const std::string& file) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(file, error))
    Fail(Code::kInvalid, "{}: --alone takes a file", file);
  folder_ = std::filesystem::temp_directory_path() / "wastefs-XXXXXX";
  if (mkdtemp(folder_.data()) == nullptr) os::FailWithLastError(folder_, "create");
  path_ = folder_ / std::filesystem::path(file).filename();
  if (symlink(std::filesystem::absolute(file).c_str(), path_.c_str()) != 0) {
    os::FailWithLastError(path_, "create");
  }
}

LoneFile::~LoneFile() {
  unlink(path_.c_str());
  rmdir(folder_.c_str());
}

}  // namespace wastefs::cli
