#include "codec/io/error.h"
#include "fs/fuse/mount.h"

namespace wastefs::fuse {

void Mount(tree::Session&, const MountOptions&) { Fail(ENOSYS, "mounting is not written yet"); }

}  // namespace wastefs::fuse
