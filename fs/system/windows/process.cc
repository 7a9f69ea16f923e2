#include "fs/system/process.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <mutex>
#include <utility>

#include "codec/io/advice.h"
#include "codec/io/bytes.h"
#include "fs/system/clock.h"
#include "fs/system/errors.h"
#include "fs/system/file.h"
#include "fs/system/places.h"
#include "fs/system/windows/win32.h"
// After windows.h.
#include <shellapi.h>

namespace wastefs::os {
namespace {

constexpr std::size_t kPieceSize = 1 << 16;

std::string buffered_output;
std::recursive_mutex uninterrupted;

HANDLE HandleOf(Stream stream) {
  return GetStdHandle(stream == Stream::kOutput ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool IsConsole(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode);
}

// A console gets UTF-16, so that its code page is of no account. Files and pipes get UTF-8.
bool WriteNow(Stream stream, std::string_view text) {
  if (text.empty()) return true;
  DWORD count = 0;
  if (!IsTerminal(stream)) {
    return WriteFile(HandleOf(stream), text.data(), static_cast<DWORD>(text.size()), &count,
                     nullptr);
  }
  const std::wstring wide = ToWide(text);
  return WriteConsoleW(HandleOf(stream), wide.data(), static_cast<DWORD>(wide.size()), &count,
                       nullptr);
}

// As UTF-8 from a console, and otherwise as it is. Empty at the end.
std::string ReadPiece(HANDLE input, const std::string& name) {
  DWORD count = 0;
  if (IsConsole(input)) {
    std::array<wchar_t, 4096> line{};
    ReadConsoleW(input, line.data(), line.size(), &count, nullptr);
    constexpr wchar_t kControlZ = 26;
    return line[0] == kControlZ ? "" : ToUtf8({line.data(), count});
  }
  std::string piece(kPieceSize, '\0');
  if (!ReadFile(input, piece.data(), kPieceSize, &count, nullptr) &&
      GetLastError() != ERROR_BROKEN_PIPE) {
    FailWithLastError(name, "read");
  }
  piece.resize(count);
  return piece;
}

// Removes the whole characters from the front of some UTF-16.
std::string TakeUtf16(std::string& bytes, bool is_big_endian) {
  std::wstring wide;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const ByteView pair = AsBytes(bytes).subspan(i);
    wide += static_cast<wchar_t>(is_big_endian ? pair[0] << 8 | pair[1] : pair[1] << 8 | pair[0]);
  }
  if (!wide.empty() && IS_HIGH_SURROGATE(wide.back())) wide.pop_back();
  bytes.erase(0, 2 * wide.size());
  return ToUtf8(wide);
}

// Tab completion writes "My Games\", whose backslash keeps the quote open over the next words.
std::wstring WithQuotesClosed(std::wstring line) {
  bool is_open = false;
  std::size_t missed_end = std::wstring::npos;
  std::size_t backslashes = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == L'"' && backslashes % 2 == 0) {
      is_open = !is_open;
    } else if (line[i] == L'"' && is_open && (i + 1 == line.size() || line[i + 1] == L' ')) {
      missed_end = std::min(missed_end, i);
    }
    backslashes = line[i] == L'\\' ? backslashes + 1 : 0;
  }
  if (is_open && missed_end != std::wstring::npos) line.insert(missed_end, 1, L'\\');
  return line;
}

// Windows runs this on a thread of its own, and ends the process once it has returned.
BOOL WINAPI AwaitUninterruptedWork(DWORD /*event*/) {
  uninterrupted.lock();
  return FALSE;
}

}  // namespace

// The C library's own arguments are in the ANSI code page.
std::vector<std::string> PrepareProcess(int count, char** /*words*/) {
  SetConsoleCtrlHandler(AwaitUninterruptedWork, TRUE);
  for (const Stream stream : {Stream::kOutput, Stream::kErrors}) {
    if (DWORD mode = 0; GetConsoleMode(HandleOf(stream), &mode)) {
      SetConsoleMode(HandleOf(stream),
                     mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }
  std::atexit([] { WriteNow(Stream::kOutput, buffered_output); });
  wchar_t** const wide = CommandLineToArgvW(WithQuotesClosed(GetCommandLineW()).c_str(), &count);
  std::vector<std::string> words;
  for (int i = 0; i < count; ++i) words.push_back(FromWindowsShellWord(ToUtf8(wide[i])));
  LocalFree(wide);
  return words;
}

bool HasOwnWindow() {
  DWORD process = 0;
  return GetConsoleProcessList(&process, 1) == 1 && IsConsole(GetStdHandle(STD_INPUT_HANDLE));
}

void AwaitEnter() { ReadPiece(GetStdHandle(STD_INPUT_HANDLE), "standard input"); }

std::string Environment(const char* name) {
  return ToUtf8(TextOf([&](wchar_t* text, DWORD room) {
    return GetEnvironmentVariableW(ToWide(name).c_str(), text, room);
  }));
}

// This C library's strftime is of 1989.
std::string LocalTime(std::time_t time, const char* format) {
  std::tm parts{};
  localtime_s(&parts, &time);
  std::tm as_utc = parts;
  const std::time_t minutes = (_mkgmtime(&as_utc) - time) / 60;
  const std::string zone = fmt::format("{}{:02}{:02}", minutes < 0 ? '-' : '+',
                                       std::abs(minutes) / 60, std::abs(minutes) % 60);
  std::string old_format = format;
  for (const auto& [code, meaning] :
       {std::pair("%F", "%Y-%m-%d"), {"%T", "%H:%M:%S"}, {"%z", zone.c_str()}}) {
    if (const std::size_t at = old_format.find(code); at != std::string::npos)
      old_format.replace(at, 2, meaning);
  }
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), old_format.c_str(), &parts)};
}

std::uint32_t ProcessTag() {
  static const auto salt = static_cast<std::uint32_t>(Now() / 100);
  return salt ^ GetCurrentProcessId();
}

void Write(Stream stream, std::string_view text) {
  if (stream == Stream::kErrors) {
    WriteNow(Stream::kOutput,
             std::exchange(buffered_output, ""));  // A console shows both, in order.
    WriteNow(stream, text);
    return;
  }
  buffered_output += text;
  if (buffered_output.size() >= kPieceSize || IsTerminal(stream)) FlushOutput();
}

void FlushOutput() {
  if (WriteNow(Stream::kOutput, std::exchange(buffered_output, ""))) return;
  // The reader has seen enough, as `more` may have.
  if (GetLastError() == ERROR_NO_DATA || GetLastError() == ERROR_BROKEN_PIPE) std::_Exit(1);
  FailWithLastError("standard output", "write");
}

bool IsTerminal(Stream stream) {
  static const bool is_output_shown = IsConsole(HandleOf(Stream::kOutput));
  return stream == Stream::kOutput ? is_output_shown : IsConsole(HandleOf(stream));
}

// Windows PowerShell's ">" writes UTF-16, and Notepad can. That is given on as UTF-8.
void ReadInPieces(const std::string& path, const std::function<void(std::string_view)>& take) {
  const Handle opened = path == "-" ? Handle(nullptr, CloseHandle) : OpenHandle(path, GENERIC_READ);
  if (path != "-" && !opened) FailWithLastError(path, "open");
  const HANDLE input = opened ? opened.get() : GetStdHandle(STD_INPUT_HANDLE);
  std::string mark;  // The first two bytes.
  std::string unused;
  for (std::string piece; !(piece = ReadPiece(input, opened ? path : "standard input")).empty();) {
    mark += piece.substr(0, 2 - mark.size());
    unused += piece;
    if (mark.size() < 2) continue;
    const bool is_utf16 = mark == "\xFF\xFE" || mark == "\xFE\xFF";
    take(is_utf16 ? TakeUtf16(unused, mark == "\xFE\xFF") : std::exchange(unused, ""));
  }
  if (!unused.empty()) take(unused);
}

std::optional<std::string> PathOfStandardInput() {
  const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  if (GetFileType(input) != FILE_TYPE_DISK) return std::nullopt;
  return ToUtf8(TextOf([&](wchar_t* text, DWORD room) {
    return GetFinalPathNameByHandleW(input, text, room, VOLUME_NAME_DOS);
  }));
}

bool RunEditor(const std::string& path) {
  std::string editor = Environment("VISUAL");
  if (editor.empty()) editor = Environment("EDITOR");
  if (editor.empty()) editor = R"("%SystemRoot%\notepad.exe")";
  if (editor.find(' ') != std::string::npos && OpenHandle(editor, 0)) editor = '"' + editor + '"';
  // The variables may hold options or name a batch file, so cmd reads them. It never sees the path
  // as code.
  SetEnvironmentVariableW(L"WASTEFS_SHEET", ToWide(ToSystemPath(path)).c_str());
  const std::wstring shell = ToWide(Environment("SystemRoot") + R"(\System32\cmd.exe)");
  std::wstring command = ToWide(fmt::format(R"(cmd /d /s /c "{} "%WASTEFS_SHEET%"")", editor));
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  PROCESS_INFORMATION child{};
  const Time start = Now();
  if (!CreateProcessW(shell.c_str(), command.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                      &startup, &child)) {
    return false;
  }
  const Handle process(child.hProcess, CloseHandle);
  CloseHandle(child.hThread);
  WaitForSingleObject(process.get(), INFINITE);
  DWORD status = 1;
  GetExitCodeProcess(process.get(), &status);
  // The Notepad of Windows 11 may hand the file to a window that is already open, and end at once.
  const bool is_untouched = StatusIfPresent(path).value_or(Status()).modified <= start;
  if (status == 0 && is_untouched && Now() - start < 3 * kSecond &&
      IsConsole(GetStdHandle(STD_INPUT_HANDLE))) {
    Write(Stream::kErrors, "Save the file in your editor, and then press Enter here.\n");
    AwaitEnter();
  }
  return status == 0;
}

void ExitQuietlyOnInterrupt() {
  SetConsoleCtrlHandler([](DWORD) -> BOOL { ExitProcess(0); }, TRUE);
}

void RunUninterrupted(const std::function<void()>& work) {
  const std::lock_guard lock(uninterrupted);
  work();
}

}  // namespace wastefs::os
