#include "codec/io/path.h"

#include <algorithm>

#include "codec/io/advice.h"

namespace wastefs {

std::string JoinPath(std::string_view directory, std::string_view name) {
  std::string path(directory);
  if (!path.empty() && !name.empty() && path.back() != '/') path += '/';
  return path += name;
}

std::string ParentPath(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  if (slash == std::string_view::npos) return {};
  return std::string(path.substr(0, std::max<std::size_t>(slash, 1)));
}

std::string_view BaseName(std::string_view path) { return path.substr(path.rfind('/') + 1); }

bool IsWithin(std::string_view path, std::string_view directory) {
  return path.starts_with(directory) &&
         (path.size() == directory.size() || directory == "/" || path[directory.size()] == '/');
}

std::optional<std::vector<std::string_view>> SplitName(std::string_view name) {
  if (name.starts_with('/') || name.starts_with('\\')) return std::nullopt;
  std::vector<std::string_view> steps;
  while (!name.empty()) {
    const std::string_view step = name.substr(0, name.find_first_of("/\\"));
    if (step == ".." || step.find('\0') != std::string_view::npos) return std::nullopt;
    // Windows reads a colon as a drive or a stream, and drops blanks from the end, as of ".. ".
    if (kIsWindows && (step.find(':') != std::string_view::npos || step.ends_with(' ')))
      return std::nullopt;
    if (!step.empty() && step != ".") steps.push_back(step);
    name.remove_prefix(std::min(step.size() + 1, name.size()));
  }
  return steps;
}

}  // namespace wastefs
