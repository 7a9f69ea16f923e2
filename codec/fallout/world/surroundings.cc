#include "codec/fallout/world/surroundings.h"

#include "codec/fallout/data/prototype.h"

namespace wastefs::fallout::world {

void Surroundings::CheckGlobal(const Notes& notes, std::int32_t index) const {
  if (index >= 0 && (!global_count || static_cast<std::size_t>(index) < *global_count)) return;
  notes.AddText(Weight::kGarbled, fmt::format("there is no global {}", index),
                global_count ? fmt::format("; vault13.gam has {}, from 0", *global_count) : "");
}

void Surroundings::CheckPid(const Notes& notes, std::int32_t pid) const {
  constexpr std::int32_t kPlayerPid = 0x1000000;
  const std::int32_t found = pid >> 24;
  const auto number = static_cast<std::size_t>(pid & 0xFFFFFF);
  if (found < 0 || found >= kTypeCount || (number == 0 && pid != kPlayerPid)) {
    notes.Add(Weight::kGarbled, "{} is not a pid", pid);
  } else if (const auto count = prototype_counts[static_cast<std::size_t>(found)];
             count && number > *count) {
    notes.AddText(Weight::kGarbled, fmt::format("there is no pid {}", pid),
                  fmt::format("; it would be line {} of {}, which has {}", number,
                              PrototypeList(pid), *count));
  }
}

void Surroundings::CheckMessage(const Notes& notes, std::string_view file, std::int64_t id,
                                std::string_view purpose) const {
  const Messages* const found = messages(file);
  if (found == nullptr || found->Find(id)) return;
  notes.Add(Weight::kWarning, "{} has no message {} for {}", file, id, purpose);
}

}  // namespace wastefs::fallout::world
