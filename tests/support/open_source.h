#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "codec/io/problem.h"
#include "fs/source/view.h"
#include "fs/tree/session.h"

namespace wastefs::testing {

// The tree of a source, in this process.
class OpenSource {
 public:
  explicit OpenSource(const std::string& path, const SourceOptions& options = {});

  tree::Session& session() { return session_; }

  // The content of a file.
  std::string Read(std::string_view path);
  // A value without its newline.
  std::string Get(std::string_view path);
  std::vector<std::string> List(std::string_view path);

  // These return the errno of a refusal, or 0. `refusal()` has its message.
  int Write(std::string_view path, std::string_view content);
  int Set(const std::vector<tree::Assignment>& assignments);
  int MakeDirectory(std::string_view path);
  const std::string& refusal() const { return refusal_; }

  Problems Check();

 private:
  int Attempt(const std::function<void()>& edit);

  tree::Session session_;
  std::string refusal_;
};

}  // namespace wastefs::testing
