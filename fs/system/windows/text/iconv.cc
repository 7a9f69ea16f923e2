#include "fs/system/windows/text/iconv.h"

#include <windows.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

struct CodePagePair {
  UINT from;
  UINT to;
};

namespace {

constexpr std::pair<const char*, UINT> kCodePageNames[] = {
    {"UTF-8", CP_UTF8}, {"UTF8", CP_UTF8}, {"ASCII", 20127},      {"US-ASCII", 20127},
    {"KOI8-R", 20866},  {"KOI8-U", 21866}, {"ISO-8859-1", 28591}, {"LATIN1", 28591},
    {"GBK", 936},       {"GB2312", 936},   {"ISO-8859-2", 28592}, {"LATIN2", 28592},
    {"BIG5", 950},      {"SJIS", 932},     {"SHIFT_JIS", 932},    {"WINDOWS-31J", 932},
    {"UHC", 949},       {"EUC-KR", 949}};

// By a name above, or by its number, as in CP1251, WINDOWS-1251 or IBM866. Zero if there is none.
UINT NumberOf(std::string_view name) {
  for (const auto& [known, number] : kCodePageNames) {
    if (_stricmp(known, name.data()) == 0) return number;
  }
  for (const std::string_view prefix : {"", "CP", "WINDOWS-", "IBM"}) {
    if (_strnicmp(prefix.data(), name.data(), prefix.size()) != 0) continue;
    UINT number = 0;
    const char* const end = name.data() + name.size();
    const bool is_number = std::from_chars(name.data() + prefix.size(), end, number).ptr == end;
    if (is_number && IsValidCodePage(number)) return number;
  }
  return 0;
}

std::wstring Decode(UINT page, std::string_view bytes) {
  std::array<wchar_t, 4> wide{};
  const int size = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(),
                                       static_cast<int>(bytes.size()), wide.data(), wide.size());
  return {wide.data(), static_cast<std::size_t>(size)};
}

std::string Encode(UINT page, std::wstring_view wide) {
  std::array<char, 8> bytes{};
  const int size = WideCharToMultiByte(page, 0, wide.data(), static_cast<int>(wide.size()),
                                       bytes.data(), bytes.size(), nullptr, nullptr);
  return {bytes.data(), static_cast<std::size_t>(size)};
}

// Converts the first character, unless it would not convert back: Windows puts a question mark or
// a similar letter for what a code page lacks, and a private character for what Unicode lacks.
std::string TakeCharacter(const CodePagePair& pair, std::string_view& input) {
  for (std::size_t size = 1; size <= std::min<std::size_t>(4, input.size()); ++size) {
    const std::string_view bytes = input.substr(0, size);
    const std::wstring wide = Decode(pair.from, bytes);
    if (wide.empty()) continue;
    std::string converted = Encode(pair.to, wide);
    const bool is_private = pair.from != pair.to && wide[0] >= 0xE000 && wide[0] <= 0xF8FF;
    if (is_private || Encode(pair.from, wide) != bytes || Decode(pair.to, converted) != wide) break;
    input.remove_prefix(size);
    return converted;
  }
  return "";
}

}  // namespace

iconv_t iconv_open(const char* to, const char* from) {
  const CodePagePair pair{NumberOf(from), NumberOf(to)};
  return pair.from != 0 && pair.to != 0 ? new CodePagePair(pair) : reinterpret_cast<iconv_t>(-1);
}

std::size_t iconv(iconv_t pair, char** in, std::size_t* in_left, char** out,
                  std::size_t* out_left) {
  while (in != nullptr && *in_left > 0) {
    std::string_view input(*in, *in_left);
    const std::string piece = TakeCharacter(*pair, input);
    if (piece.empty() || piece.size() > *out_left) return SIZE_MAX;
    *out = std::ranges::copy(piece, *out).out;
    *out_left -= piece.size();
    *in += std::exchange(*in_left, input.size()) - input.size();
  }
  return 0;
}

int iconv_close(iconv_t pair) {
  delete pair;
  return 0;
}
