#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "codec/io/problem.h"
#include "fs/fuse/inode_cache.h"
#include "fs/tree/session.h"

namespace wastefs::fuse {

// What has been written through one open file, and the rules for when that becomes an edit. Each
// refusal comes as early as it can, because shells ignore errors from `close`.
class Draft {
 public:
  enum class Kind { kValue, kSheet, kGrid, kBlock };

  struct Target {
    std::string path{};
    Kind kind = Kind::kValue;
    Content base{};  // The file as the writer has seen it. Null for a new value.
    bool truncated = false;
    bool appends = false;
    tree::Writer writer = tree::kUnknownWriter;
  };

  Draft(tree::Session& session, Target target);

  const Target& target() const { return target_; }
  const std::string& text() const { return text_; }
  // Whether `text` holds something that has been neither committed nor refused.
  bool is_pending() const { return is_pending_; }
  // Why a write was refused. Nothing more is taken until the file has been emptied.
  std::optional<Code> refusal() const { return refusal_; }

  // These return what they changed on disk, and throw when they refuse.
  tree::ChangedPaths Write(std::size_t offset, std::string_view data);
  tree::ChangedPaths Commit();
  void Resize(std::size_t size);
  // When the writer was killed. Appended lines, and bytes put into a block, stand by themselves.
  void RefuseIfUnfinished();

 private:
  tree::ChangedPaths Attempt(const std::function<tree::ChangedPaths()>& step);
  void Cut(std::size_t size);
  void RequireSize(std::size_t size) const;
  tree::ChangedPaths WriteValue(std::size_t offset, std::string_view data);
  void CheckLines(std::size_t begin, std::size_t end);
  void LookForStamp(std::string_view lines);
  bool LooksFinished() const;
  void Rehearse();
  void RefuseStaleLines() const;
  std::string MergedWith(std::string_view current) const;

  tree::Session& session_;
  Target target_;
  std::string text_;
  bool is_pending_ = false;
  bool was_committed_ = false;
  std::optional<Code> refusal_;
  bool is_stamped_ = false;
  std::optional<tree::Baseline> baseline_;  // That the stamp names, if it is remembered.
  std::size_t counted_bytes_ = 0;           // So that no line is counted twice.
  std::size_t counted_lines_ = 0;
};

// Whether `written` still has a line of the sheet `before` that the sheet `after` no longer has.
bool HasOutdatedLines(std::string_view written, std::string_view before, std::string_view after);

// A sheet that has just been saved whole, probably by an editor that still shows it.
struct SavedSheet {
  InodeNumber inode = kNoInode;
  Content before{};
  std::string written{};
};

}  // namespace wastefs::fuse
