#include "fs/fallout/check/check_fit.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "codec/fallout/save/companion_file.h"
#include "fs/fallout/rules/rule.h"

namespace wastefs::fallout {
namespace {

// What a save counts on the game to have. A count of 0 asks for nothing.
struct SaveNeeds {
  Game game = Game::kFallout2;
  std::size_t globals = 0;
  std::size_t party = 0;
  std::size_t towns = 0;
  std::size_t tiles = 0;
  std::size_t encounter_tables = 0;
  std::map<std::string, std::optional<std::size_t>> variables_by_map{};
  // By script, the fewest locals that it was given; 0 if it has none yet.
  std::map<std::size_t, std::size_t> locals_by_script{};
  // By pid, the ints that its objects have of their own.
  std::map<std::int32_t, std::optional<std::size_t>> ints_by_pid{};

  void NoteScript(std::int64_t index, std::int64_t locals) {
    if (index < 0) return;
    std::size_t& fewest = locals_by_script[static_cast<std::size_t>(index)];
    const auto count = static_cast<std::size_t>(locals);
    if (locals > 0 && (fewest == 0 || count < fewest)) fewest = count;
  }

  void NoteObjects(const ObjectSet& objects) {
    objects.VisitAll([&](const Object& object, bool) {
      if (object.pid() != kMarkerPid) ints_by_pid[object.pid()] = object.own_ints();
    });
  }
};

void NoteMap(SaveNeeds& needs, const std::string& file, MapFile& map) {
  needs.variables_by_map[MapStem(file)] = map.variables().size() / kIntSize;
  needs.NoteScript(std::int64_t{map.Get(map_field::kScript)} - 1, 0);
  for (const Script* script : map.scripts().Live())
    needs.NoteScript(script->index(), script->local_count());
  needs.NoteObjects(map.objects());
}

// Damage is reported elsewhere.
SaveNeeds NeedsOf(Slot& slot) {
  SaveDat& save = slot.save();
  SaveNeeds needs{.game = save.game(), .globals = save.front().global_count()};
  for (const std::string& file : save.maps()) {
    DamageIn([&] { NoteMap(needs, file, slot.Parse<MapFile>(file)->content()); });
  }
  if (!save.HasBody()) return needs;
  needs.NoteObjects(save.body().objects);
  if (needs.game == Game::kFallout1) return needs;
  const WorldLayout& world = save.layout().world;
  needs.party = save.layout().party_size;
  needs.towns = world.towns.size();
  needs.tiles = world.Tiles();
  for (std::size_t i = 0; i < world.counters; ++i) {
    const ByteView counter = world.Counter(save.Section(section::kWorldMap), i);
    const auto table = static_cast<std::uint32_t>(IntAt(counter, world2_field::kCounterTable));
    needs.encounter_tables = std::max(needs.encounter_tables, std::size_t{table} + 1);
  }
  return needs;
}

SaveNeeds NeedsOfAnySave(const GameTables& game, GameFiles& files) {
  SaveNeeds needs{game.game, game.globals.size(), game.party.size(), game.towns.size(), game.tiles};
  for (std::size_t table = 0; table < game.encounter_tables.size(); ++table) {
    const auto is_saved = [](const Numbered& counter) { return counter.initial != -1; };
    if (std::ranges::any_of(game.encounter_tables[table].counters, is_saved))
      needs.encounter_tables = table + 1;
  }
  for (const Numbered& map : game.maps) needs.variables_by_map[map.name];
  for (const std::string& path : files.List("maps", ".gam")) {
    const std::string map = MapOfGam(path);
    if (game.MayHaveMap(map)) needs.variables_by_map[map] = game.MapVariables(map, 0).size();
  }
  for (std::size_t i = 0; i < game.scripts.size(); ++i) {
    needs.NoteScript(static_cast<std::int64_t>(i), game.scripts[i].initial);
  }
  for (std::int32_t type = 0; type <= static_cast<std::int32_t>(ObjectType::kMisc); ++type) {
    const auto count = static_cast<std::int32_t>(game.PrototypeCount(type << 24).value_or(0));
    for (std::int32_t pid = (type << 24) + 1; NumberOfPid(pid) <= count; ++pid) {
      needs.ints_by_pid[pid] = game.OwnInts(pid);
    }
  }
  return needs;
}

class FitJudge {
 public:
  FitJudge(const SaveNeeds& needs, const GameTables& game) : needs_(needs), game_(game) {}

  Problems Judge() {
    RequireSame(needs_.globals, game_.globals.size(), "globals");
    RequireSame(needs_.party, game_.party.size(), "possible party members");
    RequireRoom(needs_.towns, game_.towns.size(), "towns");
    RequireRoom(needs_.tiles, game_.tiles, "tiles of the world map");
    RequireRoom(needs_.encounter_tables, game_.encounter_tables.size(), "encounter tables");
    JudgeMaps();
    JudgeScripts();
    JudgePids();
    return std::move(problems_);
  }

  void RequireSame(std::size_t saved, std::size_t own, std::string_view things) {
    if (saved == 0 || own == 0 || saved == own) return;
    Add("the game cannot load it: it has {} {}, and the save has {}", own, things, saved);
  }

 private:
  using Examples = std::vector<std::string>;

  template <class... Args>
  void Add(fmt::format_string<Args...> format, Args&&... args) {
    problems_.push_back({.cause = fmt::format(format, std::forward<Args>(args)...)});
  }

  void AddAll(std::string_view cause, const Examples& examples) {
    constexpr std::size_t kMostExamples = 5;
    std::string list;
    for (std::size_t i = 0; i < std::min(examples.size(), kMostExamples); ++i) {
      list += (i == 0 ? "" : ", ") + examples[i];
    }
    if (examples.size() > kMostExamples)
      list += fmt::format(" and {} more", examples.size() - kMostExamples);
    if (!examples.empty()) Add("{}: {}", cause, list);
  }

  void RequireRoom(std::size_t saved, std::size_t own, std::string_view things) {
    if (own == 0 || saved <= own) return;
    Add("the game would overrun a table: it has {} {}, and the save uses {}", own, things, saved);
  }

  void JudgeMaps() {
    Examples missing;
    Examples grown;
    for (const auto& [map, saved] : needs_.variables_by_map) {
      if (!game_.MayHaveMap(map)) missing.push_back(map);
      const std::size_t own = saved ? game_.MapVariables(map, *saved).size() : 0;
      if (own > saved.value_or(0))
        grown.push_back(fmt::format("{} has {} of {}", map, *saved, own));
    }
    AddAll("the game does not list these maps of the save", missing);
    // The engine checks these indexes.
    AddAll("the game's scripts cannot store the map variables that the save lacks", grown);
    if (!grown.empty()) problems_.back().severity = Severity::kWarning;
  }

  void JudgeScripts() {
    Examples missing;
    Examples grown;
    for (const auto& [index, saved] : needs_.locals_by_script) {
      if (index >= game_.scripts.size()) {
        if (!game_.scripts.empty()) missing.push_back(std::to_string(index));
      } else if (const Numbered& own = game_.scripts[index];
                 saved != 0 && std::cmp_greater(own.initial, saved)) {
        grown.push_back(fmt::format("{} has {} of {}", own.name, saved, own.initial));
      }
    }
    AddAll("the game's scripts.lst ends before these scripts of the save", missing);
    AddAll("the game's scripts would overrun their saved locals", grown);
  }

  void JudgePids() {
    Examples missing;
    Examples resized;
    for (const auto& [pid, saved] : needs_.ints_by_pid) {
      if (std::cmp_greater(NumberOfPid(pid), game_.PrototypeCount(pid).value_or(SIZE_MAX))) {
        missing.push_back(std::to_string(pid));
      } else if (saved && game_.OwnInts(pid).value_or(*saved) != *saved) {
        resized.push_back(std::to_string(pid));
      }
    }
    AddAll("the game has no prototype for these pids of the save", missing);
    AddAll("the game would misread objects whose pids are now of another kind", resized);
  }

  const SaveNeeds& needs_;
  const GameTables& game_;
  Problems problems_;
};

// 0 unless ai.txt and every prototype are at hand.
std::size_t AiPacketsExpected(Slot& slot, const GameTables& game) {
  const auto custom = game.CustomAiPackets();
  if (!custom || game.party.size() != slot.save().layout().party_size) return 0;
  std::size_t count = 0;
  for (const std::int32_t pid : game.party) {
    if (pid == kPlayerPid || TypeOfPid(pid) != ObjectType::kCritter) continue;
    const std::optional<std::int32_t> packet = AiPacketOf(slot, game, pid);
    if (!packet) return 0;
    count += custom->count(*packet);
  }
  return count;
}

Problems JudgeSlot(Slot& slot, const SaveNeeds& needs, const GameTables& game) {
  FitJudge judge(needs, game);
  if (needs.party != 0) {
    DamageIn([&] {
      judge.RequireSame(slot.save().layout().ai_packets, AiPacketsExpected(slot, game),
                        "AI packets of companions");
    });
  }
  Problems problems = judge.Judge();
  for (Problem& problem : problems) problem.file = slot.Spelled(slot.file_name());
  return problems;
}

Problem OfAnotherGame(Game data, Game save) {
  return {.cause = fmt::format("the game data is Fallout {}'s, and the save is Fallout {}'s",
                               static_cast<int>(data), static_cast<int>(save))};
}

}  // namespace

std::optional<std::int32_t> AiPacketOf(Slot& slot, const GameTables& game, std::int32_t pid) {
  if (pid == kPlayerPid || TypeOfPid(pid) != ObjectType::kCritter) return std::nullopt;
  if (const std::optional<std::string> file = slot.CompanionFileOf(pid)) {
    return IntAt(slot.Parse<CompanionFile>(*file)->content().bytes(), proto_field::kAiPacket);
  }
  std::optional<Bytes> own = game.Prototype(pid);
  if (!own) return std::nullopt;
  return IntAt(CompanionFile(*std::move(own)).bytes(), proto_field::kAiPacket);
}

Problems MisfitsOf(Slot& slot, const GameTables& game) {
  return JudgeSlot(slot, NeedsOf(slot), game);
}

Problems CheckFit(Slot& slot) {
  const NameChoice& choice = slot.names().choice();
  if (!choice.offered) return {};
  const Game game = slot.save().game();
  if (const Game own = choice.offered->OwnGame().value_or(game); own != game) {
    Problem problem = OfAnotherGame(own, game);
    problem.file = slot.Spelled(slot.file_name());
    return {problem};
  }
  SaveNeeds needs = NeedsOf(slot);
  if (choice.data) {  // The rules then name each such item, with its repair.
    std::erase_if(needs.ints_by_pid,
                  [](const auto& each) { return TypeOfPid(each.first) == ObjectType::kItem; });
  }
  Problems problems = JudgeSlot(slot, needs, GameTables(game, choice.offered));
  if (problems.empty()) return {};
  problems.front().repair = "if this is a later version of the save's game, " +
                            Inspection(slot).Repair("carry the save over", "upgrade", {});
  return problems;
}

Problems MisfitsOfOldSaves(GameFiles& older, GameFiles& newer) {
  const Game game = older.game().value_or(newer.game().value_or(Game::kFallout2));
  if (const Game own = newer.game().value_or(game); own != game) return {OfAnotherGame(own, game)};
  const auto tables_of = [&](GameFiles& files) {
    const auto data = std::make_shared<InstalledNames>(files.install().root->path(), game);
    return GameTables(game, data->files() != nullptr ? data : nullptr);
  };
  const SaveNeeds needs = NeedsOfAnySave(tables_of(older), older);
  return FitJudge(needs, tables_of(newer)).Judge();
}

}  // namespace wastefs::fallout
