#include "codec/fallout/ini/ini.h"

#include "codec/fallout/ini/notes.h"
#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

[[noreturn]] void FailAsRepeated(std::size_t line, std::size_t earlier_line) {
  throw Error({.line = line,
               .cause = fmt::format("repeats line {}; remove both in sources/", earlier_line),
               .code = Code::kInvalid});
}

}  // namespace

std::size_t AnyCase::operator()(std::string_view name) const {
  std::size_t hash = 0;
  for (const char byte : name) hash = hash * 131 + (static_cast<unsigned char>(byte) | 0x20U);
  return hash;
}

bool AnyCase::operator()(std::string_view left, std::string_view right) const {
  return EqualsIgnoringCase(left, right);
}

const IniEntry* IniSection::Find(std::string_view key) const {
  const auto found = index.find(key);
  return found == index.end() ? nullptr : &entries[found->second];
}

class Ini::Parser {
 public:
  explicit Parser(Ini& ini) : ini_(ini) {}

  void Read(const Piece& piece) {
    line_ = piece.line;
    const std::string_view live = Before(Before(piece.text, '\0'), ';');
    const std::string_view text = Trim(live);
    const bool is_header = text.starts_with('[') && text.find(']') != std::string_view::npos;
    const std::size_t equals = text.find('=');
    const bool is_key = !is_header && equals != std::string_view::npos;
    if (piece.is_remainder) NoteRemainder(text, is_header || is_key);
    if (is_header) {
      Enter(Trim(Before(text.substr(1), ']')), line_);
    } else if (is_key) {
      Set({Trim(text.substr(0, equals)), Trim(text.substr(equals + 1)), line_});
    }
    open_entry_ = is_key && piece.is_cut && live.size() == piece.text.size() ? last_set_ : nullptr;
    if (is_header || piece.is_remainder || text.empty()) return;
    if (text.find(']', text.find('[')) != std::string_view::npos) return NoteLateBracket(text);
    if (is_key || IsCommentedOut(text) || text == kByteOrderMark || text == "\x1A") return;
    Here().Add(Severity::kWarning, "the game ignores {}, which is no section or key", Quoted(text));
  }

 private:
  Notes Here(std::string_view key = {}) const {
    return notes_.At(line_, current_ ? ini_.sections_[*current_].name : "", key);
  }

  void NoteLateBracket(std::string_view text) const {
    if (text.starts_with(kByteOrderMark)) {
      Here().Add(Severity::kError,
                 "the byte-order mark hides this section from the Community Edition; save the file "
                 "without one");
    } else {
      Here().Add(Severity::kMisread,
                 "{} starts a section in the original game, but not in the Community Edition",
                 Quoted(text));
    }
  }

  void NoteRemainder(std::string_view text, bool takes_effect) {
    const std::string too_long = fmt::format("the line is longer than {} bytes", kMaxLineSize);
    if (open_entry_ != nullptr && !text.empty()) {
      open_entry_->is_cut = true;
      Here().AddText(Severity::kGarbled, too_long, ", so its value loses " + Quoted(text));
    } else if (takes_effect) {
      Here().AddText(Severity::kMisread, too_long,
                     ", so " + Quoted(text) + " is a line of its own");
    } else if (ini_.problems_.empty() || ini_.problems_.back().line != line_) {
      Here().AddText(Severity::kWarning, too_long, ", so its end is read as a new line");
    }
  }

  void Enter(std::string_view name, std::size_t line) {
    const auto [found, is_new] = ini_.index_.emplace(name, ini_.sections_.size());
    current_ = found->second;
    if (is_new) return ini_.sections_.push_back({.name = name, .line = line});
    IniSection& section = ini_.sections_[found->second];
    section.repeated_line = line;
    Here().AddText(Severity::kWarning, "the section is repeated, and the game merges the two",
                   fmt::format("; the first is on line {}", section.line));
  }

  void Set(IniEntry entry) {
    if (!current_) Enter("unknown", 0);
    IniSection& section = ini_.sections_[*current_];
    const auto [found, is_new] = section.index.emplace(entry.key, section.entries.size());
    if (is_new) section.entries.emplace_back();
    last_set_ = &section.entries[found->second];
    if (!is_new) {
      entry.earlier_line = last_set_->line;
      const bool is_same = EqualsIgnoringCase(last_set_->value, entry.value);
      Here(entry.key).AddText(
          Severity::kWarning, "the key is a duplicate",
          fmt::format(" of line {}{}", last_set_->line, is_same ? "" : ", whose value is lost"));
    }
    *last_set_ = entry;
  }

  Ini& ini_;
  Notes notes_{ini_.problems_, ""};
  std::size_t line_ = 0;
  std::optional<std::size_t> current_;
  IniEntry* last_set_ = nullptr;
  IniEntry* open_entry_ = nullptr;  // Its value ran to the end of the piece before this one.
};

Ini::Ini(std::string_view text) {
  Parser parser(*this);
  PieceReader reader(text, kMaxLineSize);
  while (const std::optional<Piece> piece = reader.Next()) parser.Read(*piece);
}

const IniSection* Ini::Find(std::string_view section) const {
  const auto found = index_.find(section);
  return found == index_.end() ? nullptr : &sections_[found->second];
}

std::optional<std::string_view> Ini::Get(std::string_view section, std::string_view key) const {
  const IniSection* const found = Find(section);
  const IniEntry* const entry = found != nullptr ? found->Find(key) : nullptr;
  if (entry == nullptr) return std::nullopt;
  return entry->value;
}

bool IsCommentedOut(std::string_view line) {
  return line.starts_with('#') || line.starts_with("//");
}

void RequireIniValue(std::string_view text) {
  if (Before(text, '\0') != text || text.find_first_of(";\r\n") != std::string_view::npos) {
    Fail(Code::kInvalid, "the game ends a value at a semicolon or a line end");
  }
  if (Trim(text) != text) Fail(Code::kInvalid, "the game drops blanks at either end");
}

void RemoveIniKey(TextEdit& file, const IniEntry& entry) {
  if (entry.earlier_line != 0) FailAsRepeated(entry.line, entry.earlier_line);
  file.RemoveLine(entry.value);
}

void RemoveIniSection(TextEdit& file, const IniSection& section) {
  if (section.repeated_line != 0) FailAsRepeated(section.repeated_line, section.line);
  file.RemoveLine(section.name, true);
  for (const IniEntry& entry : section.entries) RemoveIniKey(file, entry);
}

}  // namespace wastefs::fallout
