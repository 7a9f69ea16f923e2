#include "fs/fuse/options.h"

#include <algorithm>

#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::fuse {
namespace {

// Separated by blanks. One that ends in = or - is a prefix.
constexpr std::string_view kPassedOptions =
    "ro rw atime noatime exec noexec allow_other allow_root auto_unmount default_permissions debug "
    "fsname= context= fscontext= defcontext= rootcontext=";

// Meant for mount(8) itself, or without meaning here: there are no devices and no programs in the
// tree, no access times, and every edit is synchronous.
constexpr std::string_view kIgnoredOptions =
    "defaults auto noauto user user= nouser users owner group nofail _netdev comment= x- X- "
    "dev nodev suid nosuid sync async dirsync relatime norelatime strictatime nostrictatime "
    "diratime nodiratime lazytime nolazytime iversion noiversion mand nomand silent loud nonempty "
    "subtype=";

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
    if (option == "ro" || option == "rw") kernel.read_only = option == "ro";
    if (option == "allow_other") is_shared = true;
    if (IsAmong(option, kPassedOptions)) {
      AppendOption(kernel.text, option);
    } else if (!option.empty() && !options.sloppy && !IsAmong(option, kIgnoredOptions)) {
      Fail(EINVAL,
           "unknown mount option '{}'; there are ro, allow_other, allow_root, auto_unmount, "
           "game_data=DIR, encoding=NAME and the general options of mount(8)",
           Printable(option));
    }
  }
  // Other users may read but not edit. A read-only mount hears of no `open`, so this check is where
  // the kernel finds out that a name is gone.
  if (is_shared || kernel.read_only) AppendOption(kernel.text, "default_permissions");
  return kernel;
}

}  // namespace wastefs::fuse
