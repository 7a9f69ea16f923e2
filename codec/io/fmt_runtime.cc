// The one place that compiles fmt's formatting code. Debian has no static libfmt, and compiling
// that code in every folder would take a third of the build.

// fmt marks with this all that its library would offer, so the optimiser must drop none of that.
#define FMT_API __attribute__((used))
#include <fmt/format.h>
