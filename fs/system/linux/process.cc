#include "fs/system/process.h"

#include <malloc.h>
#include <sys/random.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include "fs/system/clock.h"
#include "fs/system/disk.h"
#include "fs/system/errors.h"

namespace wastefs::os {
namespace {

using OwnedStream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::FILE* FileOf(Stream stream) { return stream == Stream::kOutput ? stdout : stderr; }

}  // namespace

std::vector<std::string> PrepareProcess(int count, char** words) {
  std::signal(SIGXFSZ, SIG_IGN);  // So that an edit past `ulimit -f` fails and cleans up.
  // Maps are decoded one after another. Giving each buffer back to the kernel, and faulting the
  // next one in, would take a third of the time.
  constexpr int kLargestKeptBuffer = 8 << 20;
  mallopt(M_MMAP_THRESHOLD, kLargestKeptBuffer);
  mallopt(M_TRIM_THRESHOLD, 2 * kLargestKeptBuffer);
  mallopt(M_TOP_PAD, 1 << 20);
  return {words, words + count};
}

bool HasOwnWindow() { return false; }
void AwaitEnter() { std::getchar(); }

std::string Environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string LocalTime(std::time_t time, const char* format) {
  std::tm parts{};
  localtime_r(&time, &parts);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

std::uint32_t ProcessTag() {
  static const std::uint32_t salt = [] {
    std::uint32_t random = 0;
    return getrandom(&random, sizeof random, GRND_NONBLOCK) < 0 ? 0 : random;
  }();
  return salt ^ static_cast<std::uint32_t>(getpid());
}

void Write(Stream stream, std::string_view text) {
  if (stream == Stream::kErrors) std::fflush(stdout);  // A terminal shows both, in order.
  const bool is_written = std::fwrite(text.data(), 1, text.size(), FileOf(stream)) == text.size();
  if (!is_written && stream == Stream::kOutput) FailWithLastError("standard output", "write");
}

void FlushOutput() {
  if (std::fflush(stdout) != 0) FailWithLastError("standard output", "write");
}

bool IsTerminal(Stream stream) { return isatty(fileno(FileOf(stream))) != 0; }

void ReadInPieces(const std::string& path, const std::function<void(std::string_view)>& take) {
  const OwnedStream opened(path == "-" ? nullptr : std::fopen(path.c_str(), "re"), std::fclose);
  std::FILE* const file = path == "-" ? stdin : opened.get();
  if (file == nullptr) FailWithLastError(path, "open");
  std::array<char, 1 << 16> piece;
  while (const std::size_t size = std::fread(piece.data(), 1, piece.size(), file)) {
    take({piece.data(), size});
  }
  if (std::ferror(file) != 0) FailWithLastError(opened ? path : "standard input", "read");
}

// The variables may hold options too, so a shell reads them. It never sees the path as code.
bool RunEditor(const std::string& path) {
  setenv("WASTEFS_SHEET", path.c_str(), 1);
  return std::system(R"(eval "${VISUAL:-${EDITOR:-vi}}" '"$WASTEFS_SHEET"')") == 0;
}

std::optional<std::string> PathOfStandardInput() {
  std::optional<std::string> path;
  DamageIn([&] { path = RealPathIfPresent("/dev/stdin"); });
  return path;
}

void ExitQuietlyOnInterrupt() {
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { std::_Exit(0); });
}

void RunUninterrupted(const std::function<void()>& work) {
  struct Restorer {
    ~Restorer() { pthread_sigmask(SIG_SETMASK, &mask, nullptr); }
    sigset_t mask{};
  } before;
  sigset_t ending;
  sigemptyset(&ending);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) sigaddset(&ending, signal);
  pthread_sigmask(SIG_BLOCK, &ending, &before.mask);
  work();
}

}  // namespace wastefs::os
