#include "fs/wasteland/view/open_game.h"

#include <algorithm>

#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/system/clock.h"
#include "fs/tree/nearest_names.h"
#include "fs/wasteland/check/problems.h"
#include "fs/wasteland/rules/reset_maps.h"
#include "fs/wasteland/rules/rules.h"
#include "fs/wasteland/view/nodes.h"

namespace wastefs::wasteland {
namespace {

// What a block shows follows from its own bytes and the names, so a mount and `diff` can skip it
// when another block changes.
tree::Directory OfOneBlock(tree::Directory directory, GameFolder& game, const FileBlock& block) {
  directory.fingerprint = [block] { return Hash(block.file.Stored(block.extent)); };
  directory.dependencies = [&game, block] {
    return tree::Dependencies{{game.executable_path()},
                              fmt::format("{} {} {}", Hash(block.file.Stored(block.extent)),
                                          block.file.has_locations(), game.NamesSource())};
  };
  return directory;
}

void ListMaps(tree::Listing& listing, GameFolder& game, GameFile& file) {
  for (const BlockExtent& extent : file.layout()) {
    if (extent.kind != BlockKind::kMap) continue;
    const FileBlock map{file, extent};
    const std::string id = fmt::format("{:02}", extent.index);
    listing.entries.push_back({.id = id, .node = OfOneBlock(MapDirectory(game, map), game, map)});
    if (id.starts_with('0')) AddNumbered(listing, extent.index, tree::Link{id}).listed = false;
    if (const std::string_view name = file.PlaceName(extent); !name.empty()) {
      listing.Add(Slug(name), tree::Link{id}).listed = false;
    }
  }
}

void ListShops(tree::Listing& listing, GameFolder& game, GameFile& file) {
  for (const BlockExtent& extent : file.layout()) {
    if (extent.kind != BlockKind::kShop) continue;
    AddNumbered(listing, extent.index,
                OfOneBlock(ShopDirectory(game, {file, extent}), game, {file, extent}));
  }
}

void ListBlocks(tree::Listing& listing, GameFile& file) {
  for (const BlockExtent& extent : file.layout()) {
    tree::Block block{.origin = {file.name(), extent.offset}};
    block.read = [&file, &extent] {
      return file.Inside(extent, [&] { return file.Open(extent).Decoded(); });
    };
    block.write = [&file, &extent](ByteView bytes) { file.Replace(extent, bytes); };
    listing.Add(extent.Name(), std::move(block));
  }
}

void ListDisk(tree::Listing& listing, GameFolder& game, GameFile& file) {
  listing.modified = game.folder().Modified(file.name());
  listing.Add("save", SavegameDirectory(game, file));
  listing.Add("shops", tree::Directory{[&](auto& shops) { ListShops(shops, game, file); }});
  listing.Add("maps", tree::Directory{[&](auto& maps) { ListMaps(maps, game, file); }});
  listing.Add("blocks", tree::Directory{[&](auto& blocks) { ListBlocks(blocks, file); }});
}

// With no savegame to point at, the name still opens, and gives the cause.
void AddSaveLink(tree::Listing& listing, GameFolder& game) {
  try {
    listing.Add("save", tree::Link{fmt::format("{}/save", kDiskDirectories[game.CurrentDisk()])});
  } catch (const Error& error) {
    listing.Add("save", tree::Directory{[error](tree::Listing&) { throw Error(error); }}).listed =
        false;
  }
}

std::optional<std::int64_t> LocationOrItemNamed(GameFolder& game, const tree::Entry& entry,
                                                std::string_view typed) {
  const bool is_location = entry.name.ends_with("location");
  if (!is_location && !entry.name.ends_with("item")) return std::nullopt;
  tree::NamedNumbers known;
  for (std::size_t number = 0; number <= UINT8_MAX; ++number) {
    if (!is_location) {
      known.emplace_back(game.names().Item(number), number);
    } else if (const std::optional<FileBlock> map = game.FindLocation(number)) {
      // Several locations can show one map, and the first is its own.
      const std::string name(map->file.PlaceName(map->extent));
      if (std::ranges::count(known, name, &tree::NamedNumbers::value_type::first) == 0)
        known.emplace_back(name, number);
    }
  }
  return tree::NumberNamed(typed, known, is_location ? "place" : "item");
}

void ListGame(tree::Listing& listing, GameFolder& game) {
  listing.game = [] { return "Wasteland"; };
  listing.number_named = [&game](const tree::Entry& entry, std::string_view typed) {
    return LocationOrItemNamed(game, entry, typed);
  };
  for (const GameFile* const file : game.Files()) {
    const timespec time = game.folder().Modified(file->name());
    listing.modified = std::ranges::max(time, listing.modified.value_or(time), {}, os::ToTime);
  }
  listing.Add("summary", tree::Report{[&game] { return GameSummary(game); }});
  listing.Add("status", tree::Report{[&game] { return GameStatus(game); }});
  listing.Add("errors", tree::ErrorLog{});
  AddSaveLink(listing, game);
  listing.Add("items", ItemsDirectory(game));
  for (std::size_t disk = 0; disk < kDiskCount; ++disk) {
    const auto list = [&game, disk](tree::Listing& entries) {
      ListDisk(entries, game, game.File(disk));
    };
    listing.Add(kDiskDirectories[disk], tree::Directory{list}).listed =
        game.FindFile(disk) != nullptr;
  }
}

// A file under another name, such as a master or a backup, is shown alone.
std::optional<GameFolder::FileNames> RecogniseGame(store::Folder& folder, const std::string& file) {
  for (const std::string_view name : kGameFileNames) {
    if (file.empty() || EqualsIgnoringCase(file, name)) {
      return GameFolder::FileNames{std::string(kGameFileNames[0]), std::string(kGameFileNames[1])};
    }
  }
  const Bytes start = folder.ReadRange(file, 0, kMagicSize);
  for (std::size_t disk = 0; disk < kDiskCount; ++disk) {
    if (!HasMagic(start, disk)) continue;
    GameFolder::FileNames names;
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
  std::optional<GameFolder::FileNames> names = RecogniseGame(folder, location.file);
  if (!names) return std::nullopt;
  const auto game = std::make_shared<GameFolder>(workspace, folder, *std::move(names));
  workspace.BeforeEncoding([game] { FollowEdit(*game); });
  View view;
  view.root.list = [game](tree::Listing& listing) { ListGame(listing, listing.Keep(game)); };
  view.check = [game] { return FindProblems(*game); };
  view.reset_maps = [game](const std::vector<std::string>& maps, const std::string& from) {
    return ResetMaps(*game, maps, from);
  };
  const bool is_alone = game->FileName(0).empty() || game->FileName(1).empty();
  view.history_path = is_alone ? JoinPath(folder.path(), location.file) : folder.path();
  return view;
}

}  // namespace wastefs::wasteland
