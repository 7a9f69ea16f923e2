#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "fs/fallout/explain/script_library.h"
#include "fs/fallout/names/names.h"
#include "fs/fallout/names/pip_boy.h"

namespace wastefs::fallout {

// All that is known of a variable. The names outlive it.
struct VariableReport {
  VariableReport(const Names& its_names, Variable subject, std::int32_t current,
                 ScriptLines on_map);

  // Leaves out the names and uses that are not about this bit.
  void NarrowToBit(std::int64_t bit);

  const Names& names;
  Variable variable;
  std::int32_t value;
  std::optional<std::int32_t> initial;
  NamedValues named;
  std::vector<PipBoyLine> shown_as;
  ScriptLibrary scripts;
  FoundUses found;
};

// Whole lines that fit a screen, with the uses grouped by value.
std::string VariableText(VariableReport& report);
// The members of an object, with every use.
std::string VariableJson(VariableReport& report);

}  // namespace wastefs::fallout
