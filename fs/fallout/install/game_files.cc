#include "fs/fallout/install/game_files.h"

#include <iterator>
#include <utility>

#include "codec/fallout/data/lists.h"
#include "codec/fallout/data/prototype.h"
#include "codec/io/error.h"
#include "codec/io/gzip.h"
#include "codec/io/path.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

constexpr int kLastPatchNumber = 998;
// A folder that is named to come last, and so to win, where the mods have no stated order.
constexpr std::string_view kOwnMod = "zz_wastefs.dat";
// Deeper than any of the game's directories, and an end to loops of links.
constexpr std::ptrdiff_t kDeepestSearch = 8;

bool IsBareMessageName(std::string_view path) {
  return path.ends_with(".msg") && BaseName(path) == path;
}

void RequireModestSize(std::string_view label, std::string_view text) {
  constexpr std::size_t kMostMegabytes = 8;
  constexpr std::ptrdiff_t kMostLines = 100000;
  if (text.size() > kMostMegabytes << 20 || std::ranges::count(text, '\n') > kMostLines) {
    FailIn(label, Code::kTooLarge, "it has more than {} lines or {} MB", kMostLines,
           kMostMegabytes);
  }
}

}  // namespace

std::string GamOfMap(std::string_view map) {
  return map.empty() ? std::string(kGlobalsPath) : fmt::format("maps/{}.gam", AsciiLower(map));
}

std::string MapOfGam(std::string_view path) {
  const std::string_view file = BaseName(path);
  return path == kGlobalsPath ? "" : AsciiUpper(file.substr(0, file.rfind('.')));
}

std::string GameFile::Label() const {
  std::string label = JoinPath(disk.name, member);
  std::replace(label.begin(), label.end(), '\\', '/');
  return label;
}

GameText::GameText(std::string name, std::string_view text)
    : label(std::move(name)), edit(std::string(text)) {
  RequireModestSize(label, text);
}

ByteSpan GameText::Record() {
  if (record.empty()) record = ToBytes(AsBytes(edit.text()));
  return record;
}

bool GameText::HasChanges() const {
  return is_new || edit.HasChanges() || (!record.empty() && AsText(record) != edit.text());
}

std::string GameText::Edited() const {
  if (!record.empty()) return std::string(AsText(record));
  std::string text = WithinFile(label, [this] { return edit.Result(); });
  RequireModestSize(label, text);
  return text;
}

GameFiles::GameFiles(store::Workspace& workspace, Install install, CodePage code_page)
    : workspace_(workspace),
      install_(std::move(install)),
      code_page_(std::move(code_page)),
      archives_(install_.layers.size()) {}

std::optional<Game> GameFiles::game() {
  if (!install_.game) install_.game = GameByContent();
  return install_.game;
}

std::optional<Game> GameFiles::GameByContent() {
  for (std::size_t layer = install_.layers.size(); layer-- > 0;) {
    if (install_.layers[layer].is_archive) return ArchiveAt(layer).directory().game;
  }
  for (const char* name : {"maps", "city", "worldmap", "party", "quests"}) {
    if (Find(fmt::format("data/{}.txt", name))) return Game::kFallout2;
  }
  // Only Fallout 1 names its map files in map.msg, and only Fallout 2 its towns from 1500.
  const Messages* messages = MessagesIn("map.msg");
  if (messages == nullptr) return std::nullopt;
  if (messages->Find(1500)) return Game::kFallout2;
  if (AsciiLower(messages->Find(0).value_or("")).ends_with(".map")) return Game::kFallout1;
  return std::nullopt;
}

const Archive& GameFiles::ArchiveAt(std::size_t layer) {
  std::optional<Archive>& archive = archives_[layer];
  if (archive) return *archive;
  const DiskPath& disk = install_.layers[layer].disk;
  const auto read = [disk](std::size_t offset, std::size_t length) {
    return disk.folder->ReadRange(disk.name, offset, length);
  };
  return archive.emplace(
      WithinFile(disk.name, [&] { return Archive(disk.folder->Size(disk.name), read); }));
}

std::optional<GameFile> GameFiles::FindIn(std::size_t layer, std::string_view path) {
  const auto& [folder, name] = install_.layers[layer].disk;
  if (install_.layers[layer].is_archive) {
    const Archive& archive = ArchiveAt(layer);
    const ArchiveMember* member = archive.Find(path);
    if (member == nullptr) return std::nullopt;
    return GameFile{AsciiLower(path),
                    layer,
                    {folder, name},
                    std::string(archive.directory().PathOf(*member)),
                    member->size};
  }
  const std::string& lone_path = install_.layers[layer].lone_path;
  if (!lone_path.empty() && lone_path != path) return std::nullopt;
  const auto spelled = folder->Find(lone_path.empty() ? JoinPath(name, path) : name);
  if (!spelled) return std::nullopt;
  return GameFile{AsciiLower(path), layer, {folder, *spelled}};
}

std::optional<GameFile> GameFiles::Find(std::string_view path) {
  if (IsBareMessageName(path)) return FindMessages(JoinPath("game", path));
  for (std::size_t layer = 0; layer < install_.layers.size(); ++layer) {
    if (auto file = FindIn(layer, path)) return file;
  }
  return std::nullopt;
}

std::vector<GameFile> GameFiles::FindAll(std::string_view path) {
  std::vector<GameFile> files;
  for (std::size_t layer = 0; layer < install_.layers.size(); ++layer) {
    if (auto file = FindIn(layer, path)) files.push_back(*std::move(file));
  }
  return files;
}

std::optional<GameFile> GameFiles::FindMessages(std::string_view name) {
  const auto in = [&](std::string_view language) {
    return Find(fmt::format("text/{}/{}", language, name));
  };
  auto file = install_.language.empty() ? std::nullopt : in(install_.language);
  if (!file) file = in("english");
  if (file || !install_.language.empty()) return file;
  // A translation's folder comes without the setting that selects it.
  const DiskPath& loose = install_.loose_root;
  const auto languages = loose.folder->List(JoinPath(loose.name, "text"));
  return languages.size() == 1 ? in(languages[0].name) : std::nullopt;
}

bool GameFiles::MayHave(std::string_view path) {
  bool found = true;
  DamageIn([&] { found = Find(path).has_value(); });
  return found;
}

Bytes GameFiles::Read(const GameFile& file) {
  return WithinFile(file.Label(), [&] {
    if (file.member.empty()) {
      Bytes bytes = file.disk.folder->Read(file.disk.name);
      return IsGzip(bytes) ? Gunzip(bytes) : std::move(bytes);
    }
    const Archive& archive = ArchiveAt(file.layer);
    return archive.Read(*archive.Find(file.member));
  });
}

std::vector<GameEntry> GameFiles::Entries(std::string_view directory) {
  std::map<std::string, GameEntry> merged;
  for (std::size_t layer = 0; layer < install_.layers.size(); ++layer) {
    const auto add = [&](std::string_view name, bool is_directory) {
      if (name.empty()) return;
      const auto [known, is_new] =
          merged.try_emplace(AsciiLower(name), GameEntry{std::string(name)});
      if (is_directory) known->second.file.reset();
      if (is_new && !is_directory)
        known->second.file = FindIn(layer, JoinPath(directory, known->first));
    };
    const auto& [folder, name] = install_.layers[layer].disk;
    const std::string& lone_path = install_.layers[layer].lone_path;
    if (install_.layers[layer].is_archive) {
      for (const ArchiveEntry& entry : ArchiveAt(layer).List(directory))
        add(entry.name, entry.member == nullptr);
    } else if (lone_path.empty()) {
      for (const store::FolderEntry& entry : folder->List(JoinPath(name, directory))) {
        if (!entry.name.starts_with('.')) add(entry.name, entry.is_directory);
      }
    } else if (ParentPath(lone_path) == directory) {
      add(BaseName(lone_path), false);
    }
  }
  std::vector<GameEntry> entries;
  entries.reserve(merged.size());
  for (auto& each : merged) entries.push_back(std::move(each.second));
  return entries;
}

std::vector<std::string> GameFiles::List(std::string_view directory, std::string_view suffix) {
  std::vector<std::string> paths;
  for (const GameEntry& entry : Entries(directory)) {
    if (entry.file && entry.file->path.ends_with(suffix)) paths.push_back(entry.file->path);
  }
  return paths;
}

std::vector<GameFile> GameFiles::ListAll(std::string_view directory, std::string_view suffix) {
  std::vector<GameFile> files;
  for (GameEntry& entry : Entries(directory)) {
    if (entry.file) {
      if (entry.file->path.ends_with(suffix)) files.push_back(*std::move(entry.file));
    } else if (std::ranges::count(directory, '/') < kDeepestSearch) {
      std::ranges::move(ListAll(JoinPath(directory, AsciiLower(entry.name)), suffix),
                        std::back_inserter(files));
    }
  }
  return files;
}

std::vector<PrototypeFile> GameFiles::Prototypes(std::int32_t pid) {
  std::vector<PrototypeFile> found;
  const std::string folder = PrototypeFolder(pid);
  if (const auto list = StoredText(PrototypeList(pid))) {
    std::int32_t listed = pid >> 24 << 24;
    for (const std::string& name : ParseFileList(*list)) {
      ++listed;
      auto file = name.empty() ? std::nullopt : Find(JoinPath(folder, name));
      if (file) found.push_back({listed, *std::move(file)});
    }
    return found;
  }
  for (const GameFile& file : ListAll(folder, ".pro")) {
    DamageIn([&] { found.push_back({PidOfPrototype(Read(file)), file}); });
  }
  return found;
}

GameText& GameFiles::Create(const std::string& path, std::string_view text) {
  GameText& file = texts_.try_emplace(path, WhereToWrite(path).name, text).first->second;
  file.is_new = true;
  return file;
}

GameText* GameFiles::Text(std::string_view path) {
  if (const auto known = texts_.find(path); known != texts_.end()) return &known->second;
  const std::optional<GameFile> file = missing_.contains(path) ? std::nullopt : Find(path);
  // One file has one text, under whichever name it is asked for.
  if (file && file->path != path) return Text(file->path);
  if (file)
    return &texts_.try_emplace(file->path, file->Label(), AsText(Read(*file))).first->second;
  missing_.emplace(path);
  return nullptr;
}

std::optional<std::string_view> GameFiles::StoredText(std::string_view path) {
  const GameText* const text = Text(path);
  if (text == nullptr) return std::nullopt;
  return text->edit.text();
}

const Messages* GameFiles::MessagesIn(std::string_view name) {
  if (const auto known = messages_.find(name); known != messages_.end()) return &known->second;
  const std::optional<std::string_view> text = StoredText(name);
  return text ? &messages_.emplace(name, Messages(*text)).first->second : nullptr;
}

const Messages* GameFiles::ReadableMessages(std::string_view name) {
  const Messages* messages = nullptr;
  DamageIn([&] { messages = MessagesIn(name); });
  return messages;
}

const world::World& GameFiles::World() {
  using namespace world;
  if (world_) return *world_;
  return world_.emplace(StoredText(kMapsPath), StoredText(kCityPath), StoredText(kWorldmapPath));
}

ScriptHeaders& GameFiles::Headers() {
  if (headers_) return *headers_;
  const auto gam = Find(kGlobalsPath);
  return headers_.emplace(workspace_,
                          gam ? ParentPath(gam->disk.AbsolutePath()) : install_.root->path());
}

bool GameFiles::IsDeletedAtStart(std::string_view path) {
  const bool is_swept = path.starts_with("proto/items/") || path.starts_with("proto/critters/");
  return is_swept && path.ends_with(".pro") && install_.is_whole && game() == Game::kFallout2;
}

DiskPath GameFiles::WhereToWrite(std::string_view path) {
  const DiskPath& loose = install_.loose_root;
  const auto file = Find(path);
  if (!file) return {loose.folder, JoinPath(loose.name, path)};
  const Layer& layer = install_.layers[file->layer];
  const bool is_deleted = IsDeletedAtStart(path);
  if (!layer.is_archive && !(is_deleted && layer.disk == loose)) return file->disk;
  if (is_deleted && install_.reads_mods)
    return {install_.root, fmt::format("mods/{}/{}", kOwnMod, file->path)};
  if (is_deleted || layer.hides_loose_root)
    return {install_.root, JoinPath(PatchFolderAbove(file->layer), file->path)};
  return {loose.folder, JoinPath(loose.name, file->path)};
}

void GameFiles::Write(std::string_view path, ByteView bytes) {
  const std::optional<GameFile> old = Find(path);
  const DiskPath disk = WhereToWrite(path);
  disk.folder->Write(disk.name, ToBytes(bytes));
  if (!old || old->disk == disk || !install_.reads_mods || !IsDeletedAtStart(path)) return;
  // Where the loose one survives, as a read-only file does on Windows, it hides every mod's.
  if (old->member.empty()) old->disk.folder->Write(old->disk.name, ToBytes(bytes));
  store::Folder& root = *install_.root;
  if (!root.Find(kModsOrder)) return;
  TextEdit order(std::string(AsText(root.Read(kModsOrder))));
  if (Trim(order.LineAround(order.End())) == kOwnMod) return;
  order.AddLinesAfter(order.End(), kOwnMod);
  root.Write(kModsOrder, ToBytes(AsBytes(order.Result())));
}

// The highest patch folder above an archive, or else a new one with an even number, which suits
// every engine.
std::string GameFiles::PatchFolderAbove(std::size_t archive) const {
  const Layer& holder = install_.layers[archive];
  int highest = holder.patch_number.value_or(holder.hides_loose_root ? kLastPatchNumber : -2);
  for (std::size_t above = 0; above < archive; ++above) {
    const Layer& layer = install_.layers[above];
    if (!layer.patch_number) continue;
    if (!layer.is_archive && *layer.patch_number % 2 == 0) return layer.disk.name;
    highest = std::max(highest, *layer.patch_number);
  }
  if (highest >= kLastPatchNumber) {
    FailIn(install_.layers[archive].disk.name, Code::kReadOnlyDisk,
           "the game reads no loose file in place of this archive's; unpack it first");
  }
  return install_.PatchName(highest / 2 * 2 + 2);
}

}  // namespace wastefs::fallout
