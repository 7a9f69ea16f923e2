#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <vector>

#include "codec/fallout/map/map_fields.h"

namespace wastefs::fallout {

// The top byte of a sid.
enum class ScriptType : std::uint8_t { kSystem, kSpatial, kTimed, kItem, kCritter };

inline constexpr std::size_t kScriptTypes = 5;
inline constexpr std::size_t kMaxLocalsPerScript = 10000;

// Its ScriptSet owns it and the bytes that it points to, and never moves or frees them.
struct Script {
  ByteSpan record{};
  ByteSpan locals{};  // Empty until the game first uses them, or if they lie outside the pool.
  std::int32_t stored_owner = -1;
  bool is_added = false;
  bool is_removed = false;

  // The part that all types have, which follows those that differ.
  ByteSpan tail() const { return record.last(script_field::kTailSize); }

  std::int32_t sid() const { return IntAt(record, script_field::kSid); }
  std::int32_t index() const { return IntAt(tail(), script_field::kIndex); }
  std::int32_t owner() const { return IntAt(tail(), script_field::kOwner); }
  std::int32_t local_offset() const { return IntAt(tail(), script_field::kLocalOffset); }
  std::int32_t local_count() const { return IntAt(tail(), script_field::kLocalCount); }
  bool HasLostLocals() const { return locals.empty() && local_offset() >= 0 && local_count() > 0; }
};

// A map's five lists of scripts, and the pool of their local variables.
class ScriptSet {
 public:
  // Reads the lists at `offset`; throws kDamaged.
  ScriptSet(ByteSpan file, std::size_t offset, ByteSpan pool);

  std::size_t end() const { return end_; }

  // Those that are not removed, in the order of the file.
  std::vector<Script*> Live();
  Script* Find(std::int32_t sid);
  bool WasRemoved(std::int32_t sid);
  bool HasRemoved() const;

  // Throws kInvalid unless the record has the size that its sid asks for. It gets no locals.
  Script& Add(ByteView record);
  // Zeroed ones at the end of the pool, in place of any that it has.
  void AllocateLocals(Script& script, std::size_t count);
  // The game then gives it zeroed ones on first use.
  void FreeLocals(Script& script);

  // The pool comes first, since it settles where each script's locals are.
  Bytes EncodePool();
  void EncodeLists(Bytes& out) const;

 private:
  struct List {
    ByteView stored{};
    std::deque<Script> scripts{};
    std::size_t stored_scripts = 0;
  };

  // Removed ones too, in the order of the file.
  const std::multimap<std::int32_t, Script*>& BySid();
  void ReadList(ByteSpan file, List& list);
  void EncodeList(const List& list, Bytes& out) const;

  std::size_t end_;
  ByteSpan pool_;
  std::array<List, kScriptTypes> lists_;
  std::vector<Bytes> owned_;        // Added records and locals.
  std::vector<Script*> allocated_;  // Those whose locals are not in the pool yet.
  std::vector<ByteSpan> freed_;
  std::multimap<std::int32_t, Script*> by_sid_;  // Empty until it is needed.
};

// The record of a script that has not run yet.
Bytes BlankScript(std::int32_t sid, std::int32_t index);

}  // namespace wastefs::fallout
