#include "codec/io/utf8.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <bit>
#include <cstdlib>
#include <memory>

namespace wastefs {
namespace {

std::size_t EncodedSize(char32_t code) {
  return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

Character FirstCharacter(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  const Character single{lead, text.substr(0, 1), size == 0};
  if (size < 2 || size > 4 || size > text.size()) return single;
  char32_t code = lead & 0x7FU >> size;
  for (const char next : text.substr(1, size - 1)) {
    if ((next & 0xC0) != 0x80) return single;
    code = code << 6 | static_cast<char32_t>(next & 0x3F);
  }
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (EncodedSize(code) != size || is_surrogate || code > 0x10FFFF) return single;
  return {code, text.substr(0, size), true};
}

}  // namespace

bool Character::IsPrintable() const {
  const bool is_control = code < 0x20 || (code >= 0x7F && code < 0xA0);
  const bool breaks_or_reorders =
      (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  const bool is_byte_order_mark = code == 0xFEFF;
  return is_valid && !is_control && !breaks_or_reorders && !is_byte_order_mark;
}

Character TakeCharacter(std::string_view& text) {
  const Character character = FirstCharacter(text);
  text.remove_prefix(character.bytes.size());
  return character;
}

void AppendCharacter(std::string& text, char32_t code) {
  std::size_t following = EncodedSize(code) - 1;
  const char32_t marker = following == 0 ? 0 : 0xFF80U >> following;
  text += static_cast<char>(marker | code >> 6 * following);
  while (following-- > 0) text += static_cast<char>(0x80 | (code >> 6 * following & 0x3F));
}

std::string Composed(std::string_view text) {
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                             std::ssize(text), &bytes, UTF8PROC_COMPOSE);
  const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
  return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

void AppendHexEscapes(std::string& text, std::string_view bytes) {
  for (const char byte : bytes) text += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
}

}  // namespace wastefs
