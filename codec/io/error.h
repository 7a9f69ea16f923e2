#pragma once

#include <fmt/format.h>

#include <cerrno>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace wastefs {

// The code of an error that says "these bytes are not what the game writes".
inline constexpr int kDamaged = EBADMSG;

// Every refusal: an errno for the kernel and a sentence for the user.
class Error : public std::runtime_error {
 public:
  Error(int code, const std::string& message) : std::runtime_error(message), code_(code) {}

  int code() const { return code_; }

  // The same error as "place: cause".
  Error At(std::string_view place) const { return {code_, std::string(place) + ": " + what()}; }

 private:
  int code_;
};

template <class... Args>
[[noreturn]] void Fail(int code, fmt::format_string<Args...> format, Args&&... args) {
  throw Error(code, fmt::format(format, std::forward<Args>(args)...));
}

// Throws the current errno as "place: cannot ACTION: cause".
[[noreturn]] void FailWithErrno(std::string_view place, std::string_view action);

// Runs `work`, and puts `place` in front of the error that it throws.
template <class Work>
decltype(auto) Within(std::string_view place, Work&& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw error.At(place);
  }
}

}  // namespace wastefs
