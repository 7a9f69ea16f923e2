#include "codec/fallout/map/object_search.h"

#include <algorithm>
#include <array>
#include <string>

#include "codec/fallout/map/object.h"
#include "codec/io/error.h"
#include "codec/io/reader.h"

namespace wastefs::fallout {
namespace {

// The game sets aside an int for each, and does not survive if it cannot.
constexpr std::int64_t kMaxObjectTotal = 1 << 24;

bool IsPlausibleObject(ByteView record) {
  using namespace object_field;
  const auto fits = [&](const Field& field, Range range) {
    return range.Contains(IntAt(record, field));
  };
  const std::int32_t pid = IntAt(record, kPid);
  // The Restoration Project's EPA has markers with junk for a rotation, and the game saves them.
  return fits(kTile, {-1, kLastTile}) && (fits(kRotation, kRotationRange) || pid == kMarkerPid) &&
         fits(kElevation, kElevationRange) && IsPlausiblePid(pid) &&
         fits(kArtType, {0, pid == kMarkerPid ? 6 : 5}) && fits(kSid, kSidRange) &&
         fits(kInventoryLength, {0, IntAt(record, kInventoryCapacity)});
}

// A size that is one int off can move a whole list to the next elevation, if the int is 0, or
// take an item's combat id of -1 for the pid of a marker.
std::size_t CountOddObjects(ByteView file, const ObjectLayout& spans, bool are_in_lists) {
  return static_cast<std::size_t>(
      std::count_if(spans.begin(), spans.end(), [&](const ObjectSpan& span) {
        const ByteView record = file.subspan(span.offset);
        if (!kRotationRange.Contains(IntAt(record, object_field::kRotation))) return true;
        if (span.depth > 0) return IntAt(record, object_field::kPid) == kMarkerPid;
        return are_in_lists && IntAt(record, object_field::kElevation) != span.list;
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
  ObjectLayout Run(std::size_t offset, std::uint8_t lists) {
    lists_ = lists;
    cursor_.offset = furthest_ = offset;
    cursor_.left[0] = lists == 0 ? 1 : 0;
    spans_.reserve(lists == 0 ? 64 : (file_.size() - offset) / object_field::kCommonSize);
    ObjectLayout found;
    Readings likeliest;
    do {
      Readings readings = ReadToEnd() ? read_rest_(cursor_.offset) : Readings{};
      if (readings.count > 0) readings.oddities += CountOddObjects(file_, spans_, lists > 0);
      if (likeliest.Weigh(readings)) found = spans_;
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
    std::size_t spans;
    std::size_t key;
  };

  static constexpr std::uint8_t kUnchosen = 0xFF;

  bool Has(std::size_t size) const { return cursor_.offset + size <= file_.size(); }

  std::string WhyNoReading() const {
    if (is_too_deep_) {
      return fmt::format("containers are nested deeper than the limit of {}",
                         kMaxObjectNesting - 1);
    }
    if (furthest_ + object_field::kCommonSize > file_.size()) return "truncated among the objects";
    return "what follows is truncated or corrupt";
  }

  bool ReadToEnd() {
    for (;;) {
      if (cursor_.left[cursor_.depth] > 0) {
        if (!ReadObject()) return false;
      } else if (cursor_.depth > 0) {
        --cursor_.depth;
      } else if (cursor_.lists_begun < lists_) {
        if (!Has(kIntSize) || IntAt(file_, cursor_.offset) < 0) return false;
        cursor_.left[0] = IntAt(file_, cursor_.offset);
        cursor_.offset += kIntSize;
        ++cursor_.lists_begun;
      } else {
        furthest_ = std::max(furthest_, cursor_.offset);
        return Has(0);
      }
    }
  }

  bool ReadObject() {
    if (steps_left_-- == 0) Fail(Code::kDamaged, "offset {}: too many ways to read on", furthest_);
    const std::size_t count_size = cursor_.depth > 0 ? kIntSize : 0;
    const std::size_t start = cursor_.offset + count_size;
    furthest_ = std::max(furthest_, std::min(start, file_.size()));
    if (!Has(count_size + object_field::kCommonSize)) return false;
    const ByteView record = file_.subspan(start);
    if (!IsPlausibleObject(record)) return false;

    const std::size_t size =
        object_field::kCommonSize + kIntSize * OwnInts(IntAt(record, object_field::kPid));
    spans_.push_back({static_cast<std::uint32_t>(start), static_cast<std::uint8_t>(size),
                      cursor_.depth,
                      static_cast<std::uint8_t>(std::max(cursor_.lists_begun - 1, 0))});
    cursor_.offset = start + size;
    --cursor_.left[cursor_.depth];
    if (const std::int32_t length = IntAt(record, object_field::kInventoryLength); length > 0) {
      if (++cursor_.depth == kMaxObjectNesting) {
        is_too_deep_ = true;
        return false;
      }
      cursor_.left[cursor_.depth] = length;
    }
    return true;
  }

  std::size_t OwnInts(std::int32_t pid) {
    if (const std::optional<std::size_t> fixed = FixedOwnInts(pid)) return *fixed;
    const std::size_t key = 2 * static_cast<std::size_t>(NumberOfPid(pid)) +
                            (TypeOfPid(pid) == ObjectType::kItem ? 0 : 1);
    if (key >= chosen_.size()) chosen_.resize(2 * key, kUnchosen);
    if (chosen_[key] == kUnchosen) {
      chosen_[key] = 0;
      choices_.push_back({cursor_, spans_.size(), key});
    }
    return chosen_[key];
  }

  bool TakeNextChoice() {
    for (; !choices_.empty(); choices_.pop_back()) {
      const Choice& choice = choices_.back();
      if (++chosen_[choice.key] <= kMostOpenInts) {
        cursor_ = choice.cursor;
        spans_.resize(choice.spans);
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
  ObjectLayout spans_;
  std::vector<Choice> choices_;
  std::vector<std::uint8_t> chosen_;  // The number of ints, by pid.
};

}  // namespace

ObjectLayout FindMapObjects(ByteView file, std::size_t offset) {
  Reader reader(file, offset);
  const std::int64_t total = reader.Number(kI32Be);
  const ReadRest nothing = NothingFollows(file);
  ObjectLayout spans = ObjectSearch(file, nothing).Run(reader.offset(), kElevations);
  const std::int64_t found = std::count_if(spans.begin(), spans.end(),
                                           [](const ObjectSpan& span) { return span.depth == 0; });
  // The total only sizes a buffer, so it may be too large.
  if (total < found || total > kMaxObjectTotal) {
    Fail(Code::kDamaged, "offset {}: the total is {} objects, but {} follow", offset, total, found);
  }
  return spans;
}

ObjectLayout FindOneObject(ByteView file, std::size_t offset, const ReadRest& read_rest) {
  return ObjectSearch(file, read_rest).Run(offset, 0);
}

ObjectLayout FindLoneObject(ByteView bytes) {
  return FindOneObject(bytes, 0, NothingFollows(bytes));
}

}  // namespace wastefs::fallout
