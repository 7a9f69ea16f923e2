#include "fs/store/commit_files.h"

#include <fmt/format.h>

#include <charconv>

namespace wastefs::store {
namespace {

constexpr std::string_view kNamePrefix = ".wastefs-";

std::string NameStem(EditId id) {
  return fmt::format("{}{:x}-{:x}", kNamePrefix, id.time, id.process);
}

}  // namespace

std::string TemporaryName(EditId id, std::size_t index) {
  return fmt::format("{}-{}.tmp", NameStem(id), index);
}

std::string MarkerName(EditId id) { return NameStem(id) + ".commit"; }

std::optional<CommitFile> ParseCommitFile(std::string_view name) {
  if (!name.starts_with(kNamePrefix)) return std::nullopt;
  const char* const end = name.data() + name.size();
  EditId id;
  const char* const dash = std::from_chars(name.data() + kNamePrefix.size(), end, id.time, 16).ptr;
  if (dash == end) return std::nullopt;
  std::from_chars(dash + 1, end, id.process, 16);
  if (name == MarkerName(id)) return CommitFile{id, true};
  if (name.starts_with(NameStem(id)) && name.ends_with(".tmp")) return CommitFile{id, false};
  return std::nullopt;
}

}  // namespace wastefs::store
