#include "fs/fallout/view/save/sfall_arrays_view.h"

#include "codec/fallout/save/sfall_keys.h"
#include "codec/io/error.h"

namespace wastefs::fallout {
namespace {

constexpr Word kElementTypes[] = {{0, "none"}, {1, "integer"}, {2, "float"}, {3, "string"}};
constexpr Word kArrayKinds[] = {{0, "list"}, {SfallArray::kIsMap, "map"}};
constexpr Field kIntegerElement{.name = "value", .storage = kI32Le};
constexpr Field kFloatElement{.name = "value", .storage = kFloatLe};

// A word that is chosen when its entry is made.
tree::Value DefiningWord(std::int64_t number, std::span<const Word> words) {
  tree::Value value = tree::ConstantNumber(number, words);
  value.defines_entry = true;
  return value;
}

std::int64_t GivenWord(const tree::NewEntry& request, std::string_view path,
                       std::span<const Word> words, std::int64_t usual) {
  const auto given = request.given(path, tree::Type{.words = words});
  return given ? std::get<std::int64_t>(*given) : usual;
}

SfallDatum KeyFor(const tree::NewEntry& request) {
  auto key = SfallKeyNamed(request.name);
  if (!key) {
    Fail(Code::kNotFound,
         "a key is a number, or text with %XX for all but letters, digits, _ and -");
  }
  return std::move(*key);
}

tree::Value ElementValue(SfallDatum& datum, std::string_view file) {
  const tree::Origin origin{.file = file};
  if (datum.type() != SfallType::kString) {
    return tree::FieldValue({datum.bytes, origin},
                            datum.type() == SfallType::kFloat ? kFloatElement : kIntegerElement);
  }
  return {.type = {tree::Kind::kText, Range{0, kMaxSfallString}},
          .origin = origin,
          .get = [&datum] { return tree::Datum(std::string(SfallText(datum))); },
          .set =
              [&datum](const tree::Datum& wanted) {
                const auto& text = std::get<std::string>(wanted);
                if (text.find('\0') != std::string::npos)
                  Fail(Code::kInvalid, "a string cannot hold \\x00");
                datum.bytes = SfallString(text).bytes;
              }};
}

tree::Entry ElementEntry(const SfallArray& array, SfallElement& element, std::size_t position,
                         std::string_view file) {
  const auto list = [&element, file](tree::Listing& listing) {
    const SfallType type = element.value.type();
    listing.Add("type", DefiningWord(static_cast<std::int64_t>(type), kElementTypes));
    if (type != SfallType::kNone) listing.Add("value", ElementValue(element.value, file));
  };
  return {
      .id = array.is_map() ? SfallKeyName(element.key) : std::to_string(position),
      .node = tree::Directory{.list = list, .remove = [&element] { element.is_removed = true; }}};
}

tree::Entry AddElement(SfallArray& array, const tree::NewEntry& request, std::string_view file) {
  const std::size_t position = array.elements.size();
  if (position >= kMaxSfallElements) {
    Fail(Code::kNoSpace, "sfall allows {} elements in an array", kMaxSfallElements);
  }
  if (!array.is_map() && request.name != std::to_string(position)) {
    Fail(Code::kNotFound, "a list grows at its end, and its next element is {}", position);
  }
  const auto type = static_cast<SfallType>(
      GivenWord(request, "type", kElementTypes, static_cast<int>(SfallType::kInteger)));
  array.elements.push_back(
      {.key = array.is_map() ? KeyFor(request) : SfallDatum{},
       .value = type == SfallType::kString ? SfallString("") : SfallNumber(type, 0)});
  return ElementEntry(array, array.elements.back(), position, file);
}

tree::Entry ArrayEntry(SfallArray& array, std::string_view file) {
  const auto list_elements = [&array, file](tree::Listing& listing) {
    for (SfallElement& element : array.elements) {
      listing.entries.push_back(ElementEntry(array, element, listing.entries.size(), file));
    }
    listing.add = [&array, file](const tree::NewEntry& request) {
      return AddElement(array, request, file);
    };
  };
  const auto list = [&array, list_elements](tree::Listing& listing) {
    listing.Add("kind", DefiningWord(array.flags & SfallArray::kIsMap, kArrayKinds));
    listing.Add("elements", tree::Directory{.list = list_elements});
  };
  return {.id = SfallKeyName(array.key),
          .node = tree::Directory{.list = list, .remove = [&array] { array.is_removed = true; }}};
}

}  // namespace

void ListSfallArrays(tree::Listing& listing, std::deque<SfallArray>& arrays,
                     std::string_view file) {
  for (SfallArray& array : arrays) listing.entries.push_back(ArrayEntry(array, file));
  listing.add = [&arrays, file](const tree::NewEntry& request) {
    SfallDatum key = KeyFor(request);
    if (SfallKeyName(key) == "0") Fail(Code::kNotFound, "sfall saves no array under the key 0");
    const auto flags = static_cast<std::uint32_t>(GivenWord(request, "kind", kArrayKinds, 0));
    arrays.push_back({.key = std::move(key), .flags = flags});
    return ArrayEntry(arrays.back(), file);
  };
}

}  // namespace wastefs::fallout
