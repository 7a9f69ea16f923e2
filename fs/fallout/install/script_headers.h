#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/fallout/gam/script_header.h"
#include "fs/store/workspace.h"

namespace wastefs::fallout {

// The headers that a mod's scripts are compiled from, where its sources lie with its data. The
// workspace outlives this. `map` is a map's name without an extension, or empty for the globals.
class ScriptHeaders {
 public:
  // The search goes from `folder`, which holds a GAM or its archive, up to the top of the mod.
  ScriptHeaders(store::Workspace& workspace, const std::string& folder);

  // Absolute; empty if there is no such header.
  std::string Path(std::string_view map) const;
  // Empty without the header. It lasts as long as this.
  const std::vector<DefinedNumber>& Numbers(std::string_view map);

 private:
  std::optional<std::string> Find(std::string_view map) const;

  store::Folder* top_ = nullptr;  // Null without a global.h.
  std::string directory_;         // Of global.h, below `top_`.
  std::map<std::string, std::vector<DefinedNumber>> parsed_;
};

}  // namespace wastefs::fallout
