// iconv for the tarball's program, between UTF-8 and the tables of make_code_pages.cc. The C
// library's own loads modules from the system, which a static program cannot count on.
#include <utf8proc.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <span>

#include "codec/io/text.h"

namespace wastefs {
namespace {

struct Pair {
  std::uint16_t code;
  std::uint16_t character;
};

struct Table {
  std::string_view names;
  std::span<const Pair> pairs;  // Sorted by code.
};

#include "code_pages.inc"

struct Conversion {
  const Table* table;
  bool to_utf8;
};

// Both convert the first character of `input`, and leave it there if they cannot.
std::string TakeCode(const Table& table, std::string_view& input) {
  std::string text;
  unsigned code = 0;
  for (std::size_t size = 1; size <= std::min<std::size_t>(2, input.size()); ++size) {
    code = code << 8 | static_cast<unsigned char>(input[size - 1]);
    const auto pair = std::partition_point(table.pairs.begin(), table.pairs.end(),
                                           [&](Pair each) { return each.code < code; });
    if (pair == table.pairs.end() || pair->code != code) continue;
    utf8proc_uint8_t bytes[4];
    text.assign(bytes, bytes + utf8proc_encode_char(pair->character, bytes));
    input.remove_prefix(size);
    break;
  }
  return text;
}

std::string TakeUtf8(const Table& table, std::string_view& input) {
  std::string_view rest = input;
  const Character character = TakeCharacter(rest);
  const auto pair = std::find_if(table.pairs.begin(), table.pairs.end(),
                                 [&](Pair each) { return each.character == character.code; });
  if (!character.is_valid || pair == table.pairs.end()) return {};
  input = rest;
  const std::string bytes{static_cast<char>(pair->code >> 8), static_cast<char>(pair->code)};
  return bytes.substr(pair->code > 0xFF ? 0 : 1);
}

}  // namespace

extern "C" std::intptr_t __wrap_iconv_open(const char* to, const char* from) {
  const bool to_utf8 = std::string_view(to) == "UTF-8";
  for (const Table& table : kTables) {
    for (const std::string_view name : Split(table.names, ' ')) {
      if (!EqualsIgnoringCase(name, to_utf8 ? from : to)) continue;
      return reinterpret_cast<std::intptr_t>(new Conversion{&table, to_utf8});
    }
  }
  errno = EINVAL;
  return -1;
}

extern "C" std::size_t __wrap_iconv(const Conversion* conversion, char** in, std::size_t* in_left,
                                    char** out, std::size_t* out_left) {
  while (in != nullptr && *in_left > 0) {
    std::string_view input(*in, *in_left);
    const std::string piece =
        (conversion->to_utf8 ? TakeCode : TakeUtf8)(*conversion->table, input);
    if (piece.empty() || piece.size() > *out_left) {
      errno = piece.empty() ? EILSEQ : E2BIG;
      return SIZE_MAX;
    }
    *out = std::copy(piece.begin(), piece.end(), *out);
    *out_left -= piece.size();
    *in += *in_left - input.size();
    *in_left = input.size();
  }
  return 0;
}

extern "C" int __wrap_iconv_close(const Conversion* conversion) {
  delete conversion;
  return 0;
}

}  // namespace wastefs
