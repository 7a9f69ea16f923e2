#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "codec/io/field.h"

namespace wastefs::fallout {

namespace header_field {
constexpr Field Fixed(std::string_view name, std::size_t offset, Storage storage = kI16Be) {
  return {.name = name, .offset = offset, .storage = storage, .read_only = true};
}

inline constexpr Field kVersionMajor = Fixed("version_major", 24);
inline constexpr Field kVersionMinor = Fixed("version_minor", 26);
inline constexpr Field kRelease = Fixed("release", 28, kU8);
inline constexpr Field kName{.name = "name", .offset = 29, .text_size = 32};
inline constexpr Field kDescription{.name = "description", .offset = 61, .text_size = 30};
inline constexpr Field kSavedDay = Fixed("saved_day", 91);
inline constexpr Field kSavedMonth = Fixed("saved_month", 93);
inline constexpr Field kSavedYear = Fixed("saved_year", 95);
inline constexpr Field kGameMonth = Fixed("game_month", 101);
inline constexpr Field kGameDay = Fixed("game_day", 103);
inline constexpr Field kGameYear = Fixed("game_year", 105);
inline constexpr Field kGameTime{.name = "game_time", .offset = 107, .storage = kU32Be};
inline constexpr Field kElevation = Fixed("elevation", 111);
inline constexpr Field kMapIndex = Fixed("map_index", 113);
inline constexpr Field kMap{.name = "map", .offset = 115, .text_size = 16};
}  // namespace header_field

inline constexpr std::size_t kPreviewOffset = 131;
inline constexpr std::size_t kPreviewSize = 224 * 133;

bool HasSaveSignature(ByteView file);

// Moves the date by as many days as the clock has moved. Mods start the calendar on other days, so
// it cannot be worked out from the clock alone.
void ShiftGameDate(ByteSpan header, std::int64_t old_game_time);

// "2241-07-25 08:24"
std::string GameDateText(ByteView header);

}  // namespace wastefs::fallout
