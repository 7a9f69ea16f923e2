#include "fs/cli/terminal.h"

#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/system/errors.h"

namespace wastefs::cli {
namespace {

using Clock = std::chrono::steady_clock;

struct Progress {
  Clock::time_point next_update;
  std::size_t files = 0;
  bool is_shown = false;
} progress;

bool has_printed = false;

void WipeProgress() {
  if (std::exchange(progress.is_shown, false)) std::fputs("\r\033[K", stderr);
}

}  // namespace

bool HasPrinted() { return has_printed; }

void Print(std::string_view text) {
  has_printed = true;
  if (progress.is_shown && OutputIsTerminal()) WipeProgress();
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    os::FailWithLastError("standard output", "write");
  }
}

void FlushOutput() {
  WipeProgress();
  if (std::fflush(stdout) != 0) os::FailWithLastError("standard output", "write");
}

void Tell(std::string_view message) {
  WipeProgress();
  std::fflush(stdout);
  std::fputs(fmt::format("wastefs: {}\n", Printable(message)).c_str(), stderr);
}

void ShowProgress(const std::string& file) {
  constexpr std::size_t kLongestShownPath = 40;
  const Clock::time_point now = Clock::now();
  if (progress.files++ == 0) progress.next_update = now + std::chrono::seconds(1);
  if (now < progress.next_update) return;
  progress.next_update = now + std::chrono::milliseconds(100);
  if (isatty(STDERR_FILENO) == 0) return;
  const std::string tail = file.substr(file.size() - std::min(file.size(), kLongestShownPath));
  const std::string line = fmt::format("\r\033[Kread {} files, now {}", progress.files,
                                       Printable(tail.substr(tail.find('/') + 1)));
  std::fputs(line.c_str(), stderr);
  progress.is_shown = true;
}

void RestartProgress() { progress.files = 0; }

bool OutputIsTerminal() { return isatty(STDOUT_FILENO) != 0; }

bool WantsColour(const Arguments& arguments) {
  const std::string when = arguments.ValueOf(option::kColour);
  if (when == "always" || when == "never") return when == "always";
  const char* const no_colour = std::getenv("NO_COLOR");
  return OutputIsTerminal() && (no_colour == nullptr || *no_colour == '\0');
}

}  // namespace wastefs::cli
