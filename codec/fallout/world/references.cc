#include "codec/fallout/world/references.h"

namespace wastefs::fallout::world {

std::optional<std::size_t> FindName(const Notes& notes, Weight weight, const NameIndex& index,
                                    std::string_view kind, std::string_view name,
                                    std::string_view effect) {
  if (const auto found = index.find(name); found != index.end()) return found->second;
  if (name.empty()) {
    notes.Add(weight, "the {} is missing{}", kind, effect);
  } else {
    notes.Add(weight, "unknown {} {}{}{}", kind, Quoted(name), effect,
              index.contains(TrimSpace(name)) ? "; remove the blank or tab" : "");
  }
  return std::nullopt;
}

std::optional<std::size_t> FindMap(const Notes& notes, Weight weight, const World& world,
                                   std::string_view name, std::string_view effect) {
  if (!world.maps_file) return std::nullopt;
  return FindName(notes, weight, world.map_numbers, "map", name, effect);
}

void CheckLookupName(const LiveKey& key, const NameIndex& index,
                     const std::vector<const IniSection*>& sections) {
  const IniSection& first = *sections[index.at(key.entry.value)];
  if (first.Find(key.entry.key) != &key.entry) {
    key.notes.Add(Weight::kWarning, "{} is a duplicate, and always means [{}]",
                  Quoted(key.entry.value), first.name);
  } else if (key.entry.value.empty()) {
    key.notes.Add(Weight::kMisread, "it is empty");
  } else if (key.entry.value.find(',') != std::string_view::npos) {
    key.notes.Add(Weight::kMisread, "nothing can refer to a name with a comma");
  }
}

void CheckArtIndex(const LiveKey& key, const Surroundings& around) {
  const std::int32_t index = LeadingNumberInAnyBase(key.entry.value).value;
  const std::optional<std::size_t> count = around.interface_art_count;
  if (!count || index < 0 || static_cast<std::size_t>(index) < *count) return;
  key.notes.AddText(Weight::kWarning, fmt::format("there is no picture {}", index),
                    fmt::format("; art/intrface/intrface.lst has {}, from 0", *count));
}

}  // namespace wastefs::fallout::world
