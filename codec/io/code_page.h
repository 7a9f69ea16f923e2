#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace wastefs {

// Converts between a game's bytes and UTF-8, on any thread.
class CodePage {
 public:
  // Any name that iconv knows. An unknown one is reported on first use.
  explicit CodePage(const std::string& name = "WINDOWS-1252");

  const std::string& name() const;

  // Plain UTF-8, for names; bytes that the code page lacks are dropped.
  std::string ToUtf8(std::string_view bytes) const;

  // One line with the escapes \\, \r, \n and \xNN, which Unescape turns into the same bytes.
  std::string Escape(std::string_view bytes) const;
  std::string Unescape(std::string_view line) const;

 private:
  struct Converters;
  std::shared_ptr<Converters> converters_;
};

}  // namespace wastefs
