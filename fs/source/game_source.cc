#include "fs/source/game_source.h"

#include <atomic>

#include "codec/io/error.h"
#include "fs/fallout/explain/descriptions.h"
#include "fs/fallout/names/names.h"
#include "fs/fallout/view/data/open_data.h"
#include "fs/fallout/view/save/open_saves.h"
#include "fs/source/side_effects.h"
#include "fs/store/watcher.h"
#include "fs/system/disk.h"
#include "fs/system/places.h"
#include "fs/wasteland/view/descriptions.h"
#include "fs/wasteland/view/open_game.h"

namespace wastefs {
namespace {

struct KindOfSource {
  OpenView* open;
  const std::string_view* descriptions;
};

constexpr KindOfSource kViews[] = {{fallout::OpenFalloutDataFile, &fallout::kLoneFileDescriptions},
                                   {fallout::OpenFalloutSaves, &fallout::kDescriptions},
                                   {wasteland::OpenWasteland, &wasteland::kDescriptions},
                                   {fallout::OpenFalloutData, &fallout::kDescriptions}};

// Our own writers queue for a lock, so only the game can come between a read and its commit.
constexpr int kMostAttempts = 3;

}  // namespace

struct GameSource::Reading {
  Reading(store::Access access, std::shared_ptr<store::Watcher> watcher, SourceOptions chosen)
      : options(std::move(chosen)), workspace(access, std::move(watcher)) {
    static std::atomic<std::uint64_t> readings = 0;
    options.reading = ++readings;
  }

  SourceOptions options;
  store::Workspace workspace;
  View view;
};

GameSource::GameSource(std::string path, SourceOptions options, store::Access reading)
    : path_(std::move(path)),
      location_(store::Locate(os::FromSystemPath(path_))),
      options_(std::move(options)),
      reading_(reading) {
  // A mount outlives its working directory.
  if (!options_.game_data.empty())
    options_.game_data = os::RealPath(os::FromSystemPath(options_.game_data));
  fallout::RequireGameData(options_);
}

std::shared_ptr<GameSource::Reading> GameSource::Open(store::Access access,
                                                      store::Workspace* edit) {
  auto reading = std::make_shared<Reading>(
      access, access == store::Access::kPreview ? nullptr : watcher_, options_);
  if (edit != nullptr) edit->EditedPaths(&reading->workspace);
  if (on_read_) reading->workspace.OnRead(on_read_);
  return WithView(std::move(reading));
}

std::shared_ptr<GameSource::Reading> GameSource::WithView(std::shared_ptr<Reading> reading) const {
  for (const auto& [open, descriptions] : kViews) {
    if (std::optional<View> view = open(reading->workspace, location_, reading->options)) {
      reading->view = *std::move(view);
      reading->view.root.descriptions = *descriptions;
      return reading;
    }
  }
  FailIn(path_, Code::kInvalid,
         "not a save or game that wastefs reads; give a Fallout slot, a folder of slots, an "
         "install, a mod's folder (which holds data/, text/ or proto/), a .SAV, .MAP, .GAM, .PRO, "
         ".MSG or .DAT file, or a Wasteland folder");
}

tree::Directory GameSource::Read() { return RootOf(Open(reading_)); }

tree::Directory GameSource::RootOf(const std::shared_ptr<Reading>& reading) const {
  tree::Directory root = reading->view.root;
  root.list = [this, reading](tree::Listing& listing) {
    listing.Keep(reading).view.root.list(listing);
    if (!reading->workspace.IsForOnePass()) return;
    listing.read_again = [this, &first = *reading] {
      const auto twin = std::make_shared<Reading>(store::Access::kRead, nullptr, options_);
      return tree::TwinReading{RootOf(WithView(twin)), [&first, twin] {
                                 first.workspace.RequireAgreementWith(twin->workspace);
                               }};
    };
  };
  return root;
}

// They are read from the bytes that will be written, so no rule has to report its own.
void GameSource::AddSideEffects(store::Workspace& edit, Changes& changes) {
  if (!edit.MayHaveSideEffects()) return;
  // The edit may be the repair of a save that could not be read.
  DamageIn([&] {
    const std::shared_ptr<Reading> before = Open(store::Access::kPreview);
    const std::shared_ptr<Reading> after = Open(store::Access::kPreview, &edit);
    AppendSideEffects(before->view.root, after->view.root, options_.code_page, edit.EditedPaths(),
                      changes);
  });
}

tree::ChangedPaths GameSource::Transact(const std::function<Changes(const View&)>& edit,
                                        tree::EditMode mode) {
  for (int attempt = 1;; ++attempt) {
    try {
      const std::shared_ptr<Reading> reading = Open(store::Access::kEdit);
      store::Workspace& workspace = reading->workspace;
      Changes changes = edit(reading->view);
      if (mode == tree::EditMode::kDiscard) return {};
      const bool commits = mode == tree::EditMode::kCommit;
      if (commits || on_edit_) AddSideEffects(workspace, changes);
      if (!commits) workspace.Rehearse();
      tree::ChangedPaths written = commits ? workspace.Commit(changes) : tree::ChangedPaths();
      if (on_edit_ && !workspace.EditedPaths().empty()) on_edit_(changes);
      return written;
    } catch (const Error& error) {
      if (error.code() != Code::kChanged || attempt == kMostAttempts) throw;
    }
  }
}

tree::ChangedPaths GameSource::Edit(const std::function<Changes(const tree::Directory&)>& edit,
                                    tree::EditMode mode) {
  return Transact([&](const View& view) { return edit(view.root); }, mode);
}

int GameSource::Watch() {
  if (watcher_ == nullptr) watcher_ = std::make_shared<store::Watcher>();
  return watcher_->events().descriptor();
}

bool GameSource::AwaitChange(std::optional<std::chrono::milliseconds> longest) const {
  return watcher_->events().Wait(longest);
}

tree::ChangedPaths GameSource::TakeChangedPaths() {
  return watcher_ != nullptr ? watcher_->TakeChangedPaths() : tree::ChangedPaths();
}

std::string GameSource::AbsoluteName() const { return location_.Path(); }

bool GameSource::IsReadOnly() {
  return !location_.file.empty() && Open(store::Access::kRead)->view.is_read_only;
}

Problems GameSource::Check() {
  try {
    return Open(store::Access::kRead)->view.check();
  } catch (const Error& error) {
    if (error.code() != Code::kDamaged && error.code() != Code::kTooLarge) throw;
    // Too damaged to open is a finding like any other.
    Problem problem = error.InFile(AbsoluteName()).problem();
    if (problem.file.starts_with(location_.folder + '/')) {
      problem.file.erase(0, location_.folder.size() + 1);
    }
    return {problem};
  }
}

Changes GameSource::Upgrade(const std::string& from, tree::EditMode mode) {
  Changes changes;
  const auto upgrade = [&](const View& view) {
    if (!view.upgrade) FailIn(path_, Code::kInvalid, "give one Fallout slot");
    return changes = view.upgrade(from.empty() ? from : os::RealPath(from));
  };
  Transact(upgrade, mode);
  return changes;
}

Changes GameSource::ResetMaps(const std::vector<std::string>& maps, const std::string& from) {
  Changes changes;
  const auto reset = [&](const View& view) {
    if (!view.reset_maps)
      Fail(Code::kInvalid, "{}: give one Fallout slot or a Wasteland game", path_);
    return changes = view.reset_maps(maps, from.empty() ? from : os::RealPath(from));
  };
  return Transact(reset, tree::EditMode::kCommit).empty() ? Changes() : changes;
}

std::string GameSource::HistoryPath() {
  // A save that no longer opens is the one that most needs its history.
  try {
    std::string path = Open(store::Access::kRead)->view.history_path;
    return path.empty() ? location_.folder : path;
  } catch (const Error&) {
    return AbsoluteName();
  }
}

}  // namespace wastefs
