// Prints what this system's iconv makes of each character in the code pages that the games have
// been translated into, as the tables of built_in_iconv.cc.
#include <fmt/format.h>

#include <cstdio>

#include "codec/io/code_page.h"
#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs {
namespace {

// The first name of each is one that iconv knows.
constexpr const char* kCodePageNames[] = {
    "ASCII US-ASCII",      "CP1250 WINDOWS-1250", "CP1251 WINDOWS-1251",
    "CP1252 WINDOWS-1252", "CP1253 WINDOWS-1253", "CP1254 WINDOWS-1254",
    "CP1257 WINDOWS-1257", "CP437 IBM437 437",    "CP850 IBM850 850",
    "CP852 IBM852 852",    "CP866 IBM866 866",    "KOI8-R",
    "ISO-8859-1 LATIN1",   "ISO-8859-2 LATIN2",   "GBK CP936",
    "BIG5 CP950",          "CP932 WINDOWS-31J",   "CP949 UHC"};

// Pairs of the code, as one or two bytes, and its character.
std::string TableOf(const CodePage& code_page) {
  std::string table;
  for (unsigned code = 0; code <= 0xFFFF; code = code == 0xFF ? 0x8100 : code + 1) {
    std::string bytes{static_cast<char>(code >> 8), static_cast<char>(code)};
    if (code <= 0xFF) bytes.erase(0, 1);
    const std::string text = code_page.ToUtf8(bytes);
    std::string_view rest = text;
    if (rest.empty()) continue;
    const char32_t character = TakeCharacter(rest).code;
    if (!rest.empty() || character > 0xFFFF) continue;
    // Bytes that do not convert back are left out, so that they are shown as \xNN and survive.
    if (code_page.Unescape(character == '\\' ? "\\\\" : text) != bytes) continue;
    table += fmt::format("{{{},{}}},", code, static_cast<unsigned>(character));
  }
  return table;
}

}  // namespace
}  // namespace wastefs

int main() {
  using namespace wastefs;
  std::string list;
  int number = 0;
  for (const char* names : kCodePageNames) {
    const CodePage code_page{std::string(Split(names, ' ').front())};
    std::puts(
        fmt::format("constexpr Pair kPairs{}[] = {{{}}};", ++number, TableOf(code_page)).c_str());
    list += fmt::format("{{\"{}\", kPairs{}}},", names, number);
  }
  std::puts(fmt::format("constexpr Table kTables[] = {{{}}};", list).c_str());
}
