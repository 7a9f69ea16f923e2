#include "codec/fallout/map/object_search.h"

#include <algorithm>
#include <array>
#include <string>

#include "codec/fallout/map/object.h"
#include "codec/io/error.h"
#include "codec/io/reader.h"

namespace wastefs::fallout {
namespace {

// The game sets aside a word for each, and does not survive if it cannot.
constexpr std::int64_t kMaxObjectTotal = 1 << 24;

bool IsPlausibleObject(ByteView record) {
  const auto is_within = [&](std::size_t offset, std::int32_t min, std::int32_t max) {
    const std::int32_t word = WordAt(record, offset);
    return min <= word && word <= max;
  };
  const std::int32_t pid = WordAt(record, object_at::kPid);
  const std::int32_t art_type = WordAt(record, object_at::kArt) >> 24 & 0x0F;
  return is_within(object_at::kTile, -1, kLastTile) && is_within(object_at::kRotation, 0, 5) &&
         is_within(object_at::kElevation, 0, kElevations - 1) && IsPlausiblePid(pid) &&
         art_type <= (pid == kMarkerPid ? 6 : 5) && is_within(object_at::kSid, -1, 0x04FFFFFF) &&
         is_within(object_at::kLength, 0, WordAt(record, object_at::kCapacity));
}

// A size that is one word off can move a whole list to the next elevation, if the word is 0, or
// take an item's combat id of -1 for the pid of a marker.
std::size_t CountOddObjects(ByteView file, const ObjectPlaces& places, bool are_in_lists) {
  return static_cast<std::size_t>(
      std::count_if(places.begin(), places.end(), [&](const ObjectPlace& place) {
        if (place.depth > 0) return WordAt(file, place.offset + object_at::kPid) == kMarkerPid;
        return are_in_lists && WordAt(file, place.offset + object_at::kElevation) != place.list;
      }));
}

ReadRest NothingFollows(ByteView file) {
  return [file](std::size_t end) { return Readings{.count = end == file.size() ? 1U : 0U}; };
}

// A depth-first search that chooses a size the first time that it meets each pid. A wrong size
// nearly always fails at the next record, so a real file takes little more than one pass.
class ObjectSearch {
 public:
  ObjectSearch(ByteView file, const ReadRest& read_rest)
      : file_(file), read_rest_(read_rest), steps_left_(10000 + file.size() / 8) {}

  // Reads `lists` counted lists, or one object if there are none.
  ObjectPlaces Run(std::size_t offset, std::uint8_t lists) {
    lists_ = lists;
    cursor_.offset = furthest_ = offset;
    cursor_.left[0] = lists == 0 ? 1 : 0;
    places_.reserve(lists == 0 ? 64 : (file_.size() - offset) / object_at::kOwnWords);
    ObjectPlaces found;
    Readings likeliest;
    do {
      Readings readings = ReadToEnd() ? read_rest_(cursor_.offset) : Readings{};
      if (readings.count > 0) readings.oddities += CountOddObjects(file_, places_, lists > 0);
      if (likeliest.Weigh(readings)) found = places_;
    } while (TakeNextChoice());
    if (likeliest.count == 0) Fail(Code::kDamaged, "offset {}: {}", furthest_, WhyNoReading());
    if (likeliest.count > 1) {
      Fail(Code::kDamaged, "offset {}: what follows can be read in more than one way", offset);
    }
    return found;
  }

 private:
  struct Cursor {
    std::size_t offset = 0;
    std::uint8_t depth = 0;
    std::uint8_t lists_begun = 0;
    std::array<std::int32_t, kMaxObjectNesting> left{};  // Objects still due at each depth.
  };

  struct Choice {
    Cursor cursor;  // At the object.
    std::size_t places;
    std::size_t key;
  };

  static constexpr std::uint8_t kUnchosen = 0xFF;

  bool Has(std::size_t size) const { return cursor_.offset + size <= file_.size(); }

  std::string WhyNoReading() const {
    if (is_too_deep_) {
      return fmt::format("containers are nested deeper than the limit of {}",
                         kMaxObjectNesting - 1);
    }
    if (furthest_ + object_at::kOwnWords > file_.size()) return "truncated among the objects";
    return "what follows is truncated or corrupt";
  }

  bool ReadToEnd() {
    for (;;) {
      if (cursor_.left[cursor_.depth] > 0) {
        if (!ReadObject()) return false;
      } else if (cursor_.depth > 0) {
        --cursor_.depth;
      } else if (cursor_.lists_begun < lists_) {
        if (!Has(kWordSize) || WordAt(file_, cursor_.offset) < 0) return false;
        cursor_.left[0] = WordAt(file_, cursor_.offset);
        cursor_.offset += kWordSize;
        ++cursor_.lists_begun;
      } else {
        furthest_ = std::max(furthest_, cursor_.offset);
        return Has(0);
      }
    }
  }

  bool ReadObject() {
    if (steps_left_-- == 0) Fail(Code::kDamaged, "offset {}: too many ways to read on", furthest_);
    const std::size_t count_size = cursor_.depth > 0 ? kWordSize : 0;
    const std::size_t start = cursor_.offset + count_size;
    furthest_ = std::max(furthest_, std::min(start, file_.size()));
    if (!Has(count_size + object_at::kOwnWords)) return false;
    const ByteView record = file_.subspan(start);
    if (!IsPlausibleObject(record)) return false;

    const std::size_t size =
        object_at::kOwnWords + kWordSize * OwnWords(WordAt(record, object_at::kPid));
    places_.push_back({static_cast<std::uint32_t>(start), static_cast<std::uint8_t>(size),
                       cursor_.depth,
                       static_cast<std::uint8_t>(std::max(cursor_.lists_begun - 1, 0))});
    cursor_.offset = start + size;
    --cursor_.left[cursor_.depth];
    if (const std::int32_t length = WordAt(record, object_at::kLength); length > 0) {
      if (++cursor_.depth == kMaxObjectNesting) {
        is_too_deep_ = true;
        return false;
      }
      cursor_.left[cursor_.depth] = length;
    }
    return true;
  }

  std::size_t OwnWords(std::int32_t pid) {
    if (const std::optional<std::size_t> fixed = FixedOwnWords(pid)) return *fixed;
    const std::size_t key = 2 * static_cast<std::size_t>(NumberOfPid(pid)) +
                            (TypeOfPid(pid) == ObjectType::kItem ? 0 : 1);
    if (key >= chosen_.size()) chosen_.resize(2 * key, kUnchosen);
    if (chosen_[key] == kUnchosen) {
      chosen_[key] = 0;
      choices_.push_back({cursor_, places_.size(), key});
    }
    return chosen_[key];
  }

  bool TakeNextChoice() {
    for (; !choices_.empty(); choices_.pop_back()) {
      const Choice& choice = choices_.back();
      if (++chosen_[choice.key] <= kMostOpenWords) {
        cursor_ = choice.cursor;
        places_.resize(choice.places);
        return true;
      }
      chosen_[choice.key] = kUnchosen;
    }
    return false;
  }

  ByteView file_;
  const ReadRest& read_rest_;
  std::size_t steps_left_;
  std::size_t furthest_ = 0;
  std::uint8_t lists_ = 0;
  bool is_too_deep_ = false;
  Cursor cursor_;
  ObjectPlaces places_;
  std::vector<Choice> choices_;
  std::vector<std::uint8_t> chosen_;  // The number of words, by pid.
};

}  // namespace

ObjectPlaces FindMapObjects(ByteView file, std::size_t offset) {
  Reader reader(file, offset);
  const std::int64_t total = reader.Number(kI32Be);
  const ReadRest nothing = NothingFollows(file);
  ObjectPlaces places = ObjectSearch(file, nothing).Run(reader.offset(), kElevations);
  const std::int64_t found = std::count_if(
      places.begin(), places.end(), [](const ObjectPlace& place) { return place.depth == 0; });
  // The total only sizes a buffer, so it may be too large.
  if (total < found || total > kMaxObjectTotal) {
    Fail(Code::kDamaged, "offset {}: the total is {} objects, but {} follow", offset, total, found);
  }
  return places;
}

ObjectPlaces FindOneObject(ByteView file, std::size_t offset, const ReadRest& read_rest) {
  return ObjectSearch(file, read_rest).Run(offset, 0);
}

ObjectPlaces FindLoneObject(ByteView bytes) {
  return FindOneObject(bytes, 0, NothingFollows(bytes));
}

}  // namespace wastefs::fallout
