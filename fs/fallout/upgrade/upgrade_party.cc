// The possible companions: their perks, levels, orders and prototypes.

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "codec/fallout/save/companion_file.h"
#include "codec/io/gzip.h"
#include "fs/fallout/upgrade/carrier.h"

namespace wastefs::fallout {
namespace {

// The game refuses a slot that lacks the prototype of any possible companion.
void UpgradePrototypeOf(Carrier& carrier, std::int32_t pid) {
  const std::string file =
      carrier.slot.Spelled(fmt::format("{}/{:08}.pro", PrototypeFolder(pid), NumberOfPid(pid)));
  if (!carrier.slot.files().Find(file)) {
    const std::optional<Bytes> own = carrier.newer.Prototype(pid);
    if (!own) RefuseUpgrade("the game data lacks the prototype of the companion with pid {}", pid);
    carrier.slot.files().Write(file, Gzip(*own));
    carrier.Note(file, "");
  } else if (TypeOfPid(pid) == ObjectType::kCritter) {
    const auto stored = carrier.slot.Parse<CompanionFile>(file);
    if (!carrier.RenumberScript(stored->content().bytes(), proto_field::kScriptIndex)) return;
    carrier.slot.files().Write(file, Gzip(stored->content().bytes()));
    carrier.Note(file, "script renumbered");
  }
}

void UpgradeAiPackets(Carrier& carrier, const Renumbering& rows) {
  const ByteView saved = carrier.save.Section(section::kAi);
  std::map<std::int32_t, Bytes> packets;
  for (std::size_t at = 0; at < saved.size(); at += ai_field::kSize) {
    packets[IntAt(saved, at)] = ToBytes(saved.subspan(at, ai_field::kSize));
  }
  const auto custom = carrier.newer.CustomAiPackets();
  Bytes& wanted = carrier.sections[section::kAi];
  for (std::size_t row = 1; row < carrier.newer.party.size(); ++row) {
    const std::optional<std::int32_t> number =
        AiPacketOf(carrier.slot, carrier.newer, carrier.newer.party[row]);
    if (!number || (custom && !custom->contains(*number))) continue;
    if (packets.contains(*number) || custom) {
      Append(wanted, packets.contains(*number) ? packets.at(*number) : custom->at(*number));
    } else if (!rows.sources[row]) {
      RefuseUpgrade(
          "the game data lacks data/ai.txt, which has the orders of the new companion with pid "
          "{}",
          carrier.newer.party[row]);
    }
  }
  if (AsText(wanted) == AsText(saved)) return;
  carrier.changes.push_back({"ai", fmt::format("{} packets", saved.size() / ai_field::kSize),
                             fmt::format("{} packets", wanted.size() / ai_field::kSize)});
}

}  // namespace

void UpgradeParty(Carrier& carrier) {
  if (carrier.newer.party.empty()) return;
  const std::size_t saved = carrier.save.layout().party_size;
  Renumbering rows = carrier.Match("roster", PartyOf(carrier.older), saved, PartyOf(carrier.newer));
  const std::size_t row_size = PerkCount(Game::kFallout2) * kIntSize;
  const ByteView party = carrier.save.Section(section::kParty);
  const ByteView levels = party.last((saved - 1) * party_field::kLevelSize);
  Bytes& new_perks = carrier.sections[section::kPerks] = ToBytes(carrier.save.PerksInRow(0));
  Bytes& new_party = carrier.sections[section::kParty] =
      ToBytes(party.first(party.size() - levels.size()));
  for (std::size_t row = 1; row < carrier.newer.party.size(); ++row) {
    std::optional<std::size_t>& source = rows.sources[row];
    // Another pid is another person, and never a new name.
    if (source && (*source == 0 || (carrier.older.party.size() == saved &&
                                    carrier.older.party[*source] != carrier.newer.party[row])))
      source.reset();
    if (source) {
      Append(new_perks, carrier.save.PerksInRow(*source));
      Append(new_party, carrier.save.LevelInRow(*source));
    }
    new_perks.resize((row + 1) * row_size);
    if (!source) new_party.resize(new_party.size() + party_field::kLevelSize);
  }
  // Each once, though party.txt may list one twice.
  for (const std::int32_t pid :
       std::set(carrier.newer.party.begin() + 1, carrier.newer.party.end())) {
    UpgradePrototypeOf(carrier, pid);
  }
  for (const std::int32_t pid : carrier.older.party) {
    if (std::ranges::count(carrier.newer.party, pid) != 0 ||
        !carrier.save.body().IsMember(MemberIdOfPid(pid)))
      continue;
    RefuseUpgrade("the game no longer has the companion with pid {}; take them out of party/ first",
                  pid);
  }
  UpgradeAiPackets(carrier, rows);
}

}  // namespace wastefs::fallout
