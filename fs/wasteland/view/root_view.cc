#include "fs/wasteland/view/root_view.h"

#include <tuple>

#include "codec/io/text.h"
#include "fs/wasteland/view/map_view.h"
#include "fs/wasteland/view/reports.h"
#include "fs/wasteland/view/savegame_view.h"
#include "fs/wasteland/view/shop_view.h"
#include "fs/wasteland/view/values.h"

namespace wastefs::wasteland {
namespace {

// What a block shows follows from its own bytes and the names, so a mount and `diff` can skip it
// when another block changes.
tree::Directory OfOneBlock(tree::Directory directory, Game& game, const BlockIn& block) {
  directory.stored_bytes = [block] { return ToBytes(block.file.Stored(block.place)); };
  directory.dependencies = [&game, block] {
    return tree::Dependencies{{game.executable_path()},
                              fmt::format("{} {} {}", Hash(block.file.Stored(block.place)),
                                          block.file.has_locations(), game.NamesSource())};
  };
  return directory;
}

void ListMaps(tree::Listing& listing, Game& game, GameFile& file) {
  for (const BlockPlace& place : file.layout()) {
    if (place.kind != BlockKind::kMap) continue;
    const BlockIn map{file, place};
    const std::string id = fmt::format("{:02}", place.index);
    listing.entries.push_back({.id = id, .node = OfOneBlock(MapDirectoryOf(game, map), game, map)});
    if (id.starts_with('0')) AddNumbered(listing, place.index, tree::Link{id}).listed = false;
    if (const std::string_view name = game.PlaceName(map); !name.empty()) {
      listing.Add(Slug(name), tree::Link{id}).listed = false;
    }
  }
}

void ListShops(tree::Listing& listing, Game& game, GameFile& file) {
  for (const BlockPlace& place : file.layout()) {
    if (place.kind != BlockKind::kShop) continue;
    AddNumbered(listing, place.index,
                OfOneBlock(ShopDirectory(game, {file, place}), game, {file, place}));
  }
}

void ListBlocks(tree::Listing& listing, GameFile& file) {
  for (const BlockPlace& place : file.layout()) {
    tree::Block block{.origin = {file.name(), place.offset}};
    block.read = [&file, &place] {
      Block& decoded = file.Open(place);
      return Within(file.Describe(place), [&] { return decoded.Decoded(); });
    };
    block.write = [&file, &place](ByteView bytes) { file.Replace(place, bytes); };
    listing.Add(place.Name(), std::move(block));
  }
}

void ListDisk(tree::Listing& listing, Game& game, GameFile& file) {
  listing.modified = game.folder().Modified(file.name());
  listing.Add("save", SavegameDirectory(game, file));
  listing.Add("shops", tree::Directory{[&](auto& shops) { ListShops(shops, game, file); }});
  listing.Add("maps", tree::Directory{[&](auto& maps) { ListMaps(maps, game, file); }});
  listing.Add("blocks", tree::Directory{[&](auto& blocks) { ListBlocks(blocks, file); }});
}

// With no savegame to point at, the name still opens, and gives the cause.
void AddSaveLink(tree::Listing& listing, Game& game) {
  try {
    listing.Add("save", tree::Link{fmt::format("{}/save", kDiskDirectories[game.CurrentDisk()])});
  } catch (const Error& error) {
    listing.Add("save", tree::Directory{[error](tree::Listing&) { throw Error(error); }}).listed =
        false;
  }
}

}  // namespace

void ListGame(tree::Listing& listing, Game& game) {
  listing.game = [] { return "Wasteland"; };
  for (const GameFile* const file : game.Files()) {
    const timespec time = game.folder().Modified(file->name());
    const timespec latest = listing.modified.value_or(time);
    const bool is_later =
        std::tie(time.tv_sec, time.tv_nsec) > std::tie(latest.tv_sec, latest.tv_nsec);
    listing.modified = is_later ? time : latest;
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

}  // namespace wastefs::wasteland
