#include "fs/store/timeline.h"

#include <algorithm>
#include <set>

#include "codec/io/error.h"
#include "fs/store/file.h"
#include "fs/store/history_file.h"

namespace wastefs::store {
namespace {

// Follows the versions of files back in time.
class Tracer {
 public:
  // False for a commit that failed or was reverted.
  bool TookPlace(const Step& step) {
    bool is_all_before = true;
    bool is_all_after = true;
    for (const WrittenFile& file : step.record.files) {
      const Version version = TraceOf(step, file.name).version;
      is_all_before = is_all_before && version == file.before;
      is_all_after = is_all_after && version == file.after;
    }
    return is_all_after || !is_all_before;
  }

  void PassBack(Step& step) {
    for (const Witness& file : step.record.witnesses) Pass(step, file.name, file.hash, file.hash);
    for (const WrittenFile& file : step.record.files)
      Pass(step, file.name, file.before, file.after);
  }

  // No edit before this one can be undone in its files either.
  void Block(const Step& step) {
    for (const WrittenFile& file : step.record.files) {
      TraceOf(step, file.name).overwritten = step.overwritten;
    }
  }

 private:
  struct Trace {
    Version version;
    std::string overwritten;
  };

  Trace& TraceOf(const Step& step, const std::string& name) {
    const std::string path = Join(step.folder, name);
    const auto [found, is_new] = traces_.try_emplace(path);
    if (is_new) found->second.version = VersionOf(ReadIfPresent(path));
    return found->second;
  }

  void Pass(Step& step, const std::string& name, Version before, Version after) {
    Trace& trace = TraceOf(step, name);
    if (trace.version != after) trace.overwritten = Join(step.folder, name);
    if (!trace.overwritten.empty()) step.overwritten = trace.overwritten;
    trace.version = before;
  }

  std::map<std::string, Trace> traces_;
};

std::vector<Step> ReadSteps(const std::vector<std::string>& folders) {
  std::vector<Step> steps;
  for (const std::string& folder : folders) {
    for (Record& record : ReadRecords(folder)) steps.push_back({folder, std::move(record)});
  }
  if (folders.size() > 1) {
    std::ranges::stable_sort(steps, {}, [](const Step& step) { return step.record.id; });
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
  Tracer tracer;
  std::ranges::reverse(all);
  for (Step& step : all) {
    if (!tracer.TookPlace(step)) continue;
    tracer.PassBack(step);
    const Record& record = step.record;
    for (const EditId& id : record.undoes) undone.emplace(step.folder, id);
    if (!record.undoes.empty() || (!record.IsGap() && undone.contains({step.folder, record.id})))
      continue;
    if (!step.overwritten.empty()) tracer.Block(step);
    steps.push_back(std::move(step));
  }
  std::ranges::reverse(steps);
  for (std::size_t i = steps.size(); i-- > 0;) {
    if (steps[i].record.IsGap() && IsHarmlessGap(steps, i)) {
      steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(i));
    }
  }
  return steps;
}

void TakeBackFile(const WrittenFile& file, std::optional<Bytes>& bytes) {
  if (!file.before) {
    bytes.reset();
    return;
  }
  ApplyPatch(file.way_back, bytes ? *bytes : bytes.emplace());
}

void Rewinder::TakeBack(const Step& step) {
  for (const WrittenFile& file : step.record.files) {
    const std::string path = Join(step.folder, file.name);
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
    Within(path, [&] { TakeBackFile(file, past.bytes); });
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
