#include "fs/wasteland/view/shop_view.h"

#include "fs/wasteland/view/values.h"

namespace wastefs::wasteland {
namespace {

tree::Record ItemRecord(const BlockIn& shop, std::size_t item) {
  return BodyRecord(shop, shop.file.OpenShop(shop.place).body())
      .Part(Shop::OffsetOf(item), kItemRecordSize);
}

// The game takes them from whichever list it loaded last, so an edit goes to all.
void ListItemStatistics(tree::Listing& listing, Game& game, const BlockIn& first,
                        std::size_t item) {
  for (const Field& field : kItemFields) {
    tree::Value value = GameValue(game, ItemRecord(first, item), field);
    value.set = [&game, &field, item](const tree::Datum& datum) {
      for (const BlockIn& shop : game.Shops()) {
        SetIndex(ItemRecord(shop, item).bytes, field, AsIndex(datum));
      }
    };
    listing.Add(field.name, std::move(value));
  }
}

}  // namespace

tree::Directory ShopDirectory(Game& game, const BlockIn& shop) {
  return {[&game, shop](tree::Listing& listing) {
    for (std::size_t item = 0; item < kItemCount; ++item) {
      AddNumbered(listing, item, FieldDirectory(game, ItemRecord(shop, item), kShopFields),
                  game.names().Item(item));
    }
  }};
}

tree::Directory ItemsDirectory(Game& game) {
  return {[&game](tree::Listing& listing) {
    const std::vector<BlockIn> shops = game.Shops();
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
