#include "fs/tree/side_files.h"

#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include "codec/io/text.h"
#include "fs/tree/explain.h"
#include "fs/tree/open_directory.h"

namespace wastefs::tree {
namespace {

constexpr std::string_view kAboutSuffix = ".about";
constexpr std::string_view kBitsSuffix = ".bits";
constexpr int kBitsOfVariable = 32;

bool HasSuffix(std::string_view name, std::string_view suffix) {
  return name.size() > suffix.size() && EndsWithIgnoringCase(name, suffix);
}

Value BitOf(const Value& whole, int bit) {
  const auto bits = [&whole] {
    return static_cast<std::uint32_t>(std::get<std::int64_t>(whole.get()));
  };
  Value value{.type = {.range = Range{0, 1}}, .origin = whole.origin, .get = [bits, bit] {
                return Datum(std::int64_t{bits() >> bit & 1U});
              }};
  if (!whole.set) return value;
  value.set = [&whole, bits, bit](const Datum& to) {
    const std::uint32_t mask = 1U << bit;
    const std::uint32_t changed = std::get<std::int64_t>(to) != 0 ? bits() | mask : bits() & ~mask;
    whole.set(std::int64_t{static_cast<std::int32_t>(changed)});
  };
  return value;
}

void ListBits(Listing& listing, const Place& variable) {
  for (int bit = 0; bit < kBitsOfVariable; ++bit)
    listing.Add(bit, "", BitOf(variable.value(), bit));
  const auto& describe = variable.parent()->listing().describe_bits;
  if (describe) describe(variable.entry(), listing);
}

}  // namespace

std::optional<std::string_view> StemOfSideFile(std::string_view name) {
  if (!HasSuffix(name, kAboutSuffix) && !HasSuffix(name, kBitsSuffix)) return std::nullopt;
  return name.substr(0, name.rfind('.'));
}

std::optional<Place> OpenSideFile(const Place& subject, std::string_view name,
                                  const ValueText& text) {
  const OpenDirectory& directory = *subject.parent();
  Listing listing;
  listing.modified = directory.listing().modified;
  if (HasSuffix(name, kAboutSuffix) && subject.type() != FileType::kRemove) {
    listing.Add(subject.Name().append(kAboutSuffix),
                Report{[subject, text] { return Explain(subject, text, Notation::kText); }});
  } else if (subject.type() == FileType::kValue && subject.value().type.holds_bits) {
    listing.Add(subject.Name().append(kBitsSuffix),
                Directory{[subject](Listing& bits) { ListBits(bits, subject); }});
  } else {
    return std::nullopt;
  }
  return directory.PlaceOfExtra(std::move(listing));
}

}  // namespace wastefs::tree
