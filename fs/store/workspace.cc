#include "fs/store/workspace.h"

#include <deque>

#include "codec/io/error.h"
#include "fs/store/description.h"
#include "fs/store/editing_folder.h"
#include "fs/store/preflight.h"
#include "fs/store/snapshot_folder.h"
#include "fs/system/errors.h"

namespace wastefs::store {

struct Workspace::State {
  std::unique_ptr<ReadingFolder> MakeFolder(const std::string& path);
  std::vector<FolderEdit> Encode();
  std::optional<std::string> FindChanged() const;

  Access access;
  std::string root{};  // The first folder that was opened.
  std::deque<std::function<void()>> steps{};
  Shared shared{};
  std::map<std::string, std::unique_ptr<ReadingFolder>> folders{};  // By real path.
  std::map<std::string, ReadingFolder*> opened{};                   // By the path that was given.
};

std::unique_ptr<ReadingFolder> Workspace::State::MakeFolder(const std::string& path) {
  if (access == Access::kEdit) return std::make_unique<EditingFolder>(path, shared);
  if (access == Access::kSnapshot) return std::make_unique<SnapshotFolder>(path, shared);
  return std::make_unique<ReadingFolder>(path, shared);
}

std::vector<FolderEdit> Workspace::State::Encode() {
  if (access != Access::kEdit) Fail(Code::kReadOnlyDisk, "the files are open for reading only");
  for (; !steps.empty(); steps.pop_front()) steps.front()();
  std::vector<FolderEdit> parts;
  for (const auto& [path, folder] : folders) {
    FolderEdit part = static_cast<EditingFolder&>(*folder).Encode();
    if (!part.files.empty()) parts.push_back(std::move(part));
  }
  return parts;
}

std::optional<std::string> Workspace::State::FindChanged() const {
  for (const auto& [path, folder] : folders) {
    if (std::optional<std::string> changed = folder->FindChanged()) return changed;
  }
  return std::nullopt;
}

Workspace::Workspace(Access access, std::shared_ptr<Watcher> watcher)
    : state_(new State{.access = access, .shared = {std::move(watcher)}}) {}

Workspace::~Workspace() = default;

Access Workspace::access() const { return state_->access; }

Folder& Workspace::Open(const std::string& path) {
  if (const auto known = state_->opened.find(path); known != state_->opened.end()) {
    return *known->second;
  }
  Shared& shared = state_->shared;
  if (shared.watcher) shared.watcher->AddPath(path);
  const std::optional<std::string> real = RealPath(path + "/");
  if (!real) os::FailWithLastError(path, "open");
  if (!state_->folders.contains(*real)) {
    if (shared.watcher && *real != path) shared.watcher->AddPath(*real);
    if (state_->root.empty()) state_->root = *real;
    // Folders around the source, which are searched for the game, are locked only if need be.
    if (access() == Access::kEdit &&
        (IsWithin(*real, state_->root) || IsWithin(path, state_->root))) {
      shared.locks.Take(*real);
    }
    std::unique_ptr<ReadingFolder> folder = state_->MakeFolder(*real);
    folder->Open();
    state_->folders.emplace(*real, std::move(folder));
  }
  return *(state_->opened[path] = state_->folders.at(*real).get());
}

void Workspace::OnRead(std::function<void(const std::string&)> notify) {
  state_->shared.on_read = std::move(notify);
}

bool Workspace::IsCurrent() const { return !state_->FindChanged(); }

void Workspace::BeforeEncoding(std::function<void()> step) {
  if (access() == Access::kEdit) state_->steps.push_back(std::move(step));
}

void Workspace::Rehearse() {
  const std::vector<FolderEdit> parts = state_->Encode();
  CheckPermission(parts);
  CheckRoom(parts);
  RefuseOtherWriters(parts);
}

std::vector<std::string> Workspace::Commit(const Changes& changes) {
  std::vector<FolderEdit> parts = state_->Encode();
  std::multimap<std::string, std::string> names;
  for (const auto& [path, folder] : state_->opened) names.emplace(folder->path(), BaseName(path));
  DescribeParts(parts, changes, state_->root, names);
  for (const FolderEdit& part : parts) state_->shared.locks.Take(part.folder);
  CheckPermission(parts);
  RefuseOtherWriters(parts);
  if (const std::optional<std::string> changed = state_->FindChanged()) FailAsChanged(*changed);
  CommitEdit(parts);
  state_->shared.locks.ReleaseAll();
  std::vector<std::string> paths;
  for (const FolderEdit& part : parts) {
    for (const FileEdit& file : part.files) {
      paths.push_back(Join(part.folder, file.name));
      if (const auto& watcher = state_->shared.watcher) {
        watcher->HasCommitted(paths.back(), VersionOf(file.after));
      }
    }
  }
  return paths;
}

}  // namespace wastefs::store
