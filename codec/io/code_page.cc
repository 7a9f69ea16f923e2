#include "codec/io/code_page.h"

#include <iconv.h>

#include <charconv>
#include <memory>
#include <mutex>

#include "codec/io/advice.h"
#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs {

// One direction of iconv, opened on first use because most commands convert no text.
class Iconv {
 public:
  Iconv(std::string from, std::string to) : from_(std::move(from)), to_(std::move(to)) {}
  Iconv(const Iconv&) = delete;
  Iconv& operator=(const Iconv&) = delete;
  ~Iconv() {
    if (handle_ != nullptr) iconv_close(handle_);
  }

  // Converts up to the first byte that cannot be, and leaves the rest in `input`.
  std::string Take(std::string_view& input) {
    constexpr std::size_t kMostGrowth = 4;
    const std::size_t room = kMostGrowth * (input.size() + 2);
    // Not zeroed, since a caller comes back with all the rest after each byte that fails.
    const auto output = std::make_unique_for_overwrite<char[]>(room);
    char* in = const_cast<char*>(input.data());
    char* out = output.get();
    std::size_t in_left = input.size();
    std::size_t out_left = room;
    const std::lock_guard lock(mutex_);
    iconv(Handle(), &in, &in_left, &out, &out_left);
    iconv(Handle(), nullptr, nullptr, &out, &out_left);
    input.remove_prefix(input.size() - in_left);
    return {output.get(), out};
  }

 private:
  iconv_t Handle() {
    if (handle_ == nullptr) {
      iconv_t opened = iconv_open(to_.c_str(), from_.c_str());
      if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        if (kIsWindows) {
          Fail(Code::kInvalid, "{} is not a code page that Windows knows; name one such as cp1251",
               Quoted(from_ == "UTF-8" ? to_ : from_));
        }
        Fail(Code::kInvalid, "cannot convert {} to {}; `iconv -l` lists the encodings",
             Quoted(from_), Quoted(to_));
      }
      handle_ = opened;
    }
    return handle_;
  }

  std::string from_;
  std::string to_;
  std::mutex mutex_;
  iconv_t handle_ = nullptr;
};

namespace {

// Removes an escape from the front of `line`.
char TakeEscapedByte(std::string_view& line) {
  const std::string_view escape = line.substr(0, line.starts_with("\\x") ? 4 : 2);
  line.remove_prefix(escape.size());
  if (escape == "\\\\") return '\\';
  if (escape == "\\r") return '\r';
  if (escape == "\\n") return '\n';
  unsigned char byte = 0;
  const char* const end = escape.data() + escape.size();
  if (escape.size() != 4 || std::from_chars(&escape[2], end, byte, 16).ptr != end) {
    Fail(Code::kInvalid, R"({} is no escape; use \\, \r, \n or \xNN)", Quoted(escape));
  }
  return static_cast<char>(byte);
}

}  // namespace

struct CodePage::Converters {
  explicit Converters(const std::string& code_page)
      : name(code_page), to_utf8(code_page, "UTF-8"), from_utf8("UTF-8", code_page) {}

  std::string name;
  Iconv to_utf8;
  Iconv from_utf8;
};

CodePage::CodePage(const std::string& name) : converters_(std::make_shared<Converters>(name)) {}

const std::string& CodePage::name() const { return converters_->name; }

std::string CodePage::ToUtf8(std::string_view bytes) const {
  std::string text;
  while (!bytes.empty()) {
    text += converters_->to_utf8.Take(bytes);
    if (!bytes.empty()) bytes.remove_prefix(1);
  }
  return text;
}

std::string CodePage::Escape(std::string_view bytes) const {
  std::string line;
  while (!bytes.empty()) {
    const std::string converted = converters_->to_utf8.Take(bytes);
    for (std::string_view rest = converted; !rest.empty();) {
      Character character = TakeCharacter(rest);
      const bool is_at_an_end = line.empty() || (rest.empty() && bytes.empty());
      if (character.code == '\\') {
        line += "\\\\";
      } else if (character.code == '\r' || character.code == '\n') {
        line += character.code == '\r' ? "\\r" : "\\n";
      } else if (!character.is_valid) {
        AppendHexEscapes(line, character.bytes);  // From UTF-8, iconv passes on what Unicode lacks.
      } else if (!character.IsPrintable() || (character.code == ' ' && is_at_an_end)) {
        AppendHexEscapes(line, converters_->from_utf8.Take(character.bytes));
      } else {
        line += character.bytes;
      }
    }
    if (bytes.empty()) break;
    AppendHexEscapes(line, bytes.substr(0, 1));
    bytes.remove_prefix(1);
  }
  return line;
}

std::string CodePage::Unescape(std::string_view line) const {
  std::string bytes;
  while (!line.empty()) {
    const std::string_view typed = line.substr(0, line.find('\\'));
    line.remove_prefix(typed.size());
    std::string_view plain = typed;
    std::string converted = converters_->from_utf8.Take(plain);
    // A code page that has bare accents keeps them, so that what was shown converts back.
    const std::string composed = plain.empty() ? "" : Composed(typed);
    if (!plain.empty()) converted = converters_->from_utf8.Take(plain = composed);
    bytes += converted;
    if (!plain.empty()) {
      const Character character = TakeCharacter(plain);
      if (!character.is_valid) {
        Fail(Code::kInvalid, "{} is not UTF-8; save the text as UTF-8", Quoted(character.bytes));
      }
      Fail(Code::kInvalid, "{} has no {}", name(), Quoted(character.bytes));
    }
    if (!line.empty()) bytes += TakeEscapedByte(line);
  }
  return bytes;
}

}  // namespace wastefs
