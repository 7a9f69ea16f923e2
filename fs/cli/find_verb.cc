#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/cli/terminal.h"
#include "fs/cli/usual_places.h"
#include "fs/cli/verbs.h"
#include "fs/tree/saves.h"

namespace wastefs::cli {
namespace {

std::size_t PrintSavesIn(const std::string& folder, const SourceOptions& options) {
  try {
    GameSource source(folder, options);
    tree::Tree tree(source.Read(), tree::ValueText(options.code_page));
    const std::vector<tree::SaveRoot> saves = tree::FindSaves(tree);
    for (const tree::SaveRoot& save : saves) {
      Print(fmt::format("{}\t{}\n", Printable(tree::JoinPath(folder, save.place.entry().name)),
                        Printable(save.game)));
    }
    return saves.size();
  } catch (const Error&) {
    return 0;  // Other games have folders of these names too.
  }
}

}  // namespace

int Find(const Arguments& arguments) {
  const std::string directory = arguments.Operand(0);
  std::size_t count = 0;
  for (const std::string& folder :
       directory.empty() ? SearchUsualPlaces() : SearchDirectory(directory)) {
    count += PrintSavesIn(folder, arguments.source_options);
  }
  if (count == 0) {
    Tell(directory.empty() ? "no saves in the usual places; `wastefs find DIR` searches any folder"
                           : "no saves below " + directory);
  }
  return 0;
}

}  // namespace wastefs::cli
