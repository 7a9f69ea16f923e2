#pragma once

#include <bitset>
#include <cstddef>

#include "codec/wasteland/block.h"
#include "codec/wasteland/character.h"
#include "codec/wasteland/numbers.h"

namespace wastefs::wasteland {

// The keyboard macros follow it in plain, outside the checksum.
inline constexpr std::size_t kSavegameEncryptedSize = 0x800;
inline constexpr std::size_t kSavegameBlockSize = kBlockHeaderSize + kSavegameEncryptedSize + 0xA00;
inline constexpr std::size_t kPartyCount = 4;
inline constexpr std::size_t kPartySize = 14;
inline constexpr std::size_t kMaxCharacters = 7;

inline constexpr Field kSerial{"serial", 0xF5, kU32Le};
inline constexpr Field kCurrentParty = Byte("current_party", 0x7E, {0, kPartyCount - 1});
inline constexpr Field kCurrentLocation = Byte("location", 0x7F, {0, 252});
inline constexpr Field kCharacterCount = ReadOnly(Byte("character_count", 0x80));
inline constexpr Field kHour = Byte("hour", 0x84, {0, 23});
inline constexpr Field kMinute = Byte("minute", 0x83, {0, 59});
inline constexpr Field kViewportX = ReadOnly({"viewport_x", 0x78, kI8});
inline constexpr Field kViewportY = ReadOnly({"viewport_y", 0x79, kI8});
// The game derives these two, and the tree leaves them out.
inline constexpr Field kCurrentMemberCount = Byte("members of the current party", 0x7D);
inline constexpr Field kLastParty = Byte("last party", 0x81);

inline constexpr Field kSavegameFields[] = {
    kCurrentParty,
    kCurrentLocation,
    kCharacterCount,
    Byte("text_speed", 0x85, {0, 8}),
    Text("last_building", 0xD0, 13),
};

// What changes in every save.
inline constexpr Field kSavegameClockFields[] = {
    kSerial,    kHour,      kMinute, Byte("minute_fraction", 0x82), {"ticks", 0x7A, kU24Le},
    kViewportX, kViewportY,
};

inline constexpr Range kCoordinates{0, 63};
inline constexpr Field kPartyX = Byte("x", 8, kCoordinates);
inline constexpr Field kPartyY = Byte("y", 9, kCoordinates);
inline constexpr Field kPartyLocation = Byte("location", 10, {0, 252});
inline constexpr Field kReturnLocation = Byte("return_location", 13, {0, 252});
inline constexpr Field kPartyFields[] = {
    kPartyX,
    kPartyY,
    kPartyLocation,
    Byte("return_x", 11, kCoordinates),
    Byte("return_y", 12, kCoordinates),
    kReturnLocation,
};

// By number, from 1.
using CharacterSet = std::bitset<1 + kMaxCharacters>;

// The parties and the characters.
class Savegame final : public MsqBlock {
 public:
  explicit Savegame(ByteView stored);

  // Characters count from 1, and parties from 0.
  static std::size_t CharacterOffset(std::size_t number) { return number * kCharacterSize; }
  static std::size_t PartyOffset(std::size_t party) { return party * kPartySize; }

  ByteSpan Party(std::size_t party) { return body().subspan(PartyOffset(party), kPartySize); }
  ByteSpan CharacterRecord(std::size_t number) {
    return body().subspan(CharacterOffset(number), kCharacterSize);
  }

  // Characters' numbers in marching order.
  Bytes Members(std::size_t party) const;
  void SetMembers(std::size_t party, ByteView members);
  // Of all parties.
  Bytes AllMembers() const;

  // Those who exist. The body does not store this set: an edit changes it, and the rules then make
  // the parties and the counts agree with it.
  CharacterSet characters;

 private:
  void Reread(ByteView) override;
  CharacterSet ReadCharacters() const;
};

// Whether each party names characters that can exist, and none is named twice.
bool IsSavegameBody(ByteView body);

}  // namespace wastefs::wasteland
