#include "fs/store/history.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "codec/io/error.h"
#include "codec/io/path.h"
#include "fs/store/commit.h"
#include "fs/store/file_version.h"
#include "fs/store/history_entry.h"
#include "fs/store/history_file.h"
#include "fs/store/locks.h"
#include "fs/store/recovery.h"
#include "fs/store/scope.h"
#include "fs/store/timeline.h"
#include "fs/system/clock.h"

namespace wastefs::store {
namespace {

std::string DamageOf(const Step& gap) {
  return fmt::format("{}: this history of {} is damaged, and some edits are missing from it",
                     HistoryPathOf(gap.folder), gap.folder);
}

bool IsSameEdit(const Step& left, const Step& right) {
  return left.entry.id == right.entry.id && !left.entry.IsGap() && !right.entry.IsGap();
}

std::vector<LoggedEdit> ToLog(const Scope& scope, std::span<const Step> steps) {
  std::vector<LoggedEdit> log;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Step& step = steps[i];
    const HistoryEntry& entry = step.entry;
    if (i == 0 || !IsSameEdit(steps[i - 1], step)) log.push_back({entry.id.time / os::kSecond});
    LoggedEdit& edit = log.back();
    edit.can_undo = edit.can_undo && step.CanUndo();
    if (entry.IsGap()) edit.note = DamageOf(step);
    if (entry.edit_count > 1) edit.note = fmt::format("{} edits, merged", entry.edit_count);
    for (const WrittenFile& file : entry.files)
      edit.files.push_back(JoinPath(step.folder, file.name));
    const std::string prefix = scope.PrefixOf(step);
    for (const Change& change : entry.description.changes) {
      edit.changes.emplace_back(change).path.insert(0, prefix);
    }
  }
  return log;
}

// Locks the folders, and throws if there is no edit.
std::vector<Step> ReadStepsToUndo(const Scope& scope, Locks& locks) {
  for (const std::string& folder : scope.Folders()) {
    locks.Take(folder);
    Recover(folder, locks);
  }
  std::vector<Step> steps = scope.ReadSteps();
  if (steps.empty()) FailIn(scope.path(), Code::kNotFound, "there is no edit to undo");
  return steps;
}

[[noreturn]] void RefuseUndo(const Step& step) {
  if (step.entry.IsGap()) {
    Fail(Code::kDamaged,
         "{}; nothing was undone. Only the edits after the damage can be undone, one "
         "at a time; delete the history to start a new one",
         DamageOf(step));
  }
  FailIn(step.overwritten, Code::kBusy,
         "the game or another program has saved it since the edit, and undo would discard "
         "that newer save; nothing was undone");
}

std::vector<FolderEdit> PlanUndo(std::span<const Step> steps) {
  Rewinder rewinder;
  std::map<std::string, FolderEdit> by_folder;
  std::for_each(steps.rbegin(), steps.rend(), [&](const Step& step) { rewinder.TakeBack(step); });
  for (const Step& step : steps) {
    const HistoryEntry& entry = step.entry;
    FolderEdit& part = by_folder.try_emplace(step.folder, FolderEdit{step.folder}).first->second;
    part.undoes.push_back(entry.id);
    part.directories.insert(part.directories.end(), entry.directories.begin(),
                            entry.directories.end());
  }
  const auto& files = rewinder.VerifiedFiles();
  for (const auto& [path, past] : files) {
    if (past.now == past.bytes) continue;
    by_folder.at(past.folder).files.push_back({past.name, past.now, past.bytes, past.permissions});
  }
  // As they are now, which later edits may have changed.
  std::set<std::string> inputs;
  for (const Step& step : steps) {
    for (const InputFile& file : step.entry.inputs) {
      const std::string path = JoinPath(step.folder, file.name);
      if (files.contains(path) || !inputs.insert(path).second) continue;
      if (const Version version = VersionAt(path)) {
        by_folder.at(step.folder).inputs.push_back({file.name, *version});
      }
    }
  }
  std::vector<FolderEdit> parts;
  parts.reserve(by_folder.size());
  for (auto& [folder, part] : by_folder) parts.push_back(std::move(part));
  return parts;
}

std::vector<LoggedEdit> Undo(const Scope& scope, std::span<const Step> steps) {
  CommitEdit(PlanUndo(steps));
  return ToLog(scope, steps);
}

}  // namespace

std::vector<LoggedEdit> ReadHistory(const std::string& path) {
  const Scope scope(path);
  for (const std::string& folder : scope.Folders()) RecoverForReading(folder);
  return ToLog(scope, scope.ReadSteps());
}

LoggedEdit UndoLast(const std::string& path) {
  const Scope scope(path);
  Locks locks;
  const std::vector<Step> steps = ReadStepsToUndo(scope, locks);
  auto first = steps.end() - 1;
  while (first != steps.begin() && IsSameEdit(first[-1], *first)) --first;
  const auto refused = std::find_if_not(first, steps.end(), std::mem_fn(&Step::CanUndo));
  if (refused != steps.end()) RefuseUndo(*refused);
  return Undo(scope, {first, steps.end()}).front();
}

std::vector<LoggedEdit> UndoAll(const std::string& path) {
  const Scope scope(path);
  Locks locks;
  std::vector<Step> steps = ReadStepsToUndo(scope, locks);
  const auto gap = std::ranges::find_if(steps, &HistoryEntry::IsGap, &Step::entry);
  if (gap != steps.end()) RefuseUndo(*gap);
  if (std::ranges::none_of(steps, &Step::CanUndo)) RefuseUndo(steps.back());
  std::erase_if(steps, std::not_fn(&Step::CanUndo));
  return Undo(scope, steps);
}

}  // namespace wastefs::store
