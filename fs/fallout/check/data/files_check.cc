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
    if (field.name == proto_field::kScript.name) {
      game.CheckScriptIndex(notes, number & 0xFFFFFF);
      if (number >> 24 == 0) {
        notes.AddText(Severity::kGarbled, "its script has no type in the top byte",
                      ", so the game takes it for a map's; write its name in place of its number");
      }
    }
    if (field.name.ends_with("_pid")) game.CheckPid(notes.At(0, {}, field.name), number);
  }
}

void CheckListedPrototypes(Problems& problems, CheckedGame& game) {
  for (std::int32_t type = 0; type <= static_cast<std::int32_t>(ObjectType::kMisc); ++type) {
    const std::string path = PrototypeList(type << 24);
    const std::vector<std::string>* const list = game.FileList(path);
    if (list == nullptr) continue;
    const std::vector<std::string> files = game.files().List(ParentPath(path), ".pro");
    if (files.empty()) continue;  // Then the archive is only an extract.
    const Notes notes(problems, game.files().Text(path)->label);
    for (std::size_t line = 0; line < list->size(); ++line) {
      const std::string& name = (*list)[line];
      if (name.empty() || std::ranges::binary_search(files, JoinPath(ParentPath(path), name)))
        continue;
      notes.At(line + 1, {}, name).Add(Severity::kWarning, "the game has no such file");
    }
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
    const bool is_trigger = static_cast<ScriptType>(script->sid() >> 24) == ScriptType::kSpatial;
    if (is_trigger || sids.contains(script->sid())) scripts.insert(script->index());
  }
  // Without a GAM, the game keeps the variables that the map itself holds.
  CheckedGame::MapVariables variables = game.VariablesOfGam(AsciiUpper(Before(map.name(), '.')));
  if (game.files().install().is_whole && !game.files().MayHave(GamOfMap(variables.map)))
    variables.count = map.variables().size() / kIntSize;
  for (const std::int32_t index : scripts) {
    game.CheckScriptIndex(notes, index);
    game.PlaceScript(index, variables);
  }
  pids.erase(kMarkerPid);
  for (const std::int32_t pid : pids) game.CheckPid(notes, pid);
}

}  // namespace wastefs::fallout::world
