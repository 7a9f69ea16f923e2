#include "fs/fallout/names/installed_names.h"

#include <algorithm>
#include <mutex>
#include <utility>

#include "codec/fallout/gam/variables.h"
#include "codec/fallout/world/schema.h"
#include "codec/fallout/world/world.h"
#include "codec/io/error.h"
#include "codec/io/parallel.h"
#include "codec/io/path.h"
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

// A mount's threads share one, since they take turns at its tree and must agree on what changed.
class InstalledNamesCache {
 public:
  static InstalledNamesCache& Instance() {
    static InstalledNamesCache caches[kMostThreads];
    return caches[ThreadNumber()];
  }

  std::shared_ptr<InstalledNames> Get(const std::string& folder, Game game, std::uint64_t reading) {
    const std::lock_guard lock(mutex_);
    DropChanged(reading);
    std::shared_ptr<InstalledNames>& data = by_game_[game == Game::kFallout1 ? 0 : 1];
    if (data && data->folder() == folder) return data;
    if (data) ++generation_;
    return data = std::make_shared<InstalledNames>(folder, game);
  }

  std::uint64_t Generation(std::uint64_t reading) {
    const std::lock_guard lock(mutex_);
    DropChanged(reading);
    return generation_;
  }

 private:
  void DropChanged(std::uint64_t reading) {
    if (std::exchange(checked_in_reading_, reading) == reading && reading != 0) return;
    for (std::shared_ptr<InstalledNames>& data : by_game_) {
      if (!data || data->IsCurrent()) continue;
      data.reset();
      ++generation_;
    }
  }

  std::mutex mutex_;
  // One for each game is enough: the slots of a source share their install.
  std::shared_ptr<InstalledNames> by_game_[2];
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

std::shared_ptr<InstalledNames> InstalledNames::Cached(const std::string& folder, Game game,
                                                       std::uint64_t reading) {
  return InstalledNamesCache::Instance().Get(folder, game, reading);
}

std::uint64_t InstalledNames::Generation(std::uint64_t reading) {
  return InstalledNamesCache::Instance().Generation(reading);
}

InstalledNames::InstalledNames(std::string folder, Game game)
    : folder_(std::move(folder)), game_(game) {
  Attempt([this] {
    if (auto install = FindInstall(workspace_, folder_))
      files_ = std::make_unique<GameFiles>(workspace_, *std::move(install));
  });
}

InstalledNames::InstalledNames(std::string folder, Game game, std::string_view map)
    : folder_(std::move(folder)), game_(game) {
  Attempt([&] {
    Install gam = LoneFile(workspace_.Open(folder_), fmt::format("{}.gam", map), GamOfMap(map));
    files_ = std::make_unique<GameFiles>(workspace_, std::move(gam));
  });
}

bool InstalledNames::Attempt(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const Error& error) {
    Problem problem = error.InFile(folder_).problem();
    problem.severity = Severity::kWarning;
    // It is shown among a save's problems, where a relative name would be taken for the save's.
    if (files_ && !problem.file.starts_with('/'))
      problem.file = JoinPath(files_->install().root->path(), problem.file);
    // A damaged archive fails every search, and is named once.
    if (std::ranges::count(problems_, problem) == 0) problems_.push_back(std::move(problem));
    return false;
  }
}

std::optional<Game> InstalledNames::OwnGame() {
  std::optional<Game> game;
  Attempt([&] { game = files_->game(); });
  return game;
}

std::optional<std::string_view> InstalledNames::Text(std::string_view path) {
  std::optional<std::string_view> text = "";
  Attempt([&] { text = files_->StoredText(path); });
  return text;
}

template <class T, class Parse>
const std::vector<T>* InstalledNames::Parsed(LazyList<T>& list, std::string_view path,
                                             Parse parse) {
  return list.Get([&]() -> std::optional<std::vector<T>> {
    const auto text = Text(path);
    if (!text) return std::nullopt;
    std::vector<T> parsed;
    parse(*text, parsed);
    return parsed;
  });
}

std::optional<std::vector<NamedGlobal>> InstalledNames::Variables(std::string_view map,
                                                                  bool follows_header) {
  const auto text = Text(GamOfMap(map));
  if (!text) return std::nullopt;
  const GamVariables variables(
      *text, map, follows_header ? HeaderNumbers(map) : std::span<const DefinedNumber>());
  std::vector<NamedGlobal> named;
  for (const GamSlot& slot : variables.gam.slots) {
    named.push_back({variables.names[named.size()], slot.initial.value});
  }
  return named;
}

const std::vector<NamedGlobal>* InstalledNames::Globals() {
  return globals_.Get([this] { return Variables(""); });
}

std::span<const DefinedNumber> InstalledNames::HeaderNumbers(std::string_view map) {
  std::span<const DefinedNumber> numbers;
  Attempt([&] { numbers = files_->Headers().Numbers(map); });
  return numbers;
}

std::optional<NamedVariables> InstalledNames::MapVariables(std::string_view map,
                                                           std::size_t count) {
  const std::optional<std::vector<NamedGlobal>> variables = Variables(map);
  if (!variables) return std::nullopt;
  NamedVariables names;
  if (variables->size() != count) return names;
  for (const NamedGlobal& variable : *variables) names.push_back(variable.name);
  return names;
}

const std::vector<ListedScript>* InstalledNames::Scripts() {
  return Parsed(scripts_, kScriptListPath, [this](std::string_view text, auto& scripts) {
    scripts = ParseScriptList(text, game_);
  });
}

std::optional<std::vector<NamedMap>> InstalledNames::Fallout1Maps() {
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

const std::vector<NamedMap>* InstalledNames::Maps() {
  if (game_ == Game::kFallout1) return maps_.Get([this] { return Fallout1Maps(); });
  return Parsed(maps_, world::kMapsPath, [](std::string_view text, auto& maps) {
    const Ini ini(text);
    for (const auto* map : world::kMapSection.LiveSections(ini)) {
      maps.push_back({world::ValueOf(*map, "map_name"), world::ValueOf(*map, "lookup_name")});
    }
  });
}

const std::vector<NamedTown>* InstalledNames::Towns() {
  return Parsed(towns_, world::kCityPath, [](std::string_view text, auto& towns) {
    const Ini ini(text);
    for (const auto* area : world::kAreaSection.LiveSections(ini)) {
      towns.push_back(TownOf(*area));
    }
  });
}

const std::vector<std::int32_t>* InstalledNames::PartyPids() {
  return Parsed(party_, "data/party.txt",
                [](std::string_view text, auto& pids) { pids = world::ParsePartyPids(text); });
}

const std::vector<QuestRule>* InstalledNames::Quests() {
  return Parsed(quests_, "data/quests.txt", [](std::string_view text, auto& quests) {
    for (const NumberRow& row : ParseNumberTable(text, 5)) {
      const std::vector<std::int32_t>& cell = row.numbers;
      quests.push_back({cell[0], cell[1], cell[2], cell[3], cell[4]});
    }
  });
}

const std::vector<TitleRule>* InstalledNames::Titles(TitleList list) {
  const auto index = static_cast<std::size_t>(list);
  const TitleFile& file = kTitleFiles[index];
  return Parsed(titles_[index], file.path, [&file](std::string_view text, auto& titles) {
    for (const NumberRow& row : ParseNumberTable(text, file.columns)) {
      titles.push_back({row.numbers[0], row.numbers[file.message_column]});
    }
  });
}

const Messages* InstalledNames::MessagesOf(MessageFile file) {
  static const Messages none;
  const auto [known, is_new] = messages_.try_emplace(file, &none);
  const Messages*& messages = known->second;
  const char* const name = kMessageFiles[static_cast<std::size_t>(file)];
  if (is_new) Attempt([&] { messages = files_->MessagesIn(name); });
  return messages;
}

std::optional<std::string_view> InstalledNames::Message(MessageFile file, std::int64_t id) {
  const Messages* messages = MessagesOf(file);
  if (messages == nullptr) return std::nullopt;
  return messages->Find(id).value_or("");
}

bool InstalledNames::HasAsciiNames() {
  for (std::size_t file = 0; file < std::size(kMessageFiles); ++file) {
    const Messages* messages = MessagesOf(static_cast<MessageFile>(file));
    if (messages != nullptr && !IsAscii(messages->texts())) return false;
  }
  return true;
}

const std::vector<std::string>* InstalledNames::PrototypeFiles(std::int32_t pid) {
  const auto type = static_cast<std::uint32_t>(pid) >> 24;
  if (type >= kPidTypes) return nullptr;
  return Parsed(prototype_files_[type], PrototypeList(pid),
                [](std::string_view text, auto& files) { files = ParseFileList(text); });
}

std::optional<std::size_t> InstalledNames::PrototypeCount(std::int32_t pid) {
  const std::vector<std::string>* files = PrototypeFiles(pid);
  return files != nullptr ? std::optional(files->size()) : std::nullopt;
}

std::string InstalledNames::PrototypePath(std::int32_t pid) {
  const std::string* name = EntryAt(PrototypeFiles(pid), (pid & 0xFFFFFF) - 1);
  return name == nullptr || name->empty() ? "" : JoinPath(PrototypeFolder(pid), *name);
}

std::optional<PidFacts> InstalledNames::ReadFacts(std::int32_t pid) {
  if (!PrototypeCount(pid)) return std::nullopt;
  const PidFacts nameless{.message_id = -1};
  const std::string path = PrototypePath(pid);
  if (path.empty()) return nameless;
  std::optional<PidFacts> facts;
  const auto read = [&] {
    const auto file = files_->Find(path);
    if (!file) return;
    const Bytes bytes = files_->Read(*file);
    const int map_version = game_ == Game::kFallout1 ? 19 : 20;
    facts = WithinFile(file->Label(), [&] { return ParsePrototype(bytes, pid, map_version); });
  };
  return Attempt(read) ? facts : nameless;
}

std::optional<PidFacts> InstalledNames::Facts(std::int32_t pid) {
  const auto known = facts_.find(pid);
  return known != facts_.end() ? known->second : facts_[pid] = ReadFacts(pid);
}

// A mod's folder may list art that only the game holds, so a file that is missing tells nothing.
std::optional<bool> InstalledNames::HasArt(std::int32_t art) {
  const bool is_critter = art >> 24 == 1;
  const std::vector<std::string>* names =
      Parsed(art_files_[is_critter ? 1 : 0],
             is_critter ? "art/critters/critters.lst" : "art/items/items.lst",
             [](std::string_view text, auto& files) { files = ParseFileList(text); });
  if (names == nullptr || names->empty()) return std::nullopt;
  const std::string* const name = EntryAt(names, art & 0xFFF);
  const std::int32_t pose = art >> 12 & 0xFFF;
  if (name == nullptr || pose == 0) return name != nullptr;
  if (!is_critter || pose > 15) return std::nullopt;
  // A file for each weapon's animation, from "d", in which the critter stands ("a").
  const std::string path = fmt::format("art/critters/{}{:c}a.frm", Before(*name, ','), 'c' + pose);
  bool has = false;
  Attempt([&] { has = files_->Find(path).has_value(); });
  return has ? std::optional(true) : std::nullopt;
}

std::optional<std::vector<std::int32_t>> InstalledNames::LevelPids(std::int32_t pid) {
  const Ini ini(Text("data/party.txt").value_or(""));
  for (const auto* member : world::kPartyMemberSection.LiveSections(ini)) {
    if (LeadingNumberInAnyBase(world::ValueOf(*member, "party_member_pid")).value != pid) continue;
    std::vector<std::int32_t> pids;
    for (const std::string_view each : Split(world::ValueOf(*member, "level_pids"), ',')) {
      if (const std::int32_t stage = LeadingNumber(each).value; stage > 0) pids.push_back(stage);
    }
    return pids;
  }
  return std::nullopt;
}

bool InstalledNames::HasMap(std::string_view map) {
  bool has = false;
  Attempt(
      [&] { has = files_->Find(fmt::format("maps/{}.map", map)) || files_->Find(GamOfMap(map)); });
  return has;
}

std::vector<Colour> InstalledNames::Palette() {
  std::vector<Colour> palette;
  Attempt([&] {
    const GameText* file = files_->Text("color.pal");
    if (file != nullptr)
      WithinFile(file->label, [&] { palette = ParsePalette(AsBytes(file->edit.text())); });
  });
  return palette;
}

}  // namespace wastefs::fallout
