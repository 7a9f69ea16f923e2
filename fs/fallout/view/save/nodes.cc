#include "fs/fallout/view/save/nodes.h"

#include "codec/io/text.h"

namespace wastefs::fallout {

Entry& AddRecord(Listing& listing, std::string_view name, const Record& record,
                 std::span<const Field> fields) {
  return AddDirectory(listing, name, [=](Listing& inner) { inner.AddFields(record, fields); });
}

void AddNumbers(Listing& listing, const Record& record, const Field& first,
                std::span<const Word> names) {
  const std::size_t count = (record.bytes.size() - first.offset) / first.size();
  listing.entries.reserve(listing.entries.size() + count);
  for (std::size_t i = 0; i < count; ++i) {
    listing.Add(static_cast<std::int64_t>(i), i + 1 < names.size() ? names[i + 1].text : "",
                tree::FieldValue(record.Part(i * first.size()), first));
  }
}

Entry& AddList(Listing& listing, const Record& record, const Field& first,
               std::span<const Word> names) {
  return AddDirectory(listing, first.name, [record, &first, names](Listing& list) {
    AddNumbers(list, record, first, names);
  });
}

std::optional<Bytes> GivenBytes(const NewEntry& request, std::string_view name) {
  const std::optional<Datum> given = request.given(name, kHexBytes);
  if (!given) return std::nullopt;
  return ToBytes(AsBytes(std::get<std::string>(*given)));
}

std::optional<std::int64_t> GivenNumber(const NewEntry& request, std::string_view name,
                                        Range range) {
  const std::optional<Datum> given = request.given(name, {.range = range});
  if (!given) return std::nullopt;
  return NumberIn(*given);
}

std::optional<std::int32_t> TypedId(const NewEntry& request) {
  const std::optional<std::int64_t> number = ParseDecimal(request.name);
  if (!number || !kAnyInt.Contains(*number)) return std::nullopt;
  return static_cast<std::int32_t>(*number);
}

std::uint64_t IdentityOf(std::initializer_list<std::int64_t> numbers) {
  std::uint64_t hash = 0;
  for (const std::int64_t number : numbers) hash = Mixed(hash, static_cast<std::uint64_t>(number));
  return hash >> 32 | 1;
}

}  // namespace wastefs::fallout
