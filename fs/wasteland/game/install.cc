#include "fs/wasteland/game/install.h"

#include <string>

#include "codec/io/text.h"
#include "fs/wasteland/game/game.h"

namespace wastefs::wasteland {

store::Folder* FindGameFolder(store::Workspace& workspace, store::Folder& given) {
  for (const std::string_view below : {"", "data/", "rom/data/"}) {
    for (const std::string_view name : kGameFileNames) {
      const std::optional<std::string> found = given.Find(std::string(below).append(name));
      if (!found) continue;
      if (below.empty()) return &given;
      return &workspace.Open(given.path() + '/' + found->substr(0, below.size() - 1));
    }
  }
  return nullptr;
}

store::Folder& FolderWith(std::string_view name, store::Workspace& workspace, store::Folder& game) {
  const std::size_t last = game.path().rfind('/');
  if (game.Find(name) || !EqualsIgnoringCase(game.path().substr(last + 1), "data")) return game;
  store::Folder& around = workspace.Open(game.path().substr(0, last == 0 ? 1 : last));
  return around.Find(name) ? around : game;
}

}  // namespace wastefs::wasteland
