#include "fs/fallout/explain/descriptions.h"

namespace wastefs::fallout {

constexpr std::string_view kDescriptions =
#include "fs/fallout/explain/descriptions.inc"
    ;

}  // namespace wastefs::fallout
