#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace wastefs::store {

// Identifies one commit, and orders commits in time.
struct EditId {
  std::int64_t time = 0;  // Nanoseconds since 1970.
  std::uint32_t process = 0;

  bool operator==(const EditId&) const = default;
  std::strong_ordering operator<=>(const EditId& other) const {
    return time != other.time ? time <=> other.time : process <=> other.process;
  }
};

// Random, since process ids repeat across containers.
std::uint32_t ThisProcess();

// While a commit runs, and only then, it has files with these names in the game's folders.
// One holds the bytes that are coming or going:
std::string TemporaryName(EditId id, std::size_t index);
// The other is empty. It says that some files of the commit may be new and others still old.
std::string MarkerName(EditId id);

struct ScratchName {
  EditId id{};
  bool is_marker = false;
};

std::optional<ScratchName> ParseScratchName(std::string_view name);

}  // namespace wastefs::store
