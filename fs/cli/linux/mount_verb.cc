#include <algorithm>

#include "fs/cli/verbs.h"
#include "fs/fuse/mount.h"
#include "fs/fuse/mount_helper.h"
#include "fs/fuse/options.h"
#include "fs/store/history_file.h"

namespace wastefs::cli {

int Mount(const Arguments& arguments) {
  fuse::MountOptions options{.mount_point = arguments.operands[1],
                             .foreground = arguments.Has(option::kForeground),
                             .options = arguments.mount_options,
                             .sloppy = arguments.Has(option::kSloppy)};
  if (const fuse::KernelOptions kernel = fuse::ToKernelOptions(options); kernel.is_remount) {
    if (!arguments.Has(option::kFake)) fuse::Remount(options.mount_point, kernel.flags);
    return 0;
  }
  if (arguments.is_from_mount && fuse::BecomeOwnerOf(arguments.operands[0]) &&
      std::ranges::count(options.options, "allow_other") == 0) {
    options.options.emplace_back("allow_root");
  }
  auto source = std::make_unique<GameSource>(arguments.operands[0], arguments.source_options);
  options.source = source->AbsoluteName();
  if (source->IsReadOnly()) options.options.emplace_back("ro");
  options.other_paths = {source->options().game_data, store::StateDirectory().value_or("")};
  tree::Session session = SessionOn(std::move(source));
  session.KeepNamesSteady();
  if (arguments.Has(option::kFake)) {
    session.Children(session.Root());
  } else {
    fuse::Mount(session, options);
  }
  return 0;
}

}  // namespace wastefs::cli
