#include "fs/fallout/install/game_files.h"

#include <utility>

#include "codec/io/error.h"
#include "codec/io/gzip.h"
#include "codec/io/path.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

constexpr int kLastPatchNumber = 998;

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

std::string GameText::Edited() const {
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

std::optional<GameFile> GameFiles::Find(std::string_view path) {
  if (path.ends_with(".msg") && BaseName(path) == path) return FindMessages(path);
  for (std::size_t index = 0; index < install_.layers.size(); ++index) {
    const Layer& layer = install_.layers[index];
    const auto& [folder, name] = layer.disk;
    if (layer.is_archive) {
      const Archive& archive = ArchiveAt(index);
      const ArchiveMember* member = archive.Find(path);
      if (member == nullptr) continue;
      return GameFile{std::string(path), index, layer.disk,
                      std::string(archive.directory().PathOf(*member))};
    }
    if (!layer.lone_path.empty() && layer.lone_path != path) continue;
    const auto spelled = folder->Find(layer.lone_path.empty() ? JoinPath(name, path) : name);
    if (spelled) return GameFile{std::string(path), index, {folder, *spelled}};
  }
  return std::nullopt;
}

std::optional<GameFile> GameFiles::FindMessages(std::string_view name) {
  const auto in = [&](std::string_view language) {
    return Find(fmt::format("text/{}/game/{}", language, name));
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

std::vector<std::string> GameFiles::List(std::string_view directory, std::string_view suffix) {
  std::set<std::string> paths;
  const auto add = [&](std::string_view name) {
    const std::string path = JoinPath(directory, AsciiLower(name));
    if (path.ends_with(suffix)) paths.insert(path);
  };
  for (std::size_t index = 0; index < install_.layers.size(); ++index) {
    const Layer& layer = install_.layers[index];
    if (layer.is_archive) {
      std::ranges::for_each(ArchiveAt(index).List(directory), add);
    } else if (layer.lone_path.empty()) {
      for (const auto& entry : layer.disk.folder->List(JoinPath(layer.disk.name, directory))) {
        if (!entry.is_directory) add(entry.name);
      }
    } else if (ParentPath(layer.lone_path) == directory) {
      add(BaseName(layer.lone_path));
    }
  }
  return {paths.begin(), paths.end()};
}

GameText* GameFiles::Text(std::string_view path) {
  if (const auto known = texts_.find(path); known != texts_.end()) return &known->second;
  const std::optional<GameFile> file = missing_.contains(path) ? std::nullopt : Find(path);
  if (file)
    return &texts_.try_emplace(std::string(path), file->Label(), AsText(Read(*file))).first->second;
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

DiskPath GameFiles::WhereToWrite(std::string_view path) {
  const auto file = Find(path);
  if (file && file->member.empty()) return file->disk;
  const std::string full_path = AsciiLower(file ? file->path : path);
  if (file && install_.layers[file->layer].hides_loose_root) {
    return {install_.root, JoinPath(PatchFolderAbove(file->layer), full_path)};
  }
  return {install_.loose_root.folder, JoinPath(install_.loose_root.name, full_path)};
}

// The highest patch folder above an archive, or else a new one with an even number, which suits
// every engine.
std::string GameFiles::PatchFolderAbove(std::size_t archive) const {
  int highest = install_.layers[archive].patch_number.value_or(kLastPatchNumber);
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
  return fmt::format("patch{:03}.dat", highest / 2 * 2 + 2);
}

}  // namespace wastefs::fallout
