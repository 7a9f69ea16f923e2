#include "codec/fallout/save/stock_armor.h"

namespace wastefs::fallout {
namespace {

struct StockSuit {
  Game game;
  std::int32_t pid;
  ArmorValues values;
};

constexpr std::int32_t kPoweredPerk = 62;
constexpr std::int32_t kCombatPerk = 63;

constexpr ArmorValues kMetal{10, {30, 75, 10, 20, 0, 500, 25}, {4, 6, 4, 4, 0, 0, 4}};
constexpr ArmorValues kPower{
    25, {40, 80, 60, 40, 40, 500, 50}, {12, 18, 12, 10, 12, 15, 20}, kPoweredPerk};

constexpr StockSuit kStockSuits[] = {
    {Game::kFallout1, 2, kMetal},
    {Game::kFallout1, 3, kPower},
    {Game::kFallout1,
     232,
     {25, {50, 90, 70, 50, 50, 505, 60}, {13, 19, 14, 13, 13, 0, 20}, kPoweredPerk}},
    {Game::kFallout2, 1, {15, {25, 20, 20, 10, 30, 500, 20}, {2, 0, 0, 0, 0, 0, 0}}},
    {Game::kFallout2, 2, kMetal},
    {Game::kFallout2, 3, kPower},
    {Game::kFallout2, 74, {8, {20, 20, 10, 10, 30, 500, 20}, {0, 0, 0, 0, 0, 0, 0}}},
    {Game::kFallout2, 265, {18, {30, 20, 25, 10, 30, 500, 20}, {2, 0, 2, 0, 0, 0, 0}}},
    {Game::kFallout2, 380, {15, {35, 80, 15, 25, 10, 500, 30}, {4, 7, 4, 4, 1, 0, 4}}},
    {Game::kFallout2, 381, {25, {40, 65, 35, 50, 55, 500, 45}, {6, 9, 5, 5, 3, 0, 9}, kCombatPerk}},
    {Game::kFallout2, 524, {20, {40, 60, 30, 50, 50, 500, 40}, {5, 8, 4, 4, 2, 0, 6}}},
};

}  // namespace

std::optional<ArmorValues> StockArmor(Game game, std::int32_t pid) {
  for (const StockSuit& suit : kStockSuits) {
    if (suit.game == game && suit.pid == pid) return suit.values;
  }
  return std::nullopt;
}

}  // namespace wastefs::fallout
