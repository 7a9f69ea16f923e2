// The one place that compiles fmt's formatting code. Debian has no static libfmt, and compiling
// that code in every folder would take a third of the build.
#include <fmt/format.h>

namespace wastefs {

// What other files call must survive here even if the optimiser inlines it.
[[gnu::used]] constexpr std::string (*kCompiledFormat)(fmt::string_view,
                                                       fmt::format_args) = fmt::vformat;
[[gnu::used]] constexpr auto kCompiledGrouping = fmt::detail::thousands_sep_impl<char>;

}  // namespace wastefs
