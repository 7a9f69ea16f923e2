#include "codec/fallout/names/editions.h"

namespace wastefs::fallout {

// clang-format off
constexpr Edition kFallout1Edition{
    .game = Game::kFallout1, .title = "Fallout 1", .global_count = 618, .item_art_count = 129,
#include "codec/fallout/names/fallout1/globals.inc"
#include "codec/fallout/names/fallout1/map_variables.inc"
#include "codec/fallout/names/fallout1/scripts.inc"
#include "codec/fallout/names/fallout1/maps.inc"
#include "codec/fallout/names/fallout1/towns.inc"
#include "codec/fallout/names/fallout1/items.inc"
#include "codec/fallout/names/fallout1/armor.inc"
#include "codec/fallout/names/fallout1/critters.inc"
#include "codec/fallout/names/fallout1/critter_art.inc"
#include "codec/fallout/names/fallout1/scenery.inc"
#include "codec/fallout/names/fallout1/quests.inc"
#include "codec/fallout/names/fallout1/holodisks.inc"
#include "codec/fallout/names/fallout1/karma.inc"
#include "codec/fallout/names/fallout1/titles.inc"
#include "codec/fallout/names/fallout1/script_names.inc"
};

constexpr Edition kFallout2Edition{
    .title = "Fallout 2", .global_count = 696, .item_art_count = 192,
#include "codec/fallout/names/fallout2/globals.inc"
#include "codec/fallout/names/fallout2/map_variables.inc"
#include "codec/fallout/names/fallout2/scripts.inc"
#include "codec/fallout/names/fallout2/maps.inc"
#include "codec/fallout/names/fallout2/towns.inc"
#include "codec/fallout/names/fallout2/items.inc"
#include "codec/fallout/names/fallout2/armor.inc"
#include "codec/fallout/names/fallout2/critters.inc"
#include "codec/fallout/names/fallout2/critter_art.inc"
#include "codec/fallout/names/fallout2/scenery.inc"
#include "codec/fallout/names/fallout2/party.inc"
#include "codec/fallout/names/fallout2/quests.inc"
#include "codec/fallout/names/fallout2/holodisks.inc"
#include "codec/fallout/names/fallout2/karma.inc"
#include "codec/fallout/names/fallout2/titles.inc"
#include "codec/fallout/names/fallout2/script_names.inc"
#include "codec/fallout/names/fallout2/values.inc"
#include "codec/fallout/names/fallout2/locals.inc"
};

constexpr Edition kRestorationEdition{
    .title = "Fallout 2 Restoration Project", .global_count = 791, .base = &kFallout2Edition,
    .item_art_count = 192,
#include "codec/fallout/names/restoration/globals.inc"
#include "codec/fallout/names/restoration/map_variables.inc"
#include "codec/fallout/names/restoration/scripts.inc"
#include "codec/fallout/names/restoration/maps.inc"
#include "codec/fallout/names/restoration/towns.inc"
#include "codec/fallout/names/restoration/items.inc"
#include "codec/fallout/names/restoration/critters.inc"
#include "codec/fallout/names/restoration/scenery.inc"
#include "codec/fallout/names/restoration/party.inc"
#include "codec/fallout/names/restoration/quests.inc"
#include "codec/fallout/names/restoration/karma.inc"
#include "codec/fallout/names/restoration/titles.inc"
#include "codec/fallout/names/restoration/script_names.inc"
#include "codec/fallout/names/restoration/values.inc"
#include "codec/fallout/names/restoration/locals.inc"
};
// clang-format on

}  // namespace wastefs::fallout
