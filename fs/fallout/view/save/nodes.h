#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "codec/fallout/map/ints.h"
#include "codec/io/text.h"
#include "fs/tree/node.h"

// What the listings of a save are made of.
namespace wastefs::fallout {

using tree::Datum;
using tree::Directory;
using tree::Entry;
using tree::Form;
using tree::Interest;
using tree::Listing;
using tree::NewEntry;
using tree::Record;
using tree::Value;

inline constexpr tree::Type kHexBytes{.kind = tree::Kind::kCells, .range = Range{0, 255}};

inline std::int64_t NumberIn(const Datum& datum) { return std::get<std::int64_t>(datum); }

// The value that was just added.
inline Value& ValueOf(Entry& entry) { return std::get<Value>(entry.node); }

template <class List>
Entry& AddDirectory(Listing& listing, std::string_view name, List list, Form form = Form::kFolder) {
  return listing.Add(name, Directory{.list = std::move(list), .form = form});
}

// In these, the fields must outlive the listing, as those of a table do.
Entry& AddRecord(Listing& listing, std::string_view name, const Record& record,
                 std::span<const Field> fields);

// A value for each number from `first` to the record's end, by its index. `names` is as WordsOf
// gives it.
void AddNumbers(Listing& listing, const Record& record, const Field& first,
                std::span<const Word> names = {});
void AddNumbers(Listing&, const Record&, Field&&, std::span<const Word> = {}) = delete;

// The same as a directory with the field's name.
Entry& AddList(Listing& listing, const Record& record, const Field& first,
               std::span<const Word> names = {});
Entry& AddList(Listing&, const Record&, Field&&, std::span<const Word> = {}) = delete;

// The record up to the end of the array.
inline Record Through(const Record& record, const FieldArray& array) {
  return record.Part(0, array[array.count].offset);
}

template <class Draw>
void AddPicture(Listing& listing, std::string_view name, Draw draw) {
  const auto read = [draw] { return std::string(AsText(draw().ToPng())); };
  listing.Add(name, tree::Report{.read = read, .is_picture = true});
}

// An unlisted value that holds the bytes of an entry, from which a sheet can make it again.
template <class Read>
void AddDefiningBytes(Listing& listing, std::string_view name, Read read) {
  const auto get = [read] { return Datum(std::string(AsText(read()))); };
  listing.Add(name, Value{.type = kHexBytes, .get = get, .defines_entry = true}).listed = false;
}

std::optional<Bytes> GivenBytes(const NewEntry& request, std::string_view name);
std::optional<std::int64_t> GivenNumber(const NewEntry& request, std::string_view name,
                                        Range range);

// The number that a new entry was named with, if it was and that is a word.
std::optional<std::int32_t> TypedId(const NewEntry& request);

constexpr std::uint64_t Mixed(std::uint64_t hash, std::uint64_t more) {
  hash = (hash * 31 + more + 1) * 0x9E3779B97F4A7C15U;
  return hash ^ hash >> 29;
}

// Never 0, which means no identity.
std::uint64_t IdentityOf(std::initializer_list<std::int64_t> numbers);

// Of an entry in a list that is numbered from 0.
inline std::size_t IndexOf(const Entry& entry) {
  return static_cast<std::size_t>(ParseDecimal(entry.id).value_or(0));
}

}  // namespace wastefs::fallout
