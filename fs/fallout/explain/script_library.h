#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "codec/fallout/data/messages.h"
#include "codec/fallout/map/map_file.h"
#include "codec/fallout/script/variable_use.h"
#include "fs/fallout/install/game_files.h"
#include "fs/fallout/names/names.h"
#include "fs/store/workspace.h"

namespace wastefs::fallout {

// Lines of scripts.lst, from 0.
using ScriptLines = std::set<std::int64_t>;

struct UsesInScript {
  std::string script{};  // Its file's name without ".int". This and the next are plain UTF-8.
  std::string title{};   // What the game calls its owner, if anything.
  std::vector<VariableUse> uses{};
};

struct FoundUses {
  std::vector<UsesInScript> scripts{};  // Only those that have any.
  std::size_t scripts_read = 0;
  // Of this scope, with an index that is known only in play. Each may be of this variable.
  std::size_t unresolved = 0;
  std::vector<std::string> unreadable{};  // For each file, its name and why.
};

// The compiled scripts and dialogue of the game data that `names` come from, which outlives this.
// It reads the files afresh and keeps no script, so a mount need not watch a thousand of them.
class ScriptLibrary {
 public:
  explicit ScriptLibrary(const Names& names);

  // `on_map` are scripts that are known to run on a map variable's map.
  FoundUses Find(const Variable& variable, ScriptLines on_map);

  // Of every variable, by one line of scripts.lst. None if the script cannot be read.
  std::vector<VariableUse> UsesIn(std::int64_t script, ScriptEvent event);

  // Plain UTF-8; empty if the game lacks it.
  std::string TextOf(const ScriptMessage& message);

 private:
  std::vector<GameFile> FilesFor(const Variable& variable, ScriptLines lines);
  void Search(const std::vector<GameFile>& files, const Variable& variable, FoundUses& found);
  void AddTitles(FoundUses& found) const;

  const Names& names_;
  store::Workspace workspace_{store::Access::kRead};
  std::optional<GameFiles> files_;  // Nothing without game data that fits.
  std::map<std::int32_t, Messages> dialogues_;
};

// The map's own script, and those of its triggers, things and people. `map` may be damaged.
ScriptLines ScriptsOn(MapFile& map);

}  // namespace wastefs::fallout
