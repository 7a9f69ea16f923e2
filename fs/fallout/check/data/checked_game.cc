#include "fs/fallout/check/data/checked_game.h"

#include <algorithm>
#include <utility>

#include "codec/fallout/data/lists.h"
#include "codec/fallout/data/prototype.h"
#include "codec/fallout/names/name_source.h"
#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::fallout::world {

std::optional<std::string_view> CheckedGame::Text(std::string_view path) {
  const auto edited = edited_.find(path);
  return edited != edited_.end() ? edited->second : files_.StoredText(path);
}

const World& CheckedGame::world() {
  if (edited_.empty()) return files_.World();
  return world_ ? *world_ : world_.emplace(Text(kMapsPath), Text(kCityPath), Text(kWorldmapPath));
}

const std::vector<std::string>* CheckedGame::FileList(std::string_view path) {
  auto known = lists_.find(path);
  if (known == lists_.end()) {
    known = lists_.emplace(path, std::nullopt).first;
    DamageIn([&] {
      if (const auto text = Text(path)) known->second = ParseFileList(AsciiLower(*text));
    });
  }
  const auto& list = known->second;
  return list ? &*list : nullptr;
}

std::optional<std::size_t> CheckedGame::Count(std::string_view path) {
  if (path != kGlobalsPath) {
    const std::vector<std::string>* const list = FileList(path);
    return list == nullptr ? std::nullopt : std::optional(list->size());
  }
  if (std::exchange(has_counted_globals_, true)) return global_count_;
  DamageIn([&] {
    const Gam gam = ParseGam(Text(path).value_or(""), GamScope::kGame);
    if (gam.header_line != 0) global_count_ = gam.slots.size();
  });
  return global_count_;
}

const std::vector<ListedScript>& CheckedGame::Scripts() {
  if (scripts_) return *scripts_;
  std::vector<ListedScript>& scripts = scripts_.emplace();
  DamageIn([&] {
    const Game game = files_.game().value_or(Game::kFallout2);
    scripts = ParseScriptList(Text(kScriptListPath).value_or(""), game);
  });
  for (const ListedScript& each : scripts) {
    std::size_t& most = local_counts_[AsciiLower(each.name)];
    most = std::max(most, static_cast<std::size_t>(std::max(each.local_count.value_or(0), 0)));
  }
  return scripts;
}

std::optional<std::size_t> CheckedGame::LocalCount(std::string_view script) {
  Scripts();
  const auto found = local_counts_.find(script);
  return found == local_counts_.end() ? std::nullopt : std::optional(found->second);
}

CheckedGame::MapVariables CheckedGame::VariablesOfGam(const std::string& map) {
  MapVariables variables{map};
  DamageIn([&] {
    const Gam gam = ParseGam(Text(GamOfMap(map)).value_or(""), GamScope::kMap);
    if (gam.header_line != 0) variables.count = gam.slots.size();
  });
  return variables;
}

void CheckedGame::PlaceScript(std::int64_t line, const MapVariables& variables) {
  const ListedScript* const script = EntryAt(&Scripts(), line);
  if (script == nullptr) return;
  MapVariables& most =
      variables_by_script_.try_emplace(AsciiLower(script->name), variables).first->second;
  if (variables.count > most.count) most = variables;
}

CheckedGame::MapVariables CheckedGame::VariablesFor(const std::string& script) {
  const auto placed = variables_by_script_.find(script);
  if (placed != variables_by_script_.end()) return placed->second;
  // A mod may change a map's GAM and its own script, which has its name, and leave the map alone.
  const MapVariables own = VariablesOfGam(AsciiUpper(script));
  const bool is_its_own = own.count != SIZE_MAX && !files_.MayHave("maps/" + script + ".map");
  return is_its_own ? own : MapVariables();
}

void CheckedGame::CheckScriptIndex(const Notes& notes, std::int64_t index) {
  const std::optional<std::size_t> count = Count(kScriptListPath);
  if (!count || std::cmp_less(index, *count)) return;
  notes.AddText(Severity::kGarbled, fmt::format("there is no script {}", index),
                fmt::format("; scripts.lst has {}, from 0", *count));
}

// A wrong global or pid spoils an encounter or a line of the Pip-Boy, and the game goes on.
void CheckedGame::CheckGlobal(const Notes& notes, std::int32_t index) {
  const std::optional<std::size_t> count = Count(kGlobalsPath);
  if (index >= 0 && (!count || static_cast<std::size_t>(index) < *count)) return;
  notes.AddText(Severity::kGarbled, fmt::format("there is no global {}", index),
                count ? fmt::format("; vault13.gam has {}, from 0", *count) : "");
}

void CheckedGame::CheckPid(const Notes& notes, std::int32_t pid) {
  constexpr std::int32_t kPidOfPlayer = 0x1000000;
  const std::string list = PrototypeList(pid);
  const auto number = static_cast<std::size_t>(pid & 0xFFFFFF);
  if (list.empty() || (number == 0 && pid != kPidOfPlayer)) {
    notes.Add(Severity::kGarbled, "{} is not a pid", pid);
  } else if (const auto count = Count(list); count && number > *count) {
    notes.AddText(Severity::kGarbled, fmt::format("there is no pid {}", pid),
                  fmt::format("; it would be line {} of {}, which has {}", number, list, *count));
  }
}

void CheckedGame::CheckMessage(const Notes& notes, std::string_view file, std::int64_t id,
                               std::string_view purpose) {
  const Messages* const found = files_.ReadableMessages(file);
  if (found == nullptr || found->Find(id)) return;
  notes.Add(Severity::kWarning, "{} has no message {} for {}", file, id, purpose);
}

void CheckedGame::CheckFileExists(const Notes& notes, std::string_view path) {
  if (!files_.install().is_whole || files_.MayHave(path)) return;
  notes.Add(Severity::kWarning, "the game has no {}", path);
}

std::optional<std::size_t> CheckedGame::FindMap(const Notes& notes, Severity severity,
                                                std::string_view name, std::string_view effect) {
  if (!world().maps_file) return std::nullopt;
  return FindName(notes, severity, world().map_numbers, "map", name, effect);
}

std::optional<std::size_t> FindName(const Notes& notes, Severity severity, const NameIndex& index,
                                    std::string_view kind, std::string_view name,
                                    std::string_view effect) {
  if (const auto found = index.find(name); found != index.end()) return found->second;
  if (name.empty()) {
    notes.Add(severity, "the {} is missing{}", kind, effect);
  } else {
    notes.Add(severity, "unknown {} {}{}{}", kind, Quoted(name), effect,
              index.contains(Trim(name)) ? "; remove the blank or tab" : "");
  }
  return std::nullopt;
}

}  // namespace wastefs::fallout::world
