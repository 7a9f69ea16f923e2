#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/io/problem.h"
#include "fs/fallout/slot/slot.h"

// What a rule is, and what it is given. The table of all rules is in rules.cc.
namespace wastefs::fallout {

class SlotEdit;
class Inspection;

// What a rule is about. It is skipped where that cannot be read.
enum class Scope : std::uint8_t {
  kHeader,
  kGlobals,  // And the list of maps.
  kBody,     // The player, and all that follows in SAVE.DAT.
  kInPlay,   // The body, with the current map.
  kEachMap,  // Any map, even a lone one. The check runs once for each.
};

struct Rule {
  Scope scope;
  // Completes an edit as the game would, or throws. It acts only on what differs from before, so
  // that neither a line that changes nothing nor a listing can alter the result.
  void (*follow)(SlotEdit&) = nullptr;
  // Reports what is wrong with a save at rest, in which nothing is marked as added or removed.
  void (*check)(Inspection&) = nullptr;
};

// An object, and where it is.
struct HeldObject {
  Object& object;
  Object* owner;   // Null unless it is carried.
  StoredMap* map;  // Null for the player, and for what the player carries.
};

// One edit of a slot, after all its lines are set. Documents hold the new values, and records that
// were added or removed are marked so.
class SlotEdit {
 public:
  explicit SlotEdit(Slot& edited);

  Slot& slot;
  EditedBytes& bytes;  // The old value of any field, and whether a line states it.

  // The whole slot as it was. Each file of it costs a second parse.
  Slot& Before();

  // The maps that may have changed, and those of them whose scripts or objects may have.
  std::vector<StoredMap*> LoadedMaps() const;
  std::vector<StoredMap*> OpenMaps() const;
  // Null unless it is one of them.
  StoredMap* OpenCurrentMap() const;
  // Makes it one of them, so that the edit is also refused for a new finding that needs that map.
  void AlsoCheckCurrentMap() const { slot.CurrentMap(); }
  // Those that the lines have added or changed, and not removed. What rules do adds none.
  const std::vector<HeldObject>& changed_objects() const { return changed_objects_; }
  // Those of them, of one type, in which this field has changed.
  std::vector<HeldObject> Changed(ObjectType type, const Field& field) const;
  // All that lines or rules have removed so far, and all that these carried.
  std::vector<HeldObject> GoneObjects() const;
  // Those of them that the player carried, or that were on the current map.
  std::vector<HeldObject> GoneInPlay() const;
  // As Object::Equipped was before the edit.
  const Object* EquippedBefore(const Object& owner, const Field& flag) const;

  // As the header named it before the edit.
  std::string OldMapName() const;
  bool HasTravelled() const { return !slot.IsCurrentMap(OldMapName()); }
  // Whether it was the current map of a readable SAVE.DAT.
  bool WasInPlay(const StoredMap& map) const;
  // The map that was current, even if the edit resets it. Null if it is missing or damaged.
  StoredMap* OldMap() const;

 private:
  std::optional<Slot> before_;
  std::vector<HeldObject> changed_objects_;
};

// One look at a slot, which collects what is wrong.
class Inspection {
 public:
  explicit Inspection(Slot& inspected);

  Slot& slot;
  // In Scope::kInPlay the current map. In Scope::kEachMap the one in turn, whose objects may lack
  // the bare walls and scenery.
  MapFile& map() const { return *map_; }
  // In Scope::kEachMap: whether it is the current map of a readable SAVE.DAT.
  bool IsMapInPlay() const;
  // For ToRepair: of the player, or of an object that lies on the map in turn.
  std::string PathOf(const Object& object) const;

  // Findings that have the same `format` are of one kind, and many of a kind become one line.
  template <class... Args>
  Inspection& Warn(std::string_view format, const Args&... args) {
    return Add(Severity::kWarning, format, fmt::format(fmt::runtime(format), args...));
  }
  template <class... Args>
  Inspection& Fault(std::string_view format, const Args&... args) {
    return Add(Severity::kError, format, fmt::format(fmt::runtime(format), args...));
  }
  // Gives the last finding the lines of a `set` that repairs it; in Scope::kEachMap their paths are
  // below the map. They must be safe in any order and twice, so no path may hold a position.
  void ToRepair(std::string purpose, const std::vector<std::string>& lines);

  // The rest is for those who run the rules.

  // The file that findings are about from now on.
  void TurnTo(std::string_view file, MapFile* map = nullptr);
  // A finding that is never joined with others.
  void Add(Problem problem);
  // "to PURPOSE: wastefs VERB SOURCE OPERAND...", with the options that this reading has.
  std::string Repair(std::string_view purpose, std::string_view verb,
                     std::vector<std::string> operands) const;

  Problems Findings() const;
  // One of a kind of which this has more than `other`.
  std::optional<Problem> FindingBeyond(const Inspection& other) const;

 private:
  // A finding whose repair is not worded yet, since it may be joined with others.
  struct Noted {
    Problem problem{};
    std::string_view kind{};  // A literal.
    std::string source{};     // What a command calls the slot, or a map that no path can name.
    std::string purpose{};
    std::vector<std::string> lines{};
  };

  static Noted Joined(const std::vector<const Noted*>& alike);
  Inspection& Add(Severity severity, std::string_view kind, std::string cause);
  std::string Command(std::string_view purpose, std::string_view verb, const std::string& source,
                      std::vector<std::string> operands) const;

  std::vector<Noted> noted_;
  std::string file_;
  MapFile* map_ = nullptr;  // Owned by whoever called TurnTo.
  std::string source_;
  std::string directory_;  // Of the map in turn, with its slash.
};

}  // namespace wastefs::fallout
