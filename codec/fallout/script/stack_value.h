#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "codec/fallout/script/opcodes.h"
#include "codec/fallout/script/variable_use.h"

namespace wastefs::fallout {

// The numbers that an expression can give, in rising order. None means that it can give any.
class PossibleNumbers {
 public:
  PossibleNumbers() = default;
  explicit PossibleNumbers(std::int32_t number) : numbers_{number}, size_(1) {}

  const std::int32_t* begin() const { return numbers_.data(); }
  const std::int32_t* end() const { return numbers_.data() + size_; }
  bool is_known() const { return size_ != 0; }
  std::optional<std::int32_t> Only() const {
    return size_ == 1 ? std::optional(numbers_[0]) : std::nullopt;
  }

  // Those of both.
  PossibleNumbers Or(const PossibleNumbers& other) const;
  // The results of arithmetic, a bitwise operation or a comparison.
  PossibleNumbers Compute(Opcode opcode, const PossibleNumbers& right) const;

  bool operator==(const PossibleNumbers&) const = default;

 private:
  // False if there is no room for it.
  bool Insert(std::int32_t number);

  std::array<std::int32_t, 7> numbers_{};
  std::uint32_t size_ = 0;
};

// What is known of a value on a script's stack without running the script.
struct StackValue {
  enum class Kind : std::uint8_t {
    kUnknown,
    kNumber,    // One of `numbers`.
    kVariable,  // As the use numbered `detail` read it, perhaps with a `change` since.
    kMessage,   // Of the script on line `detail`, with the id in `numbers`.
    kFragment,  // A longer text that holds such a message.
    kResult,    // Of the opcode `detail`. For a random number, `numbers` has the least.
  };

  Kind kind = Kind::kUnknown;
  // What it would do to the variable to be set to this value, by the amount or mask in `numbers`.
  std::optional<VariableAction> change{};
  std::int32_t detail = 0;
  PossibleNumbers numbers{};

  static StackValue Of(const PossibleNumbers& numbers) {
    return {.kind = numbers.is_known() ? Kind::kNumber : Kind::kUnknown, .numbers = numbers};
  }

  PossibleNumbers AsNumbers() const { return kind == Kind::kNumber ? numbers : PossibleNumbers(); }
  std::optional<std::int32_t> AsNumber() const {
    return kind == Kind::kNumber ? numbers.Only() : std::nullopt;
  }
  bool IsText() const { return kind == Kind::kMessage || kind == Kind::kFragment; }
  bool IsPlainVariable() const { return kind == Kind::kVariable && !change; }

  // Makes it stand for `other` too, where two ways through the code meet.
  void Merge(const StackValue& other);

  bool operator==(const StackValue&) const = default;
};

}  // namespace wastefs::fallout
