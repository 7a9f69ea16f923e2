#pragma once

#include <string>

namespace wastefs::fuse {

// Gives a mount these flags of mount(2), as only root can. It need not be served yet.
bool TrySetFlags(const std::string& mount_point, unsigned long flags);

// The same for `-o remount`, with errors. The server is not involved, so a mount that began
// read-only cannot be made writable.
void Remount(const std::string& mount_point, unsigned long flags);

}  // namespace wastefs::fuse
