#include "fs/fallout/explain/script_library.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "codec/fallout/map/map_fields.h"
#include "codec/fallout/script/analysis.h"
#include "codec/fallout/script/index_scan.h"
#include "codec/io/error.h"
#include "codec/io/parallel.h"
#include "codec/io/path.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

constexpr std::string_view kCompiledSuffix = ".int";

std::string PathOfScript(std::string_view name) {
  return fmt::format("scripts/{}{}", AsciiLower(name), kCompiledSuffix);
}

std::vector<VariableUse> UsesOf(UseFilter wanted, const GameFile& file, ByteView bytes, Game game) {
  const Program program = WithinFile(file.Label(), [&] { return Program(bytes); });
  const auto plain = PlainIndexes(program, game, wanted.scope);
  if (plain && std::ranges::count(*plain, wanted.index) == 0) return {};
  return AnalyzeScript(program, game, wanted).uses;
}

}  // namespace

ScriptLines ScriptsOn(MapFile& map) {
  ScriptLines lines{std::int64_t{map.Get(map_field::kScript)} - 1};
  DamageIn([&] {
    for (const Script* script : map.scripts().Live()) lines.insert(script->index());
  });
  return lines;
}

ScriptLibrary::ScriptLibrary(const Names& names) : names_(names) {
  const auto& data = names.choice().data;
  if (!data) return;
  if (auto install = FindInstall(workspace_, data->folder())) {
    files_.emplace(workspace_, *std::move(install));
  }
}

std::vector<GameFile> ScriptLibrary::FilesFor(const Variable& variable, ScriptLines lines) {
  if (variable.scope == VariableScope::kGlobal) return files_->ListAll("scripts", kCompiledSuffix);
  if (variable.scope == VariableScope::kLocal) lines = {variable.script};
  // A saved map has lost the scripts of the dead, which the map of a new game still has.
  DamageIn([&] {
    if (variable.scope != VariableScope::kMap) return;
    const auto file = files_->Find(fmt::format("maps/{}.map", AsciiLower(variable.map)));
    if (!file) return;
    MapFile map(files_->Read(*file));
    lines.merge(ScriptsOn(map));
  });
  std::set<std::string> paths;
  if (lines.empty()) paths.insert(PathOfScript(variable.map));
  for (const std::int64_t line : lines) paths.insert(PathOfScript(names_.Script(line)));
  std::vector<GameFile> files;
  for (const std::string& path : paths) {
    if (auto file = files_->Find(path)) files.push_back(*std::move(file));
  }
  return files;
}

// Folders are for one thread, so the others only search what that one has read.
void ScriptLibrary::Search(const std::vector<GameFile>& files, const Variable& variable,
                           FoundUses& found) {
  struct Job {
    Bytes bytes;
    std::vector<VariableUse> uses;
    std::optional<Error> damage;
  };
  std::vector<Job> jobs(files.size());
  const Game game = names_.facts().game;
  const UseFilter wanted{variable.scope, static_cast<std::int32_t>(variable.index)};
  const auto read = [&](std::size_t i) {
    jobs[i].damage = DamageIn([&] { jobs[i].bytes = files_->Read(files[i]); });
  };
  const auto search = [&](std::size_t i) {
    if (jobs[i].damage) return;
    jobs[i].damage =
        DamageIn([&] { jobs[i].uses = UsesOf(wanted, files[i], jobs[i].bytes, game); });
  };
  const auto collect = [&](std::size_t i) {
    Job job = std::move(jobs[i]);
    if (job.damage) return found.unreadable.push_back(job.damage->what());
    ++found.scripts_read;
    UsesInScript script;
    for (VariableUse& use : job.uses) {
      if (!use.index && !use.never_runs) ++found.unresolved;
      if (use.index) script.uses.push_back(std::move(use));
    }
    if (script.uses.empty()) return;
    const std::string label = files[i].Label();
    script.script = BaseName(label).substr(0, BaseName(label).size() - kCompiledSuffix.size());
    found.scripts.push_back(std::move(script));
  };
  RunInStages(files.size(), {read, search, collect});
}

void ScriptLibrary::AddTitles(FoundUses& found) const {
  const auto* listed = names_.choice().Ask(&NameSource::Scripts);
  if (listed == nullptr) return;
  std::unordered_map<std::string, UsesInScript*> by_name;
  for (UsesInScript& script : found.scripts) by_name.emplace(AsciiLower(script.script), &script);
  for (std::size_t line = 0; line < listed->size(); ++line) {
    const auto script = by_name.find(AsciiLower((*listed)[line].name));
    if (script == by_name.end() || !script->second->title.empty()) continue;
    script->second->title = names_.ScriptTitle(static_cast<std::int64_t>(line));
  }
}

FoundUses ScriptLibrary::Find(const Variable& variable, ScriptLines on_map) {
  FoundUses found;
  if (!files_) return found;
  const std::optional<Error> damage =
      DamageIn([&] { Search(FilesFor(variable, std::move(on_map)), variable, found); });
  if (damage) found.unreadable.emplace_back(damage->what());
  AddTitles(found);
  return found;
}

std::vector<VariableUse> ScriptLibrary::UsesIn(std::int64_t script, ScriptEvent event) {
  std::vector<VariableUse> uses;
  DamageIn([&] {
    const auto file = files_ ? files_->Find(PathOfScript(names_.Script(script))) : std::nullopt;
    if (!file) return;
    uses = AnalyzeScript(Program(files_->Read(*file)), names_.facts().game, {}, event).uses;
  });
  return uses;
}

std::string ScriptLibrary::TextOf(const ScriptMessage& message) {
  const auto [dialogue, is_new] = dialogues_.try_emplace(message.script_line);
  Messages& messages = dialogue->second;
  if (is_new && files_) {
    const std::string name = names_.Script(std::int64_t{message.script_line} - 1);
    DamageIn([&] {
      const auto file = files_->FindMessages(fmt::format("dialog/{}.msg", AsciiLower(name)));
      if (file) messages = Messages(AsText(files_->Read(*file)));
    });
  }
  return names_.Utf8(Trim(messages.Find(message.id).value_or("")));
}

}  // namespace wastefs::fallout
