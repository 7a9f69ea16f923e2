#include "fs/store/compaction.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "codec/io/change.h"
#include "codec/io/path.h"
#include "fs/store/commit_files.h"
#include "fs/store/file_version.h"
#include "fs/store/history_file.h"
#include "fs/store/history_format.h"
#include "fs/store/scope.h"
#include "fs/store/timeline.h"

namespace wastefs::store {
namespace {

constexpr std::size_t kKeptSize = std::size_t{4} << 20;
constexpr std::size_t kMostMergedChanges = 10'000;

Changes MergeChanges(const std::vector<const HistoryEntry*>& entries) {
  Changes merged;
  std::map<std::string_view, std::size_t> positions;
  for (const HistoryEntry* entry : entries) {
    for (const Change& change : entry->description.changes) {
      if (const auto known = positions.find(change.path); known != positions.end()) {
        merged[known->second].after = change.after;
      } else if (merged.size() < kMostMergedChanges) {
        positions.emplace(change.path, merged.size());
        merged.push_back(change);
      }
    }
  }
  std::erase_if(merged, [](const Change& change) { return change.before == change.after; });
  return merged;
}

// `origin` has been taken back past all of the entries.
HistoryEntry MergeEntries(const std::vector<const HistoryEntry*>& entries,
                          const std::string& folder, const Rewinder& origin) {
  HistoryEntry merged{.id = entries.back()->id, .edit_count = 0};
  std::map<std::string, Version> written;
  std::map<std::string, std::uint64_t> inputs;
  std::set<std::string> directories;
  for (const HistoryEntry* entry : entries) {
    merged.edit_count += entry->edit_count;
    for (const WrittenFile& file : entry->files) written[file.name] = file.after;
    for (const InputFile& file : entry->inputs) inputs[file.name] = file.hash;
    directories.insert(entry->directories.begin(), entry->directories.end());
  }
  const auto& originals = origin.VerifiedFiles();
  for (const auto& [name, after] : written) {
    const Rewinder::Past& past = originals.at(JoinPath(folder, name));
    merged.files.push_back({name, past.version, after, past.permissions,
                            past.bytes ? MakeDelta({}, *past.bytes) : Delta()});
    inputs.erase(name);
  }
  for (const auto& [name, hash] : inputs) merged.inputs.push_back({name, hash});
  merged.directories.assign(directories.begin(), directories.end());
  const Description& newest = entries.back()->description;
  merged.description = {newest.root, newest.prefix, MergeChanges(entries)};
  merged.save_extensions = entries.back()->save_extensions;
  return merged;
}

std::size_t CountOld(const std::vector<Step>& steps) {
  std::size_t old = steps.size();
  for (std::size_t kept = 0; old > 0 && kept < kKeptSize;) {
    kept += EncodeEntry(steps[--old].entry).size();
  }
  return old;
}

// Gaps are kept whatever their age.
std::vector<HistoryEntry> EntriesSince(const std::string& folder, EditId first) {
  std::vector<HistoryEntry> entries = ReadEntries(folder);
  std::erase_if(entries,
                [&](const HistoryEntry& entry) { return !entry.IsGap() && entry.id < first; });
  return entries;
}

std::set<std::string> FilesOf(const std::string& folder, const std::vector<HistoryEntry>& entries) {
  std::set<std::string> paths;
  for (const HistoryEntry& entry : entries) {
    for (const WrittenFile& file : entry.files) paths.insert(JoinPath(folder, file.name));
    for (const InputFile& file : entry.inputs) paths.insert(JoinPath(folder, file.name));
  }
  return paths;
}

// Where the way back to the game's version leads through a second history too, each entry is a
// link of it. Gives those entries, or nothing if the folder's history stands alone.
std::optional<std::vector<HistoryEntry>> InterleavedEntries(const std::string& folder) {
  const std::vector<std::string> folders = Scope(folder).Folders();
  if (folders.size() < 2) return std::nullopt;
  const std::vector<Step> steps = ReadTimeline(folders);
  const auto oldest = std::ranges::find_if(steps, &Step::CanUndo);
  if (oldest == steps.end()) return std::nullopt;
  std::vector<HistoryEntry> entries = EntriesSince(folder, oldest->entry.id);
  const std::set<std::string> own_files = FilesOf(folder, entries);
  for (const std::string& other : folders) {
    if (other == folder) continue;
    for (const std::string& path : FilesOf(other, EntriesSince(other, oldest->entry.id))) {
      if (own_files.contains(path)) return entries;
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<HistoryEntry> CompactHistory(const std::string& folder) {
  if (auto entries = InterleavedEntries(folder)) return *std::move(entries);
  std::vector<Step> steps = ReadTimeline({folder});
  Rewinder origin;
  std::for_each(steps.rbegin(), steps.rend(), [&](const Step& step) {
    if (step.CanUndo()) origin.TakeBack(step);
  });
  const std::size_t old = CountOld(steps);
  std::vector<HistoryEntry> entries;
  std::vector<const HistoryEntry*> to_merge;
  for (const Step& step : std::span(steps).first(old)) {
    if (step.entry.IsGap()) entries = {step.entry};
    if (step.CanUndo()) to_merge.push_back(&step.entry);
  }
  if (!to_merge.empty()) entries.push_back(MergeEntries(to_merge, folder, origin));
  for (Step& step : std::span(steps).subspan(old)) entries.push_back(std::move(step.entry));
  return entries;
}

}  // namespace wastefs::store
