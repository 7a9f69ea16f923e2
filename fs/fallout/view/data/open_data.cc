#include "fs/fallout/view/data/open_data.h"

#include "codec/io/text.h"
#include "fs/fallout/check/validation.h"
#include "fs/fallout/names/names.h"
#include "fs/fallout/view/data/lone_gam.h"
#include "fs/fallout/view/data/variables.h"
#include "fs/fallout/view/data/world_map.h"
#include "fs/fallout/view/save/open_saves.h"

namespace wastefs::fallout {
namespace data {
namespace {

std::string_view FileNameOf(std::string_view path) { return path.substr(path.rfind('/') + 1); }

// Vault 13 is also a map, whose GAM has the same file name as the globals'.
std::string_view SourceName(std::string_view path) {
  return path == "maps/vault13.gam" ? "map_vault13.gam" : FileNameOf(path);
}

std::string MapOfGam(std::string_view path) {
  const std::string_view file = FileNameOf(path);
  return path == kGlobalsPath ? "" : AsciiUpper(file.substr(0, file.rfind('.')));
}

std::optional<VariablesFile> OpenVariables(DataFiles& data, const std::string& path) {
  SourceText* const source = data.Text(path);
  if (source == nullptr) return std::nullopt;
  return VariablesFile{*source, MapOfGam(path), data.files().Headers(), data.code_page()};
}

tree::Directory VariablesOf(DataFiles& data, const std::string& path) {
  const auto list = [&data, path](tree::Listing& listing) {
    if (const auto file = OpenVariables(data, path)) ListVariables(listing, *file);
  };
  tree::Directory directory = data.DirectoryOf({path}, tree::Form::kFolderAndSheet, list);
  directory.dependencies = [&data, path, of_gam = directory.dependencies] {
    tree::Dependencies found = of_gam();
    std::string header;
    DamageIn([&] { header = data.files().Headers().Path(MapOfGam(path)); });
    found.context += header;
    if (!header.empty()) found.paths.push_back(header);
    return found;
  };
  return directory;
}

void ListMapsWithVariables(tree::Listing& listing, DataFiles& data) {
  for (const std::string& path : data.MapGamPaths()) {
    if (MapOfGam(path).empty()) continue;
    listing.Add(MapOfGam(path), tree::Directory{[&data, path](tree::Listing& map) {
                  map.Add("vars", VariablesOf(data, path));
                  AddVariableNames(map, "var_names.txt",
                                   [&data, path] { return OpenVariables(data, path); });
                }});
  }
}

std::vector<std::string> PresentSources(DataFiles& data) {
  std::vector<std::string> paths = SourcePaths();
  std::erase_if(paths, [&data](const std::string& path) { return !data.MayHave(path); });
  DamageIn([&] {
    for (std::string& path : data.MapGamPaths()) paths.push_back(std::move(path));
  });
  return paths;
}

void ListSources(tree::Listing& listing, DataFiles& data) {
  const std::vector<std::string> paths = PresentSources(data);
  listing.modified = data.LastModified(paths);
  for (const std::string& path : paths) {
    const auto read = [&data, path] { return ToBytes(AsBytes(data.Text(path)->edit.text())); };
    const auto write = [&data, path](ByteView bytes) {
      TextEdit& edit = data.Text(path)->edit;
      edit.Replace(edit.text(), std::string(AsText(bytes)));
    };
    listing.Add(SourceName(path), tree::Block{read, write});
  }
}

std::string GameName(DataFiles& data) {
  std::optional<Game> game;
  DamageIn([&] { game = data.files().game(); });
  return game ? fmt::format("Fallout {}", static_cast<int>(*game)) : "Fallout";
}

void ListData(tree::Listing& listing, DataFiles& data) {
  listing.game = [&data] { return GameName(data) + " data"; };
  if (data.MayHave(kGlobalsPath)) {
    const std::string path(kGlobalsPath);
    listing.Add("globals", VariablesOf(data, path)).interest = tree::Interest::kHigh;
    AddVariableNames(listing, "global_names.txt",
                     [&data, path] { return OpenVariables(data, path); });
  }
  listing.Add("maps", tree::Directory{[&data](auto& maps) { ListMapsWithVariables(maps, data); }});
  AddWorldMap(listing, data);
  listing.Add("sources", tree::Directory{[&data](auto& sources) { ListSources(sources, data); }});
  listing.Add("problems", tree::Report{[&data] { return ProblemLines(CheckData(data)); }});
}

std::string DescribePlace(DataFiles& data, const std::string& path) {
  const GameFile file = data.Find(path).value_or(GameFile());
  if (file.member.empty()) return file.Label();
  const FolderPlace place = data.PlaceToWrite(path);
  return fmt::format("{}; an edit is written to {}", file.Label(),
                     place.folder == &data.files().root() ? place.name : place.AbsolutePath());
}

bool HasAsciiMessages(DataFiles& data) {
  bool is_ascii = true;
  for (const std::string& path : SourcePaths()) {
    if (!path.ends_with(".msg")) continue;
    DamageIn([&] {
      const Messages* messages = data.MessagesIn(path);
      if (messages != nullptr && !IsAscii(messages->texts())) is_ascii = false;
    });
  }
  return is_ascii;
}

std::string DataStatus(DataFiles& data, const SourceOptions& options) {
  std::string status = fmt::format(
      "{} {}\nsearch order:", GameName(data),
      data.files().IsInstall() ? "install" : "mod folder; the files that it lacks are not checked");
  for (const std::string& layer : data.files().SearchOrder()) status += ' ' + Printable(layer);
  status += '\n';
  for (const std::string& path : PresentSources(data)) {
    std::string place;
    const auto damage = DamageIn([&] { place = DescribePlace(data, path); });
    status +=
        Printable(fmt::format("{}: {}", SourceName(path), damage ? damage->what() : place)) + '\n';
  }
  DamageIn([&] {
    const std::string header = data.files().Headers().Path("");
    if (!header.empty()) status += fmt::format("names: variables follow {}\n", Printable(header));
  });
  return HasAsciiMessages(data) ? status : status + EncodingNote(options);
}

// An install or a mod's data folder, with the slots in it.
class GameFolder {
 public:
  GameFolder(store::Workspace& workspace, std::shared_ptr<GameFiles> files,
             const SourceOptions& options)
      : options_(options),
        data_(std::move(files), options.code_page),
        saves_path_(data_.files().SavesFolder().value_or("")) {
    if (!saves_path_.empty()) saves_ = OpenSlotFolder(workspace, saves_path_, options);
  }

  DataFiles& data() { return data_; }

  void List(tree::Listing& root) {
    root.Add("status", tree::Report{[this] { return DataStatus(data_, options_); }});
    root.Add("errors", tree::ErrorLog{});
    root.Add("saves", saves_ ? tree::Directory(saves_->root) : tree::Directory{[](auto&) {}});
    root.Add("data", tree::Directory{[this](tree::Listing& listing) { ListData(listing, data_); }});
  }

  Problems Check() {
    Problems problems = CheckData(data_);
    if (!saves_) return problems;
    const std::string root = data_.files().root().path() + '/';
    const std::string folder = saves_path_.substr(saves_path_.starts_with(root) ? root.size() : 0);
    for (Problem& problem : saves_->check()) {
      problem.file = folder + '/' + problem.file;
      problems.push_back(std::move(problem));
    }
    return problems;
  }

 private:
  const SourceOptions& options_;
  DataFiles data_;
  std::string saves_path_;
  std::optional<View> saves_;
};

}  // namespace
}  // namespace data

std::optional<View> OpenFalloutData(store::Workspace& workspace, const SourceLocation& location,
                                    const SourceOptions& options) {
  if (!location.file.empty()) return data::OpenLoneGam(workspace, location, options);
  const std::shared_ptr<GameFiles> files = GameFiles::Open(workspace, location.folder);
  if (files == nullptr) return std::nullopt;
  const auto game = std::make_shared<data::GameFolder>(workspace, files, options);
  workspace.BeforeEncoding([game] { StoreEdits(game->data()); });
  return View{.root = {[game](tree::Listing& root) { game->List(root); }},
              .check = [game] { return game->Check(); },
              .history_path = files->root().path()};
}

}  // namespace wastefs::fallout
