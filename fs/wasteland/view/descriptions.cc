#include "fs/wasteland/view/descriptions.h"

namespace wastefs::wasteland {

constexpr std::string_view kDescriptions =
#include "fs/wasteland/view/descriptions.inc"
    ;

}  // namespace wastefs::wasteland
