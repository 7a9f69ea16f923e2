#include "fs/fuse/process.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>

namespace wastefs::fuse {
namespace {

std::string ReadProcessFile(pid_t thread, std::string_view name) {
  std::string text;
  std::getline(std::ifstream(fmt::format("/proc/{}/{}", thread, name)), text, '\0');
  return text;
}

}  // namespace

pid_t ProcessOfThread(pid_t thread) {
  constexpr std::string_view kKey = "\nTgid:";
  const std::string status = ReadProcessFile(thread, "status");
  const std::size_t at = status.find(kKey);
  return at == std::string::npos ? thread : std::stoi(status.substr(at + kKey.size()));
}

bool WasKilled(pid_t thread) {
  constexpr unsigned kSignaled = 0x400;  // The kernel's PF_SIGNALED.
  constexpr int kFieldsBeforeFlags = 6;  // After the name.
  // Reading `stat` would wait for a process that closes a file in exec. One that exits has no
  // memory.
  if (ReadProcessFile(thread, "status").find("\nVmSize:") != std::string::npos) return false;
  const std::string stat = ReadProcessFile(thread, "stat");
  std::istringstream fields(stat.substr(stat.rfind(')') + 1));
  std::string skipped;
  for (int i = 0; i < kFieldsBeforeFlags; ++i) fields >> skipped;
  unsigned flags = 0;
  fields >> flags;
  return (flags & kSignaled) != 0;
}

void SheetReaders::Add(pid_t thread) {
  constexpr std::size_t kMostReaders = 4096;
  if (!processes_.empty() && processes_.front() == thread) return;
  const pid_t process = ProcessOfThread(thread);
  std::erase(processes_, process);
  processes_.push_front(process);
  if (processes_.size() > kMostReaders) processes_.pop_back();
}

tree::Writer SheetReaders::WriterOf(pid_t thread) const {
  const pid_t process = ProcessOfThread(thread);
  const bool has_read = std::count(processes_.begin(), processes_.end(), process) != 0;
  return has_read ? static_cast<tree::Writer>(process) : tree::kUnknownWriter;
}

}  // namespace wastefs::fuse
