#include "codec/fallout/script/stack_value.h"

#include <algorithm>

namespace wastefs::fallout {
namespace {

std::optional<std::int64_t> ComputeNumber(Opcode opcode, std::int64_t left, std::int64_t right) {
  switch (opcode) {
    case Opcode::kAdd:
      return left + right;
    case Opcode::kSubtract:
      return left - right;
    case Opcode::kMultiply:
      return left * right;
    case Opcode::kDivide:
      return right == 0 ? std::nullopt : std::optional(left / right);
    case Opcode::kBitAnd:
      return left & right;
    case Opcode::kBitOr:
      return left | right;
    case Opcode::kBitXor:
      return left ^ right;
    case Opcode::kEqual:
      return left == right;
    case Opcode::kNotEqual:
      return left != right;
    case Opcode::kLessOrEqual:
      return left <= right;
    case Opcode::kGreaterOrEqual:
      return left >= right;
    case Opcode::kLess:
      return left < right;
    case Opcode::kGreater:
      return left > right;
    default:
      return std::nullopt;
  }
}

}  // namespace

bool PossibleNumbers::Insert(std::int32_t number) {
  if (std::find(begin(), end(), number) != end()) return true;
  if (size_ == numbers_.size()) return false;
  std::uint32_t at = size_++;
  for (; at > 0 && numbers_[at - 1] > number; --at) numbers_[at] = numbers_[at - 1];
  numbers_[at] = number;
  return true;
}

PossibleNumbers PossibleNumbers::Or(const PossibleNumbers& other) const {
  if (!is_known() || !other.is_known()) return {};
  PossibleNumbers both = *this;
  for (const std::int32_t number : other) {
    if (!both.Insert(number)) return {};
  }
  return both;
}

PossibleNumbers PossibleNumbers::Compute(Opcode opcode, const PossibleNumbers& right) const {
  // If both sides vary they may vary together, and then not every pair can occur.
  if (size_ > 1 && right.size_ > 1) return {};
  PossibleNumbers results;
  for (const std::int32_t a : *this) {
    for (const std::int32_t b : right) {
      const auto result = ComputeNumber(opcode, a, b);
      if (!result) return {};
      results.Insert(static_cast<std::int32_t>(*result));
    }
  }
  return results;
}

void StackValue::Merge(const StackValue& other) {
  // Of several texts, any one gives the gist.
  if (*this == other || IsText()) return;
  *this = other.IsText() ? other : Of(AsNumbers().Or(other.AsNumbers()));
}

}  // namespace wastefs::fallout
