#include "fs/store/directory_index.h"

#include <algorithm>
#include <utility>

#include "codec/io/path.h"
#include "fs/store/commit_files.h"
#include "fs/system/file.h"

namespace wastefs::store {
namespace {

int CompareIgnoringCase(std::string_view left, std::string_view right) {
  const auto fold = [](char letter) {
    return letter >= 'a' && letter <= 'z' ? letter - 32 : letter;
  };
  for (std::size_t i = 0; i < left.size() && i < right.size(); ++i) {
    if (const int difference = fold(left[i]) - fold(right[i])) return difference;
  }
  return static_cast<int>(left.size()) - static_cast<int>(right.size());
}

}  // namespace

DirectoryNames::DirectoryNames(std::string path)
    : path_(std::move(path)), entries_(os::ReadDirectory(path_)) {
  std::erase_if(entries_, [&](const os::DirectoryEntry& entry) {
    const std::optional<CommitFile> file = ParseCommitFile(entry.name);
    has_commit_files_ = has_commit_files_ || file;
    has_marker_ = has_marker_ || (file && file->is_marker);
    return file.has_value();
  });
  std::ranges::sort(entries_, [](const os::DirectoryEntry& left, const os::DirectoryEntry& right) {
    const int order = CompareIgnoringCase(left.name, right.name);
    return order != 0 ? order < 0 : left.name < right.name;
  });
}

const os::DirectoryEntry* DirectoryNames::Find(std::string_view name) const {
  const os::DirectoryEntry* best = nullptr;
  auto entry = std::ranges::partition_point(entries_, [&](const os::DirectoryEntry& candidate) {
    return CompareIgnoringCase(candidate.name, name) < 0;
  });
  for (; entry != entries_.end() && CompareIgnoringCase(entry->name, name) == 0; ++entry) {
    if (best == nullptr || entry->name == name) best = &*entry;
  }
  return best;
}

bool DirectoryNames::IsRightAbout(const std::string& name) const {
  const std::string path = JoinPath(path_, name);
  if (os::IsLink(path)) return false;
  const std::optional<os::Status> status = os::StatusIfPresent(path);
  const os::DirectoryEntry* const entry = Find(name);
  if (!status) return entry == nullptr;
  return entry != nullptr &&
         *entry == os::DirectoryEntry{name, status->kind == os::FileKind::kDirectory};
}

const os::DirectoryEntry* DirectoryIndex::Find(std::string_view name) {
  if (const auto known = answers_.find(name); known != answers_.end()) return known->second;
  return answers_.emplace(name, names_->Find(name)).first->second;
}

const std::vector<FolderEntry>& DirectoryIndex::All() {
  if (all_) return *all_;
  all_.emplace().reserve(names_->entries().size());
  for (const os::DirectoryEntry& entry : names_->entries()) {
    all_->push_back({entry.name, entry.LeadsToDirectory(names_->path())});
  }
  std::ranges::sort(*all_, {}, &FolderEntry::name);
  return *all_;
}

bool DirectoryIndex::AgreesWith(const DirectoryNames& now) const {
  if (now.has_marker() && !names_->has_marker()) return false;
  if (all_) return now.entries() == names_->entries();
  return std::ranges::all_of(answers_, [&](const auto& answer) {
    const os::DirectoryEntry* const entry = now.Find(answer.first);
    return entry != nullptr && answer.second != nullptr ? *entry == *answer.second
                                                        : entry == answer.second;
  });
}

}  // namespace wastefs::store
