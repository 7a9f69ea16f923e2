#include "fs/fallout/names/names.h"

#include <algorithm>
#include <utility>

#include "codec/fallout/gam/gam.h"
#include "codec/fallout/gam/script_names.h"
#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/fallout/names/name_choice.h"

namespace wastefs::fallout {
namespace {

constexpr int kLastPidType = 5;
constexpr std::int64_t kFirstScriptName = 101;
// More than any built-in table or stock message file names.
constexpr std::size_t kUnlistedPrototypes = 1000;

std::int64_t Signed(std::size_t index) { return static_cast<std::int64_t>(index); }

// The GAM in the folder of a lone map, which need not be part of any game data.
std::optional<std::string> GamBeside(const std::string& folder, std::string_view map) {
  try {
    store::Workspace workspace(store::Access::kRead);
    return std::string(AsText(workspace.Open(folder).Read(MapStem(map) + ".gam")));
  } catch (const Error&) {
    return std::nullopt;
  }
}

// The names of such a GAM, by the headers that lie with it.
std::vector<std::string> NamesOfGamBeside(const std::string& folder, std::string_view gam,
                                          std::string_view map, std::size_t count) {
  try {
    store::Workspace workspace(store::Access::kRead);
    ScriptHeaders headers(workspace, folder);
    const NamedVariables names = VariablesOfGam(gam, map, count, headers.Numbers(map));
    return {names.begin(), names.end()};
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

struct Names::State {
  std::string folder;
  const SourceOptions& options;
  SaveFacts facts;
  std::optional<NameChoice> choice{};
  LazyList<std::string_view> globals{};

  // Most names are ASCII, and opening a converter takes longer than all the rest of a `get`.
  std::string Utf8(std::string_view text) const {
    return IsAscii(text) ? std::string(text) : options.code_page.ToUtf8(text);
  }

  std::optional<std::string> OwnGam(std::string_view map) const {
    return facts.global_count ? std::nullopt : GamBeside(folder, map);
  }
};

void RequireGameData(const SourceOptions& options) {
  if (options.game_data.empty()) return;
  store::Workspace workspace(store::Access::kRead);
  if (GameFiles::Open(workspace, options.game_data)) return;
  Fail(Code::kInvalid,
       "{}: no Fallout game data here; name the folder that holds master.dat, or a mod's data "
       "folder, which holds data/vault13.gam, text/ or proto/",
       options.game_data);
}

std::string GameDataContext(const SourceOptions& options) {
  return std::to_string(GameData::Generation(options.reading));
}

std::string EncodingNote(const SourceOptions& options) {
  if (options.encoding_given) return "";
  return fmt::format(
      "text: some is not ASCII, and was read as {}; if it looks wrong, give its code page with "
      "--encoding, such as CP866, WINDOWS-1251 or GBK\n",
      options.code_page.name());
}

Names::Names(std::string folder, const SourceOptions& options, SaveFacts facts)
    : state_(std::make_unique<State>(State{std::move(folder), options, std::move(facts)})) {}

Names::~Names() = default;

const SaveFacts& Names::facts() const { return state_->facts; }

const NameChoice& Names::choice() const {
  if (!state_->choice) {
    state_->choice = ChooseNames(state_->folder, state_->options, facts());
  }
  return *state_->choice;
}

std::string Names::Message(MessageFile file, std::int64_t id) const {
  return state_->Utf8(Trim(choice().Ask(&NameSource::Message, file, id).value_or("")));
}

std::string Names::Global(std::size_t index) const {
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
  const auto* name = EntryAt(state_->globals.Get(make), Signed(index));
  return name == nullptr ? "" : state_->Utf8(*name);
}

std::optional<std::int32_t> Names::InitialValue(std::size_t global) const {
  const auto* named = EntryAt(choice().Ask(&NameSource::Globals), Signed(global));
  return named == nullptr ? std::nullopt : named->initial;
}

std::vector<std::string> Names::MapVariables(std::string_view map, std::size_t count) const {
  std::vector<std::string> names;
  const std::string stem = MapStem(map);
  if (count == 0 || stem.empty()) return std::vector<std::string>(count);
  if (const auto own = state_->OwnGam(map)) {
    names = NamesOfGamBeside(state_->folder, *own, stem, count);
  } else {
    auto known = choice()
                     .Ask(&NameSource::MapVariables, std::string_view(stem), count)
                     .value_or(NamedVariables());
    if (const auto& data = choice().data; data && !data->MapGam(stem)) {
      known.resize(count);
      FollowHeader(known, GamScope::kMap, data->HeaderNumbers(stem));
    }
    names.assign(known.begin(), known.end());
  }
  names.resize(count);
  for (std::string& name : names) name = state_->Utf8(name);
  return names;
}

std::optional<std::vector<std::int32_t>> Names::GamValues(std::string_view map) const {
  const auto own = state_->OwnGam(map);
  std::optional<std::string_view> text = own;
  if (!text && choice().data) text = choice().data->MapGam(MapStem(map));
  if (!text) return std::nullopt;
  std::vector<std::int32_t> values;
  for (const GamSlot& slot : ParseGam(*text, GamScope::kMap).slots) {
    values.push_back(slot.initial.value);
  }
  return values;
}

std::string Names::Script(std::int64_t index) const {
  const auto* script = EntryAt(choice().Ask(&NameSource::Scripts), index);
  return script == nullptr ? "" : state_->Utf8(script->name);
}

std::optional<std::int32_t> Names::LocalCount(std::int64_t script) const {
  const auto* named = EntryAt(choice().Ask(&NameSource::Scripts), script);
  return named == nullptr ? std::nullopt : named->local_count;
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

std::string Names::Critter(std::int32_t pid, std::int64_t script) const {
  std::string name;
  if (script >= 0) name = Slug(Message(MessageFile::kScriptNames, kFirstScriptName + script));
  return name.empty() ? Object(pid) : name;
}

std::vector<std::int32_t> Names::PidsNamed(std::string_view name, int type) const {
  std::vector<std::int32_t> pids;
  const std::string wanted = FoldCase(name);
  const std::size_t count = PrototypeCount(type).value_or(kUnlistedPrototypes);
  for (std::size_t number = 1; number <= count && !wanted.empty(); ++number) {
    const std::int32_t pid = type << 24 | static_cast<std::int32_t>(number);
    if (Object(pid) == wanted) pids.push_back(pid);
  }
  return pids;
}

PidFacts Names::Facts(std::int32_t pid) const {
  return choice().Ask(&NameSource::Facts, pid).value_or(PidFacts{});
}

std::optional<std::size_t> Names::PrototypeCount(int type) const {
  const auto* files = choice().data ? choice().data->PrototypeFiles(type << 24) : nullptr;
  if (files == nullptr) return std::nullopt;
  return files->size();
}

std::vector<std::int32_t> Names::PartyPids() const {
  const auto* pids = choice().Ask(&NameSource::PartyPids);
  return pids == nullptr ? std::vector<std::int32_t>{} : *pids;
}

std::string Names::MapFile(std::int64_t index) const {
  const auto* map = EntryAt(choice().Ask(&NameSource::Maps), index);
  return map == nullptr ? "" : state_->Utf8(MapStem(map->file));
}

std::string Names::MapTitle(std::int64_t index) const {
  const auto* map = EntryAt(choice().Ask(&NameSource::Maps), index);
  return map == nullptr ? "" : state_->Utf8(map->title);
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
  return shown.empty() ? state_->Utf8(town->name) : shown;
}

std::string Names::Town(std::size_t index) const { return Slug(TownTitle(index)); }

std::string Names::Entrance(std::size_t town, std::size_t entrance) const {
  const NamedTown* named = FindTown(town);
  const auto* map = named == nullptr ? nullptr : EntryAt(&named->entrances, Signed(entrance));
  return map == nullptr ? "" : Slug(state_->Utf8(*map));
}

std::vector<Colour> Names::Palette() const {
  // Both games and nearly all mods share one palette, so data that does not fit still serves.
  return choice().offered ? choice().offered->Palette() : std::vector<Colour>{};
}

bool Names::Fit() const { return choice().data || choice().table; }

std::string Names::GameTitle() const {
  if (const auto table = FittingTable(facts())) return std::string(table->tables().title);
  std::string game = fmt::format("Fallout {}", static_cast<int>(facts().game));
  if (!facts().global_count) return game;
  return fmt::format("{} mod with {} globals", game, *facts().global_count);
}

std::string Names::Context() const {
  const NameChoice& chosen = choice();
  return fmt::format("{} {} {}", chosen.table ? chosen.table->tables().title : "",
                     chosen.data != nullptr, GameDataContext(state_->options));
}

std::string Names::Status(std::string_view own_text) const {
  const NameChoice& chosen = choice();
  std::string status = "names: ";
  if (chosen.data) {
    status += "from the game data in " + Printable(chosen.data->files()->root().path());
    if (chosen.table) status += ", and for any file that it lacks ";
  }
  if (chosen.table)
    status += fmt::format("from the built-in table of {}", chosen.table->tables().title);
  if (!Fit()) {
    status += facts().global_count ? "none, as no built-in table fits this save"
                                   : "none, as a lone map does not tell which mod it belongs to";
    status += "; --game-data DIR takes them from the game";
  }
  status += '\n';
  if (chosen.data && !chosen.data->HeaderNumbers("").empty()) {
    status += fmt::format("names: variables follow {}\n",
                          Printable(chosen.data->files()->Headers().Path("")));
  }
  if (!IsAscii(own_text) || (chosen.data && !chosen.data->HasAsciiNames())) {
    status += EncodingNote(state_->options);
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
    problems.push_back({Severity::kWarning, chosen.offered->files()->root().path(), 0,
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
