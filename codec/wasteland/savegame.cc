#include "codec/wasteland/savegame.h"

#include <algorithm>

#include "codec/io/error.h"

namespace wastefs::wasteland {
namespace {

constexpr Field kCurrentMemberCount = Byte("members of the current party", 0x7D);
constexpr Field kLastParty = Byte("last party", 0x81);
// The viewport's corner, from the current party.
constexpr std::int64_t kViewportLeft = 9;
constexpr std::int64_t kViewportAbove = 4;

template <class Span>
Span MemberSlots(Span body, std::size_t party) {
  return body.subspan(Savegame::PartyOffset(party) + 1, kMaxCharacters);
}

Bytes MembersIn(ByteView body, std::size_t party) {
  Bytes members = ToBytes(MemberSlots(body, party));
  std::erase(members, 0);
  return members;
}

Bytes AllMembersIn(ByteView body) {
  Bytes members;
  for (std::size_t party = 0; party < kPartyCount; ++party) Append(members, MembersIn(body, party));
  return members;
}

std::size_t CurrentPartyIn(ByteView body) {
  const std::size_t party = GetIndex(body, kCurrentParty);
  if (party >= kPartyCount) Fail(Code::kInvalid, "current_party is {}; set it to 0 to 3", party);
  return party;
}

}  // namespace

bool IsSavegameBody(ByteView body) {
  Bytes members = AllMembersIn(body);
  std::sort(members.begin(), members.end());
  return (members.empty() || members.back() <= kMaxCharacters) &&
         std::adjacent_find(members.begin(), members.end()) == members.end();
}

Savegame::Savegame(ByteView stored)
    : body_(Decrypt(stored, kSavegameEncryptedSize)),
      settled_(body_),
      characters_(CharactersIn(body_)) {}

Savegame::CharacterSet Savegame::CharactersIn(ByteView body) {
  const Bytes members = AllMembersIn(body);
  CharacterSet characters;
  for (std::size_t number = 1; number <= kMaxCharacters; ++number) {
    characters[number] = number <= GetIndex(body, kCharacterCount) ||
                         std::count(members.begin(), members.end(), number) != 0;
  }
  return characters;
}

ByteSpan Savegame::CharacterRecord(std::size_t number) {
  return body().subspan(CharacterOffset(number), kCharacterSize);
}

Bytes Savegame::Members(std::size_t party) const { return MembersIn(body_, party); }

void Savegame::SetMembers(std::size_t party, ByteView members) {
  if (members.size() > kMaxCharacters)
    Fail(Code::kOutOfRange, "a party has at most {} members", kMaxCharacters);
  if (ToBytes(members) == Members(party)) return;
  const ByteSpan slots = MemberSlots(body(), party);
  std::fill(std::copy(members.begin(), members.end(), slots.begin()), slots.end(), 0);
}

void Savegame::AddCharacter(std::size_t number) {
  const ByteSpan record = CharacterRecord(number);
  std::fill(record.begin(), record.end(), 0);
  characters_[number] = true;
}

void Savegame::Assign(ByteView decoded) {
  if (!IsSavegameBody(decoded)) Fail(Code::kDamaged, "its parties name impossible characters");
  CurrentPartyIn(decoded);
  std::copy(decoded.begin(), decoded.end(), body_.begin());
  settled_ = body_;
  characters_ = CharactersIn(body_);
}

Bytes Savegame::Encode(std::size_t disk) {
  if (IsEdited()) {
    SettleCharacters();
    SettleParties();
    SettlePosition();
  }
  return Encrypt(disk, body_, kSavegameEncryptedSize);
}

void Savegame::SettleCharacters() {
  const CharacterSet before = CharactersIn(settled_);
  for (std::uint8_t number = 1; number <= kMaxCharacters; ++number) {
    if (before[number] == characters_[number]) continue;
    const Bytes everyone = AllMembersIn(body_);
    if (before[number]) {
      const ByteSpan record = CharacterRecord(number);
      std::fill(record.begin(), record.end(), 0);
      for (std::size_t party = 0; party < kPartyCount; ++party) {
        Bytes members = Members(party);
        std::erase(members, number);
        SetMembers(party, members);
      }
    } else if (std::count(everyone.begin(), everyone.end(), number) == 0) {
      Bytes members = Members(CurrentPartyIn(body_));
      members.push_back(number);
      SetMembers(CurrentPartyIn(body_), members);
    }
  }
}

void Savegame::SettleParties() {
  bool changed = GetIndex(body_, kCurrentParty) != GetIndex(settled_, kCurrentParty) ||
                 characters_ != CharactersIn(settled_);
  std::size_t parties = 0;
  for (std::size_t party = 0; party < kPartyCount; ++party) {
    changed |= Members(party) != MembersIn(settled_, party);
    if (parties == party && !Members(party).empty()) ++parties;
  }
  if (!changed) return;

  // The game hands out numbers by counting, so they can have no gap.
  const std::size_t count = characters_.count();
  if ((characters_ >> (count + 1)).any()) {
    Fail(Code::kInvalid,
         "characters are numbered from 1 with no gap: add the next, or remove the last");
  }
  const Bytes everyone = AllMembersIn(body_);
  if (!IsSavegameBody(body_) || everyone.size() != count ||
      std::any_of(everyone.begin(), everyone.end(), [&](auto number) { return number > count; })) {
    Fail(Code::kInvalid,
         "each of the {} characters must be in one party; to move one, set both parties' members "
         "in one edit",
         count);
  }
  for (std::size_t party = parties; party < kPartyCount; ++party) {
    if (!Members(party).empty() || party == CurrentPartyIn(body_)) {
      Fail(Code::kInvalid, "party {} has no members, so neither it nor a later one can be in use",
           parties);
    }
  }
  SetIndex(body_, kCharacterCount, count);
  SetIndex(body_, kLastParty, parties - 1);
  SetIndex(body_, kCurrentMemberCount, Members(CurrentPartyIn(body_)).size());
}

// The game loads the map and the view from a second copy of the current party's position.
void Savegame::SettlePosition() {
  const std::size_t current = GetIndex(body_, kCurrentParty);
  if (current >= kPartyCount) return;
  const ByteSpan party = Party(current);
  const ByteView party_before = ByteView(settled_).subspan(PartyOffset(current));
  const auto moved = [&](const Field& field) {
    return current != GetIndex(settled_, kCurrentParty) ||
           GetNumber(party, field) != GetNumber(party_before, field);
  };
  if (moved(kPartyX)) SetNumber(body_, kViewportX, GetNumber(party, kPartyX) - kViewportLeft);
  if (moved(kPartyY)) SetNumber(body_, kViewportY, GetNumber(party, kPartyY) - kViewportAbove);

  const std::int64_t location = GetNumber(body_, kCurrentLocation);
  const std::int64_t party_location = GetNumber(party, kPartyLocation);
  if (location == GetNumber(settled_, kCurrentLocation)) {
    if (moved(kPartyLocation)) SetNumber(body_, kCurrentLocation, party_location);
  } else if (party_location == GetNumber(party_before, kPartyLocation)) {
    SetNumber(party, kPartyLocation, location);
  } else if (party_location != location) {
    Fail(Code::kInvalid, "location is {} and the current party's is {}; set only one", location,
         party_location);
  }
}

}  // namespace wastefs::wasteland
