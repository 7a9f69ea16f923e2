#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/fallout/data/game.h"
#include "codec/io/bytes.h"
#include "codec/io/problem.h"
#include "fs/fallout/names/script_headers.h"
#include "fs/store/workspace.h"

namespace wastefs::fallout {

// A name inside a folder of the workspace. It need not exist.
struct FolderPlace {
  store::Folder* folder = nullptr;
  std::string name{};

  std::string AbsolutePath() const;
};

// Where the engine finds a game path.
struct GameFile {
  FolderPlace place{};   // The loose file or the archive, spelled as on disk.
  std::string member{};  // As the archive spells it; empty for a loose file.

  // For messages: "data/data/city.txt" or "master.dat/data/city.txt".
  std::string Label() const;
};

// The files of a Fallout install or of a mod's data folder, in the order that its engine searches.
// Game paths ("data/city.txt") take either slash and any letter case. An archive is opened when a
// search first reaches it; one that is damaged makes that search throw, since what it hides is
// unknown.
class GameFiles {
 public:
  // Nothing if `folder` is neither. The data folder of an install stands for that install.
  static std::shared_ptr<GameFiles> Open(store::Workspace& workspace, const std::string& folder);

  virtual ~GameFiles() = default;

  // The install, or the mod's data folder.
  virtual store::Folder& root() = 0;
  // False for a mod's folder, where a missing file may simply be one that the mod leaves alone.
  virtual bool IsInstall() const = 0;
  // Nothing where the files do not tell, as in a folder that holds only a GAM.
  virtual std::optional<Game> game() = 0;
  // The absolute path of SAVEGAME, if there is one.
  virtual std::optional<std::string> SavesFolder() = 0;

  virtual std::optional<GameFile> Find(std::string_view path) = 0;
  // Unpacked, or inflated if it is a gzipped loose file.
  virtual Bytes Read(const GameFile& file) = 0;
  // The files directly in a directory, from every layer: lower case, sorted, each once.
  virtual std::vector<std::string> List(std::string_view directory) = 0;

  // "map.msg" in the configured language, or else in English.
  virtual std::optional<GameFile> FindMessages(std::string_view name) = 0;

  // Those that lie with the globals' GAM.
  virtual ScriptHeaders& Headers() = 0;

  // Where an edited copy must go for this engine to read it: the loose file itself, the loose root,
  // or a patch folder that outranks the archive that holds it now.
  virtual FolderPlace PlaceToWrite(std::string_view path) = 0;

  // For `status`: the folders and archives, first searched first.
  virtual std::vector<std::string> SearchOrder() = 0;
  // Opens every archive, and names the damaged ones and the mods that are listed but missing.
  virtual Problems Check() = 0;
};

}  // namespace wastefs::fallout
