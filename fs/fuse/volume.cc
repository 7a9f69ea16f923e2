#include "fs/fuse/volume.h"

#include <algorithm>

#include "fs/fuse/process.h"

namespace wastefs::fuse {

void Volume::NoteSheetReader(pid_t thread) {
  constexpr std::size_t kMostReaders = 4096;
  if (!sheet_readers.empty() && sheet_readers.front() == thread) return;
  const pid_t process = ProcessOfThread(thread);
  std::erase(sheet_readers, process);
  sheet_readers.push_front(process);
  if (sheet_readers.size() > kMostReaders) sheet_readers.pop_back();
}

tree::Writer Volume::WriterOf(pid_t thread) const {
  const pid_t process = ProcessOfThread(thread);
  const bool has_read = std::count(sheet_readers.begin(), sheet_readers.end(), process) != 0;
  return has_read ? static_cast<tree::Writer>(process) : tree::kUnknownWriter;
}

}  // namespace wastefs::fuse
