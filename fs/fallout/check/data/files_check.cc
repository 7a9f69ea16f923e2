// The checks of messages, prototypes and maps, of which a game has thousands.

#include <algorithm>
#include <set>

#include "codec/fallout/data/prototype.h"
#include "codec/fallout/map/map_file.h"
#include "codec/fallout/names/name_source.h"
#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/fallout/check/data/checked_game.h"

namespace wastefs::fallout::world {
namespace {

// The game finds a prototype by its line in the list, and then knows it by the pid inside.
void CheckLineOfPrototype(const Notes& notes, std::string_view path, std::int32_t pid,
                          CheckedGame& game) {
  const std::string folder = ParentPath(path);
  const std::string list_path = fmt::format("{}/{}.lst", folder, BaseName(folder));
  const std::vector<std::string>* const list = game.FileList(list_path);
  if (list == nullptr) return;
  const std::string* const listed = EntryAt(list, (pid & 0xFFFFFF) - 1);
  if (listed != nullptr && *listed == BaseName(path) && PrototypeList(pid) == list_path) return;
  const auto line = std::ranges::find(*list, BaseName(path));
  if (line == list->end()) {
    notes.Add(Severity::kWarning, "no line of {} names it, so the game never reads it",
              BaseName(list_path));
  } else {
    notes.AddText(Severity::kMisread,
                  fmt::format("its pid is not that of its line in {}", BaseName(list_path)),
                  fmt::format(": it says {}, and is on line {}", pid, line - list->begin() + 1));
  }
}

// UTF-8 as a code page would have it, with one byte for each character. Empty for other text.
std::string WithOneByteEach(std::string_view text) {
  std::string narrow;
  while (!text.empty()) {
    const Character character = TakeCharacter(text);
    if (!character.is_valid) return "";
    narrow += character.bytes.front();
  }
  return narrow;
}

}  // namespace

void CheckMessageFile(const Notes& notes, std::string_view /*path*/, ByteView bytes,
                      CheckedGame& game) {
  if (!CheckPlainText(notes, AsText(bytes))) return;
  std::optional<Problem> fault = Messages(AsText(bytes)).fault();
  if (!fault) return;
  // Repositories keep translations in UTF-8, and convert them when they are packed.
  const std::string packed = game.files().install().is_whole ? "" : WithOneByteEach(AsText(bytes));
  if (const auto other = Messages(packed).fault(); !packed.empty() && other != fault) {
    fault->severity = Severity::kWarning;
    fault->detail = " in UTF-8; it fits once it is converted to the game's code page";
    if (other) notes.Add(*other);
  }
  notes.Add(*fault);
}

void CheckPrototypeFile(const Notes& notes, std::string_view path, ByteView bytes,
                        CheckedGame& game) {
  const std::vector<Field> fields = PrototypeFields(bytes);
  CheckLineOfPrototype(notes, path, PidOfPrototype(bytes), game);
  for (const Field& field : fields) {
    const auto number = static_cast<std::int32_t>(GetNumber(bytes, field));
    if (number <= 0) continue;
    if (field.name == proto_field::kScript.name) game.CheckScriptIndex(notes, number & 0xFFFFFF);
    if (field.name.ends_with("_pid")) game.CheckPid(notes.At(0, {}, field.name), number);
  }
}

void CheckCleanMap(const Notes& notes, std::string_view /*path*/, ByteView bytes,
                   CheckedGame& game) {
  MapFile map(ToBytes(bytes));
  std::set<std::int32_t> scripts{map.Get(map_field::kScript) - 1};
  std::set<std::int32_t> pids;
  std::set<std::int32_t> sids;
  for (const ObjectSpan& object : map.FindObjects()) {
    pids.insert(IntAt(bytes.subspan(object.offset), object_field::kPid));
    sids.insert(IntAt(bytes.subspan(object.offset), object_field::kSid));
  }
  // The mapper leaves the scripts of deleted objects behind, and those never run.
  for (const Script* script : map.scripts().Live()) {
    if (sids.contains(script->sid())) scripts.insert(script->index());
  }
  for (const std::int32_t index : scripts) game.CheckScriptIndex(notes, index);
  for (const std::int32_t pid : pids) game.CheckPid(notes, pid);
}

}  // namespace wastefs::fallout::world
