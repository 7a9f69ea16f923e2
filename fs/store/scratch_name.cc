#include "fs/store/scratch_name.h"

#include <fmt/format.h>
#include <sys/random.h>
#include <unistd.h>

#include <charconv>

namespace wastefs::store {
namespace {

constexpr std::string_view kScratchPrefix = ".wastefs-";

std::string ScratchStem(EditId id) {
  return fmt::format("{}{:x}-{:x}", kScratchPrefix, id.time, id.process);
}

}  // namespace

std::uint32_t ThisProcess() {
  static const std::uint32_t salt = [] {
    std::uint32_t random = 0;
    return getrandom(&random, sizeof random, GRND_NONBLOCK) < 0 ? 0 : random;
  }();
  return salt ^ static_cast<std::uint32_t>(getpid());
}

std::string TemporaryName(EditId id, std::size_t index) {
  return fmt::format("{}-{}.tmp", ScratchStem(id), index);
}

std::string MarkerName(EditId id) { return ScratchStem(id) + ".commit"; }

std::optional<ScratchName> ParseScratchName(std::string_view name) {
  if (!name.starts_with(kScratchPrefix)) return std::nullopt;
  const char* const end = name.data() + name.size();
  EditId id;
  const char* const dash =
      std::from_chars(name.data() + kScratchPrefix.size(), end, id.time, 16).ptr;
  if (dash == end) return std::nullopt;
  std::from_chars(dash + 1, end, id.process, 16);
  if (name == MarkerName(id)) return ScratchName{id, true};
  if (name.starts_with(ScratchStem(id)) && name.ends_with(".tmp")) return ScratchName{id, false};
  return std::nullopt;
}

}  // namespace wastefs::store
