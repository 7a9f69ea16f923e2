#include "fs/system/errors.h"

#include <cerrno>
#include <system_error>
#include <utility>

namespace wastefs::os {
namespace {

// Each way, the first row that fits counts.
constexpr std::pair<Code, int> kErrnos[] = {
    {Code::kInvalid, EINVAL},       {Code::kIncomplete, EINVAL}, {Code::kOutOfRange, ERANGE},
    {Code::kNotFound, ENOENT},      {Code::kExists, EEXIST},     {Code::kIsDirectory, EISDIR},
    {Code::kNotDirectory, ENOTDIR}, {Code::kDenied, EACCES},     {Code::kReadOnlyDisk, EROFS},
    {Code::kNotPermitted, EPERM},   {Code::kNoSpace, ENOSPC},    {Code::kNoSpace, EDQUOT},
    {Code::kTooLarge, EFBIG},       {Code::kBusy, EBUSY},        {Code::kChanged, ESTALE},
    {Code::kUnsupported, ENOTSUP},
};

}  // namespace

int ErrnoOf(Code code) {
  for (const auto& [ours, theirs] : kErrnos) {
    if (ours == code) return theirs;
  }
  return EIO;
}

Code CodeOfErrno(int number) {
  for (const auto& [ours, theirs] : kErrnos) {
    if (theirs == number) return ours;
  }
  return Code::kSystem;
}

void FailWithLastError(std::string_view path, std::string_view action) {
  const int number = errno;
  FailIn(path, CodeOfErrno(number), "cannot {}: {}", action,
         std::generic_category().message(number));
}

void FailUnlessAbsent(std::string_view path, std::string_view action) {
  if (errno != ENOENT && errno != ENOTDIR) FailWithLastError(path, action);
}

}  // namespace wastefs::os
