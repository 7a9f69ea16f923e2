#pragma once

#include <string_view>

#include "codec/io/error.h"

namespace wastefs::os {

// For the kernel. Damage is EIO.
int ErrnoOf(Code code);
Code CodeOfErrno(int number);

// Throws the failure of the last system call as "path: cannot ACTION: cause".
[[noreturn]] void FailWithLastError(std::string_view path, std::string_view action);

}  // namespace wastefs::os
