#pragma once

#include <windows.h>

#include <memory>
#include <string>

#include "fs/system/windows/text/wide.h"

// What the files of this folder share.
namespace wastefs::os {

// For a call of Windows: absolute and, if it is long, in the form that has no limit.
std::wstring SystemPath(const std::string& path);

// Null, and never INVALID_HANDLE_VALUE, where there is none.
using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

// Whatever we have open, the game may still write, rename and delete.
inline constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

// A file or a directory, through any link.
Handle OpenHandle(const std::string& path, DWORD access, DWORD creation = OPEN_EXISTING);

// Whether the last call found that there is nothing at its path.
bool WasAbsent();

// The text of a call that fills a buffer, or says what size that needs. Empty if it fails.
template <class Call>
std::wstring TextOf(Call call) {
  std::wstring text(MAX_PATH, L'\0');
  for (;;) {
    const std::size_t room = text.size();
    text.resize(call(text.data(), static_cast<DWORD>(room)));
    if (text.size() < room) return text;
    text.push_back(L'\0');
  }
}

}  // namespace wastefs::os
