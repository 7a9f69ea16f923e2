#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "codec/fallout/ini/ini.h"
#include "codec/io/field.h"

// The sections and keys that the engine asks for, described once for checking, showing and adding.
namespace wastefs::fallout::world {

inline constexpr int kSubtileColumns = 7;
inline constexpr int kSubtileRows = 6;
inline constexpr int kSubtilePixels = 50;

enum class Syntax : std::uint8_t {
  kUnread,  // Shipped files have it, and the engine never asks for it.
  kLabel,
  kLookupName,
  kInteger,
  kArtIndex,
  kPercentage,
  kWord,
  kWordList,
  kWordPerElevation,
  kMapFile,
  kMaskFile,
  kMusicFile,
  kSounds,
  kStartPoint,
  kPosition,
  kEntrance,
  kTerrains,
  kMapName,
  kMapNames,
  kSubtile,  // Stands for all the keys from 0_0 to 6_5.
  kTableEntry,
  kGroupMember,
  kFormation,
  kPid,
  kPids,
};

// The keys NAME0, NAME1, ..., which the engine reads up to the first gap.
struct Series {
  std::size_t digits = 0;  // At least so many; 0 for a single key.
  std::size_t capacity = 0;
  bool overflow_is_fatal = false;
};

struct KeyRule {
  std::string_view name{};
  Syntax syntax = Syntax::kLabel;
  bool is_required = false;
  // What a new key starts as; "{}" is its section's name, map, terrain or table.
  std::string_view initial{};
  std::span<const Word> words{};
  Range range{INT32_MIN, INT32_MAX};
  Series series{};

  bool IsInteger() const { return syntax == Syntax::kInteger || syntax == Syntax::kArtIndex; }
  std::string KeyAt(std::size_t number) const;
  // The keys of a series, or of the subtiles, that the engine reads.
  std::vector<const IniEntry*> LiveEntries(const IniSection& section) const;
};

// "[Map 000]", "[Encounter: NAME]" or "[Data]".
struct SectionRule {
  std::string_view prefix{};
  std::size_t digits = 0;  // Of a numbered section, which the first of its keys makes exist.
  std::span<const KeyRule> keys{};

  std::string NameAt(std::size_t number) const;
  // Only if the name is spelled as the engine generates it.
  std::optional<std::size_t> NumberOf(std::string_view section) const;
  std::vector<const IniSection*> LiveSections(const Ini& ini) const;

  struct Key {
    const KeyRule* rule = nullptr;
    std::size_t number = 0;  // In its series; row by row for a subtile.
  };
  Key FindKey(std::string_view key) const;
};

extern const SectionRule kMapSection;
extern const SectionRule kAreaSection;
extern const SectionRule kDataSection;
extern const SectionRule kRandomMapsSection;
extern const SectionRule kTileDataSection;
extern const SectionRule kTileSection;
extern const SectionRule kTableSection;
extern const SectionRule kGroupSection;
extern const SectionRule kPartyMemberSection;

}  // namespace wastefs::fallout::world
