#include "codec/fallout/save/sfall_keys.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

constexpr std::string_view kFloatKeyMark = "%%";

std::string EscapeKey(std::string_view text) {
  std::string name;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_numeric = std::isdigit(byte) != 0 || letter == '-';
    if ((byte < 0x80 && std::isalpha(byte) != 0) || letter == '_' ||
        (is_numeric && !name.empty())) {
      name += letter;
    } else {
      name += fmt::format("%{:02X}", byte);
    }
  }
  return name.empty() ? "%" : name;
}

std::optional<std::uint32_t> ParseKeyHex(std::string_view digits, std::size_t size) {
  std::uint32_t number = 0;
  const char* const end = digits.data() + digits.size();
  if (digits.size() != size || std::from_chars(digits.data(), end, number, 16).ptr != end) {
    return std::nullopt;
  }
  return number;
}

// Only for the one spelling that EscapeKey gives, so that a new entry is found under its name.
std::optional<std::string> UnescapeKey(std::string_view name) {
  std::string text;
  for (std::size_t at = 0; at < name.size() && name != "%"; ++at) {
    const auto byte = name[at] == '%' ? ParseKeyHex(name.substr(at + 1, 2), 2) : std::nullopt;
    text += byte ? static_cast<char>(*byte) : name[at];
    if (byte) at += 2;
  }
  if (!EqualsIgnoringCase(EscapeKey(text), name)) return std::nullopt;
  return text;
}

// Scripts have signed ints, and so do names.
std::optional<std::int64_t> ParseKeyNumber(std::string_view name) {
  const auto number = ParseDecimal(name);
  return number && *number == static_cast<std::int32_t>(*number) ? number : std::nullopt;
}

}  // namespace

SfallDatum SfallNumber(SfallType type, std::int64_t bits) {
  SfallDatum datum{.tag = static_cast<std::uint32_t>(type)};
  AppendNumber(datum.bytes, kI32Le, bits);
  return datum;
}

SfallDatum SfallString(std::string_view text) {
  SfallDatum datum{static_cast<std::uint32_t>(SfallType::kString), ToBytes(AsBytes(text))};
  datum.bytes.push_back(0);
  return datum;
}

std::string_view SfallText(const SfallDatum& datum) {
  const std::string_view text = AsText(datum.bytes);
  return text.substr(0, text.find('\0'));
}

std::string SfallKeyName(const SfallDatum& key) {
  if (key.is_array_id()) return std::to_string(static_cast<std::uint16_t>(key.tag));
  if (key.type() == SfallType::kString) return EscapeKey(SfallText(key));
  if (key.type() != SfallType::kFloat) return std::to_string(LoadNumber(key.bytes.data(), kI32Le));
  return fmt::format("{}{:08X}", kFloatKeyMark, LoadNumber(key.bytes.data(), kU32Le));
}

std::optional<SfallDatum> SfallKeyNamed(std::string_view name) {
  if (const auto number = ParseKeyNumber(name)) return SfallNumber(SfallType::kInteger, *number);
  if (name.starts_with(kFloatKeyMark)) {
    const auto bits = ParseKeyHex(name.substr(kFloatKeyMark.size()), 8);
    return bits ? std::optional(SfallNumber(SfallType::kFloat, *bits)) : std::nullopt;
  }
  const auto text = UnescapeKey(name);
  if (!text || text->size() > kMaxSfallString || text->find('\0') != std::string::npos) {
    return std::nullopt;
  }
  return SfallString(*text);
}

std::string SfallKeyName(const SfallGlobal& global) {
  const std::uint8_t* const key = global.record.data();
  if (LoadNumber(key + 4, kU32Le) == 0) return std::to_string(LoadNumber(key, kI32Le));
  return EscapeKey(AsText({key, kSfallKeySize}));
}

std::optional<SfallGlobal> SfallGlobalNamed(std::string_view name) {
  SfallGlobal global;
  if (const auto number = ParseKeyNumber(name)) {
    StoreNumber(global.record.data(), kI32Le, *number);
    return global;
  }
  const auto text = UnescapeKey(name);
  if (!text || text->size() != kSfallKeySize) return std::nullopt;
  std::copy(text->begin(), text->end(), global.record.begin());
  return global;
}

}  // namespace wastefs::fallout
