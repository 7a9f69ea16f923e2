#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "codec/io/problem.h"

namespace wastefs {

// A Problem that stops the work. Each layer that it passes adds what it knows of the place.
class Error : public std::exception {
 public:
  explicit Error(Problem problem, std::string context = {});
  Error(Code code, std::string cause) : Error({.cause = std::move(cause), .code = code}) {}

  const Problem& problem() const { return problem_; }
  Code code() const { return problem_.code; }
  // "input: line N: context: file:line: part: cause; repair". For people only.
  const char* what() const noexcept override;

  // The same error inside `place`: a part of the file or, once the file is known, what was being
  // done with it, such as a line of a sheet. The place that was added last is not added again.
  Error At(std::string_view place) const;
  // The same error in `file`, unless it already names one.
  Error InFile(std::string_view file) const;
  // The same error on this line of the text that was being applied; 0 for none.
  Error OnLine(std::size_t number) const;
  std::size_t input_line() const { return input_line_; }
  // The same error with advice, unless it already has some.
  Error WithRepair(std::string repair) const;
  // The same error as another kind, and perhaps with an introduction to its cause.
  Error As(Code code, std::string_view introduction = {}) const;

 private:
  Problem problem_;
  std::string context_;
  std::string outermost_place_;
  std::size_t input_line_ = 0;
  std::string input_;            // What holds that line.
  mutable std::string message_;  // Made for `what`.
};

template <class... Args>
[[noreturn]] void Fail(Code code, fmt::format_string<Args...> format, Args&&... args) {
  throw Error(code, fmt::format(format, std::forward<Args>(args)...));
}

template <class... Args>
[[noreturn]] void FailIn(std::string_view file, Code code, fmt::format_string<Args...> format,
                         Args&&... args) {
  throw Error(code, fmt::format(format, std::forward<Args>(args)...)).InFile(file);
}

template <class... Args>
[[noreturn]] void FailAt(std::string_view place, Code code, fmt::format_string<Args...> format,
                         Args&&... args) {
  throw Error(code, fmt::format(format, std::forward<Args>(args)...)).At(place);
}

// These two run `work`, and add the place or the file to the error that it throws.
template <class Work>
decltype(auto) Within(std::string_view place, Work&& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw error.At(place);
  }
}

template <class Work>
decltype(auto) WithinFile(std::string_view file, Work&& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw error.InFile(file);
  }
}

// Runs `work` and returns its error, so that damage stays local. A file that changed meanwhile is
// not damaged, so that error goes on.
template <class Work>
std::optional<Error> DamageIn(Work&& work) {
  try {
    work();
    return std::nullopt;
  } catch (const Error& error) {
    if (error.code() == Code::kChanged) throw;
    return error;
  }
}

}  // namespace wastefs
