#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <unordered_map>

#include "codec/fallout/lists/lists.h"
#include "codec/fallout/lists/messages.h"
#include "codec/fallout/names/name_source.h"
#include "fs/views/fallout_names/game_files.h"

namespace wastefs::views {

// None unless the GAM has `count` variables. The names hold views of the text and the header.
fallout::NamedVariables VariablesOfGam(std::string_view text, std::string_view map,
                                       std::size_t count,
                                       std::span<const fallout::DefinedNumber> header);

// The names in an install or a mod's data folder. It has a read-only workspace of its own, so it
// outlives the readings of a save and takes no part in their edits. A file that cannot be read
// counts as empty, since what it replaces would be wrong, and is added to `problems`.
class GameData final : public fallout::NameSource {
 public:
  // The same object for as long as the files that it has read stay as they were. They are
  // looked at once for each Options::reading.
  static std::shared_ptr<GameData> Cached(const std::string& folder, fallout::Game game,
                                          std::uint64_t reading);

  // Rises whenever Cached would replace an object. It opens nothing.
  static std::uint64_t Generation(std::uint64_t reading);

  // `game` is that of the save, and tells how the files are read.
  GameData(std::string folder, fallout::Game game);

  const std::string& folder() const { return folder_; }
  // Null if the folder holds no game data.
  GameFiles* files() const { return files_.get(); }
  // Of the files themselves, where they tell.
  std::optional<fallout::Game> OwnGame();
  bool IsCurrent() const { return workspace_.IsCurrent(); }
  const Problems& problems() const { return problems_; }

  const std::vector<fallout::NamedGlobal>* Globals() override;
  const std::vector<fallout::NamedScript>* Scripts() override;
  const std::vector<fallout::NamedMap>* Maps() override;
  const std::vector<fallout::NamedTown>* Towns() override;
  const std::vector<std::int32_t>* PartyPids() override;
  const std::vector<fallout::QuestRule>* Quests() override;
  const std::vector<fallout::TitleRule>* Titles(fallout::TitleList list) override;
  std::optional<fallout::NamedVariables> MapVariables(std::string_view map,
                                                      std::size_t count) override;
  std::optional<std::string_view> Message(fallout::MessageFile file, std::int64_t id) override;
  std::optional<fallout::PidFacts> Facts(std::int32_t pid) override;

  std::optional<std::string_view> MapGam(std::string_view map);
  // The files of the prototypes of a pid's type.
  const std::vector<std::string>* PrototypeFiles(std::int32_t pid);
  // Of a map's header among the scripts' sources, or with no map of global.h.
  std::span<const fallout::DefinedNumber> HeaderNumbers(std::string_view map);
  // Whether every message that can become a name is ASCII.
  bool HasAsciiNames();
  // Whether there is a MAP or a GAM of this name.
  bool HasMap(std::string_view map);
  std::vector<Colour> Palette();

 private:
  static constexpr std::size_t kPidTypes = 6;

  // Notes an error as a problem, and returns whether there was none.
  bool Attempt(const std::string& file, const std::function<void()>& work);
  // The whole file, which lasts as long as this.
  std::optional<std::string_view> Text(const std::string& path);
  // Gives what `parse` makes of a file, or nothing without that file.
  template <class T, class Parse>
  const std::vector<T>* Parsed(fallout::LazyList<T>& list, const std::string& path, Parse parse);
  const fallout::Messages* MessagesOf(fallout::MessageFile file);
  std::optional<std::vector<fallout::NamedMap>> Fallout1Maps();
  std::optional<fallout::PidFacts> ReadFacts(std::int32_t pid);

  std::string folder_;
  fallout::Game game_;
  store::Workspace workspace_{store::Access::kRead};
  std::shared_ptr<GameFiles> files_;
  Problems problems_;

  std::map<std::string, std::optional<Bytes>> texts_;
  std::map<fallout::MessageFile, std::optional<fallout::Messages>> messages_;
  std::unordered_map<std::int32_t, std::optional<fallout::PidFacts>> facts_;
  std::vector<fallout::ListedScript> listed_scripts_;
  fallout::LazyList<fallout::NamedGlobal> globals_;
  fallout::LazyList<fallout::NamedScript> scripts_;
  fallout::LazyList<fallout::NamedMap> maps_;
  fallout::LazyList<fallout::NamedTown> towns_;
  fallout::LazyList<std::int32_t> party_;
  fallout::LazyList<fallout::QuestRule> quests_;
  std::array<fallout::LazyList<fallout::TitleRule>, 3> titles_;
  std::array<fallout::LazyList<std::string>, kPidTypes> prototype_files_;
};

}  // namespace wastefs::views
