#include "fs/store/workspace.h"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "codec/io/error.h"
#include "codec/io/path.h"
#include "fs/store/commit.h"
#include "fs/store/editing_folder.h"
#include "fs/store/file_version.h"
#include "fs/store/history_entry.h"
#include "fs/store/reading_folder.h"
#include "fs/store/watcher.h"
#include "fs/system/disk.h"

namespace wastefs::store {
namespace {

// Gives each part its share of an edit's changes. A folder other than `root` appears in the tree
// under one of its `names` (by real path), first or second in a path: SLOT01/... or
// saves/SLOT01/...
void DescribeParts(std::vector<FolderEdit>& parts, const Changes& changes, const std::string& root,
                   const std::multimap<std::string, std::string>& names) {
  std::map<std::string_view, Description*> by_name;
  for (FolderEdit& part : parts) {
    part.description.root = root;
    if (part.folder == root) continue;
    for (auto [name, end] = names.equal_range(part.folder); name != end; ++name) {
      by_name.emplace(name->second, &part.description);
    }
  }
  const auto claim = [&](const Change& change, std::size_t begin) {
    const std::size_t slash = change.path.find('/', begin);
    const auto found = by_name.find(std::string_view(change.path).substr(begin, slash - begin));
    if (slash == std::string::npos || found == by_name.end()) return false;
    Description& description = *found->second;
    const std::string prefix = change.path.substr(0, slash + 1);
    if (!description.changes.empty() && description.prefix != prefix) return false;
    description.prefix = prefix;
    description.changes.emplace_back(change).path.erase(0, prefix.size());
    return true;
  };
  Changes others;
  for (const Change& change : changes) {
    if (!claim(change, 0) && !claim(change, change.path.find('/') + 1)) others.push_back(change);
  }
  if (others.empty() || parts.empty()) return;
  const auto unnamed = std::ranges::find_if(
      parts, [](const FolderEdit& part) { return part.description.prefix.empty(); });
  Description& description = (unnamed != parts.end() ? *unnamed : parts.front()).description;
  for (Change& change : description.changes) change.path.insert(0, description.prefix);
  description.prefix.clear();
  description.changes.insert(description.changes.end(), others.begin(), others.end());
}

}  // namespace

struct Workspace::State {
  std::unique_ptr<ReadingFolder> MakeFolder(const std::string& path);
  std::vector<FolderEdit>& Encode();
  std::optional<std::string> FindChanged() const;

  Access access;
  std::string root{};  // The first folder that was opened.
  std::deque<std::function<void()>> steps{};
  std::optional<std::vector<FolderEdit>> encoded{};
  bool has_side_effects = false;
  SharedState shared{};
  std::map<std::string, std::unique_ptr<ReadingFolder>> folders{};  // By real path.
  std::map<std::string, ReadingFolder*> opened{};                   // By the path that was given.
};

std::unique_ptr<ReadingFolder> Workspace::State::MakeFolder(const std::string& path) {
  if (access == Access::kEdit || access == Access::kPreview)
    return std::make_unique<EditingFolder>(path, shared);
  if (access == Access::kSnapshot) return std::make_unique<SnapshotFolder>(path, shared);
  return std::make_unique<ReadingFolder>(path, shared);
}

std::vector<FolderEdit>& Workspace::State::Encode() {
  if (encoded) return *encoded;
  if (access != Access::kEdit) Fail(Code::kReadOnlyDisk, "the files are open for reading only");
  for (; !steps.empty(); steps.pop_front()) steps.front()();
  std::vector<FolderEdit> parts;
  for (const auto& [path, folder] : folders) {
    FolderEdit part = static_cast<EditingFolder&>(*folder).Encode();
    if (!part.files.empty()) parts.push_back(std::move(part));
  }
  return encoded.emplace(std::move(parts));
}

std::optional<std::string> Workspace::State::FindChanged() const {
  for (const auto& [path, folder] : folders) {
    if (std::optional<std::string> changed = folder->FindChanged()) return changed;
  }
  return std::nullopt;
}

Workspace::Workspace(Access access, std::shared_ptr<Watcher> watcher)
    : state_(new State{
          .access = access,
          .shared = {.watcher = std::move(watcher), .is_preview = access == Access::kPreview}}) {}

Workspace::~Workspace() = default;

Access Workspace::access() const { return state_->access; }

bool Workspace::IsForOnePass() const {
  return access() == Access::kRead && state_->shared.watcher == nullptr;
}

void Workspace::RequireAgreementWith(const Workspace& twin) const {
  for (const auto& [path, theirs] : twin.state_->folders) {
    const auto ours = state_->folders.find(path);
    if (ours == state_->folders.end()) continue;
    for (const ReadingFolder* folder : {ours->second.get(), theirs.get()}) {
      if (const auto changed = folder->FindChangedFile()) FailAsChanged(*changed);
    }
  }
}

Folder& Workspace::Open(const std::string& path) {
  if (const auto known = state_->opened.find(path); known != state_->opened.end()) {
    return *known->second;
  }
  SharedState& shared = state_->shared;
  if (shared.watcher) shared.watcher->AddPath(path);
  const std::string real = os::RealPath(path + "/");
  if (!state_->folders.contains(real)) {
    if (shared.watcher && real != path) shared.watcher->AddPath(real);
    if (state_->root.empty()) state_->root = real;
    // Folders around the source, which are searched for the game, are locked only if need be.
    if (access() == Access::kEdit &&
        (IsWithin(real, state_->root) || IsWithin(path, state_->root))) {
      shared.locks.Take(real);
    }
    std::unique_ptr<ReadingFolder> folder = state_->MakeFolder(real);
    folder->Open();
    state_->folders.emplace(real, std::move(folder));
  }
  return *(state_->opened[path] = state_->folders.at(real).get());
}

void Workspace::OnRead(std::function<void(const std::string&)> notify) {
  state_->shared.on_read = std::move(notify);
}

bool Workspace::IsCurrent() const { return !state_->FindChanged(); }

void Workspace::BeforeEncoding(std::function<void()> step) {
  if (access() == Access::kEdit) state_->steps.push_back(std::move(step));
}

void Workspace::NoteSideEffects() { state_->has_side_effects = true; }

bool Workspace::MayHaveSideEffects() {
  return !state_->Encode().empty() && state_->has_side_effects;
}

std::vector<std::string> Workspace::EditedPaths(Workspace* preview) {
  std::vector<std::string> paths;
  for (const FolderEdit& part : state_->Encode()) {
    for (const FileEdit& file : part.files) {
      paths.push_back(JoinPath(part.folder, file.name));
      if (preview == nullptr) continue;
      Folder& folder = preview->Open(part.folder);
      file.after ? folder.Write(file.name, *file.after) : folder.Remove(file.name);
    }
  }
  return paths;
}

void Workspace::Rehearse() { RehearseEdit(state_->Encode()); }

std::vector<std::string> Workspace::Commit(const Changes& changes) {
  std::vector<FolderEdit>& parts = state_->Encode();
  std::multimap<std::string, std::string> names;
  for (const auto& [path, folder] : state_->opened) names.emplace(folder->path(), BaseName(path));
  DescribeParts(parts, changes, state_->root, names);
  for (const FolderEdit& part : parts) state_->shared.locks.Take(part.folder);
  CommitEdit(parts, [&] {
    if (const std::optional<std::string> changed = state_->FindChanged()) FailAsChanged(*changed);
  });
  state_->shared.locks.ReleaseAll();
  std::vector<std::string> paths;
  for (const FolderEdit& part : parts) {
    for (const FileEdit& file : part.files) {
      paths.push_back(JoinPath(part.folder, file.name));
      if (const auto& watcher = state_->shared.watcher) {
        watcher->HasCommitted(paths.back(), VersionOf(file.after));
      }
    }
  }
  return paths;
}

}  // namespace wastefs::store
