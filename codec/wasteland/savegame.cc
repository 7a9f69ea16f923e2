#include "codec/wasteland/savegame.h"

#include <algorithm>

#include "codec/io/error.h"

namespace wastefs::wasteland {
namespace {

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

}  // namespace

bool IsSavegameBody(ByteView body) {
  Bytes members = AllMembersIn(body);
  std::sort(members.begin(), members.end());
  return (members.empty() || members.back() <= kMaxCharacters) &&
         std::adjacent_find(members.begin(), members.end()) == members.end();
}

Savegame::Savegame(ByteView stored) : MsqBlock(stored, kSavegameEncryptedSize) {
  characters = ReadCharacters();
}

CharacterSet Savegame::ReadCharacters() const {
  const Bytes members = AllMembers();
  CharacterSet found;
  for (std::size_t number = 1; number <= kMaxCharacters; ++number) {
    found[number] =
        number <= GetIndex(body_, kCharacterCount) || std::ranges::count(members, number) != 0;
  }
  return found;
}

Bytes Savegame::AllMembers() const { return AllMembersIn(body_); }

Bytes Savegame::Members(std::size_t party) const { return MembersIn(body_, party); }

void Savegame::SetMembers(std::size_t party, ByteView members) {
  if (members.size() > kMaxCharacters)
    Fail(Code::kOutOfRange, "a party has at most {} members", kMaxCharacters);
  if (ToBytes(members) == Members(party)) return;
  const ByteSpan slots = MemberSlots(body(), party);
  std::fill(std::copy(members.begin(), members.end(), slots.begin()), slots.end(), 0);
}

void Savegame::Reread(ByteView) {
  if (!IsSavegameBody(body_)) Fail(Code::kDamaged, "its parties name impossible characters");
  if (GetIndex(body_, kCurrentParty) >= kPartyCount)
    Fail(Code::kDamaged, "current_party is past 3");
  characters = ReadCharacters();
}

}  // namespace wastefs::wasteland
