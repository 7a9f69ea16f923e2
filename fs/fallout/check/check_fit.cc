#include "fs/fallout/check/check_fit.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "codec/fallout/save/companion_file.h"
#include "codec/io/text.h"
#include "fs/fallout/names/renumbering.h"
#include "fs/fallout/rules/rule.h"

namespace wastefs::fallout {
namespace {

void NoteScript(SaveNeeds& needs, std::int64_t index, std::int64_t locals) {
  if (index < 0) return;
  std::size_t& fewest = needs.locals_by_script[static_cast<std::size_t>(index)];
  const auto count = static_cast<std::size_t>(locals);
  if (locals > 0 && (fewest == 0 || count < fewest)) fewest = count;
}

void NoteObjects(SaveNeeds& needs, const ObjectSet& objects) {
  objects.VisitAll([&](const Object& object, bool) {
    if (object.pid() != kMarkerPid) needs.ints_by_pid[object.pid()] = object.own_ints();
  });
}

// Adds those of SAVE.DAT to those of the maps.
SaveNeeds NeedsOf(Slot& slot, SaveNeeds needs) {
  SaveDat& save = slot.save();
  needs.game = save.game();
  needs.globals = save.front().global_count();
  if (!save.HasBody()) return needs;
  NoteObjects(needs, save.body().objects);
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
  // The game forgets a map that is not `saved`, and mods mend such a line if it names no file.
  for (const IniSection* map : files.World().maps) {
    if (!EqualsIgnoringCase(world::ValueOf(*map, "saved"), "no"))
      needs.variables_by_map[AsciiUpper(world::ValueOf(*map, "map_name"))];
  }
  for (const std::string& path : files.List("maps", ".gam")) {
    const std::string map = MapOfGam(path);
    if (game.MayHaveMap(map)) needs.variables_by_map[map] = game.MapVariables(map, 0).size();
  }
  for (std::size_t i = 0; i < game.scripts.size(); ++i) {
    NoteScript(needs, static_cast<std::int64_t>(i), game.scripts[i].initial);
  }
  for (std::int32_t type = 0; type <= static_cast<std::int32_t>(ObjectType::kMisc); ++type) {
    const auto count = static_cast<std::int32_t>(game.PrototypeCount(type << 24).value_or(0));
    for (std::int32_t pid = (type << 24) + 1; NumberOfPid(pid) <= count; ++pid) {
      needs.ints_by_pid[pid] = game.OwnInts(pid);
    }
  }
  return needs;
}

std::optional<std::int32_t> AiPacketInGame(const GameTables& game, std::int32_t pid) {
  if (pid == kPlayerPid || TypeOfPid(pid) != ObjectType::kCritter) return std::nullopt;
  std::optional<Bytes> own = game.Prototype(pid);
  if (!own) return std::nullopt;
  return IntAt(CompanionFile(*std::move(own)).bytes(), proto_field::kAiPacket);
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
    problems_.back().code = Code::kDamaged;
  }

  // What keeps its count but changes its number is taken for something else.
  void JudgeMovesFrom(const GameTables& older) {
    Examples moved;
    const auto compare = [&](std::string_view kind, const Numbering& was, const Numbering& is) {
      const Renumbering places = Renumber(was, is);
      if (const std::optional<std::size_t> first = places.FirstMoved()) {
        moved.push_back(fmt::format("{} {} from {} to {}", kind, was[*first].name, *first,
                                    places.targets[*first].value_or(0)));
      }
    };
    compare("global", older.globals, game_.globals);
    compare("script", older.scripts, game_.scripts);
    compare("map", older.maps, game_.maps);
    compare("town", TownsOf(older), TownsOf(game_));
    compare("companion", PartyOf(older), PartyOf(game_));
    for (const auto& [map, count] : needs_.variables_by_map) {
      if (count)
        compare(map + "'s variable", older.MapVariables(map, *count),
                game_.MapVariables(map, *count));
    }
    AddAll("the game would misread what has moved, such as", moved);
    JudgePidsFrom(older);
    JudgeAiPacketsFrom(older);
  }

  // A save keeps its companions' prototypes, and holds each packet of theirs that is custom.
  void JudgeAiPacketsFrom(const GameTables& older) {
    const auto was = older.CustomAiPackets();
    const auto is = game_.CustomAiPackets();
    if (!was || !is) return;
    Examples changed;
    for (const std::int32_t pid : older.party) {
      const std::optional<std::int32_t> packet = AiPacketInGame(older, pid);
      if (packet && was->contains(*packet) != is->contains(*packet))
        changed.push_back(std::to_string(*packet));
    }
    AddAll(
        "the game cannot load it: ai.txt has changed whether these companions' packets are custom",
        changed);
    if (!changed.empty()) problems_.back().code = Code::kDamaged;
  }

  // No upgrade can mend this, since scripts keep pids in their variables too.
  void JudgePidsFrom(const GameTables& older) {
    Examples moved;
    for (const auto& [was, is] : MovedPids(older, game_)) {
      if (needs_.ints_by_pid.contains(was)) moved.push_back(fmt::format("{} to {}", was, is));
    }
    AddAll("the save's things would turn into others, as the game has moved their pids", moved);
  }

 private:
  using Examples = std::vector<std::string>;

  template <class... Args>
  void Add(fmt::format_string<Args...> format, Args&&... args) {
    problems_.push_back(
        {.cause = fmt::format(format, std::forward<Args>(args)...), .code = Code::kOutOfRange});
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
    Examples moved;
    for (const auto& [map, saved] : needs_.number_by_map) {
      const Numbered* const own = EntryAt(&game_.maps, saved);
      if (saved < 0 || game_.maps.empty() || !game_.MayHaveMap(map)) continue;
      if (own == nullptr || own->name != map) moved.push_back(fmt::format("{} was {}", map, saved));
    }
    AddAll("the game numbers its maps otherwise, so exits lead astray", moved);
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

Problems JudgeSlot(Slot& slot, FitJudge& judge, const GameTables& game) {
  if (slot.save().game() == Game::kFallout2 && slot.save().HasBody()) {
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
  return AiPacketInGame(game, pid);
}

void SaveNeeds::NoteMap(std::string_view file, MapFile& map) {
  variables_by_map[MapStem(file)] = map.variables().size() / kIntSize;
  number_by_map[MapStem(file)] = map.Get(map_field::kIndex);
  NoteScript(*this, std::int64_t{map.Get(map_field::kScript)} - 1, 0);
  for (const Script* script : map.scripts().Live())
    NoteScript(*this, script->index(), script->local_count());
  NoteObjects(*this, map.objects());
}

Problems MisfitsOf(Slot& slot, SaveNeeds of_maps, const GameTables& older, const GameTables& game) {
  const SaveNeeds needs = NeedsOf(slot, std::move(of_maps));
  FitJudge judge(needs, game);
  judge.JudgePidsFrom(older);
  return JudgeSlot(slot, judge, game);
}

Problems CheckFit(Slot& slot, SaveNeeds of_maps) {
  const NameChoice& choice = slot.names().choice();
  if (!choice.offered) return {};
  const Game game = slot.save().game();
  if (const Game own = choice.offered->OwnGame().value_or(game); own != game) {
    Problem problem = OfAnotherGame(own, game);
    problem.file = slot.Spelled(slot.file_name());
    return {problem};
  }
  SaveNeeds needs = NeedsOf(slot, std::move(of_maps));
  if (choice.data) {  // The rules then name each such item, with its repair.
    std::erase_if(needs.ints_by_pid,
                  [](const auto& each) { return TypeOfPid(each.first) == ObjectType::kItem; });
  }
  const GameTables tables(game, choice.offered);
  FitJudge judge(needs, tables);
  Problems problems = JudgeSlot(slot, judge, tables);
  if (problems.empty()) return {};
  problems.front().repair = "if this is a later version of the save's game, " +
                            Inspection(slot).Repair("carry the save over", "upgrade", {});
  return problems;
}

std::optional<Problems> WhyOldSavesFail(const std::string& older, const std::string& newer) {
  std::shared_ptr<InstalledNames> old_data;
  std::shared_ptr<InstalledNames> new_data;
  const auto open_as = [&](Game game) {
    old_data = std::make_shared<InstalledNames>(older, game);
    new_data = std::make_shared<InstalledNames>(newer, game);
  };
  open_as(Game::kFallout2);
  if (old_data->files() == nullptr || new_data->files() == nullptr) return std::nullopt;
  const Game game = old_data->OwnGame().value_or(new_data->OwnGame().value_or(Game::kFallout2));
  if (const Game own = new_data->OwnGame().value_or(game); own != game)
    return Problems{OfAnotherGame(own, game)};
  if (game == Game::kFallout1) open_as(game);

  GameTables old_tables(game, old_data);
  GameTables new_tables(game, new_data);
  old_tables.NameLike(new_tables);
  new_tables.NameLike(old_tables);
  const SaveNeeds needs = NeedsOfAnySave(old_tables, *old_data->files());
  FitJudge judge(needs, new_tables);
  judge.JudgeMovesFrom(old_tables);
  Problems misfits = judge.Judge();
  for (const auto& data : {old_data, new_data}) {
    if (!data->problems().empty()) throw Error(data->problems().front());
  }
  std::erase_if(misfits, [](const Problem& each) { return each.severity != Severity::kError; });
  std::ranges::stable_sort(misfits, {}, &Problem::code);
  // The game's own file, which a mod's folder leaves out, may have any length.
  const auto require_in_both = [&](const auto& was, const auto& is, const char* file) {
    if (misfits.empty() && was.empty() != is.empty())
      Fail(Code::kDamaged, "only one version has {}", file);
  };
  require_in_both(old_tables.globals, new_tables.globals, "vault13.gam");
  require_in_both(old_tables.party, new_tables.party, "party.txt");
  return misfits;
}

}  // namespace wastefs::fallout
