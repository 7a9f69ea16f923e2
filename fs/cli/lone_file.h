#pragma once

#include <string>

namespace wastefs::cli {

// One file in a private temporary folder, away from the rest of its save.
class LoneFile {
 public:
  explicit LoneFile(const std::string& file);
  ~LoneFile();
  LoneFile(const LoneFile&) = delete;
  LoneFile& operator=(const LoneFile&) = delete;

  const std::string& path() const { return path_; }

 private:
  std::string folder_;
  std::string path_;
};

}  // namespace wastefs::cli
