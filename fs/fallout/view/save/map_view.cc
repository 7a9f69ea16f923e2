#include "fs/fallout/view/save/map_view.h"

#include "fs/fallout/explain/variables.h"
#include "fs/fallout/view/save/object_view.h"
#include "fs/fallout/view/save/script_view.h"
#include "fs/fallout/view/save/slot_search.h"
#include "fs/fallout/view/save/typed_names.h"

namespace wastefs::fallout {
namespace {

// The game takes the variables of a clean map from its GAM, if it has one.
std::optional<std::vector<std::int32_t>> ValuesFromGam(Slot& slot, StoredMap& map) {
  if (map.content().IsSaved()) return std::nullopt;
  return slot.names().GamValues(map.content().name());
}

void ListVariables(Listing& listing, Slot& slot, StoredMap& map) {
  if (const auto values = ValuesFromGam(slot, map)) {
    for (const std::int32_t value : *values) {
      listing.Add(std::ssize(listing.entries), "", tree::ConstantNumber(value));
    }
  } else {
    AddNumbers(listing, map.RecordOf(map.content().variables()), kScriptVariable);
  }
  std::vector<std::string> names =
      slot.names().MapVariables(map.content().name(), listing.entries.size());
  for (std::size_t i = 0; i < names.size(); ++i) listing.entries[i].name = std::move(names[i]);
  AddMeaningsOfVariables(
      listing, {.scope = VariableScope::kMap, .map = MapStem(map.content().name())},
      [&slot]() -> const Names& { return slot.names(); },
      [&map] { return ScriptsOn(map.content()); });
}

// Directories of `size` bytes each, by their index.
template <class ListPart>
void AddParts(Listing& listing, const Record& whole, std::size_t size, ListPart list_part) {
  for (std::size_t at = 0; at < whole.bytes.size(); at += size) {
    const auto list = [part = whole.Part(at, size), list_part](Listing& in) {
      list_part(in, part);
    };
    listing.Add(static_cast<std::int64_t>(at / size), "", Directory{.list = list});
  }
}

// tiles/ELEVATION/ROW/COLUMN/floor
void ListTiles(Listing& listing, StoredMap& map) {
  const auto list_row = [](Listing& row, const Record& squares) {
    AddParts(row, squares, kIntSize,
             [](Listing& in, const Record& square) { in.AddFields(square, map_field::kSquare); });
  };
  for (std::int32_t elevation = 0; elevation < kElevations; ++elevation) {
    if (!map.content().HasTiles(elevation)) continue;
    const auto list = [tiles = map.RecordOf(map.content().Tiles(elevation)), list_row](
                          Listing& in) { AddParts(in, tiles, kMapSide * kIntSize, list_row); };
    listing.Add(elevation, "", Directory{.list = list});
  }
}

void ListObjectsOf(Listing& listing, Slot& slot, StoredMap& map) {
  ObjectSet& objects =
      WithinFile(slot.PathOf(map.name()), [&]() -> ObjectSet& { return map.content().objects(); });
  ListMapObjects(
      listing,
      listing.Keep(std::make_shared<ObjectFile>(ObjectFile{slot, map, objects, &map.content()})));
}

void ListMapBlocks(Listing& listing, Slot& slot, StoredMap& map) {
  for (const FileSection& section : map.content().Sections()) {
    tree::Block block = BlockOf(map, section);
    if (section.name == "vars" && ValuesFromGam(slot, map)) block.write = nullptr;
    listing.Add(section.name, std::move(block));
  }
}

}  // namespace

StoredMap& ListMap(Listing& listing, Slot& slot, std::string_view file) {
  StoredMap& map = listing.Keep(slot.LoadMap(file));
  listing.modified = slot.files().Modified(file);
  TakeTypedNames(listing, slot);
  MakeMapSearchable(listing, slot, file);
  const auto with_map = [&](void (*list)(Listing&, Slot&, StoredMap&)) {
    return [list, &slot, &map](Listing& inner) { list(inner, slot, map); };
  };
  AddRecord(listing, "header", map.RecordOf(map.content().bytes()), map_field::kHeader);
  AddDirectory(listing, "vars", with_map(ListVariables), Form::kFolderAndSheet).interest =
      Interest::kHigh;
  AddDirectory(listing, "locals", with_map(ListLocals), Form::kFolderAndSheet);
  AddDirectory(listing, "scripts", with_map(ListScripts), Form::kSheet).interest = Interest::kNoise;
  AddDirectory(listing, "objects", with_map(ListObjectsOf));
  AddDirectory(listing, "tiles", [&map](Listing& tiles) { ListTiles(tiles, map); }).listed = false;
  AddDirectory(listing, "blocks", with_map(ListMapBlocks));
  return map;
}

}  // namespace wastefs::fallout
