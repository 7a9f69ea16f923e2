#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "codec/io/change.h"
#include "codec/io/error.h"
#include "fs/fallout/check/check_fit.h"
#include "fs/fallout/names/renumbering.h"
#include "fs/fallout/slot/slot.h"

namespace wastefs::fallout {

inline constexpr std::string_view kGiveOldData = "give the old version's data with --from";

template <class... Args>
[[noreturn]] void RefuseUpgrade(fmt::format_string<Args...> format, Args&&... args) {
  throw Error(Code::kInvalid,
              "cannot upgrade: " + fmt::format(format, std::forward<Args>(args)...));
}

// What the steps of one upgrade share. They change a private reading of the slot, and write that as
// new files: no count of a document can change in place. All that it refers to outlives it.
struct Carrier {
  Slot& slot;
  SaveDat& save;
  const GameTables& older;
  const GameTables& newer;
  // The save may just as well have been made with the newer version.
  bool may_be_newer = false;
  Renumbering scripts{};
  Renumbering maps{};                            // Empty unless one has moved.
  std::map<std::string_view, Bytes> sections{};  // Of SAVE.DAT, those that are replaced.
  Changes changes{};

  void Note(std::string path, std::string what);
  // Refuses to move a thing in a save that may have it in its new place already.
  void RequireOlder(const std::string& moved) const;

  // Pairs the `saved` places of a list with the new version's, and notes what comes, goes or moves.
  Renumbering Match(const std::string& path, const Numbering& was, std::size_t saved,
                    const Numbering& is, bool has_values = false);
  // The values of a list of variables, in their new places.
  Bytes CarryInts(const std::string& path, ByteView saved, const Numbering& was,
                  const Numbering& is);

  // Of a field that holds a map's number, or no map below `least`. Returns whether it changed.
  bool RenumberMap(ByteSpan record, const Field& field, std::size_t least = 0) const;
  // The same for a line of scripts.lst, counted from `first`.
  bool RenumberScript(ByteSpan record, const Field& field, std::int64_t first = 0) const;
};

// The steps, in their order. The first may show that the save is of the older version.
void MatchMaps(Carrier& carrier);
// Returns what the upgraded maps ask of the game.
SaveNeeds UpgradeMaps(Carrier& carrier);
// Both are for Fallout 2.
void UpgradeParty(Carrier& carrier);
void UpgradeWorld(Carrier& carrier);

}  // namespace wastefs::fallout
