#include "fs/views/fallout_data/open_data.h"

#include "codec/io/text.h"
#include "fs/views/fallout_data/lone_gam.h"
#include "fs/views/fallout_data/validation.h"
#include "fs/views/fallout_data/variables.h"
#include "fs/views/fallout_data/world_map.h"
#include "fs/views/fallout_save/open_saves.h"

namespace wastefs::views {
namespace data {
namespace {

using fallout::GamScope;

std::string_view FileNameOf(std::string_view path) { return path.substr(path.rfind('/') + 1); }

tree::Directory VariablesOf(DataFiles& data, const std::string& path, GamScope scope) {
  const auto list = [&data, path, scope](tree::Listing& listing) {
    SourceText* const source = data.Text(path);
    if (source != nullptr) ListVariables(listing, *source, scope, data.code_page());
  };
  return data.DirectoryOf({path}, tree::Form::kFolderAndSheet, list);
}

void ListMapsWithVariables(tree::Listing& listing, DataFiles& data) {
  for (const std::string& path : data.MapGamPaths()) {
    const std::string_view file = FileNameOf(path);
    listing.Add(AsciiUpper(file.substr(0, file.rfind('.'))),
                tree::Directory{[&data, path](tree::Listing& map) {
                  map.Add("vars", VariablesOf(data, path, GamScope::kMap));
                }});
  }
}

std::vector<std::string> PresentSources(DataFiles& data) {
  std::vector<std::string> paths = SourcePaths();
  std::erase_if(paths, [&data](const std::string& path) { return !data.Find(path); });
  for (std::string& path : data.MapGamPaths()) paths.push_back(std::move(path));
  return paths;
}

void ListSources(tree::Listing& listing, DataFiles& data) {
  for (const std::string& path : PresentSources(data)) {
    const auto read = [&data, path] { return ToBytes(AsBytes(data.Text(path)->edit.text())); };
    const auto write = [&data, path](ByteView bytes) {
      fallout::TextEdit& edit = data.Text(path)->edit;
      edit.Replace(edit.text(), std::string(AsText(bytes)));
    };
    listing.Add(FileNameOf(path), tree::Block{read, write});
  }
}

std::string GameName(DataFiles& data) {
  std::optional<fallout::Game> game;
  DamageIn([&] { game = data.files().game(); });
  return game ? fmt::format("Fallout {}", static_cast<int>(*game)) : "Fallout";
}

void ListData(tree::Listing& listing, DataFiles& data) {
  listing.game = [&data] { return GameName(data) + " data"; };
  if (data.MayHave(kGlobalsPath)) {
    listing.Add("globals", VariablesOf(data, std::string(kGlobalsPath), GamScope::kGame)).interest =
        tree::Interest::kHigh;
  }
  listing.Add("maps", tree::Directory{[&data](auto& maps) { ListMapsWithVariables(maps, data); }});
  AddWorldMap(listing, data);
  listing.Add("sources", tree::Directory{[&data](auto& sources) { ListSources(sources, data); }});
  listing.Add("problems", tree::Report{[&data] { return ProblemLines(CheckData(data)); }});
}

std::string PlaceLine(DataFiles& data, const std::string& path) {
  const GameFile file = data.Find(path).value_or(GameFile());
  std::string line = fmt::format("{}: {}", FileNameOf(path), file.Label());
  if (file.member.empty()) return line;
  const auto refusal = DamageIn([&] {
    const FolderPlace place = data.PlaceToWrite(path);
    const bool is_inside = place.folder == &data.files().root();
    line += "; an edit is written to " + (is_inside ? place.name : place.AbsolutePath());
  });
  return refusal ? line + "; " + *refusal : line;
}

std::string DataStatus(DataFiles& data) {
  std::string status = fmt::format(
      "{} {}\nsearch order:", GameName(data),
      data.files().IsInstall() ? "install" : "mod folder; the files that it lacks are not checked");
  for (const std::string& layer : data.files().SearchOrder()) status += ' ' + Printable(layer);
  status += '\n';
  const auto damage = DamageIn([&] {
    for (const std::string& path : PresentSources(data)) {
      status += Printable(PlaceLine(data, path)) + '\n';
    }
  });
  return damage ? status + Printable(*damage) + '\n' : status;
}

// An install or a mod's data folder, with the slots in it.
class GameFolder {
 public:
  GameFolder(store::Workspace& workspace, std::shared_ptr<GameFiles> files, const Options& options)
      : workspace_(workspace), options_(options), data_(std::move(files), options.code_page) {}

  DataFiles& data() { return data_; }

  void List(tree::Listing& root) {
    root.Add("status", tree::Report{[this] { return DataStatus(data_); }});
    root.Add("errors", tree::ErrorLog{});
    root.Add("saves", tree::Directory{[this](tree::Listing& saves) {
               if (auto view = OpenSaves()) {
                 saves.Keep(std::make_shared<View>(*std::move(view))).root.list(saves);
               }
             }});
    root.Add("data", tree::Directory{[this](tree::Listing& listing) { ListData(listing, data_); }});
  }

  Problems Check() {
    Problems problems = CheckData(data_);
    const std::optional<View> saves = OpenSaves();
    if (!saves) return problems;
    for (Problem& problem : saves->check()) {
      problem.file = "saves/" + problem.file;
      problems.push_back(std::move(problem));
    }
    return problems;
  }

 private:
  std::optional<View> OpenSaves() {
    const std::optional<std::string> folder = data_.files().SavesFolder();
    return folder ? OpenFalloutSaves(workspace_, {*folder}, options_) : std::nullopt;
  }

  store::Workspace& workspace_;
  const Options& options_;
  DataFiles data_;
};

}  // namespace
}  // namespace data

std::optional<View> OpenFalloutData(store::Workspace& workspace, const Location& location,
                                    const Options& options) {
  if (!location.file.empty()) return data::OpenLoneGam(workspace, location, options);
  const std::shared_ptr<GameFiles> files = GameFiles::Open(workspace, location.folder);
  if (files == nullptr) return std::nullopt;
  const auto game = std::make_shared<data::GameFolder>(workspace, files, options);
  workspace.BeforeEncoding([game] { StoreEdits(game->data()); });
  return View{.root = {[game](tree::Listing& root) { game->List(root); }},
              .check = [game] { return game->Check(); },
              .history_path = files->root().path()};
}

}  // namespace wastefs::views
