#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/fallout/data/game.h"
#include "codec/io/bytes.h"
#include "codec/io/picture.h"

// The game's line-based lists. Like the engine, these parsers accept any text.
namespace wastefs::fallout {

// The file named by each line of a .LST; the prototype numbered n is at n - 1.
std::vector<std::string> ParseFileList(std::string_view text);

struct ListedScript {
  std::string_view name{};                    // Without ".int"; a view of the list.
  std::optional<std::int32_t> local_count{};  // A built-in table may not know it.
};

// scripts.lst, by script index.
std::vector<ListedScript> ParseScriptList(std::string_view text, Game game);

// The rows of quests.txt (5 columns), holodisk.txt (3), karmavar.txt (4) or genrep.txt (2).
struct NumberRow {
  std::size_t line = 0;  // From 1.
  std::vector<std::int32_t> numbers{};
};
std::vector<NumberRow> ParseNumberTable(std::string_view text, std::size_t columns);

// The 256 colours of color.pal. Throws kDamaged for a file that is too short.
std::vector<Colour> ParsePalette(ByteView file);

}  // namespace wastefs::fallout
