// The tarball's program looks users up in /etc alone. Other sources, such as systemd's, are modules
// that bring the system's own C library, and a static program can crash in them.
#include <nss.h>

#include <initializer_list>

namespace {

[[gnu::constructor]] void UseLocalUsers() {
  for (const char* database : {"passwd", "group", "initgroups"}) {
    __nss_configure_lookup(database, "files");
  }
}

}  // namespace
