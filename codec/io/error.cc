#include "codec/io/error.h"

#include <system_error>

namespace wastefs {

void FailWithErrno(std::string_view place, std::string_view action) {
  const int code = errno;
  Fail(code, "{}: cannot {}: {}", place, action, std::generic_category().message(code));
}

}  // namespace wastefs
