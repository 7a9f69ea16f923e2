#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <unordered_map>

#include "codec/fallout/names/name_source.h"
#include "fs/fallout/install/game_files.h"

namespace wastefs::fallout {

// The names in an install or a mod's data folder. It has a read-only workspace of its own, so it
// outlives the readings of a save and takes no part in their edits. A file that cannot be read
// counts as empty, since what it replaces would be wrong, and is added to `problems`.
class InstalledNames final : public NameSource {
 public:
  // The same object for as long as the files that it has read stay as they were. They are
  // looked at once for each SourceOptions::reading.
  static std::shared_ptr<InstalledNames> Cached(const std::string& folder, Game game,
                                                std::uint64_t reading);

  // Rises whenever Cached would replace an object. It opens nothing.
  static std::uint64_t Generation(std::uint64_t reading);

  // `game` is that of the save, and tells how the files are read.
  InstalledNames(std::string folder, Game game);
  // Of only the GAM that lies beside a lone map.
  InstalledNames(std::string folder, Game game, std::string_view map);

  const std::string& folder() const { return folder_; }
  // Null if the folder holds no game data.
  GameFiles* files() const { return files_.get(); }
  // Of the files themselves, where they tell.
  std::optional<Game> OwnGame();
  bool IsCurrent() const { return workspace_.IsCurrent(); }
  const Problems& problems() const { return problems_; }

  const std::vector<NamedGlobal>* Globals() override;
  const std::vector<ListedScript>* Scripts() override;
  const std::vector<NamedMap>* Maps() override;
  const std::vector<NamedTown>* Towns() override;
  const std::vector<std::int32_t>* PartyPids() override;
  const std::vector<QuestRule>* Quests() override;
  const std::vector<TitleRule>* Titles(TitleList list) override;
  std::optional<NamedVariables> MapVariables(std::string_view map, std::size_t count) override;
  std::optional<std::string_view> Message(MessageFile file, std::int64_t id) override;
  std::optional<PidFacts> Facts(std::int32_t pid) override;
  std::optional<bool> HasArt(std::int32_t art) override;

  // The whole file, which lasts as long as this.
  std::optional<std::string_view> Text(std::string_view path);
  // Of a map, or with no map the globals. Nothing without its GAM.
  std::optional<std::vector<NamedGlobal>> Variables(std::string_view map,
                                                    bool follows_header = true);
  // How many the list for a pid's type has. Nothing without that list.
  std::optional<std::size_t> PrototypeCount(std::int32_t pid);
  // Empty if that list is missing or does not have it.
  std::string PrototypePath(std::int32_t pid);
  // The prototypes of a companion's levels, from 1. Nothing without a party.txt that has it.
  std::optional<std::vector<std::int32_t>> LevelPids(std::int32_t pid);
  // Of a map's header among the scripts' sources, or with no map of global.h.
  std::span<const DefinedNumber> HeaderNumbers(std::string_view map);
  // Whether every message that can become a name is ASCII.
  bool HasAsciiNames();
  // Whether there is a MAP or a GAM of this name.
  bool HasMap(std::string_view map);
  std::vector<Colour> Palette();

 private:
  static constexpr std::size_t kPidTypes = 6;

  // Notes an error as a problem, and returns whether there was none.
  bool Attempt(const std::function<void()>& work);
  // Gives what `parse` makes of a file, or nothing without that file.
  template <class T, class Parse>
  const std::vector<T>* Parsed(LazyList<T>& list, std::string_view path, Parse parse);
  const Messages* MessagesOf(MessageFile file);
  std::optional<std::vector<NamedMap>> Fallout1Maps();
  const std::vector<std::string>* PrototypeFiles(std::int32_t pid);
  std::optional<PidFacts> ReadFacts(std::int32_t pid);

  std::string folder_;
  Game game_;
  store::Workspace workspace_{store::Access::kRead};
  std::unique_ptr<GameFiles> files_;
  Problems problems_;

  std::map<MessageFile, const Messages*> messages_;
  std::unordered_map<std::int32_t, std::optional<PidFacts>> facts_;
  LazyList<NamedGlobal> globals_;
  LazyList<ListedScript> scripts_;
  LazyList<NamedMap> maps_;
  LazyList<NamedTown> towns_;
  LazyList<std::int32_t> party_;
  LazyList<QuestRule> quests_;
  std::array<LazyList<TitleRule>, 3> titles_;
  std::array<LazyList<std::string>, kPidTypes> prototype_files_;
  std::array<LazyList<std::string>, 2> art_files_;  // Of items and of critters.
};

}  // namespace wastefs::fallout
