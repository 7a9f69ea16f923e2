#include "codec/fallout/ini/ini.h"

#include "codec/fallout/ini/scan.h"
#include "codec/io/text.h"

namespace wastefs::fallout {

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
    const std::string_view text = TrimSpace(live);
    const bool is_header = text.starts_with('[') && text.find(']') != std::string_view::npos;
    const std::size_t equals = text.find('=');
    const bool is_key = !is_header && equals != std::string_view::npos;
    if (piece.is_remainder) NoteRemainder(text, is_header || is_key);
    if (is_header) {
      Enter(TrimSpace(Before(text.substr(1), ']')), line_);
    } else if (is_key) {
      Set({TrimSpace(text.substr(0, equals)), TrimSpace(text.substr(equals + 1)), line_});
    }
    open_entry_ = is_key && piece.is_cut && live.size() == piece.text.size() ? last_set_ : nullptr;
    if (is_header || piece.is_remainder || text.empty()) return;
    if (text.find(']', text.find('[')) != std::string_view::npos) {
      Note(Kind::kBrackets, text);
    } else if (!is_key) {
      Note(Kind::kIgnoredText, text);
    }
  }

 private:
  using Kind = IniOddity::Kind;

  IniOddity& Note(Kind kind, std::string_view text, std::size_t earlier_line = 0) {
    const std::string_view section = current_ ? ini_.sections_[*current_].name : "";
    return ini_.oddities_.emplace_back(IniOddity{kind, line_, text, earlier_line, section});
  }

  void NoteRemainder(std::string_view text, bool takes_effect) {
    const bool is_lost = open_entry_ != nullptr && !text.empty();
    if (is_lost) open_entry_->is_cut = true;
    if (takes_effect || is_lost) {
      Note(is_lost ? Kind::kLostText : Kind::kStrayKey, text);
    } else if (ini_.oddities_.empty() || ini_.oddities_.back().line != line_) {
      Note(Kind::kLongLine, text);
    }
  }

  void Enter(std::string_view name, std::size_t line) {
    const auto [found, is_new] = ini_.index_.emplace(name, ini_.sections_.size());
    if (is_new) {
      ini_.sections_.push_back({.name = name, .line = line});
    } else {
      Note(Kind::kRepeatedSection, name, ini_.sections_[found->second].line);
    }
    current_ = found->second;
  }

  void Set(const IniEntry& entry) {
    if (!current_) Enter("unknown", 0);
    IniSection& section = ini_.sections_[*current_];
    const auto [found, is_new] = section.index.emplace(entry.key, section.entries.size());
    if (is_new) section.entries.emplace_back();
    last_set_ = &section.entries[found->second];
    if (!is_new) {
      Note(Kind::kRepeatedKey, entry.key, last_set_->line).changes_value =
          !EqualsIgnoringCase(last_set_->value, entry.value);
    }
    *last_set_ = entry;
  }

  Ini& ini_;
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

}  // namespace wastefs::fallout
