#include <algorithm>

#include "fs/wasteland/rules/rules.h"

namespace wastefs::wasteland {
namespace {

// The viewport's corner, from the current party.
constexpr std::int64_t kViewportLeft = 9;
constexpr std::int64_t kViewportAbove = 4;

std::size_t CurrentParty(Savegame& savegame) {
  return std::min(GetIndex(savegame.body(), kCurrentParty), kPartyCount - 1);
}

// The game keeps those with members at the front.
std::size_t PartiesInUse(const Savegame& savegame) {
  std::size_t count = 0;
  while (count < kPartyCount && !savegame.Members(count).empty()) ++count;
  return count;
}

// An edge of 0 is not known.
bool IsOutside(ByteView party, std::size_t edge) {
  return edge != 0 && std::max(GetIndex(party, kPartyX), GetIndex(party, kPartyY)) >= edge;
}

void Dismiss(Savegame& savegame, std::uint8_t number) {
  std::ranges::fill(savegame.CharacterRecord(number), 0);
  for (std::size_t party = 0; party < kPartyCount; ++party) {
    Bytes members = savegame.Members(party);
    std::erase(members, number);
    savegame.SetMembers(party, members);
  }
}

// Into the current party, unless the edit names another.
void Enlist(Savegame& savegame, std::uint8_t number) {
  if (std::ranges::count(savegame.AllMembers(), number) != 0) return;
  Bytes members = savegame.Members(CurrentParty(savegame));
  members.push_back(number);
  savegame.SetMembers(CurrentParty(savegame), members);
}

}  // namespace

// The parties follow who exists, and the counts follow the parties.
void FollowParties(Savegame& before, Savegame& after) {
  for (std::uint8_t number = 1; number <= kMaxCharacters; ++number) {
    if (before.characters[number] && !after.characters[number]) Dismiss(after, number);
    if (!before.characters[number] && after.characters[number]) Enlist(after, number);
  }
  bool changed = CurrentParty(before) != CurrentParty(after);
  for (std::size_t party = 0; party < kPartyCount; ++party) {
    changed |= before.Members(party) != after.Members(party);
  }
  if (!changed) return;
  SetIndex(after.body(), kCharacterCount, after.characters.count());
  SetIndex(after.body(), kLastParty, std::max<std::size_t>(PartiesInUse(after), 1) - 1);
  SetIndex(after.body(), kCurrentMemberCount, after.Members(CurrentParty(after)).size());
}

// A new party stands where its leader was.
void FollowSplit(GameFolder& game, Savegame& before, Savegame& after) {
  for (std::size_t party = 0; party < kPartyCount; ++party) {
    if (!before.Members(party).empty() || after.Members(party).empty()) continue;
    std::size_t origin = CurrentParty(before);
    for (std::size_t other = 0; other < kPartyCount; ++other) {
      if (std::ranges::count(before.Members(other), after.Members(party).front()) != 0)
        origin = other;
    }
    for (const Field& field : kPartyFields) {
      game.edit()->Follow(after.Party(party), field, GetNumber(before.Party(origin), field));
    }
  }
}

// The savegame's own `location` is that of the current party.
void FollowLocation(Savegame& before, Savegame& after) {
  const std::int64_t location = GetNumber(after.body(), kCurrentLocation);
  if (location == GetNumber(before.body(), kCurrentLocation)) return;
  const ByteSpan party = after.Party(CurrentParty(after));
  const std::int64_t party_location = GetNumber(party, kPartyLocation);
  if (party_location != location &&
      party_location != GetNumber(before.Party(CurrentParty(after)), kPartyLocation)) {
    Fail(Code::kInvalid, "location is {} and the current party's is {}; set only one", location,
         party_location);
  }
  SetNumber(party, kPartyLocation, location);
}

// A party that is sent to a map too small for its old position comes in by the entrance.
void FollowArrival(GameFolder& game, Savegame& before, Savegame& after) {
  for (std::size_t party = 0; party < kPartyCount; ++party) {
    const ByteSpan record = after.Party(party);
    const std::size_t location = GetIndex(record, kPartyLocation);
    const std::size_t edge = game.EdgeOf(location);
    if (location == GetIndex(before.Party(party), kPartyLocation) || !IsOutside(record, edge))
      continue;
    const auto middle = static_cast<std::int64_t>(edge / 2);
    const Square entrance = FindEntrance(game, location).value_or(Square{middle, middle});
    game.edit()->Follow(record, kPartyX, entrance.x);
    game.edit()->Follow(record, kPartyY, entrance.y);
  }
}

// The game loads the map and the view from a second copy of the current party's position.
void FollowPosition(Savegame& before, Savegame& after) {
  const ByteSpan body = after.body();
  const ByteSpan party = after.Party(CurrentParty(after));
  const ByteView old_party = before.Party(CurrentParty(after));
  const auto moved = [&](const Field& field) {
    return CurrentParty(before) != CurrentParty(after) ||
           GetNumber(party, field) != GetNumber(old_party, field);
  };
  if (moved(kPartyX)) SetNumber(body, kViewportX, GetNumber(party, kPartyX) - kViewportLeft);
  if (moved(kPartyY)) SetNumber(body, kViewportY, GetNumber(party, kPartyY) - kViewportAbove);
  if (moved(kPartyLocation)) SetNumber(body, kCurrentLocation, GetNumber(party, kPartyLocation));
}

// Nobody knows which of two equal serials the game takes, so the copy behind `save` is made to win.
void FollowTie(GameFolder& game, Savegame& before, Savegame& after) {
  const auto serials = game.Serials();
  const std::int64_t serial = GetNumber(before.body(), kSerial);
  if (serials[0] == serial && serials[1] == serial && &after == &game.File(0).OpenSavegame() &&
      !std::ranges::equal(before.body(), after.body())) {
    SetNumber(after.body(), kSerial, serial + 1);
  }
}

void InspectParties(Savegame& savegame, Problems& problems) {
  const auto report = [&](std::string cause, const char* repair = "") {
    problems.push_back({.cause = std::move(cause), .repair = repair, .code = Code::kInvalid});
  };
  // The game hands out numbers by counting.
  const std::size_t count = savegame.characters.count();
  const Bytes members = savegame.AllMembers();
  const std::size_t parties = PartiesInUse(savegame);
  if ((savegame.characters >> (count + 1)).any()) {
    report("characters are numbered from 1 with no gap", "add the next, or remove the last");
  } else if (!IsSavegameBody(savegame.body()) || members.size() != count ||
             std::ranges::any_of(members, [&](auto number) { return number > count; })) {
    report(fmt::format("each of the {} characters must be in one party", count),
           "to move one, set both parties' members in one edit");
  }
  for (std::size_t party = parties; party < kPartyCount; ++party) {
    if (savegame.Members(party).empty() && party != CurrentParty(savegame)) continue;
    return report(fmt::format(
        "party {} has no members, so neither it nor a later one can be in use", parties));
  }
}

void InspectLocations(GameFolder& game, Savegame& savegame, Problems& problems) {
  for (std::size_t party = 0; party < kPartyCount; ++party) {
    const ByteView record = savegame.Party(party);
    const std::size_t edge = game.EdgeOf(GetIndex(record, kPartyLocation));
    if (IsOutside(record, edge) && !savegame.Members(party).empty()) {
      problems.push_back(
          {.cause = fmt::format("party {} is at {}, {}, outside its map of {} squares a side",
                                party, GetIndex(record, kPartyX), GetIndex(record, kPartyY), edge),
           .repair = "set its x and y, or its location too",
           .code = Code::kOutOfRange});
    }
    for (const Field& field : {kPartyLocation, kReturnLocation}) {
      const std::size_t location = GetIndex(record, field);
      if (!game.LacksLocation(location)) continue;
      problems.push_back({.cause = fmt::format("no map has location {}", location),
                          .part = fmt::format("parties/{}/{}", party, field.name),
                          .repair = "`summary` lists them",
                          .code = Code::kOutOfRange});
    }
  }
}

}  // namespace wastefs::wasteland
