#include "fs/fuse/options.h"

#include <sys/mount.h>

#include <algorithm>

#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::fuse {
namespace {

// Separated by blanks. One that ends in = or - is a prefix.
constexpr std::string_view kPassedOptions =
    "ro rw atime noatime exec noexec allow_other allow_root auto_unmount default_permissions debug "
    "fsname= context= fscontext= defcontext= rootcontext=";

// Not for libfuse. Most are meant for mount(8) itself, or have no meaning here: there are no
// devices and no programs in the tree, no access times, and every edit is synchronous.
constexpr std::string_view kIgnoredOptions =
    "defaults auto noauto user user= nouser users owner group nofail _netdev comment= x- X- "
    "dev nodev suid nosuid sync async dirsync relatime norelatime strictatime nostrictatime "
    "diratime nodiratime lazytime nolazytime iversion noiversion mand nomand silent loud nonempty "
    "nousers noowner nogroup helper= uhelper= subtype= user_id= group_id= seclabel "
    "remount symfollow nosymfollow";

struct Flag {
  std::string_view on;
  std::string_view off;
  unsigned long bit;
};

constexpr Flag kFlags[] = {{"ro", "rw", MS_RDONLY},
                           {"noexec", "exec", MS_NOEXEC},
                           {"noatime", "atime", MS_NOATIME},
                           {"nosymfollow", "symfollow", kNoSymlinkFollowing}};

bool IsAmong(std::string_view option, std::string_view known) {
  const auto words = Split(known, ' ');
  return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
    return word.ends_with('=') || word.ends_with('-') ? option.starts_with(word) : option == word;
  });
}

void AppendOption(std::string& text, std::string_view option) {
  text += ',';
  for (const char letter : option) {
    if (letter == ',' || letter == '\\') text += '\\';
    text += letter;
  }
}

}  // namespace

KernelOptions ToKernelOptions(const MountOptions& options) {
  KernelOptions kernel{.text = "subtype=wastefs"};
  AppendOption(kernel.text, "fsname=" + options.source);
  bool is_shared = false;
  for (const std::string& option : options.options) {
    for (const Flag& flag : kFlags) {
      if (option == flag.on) kernel.flags |= flag.bit;
      if (option == flag.off) kernel.flags &= ~flag.bit;
    }
    if (option == "remount") kernel.is_remount = true;
    if (option == "allow_root") kernel.allows_root = true;
    if (option == "allow_other" || option == "allow_root") is_shared = true;
    if (IsAmong(option, kPassedOptions)) {
      AppendOption(kernel.text, option);
    } else if (!option.empty() && !options.sloppy && !IsAmong(option, kIgnoredOptions)) {
      Fail(Code::kInvalid,
           "unknown mount option '{}'; there are ro, allow_other, allow_root, auto_unmount, "
           "game_data=DIR, encoding=NAME and the general options of mount(8)",
           Printable(option));
    }
  }
  kernel.read_only = (kernel.flags & MS_RDONLY) != 0;
  // Other users may read but not edit. A read-only mount hears of no `open`, so this check is where
  // the kernel finds out that a name is gone.
  if (is_shared || kernel.read_only) AppendOption(kernel.text, "default_permissions");
  return kernel;
}

}  // namespace wastefs::fuse
