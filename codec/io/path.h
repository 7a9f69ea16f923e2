#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Paths as text, on disk and in the tree alike. Their steps are divided by '/' on every system.
namespace wastefs {

// Either may be empty.
std::string JoinPath(std::string_view directory, std::string_view name);
// Empty for a path of one step.
std::string ParentPath(std::string_view path);
std::string_view BaseName(std::string_view path);

// Whether `path` is `directory` or lies below it.
bool IsWithin(std::string_view path, std::string_view directory);

// The steps of a relative name with either slash; nothing if it could leave its folder.
std::optional<std::vector<std::string_view>> SplitName(std::string_view name);

}  // namespace wastefs
