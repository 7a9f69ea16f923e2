#include "fs/system/change_events.h"

#include "fs/system/errors.h"
#include "fs/system/windows/win32.h"

// Only the alarm. To hear of changes takes an open handle on each directory, and then neither the
// game nor its player could rename the folders above it.
namespace wastefs::os {

ChangeEvents::ChangeEvents()
    : either_(HandleToLong(CreateWaitableTimerW(nullptr, /*bManualReset=*/TRUE, nullptr))),
      alarm_(either_),
      events_(-1) {
  if (alarm_ == 0) FailWithLastError("", "watch for saves");
}

ChangeEvents::~ChangeEvents() { CloseHandle(LongToHandle(alarm_)); }

ChangeEvents::Coverage ChangeEvents::Add(const std::string& directory, bool /*with_content*/) {
  const bool exists = OpenHandle(directory, FILE_READ_ATTRIBUTES) != nullptr;
  return exists ? Coverage::kPartial : Coverage::kAbsent;
}

std::vector<ChangeEvents::Event> ChangeEvents::Take() { return {}; }

void ChangeEvents::SetAlarm(std::chrono::milliseconds delay) const {
  LARGE_INTEGER due{};
  due.QuadPart = -10'000 * delay.count();  // In tenths of microseconds from now.
  SetWaitableTimer(LongToHandle(alarm_), &due, 0, nullptr, nullptr, FALSE);
}

bool ChangeEvents::Wait(std::optional<std::chrono::milliseconds> longest) const {
  const DWORD limit = longest ? static_cast<DWORD>(longest->count()) : INFINITE;
  return WaitForSingleObject(LongToHandle(either_), limit) == WAIT_OBJECT_0;
}

}  // namespace wastefs::os
