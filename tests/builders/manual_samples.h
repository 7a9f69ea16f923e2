#pragma once

#include <string>

namespace wastefs::testing {

// Every sample that the README and docs/ name; docs/recipes.md says what each holds.
void WriteManualSamples(const std::string& folder);

}  // namespace wastefs::testing
