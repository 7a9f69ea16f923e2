#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "fs/source/game_source.h"
#include "fs/tree/readings.h"

namespace wastefs::cli {

// Keeps readings as files under $XDG_CACHE_HOME/wastefs, so that a sheet can go from any command or
// mount to any other. What cannot be written there is merely forgotten.
class ReadingCache final : public tree::Readings {
 public:
  // `source` must outlive this.
  explicit ReadingCache(GameSource& source) : source_(source) {}

  void NoteRead(Origin origin, const tree::ReadingRecorder& reading) override;
  void NoteSaved(Origin origin, std::uint64_t digest, tree::Writer writer,
                 const std::vector<tree::LineHash>& lines) override;
  std::optional<tree::Reading> Find(Origin origin, std::uint64_t digest) override;

 private:
  const std::string& RootPath() override;

  GameSource& source_;
  std::string root_path_;  // Empty until it is needed.
};

}  // namespace wastefs::cli
