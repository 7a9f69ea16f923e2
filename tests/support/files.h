#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "codec/io/bytes.h"

namespace wastefs::testing {

// A temporary directory. The edit history of the test, and of programs it runs, is private too.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  const std::string& path() const { return path_; }
  std::string operator/(std::string_view name) const { return path_ + "/" + std::string(name); }

  // A writable copy of a file or folder, under `name`; returns its path.
  std::string Copy(const std::string& from, std::string_view name) const;

 private:
  std::string path_;
};

// Of the environment.
void SetVariable(const std::string& name, const std::string& value);
// Where the history goes.
void SetStateHome(const std::string& path);

// Throws if the file cannot be read.
std::string ReadFile(const std::string& path);

// Returns the first errno of open, write and close, or 0.
int WriteFile(const std::string& path, std::string_view content);

// Makes the directories above it too, and throws on failure.
void CreateFile(const std::string& path, ByteView content);

// Sorted.
std::vector<std::string> ListDirectory(const std::string& path);

// Every file below a folder, by relative name.
std::map<std::string, std::string> ReadFiles(const std::string& folder);

std::string CheckoutPath(std::string_view name);

// Below the real data beside the checkout, as in SharedPath("fallout/saves/f2-14").
std::string SharedPath(std::string_view name);
bool HasSharedData();

}  // namespace wastefs::testing

#define SKIP_WITHOUT_SHARED_DATA() \
  if (!::wastefs::testing::HasSharedData()) GTEST_SKIP() << "../shared/data is absent"
