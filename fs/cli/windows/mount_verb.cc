#include "fs/cli/verbs.h"

namespace wastefs::cli {

int Mount(const Arguments& /*arguments*/) {
  throw UsageError(
      "on Windows there is no mount; `wastefs edit SOURCE` opens a save in Notepad, and WSL 2 runs "
      "the Linux program");
}

}  // namespace wastefs::cli
