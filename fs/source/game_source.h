#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "codec/io/problem.h"
#include "fs/source/view.h"
#include "fs/store/workspace.h"
#include "fs/tree/source.h"

namespace wastefs {

// The files of any game that wastefs knows, recognised by their content. It keeps no file open;
// each reading owns its workspace and its view, and lasts as long as its root directory.
class GameSource final : public tree::Source {
 public:
  // `reading` is how Read opens the files. Throws if there is nothing at `path`.
  GameSource(std::string path, SourceOptions options, store::Access reading = store::Access::kRead);

  tree::Directory Read() override;
  tree::ChangedPaths Edit(const std::function<Changes(const tree::Directory&)>& edit,
                          tree::EditMode mode) override;
  int Watch() override;
  tree::ChangedPaths TakeChangedPaths() override;
  // After Watch: whether there may be changed paths to take, within the time, if one is given.
  bool AwaitChange(std::optional<std::chrono::milliseconds> longest) const;

  std::string AbsoluteName() const;
  const SourceOptions& options() const { return options_; }

  // True of an archive.
  bool IsReadOnly();
  Problems Check();
  Changes ResetMaps(const std::vector<std::string>& maps, const std::string& from);
  Changes Upgrade(const std::string& from, tree::EditMode mode);
  // The file or folder whose edits `log` and `undo` take.
  std::string HistoryPath();

  // Hears of each file before it is read.
  void OnRead(std::function<void(const std::string&)> listener) { on_read_ = std::move(listener); }

  // Hears what each edit has changed, side effects included, or what a rehearsed one would.
  void OnEdit(std::function<void(const Changes&)> listener) { on_edit_ = std::move(listener); }

 private:
  struct Reading;

  // A preview reads the files of `edit`, if one is given.
  std::shared_ptr<Reading> Open(store::Access access, store::Workspace* edit = nullptr);
  std::shared_ptr<Reading> WithView(std::shared_ptr<Reading> reading) const;
  tree::Directory RootOf(const std::shared_ptr<Reading>& reading) const;
  void AddSideEffects(store::Workspace& edit, Changes& changes);
  tree::ChangedPaths Transact(const std::function<Changes(const View&)>& edit, tree::EditMode mode);

  std::string path_;  // As the user gave it.
  SourceLocation location_;
  SourceOptions options_;
  store::Access reading_;
  std::shared_ptr<store::Watcher> watcher_;
  std::function<void(const std::string&)> on_read_;
  std::function<void(const Changes&)> on_edit_;
};

}  // namespace wastefs
