#include "fs/store/editing_folder.h"

#include <algorithm>
#include <set>
#include <utility>

#include "codec/io/error.h"
#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/store/recovery.h"
#include "fs/system/clock.h"

namespace wastefs::store {

void EditingFolder::AwaitCommit() {
  if (!shared().is_preview) Recover(path(), shared().locks);
}

std::optional<ReadingFolder::Spelling> EditingFolder::SpellPending(std::string_view name) {
  std::optional<Spelling> spelling = Spell(name);
  if (!spelling || spelling->exists) return spelling;
  std::string& text = spelling->name;
  for (std::string part = text; !part.empty(); part = ParentPath(part)) {
    if (const auto known = new_names_.find(AsciiLower(part)); known != new_names_.end()) {
      text.replace(0, part.size(), known->second);
      break;
    }
  }
  return spelling;
}

std::string EditingFolder::WritableName(std::string_view name) {
  const std::optional<Spelling> spelling = SpellPending(name);
  if (!spelling || spelling->name.empty()) {
    FailIn(path(), Code::kInvalid, "'{}' is not the name of a file in this folder",
           Printable(name));
  }
  for (std::string part = spelling->name; !spelling->exists && !part.empty();
       part = ParentPath(part)) {
    new_names_.emplace(AsciiLower(part), part);
  }
  return spelling->name;
}

const Bytes* EditingFolder::Written(std::string_view name) {
  const std::optional<Spelling> spelling = SpellPending(name);
  const auto found = spelling ? pending_.find(spelling->name) : pending_.end();
  if (found == pending_.end()) return nullptr;
  const PendingFile& file = found->second;
  if (file.is_removed) FailAsMissing(name);
  return file.bytes ? &*file.bytes : nullptr;
}

std::optional<std::string> EditingFolder::Find(std::string_view name) {
  const std::optional<Spelling> spelling = SpellPending(name);
  if (!spelling) return std::nullopt;
  bool exists = spelling->exists;
  for (auto at = pending_.lower_bound(spelling->name);
       at != pending_.end() && at->first.starts_with(spelling->name); ++at) {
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
  for (const auto& [name, file] : pending_) {
    if (!name.starts_with(prefix)) continue;
    const std::size_t slash = name.find('/', prefix.size());
    const FolderEntry entry{name.substr(prefix.size(), slash - prefix.size()),
                            slash != std::string::npos};
    const auto at = std::ranges::lower_bound(entries, entry.name, {}, &FolderEntry::name);
    const bool is_listed = at != entries.end() && at->name == entry.name;
    if (file.bytes && !is_listed) entries.insert(at, entry);
    if (file.is_removed && is_listed && !entry.is_directory) entries.erase(at);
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
  return Written(name) != nullptr ? os::ToTimespec(os::Now()) : ReadingFolder::Modified(name);
}

void EditingFolder::Write(std::string_view name, Bytes bytes) {
  Remove(name);
  pending_[WritableName(name)] = {.bytes = std::move(bytes)};
}

void EditingFolder::Remove(std::string_view name) {
  PendingFile& file = pending_[WritableName(name)];
  if (file.document) discarded_.push_back(file.document);
  file = {.is_removed = true};
}

std::shared_ptr<Document> EditingFolder::LoadDocument(
    std::string_view name, const std::type_info& kind,
    const std::function<std::shared_ptr<Document>()>& make) {
  // A preview changes no document, so it need not keep them all.
  if (shared().is_preview) return ReadingFolder::LoadDocument(name, kind, make);
  if (!SplitName(name)) FailAsMissing(name);
  PendingFile& file = pending_[WritableName(name)];
  if (file.document && *file.kind != kind) {
    FailIn(JoinPath(path(), Printable(name)), Code::kDamaged,
           "is named as two different kinds of file");
  }
  if (file.document) return file.document;
  shared().locks.Take(path());
  file.document = make();
  file.kind = &kind;
  return file.document;
}

FolderEdit EditingFolder::Encode() {
  FolderEdit edit{.folder = path(), .save_extensions = save_extensions_};
  for (const auto& entry : pending_) {
    const std::string& name = entry.first;
    const PendingFile& file = entry.second;
    std::optional<Bytes> after;
    if (file.document)
      after = WithinFile(JoinPath(path(), name), [&] { return file.document->Encode(); });
    if (!after) after = file.bytes;
    if (!after && !file.is_removed) continue;
    if (after && after->size() > kMaxFileSize) {
      FailIn(JoinPath(path(), name), Code::kTooLarge, "would pass the limit of {} MiB",
             kMaxFileSize >> 20);
    }
    std::optional<Bytes> before;
    if (ReadingFolder::Find(name)) before = ReadingFolder::Read(name);
    if (before != after) edit.files.push_back({name, std::move(before), std::move(after)});
  }
  if (!edit.files.empty()) edit.inputs = InputsOf(edit.files);
  return edit;
}

// Settings and the like, read from elsewhere in the folder, are no part of the same save.
std::vector<InputFile> EditingFolder::InputsOf(const std::vector<FileEdit>& files) const {
  std::set<std::string> written;
  std::set<std::string> directories;
  for (const FileEdit& file : files) {
    written.insert(file.name);
    directories.insert(ParentPath(file.name));
  }
  std::vector<InputFile> inputs;
  for (const auto& [file, stamp] : stamps()) {
    const std::string name = file.substr(file.find_first_not_of('/', path().size()));
    if (stamp.version && !written.contains(name) &&
        (pending_.contains(name) || directories.contains(ParentPath(name)))) {
      inputs.push_back({name, *stamp.version});
    }
  }
  return inputs;
}

}  // namespace wastefs::store
