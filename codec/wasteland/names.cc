#include "codec/wasteland/names.h"

#include <fmt/format.h>

#include <algorithm>

#include "codec/io/text.h"
#include "codec/wasteland/shop.h"

namespace wastefs::wasteland {
namespace {

constexpr std::int64_t kFixedLootBit = 0x80;

Strings SlugsOf(const Strings& table, std::size_t first, std::size_t count) {
  Strings slugs(count);
  for (std::size_t id = 0; id < count && first + id < table.size(); ++id) {
    std::string name = Singular(table[first + id]);
    std::erase_if(name, [](char letter) { return (letter & 0x80) != 0; });
    slugs[id] = Slug(name);
  }
  return slugs;
}

}  // namespace

std::string Singular(std::string_view name) {
  std::string singular;
  std::size_t piece = 0;
  for (const char letter : name) {
    if (letter == '\n') {
      piece = (piece + 1) % 3;
    } else if (piece != 2) {
      singular += letter;
    }
  }
  return singular;
}

IdNames::IdNames(const Strings& table)
    : skills_(SlugsOf(table, 0, kSkillCount)),
      items_(SlugsOf(table, kSkillCount, kItemCount)),
      skill_words_(MakeWords(skills_)),
      item_words_(MakeWords(items_)) {
  for (const Word& type : kItemTypes) {
    loot_words_.push_back({type.number, Own(fmt::format("random_{}", type.text))});
  }
  auto named = item_words_.begin() + 1;
  for (std::int64_t id = 0; id < std::int64_t{kItemCount}; ++id) {
    const bool has_name = named != item_words_.end() && named->number == id;
    loot_words_.push_back(
        {kFixedLootBit | id, has_name ? named++->text : Own(fmt::format("item_{}", id))});
  }
}

// A word must stand for one number, so it carries the id where a file's name would.
std::vector<Word> IdNames::MakeWords(const Strings& names) {
  std::vector<Word> words{{0, "none"}};
  for (std::size_t id = 1; id < names.size(); ++id) {
    const std::string& name = names[id];
    if (name.empty()) continue;
    const bool is_plain =
        std::count(names.begin(), names.end(), name) == 1 && !IsAllDigits(name) && name != "none";
    words.push_back({static_cast<std::int64_t>(id),
                     is_plain ? std::string_view(name) : Own(fmt::format("{}~{}", name, id))});
  }
  return words;
}

std::string_view IdNames::Skill(std::size_t id) const {
  return id < skills_.size() ? std::string_view(skills_[id]) : "";
}

std::string_view IdNames::Item(std::size_t id) const {
  return id < items_.size() ? std::string_view(items_[id]) : "";
}

bool IdNames::HasWordsFor(const Field& field) {
  return field.name == "skill" || field.name == "item" || field.name == "ammo_item" ||
         field.name == "loot";
}

std::span<const Word> IdNames::WordsFor(const Field& field) const {
  if (field.name == "loot") return loot_words_;
  const bool takes_none = field.range && field.range->min == 0;
  return std::span(field.name == "skill" ? skill_words_ : item_words_).subspan(takes_none ? 0 : 1);
}

}  // namespace wastefs::wasteland
