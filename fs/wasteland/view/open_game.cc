#include "fs/wasteland/view/open_game.h"

#include "codec/io/text.h"
#include "fs/wasteland/check/problems.h"
#include "fs/wasteland/game/install.h"
#include "fs/wasteland/rules/reset_maps.h"
#include "fs/wasteland/view/root_view.h"

namespace wastefs::wasteland {
namespace {

// A file under another name, such as a master or a backup, is shown alone.
std::optional<Game::FileNames> RecogniseGame(store::Folder& folder, const std::string& file) {
  for (const std::string_view name : kGameFileNames) {
    if (file.empty() || EqualsIgnoringCase(file, name)) {
      return Game::FileNames{std::string(kGameFileNames[0]), std::string(kGameFileNames[1])};
    }
  }
  const Bytes start = folder.ReadRange(file, 0, kMagicSize);
  for (std::size_t disk = 0; disk < kDiskCount; ++disk) {
    if (!HasMagic(start, disk)) continue;
    Game::FileNames names;
    names[disk] = file;
    return names;
  }
  return std::nullopt;
}

}  // namespace

std::optional<View> OpenWasteland(store::Workspace& workspace, const SourceLocation& location,
                                  const SourceOptions&) {
  store::Folder& given = workspace.Open(location.folder);
  store::Folder* const found = location.file.empty() ? FindGameFolder(workspace, given) : &given;
  if (found == nullptr) return std::nullopt;
  store::Folder& folder = *found;
  std::optional<Game::FileNames> names = RecogniseGame(folder, location.file);
  if (!names) return std::nullopt;
  const auto game = std::make_shared<Game>(workspace, folder, *std::move(names));
  game->RequireAnyFile();
  View view;
  view.root.list = [game](tree::Listing& listing) { ListGame(listing, listing.Keep(game)); };
  view.check = [game] { return FindProblems(*game); };
  view.reset_maps = [game](const std::vector<std::string>& maps, const std::string& from) {
    return ResetMaps(*game, maps, from);
  };
  const bool is_alone = game->FileName(0).empty() || game->FileName(1).empty();
  view.history_path = is_alone ? folder.path() + '/' + location.file : folder.path();
  return view;
}

}  // namespace wastefs::wasteland
