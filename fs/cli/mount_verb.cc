#include "fs/cli/verbs.h"
#include "fs/fuse/mount.h"
#include "fs/store/history_file.h"

namespace wastefs::cli {

int MountVerb(const Arguments& arguments) {
  auto source =
      std::make_unique<views::GameSource>(arguments.operands[0], arguments.source_options);
  const fuse::MountOptions options{
      .source = source->AbsoluteName(),
      .mount_point = arguments.operands[1],
      .foreground = arguments.Has("foreground"),
      .options = arguments.mount_options,
      .sloppy = arguments.Has("sloppy"),
      .other_paths = {source->options().game_data, store::StateDirectory().value_or("")}};
  tree::Session session(std::move(source), arguments.source_options.code_page);
  session.KeepNamesSteady();
  if (arguments.Has("fake")) {
    session.Children(session.Root());
  } else {
    fuse::Mount(session, options);
  }
  return 0;
}

}  // namespace wastefs::cli
