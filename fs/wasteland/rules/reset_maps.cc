#include "fs/wasteland/rules/reset_maps.h"

#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/system/file.h"

namespace wastefs::wasteland {
namespace {

constexpr std::string_view kMasterFileNames[kDiskCount] = {"MASTER1", "MASTER2"};

// "game1/maps/03", "game1/3", or a place such as "quartz". A bare number could be an index in
// either file, or a location.
bool IsNamed(const FileBlock& map, std::string_view typed) {
  const std::string name = Slug(typed);
  const std::string_view disk = kDiskDirectories[map.file.disk()];
  for (const std::string_view middle : {"_maps_", "_blocks_map_", "_map_", "_"}) {
    const std::string prefix = std::string(disk).append(middle);
    if (name.starts_with(prefix) && ParseDecimal(std::string_view(name).substr(prefix.size())) ==
                                        static_cast<std::int64_t>(map.extent.index)) {
      return true;
    }
  }
  return !name.empty() && name == Slug(map.file.PlaceName(map.extent));
}

std::vector<FileBlock> ChooseMaps(GameFolder& game, const std::vector<std::string>& names) {
  std::vector<FileBlock> maps;
  std::vector<std::string> unknown = names;
  for (std::size_t disk = 0; names.empty() && disk < kDiskCount; ++disk) {
    if (!game.FileName(disk).empty()) game.File(disk);  // "All" needs both files to be readable.
  }
  for (const FileBlock& map : game.Blocks(BlockKind::kMap)) {
    const auto names_it = [&](const std::string& name) { return IsNamed(map, name); };
    if (std::erase_if(unknown, names_it) != 0 || names.empty()) maps.push_back(map);
  }
  if (!unknown.empty()) {
    Fail(Code::kNotFound,
         "{}: no such map; give a path such as game1/maps/01, or a place, as `summary` lists them",
         Quoted(unknown.front()));
  }
  return maps;
}

GameFile ReadCleanFile(GameFolder& game, std::size_t disk, const std::string& from) {
  store::Folder* folder = &game.folder();
  std::optional<std::string> name;
  if (!from.empty()) {
    const bool is_file = !os::IsDirectory(from);
    folder = &game.workspace().Open(is_file ? ParentPath(from) : from);
    if (is_file) {
      name = BaseName(from);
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
    FailIn(folder->path(), Code::kNotFound, "has no {}; give --from a folder with a clean {}",
           kMasterFileNames[disk], kGameFileNames[disk]);
  }
  const std::string path = JoinPath(folder->path(), *name);
  GameFile clean(path, disk, folder->Read(*name), game.executable());
  if (clean.disk() != disk) {
    FailIn(path, Code::kInvalid, "holds the maps of {}, not of {}", kGameFileNames[clean.disk()],
           kGameFileNames[disk]);
  }
  return clean;
}

}  // namespace

Changes ResetMaps(GameFolder& game, const std::vector<std::string>& maps, const std::string& from) {
  std::array<std::optional<GameFile>, kDiskCount> clean;
  Changes changes;
  for (const FileBlock& map : ChooseMaps(game, maps)) {
    std::optional<GameFile>& source = clean[map.file.disk()];
    if (!source) source = ReadCleanFile(game, map.file.disk(), from);
    if (map.file.RestoreMap(map.extent, *source))
      changes.push_back({map.MapPath(), "played", "reset"});
  }
  return changes;
}

}  // namespace wastefs::wasteland
