#include "codec/fallout/save/sfall_file.h"

#include <algorithm>

#include "codec/io/error.h"
#include "codec/io/reader.h"

namespace wastefs::fallout {
namespace {

constexpr std::size_t kSizeBeforePerks = 8;
constexpr std::size_t kSmallestSfallDatum = 8;

SfallDatum ReadSfallDatum(Reader& reader) {
  const std::size_t offset = reader.offset();
  SfallDatum datum{.tag = static_cast<std::uint32_t>(reader.Number(kU32Le))};
  const bool is_string = datum.type() == SfallType::kString;
  datum.bytes = ToBytes(reader.Take(is_string ? reader.Count(kU32Le, 1, "bytes of a string") : 4));
  if (is_string && std::find(datum.bytes.begin(), datum.bytes.end(), 0) == datum.bytes.end()) {
    Fail(Code::kDamaged, "offset {}: a string has no end", offset);
  }
  return datum;
}

SfallDatum ReadSfallElement(Reader& reader) {
  const std::size_t offset = reader.offset();
  SfallDatum datum = ReadSfallDatum(reader);
  if (datum.is_array_id())
    Fail(Code::kDamaged, "offset {}: there is no type {}", offset, datum.tag);
  return datum;
}

SfallArray ReadSfallArray(Reader& reader) {
  SfallArray array{.key = ReadSfallDatum(reader)};
  array.flags = static_cast<std::uint32_t>(reader.Number(kU32Le));
  std::size_t count = reader.Count(kU32Le, kSmallestSfallDatum, "elements");
  if (array.is_map() && count % 2 != 0) Fail(Code::kDamaged, "a key of the map has no value");
  for (count /= array.is_map() ? 2U : 1U; count > 0; --count) {
    SfallElement& element = array.elements.emplace_back();
    if (array.is_map()) element.key = ReadSfallElement(reader);
    element.value = ReadSfallElement(reader);
  }
  return array;
}

bool IsDrugList(ByteView bytes) {
  if (bytes.size() < 4) return bytes.empty();
  return bytes.size() == 4 + 4 * static_cast<std::size_t>(LoadNumber(bytes.data(), kU32Le));
}

template <class Entries>
std::int64_t CountUnremoved(const Entries& entries) {
  return std::count_if(entries.begin(), entries.end(),
                       [](const auto& entry) { return !entry.is_removed; });
}

void AppendSfallDatum(Bytes& bytes, const SfallDatum& datum) {
  AppendNumber(bytes, kU32Le, datum.tag);
  if (datum.type() == SfallType::kString) AppendNumber(bytes, kU32Le, std::ssize(datum.bytes));
  Append(bytes, datum.bytes);
}

void AppendSfallArrays(Bytes& bytes, const std::deque<SfallArray>& arrays) {
  AppendNumber(bytes, kU32Le, 0);  // No arrays in the format of sfall 3.3.
  AppendNumber(bytes, kU32Le, CountUnremoved(arrays));
  for (const SfallArray& array : arrays) {
    if (array.is_removed) continue;
    AppendSfallDatum(bytes, array.key);
    AppendNumber(bytes, kU32Le, array.flags);
    AppendNumber(bytes, kU32Le, CountUnremoved(array.elements) * (array.is_map() ? 2 : 1));
    for (const SfallElement& element : array.elements) {
      if (element.is_removed) continue;
      if (array.is_map()) AppendSfallDatum(bytes, element.key);
      AppendSfallDatum(bytes, element.value);
    }
  }
}

template <class Entries>
void AppendSfallRecords(Bytes& bytes, const Entries& entries) {
  AppendNumber(bytes, kU32Le, CountUnremoved(entries));
  for (const auto& entry : entries) {
    if (!entry.is_removed) Append(bytes, entry.record);
  }
}

void ReadSfallPerkList(Reader& reader, std::deque<SfallPerk>& list) {
  for (std::int64_t left = reader.Number(kU32Le); left > 0; --left) {
    SfallPerk perk{.offset = reader.offset()};
    std::ranges::copy(reader.Take(perk.record.size()), perk.record.begin());
    list.push_back(perk);
  }
}

// `file.tail` holds all that follows the globals, and keeps it unless the perks can be read.
void ReadSfallPerks(Reader& reader, SfallFile& file) {
  if (reader.remaining() <= kSizeBeforePerks) return;  // From before sfall had them.
  Bytes before = ToBytes(reader.Take(kSizeBeforePerks));
  SfallPerkLists lists;
  try {
    for (std::deque<SfallPerk>& list : lists) ReadSfallPerkList(reader, list);
  } catch (const Error& error) {
    for (const std::deque<SfallPerk>& list : lists) AppendSfallRecords(before, list);
    AppendSfallArrays(before, {});
    AppendNumber(before, kU32Le, 0);  // No drugs.
    file.broken = {"perks", error.problem().Text(), std::move(before)};
    return;
  }
  file.before_perks = std::move(before);
  file.perks = std::move(lists);
  file.tail = ToBytes(ByteView(file.tail).last(reader.remaining()));
}

// `file.tail` holds all that follows the perks, and keeps it unless the arrays can be read.
void ReadSfallArrays(Reader& reader, SfallFile& file) {
  std::deque<SfallArray> arrays;
  try {
    for (std::int64_t left = reader.Number(kU32Le); left > 0; --left) {
      if (arrays.size() == kMaxSfallArrays) return;
      arrays.push_back(ReadSfallArray(reader));
    }
  } catch (const Error& error) {
    Bytes repaired;
    AppendSfallArrays(repaired, arrays);
    AppendNumber(repaired, kU32Le, 0);  // No drugs.
    file.broken = {"arrays", fmt::format("array {}: {}", arrays.size() + 1, error.problem().Text()),
                   repaired};
    return;
  }
  file.arrays = std::move(arrays);
  file.tail = ToBytes(reader.Take(reader.remaining()));
  file.is_tail_known = IsDrugList(file.tail);
}

}  // namespace

SfallFile ParseSfallFile(ByteView bytes) {
  SfallFile file;
  Reader reader(bytes);
  file.globals.resize(reader.Count(kU32Le, sizeof(SfallGlobal::record), "globals"));
  for (SfallGlobal& global : file.globals) {
    global.offset = reader.offset();
    std::ranges::copy(reader.Take(global.record.size()), global.record.begin());
  }
  file.tail = ToBytes(bytes.subspan(reader.offset()));
  ReadSfallPerks(reader, file);
  // Arrays in the format of sfall 3.3 come first, and stay in the tail.
  if (!file.perks || reader.remaining() < 4 || reader.Number(kU32Le) != 0) return file;
  if (reader.remaining() == 0) {
    file.is_tail_known = true;
  } else {
    ReadSfallArrays(reader, file);
  }
  return file;
}

Bytes EncodeSfallFile(const SfallFile& file) {
  Bytes bytes;
  AppendSfallRecords(bytes, file.globals);
  Append(bytes, file.before_perks);
  if (file.perks) {
    for (const std::deque<SfallPerk>& list : *file.perks) AppendSfallRecords(bytes, list);
  }
  if (file.arrays) AppendSfallArrays(bytes, *file.arrays);
  Append(bytes, file.tail);
  return bytes;
}

Bytes SfallDocument::Encode() const {
  Bytes bytes = EncodeSfallFile(parts);
  if (bytes == bytes_) return bytes;
  const SfallFile again = ParseSfallFile(bytes);
  if ((parts.arrays && !again.arrays) || EncodeSfallFile(again) != bytes) {
    FailIn(kSfallFile, Code::kInvalid, "the edit would not read back as it was meant");
  }
  return bytes;
}

}  // namespace wastefs::fallout
