#include "codec/io/text.h"
#include "codec/wasteland/character.h"
#include "fs/wasteland/rules/rules.h"
#include "fs/wasteland/view/nodes.h"

namespace wastefs::wasteland {
namespace {

// Nodes hold a copy of it.
class CharacterView {
 public:
  CharacterView(GameFolder& game, const tree::Record& record)
      : game_(game), record_(record), character_(record.bytes) {}

  void List(tree::Listing& listing) const {
    tree::Value name = GameValue(game_, record_, kCharacterName);
    name.defines_entry = true;
    listing.Add(kCharacterName.name, std::move(name));
    AddGameValues(listing, game_, record_, kCharacterFields);
    listing.Add("afflictions", FieldDirectory(game_, record_, kAfflictionFields));
    listing.Add("skills",
                tree::Directory{[view = *this](auto& skills) { view.ListSkills(skills); }});
    listing.Add("items", tree::Directory{[view = *this](auto& items) { view.ListItems(items); }});
  }

 private:
  // The skills that the character lacks are unlisted, and read as 0.
  void ListSkills(tree::Listing& listing) const {
    for (std::size_t skill = 1; skill <= 0xFF; ++skill) {
      const std::optional<std::size_t> slot = character_.FindSkill(skill);
      if (!slot && skill >= kSkillCount) continue;
      tree::Value level{
          .type = {.range = Range{0, 0xFF}},
          .origin = slot ? record_.Part(Character::SkillOffset(*slot) + 1).origin : record_.origin,
          .get = [character = character_,
                  skill] { return tree::Datum(std::int64_t{character.SkillLevel(skill)}); },
          .set =
              [character = character_, skill](const tree::Datum& datum) {
                character.SetSkillLevel(skill, static_cast<std::uint8_t>(AsIndex(datum)));
              }};
      AddNumbered(listing, skill, std::move(level), game_.names().Skill(skill)).listed =
          slot.has_value();
    }
  }

  // By slot. An item's name opens the first slot that holds it.
  void ListItems(tree::Listing& listing) const {
    for (std::size_t slot = 1; slot <= kSlotCount; ++slot) {
      if (character_.ItemIn(slot) != 0) AddNumbered(listing, slot, ItemDirectory(slot));
    }
    for (const Word& item : game_.names().WordsFor(kCarriedItem)) {
      if (const auto slot = character_.FindItem(static_cast<std::size_t>(item.number))) {
        listing.Add(item.text, ItemDirectory(*slot)).listed = false;
      }
    }
    listing.add = [view = *this](const tree::NewEntry& request) { return view.AddItem(request); };
  }

  tree::Directory ItemDirectory(std::size_t slot) const {
    return {.list = [view = *this, slot](tree::Listing& listing) { view.ListItem(listing, slot); },
            .remove = [&game = game_, character = character_,
                       slot] { DropItem(game, character, slot); }};
  }

  void ListItem(tree::Listing& listing, std::size_t slot) const {
    const tree::Record carried = record_.Part(Character::ItemOffset(slot));
    tree::Value item = GameValue(game_, carried, kCarriedItem);
    item.defines_entry = true;
    listing.Add(kCarriedItem.name, std::move(item));
    listing.AddField(carried, kCarriedAmmo);
    listing.AddField(carried, kCarriedJam);
  }

  // A number asks for that slot, and an item's name for the first free one.
  tree::Entry AddItem(const tree::NewEntry& request) const {
    const bool is_slot = request.label.empty() && IsAllDigits(request.name);
    const std::size_t slot = is_slot ? SlotNumbered(request.name) : FreeSlotOf(character_);
    GiveItem(game_, character_, slot, is_slot ? ItemGiven(request) : ItemNamed(request));
    return {.id = std::to_string(slot), .node = ItemDirectory(slot)};
  }

  std::size_t SlotNumbered(std::string_view number) const {
    const auto slot = static_cast<std::size_t>(ParseDecimal(number).value_or(0));
    if (slot == 0 || slot > kSlotCount) {
      FreeSlotOf(character_);  // A full pack is the better reason, if it is one.
      Fail(Code::kNotFound, "items are numbered from 1 to {}", kSlotCount);
    }
    if (character_.ItemIn(slot) != 0) Fail(Code::kExists, "this edit has filled that slot already");
    return slot;
  }

  std::size_t ItemGiven(const tree::NewEntry& request) const {
    const auto given = [&](const Field& field) {
      return request.given(field.name, GameValue(game_, record_, field).type);
    };
    if (const auto item = given(kCarriedItem)) return AsIndex(*item);
    if (given(kCarriedAmmo) || given(kCarriedJam))
      Fail(Code::kIncomplete, "the slot is empty; set its `item`");
    return kCanteen;  // A slot cannot be empty and exist, and every ranger starts with one.
  }

  std::size_t ItemNamed(const tree::NewEntry& request) const {
    const std::string typed =
        request.label.empty() ? request.name : request.label + '~' + request.name;
    const auto item = FindWord(game_.names().WordsFor(kCarriedItem), typed);
    if (!item) Fail(Code::kNotFound, "no item has this name; items/ at the root lists them");
    return static_cast<std::size_t>(*item);
  }

  GameFolder& game_;
  tree::Record record_;
  Character character_;
};

}  // namespace

tree::Directory CharacterDirectory(GameFolder& game, const tree::Record& record) {
  return {[view = CharacterView(game, record)](tree::Listing& listing) { view.List(listing); }};
}

}  // namespace wastefs::wasteland
