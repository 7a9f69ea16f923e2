// As much of utf8proc as codec/io/text.cc uses, on the tables of Windows.
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

#include "fs/system/windows/text/wide.h"

namespace {

using wastefs::os::ToUtf8;
using wastefs::os::ToWide;

constexpr utf8proc_int32_t kFirstPair = 0x10000;  // From here on, UTF-16 takes two units.

}  // namespace

utf8proc_ssize_t utf8proc_iterate(const utf8proc_uint8_t* text, utf8proc_ssize_t size,
                                  utf8proc_int32_t* code) {
  if (size == 0) return 0;
  *code = text[0];
  if (text[0] < 0x80) return 1;
  const int length = text[0] < 0xE0 ? 2 : text[0] < 0xF0 ? 3 : 4;
  std::array<wchar_t, 2> wide{};
  if (length > size ||
      MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, reinterpret_cast<const char*>(text),
                          length, wide.data(), wide.size()) == 0) {
    return UTF8PROC_ERROR_INVALIDUTF8;
  }
  *code = length < 4 ? wide[0] : kFirstPair + ((wide[0] & 0x3FF) << 10 | (wide[1] & 0x3FF));
  return length;
}

utf8proc_ssize_t utf8proc_encode_char(utf8proc_int32_t code, utf8proc_uint8_t* bytes) {
  const std::wstring wide =
      code < kFirstPair ? std::wstring(1, static_cast<wchar_t>(code))
                        : std::wstring{static_cast<wchar_t>(0xD800 | (code - kFirstPair) >> 10),
                                       static_cast<wchar_t>(0xDC00 | (code & 0x3FF))};
  return std::ranges::copy(ToUtf8(wide), bytes).out - bytes;
}

utf8proc_int32_t utf8proc_tolower(utf8proc_int32_t code) {
  if (code >= kFirstPair) return code;
  const auto letter = static_cast<wchar_t>(code);
  wchar_t lower = letter;
  LCMapStringEx(LOCALE_NAME_INVARIANT, LCMAP_LOWERCASE, &letter, 1, &lower, 1, nullptr, nullptr, 0);
  return lower;
}

// Tells only letters, marks and digits from the rest.
utf8proc_category_t utf8proc_category(utf8proc_int32_t code) {
  if (code >= kFirstPair) return UTF8PROC_CATEGORY_CN;
  const auto letter = static_cast<wchar_t>(code);
  WORD basic = 0;
  WORD more = 0;
  GetStringTypeW(CT_CTYPE1, &letter, 1, &basic);
  GetStringTypeW(CT_CTYPE3, &letter, 1, &more);
  if ((basic & (C1_PUNCT | C1_CNTRL | C1_SPACE)) != 0) return UTF8PROC_CATEGORY_CN;
  if ((basic & C1_DIGIT) != 0) return UTF8PROC_CATEGORY_ND;
  if ((basic & C1_ALPHA) != 0) return UTF8PROC_CATEGORY_LO;
  return (more & C3_NONSPACING) != 0 ? UTF8PROC_CATEGORY_MN : UTF8PROC_CATEGORY_CN;
}

// Only composes.
utf8proc_ssize_t utf8proc_map(const utf8proc_uint8_t* text, utf8proc_ssize_t size,
                              utf8proc_uint8_t** result, utf8proc_option_t /*options*/) {
  const std::string given(text, text + size);
  const std::wstring wide = ToWide(given);
  std::wstring composed(4 * wide.size() + 64, L'\0');
  const int length = NormalizeString(NormalizationC, wide.data(), static_cast<int>(wide.size()),
                                     composed.data(), static_cast<int>(composed.size()));
  if (length <= 0 || ToUtf8(wide) != given) return UTF8PROC_ERROR_INVALIDUTF8;
  const std::string bytes = ToUtf8({composed.data(), static_cast<std::size_t>(length)});
  *result = static_cast<utf8proc_uint8_t*>(std::malloc(bytes.size()));
  if (*result == nullptr) return UTF8PROC_ERROR_NOMEM;
  return std::ranges::copy(bytes, *result).out - *result;
}
