#include "fs/wasteland/rules/rules.h"
#include "fs/wasteland/view/nodes.h"

namespace wastefs::wasteland {
namespace {

tree::Record ListedItem(GameFolder& game, const FileBlock& shop, std::size_t item) {
  return BodyRecord(game, shop).Part(Shop::OffsetOf(item), kItemRecordSize);
}

void ListItemStatistics(tree::Listing& listing, GameFolder& game, const FileBlock& first,
                        std::size_t item) {
  for (const Field& field : kItemFields) {
    tree::Value value = GameValue(game, ListedItem(game, first, item), field);
    value.set = [&game, &field, item](const tree::Datum& datum) {
      SetItemStatistic(game, item, field, AsIndex(datum));
    };
    listing.Add(field.name, std::move(value));
  }
}

}  // namespace

tree::Directory ShopDirectory(GameFolder& game, const FileBlock& shop) {
  return {[&game, shop](tree::Listing& listing) {
    for (std::size_t item = 0; item < kItemCount; ++item) {
      AddNumbered(listing, item, FieldDirectory(game, ListedItem(game, shop, item), kShopFields),
                  game.names().Item(item));
    }
  }};
}

tree::Directory ItemsDirectory(GameFolder& game) {
  return {[&game](tree::Listing& listing) {
    const std::vector<FileBlock> shops = game.Shops();
    if (shops.empty()) Fail(Code::kDamaged, "no shop list can be read; `status` says why");
    for (std::size_t item = 0; item < kItemCount; ++item) {
      const auto list = [&game, first = shops.front(), item](tree::Listing& values) {
        ListItemStatistics(values, game, first, item);
      };
      AddNumbered(listing, item, tree::Directory{list}, game.names().Item(item));
    }
  }};
}

}  // namespace wastefs::wasteland
