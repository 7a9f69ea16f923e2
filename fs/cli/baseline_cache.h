#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "fs/source/game_source.h"
#include "fs/tree/baseline.h"

namespace wastefs::cli {

// Keeps baselines as files under $XDG_CACHE_HOME/wastefs, so that a sheet can go from any command
// or mount to any other. What cannot be written there is merely forgotten.
class BaselineCache final : public tree::Baselines {
 public:
  // `source` must outlive this.
  explicit BaselineCache(GameSource& source) : source_(source) {}

  void NoteRead(Location location, const tree::BaselineRecorder& baseline) override;
  void NoteSaved(Location location, std::uint64_t digest, tree::Writer writer,
                 const std::vector<tree::LineHash>& lines) override;
  std::optional<tree::Baseline> Find(Location location, std::uint64_t digest) override;

 private:
  const std::string& RootPath() override;

  GameSource& source_;
  std::string root_path_;  // Empty until it is needed.
};

}  // namespace wastefs::cli
