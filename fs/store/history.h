#pragma once

#include <ctime>
#include <string>
#include <vector>

#include "codec/io/change.h"

namespace wastefs::store {

struct LoggedEdit {
  std::time_t time = 0;
  std::vector<std::string> files{};  // Absolute.
  Changes changes{};
  bool can_undo = true;  // False once the game has saved over it.
  std::string note{};    // Usually empty: says that edits were merged, or that some are lost.
};

// `path` is a file, a folder, or a folder above several: these take every edit that wrote below it.

// Oldest first.
std::vector<LoggedEdit> ReadHistory(const std::string& path);

// Both return what they took back, and refuse where that would discard a newer save by the game.
LoggedEdit UndoLast(const std::string& path);
std::vector<LoggedEdit> UndoAll(const std::string& path);

}  // namespace wastefs::store
