#include "fs/fallout/names/game_tables.h"

#include <algorithm>
#include <span>
#include <utility>

#include "codec/fallout/data/ai_packets.h"
#include "codec/fallout/map/object.h"
#include "codec/fallout/world/encounters.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

template <class Item>
std::span<const Item> OrEmpty(const std::vector<Item>* list) {
  return list != nullptr ? std::span(*list) : std::span<const Item>();
}

Numbering NumberingOfVariables(std::span<const NamedGlobal> variables) {
  Numbering numbering;
  for (const NamedGlobal& each : variables) {
    numbering.push_back(
        {std::string(each.name), each.initial.value_or(0), each.initial.has_value()});
  }
  return numbering;
}

std::int32_t OneIfOn(std::string_view value) {
  return StartsWithIgnoringCase(Trim(value), "on") ? 1 : 0;
}

}  // namespace

GameTables::GameTables(Game of_game, std::shared_ptr<InstalledNames> data,
                       std::shared_ptr<BuiltInNames> table)
    : game(of_game), sources_{std::move(data), std::move(table)} {
  globals = NumberingOfVariables(OrEmpty(sources_.Ask(&NameSource::Globals)));
  for (const ListedScript& each : OrEmpty(sources_.Ask(&NameSource::Scripts))) {
    scripts.push_back({std::string(each.name), each.local_count.value_or(0)});
  }
  if (game == Game::kFallout1) return;
  for (const NamedMap& each : OrEmpty(sources_.Ask(&NameSource::Maps)))
    maps.push_back({AsciiUpper(each.file)});
  if (const auto* pids = sources_.Ask(&NameSource::PartyPids)) party = *pids;
  for (const NamedTown& each : OrEmpty(sources_.Ask(&NameSource::Towns))) {
    TownAtStart& town = towns.emplace_back(TownAtStart{{std::string(each.name)}});
    for (const std::string_view entrance : each.entrances)
      town.entrances.push_back({std::string(entrance)});
  }
  if (sources_.data) ReadWorld(sources_.data->files()->World());
}

void GameTables::ReadWorld(const world::World& world) {
  for (std::size_t i = 0; i < std::min(towns.size(), world.areas.size()); ++i) {
    const auto value = [&](std::string_view key) { return world::ValueOf(*world.areas[i], key); };
    TownAtStart& town = towns[i];
    const world::Position position = world::ParsePosition(value("world_pos"));
    town.x = position.x;
    town.y = position.y;
    town.known.initial = OneIfOn(value("start_state"));
    town.known.has_initial = true;
    town.entrances.resize(std::min(town.entrances.size(), kMaxEntrances));
    for (std::size_t k = 0; k < town.entrances.size(); ++k) {
      town.entrances[k].initial = OneIfOn(value(fmt::format("entrance_{}", k)));
    }
  }
  for (const IniSection* section : world.tables) {
    EncounterTable table{std::string(world::ValueOf(*section, "lookup_name"))};
    while (const auto* entry = section->Find(fmt::format("enc_{:02}", table.counters.size()))) {
      table.counters.push_back(
          {std::string(entry->value), world::ParseTableEntry(entry->value).counter.Or(-1)});
    }
    encounter_tables.push_back(std::move(table));
  }
  if (world.tiles_across <= 0) return;
  tiles = world.tiles.size();
  tiles_across = static_cast<std::size_t>(world.tiles_across);
}

void GameTables::NameLike(const GameTables& other) {
  InstalledNames* const theirs = other.sources_.data.get();
  if (!sources_.data || theirs == nullptr || theirs->Globals() == nullptr ||
      !theirs->HeaderNumbers("").empty())
    return;
  follows_headers_ = false;
  if (const auto own = sources_.data->Variables("", follows_headers_))
    globals = NumberingOfVariables(*own);
}

Numbering GameTables::MapVariables(std::string_view map, std::size_t count) const {
  const auto own = sources_.data ? sources_.data->Variables(map, follows_headers_) : std::nullopt;
  const auto names = sources_.table ? sources_.table->MapVariables(map, count) : std::nullopt;
  if (own && (own->size() == count || !names || names->size() != count))
    return NumberingOfVariables(*own);
  Numbering numbering;
  for (const std::string_view name : names.value_or(NamedVariables()))
    numbering.push_back({std::string(name)});
  return numbering;
}

bool GameTables::MayHaveMap(std::string_view map) const {
  return maps.empty() || std::ranges::count(maps, map, &Numbered::name) != 0;
}

std::optional<std::size_t> GameTables::PrototypeCount(std::int32_t pid) const {
  const auto count = sources_.data ? sources_.data->PrototypeCount(pid) : std::nullopt;
  return count == 0U ? std::nullopt : count;  // A list that cannot be read is empty.
}

std::optional<Bytes> GameTables::Prototype(std::int32_t pid) const {
  const std::string path = sources_.data ? sources_.data->PrototypePath(pid) : "";
  if (path.empty()) return std::nullopt;
  GameFiles& files = *sources_.data->files();
  const auto file = files.Find(path);
  return file ? std::optional(files.Read(*file)) : std::nullopt;
}

std::vector<NamedPrototype> GameTables::Prototypes(std::int32_t type, std::size_t count) const {
  std::vector<NamedPrototype> all;
  for (std::int32_t pid = (type << 24) + 1; all.size() < count; ++pid) {
    NamedPrototype& each = all.emplace_back();
    if (sources_.data) each.path = AsciiLower(sources_.data->PrototypePath(pid));
    each.bytes = Prototype(pid).value_or(Bytes());
    const bool has_id = each.bytes.size() >= proto_field::kMessage.offset + kIntSize;
    const std::int64_t id = has_id ? IntAt(each.bytes, proto_field::kMessage)
                                   : kMessagesPerPrototype * NumberOfPid(pid);
    each.name = AsciiLower(
        sources_.Ask(&NameSource::Message, static_cast<MessageFile>(type), id).value_or(""));
  }
  return all;
}

std::optional<std::size_t> GameTables::OwnInts(std::int32_t pid) const {
  if (!sources_.data || FixedOwnInts(pid)) return std::nullopt;
  return sources_.data->Facts(pid).value_or(PidFacts()).own_ints;
}

std::optional<std::map<std::int32_t, Bytes>> GameTables::CustomAiPackets() const {
  const auto text = sources_.data ? sources_.data->Text("data/ai.txt") : std::nullopt;
  if (text.value_or("").empty()) return std::nullopt;
  return ParseCustomAiPackets(*text);
}

}  // namespace wastefs::fallout
