#pragma once

#include <functional>
#include <string>
#include <vector>

#include "codec/io/change.h"
#include "fs/tree/node.h"

namespace wastefs::tree {

// Absolute paths of files and folders that were written, created or removed.
using ChangedPaths = std::vector<std::string>;

enum class EditMode {
  kCommit,
  kRehearse,  // Encodes and checks everything, and writes nothing.
  kDiscard,   // Encodes nothing either.
};

// The files behind a tree.
class Source {
 public:
  virtual ~Source() = default;

  // A new, lazy reading of the files.
  virtual Directory Read() = 0;

  // Runs `edit` on a private reading and stores what it changed, all or nothing. It may be run
  // again on a newer reading if another writer came first.
  virtual ChangedPaths Edit(const std::function<Changes(const Directory& root)>& edit,
                            EditMode mode) = 0;

  // Watches all that readings touch from now on. The descriptor polls readable after a change.
  virtual int Watch() = 0;
  virtual ChangedPaths TakeChangedPaths() = 0;
};

}  // namespace wastefs::tree
