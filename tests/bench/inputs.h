#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tests/bench/timing.h"

namespace wastefs::bench {

struct Input {
  std::string name;
  std::string path;
  std::string global = "globals/GVAR_PLAYER_GOT_CAR";  // As it is listed.
};

// Private copies on disk: real ones where the data is at hand, and otherwise generated.
struct Inputs {
  Input small, largest, tenfold, hundred, game_data, wasteland, install;
  Input before_largest;  // An earlier save of the same playthrough.

  std::vector<Input> Slots() const { return {small, largest, tenfold}; }
};

Inputs MakeInputs();

// Paths in the two work folders, which scripts/bench makes and removes.
void UseFolders(std::string on_disk, std::string in_memory);
std::string OnDisk(std::string_view name);
std::string InMemory(std::string_view name);

// The files of the maps of a slot or a folder of slots, the largest first.
std::vector<std::string> MapFiles(const Input& slot);

// The built program with these arguments.
Command Ours(Command arguments);

}  // namespace wastefs::bench
