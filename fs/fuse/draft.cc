#include "fs/fuse/draft.h"

#include <algorithm>
#include <vector>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/fuse/editor_files.h"
#include "fs/tree/baseline.h"
#include "fs/tree/edit.h"
#include "fs/tree/sheet.h"
#include "fs/tree/tree.h"

namespace wastefs::fuse {
namespace {

constexpr std::size_t kMaxValueSize = std::size_t{64} << 10;
// What stdio buffers. Complete lines that come to less are most likely all that there is.
constexpr std::size_t kStdioBufferSize = 4096;

// Calls `take` with the hash of each line but the stamp.
template <class Take>
void ForEachLineHash(std::string_view text, Take take) {
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (!line.starts_with(tree::kStampMark)) take(Hash(AsBytes(Trim(line))));
  }
}

}  // namespace

Draft::Draft(tree::Session& session, Target target)
    : session_(session), target_(std::move(target)) {
  // A line that is appended to a value or a sheet says all by itself.
  const bool stands_alone = target_.kind == Kind::kValue || target_.kind == Kind::kSheet;
  if (target_.base && !target_.truncated && !(target_.appends && stands_alone)) {
    text_ = *target_.base;
    if (target_.kind == Kind::kSheet) LookForStamp(text_);
  }
}

tree::ChangedPaths Draft::Write(std::size_t offset, std::string_view data) {
  return Attempt([&]() -> tree::ChangedPaths {
    if (target_.appends) offset = text_.size();
    RequireSize(offset + data.size());
    if (target_.kind == Kind::kValue) return WriteValue(offset, data);
    Overwrite(text_, offset, data);
    is_pending_ = true;
    if (target_.kind != Kind::kBlock) CheckLines(offset, offset + data.size());
    if (LooksFinished()) Rehearse();
    return {};
  });
}

tree::ChangedPaths Draft::WriteValue(std::size_t offset, std::string_view data) {
  const bool continues = target_.appends || (offset > 0 && offset == text_.size());
  Overwrite(text_, offset, data);
  if (was_committed_ && !is_pending_ && continues && Trim(data).empty()) return {};
  is_pending_ = true;
  const std::size_t end = offset + data.size();
  if (data.find('\n') != std::string_view::npos) {
    text_.resize(end);  // The rest of a longer value is no second line.
    return Commit();
  }
  if (target_.base) session_.CheckBeginning(session_.Resolve(target_.path), text_.substr(0, end));
  return {};
}

tree::ChangedPaths Draft::Commit() {
  // Emptying a file is how every rewrite begins, and is no edit.
  if (!std::exchange(is_pending_, false) || text_.empty()) return {};
  return Attempt([&] {
    tree::ChangedPaths changed;
    if (target_.kind == Kind::kBlock) {
      changed = session_.Run([&](tree::Tree& tree, tree::Edit& edit) {
        const tree::Place block = tree.Resolve(target_.path);
        edit.WriteBlock(block, MergedWith(session_.Read(block)));
      });
      target_.base = std::make_shared<const std::string>(text_);
    } else {
      RefuseStaleLines();
      changed = session_.Write(target_.path, text_, tree::EditMode::kCommit, target_.writer);
      if (target_.appends && target_.kind != Kind::kGrid) Cut(0);
    }
    was_committed_ = true;
    return changed;
  });
}

void Draft::Resize(std::size_t size) {
  if (size == 0) refusal_.reset();
  Attempt([&] {
    RequireSize(size);
    is_pending_ = is_pending_ || size != text_.size();
    Cut(size);
    return tree::ChangedPaths();
  });
}

void Draft::RefuseIfUnfinished() {
  if (target_.appends || target_.kind == Kind::kBlock || text_.empty()) return;
  Attempt([]() -> tree::ChangedPaths {
    Fail(Code::kIncomplete, "not taken, since its writer was killed");
  });
}

void Draft::Cut(std::size_t size) {
  if (size == 0) {
    is_stamped_ = false;
    baseline_.reset();
  }
  text_.resize(size);
  counted_bytes_ = counted_lines_ = 0;
}

tree::ChangedPaths Draft::Attempt(const std::function<tree::ChangedPaths()>& step) {
  if (refusal_) Fail(*refusal_, "not taken, since an earlier part of this write was refused");
  try {
    return step();
  } catch (const Error& error) {
    refusal_ = error.code();
    is_pending_ = false;
    throw;
  }
}

void Draft::RequireSize(std::size_t size) const {
  const std::size_t limit = target_.kind == Kind::kValue ? kMaxValueSize : tree::kLargestSheet;
  if (size > limit) Fail(Code::kTooLarge, "longer than the limit of {} KiB", limit >> 10);
}

// Checks the lines that end between the two offsets.
void Draft::CheckLines(std::size_t begin, std::size_t end) {
  const std::string_view text = text_;
  const std::size_t last_break = text.substr(begin, end - begin).rfind('\n');
  if (last_break == std::string_view::npos) return;
  const std::size_t start = text.substr(0, begin).rfind('\n') + 1;
  if (start < counted_bytes_) counted_bytes_ = counted_lines_ = 0;
  const std::string_view uncounted = text.substr(counted_bytes_, start - counted_bytes_);
  counted_lines_ += static_cast<std::size_t>(std::count(uncounted.begin(), uncounted.end(), '\n'));
  counted_bytes_ = start;
  const std::string_view lines = text.substr(start, begin + last_break + 1 - start);
  if (target_.kind == Kind::kSheet) LookForStamp(lines);
  // Only the reading tells a wrong line from one that is merely outdated.
  if (is_stamped_ && !baseline_) return;
  session_.CheckLines(target_.path, lines, counted_lines_ + 1, baseline_ ? &*baseline_ : nullptr);
}

void Draft::LookForStamp(std::string_view lines) {
  const std::optional<tree::Stamp> stamp = tree::FindStamp(lines);
  if (!stamp) return;
  is_stamped_ = true;
  baseline_ = session_.FindBaseline(target_.path, *stamp);
}

// Whether this is probably an `echo`, whose last chance to hear of a refusal is now.
bool Draft::LooksFinished() const {
  if (!text_.ends_with('\n')) return false;
  if (target_.kind == Kind::kSheet) {
    if (is_stamped_ && !Trim(text_).ends_with(tree::kEndMark)) return false;
    return (target_.truncated || target_.appends) && text_.size() < kStdioBufferSize;
  }
  return target_.appends && !target_.truncated &&
         text_.size() < target_.base->size() + kStdioBufferSize;
}

void Draft::Rehearse() {
  try {
    session_.Write(target_.path, text_, tree::EditMode::kRehearse, target_.writer);
  } catch (const Error& error) {
    if (error.code() != Code::kNoSpace && error.code() != Code::kInvalid) throw;
    throw error.WithRepair("lines that need each other must come in one write, as from cat");
  }
}

// Without a stamp, lines that were true when the sheet was opened would take back what has been
// saved since.
void Draft::RefuseStaleLines() const {
  if (target_.kind == Kind::kValue || target_.appends || was_committed_ || !target_.base) return;
  if (tree::FindStamp(text_)) return;
  const std::string current = session_.Read(session_.Resolve(target_.path));
  if (current != *target_.base && HasOutdatedLines(text_, *target_.base, current)) {
    Fail(Code::kBusy, "has changed since it was opened; open it again");
  }
}

// Only the bytes that the writer changed are put into a block that has changed meanwhile.
std::string Draft::MergedWith(std::string_view current) const {
  const std::string& base = *target_.base;
  if (current == base) return text_;
  if (current.size() != base.size() || text_.size() != base.size()) {
    Fail(Code::kBusy, "has changed since it was opened; open it again");
  }
  std::string merged(current);
  for (std::size_t i = 0; i < base.size(); ++i) {
    if (text_[i] != base[i]) merged[i] = text_[i];
  }
  return merged;
}

bool HasOutdatedLines(std::string_view written, std::string_view before, std::string_view after) {
  if (written == after) return false;
  std::vector<tree::LineHash> lines;
  ForEachLineHash(after, [&](tree::LineHash line) { lines.push_back(line); });
  const tree::LineSet current(std::exchange(lines, {}));
  ForEachLineHash(before, [&](tree::LineHash line) {
    if (!current.Has(line)) lines.push_back(line);
  });
  const tree::LineSet outdated(std::move(lines));
  bool has_any = false;
  ForEachLineHash(written, [&](tree::LineHash line) { has_any |= outdated.Has(line); });
  return has_any;
}

}  // namespace wastefs::fuse
