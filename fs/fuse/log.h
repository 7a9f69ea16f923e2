#pragma once

#include <string_view>

namespace wastefs::fuse {

// The log goes to standard error until this is called.
void LogToSyslog();

// The message must already be safe to print.
void Log(std::string_view message);

}  // namespace wastefs::fuse
