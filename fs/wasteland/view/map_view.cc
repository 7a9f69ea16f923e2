#include "codec/io/text.h"
#include "codec/wasteland/character.h"
#include "codec/wasteland/map_picture.h"
#include "fs/wasteland/view/nodes.h"

namespace wastefs::wasteland {
namespace {

// One of a map's strings or monsters' names.
tree::Value StringValue(Strings& strings, std::size_t index, const tree::Origin& origin) {
  return {.type = {tree::Kind::kAsciiText},
          .origin = origin,
          .get = [&strings, index] { return tree::Datum(strings[index]); },
          .set =
              [&strings, index](const tree::Datum& datum) {
                const auto& text = std::get<std::string>(datum);
                if (text.find('\0') != std::string::npos)
                  Fail(Code::kInvalid, "the text cannot hold \\x00");
                strings[index] = text;
              }};
}

// Nodes hold a copy of it.
class MapView {
 public:
  MapView(GameFolder& game, const FileBlock& block)
      : game_(game),
        block_(block),
        map_(block.file.OpenMap(block.extent)),
        body_(BodyRecord(game, block)) {}

  void List(tree::Listing& listing) const {
    listing.Add("info", Below(&MapView::ListInfo));
    listing.Add("monsters", Below(&MapView::ListMonsters));
    listing.Add("npcs", Below(&MapView::ListNpcs));
    listing.Add("actions", ActionsDirectory(game_, map_, body_));
    listing.Add("strings", Below(&MapView::ListStrings, tree::Form::kFolderAndSheet));
    listing.Add("tiles", Below(&MapView::ListTiles, tree::Form::kGrid));
    listing.Add("action_classes", Below(&MapView::ListActionClasses, tree::Form::kGrid));
    listing.Add("action_numbers", Below(&MapView::ListActionNumbers, tree::Form::kGrid));
    listing.Add("map.png", tree::Report{[view = *this] { return view.Png(); }, true});
  }

 private:
  using Lister = void (MapView::*)(tree::Listing&) const;

  tree::Directory Below(Lister list, tree::Form form = tree::Form::kFolder) const {
    return {[view = *this, list](tree::Listing& listing) {
              view.block_.file.Inside(view.block_.extent, [&] { (view.*list)(listing); });
            },
            form};
  }

  std::string Png() const {
    return block_.file.Inside(block_.extent,
                              [&] { return std::string(AsText(DrawMap(map_).ToPng())); });
  }

  void ListInfo(tree::Listing& listing) const {
    if (const std::optional<std::size_t> location = block_.extent.location) {
      listing.Add("location", tree::ConstantNumber(static_cast<std::int64_t>(*location)));
    }
    if (const std::string_view place = block_.file.PlaceName(block_.extent); !place.empty()) {
      listing.Add("place", tree::ConstantText(std::string(place), tree::Kind::kAsciiText));
    }
    const tree::Record info = body_.Part(InfoOffset(map_.edge()), kMapInfoSize);
    listing.AddFields(info, kMapInfoFields);
    listing.Add("combat_strings",
                tree::Directory{[numbers = info.Part(kCombatStringsOffset)](auto& phrases) {
                  for (std::size_t i = 0; i < numbers.bytes.size(); ++i) {
                    AddNumbered(phrases, i, tree::FieldValue(numbers.Part(i), kCombatString));
                  }
                }});
  }

  void ListMonsters(tree::Listing& listing) const {
    for (std::size_t number = 0; number < map_.monster_names().size(); ++number) {
      AddNumbered(listing, number, tree::Directory{[view = *this, number](auto& values) {
                    view.ListMonster(values, number);
                  }});
    }
  }

  void ListMonster(tree::Listing& listing, std::size_t number) const {
    listing.Add("name", StringValue(map_.monster_names(), number,
                                    Section(MapSections::kMonsterNames).origin));
    listing.AddFields(Section(MapSections::kMonsters).Part(number * kMonsterSize), kMonsterFields);
  }

  void ListNpcs(tree::Listing& listing) const {
    for (const std::size_t offset : map_.NpcOffsets()) {
      AddNumbered(listing, listing.entries.size() + 1,
                  CharacterDirectory(game_, body_.Part(offset, kCharacterSize)));
    }
  }

  // Actions refer to strings by number, so the table only grows at its end.
  void ListStrings(tree::Listing& listing) const {
    Strings& strings = map_.strings();
    const tree::Origin origin = Section(MapSections::kStrings).origin;
    for (std::size_t number = 0; number < strings.size(); ++number) {
      AddNumbered(listing, number, StringValue(strings, number, origin));
    }
    listing.add = [&strings, origin](const tree::NewEntry& request) {
      const std::size_t number = strings.size();
      if (ParseDecimal(request.name) != std::ssize(strings) || number >= kMaxStrings) {
        Fail(Code::kNotFound,
             "the map has {} strings from 0; a new one takes the next number, up to {}", number,
             kMaxStrings - 1);
      }
      strings.emplace_back();
      return tree::Entry{.id = std::to_string(number),
                         .node = StringValue(strings, number, origin)};
    };
  }

  void ListTiles(tree::Listing& listing) const {
    AddRows(listing, {map_.tiles(), {block_.file.name()}});
  }

  void ListActionNumbers(tree::Listing& listing) const {
    AddRows(listing, body_.Part(ActionNumbersOffset(map_.edge())));
  }

  void AddRows(tree::Listing& listing, const tree::Record& grid) const {
    for (std::size_t y = 0; y < map_.edge(); ++y) {
      AddNumbered(listing, y, CellsValue(grid.Part(y * map_.edge(), map_.edge())));
    }
  }

  void ListActionClasses(tree::Listing& listing) const {
    for (std::size_t y = 0; y < map_.edge(); ++y) {
      const std::size_t first = y * map_.edge();
      tree::Value row{.type = {tree::Kind::kCells, Range{0, kActionClassCount - 1}},
                      .origin = body_.Part(first / 2).origin};
      row.get = [&map = map_, first] {
        std::string cells(map.edge(), 0);
        for (std::size_t x = 0; x < cells.size(); ++x)
          cells[x] = static_cast<char>(map.ActionClassAt(first + x));
        return tree::Datum(cells);
      };
      row.set = [&map = map_, first](const tree::Datum& datum) {
        const ByteView cells = AsBytes(std::get<std::string>(datum));
        for (std::size_t x = 0; x < map.edge(); ++x) map.SetActionClassAt(first + x, cells[x]);
      };
      AddNumbered(listing, y, std::move(row));
    }
  }

  tree::Record Section(MapSections::Entry entry) const {
    return body_.Part(map_.sections()[entry]);
  }

  GameFolder& game_;
  FileBlock block_;
  Map& map_;
  tree::Record body_;
};

}  // namespace

tree::Directory MapDirectory(GameFolder& game, const FileBlock& map) {
  return {[&game, map](tree::Listing& listing) { MapView(game, map).List(listing); }};
}

}  // namespace wastefs::wasteland
