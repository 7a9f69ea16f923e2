// The one place that compiles fmt's formatting code, so that the program needs no libfmt.
#include <fmt/format.h>

namespace wastefs {

[[gnu::used]] constexpr std::string (*kCompiledFormat)(fmt::string_view,
                                                       fmt::format_args) = fmt::vformat;

}  // namespace wastefs
