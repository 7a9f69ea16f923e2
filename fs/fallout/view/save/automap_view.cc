#include "fs/fallout/view/save/automap_view.h"

#include <memory>
#include <string>

#include "codec/fallout/save/automap.h"
#include "codec/io/error.h"
#include "codec/io/picture.h"

namespace wastefs::fallout {
namespace {

constexpr std::string_view kAutomapFile = "AUTOMAP.SAV";

struct AutomapDocument final : store::Document {
  AutomapDocument(Bytes file, Game game) : automap(std::move(file), game) {}

  std::optional<Bytes> Encode() override { return std::nullopt; }
  std::size_t Footprint() const override { return automap.size(); }

  Automap automap;
};

std::shared_ptr<AutomapDocument> LoadAutomap(store::Folder& slot, Game game) {
  return slot.Load<AutomapDocument>(kAutomapFile, [&] {
    return std::make_shared<AutomapDocument>(slot.Read(kAutomapFile), game);
  });
}

// In the Pip-Boy's greens.
std::string AutomapPng(ByteView entry) {
  constexpr std::size_t kScale = 3;
  constexpr std::size_t kSide = kScale * Automap::kSide;
  Bytes pixels;
  pixels.reserve(kSide * kSide);
  for (std::size_t y = 0; y < kSide; ++y) {
    for (std::size_t x = 0; x < Automap::kSide; ++x) {
      pixels.insert(pixels.end(), kScale, Automap::CellAt(entry, x, y / kScale));
    }
  }
  const Picture picture(kSide, kSide, pixels, {{0, 16, 0}, {60, 248, 0}, {24, 124, 24}});
  return std::string(AsText(picture.ToPng()));
}

bool IsReadable(const Automap& automap, std::int64_t map, int elevation) {
  try {
    return automap.HasEntry(map, elevation) && !automap.ReadEntry(map, elevation).empty();
  } catch (const Error&) {
    return false;
  }
}

void CheckAutomapEntries(const Automap& automap, const std::string& name, Problems& problems) {
  for (std::int64_t map = 0; map < automap.map_count(); ++map) {
    for (int elevation = 0; elevation < Automap::kElevations; ++elevation) {
      try {
        if (automap.HasEntry(map, elevation)) automap.ReadEntry(map, elevation);
      } catch (const Error& error) {
        problems.push_back({Severity::kWarning, name, 0,
                            fmt::format("the picture of map {}, elevation {} is damaged: {}", map,
                                        elevation, error.what())});
      }
    }
  }
}

}  // namespace

void AddAutomaps(tree::Listing& map, store::Folder& slot, Game game, std::int64_t map_index) {
  std::shared_ptr<AutomapDocument> document;
  try {
    if (!slot.Find(kAutomapFile)) return;
    document = LoadAutomap(slot, game);
  } catch (const Error&) {
    return;  // `check` names it.
  }
  for (int elevation = 0; elevation < Automap::kElevations; ++elevation) {
    if (!IsReadable(document->automap, map_index, elevation)) continue;
    const auto draw = [document, map_index, elevation] {
      return AutomapPng(document->automap.ReadEntry(map_index, elevation));
    };
    map.Add(fmt::format("automap-{}.png", elevation), tree::Report{draw, /*is_picture=*/true});
  }
}

Problems CheckAutomap(store::Folder& slot, Game game, std::int64_t recorded_size) {
  const auto name = slot.Find(kAutomapFile);
  if (!name) {
    return {
        {Severity::kError, std::string(kAutomapFile), 0,
         "is missing, so the game refuses the slot; copy it from a save of the same playthrough"}};
  }
  Problems problems;
  try {
    const auto document = LoadAutomap(slot, game);
    const Automap& automap = document->automap;
    const auto size = static_cast<std::int64_t>(automap.size());
    if (size != recorded_size) {
      const bool is_refused = game == Game::kFallout1;
      problems.push_back({is_refused ? Severity::kError : Severity::kWarning, *name, 0,
                          fmt::format("holds {} bytes, and SAVE.DAT says {}{}", size, recorded_size,
                                      is_refused ? ", so the game refuses the slot" : "")});
    }
    if (size != automap.StatedSize()) {
      problems.push_back({Severity::kWarning, *name, 0,
                          fmt::format("is damaged: it holds {} bytes, and its header says {}", size,
                                      automap.StatedSize())});
    }
    CheckAutomapEntries(automap, *name, problems);
  } catch (const Error& error) {
    problems.push_back(ErrorIn(*name, error.what()));
  }
  return problems;
}

}  // namespace wastefs::fallout
