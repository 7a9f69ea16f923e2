#include "codec/fallout/names/editions.h"

namespace wastefs::fallout {
namespace {

// clang-format off
EditionTables Fallout1Tables() {
  EditionTables tables{.game = Game::kFallout1, .title = "Fallout 1", .global_count = 618};
  tables.globals.rows =
#include "codec/fallout/names/fallout1/globals.inc"
  ;
  tables.map_variables.rows =
#include "codec/fallout/names/fallout1/map_variables.inc"
  ;
  tables.scripts.rows =
#include "codec/fallout/names/fallout1/scripts.inc"
  ;
  tables.maps.rows =
#include "codec/fallout/names/fallout1/maps.inc"
  ;
  tables.towns.rows =
#include "codec/fallout/names/fallout1/towns.inc"
  ;
  tables.items.rows =
#include "codec/fallout/names/fallout1/items.inc"
  ;
  tables.critters.rows =
#include "codec/fallout/names/fallout1/critters.inc"
  ;
  tables.scenery.rows =
#include "codec/fallout/names/fallout1/scenery.inc"
  ;
  tables.quests.rows =
#include "codec/fallout/names/fallout1/quests.inc"
  ;
  tables.holodisks.rows =
#include "codec/fallout/names/fallout1/holodisks.inc"
  ;
  tables.karma.rows =
#include "codec/fallout/names/fallout1/karma.inc"
  ;
  tables.titles.rows =
#include "codec/fallout/names/fallout1/titles.inc"
  ;
  return tables;
}

EditionTables Fallout2Tables() {
  EditionTables tables{.game = Game::kFallout2, .title = "Fallout 2", .global_count = 696};
  tables.globals.rows =
#include "codec/fallout/names/fallout2/globals.inc"
  ;
  tables.map_variables.rows =
#include "codec/fallout/names/fallout2/map_variables.inc"
  ;
  tables.scripts.rows =
#include "codec/fallout/names/fallout2/scripts.inc"
  ;
  tables.maps.rows =
#include "codec/fallout/names/fallout2/maps.inc"
  ;
  tables.towns.rows =
#include "codec/fallout/names/fallout2/towns.inc"
  ;
  tables.items.rows =
#include "codec/fallout/names/fallout2/items.inc"
  ;
  tables.critters.rows =
#include "codec/fallout/names/fallout2/critters.inc"
  ;
  tables.scenery.rows =
#include "codec/fallout/names/fallout2/scenery.inc"
  ;
  tables.party.rows =
#include "codec/fallout/names/fallout2/party.inc"
  ;
  tables.quests.rows =
#include "codec/fallout/names/fallout2/quests.inc"
  ;
  tables.holodisks.rows =
#include "codec/fallout/names/fallout2/holodisks.inc"
  ;
  tables.karma.rows =
#include "codec/fallout/names/fallout2/karma.inc"
  ;
  tables.titles.rows =
#include "codec/fallout/names/fallout2/titles.inc"
  ;
  return tables;
}

EditionTables RestorationTables() {
  EditionTables tables = Fallout2Tables();
  tables.title = "Fallout 2 Restoration Project";
  tables.global_count = 791;
  tables.globals.changes =
#include "codec/fallout/names/restoration/globals.inc"
  ;
  tables.map_variables.changes =
#include "codec/fallout/names/restoration/map_variables.inc"
  ;
  tables.scripts.changes =
#include "codec/fallout/names/restoration/scripts.inc"
  ;
  tables.maps.changes =
#include "codec/fallout/names/restoration/maps.inc"
  ;
  tables.towns.changes =
#include "codec/fallout/names/restoration/towns.inc"
  ;
  tables.items.changes =
#include "codec/fallout/names/restoration/items.inc"
  ;
  tables.critters.changes =
#include "codec/fallout/names/restoration/critters.inc"
  ;
  tables.scenery.rows =
#include "codec/fallout/names/restoration/scenery.inc"
  ;
  tables.party.rows =
#include "codec/fallout/names/restoration/party.inc"
  ;
  tables.quests.rows =
#include "codec/fallout/names/restoration/quests.inc"
  ;
  tables.karma.rows =
#include "codec/fallout/names/restoration/karma.inc"
  ;
  tables.titles.changes =
#include "codec/fallout/names/restoration/titles.inc"
  ;
  return tables;
}
// clang-format on

}  // namespace

EditionTables TablesOf(Edition edition) {
  if (edition == Edition::kFallout1) return Fallout1Tables();
  return edition == Edition::kFallout2 ? Fallout2Tables() : RestorationTables();
}

}  // namespace wastefs::fallout
