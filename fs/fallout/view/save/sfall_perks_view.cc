#include "fs/fallout/view/save/sfall_perks_view.h"

#include <utility>

#include "codec/fallout/save/sfall_keys.h"

namespace wastefs::fallout {
namespace {

namespace perk_field = sfall_perk_field;

constexpr std::string_view kSfallPerkLists[] = {"traits", "perks", "selectable_perks"};

tree::Entry SfallPerkEntry(SfallPerk& perk, bool has_levels, std::string_view file) {
  // sfall changes stats as it gives a perk of the mod's list, and the save does not say which.
  const bool is_from_script = GetNumber(perk.record, perk_field::kId) <= 0;
  const auto list = [&perk, has_levels, is_from_script, file](tree::Listing& listing) {
    const tree::Record record{perk.record, {file, perk.offset}};
    if (has_levels) {
      tree::Value level = tree::FieldValue(record, perk_field::kLevel);
      if (!is_from_script) level.set = nullptr;
      listing.Add(perk_field::kLevel.name, std::move(level));
    }
    for (const Field* field : {&perk_field::kName, &perk_field::kDescription, &perk_field::kImage,
                               &perk_field::kOwner}) {
      listing.Add(field->name, tree::FieldValue(record, *field));
    }
  };
  tree::Directory directory{.list = list};
  if (is_from_script) directory.remove = [&perk] { perk.is_removed = true; };
  return {.id = SfallKeyName(SfallString(GetText(perk.record, perk_field::kName))),
          .node = std::move(directory),
          .identity = static_cast<std::uint64_t>(GetNumber(perk.record, perk_field::kOwner))};
}

}  // namespace

void AddSfallPerks(tree::Listing& listing, SfallPerkLists& lists, std::string_view file) {
  for (std::size_t kind = 0; kind < lists.size(); ++kind) {
    const auto list = [&lists, kind, file](tree::Listing& perks) {
      for (SfallPerk& perk : lists[kind]) {
        perks.entries.push_back(SfallPerkEntry(perk, kSfallPerkLists[kind] == "perks", file));
      }
    };
    listing.Add(kSfallPerkLists[kind], tree::Directory{.list = list});
  }
}

}  // namespace wastefs::fallout
