#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "fs/fuse/directories.h"
#include "fs/fuse/open_files.h"
#include "fs/fuse/requests.h"
#include "fs/fuse/volume.h"
#include "fs/fuse/worker.h"

namespace wastefs::fuse {

// What a request is about, for the message if it is refused.
struct Subject {
  InodeNumber inode = kNoInode;
  std::string name{};  // Inside that directory, or empty.
};

// Decides when and on which thread a request runs, so that the kernel's caches never lie.
//
// One mutex guards the volume. Reading requests are answered on the serving thread. All that may
// change the tree runs on the worker, which tells the kernel what is stale before it replies. That
// can wait for a page that a pending read holds, so the worker does it without the mutex and the
// serving thread never does it. No name is ever invalidated, which would need the directory's lock:
// missing names are not cached, and the inode behind one that has gone answers with an error.
class Server {
 public:
  using Reply = std::function<void()>;

  Server(tree::Session& session, std::string source_path, bool is_read_only);

  void Attach(fuse_session* kernel) { kernel_ = kernel; }
  // Finishes the work in hand, while requests are still being served.
  void Stop() { worker_.Stop(); }

  // Runs `work`, which replies, under the mutex. What it throws is logged and becomes the reply.
  template <class Work>
  void Answer(fuse_req_t request, const Subject& subject, Work work) {
    const std::lock_guard lock(mutex_);
    for (int attempt = 1;; ++attempt) {
      try {
        work();
        return;
      } catch (const std::exception& error) {
        if (StartsOver(error, attempt)) continue;
        fuse_reply_err(request, Refuse(subject, error));
        return;
      }
    }
  }

  // Called inside Answer. Hands `work` to the worker, and its reply is sent once caches are fresh.
  void Change(fuse_req_t request, Subject subject, std::function<Reply()> work);

  // When the source's descriptor polls readable.
  void NoticeOutsideChanges();

  // These too are called inside Answer.
  bool is_changing() const { return is_changing_; }
  std::string_view Read(InodeNumber inode, HandleNumber handle, std::size_t offset,
                        std::size_t size);
  void Close(HandleNumber handle);

  // The rest put files into the page cache before they are read; see read_ahead.h. That waits for
  // any page that a pending read holds, so the serving thread does it only for a file that nobody
  // has open, but for `unanswered` handles that the kernel has yet to hear of.
  void SendUnlessOpen(InodeNumber inode, std::size_t unanswered = 0);
  // A read-only mount does not know what is open, and leaves it to the worker.
  void SendBatchAfter(InodeNumber inode);
  // A listed value goes with the next SendQueued, by when the kernel knows its inode.
  void Queue(InodeNumber inode, Content content);
  void SendQueued();

  const std::string source;
  const bool read_only;
  bool shuts_others_out = false;  // By the mode of the root. Set before serving begins.
  Volume volume;
  Directories directories{volume};
  OpenFiles files{volume};

 private:
  using Lock = std::unique_lock<std::mutex>;

  bool StartsOver(const std::exception& error, int attempt);
  int Refuse(const Subject& subject, const std::exception& error);
  // Whether the source has changed under the current reading. The worker will then replace it.
  bool PostReloadIfChanged();
  void TakeOutsideChanges();
  void RunChange(pid_t process, Clock::duration patience, const std::function<void()>& work);
  void Invalidate(InodeNumber inode);
  void Store(InodeNumber inode, const std::string& content);
  void WarnEditorLater();

  fuse_session* kernel_ = nullptr;
  std::mutex mutex_;
  std::condition_variable file_closed_;
  bool is_changing_ = false;
  std::uint64_t changes_begun_ = 0;
  tree::ChangedPaths outside_changes_;
  bool reload_is_posted_ = false;
  std::vector<std::pair<InodeNumber, Content>> queued_contents_;
  std::string last_message_;
  Worker worker_;
};

}  // namespace wastefs::fuse
