#include "fs/fallout/view/data/data_files.h"

#include <algorithm>

#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::fallout::data {
namespace {

bool IsBareName(std::string_view path) { return path.find('/') == std::string_view::npos; }

}  // namespace

std::optional<GameFile> DataFiles::Find(std::string_view path) {
  return IsBareName(path) ? files_->FindMessages(path) : files_->Find(path);
}

bool DataFiles::MayHave(std::string_view path) {
  bool found = true;
  DamageIn([&] { found = Find(path).has_value(); });
  return found;
}

FolderPlace DataFiles::PlaceToWrite(std::string_view path) {
  if (!IsBareName(path)) return files_->PlaceToWrite(path);
  const std::string label = AsciiLower(Find(path).value_or(GameFile()).Label());
  return files_->PlaceToWrite(label.substr(label.rfind("text/")));
}

std::vector<std::string> DataFiles::MapGamPaths() {
  std::vector<std::string> paths;
  for (const std::string& name : files_->List("maps")) {
    if (name.ends_with(".gam")) paths.push_back("maps/" + name);
  }
  return paths;
}

SourceText* DataFiles::Text(std::string_view path) {
  if (const auto known = texts_.find(path); known != texts_.end()) return known->second.get();
  std::unique_ptr<SourceText> text;
  if (const std::optional<GameFile> file = Find(path)) {
    text = std::make_unique<SourceText>(file->Label(), AsText(files_->Read(*file)));
  }
  return texts_.emplace(path, std::move(text)).first->second.get();
}

std::optional<std::string_view> DataFiles::StoredText(std::string_view path) {
  const SourceText* const source = Text(path);
  if (source == nullptr) return std::nullopt;
  return source->edit.text();
}

const Messages* DataFiles::MessagesIn(std::string_view name) {
  if (const auto known = messages_.find(name); known != messages_.end()) return &known->second;
  const std::optional<std::string_view> text = StoredText(name);
  return text ? &messages_.emplace(name, Messages(*text)).first->second : nullptr;
}

const world::World& DataFiles::World() {
  using namespace world;
  if (world_) return *world_;
  return world_.emplace(StoredText(kMapsPath), StoredText(kCityPath), StoredText(kWorldmapPath));
}

std::vector<GameFile> DataFiles::FindReadable(const std::vector<std::string>& paths) {
  std::vector<GameFile> found;
  for (const std::string& path : paths) {
    DamageIn([&] {
      if (std::optional<GameFile> file = Find(path)) found.push_back(*std::move(file));
    });
  }
  return found;
}

std::optional<timespec> DataFiles::LastModified(const std::vector<std::string>& paths) {
  std::optional<timespec> last;
  for (const GameFile& file : FindReadable(paths)) {
    const timespec time = file.place.folder->Modified(file.place.name);
    if (!last || time.tv_sec > last->tv_sec) last = time;
  }
  return last;
}

tree::Directory DataFiles::DirectoryOf(const std::vector<std::string>& paths, tree::Form form,
                                       std::function<void(tree::Listing&)> list) {
  const auto dated_list = [this, paths, list = std::move(list)](tree::Listing& listing) {
    listing.modified = LastModified(paths);
    list(listing);
  };
  // The labels tell when another layer has come to supply a file.
  const auto dependencies = [this, paths] {
    tree::Dependencies found;
    for (const GameFile& file : FindReadable(paths)) {
      found.paths.push_back(file.place.AbsolutePath());
      found.context += file.Label() + '\n';
    }
    return found;
  };
  return {.list = dated_list, .form = form, .dependencies = dependencies};
}

}  // namespace wastefs::fallout::data
