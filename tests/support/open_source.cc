#include "tests/support/open_source.h"

#include "codec/io/error.h"
#include "fs/source/game_source.h"
#include "fs/system/errors.h"

namespace wastefs::testing {

OpenSource::OpenSource(const std::string& path, const SourceOptions& options)
    : session_(std::make_unique<GameSource>(path, options), options.code_page) {}

std::string OpenSource::Read(std::string_view path) {
  return session_.Read(session_.Resolve(path));
}

std::string OpenSource::Get(std::string_view path) {
  std::string content = Read(path);
  if (content.ends_with('\n')) content.pop_back();
  return content;
}

std::vector<std::string> OpenSource::List(std::string_view path) {
  std::vector<std::string> names;
  for (const tree::Place& child : session_.Children(session_.Resolve(path))) {
    names.push_back(child.Name());
  }
  return names;
}

int OpenSource::Attempt(const std::function<void()>& edit) {
  refusal_.clear();
  try {
    edit();
    return 0;
  } catch (const Error& error) {
    refusal_ = error.what();
    return os::ErrnoOf(error.code());
  }
}

int OpenSource::Write(std::string_view path, std::string_view content) {
  return Attempt([&] { session_.Write(path, content); });
}

int OpenSource::Set(const std::vector<tree::Assignment>& assignments) {
  return Attempt([&] { session_.Set(assignments); });
}

int OpenSource::MakeDirectory(std::string_view path) {
  return Attempt([&] { session_.MakeDirectory(path); });
}

Problems OpenSource::Check() { return static_cast<GameSource&>(session_.source()).Check(); }

}  // namespace wastefs::testing
