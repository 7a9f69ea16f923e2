#include "fs/store/history.h"

#include <algorithm>
#include <functional>
#include <set>
#include <span>

#include "codec/io/error.h"
#include "fs/store/commit.h"
#include "fs/store/history_file.h"
#include "fs/store/preflight.h"
#include "fs/store/recovery.h"
#include "fs/store/scope.h"

namespace wastefs::store {
namespace {

std::string DamageOf(const Step& gap) {
  return fmt::format("{}: this history of {} is damaged, and some edits are missing from it",
                     Join(RequireStateDirectory(), HistoryName(gap.folder)), gap.folder);
}

bool IsSameEdit(const Step& left, const Step& right) {
  return left.record.id == right.record.id && !left.record.IsGap() && !right.record.IsGap();
}

std::vector<LoggedEdit> ToLog(const Scope& scope, std::span<const Step> steps) {
  std::vector<LoggedEdit> log;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Step& step = steps[i];
    const Record& record = step.record;
    if (i == 0 || !IsSameEdit(steps[i - 1], step)) log.push_back({record.id.time / 1'000'000'000});
    LoggedEdit& edit = log.back();
    edit.can_undo = edit.can_undo && step.CanUndo();
    if (record.IsGap()) edit.note = DamageOf(step);
    if (record.edit_count > 1) edit.note = fmt::format("{} edits, merged", record.edit_count);
    for (const WrittenFile& file : record.files) edit.files.push_back(Join(step.folder, file.name));
    const std::string prefix = scope.PrefixOf(step);
    for (const Change& change : record.description.changes) {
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
  if (step.record.IsGap()) {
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
    const Record& record = step.record;
    FolderEdit& part = by_folder.try_emplace(step.folder, FolderEdit{step.folder}).first->second;
    part.undoes.push_back(record.id);
    part.directories.insert(part.directories.end(), record.directories.begin(),
                            record.directories.end());
  }
  const auto& files = rewinder.VerifiedFiles();
  for (const auto& [path, past] : files) {
    if (past.now == past.bytes) continue;
    by_folder.at(past.folder).files.push_back({past.name, past.now, past.bytes, past.permissions});
  }
  // As they are now, which later edits may have changed.
  std::set<std::string> witnesses;
  for (const Step& step : steps) {
    for (const Witness& file : step.record.witnesses) {
      const std::string path = Join(step.folder, file.name);
      if (files.contains(path) || !witnesses.insert(path).second) continue;
      if (const Version version = VersionOf(ReadIfPresent(path))) {
        by_folder.at(step.folder).witnesses.push_back({file.name, *version});
      }
    }
  }
  std::vector<FolderEdit> parts;
  parts.reserve(by_folder.size());
  for (auto& [folder, part] : by_folder) parts.push_back(std::move(part));
  return parts;
}

std::vector<LoggedEdit> Undo(const Scope& scope, std::span<const Step> steps) {
  const std::vector<FolderEdit> parts = PlanUndo(steps);
  CheckPermission(parts);
  RefuseOtherWriters(parts);
  CommitEdit(parts);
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
  const auto gap = std::ranges::find_if(steps, &Record::IsGap, &Step::record);
  if (gap != steps.end()) RefuseUndo(*gap);
  if (std::ranges::none_of(steps, &Step::CanUndo)) RefuseUndo(steps.back());
  std::erase_if(steps, std::not_fn(&Step::CanUndo));
  return Undo(scope, steps);
}

}  // namespace wastefs::store
