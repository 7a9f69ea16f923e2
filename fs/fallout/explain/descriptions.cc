#include "fs/fallout/explain/descriptions.h"

namespace wastefs::fallout {

constexpr std::string_view kDescriptions =
#include "fs/fallout/explain/descriptions.inc"
    ;

constexpr std::string_view kLoneFileDescriptions =
#include "fs/fallout/explain/prototype_descriptions.inc"
    ;

}  // namespace wastefs::fallout
