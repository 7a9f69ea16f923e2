#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "codec/fallout/data/game.h"
#include "codec/fallout/map/object_search.h"
#include "codec/fallout/save/world_state.h"

// SAVE.DAT has no tags or lengths, and leaves several counts to the installed game. These searches
// try every count, and throw kDamaged unless one reading is likelier than every other.
namespace wastefs::fallout {

namespace section {
inline constexpr std::string_view kHeader = "header";
inline constexpr std::string_view kPlayerCid = "player_cid";
inline constexpr std::string_view kGlobals = "globals";
inline constexpr std::string_view kMapList = "map_list";
inline constexpr std::string_view kGlobalsCopy = "globals_copy";
inline constexpr std::string_view kPlayer = "player";
inline constexpr std::string_view kCenterTile = "center_tile";
inline constexpr std::string_view kCritter = "critter";
inline constexpr std::string_view kKills = "kills";
inline constexpr std::string_view kTaggedSkills = "tagged_skills";
inline constexpr std::string_view kPerks = "perks";
inline constexpr std::string_view kCombat = "combat";
inline constexpr std::string_view kAi = "ai";
inline constexpr std::string_view kProgress = "pc_stats";
inline constexpr std::string_view kQueue = "queue";
inline constexpr std::string_view kTraits = "traits";
inline constexpr std::string_view kAutomap = "automap";
inline constexpr std::string_view kPreferences = "preferences";
inline constexpr std::string_view kEditor = "editor";
inline constexpr std::string_view kWorldMap = "world_map";
inline constexpr std::string_view kMovies = "movies";
inline constexpr std::string_view kSkillUsage = "skill_usage";
inline constexpr std::string_view kParty = "party";
inline constexpr std::string_view kInterface = "interface";
}  // namespace section

inline constexpr std::size_t kSaveHeaderSize = 30051;
inline constexpr std::size_t kGlobalsOffset = kSaveHeaderSize + kIntSize;

constexpr std::size_t PerkCount(Game game) { return game == Game::kFallout1 ? 64 : 119; }

// From the globals to their copy.
struct FrontLayout {
  Game game = Game::kFallout2;
  std::size_t globals_size = 0;  // Fallout 1 has one byte more than the ints.
  std::size_t map_list_size = 0;
  std::vector<std::string> maps{};
  bool reaches_player = false;  // If not, the file is damaged or ends in the copy.

  std::size_t global_count() const { return globals_size / kIntSize; }
  std::size_t copy_offset() const { return kGlobalsOffset + globals_size + map_list_size; }
  std::size_t player_offset() const { return copy_offset() + globals_size; }

  bool operator==(const FrontLayout&) const = default;
};

// From the player to the end.
struct BodyLayout {
  std::vector<FileSection> sections{};
  ObjectLayout player{};
  std::size_t party_size = 1;  // The player and Fallout 2's possible companions.
  std::size_t ai_packets = 0;
  WorldLayout world{};
};

FrontLayout FindFrontLayout(ByteView file);
BodyLayout FindBodyLayout(ByteView file, const FrontLayout& front);

}  // namespace wastefs::fallout
