#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "codec/io/bytes.h"

// Writes Fallout's maps from the format's description alone, so that tests do not lean on the
// codec.
namespace wastefs::testing {

using Words = std::vector<std::int32_t>;

void AppendWords(Bytes& bytes, const Words& words);
void AppendPaddedText(Bytes& bytes, const std::string& text, std::size_t size);

struct ObjectSpec {
  std::int32_t id = 0;
  std::int32_t pid = 0;
  std::int32_t tile = -1;
  std::int32_t elevation = 0;
  std::int32_t art = 1;  // Without the type, which comes from the pid.
  std::int32_t flags = 0;
  std::int32_t combat_id = -1;
  Words words{};             // Those that follow the common part; see CritterSpec.
  std::int32_t count = 1;    // Of a carried item.
  std::int32_t script = -1;  // Line of scripts.lst. The object's sid is its type and its id.
  Words locals{};
  std::vector<ObjectSpec> inventory{};
};

ObjectSpec CritterSpec(std::int32_t id, std::int32_t number, std::int32_t tile,
                       std::int32_t hit_points);
void AppendObject(Bytes& bytes, const ObjectSpec& object);

struct MapSpec {
  std::string name{};  // Without an extension.
  std::int32_t index = 0;
  Words variables{};
  std::vector<ObjectSpec> objects{};
  std::size_t filler = 0;  // Walls and scenery beside those.
  bool has_upper_floors = false;
  bool saved = true;  // Otherwise it is a clean .MAP.
};

// Not compressed. The version is 19 in Fallout 1 and 20 in Fallout 2.
Bytes BuildFalloutMap(const MapSpec& map, std::int32_t version);

}  // namespace wastefs::testing
