#pragma once

#include <utility>

#include "codec/fallout/data/prototype.h"
#include "codec/fallout/save/save_fields.h"
#include "codec/io/error.h"

namespace wastefs::fallout {

namespace proto_field {
inline constexpr Field kScriptIndex = IntBits("script", 28, 0xFFFFFF);  // All ones for none.
}  // namespace proto_field

// A companion's .PRO file, inflated.
class CompanionFile : public FixedFile {
 public:
  explicit CompanionFile(Bytes bytes) : FixedFile(std::move(bytes)) {
    if (bytes_.size() >= proto_field::kCharacterOffset + character_field::kLeastSize) return;
    Fail(Code::kDamaged, "truncated: {} bytes are too few for a critter's prototype",
         bytes_.size());
  }

  ByteSpan character() { return bytes().subspan(proto_field::kCharacterOffset); }
};

}  // namespace wastefs::fallout
