#pragma once

#include <string_view>

#include "codec/io/error.h"

namespace wastefs::os {

// For the kernel of Linux. Damage is EIO.
int ErrnoOf(Code code);
Code CodeOfErrno(int number);

// Throws the failure of the last system call as "path: cannot ACTION: cause".
[[noreturn]] void FailWithLastError(std::string_view path, std::string_view action);
// The same, unless the call only found that there is nothing at `path`.
void FailUnlessAbsent(std::string_view path, std::string_view action);

}  // namespace wastefs::os
