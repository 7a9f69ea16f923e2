#include "fs/tree/steady_names.h"

#include <bit>

#include "codec/io/error.h"

namespace wastefs::tree {
namespace {

std::uint64_t HashOf(const Datum& datum) {
  if (const auto* text = std::get_if<std::string>(&datum)) return Hash(AsBytes(*text));
  if (const auto* real = std::get_if<float>(&datum)) return std::bit_cast<std::uint32_t>(*real);
  return static_cast<std::uint64_t>(std::get<std::int64_t>(datum));
}

}  // namespace

std::string_view GroupOf(const Listing& listing, const Entry& entry) {
  return listing.positional ? std::string_view() : entry.id;
}

std::uint64_t ContentHash(const Entry& entry) {
  if (const auto* value = std::get_if<Value>(&entry.node)) return HashOf(value->get());
  const auto* directory = std::get_if<Directory>(&entry.node);
  if (directory == nullptr) return 0;
  Listing listing;
  try {
    directory->list(listing);
  } catch (const Error&) {
    return 0;  // Damage is reported where the entry is read.
  }
  std::vector<std::uint64_t> hashes;
  hashes.reserve(listing.entries.size());
  for (const Entry& child : listing.entries) {
    if (child.IsInSheets()) hashes.push_back(ContentHash(child));
  }
  return Hash({reinterpret_cast<const std::uint8_t*>(hashes.data()), 8 * hashes.size()});
}

}  // namespace wastefs::tree
