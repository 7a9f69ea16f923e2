#include "fs/store/directory_index.h"

#include <algorithm>
#include <utility>

#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/store/commit_files.h"
#include "fs/system/file.h"

namespace wastefs::store {
namespace {

// Names that differ only in case have the same.
std::uint64_t CaselessKey(std::string_view name) {
  constexpr std::uint64_t kFnvPrime = 0x100000001B3;
  std::uint64_t key = 0;
  for (const char letter : name)
    key = (key ^ (static_cast<unsigned char>(letter) | 0x20U)) * kFnvPrime;
  return key;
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
  by_key_.reserve(entries_.size());
  for (std::size_t i = 0; i < entries_.size(); ++i)
    by_key_.push_back({CaselessKey(entries_[i].name), i});
  std::ranges::sort(by_key_, {}, &Keyed::key);
}

const os::DirectoryEntry* DirectoryNames::Find(std::string_view name) const {
  const os::DirectoryEntry* best = nullptr;
  const std::uint64_t key = CaselessKey(name);
  for (auto next = std::ranges::lower_bound(by_key_, key, {}, &Keyed::key);
       next != by_key_.end() && next->key == key; ++next) {
    const os::DirectoryEntry& entry = entries_[next->index];
    if (entry.name == name) return &entry;
    if (EqualsIgnoringCase(entry.name, name) && (best == nullptr || entry.name < best->name))
      best = &entry;
  }
  return best;
}

bool DirectoryNames::IsRightAbout(const std::string& name) const {
  const os::DirectoryEntry* const entry = Find(name);
  // Any other name may be the mount that this process serves, and asking that would never return.
  if (entry == nullptr ? !ParseCommitFile(name) : entry->is_directory) return false;
  const std::string path = JoinPath(path_, name);
  if (os::IsLink(path)) return false;
  const std::optional<os::Status> status = os::StatusIfPresent(path);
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
  const auto still_gives = [&now](std::string_view name, const os::DirectoryEntry* before) {
    const os::DirectoryEntry* const entry = now.Find(name);
    return entry != nullptr && before != nullptr ? *entry == *before : entry == before;
  };
  if (all_) {
    return now.entries().size() == names_->entries().size() &&
           std::ranges::all_of(names_->entries(),
                               [&](const auto& entry) { return still_gives(entry.name, &entry); });
  }
  return std::ranges::all_of(
      answers_, [&](const auto& answer) { return still_gives(answer.first, answer.second); });
}

}  // namespace wastefs::store
