#include "fs/fuse/server.h"

#include <algorithm>

#include "codec/io/text.h"
#include "fs/fuse/log.h"
#include "fs/fuse/read_ahead.h"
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

Error AsError(const std::exception& exception) {
  const auto* error = dynamic_cast<const Error*>(&exception);
  return error != nullptr ? *error : Error(Code::kSystem, exception.what());
}

}  // namespace

Server::Server(tree::Session& session, std::string source_path, bool is_read_only)
    : source(std::move(source_path)), read_only(is_read_only), volume(session) {}

// The store refuses to mix files of two saves in one reading. And a reading that began while the
// game was saving must not refuse anyone once the game has finished.
bool Server::StartsOver(const std::exception& error, int attempt) {
  if (IsVanished(error) || attempt == kReadAttempts) return false;
  const Code code = AsError(error).code();
  const bool may_have_passed = code == Code::kBusy || code == Code::kDamaged;
  if (code != Code::kChanged && !(may_have_passed && PostReloadIfChanged())) return false;
  volume.cache.StartOver();
  return true;
}

int Server::Refuse(const Subject& subject, const std::exception& exception) {
  const Error error = AsError(exception).At(volume.inodes.PathOf(subject.inode, subject.name));
  const int number = os::ErrnoOf(error.code());
  if (IsVanished(exception)) return number;
  // A program that polls a damaged or half-written save must not flood the log.
  const bool is_about_save = number == EIO || number == EBUSY;
  if (std::exchange(last_message_, error.what()) != error.what() || !is_about_save) {
    volume.session.LogError(last_message_);
    Log(Printable(last_message_));
  }
  return number;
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
  PostReloadIfChanged();
}

bool Server::PostReloadIfChanged() {
  TakeOutsideChanges();
  if (outside_changes_.empty()) return false;
  if (!std::exchange(reload_is_posted_, true)) {
    worker_.Post([this] { RunChange(0, kReloadPatience, [&] { reload_is_posted_ = false; }); });
  }
  return true;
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
  queued_contents_.clear();
  TakeOutsideChanges();
  volume.cache.Reload(std::exchange(outside_changes_, {}));
  work();
  const std::vector<InodeNumber> stale = volume.cache.stale();
  lock.unlock();
  for (const InodeNumber inode : stale) Invalidate(inode);
  lock.lock();
  volume.cache.ForgetStale(std::ssize(stale));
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
               saved = volume.cache.last_change()] {
    if (volume.cache.last_change() != saved || volume.inodes[sheet.inode].is_editor_file) return;
    try {
      if (!HasOutdatedLines(sheet.written, *sheet.before, *volume.cache.Read(sheet.inode))) return;
      volume.cache.Touch(sheet.inode, (saved / os::kSecond + 1) * os::kSecond);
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
  const std::vector<InodeNumber>& stale = volume.cache.stale();
  if (files.IsCached(handle) && std::find(stale.begin(), stale.end(), inode) != stale.end()) {
    fuse_lowlevel_notify_inval_inode(kernel_, inode, -1, 0);
  }
  return bytes;
}

void Server::Close(HandleNumber handle) {
  files.Close(handle);
  if (is_changing_) file_closed_.notify_one();
}

void Server::SendUnlessOpen(InodeNumber inode, std::size_t unanswered) {
  if (is_changing_ || files.CountHandles(inode) > unanswered) return;
  if (const Content content = ContentToSend(volume, inode)) Store(inode, *content);
}

void Server::SendBatchAfter(InodeNumber inode) {
  if (volume.inodes[inode].was_sent) return;
  volume.inodes[inode].was_sent = true;
  for (const InodeNumber next : BatchAfter(volume.inodes, inode)) {
    if (Content content = ContentToSend(volume, next)) Queue(next, std::move(content));
    SendQueued();
  }
}

void Server::Queue(InodeNumber inode, Content content) {
  volume.inodes[inode].was_sent = true;
  queued_contents_.emplace_back(inode, std::move(content));
}

void Server::SendQueued() {
  if (queued_contents_.empty()) return;
  worker_.Post([this, contents = std::exchange(queued_contents_, {}), changes = changes_begun_] {
    if (changes != changes_begun_) return;
    for (const auto& [inode, content] : contents) Store(inode, *content);
  });
}

void Server::Store(InodeNumber inode, const std::string& content) {
  fuse_bufvec buffer{.count = 1, .idx = 0, .off = 0, .buf = {}};
  buffer.buf[0].size = content.size();
  buffer.buf[0].mem = const_cast<char*>(content.data());
  fuse_lowlevel_notify_store(kernel_, inode, 0, &buffer, FUSE_BUF_NO_SPLICE);
}

}  // namespace wastefs::fuse
