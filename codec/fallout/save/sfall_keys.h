#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "codec/fallout/save/sfall_file.h"

// A key as a file name that gives the key back. An integer is in decimal. A string has %XX for each
// byte other than letters, digits, "_" and "-", and for a first byte that could begin a number. The
// empty string is "%", and a float is "%%" and its bits in hex.
namespace wastefs::fallout {

std::string SfallKeyName(const SfallDatum& key);
std::optional<SfallDatum> SfallKeyNamed(std::string_view name);

// A global's key is a number or eight characters.
std::string SfallKeyName(const SfallGlobal& global);
std::optional<SfallGlobal> SfallGlobalNamed(std::string_view name);

SfallDatum SfallNumber(SfallType type, std::int64_t bits);
SfallDatum SfallString(std::string_view text);
std::string_view SfallText(const SfallDatum& datum);

}  // namespace wastefs::fallout
