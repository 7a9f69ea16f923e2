#include "fs/system/disk.h"

#include <fmt/format.h>

#include <utility>

#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/system/errors.h"
#include "fs/system/file.h"
#include "fs/system/places.h"
#include "fs/system/process.h"
#include "fs/system/windows/win32.h"

namespace wastefs::os {
namespace {

// Virus scanners and the indexer open each new file for a moment, and meanwhile it keeps its name.
template <class Call>
bool Insist(Call call) {
  for (int attempt = 0; !call(); ++attempt) {
    if (GetLastError() != ERROR_SHARING_VIOLATION || attempt == 50) return false;
    ::Sleep(10);
  }
  return true;
}

Renaming MoveWith(DWORD flags, const std::string& from, const std::string& to) {
  if (Insist(
          [&] { return MoveFileExW(SystemPath(from).c_str(), SystemPath(to).c_str(), flags); })) {
    return Renaming::kDone;
  }
  if (WasAbsent()) return Renaming::kAbsent;
  if (GetLastError() == ERROR_ALREADY_EXISTS || GetLastError() == ERROR_FILE_EXISTS) {
    return Renaming::kTaken;
  }
  FailWithLastError("", "replace");
}

bool HasAttribute(const std::string& path, DWORD attribute) {
  const DWORD attributes = GetFileAttributesW(SystemPath(path).c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

// A folder's lock and history go by its path, so that must not depend on how it was typed. Windows
// sees to that on most drives, and Wine on none.
std::string InCaseOfDisk(const std::string& path) {
  const std::string parent = ParentPath(path);
  if (parent.size() < 2) return AsciiUpper(path);  // A drive or a server.
  WIN32_FIND_DATAW found{};
  const HANDLE search = FindFirstFileW(SystemPath(path).c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return JoinPath(InCaseOfDisk(parent), BaseName(path));
  FindClose(search);
  return JoinPath(InCaseOfDisk(parent), ToUtf8(found.cFileName));
}

}  // namespace

bool DirectoryEntry::LeadsToDirectory(const std::string& parent) const {
  return may_be_link ? HasAttribute(JoinPath(parent, name), FILE_ATTRIBUTE_DIRECTORY)
                     : is_directory;
}

std::vector<DirectoryEntry> ReadDirectory(const std::string& path) {
  std::vector<DirectoryEntry> entries;
  std::wstring pattern = SystemPath(path);
  pattern += pattern.ends_with(L'\\') ? L"*" : L"\\*";
  WIN32_FIND_DATAW found{};
  const HANDLE search =
      FindFirstFileExW(pattern.c_str(), FindExInfoBasic, &found, FindExSearchNameMatch, nullptr, 0);
  if (search == INVALID_HANDLE_VALUE) {
    FailUnlessAbsent(path, "open");
    return entries;
  }
  const Handle closer(search, FindClose);
  do {
    std::string name = ToUtf8(found.cFileName);
    // OneDrive's files are reparse points too, but stand for no other name.
    const bool is_link = (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
                         IsReparseTagNameSurrogate(found.dwReserved0);
    const bool is_directory = (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    if (name != "." && name != "..")
      entries.push_back({std::move(name), is_directory && !is_link, is_link});
  } while (FindNextFileW(search, &found));
  if (GetLastError() != ERROR_NO_MORE_FILES) FailWithLastError(path, "list");
  return entries;
}

bool IsLink(const std::string& path) { return HasAttribute(path, FILE_ATTRIBUTE_REPARSE_POINT); }

// As "C:/Games" or "//server/share/Games", in the letter case of the disk.
std::optional<std::string> RealPathIfPresent(const std::string& path) {
  const Handle handle = OpenHandle(path, FILE_READ_ATTRIBUTES);
  if (!handle) {
    FailUnlessAbsent(path, "open");
    return std::nullopt;
  }
  const std::wstring final_path = TextOf([&](wchar_t* text, DWORD room) {
    return GetFinalPathNameByHandleW(handle.get(), text, room, VOLUME_NAME_DOS);
  });
  // Drives that the mount manager does not know, such as RAM disks, give none.
  std::string real = FromSystemPath(ToUtf8(final_path.empty() ? SystemPath(path) : final_path));
  if (real.ends_with('/')) real.pop_back();
  return InCaseOfDisk(real);
}

void RemoveIfPresent(const std::string& path) {
  if (!Insist([&] { return DeleteFileW(SystemPath(path).c_str()); })) {
    FailUnlessAbsent(path, "remove");
  }
}

void RemoveDirectoryIfEmpty(const std::string& path) { RemoveDirectoryW(SystemPath(path).c_str()); }

Renaming Rename(const std::string& from, const std::string& to) {
  return MoveWith(MOVEFILE_REPLACE_EXISTING, from, to);
}

Renaming RenameIfFree(const std::string& from, const std::string& to) {
  return MoveWith(MOVEFILE_WRITE_THROUGH, from, to);
}

// ReplaceFileW is itself several steps, and would rename over a file that the game made between
// them.
Renaming Exchange(const std::string& /*one*/, const std::string& /*other*/) {
  return Renaming::kUnsupported;
}

// A copy, since making a link takes a privilege.
LoneLink::LoneLink(const std::string& file) {
  const std::string target = RealPath(file);
  const std::string folder = JoinPath(TemporaryHome(), fmt::format("wastefs-{:x}", ProcessTag()));
  MakeDirectories(folder, /*is_private=*/true);
  path_ = JoinPath(folder, BaseName(target));
  const File original = File::Open(target);
  File::Open(path_, File::Mode::kCreatePrivate).Append(original.Read(0, original.Examine().size));
}

LoneLink::~LoneLink() {
  DeleteFileW(SystemPath(path_).c_str());
  RemoveDirectoryIfEmpty(ParentPath(path_));
}

// A file's times are sure to be right only once its writer has closed it, so no disk is trusted.
DiskKind DiskKindOf(const std::string& /*path*/) { return DiskKind::kOther; }

std::size_t FreeSpace(const std::string& directory) {
  ULARGE_INTEGER free{};
  const bool is_known =
      GetDiskFreeSpaceExW(SystemPath(directory + '/').c_str(), &free, nullptr, nullptr);
  return is_known ? free.QuadPart : SIZE_MAX;
}

// To a directory, this right means adding a file.
void RequireWritable(const std::string& path, std::string_view action) {
  if (OpenHandle(path, FILE_WRITE_DATA) || GetLastError() == ERROR_SHARING_VIOLATION) return;
  FailUnlessAbsent(path, action);
}

}  // namespace wastefs::os
