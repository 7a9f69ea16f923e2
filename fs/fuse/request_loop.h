#pragma once

#include "fs/fuse/libfuse.h"

namespace wastefs::fuse {

// Answers the kernel's requests until the session ends.
void AnswerRequests(fuse_session* kernel);

}  // namespace wastefs::fuse
