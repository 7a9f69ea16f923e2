#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "codec/fallout/data/messages.h"
#include "codec/fallout/ini/findings.h"

namespace wastefs::fallout::world {

enum class AreaLimit : std::uint8_t {
  kFixed,    // The engine insists on its own count.
  kUnknown,  // A mod's folder does not tell which engine will run it.
  kLifted,
};

// The rest of the game, which the text files refer to. What is unknown is not checked, since a
// mod's folder holds only the files that it changes.
struct Surroundings {
  static constexpr std::int32_t kItemType = 0;
  static constexpr std::int32_t kCritterType = 1;
  static constexpr std::int32_t kTypeCount = 6;

  std::optional<std::size_t> global_count{};
  std::optional<std::size_t> script_count{};
  std::optional<std::size_t> interface_art_count{};
  std::array<std::optional<std::size_t>, kTypeCount> prototype_counts{};
  AreaLimit area_limit = AreaLimit::kUnknown;
  // By a name such as "map.msg"; null if it is unknown.
  std::function<const Messages*(std::string_view name)> messages{};
  // Whether a game path is known not to exist.
  std::function<bool(const std::string& path)> lacks{};

  // A wrong global or pid spoils an encounter or a line of the Pip-Boy, and the game goes on.
  void CheckGlobal(const Notes& notes, std::int32_t index) const;
  void CheckPid(const Notes& notes, std::int32_t pid) const;
  void CheckMessage(const Notes& notes, std::string_view file, std::int64_t id,
                    std::string_view purpose) const;
};

}  // namespace wastefs::fallout::world
