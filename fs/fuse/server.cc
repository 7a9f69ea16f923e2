#include "fs/fuse/server.h"

#include <algorithm>

#include "codec/io/text.h"
#include "fs/fuse/log.h"
#include "fs/system/errors.h"

namespace wastefs::fuse {
namespace {

using std::chrono::milliseconds;

// A change lets those who have just opened a file finish reading it from the page cache, where it
// would show halfway through. A save by the game has to appear sooner.
constexpr milliseconds kEditPatience{250};
constexpr milliseconds kReloadPatience{50};

// By then an editor has noted the time of its own save.
constexpr milliseconds kEditorDelay{300};

constexpr std::chrono::microseconds kInvalidationPause{100};
constexpr int kInvalidationAttempts = 2000;

constexpr int kReadAttempts = 5;

bool IsVanished(const std::exception& error) {
  return dynamic_cast<const Vanished*>(&error) != nullptr;
}

int ErrorNumberOf(const std::exception& error) {
  const auto* refusal = dynamic_cast<const Error*>(&error);
  return refusal == nullptr ? EIO : os::ErrnoOf(refusal->code());
}

}  // namespace

Server::Server(tree::Session& session, std::string source_path, bool is_read_only)
    : source(std::move(source_path)), read_only(is_read_only), volume(session) {}

// The store refuses to mix files of two saves in one reading.
bool Server::StartsOver(const std::exception& error, int attempt) {
  if (ErrorNumberOf(error) != ESTALE || IsVanished(error) || attempt == kReadAttempts) return false;
  volume.mirror.StartOver();
  return true;
}

int Server::Refuse(const Subject& subject, const std::exception& error) {
  if (!IsVanished(error)) {
    const std::string path = subject.name.empty()
                                 ? volume.inodes.PathOf(subject.inode)
                                 : volume.inodes.PathOf(subject.inode, subject.name);
    std::string message = error.what();
    if (!message.starts_with(path)) message = path + ": " + message;
    // A program that polls a damaged or half-written save must not flood the log.
    const bool is_about_save = ErrorNumberOf(error) == EIO || ErrorNumberOf(error) == EBUSY;
    if (std::exchange(last_message_, message) != message || !is_about_save) {
      volume.session.LogError(message);
      Log(Printable(message));
    }
  }
  return ErrorNumberOf(error);
}

void Server::Change(fuse_req_t request, Subject subject, std::function<Reply()> work) {
  if (read_only) Fail(Code::kReadOnlyDisk, "was mounted read-only");
  const pid_t process = fuse_req_ctx(request)->pid;
  auto job = [this, request, process, subject = std::move(subject), work = std::move(work)] {
    Reply reply;
    RunChange(process, kEditPatience, [&] {
      try {
        reply = work();
        WarnEditorLater();
      } catch (const std::exception& error) {
        reply = [request, code = Refuse(subject, error)] { fuse_reply_err(request, code); };
      }
    });
    reply();
  };
  if (!worker_.Post(std::move(job))) Fail(Code::kSystem, "the mount is closing");
}

void Server::NoticeOutsideChanges() {
  const Lock lock(mutex_);
  TakeOutsideChanges();
  if (outside_changes_.empty() || std::exchange(reload_is_posted_, true)) return;
  worker_.Post([this] { RunChange(0, kReloadPatience, [&] { reload_is_posted_ = false; }); });
}

void Server::TakeOutsideChanges() {
  for (std::string& path : volume.session.source().TakeChangedPaths()) {
    outside_changes_.push_back(std::move(path));
  }
}

void Server::RunChange(pid_t process, Clock::duration patience, const std::function<void()>& work) {
  Lock lock(mutex_);
  is_changing_ = true;
  while (Clock::now() < files.NewestCachedReader(process) + patience) {
    file_closed_.wait_until(lock, files.NewestCachedReader(process) + patience);
  }
  ++changes_begun_;
  queued_values_.clear();
  TakeOutsideChanges();
  volume.mirror.Reload(std::exchange(outside_changes_, {}));
  work();
  const std::vector<InodeNumber> stale = volume.mirror.stale();
  lock.unlock();
  for (const InodeNumber inode : stale) Invalidate(inode);
  lock.lock();
  volume.mirror.ForgetStale(std::ssize(stale));
  is_changing_ = false;
}

// An inode that the kernel should have but has not is either being forgotten or on its way there
// with its old attributes.
void Server::Invalidate(InodeNumber inode) {
  for (int attempt = 0; attempt < kInvalidationAttempts; ++attempt) {
    if (fuse_lowlevel_notify_inval_inode(kernel_, inode, 0, 0) != -ENOENT) return;
    if (const Lock lock(mutex_); volume.inodes[inode].lookups == 0) return;
    std::this_thread::sleep_for(kInvalidationPause);
  }
}

// An editor takes the modification time after its save for that of its buffer. If side effects have
// outdated the buffer, the time must move once more, and by what editors can see: a second.
void Server::WarnEditorLater() {
  if (!volume.saved_sheet) return;
  auto warn = [this, sheet = *std::exchange(volume.saved_sheet, std::nullopt),
               saved = volume.mirror.last_change()] {
    if (volume.mirror.last_change() != saved || volume.inodes[sheet.inode].scratch) return;
    try {
      if (!sheet.IsOutdatedBy(*volume.mirror.Read(sheet.inode))) return;
      volume.mirror.Touch(sheet.inode, (saved / kSecond + 1) * kSecond);
    } catch (const Error&) {
      // The sheet is gone, which the editor will notice by itself.
    }
  };
  worker_.Post([this, warn = std::move(warn)] { RunChange(0, kEditPatience, warn); }, kEditorDelay);
}

std::string_view Server::Read(InodeNumber inode, HandleNumber handle, std::size_t offset,
                              std::size_t size) {
  const std::string_view bytes = files.Read(inode, handle, offset, size);
  // New content must not be cut off at the old size. Dropping attributes alone never waits, but it
  // makes the kernel discard those that are on their way, so it is not done without need.
  const std::vector<InodeNumber>& stale = volume.mirror.stale();
  if (files.IsCached(handle) && std::find(stale.begin(), stale.end(), inode) != stale.end()) {
    fuse_lowlevel_notify_inval_inode(kernel_, inode, -1, 0);
  }
  return bytes;
}

void Server::Close(HandleNumber handle) {
  files.Close(handle);
  if (is_changing_) file_closed_.notify_one();
}

void Server::QueueValue(InodeNumber inode, Content content) {
  queued_values_.emplace_back(inode, std::move(content));
}

void Server::PushValues() {
  if (queued_values_.empty()) return;
  worker_.Post([this, values = std::exchange(queued_values_, {}), changes = changes_begun_] {
    if (changes != changes_begun_) return;
    for (const auto& [inode, content] : values) {
      fuse_bufvec buffer{.count = 1, .idx = 0, .off = 0, .buf = {}};
      buffer.buf[0].size = content->size();
      buffer.buf[0].mem = const_cast<char*>(content->data());
      fuse_lowlevel_notify_store(kernel_, inode, 0, &buffer, FUSE_BUF_NO_SPLICE);
    }
  });
}

}  // namespace wastefs::fuse
