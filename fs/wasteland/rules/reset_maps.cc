#include "fs/wasteland/rules/reset_maps.h"

#include <sys/stat.h>

#include "codec/io/text.h"
#include "fs/wasteland/game/install.h"

namespace wastefs::wasteland {
namespace {

std::string PathOf(const BlockIn& map) {
  return fmt::format("{}/maps/{:02}", kDiskDirectories[map.file.disk()], map.place.index);
}

// "game1/maps/03", "game1/3", or a place such as "quartz". A bare number could be an index in
// either file, or a location.
bool IsNamed(Game& game, const BlockIn& map, std::string_view typed) {
  const std::string name = Slug(typed);
  const std::string_view disk = kDiskDirectories[map.file.disk()];
  for (const std::string_view middle : {"_maps_", "_blocks_map_", "_map_", "_"}) {
    const std::string prefix = std::string(disk).append(middle);
    if (name.starts_with(prefix) && ParseDecimal(std::string_view(name).substr(prefix.size())) ==
                                        static_cast<std::int64_t>(map.place.index)) {
      return true;
    }
  }
  return !name.empty() && name == Slug(game.PlaceName(map));
}

std::vector<BlockIn> ChooseMaps(Game& game, const std::vector<std::string>& names) {
  std::vector<BlockIn> maps;
  std::vector<std::string> unknown = names;
  for (std::size_t disk = 0; disk < kDiskCount; ++disk) {
    if (game.FileName(disk).empty() || (!names.empty() && game.FindFile(disk) == nullptr)) continue;
    GameFile& file = game.File(disk);
    for (const BlockPlace& place : file.layout()) {
      if (place.kind != BlockKind::kMap) continue;
      const auto names_it = [&](const std::string& name) {
        return IsNamed(game, {file, place}, name);
      };
      if (std::erase_if(unknown, names_it) != 0 || names.empty()) maps.push_back({file, place});
    }
  }
  if (!unknown.empty()) {
    Fail(Code::kNotFound,
         "{}: no such map; give a path such as game1/maps/01, or a place, as `summary` lists them",
         Quoted(unknown.front()));
  }
  return maps;
}

GameFile ReadCleanFile(Game& game, std::size_t disk, const std::string& from) {
  store::Folder* folder = &game.folder();
  std::optional<std::string> name;
  if (!from.empty()) {
    struct stat status {};
    const bool is_file = stat(from.c_str(), &status) == 0 && !S_ISDIR(status.st_mode);
    const std::size_t last = from.rfind('/') + 1;
    folder = &game.workspace().Open(is_file ? from.substr(0, last) : from);
    if (is_file) {
      name = from.substr(last);
    } else if (store::Folder* const files = FindGameFolder(game.workspace(), *folder)) {
      folder = files;
      if (folder != &game.folder()) name = folder->Find(kGameFileNames[disk]);
    }
  }
  if (!name) {
    folder = &FolderWith(kMasterFileNames[disk], game.workspace(), *folder);
    name = folder->Find(kMasterFileNames[disk]);
  }
  if (!name) {
    Fail(Code::kNotFound, "{}: has no {}; give --from a folder with a clean {}", folder->path(),
         kMasterFileNames[disk], kGameFileNames[disk]);
  }
  const std::string path = folder->path() + '/' + *name;
  GameFile clean(path, disk, folder->Read(*name), game.executable());
  if (clean.disk() != disk) {
    Fail(Code::kInvalid, "{}: holds the maps of {}, not of {}", path, kGameFileNames[clean.disk()],
         kGameFileNames[disk]);
  }
  return clean;
}

}  // namespace

Changes ResetMaps(Game& game, const std::vector<std::string>& maps, const std::string& from) {
  std::array<std::optional<GameFile>, kDiskCount> clean;
  Changes changes;
  for (const BlockIn& map : ChooseMaps(game, maps)) {
    std::optional<GameFile>& source = clean[map.file.disk()];
    if (!source) source = ReadCleanFile(game, map.file.disk(), from);
    if (map.file.RestoreMap(map.place, *source))
      changes.push_back({PathOf(map), "played", "reset"});
  }
  return changes;
}

}  // namespace wastefs::wasteland
