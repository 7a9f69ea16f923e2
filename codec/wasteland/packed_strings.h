#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "codec/io/bytes.h"

// A table of strings: an alphabet, pointers to groups of four strings, and 5-bit codes.
namespace wastefs::wasteland {

using Strings = std::vector<std::string>;

inline constexpr std::size_t kAlphabetSize = 60;

// The count is not stored, so `table` must end where the strings or their zero padding do.
Strings UnpackStrings(ByteView table);

// As short as the format allows; zeros may follow it. No string may hold a NUL. Throws kNoSpace if
// the alphabet cannot hold the characters.
Bytes PackStrings(const Strings& strings);

}  // namespace wastefs::wasteland
