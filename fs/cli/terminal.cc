#include "fs/cli/terminal.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "codec/io/text.h"
#include "fs/system/process.h"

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
  if (std::exchange(progress.is_shown, false)) os::Write(os::Stream::kErrors, "\r\033[K");
}

}  // namespace

bool HasPrinted() { return has_printed; }

void Print(std::string_view text) {
  has_printed = true;
  if (progress.is_shown && OutputIsTerminal()) WipeProgress();
  os::Write(os::Stream::kOutput, text);
}

void FlushOutput() {
  WipeProgress();
  os::FlushOutput();
}

void Tell(std::string_view message) {
  WipeProgress();
  os::Write(os::Stream::kErrors, fmt::format("wastefs: {}\n", Printable(message)));
}

void ShowProgress(const std::string& file) {
  constexpr std::size_t kLongestShownPath = 40;
  const Clock::time_point now = Clock::now();
  if (progress.files++ == 0) progress.next_update = now + std::chrono::seconds(1);
  if (now < progress.next_update) return;
  progress.next_update = now + std::chrono::milliseconds(100);
  if (!os::IsTerminal(os::Stream::kErrors)) return;
  const std::string tail = file.substr(file.size() - std::min(file.size(), kLongestShownPath));
  const std::string line = fmt::format("\r\033[Kread {} files, now {}", progress.files,
                                       Printable(tail.substr(tail.find('/') + 1)));
  os::Write(os::Stream::kErrors, line);
  progress.is_shown = true;
}

void RestartProgress() { progress.files = 0; }

bool OutputIsTerminal() { return os::IsTerminal(os::Stream::kOutput); }

bool WantsColour(const Arguments& arguments) {
  const std::string when = arguments.ValueOf(option::kColour);
  if (when == "always" || when == "never") return when == "always";
  return OutputIsTerminal() && os::Environment("NO_COLOR").empty();
}

}  // namespace wastefs::cli
