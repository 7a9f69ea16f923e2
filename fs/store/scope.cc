#include "fs/store/scope.h"

#include <algorithm>
#include <utility>

#include "codec/io/path.h"
#include "fs/store/file_version.h"
#include "fs/store/history_entry.h"
#include "fs/store/history_file.h"
#include "fs/store/location.h"
#include "fs/system/disk.h"
#include "fs/system/file.h"

namespace wastefs::store {
namespace {

constexpr int kScopeDepth = 3;

}  // namespace

Scope::Scope(const std::string& path) : path_(Locate(path, /*may_be_gone=*/true).Path()) {
  if (const std::optional<std::string> state = StateDirectory()) {
    for (os::DirectoryEntry& entry : os::ReadDirectory(*state))
      history_names_.push_back(std::move(entry.name));
  }
  if (history_names_.empty()) return;
  std::ranges::sort(history_names_);
  for (std::string folder = path_; folder.size() > 1;) {
    folder = ParentPath(folder);
    if (HasHistory(folder)) above_.push_back(folder);
  }
  SearchBelow(path_, "", kScopeDepth);
}

bool Scope::HasHistory(const std::string& folder) const {
  return std::ranges::binary_search(history_names_, HistoryName(folder));
}

void Scope::SearchBelow(const std::string& real, const std::string& relative, int depth) {
  if (HasHistory(real)) {
    std::string& name = below_.try_emplace(real, relative).first->second;
    if (relative.size() < name.size()) name = relative;
  }
  if (depth == 0) return;
  std::vector<os::DirectoryEntry> entries;
  TryTo([&] { entries = os::ReadDirectory(real); });
  for (const os::DirectoryEntry& entry : entries) {
    if (!entry.LeadsToDirectory(real)) continue;
    const std::string path = JoinPath(real, entry.name);
    const std::string child = entry.may_be_link ? os::RealPathIfPresent(path).value_or(path) : path;
    if (!IsWithin(path_, child)) SearchBelow(child, JoinPath(relative, entry.name), depth - 1);
  }
}

std::vector<std::string> Scope::Folders() const {
  std::vector<std::string> folders = above_;
  for (const auto& [real, relative] : below_) folders.push_back(real);
  return folders;
}

bool Scope::Contains(const Step& step) const {
  if (below_.contains(step.folder)) return true;
  if (step.entry.IsGap()) return step.folder == ParentPath(path_) && !os::IsDirectory(path_);
  return std::ranges::any_of(step.entry.files, [&](const WrittenFile& file) {
    return IsWithin(JoinPath(step.folder, file.name), path_);
  });
}

std::vector<Step> Scope::ReadSteps() const {
  std::vector<Step> steps = ReadTimeline(Folders());
  std::erase_if(steps, [&](const Step& step) { return !Contains(step); });
  return steps;
}

std::string Scope::PrefixOf(const Step& step) const {
  const Description& description = step.entry.description;
  if (description.root == path_) return description.prefix;
  const auto found = below_.find(step.folder);
  return found == below_.end() || found->second.empty() ? "" : found->second + "/";
}

}  // namespace wastefs::store
