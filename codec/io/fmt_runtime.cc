// The one place that compiles fmt's formatting code. Debian has no static libfmt, and compiling
// that code in every folder would take a third of the build.
#include <fmt/format.h>

#include <cstdint>
#include <string>

namespace wastefs {

// What other files call must survive here even if the optimiser inlines it.
[[gnu::used]] constexpr std::string (*kCompiledFormat)(fmt::string_view,
                                                       fmt::format_args) = fmt::vformat;
[[gnu::used]] constexpr auto kCompiledGrouping = fmt::detail::thousands_sep_impl<char>;
#if FMT_VERSION >= 90000
[[gnu::used]] constexpr bool (*kCompiledPrintable)(std::uint32_t) = fmt::detail::is_printable;
#endif

}  // namespace wastefs
