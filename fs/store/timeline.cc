#include "fs/store/timeline.h"

#include <algorithm>
#include <set>
#include <utility>

#include "codec/io/error.h"
#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/store/commit_files.h"
#include "fs/store/history_file.h"
#include "fs/system/clock.h"
#include "fs/system/disk.h"

namespace wastefs::store {
namespace {

// Follows the versions of files back in time.
class Tracer {
 public:
  // False for a commit that failed or was reverted.
  bool TookPlace(const Step& step) {
    bool is_all_before = true;
    bool is_all_after = true;
    for (const WrittenFile& file : step.entry.files) {
      const Version version = TraceOf(step, file.name).version;
      is_all_before = is_all_before && version == file.before;
      is_all_after = is_all_after && version == file.after;
    }
    return is_all_after || !is_all_before;
  }

  void PassBack(Step& step) {
    for (const InputFile& file : step.entry.inputs) Pass(step, file.name, file.hash, file.hash);
    for (const WrittenFile& file : step.entry.files) Pass(step, file.name, file.before, file.after);
  }

  bool Knows(const std::string& path) const { return traces_.contains(path); }

  // No edit before this one can be undone in its files either.
  void Block(const Step& step) {
    for (const WrittenFile& file : step.entry.files) {
      TraceOf(step, file.name).overwritten = step.overwritten;
    }
  }

 private:
  struct Trace {
    Version version;
    std::string overwritten;
  };

  Trace& TraceOf(const Step& step, const std::string& name) {
    const std::string path = JoinPath(step.folder, name);
    const auto [found, is_new] = traces_.try_emplace(path);
    if (is_new) found->second.version = VersionAt(path);
    return found->second;
  }

  void Pass(Step& step, const std::string& name, Version before, Version after) {
    Trace& trace = TraceOf(step, name);
    if (trace.version != after) trace.overwritten = JoinPath(step.folder, name);
    if (!trace.overwritten.empty()) step.overwritten = trace.overwritten;
    trace.version = before;
  }

  std::map<std::string, Trace> traces_;
};

// Any program can date a file ahead, and a backup tool can move the time of its last change.
os::Time WrittenAt(const std::string& path) {
  const os::Status status = os::StatusIfPresent(path).value_or(os::Status());
  return std::min(status.modified, status.changed);
}

using DatedFile = std::pair<os::Time, std::string>;

// Of the files of a save that no edit has read or written, the one that was written last.
DatedFile NewestUnknownFile(const std::string& directory,
                            const std::vector<std::string>& extensions, const Tracer& tracer,
                            int depth) {
  DatedFile newest;
  for (const os::DirectoryEntry& item : os::ReadDirectory(directory)) {
    const std::string path = JoinPath(directory, item.name);
    const auto is_ending = [&](const std::string& extension) {
      return EndsWithIgnoringCase(item.name, extension);
    };
    if (std::ranges::any_of(extensions, is_ending)) {
      if (!tracer.Knows(path)) newest = std::max(newest, {WrittenAt(path), path});
    } else if (depth > 0 && item.LeadsToDirectory(directory)) {
      TryTo([&] {
        newest = std::max(newest, NewestUnknownFile(path, extensions, tracer, depth - 1));
      });
    }
  }
  return newest;
}

// An edit does not look at the rest of its save, so there the files' times must tell whether the
// game has saved since. The disk may have its own clock: `last`, the folder's newest commit, gives
// a reading of both.
void BlockEditsBeforeASave(const Step& last, const Tracer& tracer, std::vector<Step>& steps) {
  os::Time last_written = 0;
  for (const WrittenFile& file : last.entry.files) {
    last_written = std::max(last_written, WrittenAt(JoinPath(last.folder, file.name)));
  }
  std::optional<DatedFile> newest;
  for (Step& step : steps) {  // Newest first.
    const HistoryEntry& entry = step.entry;
    if (step.folder != last.folder || !step.CanUndo() || last_written == 0) continue;
    if (!newest && !entry.save_extensions.empty()) {
      newest = NewestUnknownFile(step.folder, entry.save_extensions, tracer, 2);
    }
    const os::Time earlier_by = last.entry.id.time - entry.id.time;
    if (newest && newest->first > last_written - std::max<os::Time>(earlier_by - kLongestTick, 0)) {
      step.overwritten = newest->second;
    }
  }
}

std::vector<Step> ReadSteps(const std::vector<std::string>& folders) {
  std::vector<Step> steps;
  for (const std::string& folder : folders) {
    for (HistoryEntry& entry : ReadEntries(folder)) steps.push_back({folder, std::move(entry)});
  }
  if (folders.size() > 1) {
    std::ranges::stable_sort(steps, {}, [](const Step& step) { return step.entry.id; });
  }
  return steps;
}

// A gap is of no account if the edits around it still connect, or if the game has saved since.
bool IsHarmlessGap(const std::vector<Step>& steps, std::size_t index) {
  const Step& gap = steps[index];
  const auto is_neighbour = [&](const Step& step) { return step.folder == gap.folder; };
  const auto at = steps.begin() + static_cast<std::ptrdiff_t>(index);
  const auto previous = std::find_if(std::make_reverse_iterator(at), steps.rend(), is_neighbour);
  return (previous != steps.rend() && previous->CanUndo()) ||
         std::any_of(at, steps.end(), [&](const Step& step) {
           return is_neighbour(step) && !step.overwritten.empty();
         });
}

}  // namespace

std::vector<Step> ReadTimeline(const std::vector<std::string>& folders) {
  std::vector<Step> all = ReadSteps(folders);
  std::vector<Step> steps;
  std::set<std::pair<std::string, EditId>> undone;
  std::map<std::string, Step> last_commits;  // By folder.
  Tracer tracer;
  std::ranges::reverse(all);
  for (Step& step : all) {
    if (!tracer.TookPlace(step)) continue;
    tracer.PassBack(step);
    const HistoryEntry& entry = step.entry;
    if (!entry.files.empty()) last_commits.try_emplace(step.folder, step);
    for (const EditId& id : entry.undoes) undone.emplace(step.folder, id);
    if (!entry.undoes.empty() || (!entry.IsGap() && undone.contains({step.folder, entry.id})))
      continue;
    if (!step.overwritten.empty()) tracer.Block(step);
    steps.push_back(std::move(step));
  }
  for (const auto& [folder, last] : last_commits) BlockEditsBeforeASave(last, tracer, steps);
  std::ranges::reverse(steps);
  for (std::size_t i = steps.size(); i-- > 0;) {
    if (steps[i].entry.IsGap() && IsHarmlessGap(steps, i)) {
      steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(i));
    }
  }
  return steps;
}

void Rewinder::TakeBack(const Step& step) {
  for (const WrittenFile& file : step.entry.files) {
    const std::string path = JoinPath(step.folder, file.name);
    const auto [found, is_new] = files_.try_emplace(path, Past{step.folder, file.name});
    Past& past = found->second;
    if (is_new) {
      past.bytes = past.now = ReadIfPresent(path);
      past.version = VersionOf(past.now);
    }
    if (past.version != file.after) {
      FailIn(path, Code::kBusy,
             "was changed again after this edit; undo on {} takes edits back in order",
             step.folder);
    }
    WithinFile(path, [&] { file.TakeBack(past.bytes); });
    past.version = file.before;
    past.permissions = file.permissions;
  }
}

const std::map<std::string, Rewinder::Past>& Rewinder::VerifiedFiles() const {
  for (const auto& [path, past] : files_) {
    if (VersionOf(past.bytes) != past.version) {
      FailIn(path, Code::kDamaged, "the history does not lead back to the earlier bytes");
    }
  }
  return files_;
}

}  // namespace wastefs::store
