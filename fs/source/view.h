#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "codec/io/change.h"
#include "codec/io/code_page.h"
#include "codec/io/problem.h"
#include "fs/store/location.h"
#include "fs/store/workspace.h"
#include "fs/tree/node.h"

namespace wastefs {

struct SourceOptions {
  std::string game_data{};  // Empty to look for it from the source's place.
  CodePage code_page{};
  bool encoding_given = false;  // Or else `code_page` is only the default.
  // Differs between any two readings in a process, so that a cache is checked once for each.
  std::uint64_t reading = 0;
};

using SourceLocation = store::Location;

// One reading of a source. The workspace and the options outlive it.
struct View {
  tree::Directory root{};
  // Decodes everything. Damage is a problem in the list, not an exception.
  std::function<Problems()> check{};
  // Part of an edit. No maps means all of them; `from` may be empty.
  std::function<Changes(const std::vector<std::string>& maps, const std::string& from)>
      reset_maps{};
  // A whole edit. `from` is the game data that the save was made with, or empty.
  std::function<Changes(const std::string& from)> upgrade{};
  // The file or folder whose edits `log` and `undo` take; by default the SourceLocation's folder.
  std::string history_path{};
  bool is_read_only = false;  // Nothing in it can be written, so a mount may cache more.
};

// Recognises one kind of source by its content, cheaply. Gives nothing for another kind, and throws
// for one of its own kind of which nothing can be shown.
using OpenView = std::optional<View>(store::Workspace&, const SourceLocation&,
                                     const SourceOptions&);

}  // namespace wastefs
