#include "fs/fallout/upgrade/upgrade.h"

#include <memory>
#include <utility>

#include "fs/fallout/upgrade/carrier.h"

namespace wastefs::fallout {
namespace {

void UpgradeGlobals(Carrier& carrier) {
  if (carrier.newer.globals.empty()) return;
  const std::size_t alike = Renumber(carrier.older.globals, carrier.newer.globals).named_alike;
  if (2 * alike < carrier.older.globals.size()) {
    RefuseUpgrade("this is another game's data: it has only {} of the save's {} globals", alike,
                  carrier.older.globals.size());
  }
  Bytes globals = carrier.CarryInts("globals", carrier.save.globals(), carrier.older.globals,
                                    carrier.newer.globals);
  Append(globals, carrier.save.globals().last(carrier.save.globals().size() % kIntSize));
  carrier.sections[section::kGlobals] = carrier.sections[section::kGlobalsCopy] = globals;
}

// Throws unless the folder holds data of this game, all of which that matters can be read.
GameTables ReadTables(const std::shared_ptr<InstalledNames>& data, Game game,
                      std::shared_ptr<BuiltInNames> table) {
  if (data->files() == nullptr)
    FailIn(data->folder(), Code::kInvalid, "is neither an install nor a mod's data folder");
  if (data->OwnGame().value_or(game) != game) {
    RefuseUpgrade("{} is another game's data: the save is of Fallout {}", data->folder(),
                  static_cast<int>(game));
  }
  GameTables tables(game, data, std::move(table));
  if (!data->problems().empty()) throw Error(data->problems().front());
  return tables;
}

GameTables OldTables(Slot& slot, const std::string& from) {
  const Game game = slot.save().game();
  const SaveFacts& facts = slot.names().facts();
  if (from.empty()) return {game, nullptr, FittingTable(facts)};
  GameTables tables =
      ReadTables(std::make_shared<InstalledNames>(from, game), game, FittingTable(facts));
  if ((!tables.globals.empty() && tables.globals.size() != facts.global_count) ||
      (!tables.party.empty() && tables.party.size() != facts.party_size)) {
    RefuseUpgrade(
        "the save was not made with {}, or was upgraded since: their numbers of globals or "
        "companions differ",
        from);
  }
  return tables;
}

}  // namespace

Changes Upgrade(Slot& slot, const std::string& from) {
  Slot before = slot.BeforeEdit();
  before.body();
  const std::shared_ptr<InstalledNames> data = before.names().choice().offered;
  if (!data)
    RefuseUpgrade("the slot lies in no install; give the new version's data with --game-data");
  GameTables newer = ReadTables(data, before.save().game(), nullptr);
  GameTables older = OldTables(before, from);
  older.NameLike(newer);
  newer.NameLike(older);
  for (const std::string& file : before.save().maps()) {
    if (!newer.MayHaveMap(MapStem(file)))
      RefuseUpgrade("the game has no map {}; is this another game's data?", MapStem(file));
  }
  const bool may_be_newer = from.empty() && before.names().choice().data;
  Carrier carrier{before, before.save(), older, newer, may_be_newer};
  MatchMaps(carrier);
  UpgradeGlobals(carrier);
  SaveNeeds of_maps = UpgradeMaps(carrier);
  if (carrier.save.game() == Game::kFallout2) {
    UpgradeParty(carrier);
    UpgradeWorld(carrier);
  }
  before.files().Write(before.Spelled(before.file_name()),
                       carrier.save.EncodeWith(carrier.sections));
  Slot after = slot.BeforeEdit();  // It reads what has just been written.
  const Problems left = MisfitsOf(after, std::move(of_maps), older, newer);
  if (!left.empty()) RefuseUpgrade("{}", left.front().cause);
  return std::move(carrier.changes);
}

}  // namespace wastefs::fallout
