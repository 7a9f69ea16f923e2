#pragma once

#include <functional>
#include <string>

namespace wastefs::fuse {

// mount(8) runs its helpers as root, but a mount is for whoever owns the save. This turns a process
// of root into one of the owner of `path`, home folder and history included, that keeps only the
// right to mount. False, with nothing done, for another user or if the owner has no account.
bool BecomeOwnerOf(const std::string& path);

// Runs `mount` with the right that BecomeOwnerOf has kept, if any, and then gives that up for good.
void UseRightToMount(const std::function<void()>& mount);

}  // namespace wastefs::fuse
