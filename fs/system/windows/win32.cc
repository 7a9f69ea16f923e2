#include "fs/system/windows/win32.h"

namespace wastefs::os {

std::wstring SystemPath(const std::string& path) {
  // To the rest of the program, "C:" is the folder that holds "C:/Games".
  const std::wstring given = ToWide(path.ends_with(':') ? path + '/' : path);
  const std::wstring full = TextOf([&](wchar_t* text, DWORD room) {
    return GetFullPathNameW(given.c_str(), room, text, nullptr);
  });
  // The long form is not promised to work for the root of a drive or of a share.
  constexpr std::size_t kLongestPlainPath = 240;
  if (full.size() <= kLongestPlainPath || full.starts_with(LR"(\\?\)") ||
      full.starts_with(LR"(\\.\)"))
    return full;
  return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

Handle OpenHandle(const std::string& path, DWORD access, DWORD creation) {
  const HANDLE handle = CreateFileW(SystemPath(path).c_str(), access, kShareAll, nullptr, creation,
                                    FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

bool WasAbsent() {
  switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_DIRECTORY:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_BAD_NET_NAME:
    case ERROR_DELETE_PENDING:
      return true;
    default:
      return false;
  }
}

}  // namespace wastefs::os
