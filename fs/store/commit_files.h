#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "fs/system/clock.h"

namespace wastefs::store {

// Identifies one commit, and orders commits in time.
struct EditId {
  os::Time time = 0;
  std::uint32_t process = 0;

  auto operator<=>(const EditId&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

// While a commit runs, and only then, it has files with these names in the game's folders.
// One holds the bytes that are coming or going:
std::string TemporaryName(EditId id, std::size_t index);
// The other is empty. It says that some files of the commit may be new and others still old.
std::string MarkerName(EditId id);

struct CommitFile {
  EditId id{};
  bool is_marker = false;
};

std::optional<CommitFile> ParseCommitFile(std::string_view name);

}  // namespace wastefs::store
