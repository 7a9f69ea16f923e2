#include "fs/system/errors.h"

#include <array>

#include "fs/system/windows/win32.h"

namespace wastefs::os {
namespace {

struct KnownError {
  DWORD number;
  Code code;
  std::string_view cause;
};

constexpr std::string_view kInUse =
    "another program has it open; try again when the game has saved";

// In our own words, since Windows has them in the user's language only.
constexpr KnownError kKnownErrors[] = {
    {ERROR_SHARING_VIOLATION, Code::kBusy, kInUse},
    {ERROR_LOCK_VIOLATION, Code::kBusy, kInUse},
    {ERROR_USER_MAPPED_FILE, Code::kBusy, kInUse},
    {ERROR_ACCESS_DENIED, Code::kDenied, "Permission denied"},
    {ERROR_WRITE_PROTECT, Code::kReadOnlyDisk, "Read-only file system"},
    {ERROR_FILE_EXISTS, Code::kExists, "File exists"},
    {ERROR_ALREADY_EXISTS, Code::kExists, "File exists"},
    {ERROR_DISK_FULL, Code::kNoSpace, "No space left on device"},
    {ERROR_HANDLE_DISK_FULL, Code::kNoSpace, "No space left on device"},
};

}  // namespace

void FailWithLastError(std::string_view path, std::string_view action) {
  const DWORD number = GetLastError();
  if (WasAbsent()) FailIn(path, Code::kNotFound, "cannot {}: No such file or directory", action);
  for (const KnownError& known : kKnownErrors) {
    if (known.number == number) FailIn(path, known.code, "cannot {}: {}", action, known.cause);
  }
  std::array<wchar_t, 512> cause{};
  FormatMessageW(
      FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
      nullptr, number, 0, cause.data(), cause.size(), nullptr);
  FailIn(path, Code::kSystem, "cannot {}: {}(error {})", action, ToUtf8(cause.data()), number);
}

void FailUnlessAbsent(std::string_view path, std::string_view action) {
  if (!WasAbsent()) FailWithLastError(path, action);
}

}  // namespace wastefs::os
