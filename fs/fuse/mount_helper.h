#pragma once

#include <functional>
#include <string>

// What mount(8) expects of a helper that it runs as root.
namespace wastefs::fuse {

// mount(8) runs its helpers as root, but a mount is for whoever owns the save. This turns a process
// of root into one of the owner of `path`, home folder and history included, that keeps only the
// right to mount. False, with nothing done, for another user or if the owner has no account.
bool BecomeOwnerOf(const std::string& path);

// Runs `mount` with the right that BecomeOwnerOf has kept, if any, and then gives that up for good.
void UseRightToMount(const std::function<void()>& mount);

// Gives a mount these flags of mount(2), as only root can. It need not be served yet.
bool TrySetFlags(const std::string& mount_point, unsigned long flags);

// The same for `-o remount`, with errors. The server is not involved, so a mount that began
// read-only cannot be made writable.
void Remount(const std::string& mount_point, unsigned long flags);

}  // namespace wastefs::fuse
