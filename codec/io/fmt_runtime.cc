// The one place that compiles fmt's formatting code; every other file sees only its declarations.
#include <fmt/core.h>

namespace wastefs {

[[gnu::used]] constexpr std::string (*kCompiledFormat)(fmt::string_view,
                                                       fmt::format_args) = fmt::vformat;

}  // namespace wastefs
