#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/fallout/data/lists.h"
#include "codec/fallout/gam/gam.h"
#include "codec/fallout/ini/notes.h"
#include "fs/fallout/install/game_files.h"

namespace wastefs::fallout::world {

// By game path, the texts that an edit would write.
using EditedTexts = std::map<std::string_view, std::string>;

// The game that is being checked: its stored files, with those of an edit in their place. Both
// outlive this. A reference into a file that is missing or damaged is not checked, since a mod's
// folder holds only the files that it changes, and damage is reported on its own.
class CheckedGame {
 public:
  CheckedGame(GameFiles& files, const EditedTexts& edited) : files_(files), edited_(edited) {}

  GameFiles& files() { return files_; }
  std::optional<std::string_view> Text(std::string_view path);
  const World& world();
  // The file that each line of a .LST names; null if the list is unknown.
  const std::vector<std::string>* FileList(std::string_view path);
  // The lines of a .LST, or the variables of the globals' GAM.
  std::optional<std::size_t> Count(std::string_view path);
  // The most that a line of scripts.lst gives a script, whose name is in lower case.
  std::optional<std::size_t> LocalCount(std::string_view script);

  // The variables that a script has to work with.
  struct MapVariables {
    std::string map{};
    std::size_t count = SIZE_MAX;  // If it is not known.
  };
  // Of a map's GAM; unknown without one.
  MapVariables VariablesOfGam(const std::string& map);
  // Notes that the script on this line of scripts.lst runs on a map.
  void PlaceScript(std::int64_t line, const MapVariables& variables);
  // After the maps are checked: the most on any map that the script is known to run on.
  MapVariables VariablesFor(const std::string& script);

  // Each of these notes a reference to something that the game lacks.
  void CheckGlobal(const Notes& notes, std::int32_t index);
  void CheckPid(const Notes& notes, std::int32_t pid);
  void CheckMessage(const Notes& notes, std::string_view file, std::int64_t id,
                    std::string_view purpose);
  // By its line in scripts.lst, from 0.
  void CheckScriptIndex(const Notes& notes, std::int64_t index);
  void CheckFileExists(const Notes& notes, std::string_view path);
  // `effect` ends the sentence.
  std::optional<std::size_t> FindMap(const Notes& notes, Severity severity, std::string_view name,
                                     std::string_view effect = {});

 private:
  const std::vector<ListedScript>& Scripts();

  GameFiles& files_;
  const EditedTexts& edited_;
  std::optional<World> world_;
  std::map<std::string, std::optional<std::vector<std::string>>, std::less<>> lists_;
  std::optional<std::size_t> global_count_;
  std::optional<std::vector<ListedScript>> scripts_;
  std::map<std::string, std::size_t, std::less<>> local_counts_;  // Filled with `scripts_`.
  std::map<std::string, MapVariables> variables_by_script_;
  bool has_counted_globals_ = false;
};

// Notes a name that `index` lacks. `effect` ends the sentence.
std::optional<std::size_t> FindName(const Notes& notes, Severity severity, const NameIndex& index,
                                    std::string_view kind, std::string_view name,
                                    std::string_view effect = {});

// Notes what is wrong with one file of `game`, whose text is `text`.
using FileCheck = void(const Notes& notes, std::string_view text, CheckedGame& game);

FileCheck CheckMapsFile;
FileCheck CheckCityFile;
FileCheck CheckWorldmapFile;
FileCheck CheckPartyFile;
FileCheck CheckQuestsFile;
FileCheck CheckHolodisksFile;
FileCheck CheckKarmaFile;
FileCheck CheckReputationFile;
FileCheck CheckScriptList;

// The same for any file of one kind, at the game path `path`. It may also throw its finding.
using BinaryCheck = void(const Notes& notes, std::string_view path, ByteView bytes,
                         CheckedGame& game);

BinaryCheck CheckGamFile;
BinaryCheck CheckMessageFile;
BinaryCheck CheckPrototypeFile;
BinaryCheck CheckCleanMap;
BinaryCheck CheckScriptFile;

// Notes each line of the prototypes' lists whose file is missing. Only for a whole install.
void CheckListedPrototypes(Problems& problems, CheckedGame& game);

// Throws kInvalid, naming the first variable, if `after` moves or drops one of `before` or gains a
// stray slot. Variables may be renamed in place and added at the end.
void RequireStableIndexes(const Gam& before, const Gam& after);

}  // namespace wastefs::fallout::world
