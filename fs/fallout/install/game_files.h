#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "codec/fallout/data/archive.h"
#include "codec/fallout/data/messages.h"
#include "codec/fallout/ini/text_edit.h"
#include "codec/fallout/world/world.h"
#include "codec/io/code_page.h"
#include "fs/fallout/install/install.h"
#include "fs/fallout/install/script_headers.h"

namespace wastefs::fallout {

inline constexpr std::string_view kGlobalsPath = "data/vault13.gam";
inline constexpr std::string_view kScriptListPath = "scripts/scripts.lst";

// "maps/arcaves.gam" and "ARCAVES", from each other. The globals' GAM has the empty map.
std::string GamOfMap(std::string_view map);
std::string MapOfGam(std::string_view path);

// Where the engine finds a game path.
struct GameFile {
  std::string path{};     // The game path, with the folders of a bare MSG name filled in.
  std::size_t layer = 0;  // In Install::layers.
  DiskPath disk{};        // The loose file or the archive, spelled as on disk.
  std::string member{};   // As the archive spells it; empty for a loose file.
  std::optional<std::size_t> size{};  // Of a member, unpacked.

  // For messages: "data/data/city.txt" or "master.dat/data/city.txt".
  std::string Label() const;
};

// A name in a directory of the game.
struct GameEntry {
  std::string name{};              // As the first layer that has it spells it.
  std::optional<GameFile> file{};  // Nothing for a directory.
};

struct PrototypeFile {
  std::int32_t pid = 0;
  GameFile file{};
};

// One small file of the game, with the changes that an edit has made to it.
struct GameText {
  // Both throw kTooLarge for a text far larger than any game's.
  GameText(std::string name, std::string_view text);
  std::string Edited() const;
  bool HasChanges() const;

  // For a file that is no text: a copy of its bytes, to change in place.
  ByteSpan Record();

  // Every edit refuses a new error. The narrower its subject, the lighter the faults it refuses
  // too.
  void Refuse(Severity severity) { least_refused = std::min(least_refused, severity); }

  std::string label;  // For messages: where it was read from.
  TextEdit edit;
  Bytes record;         // Empty until it is asked for.
  bool is_new = false;  // The edit makes the file.
  Severity least_refused = Severity::kError;
};

// One reading of a game's files, in the order that its engine searches. The workspace outlives it,
// and it owns every text, archive and header that it hands out, none of which ever moves.
//
// Game paths ("data/city.txt") are in lower case, and a bare name such as "map.msg" stands for that
// file in the game's language. An archive is opened when a search first reaches it; one that is
// damaged makes that search throw, since what it hides is unknown.
class GameFiles {
 public:
  using Texts = std::map<std::string, GameText, std::less<>>;

  GameFiles(store::Workspace& workspace, Install install, CodePage code_page = CodePage());

  const Install& install() const { return install_; }
  const CodePage& code_page() const { return code_page_; }
  // Nothing where the files do not tell, as in a folder that holds only a GAM.
  std::optional<Game> game();

  std::optional<GameFile> Find(std::string_view path);
  // In every layer that has it. The first hides the others.
  std::vector<GameFile> FindAll(std::string_view path);
  // Such as "dialog/kcbob.msg", in the game's language or else in English.
  std::optional<GameFile> FindMessages(std::string_view name);
  // Also true where a damaged archive may hold it, so that reading it tells of the damage.
  bool MayHave(std::string_view path);
  // Unpacked, or inflated if it is a gzipped loose file.
  Bytes Read(const GameFile& file);
  // What all the layers have in a directory, sorted, with each name once.
  std::vector<GameEntry> Entries(std::string_view directory);
  // The files in and below a directory whose paths end in `suffix`.
  std::vector<GameFile> ListAll(std::string_view directory, std::string_view suffix);
  // Those of a pid's type that the game has, by its list or, without one, by their own pids.
  std::vector<PrototypeFile> Prototypes(std::int32_t pid);
  // The game paths of the files directly in a directory that end in `suffix`: sorted, each once.
  std::vector<std::string> List(std::string_view directory, std::string_view suffix);
  const Archive& ArchiveAt(std::size_t layer);

  // Each is read when it is first asked for. These give null for a file that the game lacks.
  GameText* Text(std::string_view path);
  std::optional<std::string_view> StoredText(std::string_view path);
  const Messages* MessagesIn(std::string_view name);
  // Also null if the file cannot be read.
  const Messages* ReadableMessages(std::string_view name);
  const world::World& World();
  // Those that lie with the globals' GAM.
  ScriptHeaders& Headers();
  // Part of an edit, for a file that the game lacks.
  GameText& Create(const std::string& path, std::string_view text);
  const Texts& loaded() const { return texts_; }

  // Where an edited copy must go for this engine to read it: the loose file itself, the loose root,
  // or a folder of patches or mods, where the loose root would not do.
  DiskPath WhereToWrite(std::string_view path);
  // Writes it there, and has the engine look there.
  void Write(std::string_view path, ByteView bytes);
  // Fallout 2 clears the prototypes of items and critters out of the loose root when it starts.
  bool IsDeletedAtStart(std::string_view path);

 private:
  std::optional<GameFile> FindIn(std::size_t layer, std::string_view path);
  std::string PatchFolderAbove(std::size_t archive) const;
  std::optional<Game> GameByContent();

  store::Workspace& workspace_;
  Install install_;
  CodePage code_page_;
  std::vector<std::optional<Archive>> archives_;  // By layer.
  std::optional<ScriptHeaders> headers_;
  Texts texts_;
  std::set<std::string, std::less<>> missing_;
  std::map<std::string, Messages, std::less<>> messages_;
  std::optional<world::World> world_;
};

}  // namespace wastefs::fallout
