#pragma once

#include <cstdint>
#include <optional>

#include "codec/fallout/data/game.h"

// The instructions of the games' stack machine. Each is a big-endian 16-bit word, and only the
// three that push a constant have an operand, of 32 bits.
namespace wastefs::fallout {

// Those whose meaning matters here. Of all others, only the effect on the stack is known.
enum class Opcode : std::uint16_t {
  kPushInteger = 0xC001,
  kPushFloat = 0xA001,
  kPushString = 0x9001,
  kJump = 0x8004,
  kCall = 0x8005,
  kFromReturnStack = 0x800C,
  kToReturnStack = 0x800D,
  // The variables that a script declares for itself, which no save holds.
  kFetchDeclared = 0x8012,
  kStoreDeclared = 0x8013,
  kSwap = 0x8018,
  kDuplicate = 0x801B,
  kReturn = 0x801C,
  kBeginDeclared = 0x802C,
  kIf = 0x802F,
  kWhile = 0x8030,
  // A procedure's arguments and then its own variables, which lie at the bottom of its stack.
  kStoreTemporary = 0x8031,
  kFetchTemporary = 0x8032,
  kEqual = 0x8033,
  kNotEqual = 0x8034,
  kLessOrEqual = 0x8035,
  kGreaterOrEqual = 0x8036,
  kLess = 0x8037,
  kGreater = 0x8038,
  kAdd = 0x8039,
  kSubtract = 0x803A,
  kMultiply = 0x803B,
  kDivide = 0x803C,
  kAnd = 0x803E,
  kOr = 0x803F,
  kBitAnd = 0x8040,
  kBitOr = 0x8041,
  kBitXor = 0x8042,
  kBitNot = 0x8043,
  kNot = 0x8045,
  kNegate = 0x8046,
  kRandom = 0x80B4,
  kDisplayMessage = 0x80B8,
  kSelfObject = 0x80BC,
  kGetLocal = 0x80C1,
  kSetLocal = 0x80C2,
  kGetMapVariable = 0x80C3,
  kSetMapVariable = 0x80C4,
  kGetGlobal = 0x80C5,
  kSetGlobal = 0x80C6,
  kScriptAction = 0x80C7,
  kTileOfObject = 0x80D4,
  kGameTime = 0x80EA,
  kGameSeconds = 0x80EB,
  kCurrentMap = 0x8101,
  kMessageText = 0x8105,
  kFloatMessage = 0x810A,
  kEndDialogue = 0x811D,
  kReply = 0x811E,
  kOption = 0x811F,
  kLastReply = 0x8120,
  kOptionByIntelligence = 0x8121,
};

constexpr bool PushesConstant(Opcode opcode) {
  return opcode == Opcode::kPushInteger || opcode == Opcode::kPushFloat ||
         opcode == Opcode::kPushString;
}

// Whether it may be given a procedure to run later, as are those for timers, buttons and hooks.
bool MayTakeProcedure(Opcode opcode);

struct StackEffect {
  std::uint8_t arguments = 0;
  bool has_result = false;
};

// Nothing for an instruction that jumps or moves values about, that takes any number of arguments,
// or that neither the game nor sfall has.
std::optional<StackEffect> EffectOf(Opcode opcode, Game game);

}  // namespace wastefs::fallout
