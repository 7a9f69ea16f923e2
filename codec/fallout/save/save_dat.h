#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/fallout/map/object_set.h"
#include "codec/fallout/save/event_queue.h"
#include "codec/fallout/save/save_layout.h"
#include "codec/io/error.h"

namespace wastefs::fallout {

inline constexpr std::int64_t kTicksPerMinute = 600;
inline constexpr std::int64_t kTicksPerHour = 60 * kTicksPerMinute;
inline constexpr std::int64_t kTicksPerDay = 24 * kTicksPerHour;
inline constexpr std::int64_t kDaysPerYear = 365;  // The games have no leap years.

bool HasSaveSignature(ByteView file);

// Moves the date by as many days as the clock has moved. Mods start the calendar on other days, so
// it cannot be worked out from the clock alone.
void ShiftGameDate(ByteSpan header, std::int64_t old_game_time);

// "2241-07-25 08:24"
std::string GameDateText(ByteView header);

// What the clock shows on a date in that form, by this header's calendar. Without an hour, it is
// the same time of day as now.
std::int64_t GameTimeAt(ByteView header, std::string_view date);

// The parts of SAVE.DAT after the globals that can change their size.
struct SaveBody {
  ObjectSet objects;
  EventQueue queue;
  std::vector<std::int32_t> party{};  // Object ids, without the player's.
  std::vector<std::int32_t> stored_party{};
  std::optional<Bytes> new_combat{};

  Object& player() const { return *objects.top().front(); }
  bool IsMember(std::int32_t id) const { return std::ranges::count(party, id) > 0; }
  bool WasMember(std::int32_t id) const { return std::ranges::count(stored_party, id) > 0; }
};

// SAVE.DAT. Only the header must be whole: what needs a later part throws that part's damage.
class SaveDat {
 public:
  explicit SaveDat(Bytes bytes);
  SaveDat(const SaveDat&) = delete;
  SaveDat& operator=(const SaveDat&) = delete;

  ByteSpan bytes() { return bytes_; }
  ByteSpan header() { return bytes().first(kSaveHeaderSize); }
  std::int64_t time() { return GetNumber(header(), header_field::kGameTime); }

  bool HasFront() const { return front_.has_value(); }
  const FrontLayout& front() const;
  Game game() const { return front().game; }

  ByteSpan globals() { return bytes().subspan(kGlobalsOffset, front().globals_size); }
  // Empty if the file is damaged there.
  ByteSpan globals_copy();
  // Sets both copies, at an offset in each.
  void SetGlobal(std::size_t offset, Storage storage, std::int64_t number);

  // The names of the files, which an edit may change.
  std::vector<std::string>& maps() { return maps_; }
  std::int64_t AutomapSize() const { return IntAt(bytes_, front().copy_offset() - kIntSize); }

  bool HasBody();
  const BodyLayout& layout();
  SaveBody& body();
  bool HasOpenBody() const { return body_.has_value(); }  // Whether it has been asked for.
  ByteSpan Section(std::string_view name);
  // As in character_field.
  ByteSpan PlayersCharacter();
  // Fallout 2 has a row for each possible companion. Row 0 is the player's, which has no level.
  ByteSpan PerksInRow(std::size_t row);
  ByteSpan LevelInRow(std::size_t row);

  // Why the file cannot be read to its end, or nothing.
  const std::optional<Error>& Damage();

  // They cover the whole file.
  std::vector<FileSection> Sections();

  // Throws kInvalid unless it reads back with the same structure.
  Bytes Encode();
  // The same with other bytes in the named sections, and no change of `body` or `maps`.
  Bytes EncodeWith(const std::map<std::string_view, Bytes>& replaced);
  // Throws unless `other` is whole and has the counts that the installed game fixes.
  void RequireSameCounts(SaveDat& other);

  std::size_t Footprint() const { return 2 * bytes_.size(); }

 private:
  void EncodeMapList(Bytes& out) const;
  void EncodeParty(Bytes& out);
  void EncodeBody(Bytes& out, BodyLayout& encoded);

  Bytes bytes_;
  std::optional<FrontLayout> front_;
  std::optional<BodyLayout> layout_;
  std::optional<Error> damage_;
  std::vector<std::string> maps_;
  std::optional<SaveBody> body_;
};

}  // namespace wastefs::fallout
