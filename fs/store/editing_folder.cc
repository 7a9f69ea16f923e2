#include "fs/store/editing_folder.h"

#include <algorithm>
#include <set>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/store/recovery.h"

namespace wastefs::store {

void EditingFolder::AwaitCommit() { Recover(path(), shared().locks); }

std::optional<ReadingFolder::Spelling> EditingFolder::SpellDraft(std::string_view name) {
  std::optional<Spelling> spelling = Spell(name);
  if (!spelling || spelling->exists) return spelling;
  std::string& text = spelling->name;
  for (std::string part = text; !part.empty(); part = Parent(part)) {
    if (const auto known = new_names_.find(AsciiLower(part)); known != new_names_.end()) {
      text.replace(0, part.size(), known->second);
      break;
    }
  }
  return spelling;
}

std::string EditingFolder::WritableName(std::string_view name) {
  const std::optional<Spelling> spelling = SpellDraft(name);
  if (!spelling || spelling->name.empty()) {
    FailIn(path(), Code::kInvalid, "'{}' is not the name of a file in this folder",
           Printable(name));
  }
  for (std::string part = spelling->name; !spelling->exists && !part.empty(); part = Parent(part)) {
    new_names_.emplace(AsciiLower(part), part);
  }
  return spelling->name;
}

const Bytes* EditingFolder::Written(std::string_view name) {
  const std::optional<Spelling> spelling = SpellDraft(name);
  const auto found = spelling ? drafts_.find(spelling->name) : drafts_.end();
  if (found == drafts_.end()) return nullptr;
  const Draft& draft = found->second;
  if (draft.is_removed) FailAsMissing(name);
  return draft.bytes ? &*draft.bytes : nullptr;
}

std::optional<std::string> EditingFolder::Find(std::string_view name) {
  const std::optional<Spelling> spelling = SpellDraft(name);
  if (!spelling) return std::nullopt;
  bool exists = spelling->exists;
  for (auto at = drafts_.lower_bound(spelling->name);
       at != drafts_.end() && at->first.starts_with(spelling->name); ++at) {
    if (at->first == spelling->name && at->second.is_removed) return std::nullopt;
    exists = exists || (at->second.bytes && IsWithin(at->first, spelling->name));
  }
  return exists ? std::optional(spelling->name) : std::nullopt;
}

std::vector<FolderEntry> EditingFolder::List(std::string_view directory) {
  std::vector<FolderEntry> entries = ReadingFolder::List(directory);
  const std::optional<std::string> spelled = Find(directory);
  if (!spelled) return entries;
  const std::string prefix = spelled->empty() ? "" : *spelled + "/";
  for (const auto& [name, draft] : drafts_) {
    if (!name.starts_with(prefix)) continue;
    const std::size_t slash = name.find('/', prefix.size());
    const FolderEntry entry{name.substr(prefix.size(), slash - prefix.size()),
                            slash != std::string::npos};
    const auto at = std::ranges::lower_bound(entries, entry.name, {}, &FolderEntry::name);
    const bool is_listed = at != entries.end() && at->name == entry.name;
    if (draft.bytes && !is_listed) entries.insert(at, entry);
    if (draft.is_removed && is_listed && !entry.is_directory) entries.erase(at);
  }
  return entries;
}

Bytes EditingFolder::Read(std::string_view name) {
  const Bytes* const written = Written(name);
  return written != nullptr ? *written : ReadingFolder::Read(name);
}

Bytes EditingFolder::ReadRange(std::string_view name, std::size_t offset, std::size_t size) {
  const Bytes* const written = Written(name);
  return written != nullptr ? CopyRange(*written, offset, size)
                            : ReadingFolder::ReadRange(name, offset, size);
}

std::size_t EditingFolder::Size(std::string_view name) {
  const Bytes* const written = Written(name);
  return written != nullptr ? written->size() : ReadingFolder::Size(name);
}

timespec EditingFolder::Modified(std::string_view name) {
  return Written(name) != nullptr ? timespec{std::time(nullptr), 0} : ReadingFolder::Modified(name);
}

void EditingFolder::Write(std::string_view name, Bytes bytes) {
  Remove(name);
  drafts_[WritableName(name)] = {.bytes = std::move(bytes)};
}

void EditingFolder::Remove(std::string_view name) {
  Draft& draft = drafts_[WritableName(name)];
  if (draft.document) discarded_.push_back(draft.document);
  draft = {.is_removed = true};
}

std::shared_ptr<Document> EditingFolder::LoadDocument(
    std::string_view name, const std::type_info& kind,
    const std::function<std::shared_ptr<Document>()>& make) {
  if (!SplitName(name)) FailAsMissing(name);
  Draft& draft = drafts_[WritableName(name)];
  if (draft.document && *draft.kind != kind) {
    FailIn(Join(path(), Printable(name)), Code::kDamaged,
           "is named as two different kinds of file");
  }
  if (draft.document) return draft.document;
  shared().locks.Take(path());
  draft.document = make();
  draft.kind = &kind;
  return draft.document;
}

FolderEdit EditingFolder::Encode() {
  FolderEdit edit{.folder = path()};
  for (const auto& entry : drafts_) {
    const std::string& name = entry.first;
    const Draft& draft = entry.second;
    std::optional<Bytes> after;
    if (draft.document)
      after = Within(Join(path(), name), [&] { return draft.document->Encode(); });
    if (!after) after = draft.bytes;
    if (!after && !draft.is_removed) continue;
    if (after && after->size() > kMaxFileSize) {
      FailIn(Join(path(), name), Code::kTooLarge, "would pass the limit of {} MiB",
             kMaxFileSize >> 20);
    }
    std::optional<Bytes> before;
    if (ReadingFolder::Find(name)) before = ReadingFolder::Read(name);
    if (before != after) edit.files.push_back({name, std::move(before), std::move(after)});
  }
  if (edit.files.empty()) return edit;
  edit.witnesses = WitnessesOf(edit.files);
  edit.rest_of_save = RestOfSave(edit);
  return edit;
}

void EditingFolder::FindSaveFiles(const std::string& directory, int depth,
                                  std::set<std::string>& names) const {
  const std::string absolute = Join(path(), directory);
  for (const DirectoryEntry& entry : ReadDirectory(absolute)) {
    const std::string lower = AsciiLower(entry.name);
    const auto is_ending = [&](const std::string& ending) {
      return lower.ends_with(AsciiLower(ending));
    };
    if (std::ranges::any_of(save_extensions_, is_ending)) {
      names.insert(Join(directory, entry.name));
    } else if (depth > 0 && entry.LeadsToDirectory(absolute)) {
      TryTo([&] { FindSaveFiles(Join(directory, entry.name), depth - 1, names); });
    }
  }
}

std::vector<std::string> EditingFolder::RestOfSave(const FolderEdit& edit) const {
  std::set<std::string> names;
  if (!save_extensions_.empty()) FindSaveFiles("", 2, names);
  for (const FileEdit& file : edit.files) names.erase(file.name);
  for (const Witness& file : edit.witnesses) names.erase(file.name);
  return {names.begin(), names.end()};
}

// Settings and the like, read from elsewhere in the folder, are no part of the same save.
std::vector<Witness> EditingFolder::WitnessesOf(const std::vector<FileEdit>& files) const {
  std::set<std::string> written;
  std::set<std::string> directories;
  for (const FileEdit& file : files) {
    written.insert(file.name);
    directories.insert(Parent(file.name));
  }
  std::vector<Witness> witnesses;
  for (const auto& [file, stamp] : stamps()) {
    const std::string name = file.substr(file.find_first_not_of('/', path().size()));
    if (stamp.hash && !written.contains(name) &&
        (drafts_.contains(name) || directories.contains(Parent(name)))) {
      witnesses.push_back({name, *stamp.hash});
    }
  }
  return witnesses;
}

}  // namespace wastefs::store
