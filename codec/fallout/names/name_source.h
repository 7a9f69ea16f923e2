#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "codec/fallout/data/game.h"
#include "codec/fallout/data/lists.h"
#include "codec/fallout/data/prototype.h"

namespace wastefs::fallout {

struct NamedGlobal {
  std::string_view name{};
  std::optional<std::int32_t> initial{};
};

struct NamedMap {
  std::string_view file{};  // In any case, without an extension.
  std::string_view title{};
};

struct NamedTown {
  std::string_view name{};
  std::vector<std::string_view> entrances{};
};

// By index. A map may have more or fewer variables.
using NamedVariables = std::vector<std::string_view>;

// A quest is listed once its global reaches `shown`, and is struck out once it also reaches `done`.
struct QuestRule {
  std::int32_t heading = 0;  // Both are message ids.
  std::int32_t text = 0;
  std::int32_t global = 0;
  std::int32_t shown = 0;
  std::int32_t done = 0;
};

// A message for a global or, among the karma ranks, for a threshold.
struct TitleRule {
  std::int32_t number = 0;
  std::int32_t message = 0;
};

enum class TitleList : std::uint8_t { kHolodisks, kKarmaTitles, kKarmaRanks };

// The first six are in the order of a pid's types.
enum class MessageFile : std::uint8_t {
  kItems,
  kCritters,
  kScenery,
  kWalls,
  kTiles,
  kMisc,
  kScriptNames,
  kMaps,
  kQuests,
  kPipBoy,
  kEditor,
};

// In map.msg.
constexpr std::int64_t FirstTownMessage(Game game) { return game == Game::kFallout1 ? 500 : 1500; }

// In scrname.msg.
inline constexpr std::int64_t kFirstScriptName = 101;

// The name of prototype n is nearly always message 100 n.
inline constexpr std::int64_t kMessagesPerPrototype = 100;

// Game data, or a built-in table that stands in for it. Text is in the game's code page and lasts
// as long as the source. Null or nothing means that the source lacks the file, so another may
// supply it.
class NameSource {
 public:
  virtual ~NameSource() = default;

  virtual const std::vector<NamedGlobal>* Globals() = 0;
  virtual const std::vector<ListedScript>* Scripts() = 0;
  virtual const std::vector<NamedMap>* Maps() = 0;
  virtual const std::vector<NamedTown>* Towns() = 0;
  virtual const std::vector<std::int32_t>* PartyPids() = 0;
  virtual const std::vector<QuestRule>* Quests() = 0;
  virtual const std::vector<TitleRule>* Titles(TitleList list) = 0;

  // `map` is in capitals, without an extension. Empty if the names are for another `count`.
  virtual std::optional<NamedVariables> MapVariables(std::string_view map, std::size_t count) = 0;
  // Empty if the file has no such message.
  virtual std::optional<std::string_view> Message(MessageFile file, std::int64_t id) = 0;
  virtual std::optional<PidFacts> Facts(std::int32_t pid) = 0;
  // Of an item, or of a critter in any pose.
  virtual std::optional<bool> HasArt(std::int32_t art) = 0;
};

// A list that is made when it is first asked for.
template <class T>
class LazyList {
 public:
  // `make` gives the list, or nothing for a source that lacks it.
  template <class Make>
  const std::vector<T>* Get(Make make) {
    if (!is_made_) list_ = make();
    is_made_ = true;
    return list_ ? &*list_ : nullptr;
  }

 private:
  bool is_made_ = false;
  std::optional<std::vector<T>> list_;
};

// Null outside the list, and for no list.
template <class T>
const T* EntryAt(const std::vector<T>* list, std::int64_t index) {
  const auto position = static_cast<std::size_t>(index);
  return list != nullptr && position < list->size() ? &(*list)[position] : nullptr;
}

}  // namespace wastefs::fallout
