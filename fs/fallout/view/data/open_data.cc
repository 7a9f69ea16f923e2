#include "fs/fallout/view/data/open_data.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <utility>

#include "codec/fallout/gam/gam.h"
#include "codec/io/error.h"
#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/fallout/check/data/check_data.h"
#include "fs/fallout/explain/variables.h"
#include "fs/fallout/names/names.h"
#include "fs/fallout/view/data/data_views.h"
#include "fs/fallout/view/save/open_saves.h"
#include "fs/fallout/view/save/slot_reports.h"
#include "fs/fallout/view/save/typed_names.h"

namespace wastefs::fallout {
namespace {

using Paths = std::vector<std::string>;

std::vector<GameFile> FindReadable(GameFiles& files, const Paths& paths) {
  std::vector<GameFile> found;
  for (const std::string& path : paths) {
    DamageIn([&] {
      if (std::optional<GameFile> file = files.Find(path)) found.push_back(*std::move(file));
    });
  }
  return found;
}

void DateBy(tree::Listing& listing, GameFiles& files, const Paths& paths) {
  for (const GameFile& file : FindReadable(files, paths)) {
    const timespec time = file.disk.folder->Modified(file.disk.name);
    if (!listing.modified || time.tv_sec > listing.modified->tv_sec) listing.modified = time;
  }
}

// The labels tell when another layer has come to supply a file.
tree::Dependencies DependenciesOn(GameFiles& files, const Paths& paths) {
  tree::Dependencies found;
  for (const GameFile& file : FindReadable(files, paths)) {
    found.paths.push_back(file.disk.AbsolutePath());
    found.context += file.Label() + '\n';
  }
  return found;
}

// Empty if there is none, or none can be found.
std::string HeaderPath(GameFiles& files, std::string_view map) {
  std::string path;
  DamageIn([&] { path = files.Headers().Path(map); });
  return path;
}

// Adds a GAM's values as `name` and its names as `names`, and returns the former.
tree::Entry& AddGam(tree::Listing& listing, GameFiles& files, const std::string& map,
                    std::string_view name, std::string_view names) {
  const auto list = [&files, map](tree::Listing& variables) {
    DateBy(variables, files, {GamOfMap(map)});
    data::ListVariables(variables, files, map);
  };
  const auto dependencies = [&files, map] {
    tree::Dependencies found = DependenciesOn(files, {GamOfMap(map)});
    const std::string header = HeaderPath(files, map);
    found.context += header;
    if (!header.empty()) found.paths.push_back(header);
    return found;
  };
  listing.Add(name,
              tree::Directory{
                  .list = list, .form = tree::Form::kFolderAndSheet, .dependencies = dependencies});
  const auto read = [&files, map] { return data::VariableNames(files, map); };
  listing.Add(names, tree::Report{read}).interest = tree::Interest::kHigh;
  return listing.entries[listing.entries.size() - 2];
}

tree::Directory MapDirectory(GameFiles& files, const std::string& map) {
  return {[&files, map](tree::Listing& one) { AddGam(one, files, map, "vars", "var_names.txt"); }};
}

// A mistyped name must not make a file, so a value alone adds one only for a map that the game has.
tree::Entry AddMapGam(GameFiles& files, const tree::NewEntry& request) {
  const std::string map = AsciiUpper(request.name);
  const auto is_it = [&map](const IniSection* listed) {
    return EqualsIgnoringCase(world::ValueOf(*listed, "map_name"), map);
  };
  if (!IsIdentifier(map) || map.size() > world::kMaxMapFileSize) {
    Fail(Code::kNotFound, "a map's name has up to {} letters, digits and underscores",
         world::kMaxMapFileSize);
  }
  if (!request.is_asked_for && !files.Find(fmt::format("maps/{}.map", map)) &&
      std::ranges::none_of(files.World().maps, is_it)) {
    Fail(Code::kNotFound,
         "the game has no such map; to give it variables all the same, use mkdir or {}@new", map);
  }
  files.Create(GamOfMap(map), fmt::format("{}\r\n", GamHeader(GamScope::kMap)));
  return {.name = map, .node = MapDirectory(files, map)};
}

void ListMapGams(tree::Listing& listing, GameFiles& files) {
  for (const std::string& path : files.List("maps", ".gam")) {
    if (!MapOfGam(path).empty()) listing.Add(MapOfGam(path), MapDirectory(files, MapOfGam(path)));
  }
  listing.add = [&files](const tree::NewEntry& request) { return AddMapGam(files, request); };
}

// A directory that follows some directories of the game, in every layer.
tree::Entry& AddFollowing(tree::Listing& listing, std::string_view name, GameFiles& files,
                          const Paths& directories, std::function<void(tree::Listing&)> list) {
  const auto dependencies = [&files, directories] {
    tree::Dependencies found;
    for (const Layer& layer : files.install().layers) {
      for (const std::string& directory : directories) {
        const auto spelled = layer.is_archive || directory.empty()
                                 ? layer.disk.name
                                 : layer.disk.folder->Find(JoinPath(layer.disk.name, directory));
        if (spelled) found.paths.push_back(JoinPath(layer.disk.folder->path(), *spelled));
      }
    }
    found.context = files.install().language;
    return found;
  };
  return listing.Add(name, tree::Directory{.list = std::move(list), .dependencies = dependencies});
}

void AddWorldMap(tree::Listing& listing, GameFiles& files) {
  Paths paths{std::string(world::kMapsPath), std::string(world::kCityPath),
              std::string(world::kWorldmapPath)};
  if (std::ranges::none_of(paths, [&](const auto& path) { return files.MayHave(path); })) return;
  paths.insert(paths.end(), {"map.msg", "worldmap.msg"});
  const auto list = [&files, paths](tree::Listing& world) {
    DateBy(world, files, paths);
    data::ListWorldMap(world, files);
    TakeNamesInEncounters(world, NamesOnDemand(world, files));
  };
  const auto dependencies = [&files, paths] { return DependenciesOn(files, paths); };
  listing.Add("worldmap", tree::Directory{.list = list, .dependencies = dependencies});
}

// Vault 13 is also a map, whose GAM has the same file name as the globals'.
std::string_view SourceName(std::string_view path) {
  return path == "maps/vault13.gam" ? "map_vault13.gam" : BaseName(path);
}

void ListSources(tree::Listing& listing, GameFiles& files) {
  const Paths paths = SourcePaths(files);
  DateBy(listing, files, paths);
  for (const std::string& path : paths) {
    const auto read = [&files, path] { return ToBytes(AsBytes(files.Text(path)->edit.text())); };
    const auto write = [&files, path](ByteView bytes) {
      TextEdit& edit = files.Text(path)->edit;
      edit.Replace(edit.text(), std::string(AsText(bytes)));
    };
    listing.Add(SourceName(path), tree::Block{read, write});
  }
}

std::string GameName(GameFiles& files) {
  std::optional<Game> game;
  DamageIn([&] { game = files.game(); });
  return game ? fmt::format("Fallout {}", static_cast<int>(*game)) : "Fallout";
}

void ListData(tree::Listing& listing, GameFiles& files) {
  listing.game = [&files] { return GameName(files) + " data"; };
  if (files.MayHave(kGlobalsPath)) {
    AddGam(listing, files, "", "globals", "global_names.txt").interest = tree::Interest::kHigh;
  }
  listing.Add("maps", tree::Directory{[&files](auto& maps) { ListMapGams(maps, files); }});
  AddWorldMap(listing, files);
  AddFollowing(listing, "prototypes", files, {"proto", "text"},
               [&files](auto& in) { data::ListPrototypeKinds(in, files); });
  AddFollowing(listing, "messages", files, {"text"},
               [&files](auto& in) { data::ListMessageFiles(in, files, "text"); });
  AddFollowing(listing, "files", files, {""}, [&files](auto& in) {
    data::ListFiles(in, files, "", false);
  }).repeats = true;
  listing.Add("sources", tree::Directory{[&files](auto& sources) { ListSources(sources, files); }});
  listing.Add("problems",
              tree::Report{[&files] { return ProblemLines(WithoutRepeats(CheckData(files))); }});
}

std::string DescribeSource(GameFiles& files, const std::string& path) {
  const GameFile file = files.Find(path).value_or(GameFile());
  if (file.member.empty()) return file.Label();
  return fmt::format("{}; an edit is written to {}", file.Label(),
                     data::ShownPath(files.install(), files.WhereToWrite(path)));
}

std::string DataStatus(GameFiles& files, const SourceOptions& options) {
  const Install& install = files.install();
  std::string status = fmt::format(
      "{} {}\nsearch order:", GameName(files),
      install.is_whole ? "install" : "mod folder; the files that it lacks are not checked");
  for (const Layer& layer : install.layers)
    status += ' ' + Printable(data::ShownPath(install, layer.disk));
  status += '\n';
  bool is_ascii = true;
  for (const std::string& path : SourcePaths(files)) {
    std::string disk;
    const auto damage = DamageIn([&] { disk = DescribeSource(files, path); });
    status +=
        Printable(fmt::format("{}: {}", SourceName(path), damage ? damage->what() : disk)) + '\n';
    const Messages* messages = path.ends_with(".msg") ? files.ReadableMessages(path) : nullptr;
    if (messages != nullptr && !IsAscii(messages->texts())) is_ascii = false;
  }
  return status + HeaderNote(HeaderPath(files, "")) + (is_ascii ? "" : EncodingNote(options));
}

// Every file is named from the install's folder, and what the slots found in the game's own files
// is not said again.
Problems CheckInstall(GameFiles& files, const std::optional<View>& saves,
                      const std::string& saves_path) {
  Problems problems = CheckData(files);
  const std::string root = files.install().root->path() + '/';
  for (Problem& problem : saves ? saves->check() : Problems()) {
    const bool is_games = problem.file.starts_with('/');
    if (!is_games) problem.file = JoinPath(saves_path, problem.file);
    if (problem.file.starts_with(root)) problem.file.erase(0, root.size());
    const auto is_same = [&](const Problem& other) {
      return other.file == problem.file && other.cause == problem.cause;
    };
    if (!is_games || std::ranges::none_of(problems, is_same))
      problems.push_back(std::move(problem));
  }
  return problems;
}

std::shared_ptr<GameFiles> OpenForEdits(store::Workspace& workspace, Install install,
                                        const SourceOptions& options) {
  auto files = std::make_shared<GameFiles>(workspace, std::move(install), options.code_page);
  workspace.BeforeEncoding([files] { StoreEdits(*files); });
  return files;
}

View InstallView(store::Workspace& workspace, const std::shared_ptr<GameFiles>& owner,
                 const SourceOptions& options) {
  const DiskPath& loose = owner->install().loose_root;
  const auto name = loose.folder->Find(JoinPath(loose.name, "savegame"));
  const std::string saves_path = name ? JoinPath(loose.folder->path(), *name) : "";
  std::optional<View> saves;
  if (name) saves = OpenSlotFolder(workspace, saves_path, options);
  const auto list = [owner, &options, saves](tree::Listing& root) {
    GameFiles& files = root.Keep(owner);
    root.Add("status", tree::Report{[&files, &options] { return DataStatus(files, options); }});
    root.Add("errors", tree::ErrorLog{});
    root.Add("saves", saves ? tree::Directory(saves->root) : tree::Directory{[](auto&) {}});
    root.Add("data", tree::Directory{[&files](auto& listing) { ListData(listing, files); }});
    root.path_meant_by = [](std::string_view typed) {
      const bool needs_a_slot = typed == "player" || typed == "party" || typed == "character";
      return needs_a_slot ? fmt::format("saves/SLOTnn/{}", typed) : "";
    };
  };
  return {.root = {list},
          .check = [owner, saves, saves_path] { return CheckInstall(*owner, saves, saves_path); },
          .history_path = owner->install().root->path()};
}

constexpr std::size_t kSniffedSize = 65536;

std::optional<GamScope> ScopeOfLoneFile(store::Folder& folder, const std::string& name) {
  const Bytes bytes = folder.ReadRange(name, 0, kSniffedSize);
  const std::string_view start = AsText(bytes);
  // Vault 13 is also a map, so this name alone does not tell.
  const bool may_be_globals = EqualsIgnoringCase(name, "vault13.gam") &&
                              !EqualsIgnoringCase(BaseName(folder.path()), "maps");
  const GamScope likely = may_be_globals ? GamScope::kGame : GamScope::kMap;
  const GamScope other = may_be_globals ? GamScope::kMap : GamScope::kGame;
  for (const GamScope scope : {likely, other}) {
    if (ParseGam(start, scope).header_line != 0) return scope;
  }
  if (!EndsWithIgnoringCase(name, ".gam")) return std::nullopt;
  const auto mentions = [start](GamScope scope) {
    return start.find(Before(GamHeader(scope), ':')) != std::string_view::npos;
  };
  return mentions(other) && !mentions(likely) ? other : likely;
}

using ListLoneFile = std::function<void(tree::Listing&, GameFiles&)>;

// One file, which stands for the game path `path`. `describe` gives the first line of its status.
View LoneView(store::Workspace& workspace, const SourceLocation& location,
              const SourceOptions& options, const std::string& path, const ListLoneFile& list,
              const std::function<std::string(GameFiles&)>& describe) {
  store::Folder& folder = workspace.Open(location.folder);
  const auto owner = OpenForEdits(workspace, LoneFile(folder, location.file, path), options);
  owner->Text(path);  // Nothing can be shown of one that cannot be read.
  const auto list_root = [owner, path, list, describe](tree::Listing& root) {
    GameFiles& files = root.Keep(owner);
    const auto status = [&files, path, describe] {
      return fmt::format("{}: {}\n{}", Printable(files.Text(path)->label), describe(files),
                         ProblemLines(WithoutRepeats(CheckData(files))));
    };
    DateBy(root, files, {path});
    root.Add("status", tree::Report{status});
    root.Add("errors", tree::ErrorLog{});
    list(root, files);
  };
  return {.root = {list_root},
          .check = [owner] { return CheckData(*owner); },
          .history_path = JoinPath(folder.path(), location.file)};
}

// One GAM file, known by its extension or its header.
std::optional<View> OpenLoneGam(store::Workspace& workspace, const SourceLocation& location,
                                const SourceOptions& options) {
  const std::optional<GamScope> scope =
      ScopeOfLoneFile(workspace.Open(location.folder), location.file);
  if (!scope) return std::nullopt;
  const std::string map =
      scope == GamScope::kGame ? "" : location.file.substr(0, location.file.find('.', 1));
  const auto list = [map](tree::Listing& root, GameFiles& files) {
    AddGam(root, files, map, "vars", "var_names.txt").interest = tree::Interest::kHigh;
  };
  const auto describe = [map](GameFiles& files) {
    const Gam gam = ParseGam(files.Text(GamOfMap(map))->edit.text(), ScopeOfMap(map));
    return fmt::format("{} initial values of {} variables", gam.slots.size(),
                       map.empty() ? "global" : "map");
  };
  return LoneView(workspace, location, options, GamOfMap(map), list, describe);
}

// Its members, and nothing else, so that it can be copied out whole.
View ArchiveView(store::Workspace& workspace, const SourceLocation& location,
                 const SourceOptions& options) {
  store::Folder& folder = workspace.Open(location.folder);
  const auto owner = std::make_shared<GameFiles>(workspace, LoneFile(folder, location.file, ""),
                                                 options.code_page);
  owner->ArchiveAt(0);
  const auto list = [owner](tree::Listing& root) {
    const DiskPath& archive = root.Keep(owner).install().layers.front().disk;
    root.modified = archive.folder->Modified(archive.name);
    data::ListFiles(root, *owner, "", true);
    if (!owner->Find("errors")) root.Add("errors", tree::ErrorLog{}).listed = false;
  };
  return {.root = {list},
          .check = [owner] { return CheckLoneArchive(*owner); },
          .history_path = JoinPath(folder.path(), location.file),
          .is_read_only = true};
}

}  // namespace

// git hands over files with a prefix in front of their names, so only the ends of names count.
std::optional<View> OpenFalloutDataFile(store::Workspace& workspace, const SourceLocation& location,
                                        const SourceOptions& options) {
  const std::string name = AsciiLower(location.file);
  const auto lone = [&](const std::string& path, const char* kind, const ListLoneFile& list) {
    return LoneView(workspace, location, options, path, list, [kind](GameFiles&) { return kind; });
  };
  if (name.ends_with(".pro")) {
    return lone("proto/lone.pro", "a prototype", [](tree::Listing& root, GameFiles& files) {
      data::ListPrototype(root, files, "proto/lone.pro");
    });
  }
  if (name.ends_with(".msg")) {
    return lone("text/lone.msg", "messages", [](tree::Listing& root, GameFiles& files) {
      const auto list = [&files](auto& in) { data::ListMessages(in, files, "text/lone.msg"); };
      root.Add("messages", tree::Directory{list, tree::Form::kFolderAndSheet});
    });
  }
  for (const std::string_view path : {world::kMapsPath, world::kCityPath, world::kWorldmapPath}) {
    if (name.ends_with(BaseName(path)))
      return lone(std::string(path), "a part of the world map", AddWorldMap);
  }
  // Parts of a save end in .dat too, and an archive may begin as they do.
  std::optional<View> archive;
  if (name.ends_with(".dat") && !name.ends_with("save.dat"))
    DamageIn([&] { archive = ArchiveView(workspace, location, options); });
  return archive;
}

std::optional<View> OpenFalloutData(store::Workspace& workspace, const SourceLocation& location,
                                    const SourceOptions& options) {
  if (EndsWithIgnoringCase(location.file, ".dat")) return ArchiveView(workspace, location, options);
  if (!location.file.empty()) return OpenLoneGam(workspace, location, options);
  std::optional<Install> install = FindInstall(workspace, location.folder);
  if (!install) return std::nullopt;
  return InstallView(workspace, OpenForEdits(workspace, *std::move(install), options), options);
}

}  // namespace wastefs::fallout
