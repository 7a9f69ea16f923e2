#pragma once

#define FUSE_USE_VERSION 35

#include <fuse_lowlevel.h>

// libfuse's side of a mount: its requests.
namespace wastefs::fuse {

// Callbacks whose user data is the Server. What is left out answers ENOSYS.
fuse_lowlevel_ops RequestHandlers();

}  // namespace wastefs::fuse
