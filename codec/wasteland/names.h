#pragma once

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "codec/io/field.h"
#include "codec/wasteland/packed_strings.h"

namespace wastefs::wasteland {

// The singular of "Kni\nfe\nves\n": a stem, then the two endings.
std::string Singular(std::string_view name);

// The skills and the items, as file names and as the words of values. It owns the text of all that
// it hands out, so it does not move.
class IdNames {
 public:
  // From the executable's table. An empty one names nothing.
  explicit IdNames(const Strings& table);
  IdNames(const IdNames&) = delete;
  IdNames& operator=(const IdNames&) = delete;

  // Empty where there is none.
  std::string_view Skill(std::size_t id) const;
  std::string_view Item(std::size_t id) const;

  // Whether a field holds a skill, an item or loot, which its name tells.
  static bool HasWordsFor(const Field& field);
  std::span<const Word> WordsFor(const Field& field) const;

 private:
  std::vector<Word> MakeWords(const Strings& names);
  std::string_view Own(std::string text) { return texts_.emplace_back(std::move(text)); }

  Strings skills_;
  Strings items_;
  std::deque<std::string> texts_;
  std::vector<Word> skill_words_;
  std::vector<Word> item_words_;  // The first is "none", where a list has the fists.
  std::vector<Word> loot_words_;
};

}  // namespace wastefs::wasteland
