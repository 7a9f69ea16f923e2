#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "fs/tree/session.h"

namespace wastefs::testing {

// A game in memory with one of everything that the tree supports.
struct ToyGame {
  struct Thing {
    std::int64_t id = 0;
    std::string name{};
    std::int64_t number = 0;
    bool is_removed = false;
  };

  std::string title = "Toy";
  std::array<std::uint8_t, 24> hero{0, 0, 0, 5, 0, 0, 0, 10, 1, 'A', 'l'};
  std::vector<Thing> variables{{0, "GOT_CAR", 0}, {1, "KARMA", -7}, {2, "", 3}};
  std::deque<Thing> items{{40, "stimpak", 1}, {41, "money", 50}};
  std::deque<Thing> events{{7, "", 100}, {8, "", 200}, {9, "", 300}};  // In order of `number`.
  std::vector<std::string> rows{"\x01\x02", "\x03\xff"};
  bool has_damage = false;
  int commits = 0;
};

// The session reads and edits `game`, which must outlive it.
tree::Session OpenToy(ToyGame& game, const std::string& code_page = "WINDOWS-1252");

std::string ReadPath(tree::Session& session, std::string_view path);
std::vector<std::string> ListPath(tree::Session& session, std::string_view path);

// "ERRNO_NAME: message" of what `work` throws, or "".
std::string RefusalOf(const std::function<void()>& work);

}  // namespace wastefs::testing
