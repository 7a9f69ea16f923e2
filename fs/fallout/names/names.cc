#include "fs/fallout/names/names.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "codec/fallout/gam/variables.h"
#include "codec/io/error.h"
#include "codec/io/path.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

constexpr int kLastPidType = 5;
// More than any built-in table or stock message file names.
constexpr std::size_t kUnlistedPrototypes = 1000;

std::int64_t Signed(std::size_t index) { return static_cast<std::int64_t>(index); }

}  // namespace

void RequireGameData(const SourceOptions& options) {
  if (options.game_data.empty()) return;
  store::Workspace workspace(store::Access::kRead);
  if (FindInstall(workspace, options.game_data)) return;
  FailIn(options.game_data, Code::kInvalid,
         "no Fallout game data here; name the folder that holds master.dat, or a mod's data "
         "folder, which holds data/vault13.gam, text/ or proto/");
}

std::string GameDataContext(const SourceOptions& options) {
  return std::to_string(InstalledNames::Generation(options.reading));
}

std::string EncodingNote(const SourceOptions& options) {
  if (options.encoding_given) return "";
  return fmt::format(
      "text: some is not ASCII, and was read as {}; if it looks wrong, give its code page with "
      "--encoding, such as CP866, WINDOWS-1251 or GBK\n",
      options.code_page.name());
}

std::string HeaderNote(std::string_view path) {
  return path.empty() ? "" : fmt::format("names: variables follow {}\n", Printable(path));
}

const NameChoice& Names::choice() const {
  if (!choice_) choice_ = ChooseNames(folder_, options_, facts_);
  return *choice_;
}

// Most names are ASCII, and opening a converter takes longer than all the rest of a `get`.
std::string Names::Utf8(std::string_view text) const {
  return IsAscii(text) ? std::string(text) : options_.code_page.ToUtf8(text);
}

std::shared_ptr<InstalledNames> Names::GamBeside(std::string_view map) const {
  if (facts_.global_count) return nullptr;
  auto beside = std::make_shared<InstalledNames>(folder_, facts_.game, map);
  const bool is_there = beside->files() != nullptr && beside->Text(GamOfMap(map));
  return is_there && beside->problems().empty() ? beside : nullptr;
}

std::string Names::Message(MessageFile file, std::int64_t id) const {
  return Utf8(Trim(choice().Ask(&NameSource::Message, file, id).value_or("")));
}

std::string Names::Global(std::size_t index) const { return Utf8(GlobalAsStored(index)); }

std::string_view Names::GlobalAsStored(std::size_t index) const {
  const auto make = [this] {
    std::vector<std::string_view> names;
    const auto* globals = choice().Ask(&NameSource::Globals);
    if (globals == nullptr) return names;
    names.reserve(globals->size());
    for (const NamedGlobal& global : *globals) names.push_back(global.name);
    // A mod may have a header of its own and leave the GAM alone.
    if (const auto& data = choice().data; data && data->Globals() == nullptr) {
      FollowHeader(names, GamScope::kGame, data->HeaderNumbers(""));
    }
    return names;
  };
  const auto* name = EntryAt(globals_.Get(make), Signed(index));
  return name == nullptr ? "" : *name;
}

std::optional<std::int32_t> Names::InitialValue(std::size_t global) const {
  const auto* named = EntryAt(choice().Ask(&NameSource::Globals), Signed(global));
  return named == nullptr ? std::nullopt : named->initial;
}

std::vector<std::string> Names::MapVariables(std::string_view map, std::size_t count) const {
  const std::string stem = MapStem(map);
  std::vector<std::string> names(count);
  if (count == 0 || stem.empty()) return names;
  const auto beside = GamBeside(stem);
  const NameChoice sources = beside ? NameChoice{.data = beside} : choice();
  auto known = sources.Ask(&NameSource::MapVariables, std::string_view(stem), count)
                   .value_or(NamedVariables());
  known.resize(count);
  if (sources.data && !sources.data->Text(GamOfMap(stem))) {
    FollowHeader(known, GamScope::kMap, sources.data->HeaderNumbers(stem));
  }
  for (std::size_t index = 0; index < count; ++index) names[index] = Utf8(known[index]);
  return names;
}

std::optional<std::vector<std::int32_t>> Names::GamValues(std::string_view map) const {
  const std::string stem = MapStem(map);
  if (stem.empty()) return std::nullopt;
  const auto beside = GamBeside(stem);
  const auto& data = beside ? beside : choice().data;
  const auto text = data ? data->Text(GamOfMap(stem)) : std::nullopt;
  if (!text) return std::nullopt;
  std::vector<std::int32_t> values;
  for (const GamSlot& slot : ParseGam(*text, GamScope::kMap).slots) {
    values.push_back(slot.initial.value);
  }
  return values;
}

std::string Names::Script(std::int64_t index) const {
  const auto* script = EntryAt(choice().Ask(&NameSource::Scripts), index);
  return script == nullptr ? "" : Utf8(script->name);
}

std::optional<std::int32_t> Names::LocalCount(std::int64_t script) const {
  const auto* named = EntryAt(choice().Ask(&NameSource::Scripts), script);
  return named == nullptr ? std::nullopt : named->local_count;
}

NamedVariables Names::Locals(std::int64_t script) const {
  return choice().table ? choice().table->Locals(Script(script)) : NamedVariables();
}

std::string Names::ScriptTitle(std::int64_t script) const {
  return script < 0 ? "" : Message(MessageFile::kScriptNames, kFirstScriptName + script);
}

NamedValues Names::ValuesOf(const Variable& variable) const {
  BuiltInNames* const table = choice().table.get();
  if (table == nullptr) return {};
  if (variable.scope == VariableScope::kLocal) {
    return table->ValuesOfLocal(Script(variable.script), variable.index);
  }
  return table->ValuesOf(JoinPath(variable.map, variable.name));
}

std::string Names::NameOfValue(const Variable& variable, std::int32_t value) const {
  const NamedValues values = ValuesOf(variable);
  std::string names;
  for (const Word& word : values.words) {
    if (values.are_bits ? (value >> word.number & 1) == 0 : word.number != value) continue;
    names.append(names.empty() ? "" : ", ").append(word.text);
  }
  return names;
}

std::string Names::ValueWithName(const Variable& variable, std::int32_t value) const {
  const std::string name = NameOfValue(variable, value);
  return name.empty() ? std::to_string(value) : fmt::format("{} ({})", value, name);
}

std::string Names::Object(std::int32_t pid) const {
  const int type = pid >> 24;
  if (type < 0 || type > kLastPidType) return "";
  // Only a prototype file can move a name from its usual place.
  const auto facts = choice().data ? choice().data->Facts(pid) : std::nullopt;
  const std::int64_t usual = kMessagesPerPrototype * (pid & 0xFFFFFF);
  return Slug(
      Message(static_cast<MessageFile>(type), facts ? facts->message_id.value_or(-1) : usual));
}

std::string Names::Critter(std::int32_t pid, std::int64_t script, bool has_joined) const {
  const std::string name = Slug(ScriptTitle(script));
  const std::string own = Object(pid);
  const bool says_more = ('_' + own + '_').find('_' + name + '_') != std::string::npos;
  return name.empty() || says_more || (has_joined && !own.empty()) ? own : name;
}

PidFacts Names::Facts(std::int32_t pid) const {
  return choice().Ask(&NameSource::Facts, pid).value_or(PidFacts{});
}

std::optional<bool> Names::HasArt(std::int32_t art) const {
  return choice().Ask(&NameSource::HasArt, art);
}

std::optional<std::vector<std::int32_t>> Names::LevelPids(std::int32_t pid) const {
  return choice().data ? choice().data->LevelPids(pid) : std::nullopt;
}

std::optional<std::size_t> Names::PrototypeCount(int type) const {
  return choice().data ? choice().data->PrototypeCount(type << 24) : std::nullopt;
}

std::vector<std::int32_t> Names::Pids(int type) const {
  std::vector<std::int32_t> pids(PrototypeCount(type).value_or(kUnlistedPrototypes));
  std::iota(pids.begin(), pids.end(), type << 24 | 1);
  return pids;
}

std::vector<std::int32_t> Names::PartyPids() const {
  const auto* pids = choice().Ask(&NameSource::PartyPids);
  return pids == nullptr ? std::vector<std::int32_t>{} : *pids;
}

std::string Names::MapFile(std::int64_t index) const {
  const auto* map = EntryAt(choice().Ask(&NameSource::Maps), index);
  return map == nullptr ? "" : Utf8(MapStem(map->file));
}

std::string Names::MapTitle(std::int64_t index) const {
  const auto* map = EntryAt(choice().Ask(&NameSource::Maps), index);
  return map == nullptr ? "" : Utf8(map->title);
}

const NamedTown* Names::FindTown(std::size_t index) const {
  if (!Fit()) return nullptr;
  if (facts().game == Game::kFallout1) return EntryAt(Fallout1Engine().Towns(), Signed(index));
  const auto* towns = choice().Ask(&NameSource::Towns);
  if (towns == nullptr || facts().town_count.value_or(towns->size()) != towns->size())
    return nullptr;
  return EntryAt(towns, Signed(index));
}

std::string Names::TownTitle(std::size_t index) const {
  const NamedTown* town = FindTown(index);
  if (town == nullptr) return "";
  const std::string shown =
      Message(MessageFile::kMaps, FirstTownMessage(facts().game) + Signed(index));
  return shown.empty() ? Utf8(town->name) : shown;
}

std::string Names::Town(std::size_t index) const { return Slug(TownTitle(index)); }

std::optional<std::size_t> Names::TownOfMap(std::int64_t map) const {
  const auto* named = EntryAt(choice().Ask(&NameSource::Maps), map);
  if (named == nullptr) return std::nullopt;
  for (std::size_t index = 0; const NamedTown* town = FindTown(index); ++index) {
    for (const std::string_view entrance : town->entrances) {
      if (EqualsIgnoringCase(entrance, named->title)) return index;
    }
  }
  return std::nullopt;
}

std::string Names::Entrance(std::size_t town, std::size_t entrance) const {
  const NamedTown* named = FindTown(town);
  const auto* map = named == nullptr ? nullptr : EntryAt(&named->entrances, Signed(entrance));
  return map == nullptr ? "" : Slug(Utf8(*map));
}

std::span<const Word> Names::Words(EngineList list) const {
  const std::span<const Word> words = WordsOf(list, facts_.game);
  return list == EngineList::kStats || choice().table ? words : words.first(1);
}

std::string Names::WordFor(EngineList list, std::int64_t number) const {
  const std::span<const Word> words = Words(list);
  const auto word = std::ranges::find(words, number, &Word::number);
  return word != words.end() ? std::string(word->text) : std::to_string(number);
}

std::vector<Colour> Names::Palette() const {
  // Both games and nearly all mods share one palette, so data that does not fit still serves.
  return choice().offered ? choice().offered->Palette() : std::vector<Colour>{};
}

bool Names::Fit() const { return choice().data || choice().table; }

std::string Names::GameTitle() const {
  if (const auto table = FittingTable(facts())) return std::string(table->edition().title);
  std::string game = fmt::format("Fallout {}", static_cast<int>(facts().game));
  if (!facts().global_count) return game;
  return fmt::format("{} mod with {} globals", game, *facts().global_count);
}

std::string Names::Context() const {
  const NameChoice& chosen = choice();
  return fmt::format("{} {} {}", chosen.table ? chosen.table->edition().title : "",
                     chosen.data != nullptr, GameDataContext(options_));
}

std::string Names::Status(std::string_view own_text) const {
  const NameChoice& chosen = choice();
  std::string status = "names: ";
  if (chosen.data) {
    status += "from the game data in " + Printable(chosen.data->files()->install().root->path());
    if (chosen.table) status += ", and for any file that it lacks ";
  }
  if (chosen.table)
    status += fmt::format("from the built-in table of {}", chosen.table->edition().title);
  if (!Fit()) {
    status += facts().global_count ? "none, as no built-in table fits this save"
                                   : "none, as a lone map does not tell which mod it belongs to";
    status += "; --game-data DIR takes them from the game";
  }
  status += '\n';
  if (chosen.data && !chosen.data->HeaderNumbers("").empty()) {
    status += HeaderNote(chosen.data->files()->Headers().Path(""));
  }
  if (!IsAscii(own_text) || (chosen.data && !chosen.data->HasAsciiNames())) {
    status += EncodingNote(options_);
  }
  for (const Problem& problem : ProblemsSoFar()) {
    status += Printable(fmt::format("names: {}: {}", problem.file, problem.Text())) + '\n';
  }
  return status;
}

Problems Names::ProblemsSoFar() const {
  const NameChoice& chosen = choice();
  if (!chosen.offered) return {};
  Problems problems = chosen.offered->problems();
  if (!chosen.data) {
    problems.push_back({Severity::kWarning, chosen.offered->files()->install().root->path(), 0,
                        "this game data does not fit the save and is not used: " + chosen.misfit});
  }
  return problems;
}

Problems Names::Check() const {
  if (const auto& data = choice().data) {
    data->Scripts();
    data->Towns();
    data->Message(MessageFile::kItems, 0);
    data->Message(MessageFile::kCritters, 0);
  }
  return ProblemsSoFar();
}

}  // namespace wastefs::fallout
