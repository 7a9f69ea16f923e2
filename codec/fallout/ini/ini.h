#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace wastefs::fallout {

// Finds names whatever the case of their ASCII letters.
struct AnyCase {
  std::size_t operator()(std::string_view name) const;
  bool operator()(std::string_view left, std::string_view right) const;
};
using NameIndex = std::unordered_map<std::string_view, std::size_t, AnyCase, AnyCase>;

struct IniEntry {
  std::string_view key{};
  std::string_view value{};
  std::size_t line = 0;  // From 1.
  bool is_cut = false;   // The line is too long, and the value has lost its end.
};

struct IniSection {
  std::string_view name{};
  std::size_t line = 0;             // Of its first header; 0 for the keys above every header.
  std::vector<IniEntry> entries{};  // Each key once, as it was last given.
  NameIndex index{};

  const IniEntry* Find(std::string_view key) const;
};

// Something that the engine passes over without a word.
struct IniOddity {
  enum class Kind : std::uint8_t {
    kRepeatedSection,
    kRepeatedKey,
    kIgnoredText,  // Neither a header nor a key.
    kBrackets,     // A header for the original engines only, as it does not begin the line.
    kLostText,     // What an overlong line loses of its value.
    kStrayKey,     // The end of an overlong line, read as a key or a header.
    kLongLine,     // Overlong, and nothing comes of it.
  };

  Kind kind = Kind::kIgnoredText;
  std::size_t line = 0;
  std::string_view text{};
  std::size_t earlier_line = 0;  // Of what is repeated.
  std::string_view section{};
  bool changes_value = false;  // Of a repeated key.
};

// maps.txt, city.txt, worldmap.txt, party.txt and the .cfg and .ini files, as Fallout 2 Community
// Edition reads them. Any text is accepted, and it must outlive this.
class Ini {
 public:
  static constexpr std::size_t kMaxLineSize = 255;

  Ini() = default;
  explicit Ini(std::string_view text);

  const IniSection* Find(std::string_view section) const;
  std::optional<std::string_view> Get(std::string_view section, std::string_view key) const;

  // In the order of their first headers.
  const std::vector<IniSection>& sections() const { return sections_; }
  const std::vector<IniOddity>& oddities() const { return oddities_; }

 private:
  class Parser;

  std::vector<IniSection> sections_;
  NameIndex index_;
  std::vector<IniOddity> oddities_;
};

}  // namespace wastefs::fallout
