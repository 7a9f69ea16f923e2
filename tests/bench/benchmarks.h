#pragma once

#include "tests/bench/inputs.h"
#include "tests/bench/report.h"

namespace wastefs::bench {

// Inflates all the maps of a slot.
Rival Zcat(const Input& slot);

void TimeCommands(const Inputs& inputs);
void TimeExplain();
void TimeEdits(const Inputs& inputs);
void TimeMounts(const Inputs& inputs);
void TimeGameData();

}  // namespace wastefs::bench
