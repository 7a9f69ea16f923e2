#include "fs/fallout/view/save/slot_maps.h"

#include <algorithm>
#include <set>

#include "codec/fallout/save/automap.h"
#include "codec/io/advice.h"
#include "codec/io/text.h"
#include "fs/fallout/rules/rules.h"
#include "fs/fallout/view/save/map_view.h"
#include "fs/fallout/view/save/pictures.h"
#include "fs/fallout/view/save/typed_names.h"

namespace wastefs::fallout {
namespace {

// False, and nothing changes, unless the listing already has the entry that is sought.
bool KeepOnlySought(Listing& listing) {
  const auto is_other = [&](const Entry& entry) { return entry.name != listing.sought; };
  if (listing.sought.empty() || std::ranges::all_of(listing.entries, is_other)) return false;
  std::erase_if(listing.entries, is_other);
  return listing.is_partial = true;
}

Entry MapEntry(Slot& slot, const std::string& file) {
  const bool exists = slot.HasMapFile(file);
  Directory directory;
  directory.list = [&slot, file, exists](Listing& listing) {
    if (!exists) FailIn(slot.PathOf(file), Code::kNotFound, "is missing, though SAVE.DAT lists it");
    StoredMap& map = ListMap(listing, slot, file);
    AddDefiningBytes(listing, "file", [&slot, file] { return slot.files().Read(file); });
    if (slot.IsEditing() || listing.is_for_sheet) return;
    // The automaps take longer to unpack than the map, so a search for something else spares them.
    if (!KeepOnlySought(listing)) AddAutomaps(listing, slot, map.content().Get(map_field::kIndex));
  };
  directory.remove = [&slot, file] { ForgetMap(slot, file); };
  if (exists) {
    directory.dependencies = [&slot, file] {
      return tree::Dependencies{{slot.PathOf(file), slot.PathOf(kAutomapFile)},
                                slot.names().Context()};
    };
    directory.fingerprint = [&slot, file] { return Hash(slot.files().Read(file)); };
  }
  const std::string_view stem = WithoutSav(file);
  return {.name = IsAscii(stem) ? std::string(stem) : slot.options().code_page.ToUtf8(stem),
          .node = std::move(directory),
          .listed = exists};
}

// How a sheet brings along a map that another save has visited.
Entry AddMap(Slot& slot, const NewEntry& request) {
  const std::string name = AsciiUpper(request.name);
  AddRawMap(slot, name, GivenBytes(request, "file"));
  return MapEntry(slot, name + ".SAV");
}

}  // namespace

void ListSlotMaps(Listing& listing, Slot& slot) {
  std::set<std::string> seen;
  for (const std::string& file : slot.save().maps()) {
    if (seen.insert(AsciiUpper(file)).second) listing.entries.push_back(MapEntry(slot, file));
  }
  listing.add = [&slot](const NewEntry& request) { return AddMap(slot, request); };
}

Changes ResetMaps(Slot& slot, const std::vector<std::string>& names) {
  WithinFile(slot.PathOf(slot.file_name()), [&] { slot.save().front(); });
  std::set<std::string> files;
  for (const std::string& name : names.empty() ? slot.save().maps() : names) {
    std::optional<std::string> listed;
    DamageIn([&] { listed = slot.ListedMap(VisitedMapNamed(slot, name)); });
    if (!listed) {
      FailIn(slot.files().path(), Code::kNotFound, "has no map {}; to see those that it has: {}",
             Quoted(name), SuggestedCommand("ls", {slot.PathOf(slot.file_name()), "maps"}));
    }
    if (!names.empty() || !slot.IsCurrentMap(*listed)) files.insert(*listed);
  }
  Changes changes;
  for (const std::string& file : files) {
    ForgetMap(slot, file);
    changes.push_back({.path = "maps/" + Printable(WithoutSav(file)), .before = ""});
  }
  return changes;
}

}  // namespace wastefs::fallout
