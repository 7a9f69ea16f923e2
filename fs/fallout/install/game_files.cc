#include "fs/fallout/install/game_files.h"

#include <algorithm>
#include <utility>

#include "codec/fallout/data/archive.h"
#include "codec/fallout/data/messages.h"
#include "codec/io/error.h"
#include "codec/io/gzip.h"
#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/fallout/install/install.h"

namespace wastefs::fallout {
namespace {

constexpr int kLastPatchNumber = 998;

class LayeredFiles final : public GameFiles {
 public:
  LayeredFiles(store::Workspace& workspace, Install install)
      : workspace_(workspace), install_(std::move(install)), archives_(install_.layers.size()) {}

  store::Folder& root() override { return *install_.root; }
  bool IsInstall() const override { return install_.is_whole; }

  std::optional<Game> game() override {
    if (!install_.game) install_.game = GameByContent();
    return install_.game;
  }

  std::optional<std::string> SavesFolder() override {
    const FolderPlace& loose = install_.loose_root;
    const auto name = loose.folder->Find(JoinPath(loose.name, "savegame"));
    if (!name) return std::nullopt;
    return FolderPlace{loose.folder, *name}.AbsolutePath();
  }

  std::optional<GameFile> Find(std::string_view path) override {
    for (std::size_t layer = 0; layer < install_.layers.size(); ++layer) {
      if (auto file = FindIn(layer, path)) return file;
    }
    return std::nullopt;
  }

  Bytes Read(const GameFile& file) override {
    if (file.member.empty()) {
      Bytes bytes = file.place.folder->Read(file.place.name);
      return IsGzip(bytes) ? Within(file.Label(), [&bytes] { return Gunzip(bytes); }) : bytes;
    }
    const Archive& archive = ArchiveAt(LayerOf(file));
    return Within(file.Label(), [&] { return archive.Read(*archive.Find(file.member)); });
  }

  std::vector<std::string> List(std::string_view directory) override {
    std::vector<std::string> names;
    for (std::size_t layer = 0; layer < install_.layers.size(); ++layer) {
      const FolderPlace& place = install_.layers[layer].place;
      if (install_.layers[layer].is_archive) {
        for (std::string& name : ArchiveAt(layer).List(directory)) names.push_back(std::move(name));
        continue;
      }
      for (const store::FolderEntry& entry : place.folder->List(JoinPath(place.name, directory))) {
        if (!entry.is_directory) names.push_back(AsciiLower(entry.name));
      }
    }
    std::sort(names.begin(), names.end());
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
  }

  std::optional<GameFile> FindMessages(std::string_view name) override {
    const auto in = [&](std::string_view language) {
      return Find(fmt::format("text/{}/game/{}", language, name));
    };
    auto file = install_.language.empty() ? std::nullopt : in(install_.language);
    if (!file) file = in("english");
    if (file || !install_.language.empty()) return file;
    // A translation's folder comes without the setting that selects it.
    const FolderPlace& loose = install_.loose_root;
    const auto languages = loose.folder->List(JoinPath(loose.name, "text"));
    return languages.size() == 1 ? in(languages[0].name) : std::nullopt;
  }

  ScriptHeaders& Headers() override {
    if (headers_) return *headers_;
    const auto gam = Find("data/vault13.gam");
    return headers_.emplace(workspace_,
                            gam ? ParentPath(gam->place.AbsolutePath()) : root().path());
  }

  FolderPlace PlaceToWrite(std::string_view path) override {
    const auto file = Find(path);
    if (file && file->member.empty()) return file->place;
    const FolderPlace& loose = install_.loose_root;
    if (!file || !install_.layers[LayerOf(*file)].hides_loose_root)
      return {loose.folder, JoinPath(loose.name, path)};
    return {install_.root, JoinPath(PatchFolderAbove(LayerOf(*file)), path)};
  }

  std::vector<std::string> SearchOrder() override {
    std::vector<std::string> order;
    for (const Layer& layer : install_.layers) {
      const FolderPlace& place = layer.place;
      const bool is_inside = place.folder == install_.root && !place.name.empty();
      order.push_back(is_inside ? place.name : place.AbsolutePath());
    }
    return order;
  }

  Problems Check() override {
    Problems problems = install_.problems;
    for (std::size_t layer = 0; layer < install_.layers.size(); ++layer) {
      if (!install_.layers[layer].is_archive) continue;
      const std::string& name = install_.layers[layer].place.name;
      try {
        const Archive& archive = ArchiveAt(layer);
        if (archive.directory().game == Game::kFallout2 && !archive.IsSorted()) {
          problems.push_back({Severity::kWarning, name, 0,
                              "its directory is not sorted, so the game misses some of its files"});
        }
      } catch (const Error& error) {
        problems.push_back(ErrorIn(name, error.what()));
      }
    }
    return problems;
  }

 private:
  const Archive& ArchiveAt(std::size_t layer) {
    if (!archives_[layer]) {
      const FolderPlace& place = install_.layers[layer].place;
      const std::size_t size = place.folder->Size(place.name);
      const auto read = [&place](std::size_t offset, std::size_t length) {
        return place.folder->ReadRange(place.name, offset, length);
      };
      archives_[layer] = Within(place.name, [&] { return std::make_unique<Archive>(size, read); });
    }
    return *archives_[layer];
  }

  std::optional<GameFile> FindIn(std::size_t layer, std::string_view path) {
    const FolderPlace& place = install_.layers[layer].place;
    if (install_.layers[layer].is_archive) {
      const Archive& archive = ArchiveAt(layer);
      const ArchiveMember* member = archive.Find(path);
      if (member == nullptr) return std::nullopt;
      return GameFile{place, std::string(archive.directory().PathOf(*member))};
    }
    auto name = place.folder->Find(JoinPath(place.name, path));
    if (!name) return std::nullopt;
    return GameFile{{place.folder, std::move(*name)}};
  }

  // Of a file in an archive.
  std::size_t LayerOf(const GameFile& file) const {
    const auto layer =
        std::find_if(install_.layers.begin(), install_.layers.end(), [&file](const Layer& other) {
          return other.place.folder == file.place.folder && other.place.name == file.place.name;
        });
    return static_cast<std::size_t>(layer - install_.layers.begin());
  }

  // The highest patch folder above an archive, or else a new one with an even number, which suits
  // every engine.
  std::string PatchFolderAbove(std::size_t archive) const {
    int highest = install_.layers[archive].patch_number.value_or(kLastPatchNumber);
    for (std::size_t above = 0; above < archive; ++above) {
      const Layer& layer = install_.layers[above];
      if (!layer.patch_number) continue;
      if (!layer.is_archive && *layer.patch_number % 2 == 0) return layer.place.name;
      highest = std::max(highest, *layer.patch_number);
    }
    if (highest >= kLastPatchNumber) {
      Fail(Code::kReadOnlyDisk,
           "{}: the game reads no loose file in place of this archive's; unpack it first",
           install_.layers[archive].place.name);
    }
    return fmt::format("patch{:03}.dat", highest / 2 * 2 + 2);
  }

  std::optional<Game> GameByContent() {
    for (std::size_t layer = install_.layers.size(); layer-- > 0;) {
      if (install_.layers[layer].is_archive) return ArchiveAt(layer).directory().game;
    }
    for (const char* name : {"maps", "city", "worldmap", "party", "quests"}) {
      if (Find(fmt::format("data/{}.txt", name))) return Game::kFallout2;
    }
    // Only Fallout 1 names its map files in map.msg, and only Fallout 2 its towns from 1500.
    const auto file = FindMessages("map.msg");
    if (!file) return std::nullopt;
    const Messages messages(AsText(Read(*file)));
    if (messages.Find(1500)) return Game::kFallout2;
    if (AsciiLower(messages.Find(0).value_or("")).ends_with(".map")) return Game::kFallout1;
    return std::nullopt;
  }

  store::Workspace& workspace_;
  Install install_;
  std::optional<ScriptHeaders> headers_;
  std::vector<std::unique_ptr<Archive>> archives_;  // By layer.
};

}  // namespace

std::string FolderPlace::AbsolutePath() const { return JoinPath(folder->path(), name); }

std::string GameFile::Label() const {
  std::string label = JoinPath(place.name, member);
  std::replace(label.begin(), label.end(), '\\', '/');
  return label;
}

std::shared_ptr<GameFiles> GameFiles::Open(store::Workspace& workspace, const std::string& folder) {
  auto install = FindInstall(workspace, folder);
  return install ? std::make_shared<LayeredFiles>(workspace, std::move(*install)) : nullptr;
}

}  // namespace wastefs::fallout
