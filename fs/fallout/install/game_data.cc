#include "fs/fallout/install/game_data.h"

#include <algorithm>
#include <mutex>
#include <utility>

#include "codec/fallout/gam/gam.h"
#include "codec/fallout/gam/script_names.h"
#include "codec/fallout/world/schema.h"
#include "codec/fallout/world/world.h"
#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

// In the order of MessageFile.
constexpr char kMessageFiles[][13] = {
    "pro_item.msg", "pro_crit.msg", "pro_scen.msg", "pro_wall.msg", "pro_tile.msg", "pro_misc.msg",
    "scrname.msg",  "map.msg",      "quests.msg",   "pipboy.msg",   "editor.msg"};

struct TitleFile {
  char path[18];
  std::size_t columns;
  std::size_t message_column;
};

// In the order of TitleList.
constexpr TitleFile kTitleFiles[] = {
    {"data/holodisk.txt", 3, 1}, {"data/karmavar.txt", 4, 2}, {"data/genrep.txt", 2, 1}};

constexpr std::int64_t kFallout1MapTitles = 100;  // In map.msg, which begins with their files.

// By map, the message that Fallout 1's load screen shows: mostly the town's, from 500.
constexpr std::int16_t kFallout1PlaceMessages[] = {
    100, 100, 100, 505, 505, 505, 500, 501, 501, 505, 503, 503, 503, 507, 507, 507, 116,
    511, 511, 119, 120, 120, 100, 100, 504, 502, 502, 509, 510, 510, 508, 508, 508, 511,
    511, 500, 506, 506, 506, 506, 506, 506, 509, 509, 510, 510, 510, 511, 508, 149, 149,
    100, 100, 100, 100, 507, 100, 100, 149, 149, 160, 100, 149, 100, 149, 506};

// One for the process, since a mount's threads take turns at its tree and must agree on what
// changed.
class GameDataCache {
 public:
  static GameDataCache& Instance() {
    static GameDataCache cache;
    return cache;
  }

  std::shared_ptr<GameData> Get(const std::string& folder, Game game, std::uint64_t reading) {
    const std::lock_guard lock(mutex_);
    DropChanged(reading);
    std::shared_ptr<GameData>& data = by_game_[game == Game::kFallout1 ? 0 : 1];
    if (data && data->folder() == folder) return data;
    if (data) ++generation_;
    return data = std::make_shared<GameData>(folder, game);
  }

  std::uint64_t Generation(std::uint64_t reading) {
    const std::lock_guard lock(mutex_);
    DropChanged(reading);
    return generation_;
  }

 private:
  void DropChanged(std::uint64_t reading) {
    if (std::exchange(checked_in_reading_, reading) == reading && reading != 0) return;
    for (std::shared_ptr<GameData>& data : by_game_) {
      if (!data || data->IsCurrent()) continue;
      data.reset();
      ++generation_;
    }
  }

  std::mutex mutex_;
  // One for each game is enough: the slots of a source share their install.
  std::shared_ptr<GameData> by_game_[2];
  std::uint64_t generation_ = 0;
  std::uint64_t checked_in_reading_ = 0;
};

NamedTown TownOf(const IniSection& area) {
  NamedTown town{.name = world::ValueOf(area, "area_name")};
  while (const auto* entrance = area.Find(fmt::format("entrance_{}", town.entrances.size()))) {
    town.entrances.push_back(world::ParseEntrance(entrance->value).map);
  }
  return town;
}

}  // namespace

std::shared_ptr<GameData> GameData::Cached(const std::string& folder, Game game,
                                           std::uint64_t reading) {
  return GameDataCache::Instance().Get(folder, game, reading);
}

std::uint64_t GameData::Generation(std::uint64_t reading) {
  return GameDataCache::Instance().Generation(reading);
}

GameData::GameData(std::string folder, Game game) : folder_(std::move(folder)), game_(game) {
  Attempt(folder_, [this] { files_ = GameFiles::Open(workspace_, folder_); });
}

bool GameData::Attempt(const std::string& file, const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const Error& error) {
    // A damaged archive fails every search, and is named once.
    const std::string_view message = error.what();
    const std::size_t colon = message.find(": ");
    const bool has_place = colon != std::string_view::npos;
    Problem problem =
        ErrorIn(has_place ? std::string(message.substr(0, colon)) : file, error.what());
    problem.severity = Severity::kWarning;
    if (std::find(problems_.begin(), problems_.end(), problem) == problems_.end()) {
      problems_.push_back(std::move(problem));
    }
    return false;
  }
}

std::optional<Game> GameData::OwnGame() {
  std::optional<Game> game;
  Attempt(folder_, [&] { game = files_->game(); });
  return game;
}

std::optional<std::string_view> GameData::Text(const std::string& path) {
  const auto [known, is_new] = texts_.try_emplace(path);
  std::optional<Bytes>& text = known->second;
  const auto read = [&] {
    if (const auto file = files_->Find(path)) text = files_->Read(*file);
  };
  if (is_new && !Attempt(path, read)) text.emplace();
  if (!text) return std::nullopt;
  return AsText(*text);
}

template <class T, class Parse>
const std::vector<T>* GameData::Parsed(LazyList<T>& list, const std::string& path, Parse parse) {
  return list.Get([&]() -> std::optional<std::vector<T>> {
    const auto text = Text(path);
    if (!text) return std::nullopt;
    std::vector<T> parsed;
    parse(*text, parsed);
    return parsed;
  });
}

const std::vector<NamedGlobal>* GameData::Globals() {
  return Parsed(globals_, "data/vault13.gam", [this](std::string_view text, auto& globals) {
    const Gam gam = ParseGam(text, GamScope::kGame);
    for (const std::string_view name : ScriptNames(gam, "", HeaderNumbers(""))) {
      globals.push_back({name, gam.slots[globals.size()].initial.value});
    }
  });
}

NamedVariables VariablesOfGam(std::string_view text, std::string_view map, std::size_t count,
                              std::span<const DefinedNumber> header) {
  const Gam gam = ParseGam(text, GamScope::kMap);
  if (gam.slots.size() != count) return {};
  return ScriptNames(gam, map, header);
}

std::span<const DefinedNumber> GameData::HeaderNumbers(std::string_view map) {
  std::span<const DefinedNumber> numbers;
  Attempt(folder_, [&] { numbers = files_->Headers().Numbers(map); });
  return numbers;
}

std::optional<std::string_view> GameData::MapGam(std::string_view map) {
  return Text(fmt::format("maps/{}.gam", map));
}

std::optional<NamedVariables> GameData::MapVariables(std::string_view map, std::size_t count) {
  const auto text = MapGam(map);
  if (!text) return std::nullopt;
  return VariablesOfGam(*text, map, count, HeaderNumbers(map));
}

const std::vector<NamedScript>* GameData::Scripts() {
  return Parsed(scripts_, "scripts/scripts.lst", [this](std::string_view text, auto& scripts) {
    listed_scripts_ = ParseScriptList(text, game_);
    for (const auto& script : listed_scripts_) scripts.push_back({script.name, script.local_count});
  });
}

std::optional<std::vector<NamedMap>> GameData::Fallout1Maps() {
  const Messages* messages = MessagesOf(MessageFile::kMaps);
  if (messages == nullptr) return std::nullopt;
  std::vector<NamedMap> maps;
  for (std::int64_t index = 0; index < kFallout1MapTitles; ++index) {
    const std::int64_t place = index < std::ssize(kFallout1PlaceMessages)
                                   ? kFallout1PlaceMessages[index]
                                   : kFallout1MapTitles + index;
    maps.push_back(
        {Before(messages->Find(index).value_or(""), '.'), messages->Find(place).value_or("")});
  }
  return maps;
}

const std::vector<NamedMap>* GameData::Maps() {
  if (game_ == Game::kFallout1) return maps_.Get([this] { return Fallout1Maps(); });
  return Parsed(maps_, "data/maps.txt", [](std::string_view text, auto& maps) {
    const Ini ini(text);
    for (const auto* map : world::kMapSection.LiveSections(ini)) {
      maps.push_back({world::ValueOf(*map, "map_name"), world::ValueOf(*map, "lookup_name")});
    }
  });
}

const std::vector<NamedTown>* GameData::Towns() {
  return Parsed(towns_, "data/city.txt", [](std::string_view text, auto& towns) {
    const Ini ini(text);
    for (const auto* area : world::kAreaSection.LiveSections(ini)) {
      towns.push_back(TownOf(*area));
    }
  });
}

const std::vector<std::int32_t>* GameData::PartyPids() {
  return Parsed(party_, "data/party.txt", [](std::string_view text, auto& pids) {
    const Ini ini(text);
    for (const auto* member : world::kPartyMemberSection.LiveSections(ini)) {
      pids.push_back(LeadingNumberInAnyBase(world::ValueOf(*member, "party_member_pid")).value);
    }
  });
}

const std::vector<QuestRule>* GameData::Quests() {
  return Parsed(quests_, "data/quests.txt", [](std::string_view text, auto& quests) {
    for (const NumberRow& row : ParseNumberTable(text, 5)) {
      const std::vector<std::int32_t>& cell = row.numbers;
      quests.push_back({cell[0], cell[1], cell[2], cell[3], cell[4]});
    }
  });
}

const std::vector<TitleRule>* GameData::Titles(TitleList list) {
  const auto index = static_cast<std::size_t>(list);
  const TitleFile& file = kTitleFiles[index];
  return Parsed(titles_[index], file.path, [&file](std::string_view text, auto& titles) {
    for (const NumberRow& row : ParseNumberTable(text, file.columns)) {
      titles.push_back({row.numbers[0], row.numbers[file.message_column]});
    }
  });
}

const Messages* GameData::MessagesOf(MessageFile file) {
  const auto [known, is_new] = messages_.try_emplace(file);
  std::optional<Messages>& messages = known->second;
  const char* const name = kMessageFiles[static_cast<std::size_t>(file)];
  const auto read = [&] {
    if (const auto found = files_->FindMessages(name))
      messages.emplace(AsText(files_->Read(*found)));
  };
  if (is_new && !Attempt(name, read)) messages.emplace();
  return messages ? &*messages : nullptr;
}

std::optional<std::string_view> GameData::Message(MessageFile file, std::int64_t id) {
  const Messages* messages = MessagesOf(file);
  if (messages == nullptr) return std::nullopt;
  return messages->Find(id).value_or("");
}

bool GameData::HasAsciiNames() {
  for (std::size_t file = 0; file < std::size(kMessageFiles); ++file) {
    const Messages* messages = MessagesOf(static_cast<MessageFile>(file));
    if (messages != nullptr && !IsAscii(messages->texts())) return false;
  }
  return true;
}

const std::vector<std::string>* GameData::PrototypeFiles(std::int32_t pid) {
  const auto type = static_cast<std::uint32_t>(pid) >> 24;
  if (type >= kPidTypes) return nullptr;
  return Parsed(prototype_files_[type], PrototypeList(pid),
                [](std::string_view text, auto& files) { files = ParseFileList(text); });
}

std::optional<PidFacts> GameData::ReadFacts(std::int32_t pid) {
  const std::vector<std::string>* files = PrototypeFiles(pid);
  if (files == nullptr) return std::nullopt;
  const PidFacts nameless{.message_id = -1};
  const std::string* name = EntryAt(files, (pid & 0xFFFFFF) - 1);
  if (name == nullptr || name->empty()) return nameless;
  const std::string path = PrototypeFolder(pid) + "/" + *name;
  std::optional<PidFacts> facts;
  const auto read = [&] {
    const auto file = files_->Find(path);
    if (!file) return;
    const Bytes bytes = files_->Read(*file);
    const int map_version = game_ == Game::kFallout1 ? 19 : 20;
    facts = Within(file->Label(), [&] { return ParsePrototype(bytes, pid, map_version); });
  };
  return Attempt(path, read) ? facts : nameless;
}

std::optional<PidFacts> GameData::Facts(std::int32_t pid) {
  const auto known = facts_.find(pid);
  return known != facts_.end() ? known->second : facts_[pid] = ReadFacts(pid);
}

bool GameData::HasMap(std::string_view map) {
  bool has = false;
  Attempt(folder_, [&] {
    has = files_->Find(fmt::format("maps/{}.map", map)) ||
          files_->Find(fmt::format("maps/{}.gam", map));
  });
  return has;
}

std::vector<Colour> GameData::Palette() {
  std::vector<Colour> palette;
  const std::string name = "color.pal";
  if (const auto file = Text(name)) {
    Attempt(name, [&] { palette = Within(name, [&] { return ParsePalette(AsBytes(*file)); }); });
  }
  return palette;
}

}  // namespace wastefs::fallout
