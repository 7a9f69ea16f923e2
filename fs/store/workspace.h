#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "codec/io/change.h"
#include "fs/store/folder.h"

namespace wastefs::store {

class Watcher;

enum class Access {
  kRead,      // Throws kChanged rather than mix files from before and after someone's write.
  kSnapshot,  // As kRead, but keeps all that it has read, and shows it after the files change.
  kEdit,
  kPreview,  // Reads beside an edit that holds the locks, and can be shown that edit's files.
};

// One reading of any number of folders and, with Access::kEdit, the one transaction on them. It
// owns the folders and their locks. One thread uses it at a time.
class Workspace {
 public:
  // Every directory that is looked into joins `watcher`, if there is one.
  explicit Workspace(Access access, std::shared_ptr<Watcher> watcher = nullptr);
  ~Workspace();

  Access access() const;

  // Whether it only reads, and nothing follows later changes: a command's reading, not a mount's.
  bool IsForOnePass() const;
  // Throws kChanged unless the files that both have read, in the folders of `twin`, were all there
  // at one time.
  void RequireAgreementWith(const Workspace& twin) const;

  // Finishes or reverts an interrupted commit first. The folder lasts as long as the workspace.
  Folder& Open(const std::string& path);

  // Called with the absolute path before each file, or range of one, is read.
  void OnRead(std::function<void(const std::string& path)> notify);

  // Whether every file that was read or looked for is still as it was.
  bool IsCurrent() const;

  // Runs before the documents are encoded, for rules that span values or files; throws to refuse.
  void BeforeEncoding(std::function<void()> step);

  // Says that the edit may change more than its lines state.
  void NoteSideEffects();
  // These two encode the documents first, which ends the edit's changes.
  bool MayHaveSideEffects();
  // The absolute paths that Commit would write. `preview`, if given, reads them as they would be.
  std::vector<std::string> EditedPaths(Workspace* preview = nullptr);

  // Encodes the documents, and throws whatever Commit would throw for their content.
  void Rehearse();

  // Writes what changed, durably and all or nothing, and adds `changes` to the history. Returns the
  // absolute paths written. Throws kChanged, with nothing written, if a file changed since it was
  // read.
  std::vector<std::string> Commit(const Changes& changes);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace wastefs::store
