#include "fs/store/compaction.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "fs/store/file.h"
#include "fs/store/history_file.h"
#include "fs/store/history_format.h"
#include "fs/store/scope.h"
#include "fs/store/timeline.h"

namespace wastefs::store {
namespace {

constexpr std::size_t kKeptSize = std::size_t{4} << 20;
constexpr std::size_t kMostMergedChanges = 10'000;

Changes MergeChanges(const std::vector<const Record*>& records) {
  Changes merged;
  std::map<std::string_view, std::size_t> positions;
  for (const Record* record : records) {
    for (const Change& change : record->description.changes) {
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

// `origin` has been taken back past all of the records.
Record MergeRecords(const std::vector<const Record*>& records, const std::string& folder,
                    const Rewinder& origin) {
  Record merged{.id = records.back()->id, .edit_count = 0};
  std::map<std::string, Version> written;
  std::map<std::string, std::uint64_t> witnesses;
  std::set<std::string> directories;
  for (const Record* record : records) {
    merged.edit_count += record->edit_count;
    for (const WrittenFile& file : record->files) written[file.name] = file.after;
    for (const Witness& file : record->witnesses) witnesses[file.name] = file.hash;
    directories.insert(record->directories.begin(), record->directories.end());
  }
  const auto& originals = origin.VerifiedFiles();
  for (const auto& [name, after] : written) {
    const Rewinder::Past& past = originals.at(Join(folder, name));
    merged.files.push_back({name, past.version, after, past.permissions,
                            past.bytes ? MakePatch({}, *past.bytes) : Patch()});
    witnesses.erase(name);
  }
  for (const auto& [name, hash] : witnesses) merged.witnesses.push_back({name, hash});
  merged.directories.assign(directories.begin(), directories.end());
  const Description& newest = records.back()->description;
  merged.description = {newest.root, newest.prefix, MergeChanges(records)};
  return merged;
}

std::size_t CountOld(const std::vector<Step>& steps) {
  std::size_t old = steps.size();
  for (std::size_t kept = 0; old > 0 && kept < kKeptSize;) {
    kept += EncodeRecord(steps[--old].record).size();
  }
  return old;
}

// Gaps are kept whatever their age.
std::vector<Record> RecordsSince(const std::string& folder, EditId first) {
  std::vector<Record> records = ReadRecords(folder);
  std::erase_if(records,
                [&](const Record& record) { return !record.IsGap() && record.id < first; });
  return records;
}

std::set<std::string> FilesOf(const std::string& folder, const std::vector<Record>& records) {
  std::set<std::string> paths;
  for (const Record& record : records) {
    for (const WrittenFile& file : record.files) paths.insert(Join(folder, file.name));
    for (const Witness& file : record.witnesses) paths.insert(Join(folder, file.name));
  }
  return paths;
}

// Where the way back to the game's version leads through a second history too, each record is a
// link of it. Gives those records, or nothing if the folder's history stands alone.
std::optional<std::vector<Record>> InterleavedRecords(const std::string& folder) {
  const std::vector<std::string> folders = Scope(folder).Folders();
  if (folders.size() < 2) return std::nullopt;
  const std::vector<Step> steps = ReadTimeline(folders);
  const auto oldest = std::ranges::find_if(steps, &Step::CanUndo);
  if (oldest == steps.end()) return std::nullopt;
  std::vector<Record> records = RecordsSince(folder, oldest->record.id);
  const std::set<std::string> own_files = FilesOf(folder, records);
  for (const std::string& other : folders) {
    if (other == folder) continue;
    for (const std::string& path : FilesOf(other, RecordsSince(other, oldest->record.id))) {
      if (own_files.contains(path)) return records;
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Record> CompactHistory(const std::string& folder) {
  if (auto records = InterleavedRecords(folder)) return *std::move(records);
  std::vector<Step> steps = ReadTimeline({folder});
  Rewinder origin;
  std::for_each(steps.rbegin(), steps.rend(), [&](const Step& step) {
    if (step.CanUndo()) origin.TakeBack(step);
  });
  const std::size_t old = CountOld(steps);
  std::vector<Record> records;
  std::vector<const Record*> to_merge;
  for (const Step& step : std::span(steps).first(old)) {
    if (step.record.IsGap()) records = {step.record};
    if (step.CanUndo()) to_merge.push_back(&step.record);
  }
  if (!to_merge.empty()) records.push_back(MergeRecords(to_merge, folder, origin));
  for (Step& step : std::span(steps).subspan(old)) records.push_back(std::move(step.record));
  return records;
}

}  // namespace wastefs::store
