#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "codec/io/problem.h"

namespace wastefs {

// A Problem that stops the work. Each layer that it passes throws a copy with what it knows of the
// place.
class Error : public std::exception {
 public:
  explicit Error(Problem problem) : Error(std::move(problem), {}, 0) {}
  Error(Code code, std::string cause) : Error({.cause = std::move(cause), .code = code}) {}

  const Problem& problem() const { return problem_; }
  Code code() const { return problem_.code; }
  // "place: ...: file:line: part: cause; repair". For people only.
  const char* what() const noexcept override { return message_.c_str(); }
  // What OnLine was given, or 0.
  std::size_t input_line() const { return input_line_; }

  // The same error inside `place`: a part of the file or, once the file or a line is known, what
  // was being done with it. The place that was added last is not added again.
  Error At(std::string_view place) const;
  // The same error in `file`, unless it already names one.
  Error InFile(std::string_view file) const;
  // The same error on this line of the text that was being applied, unless it is 0 or it has one.
  Error OnLine(std::size_t number) const;
  Error WithoutLine() const;
  // The same error with advice, unless it already has some.
  Error WithRepair(std::string repair) const;
  // The same error as another kind, and perhaps with an introduction to its cause.
  Error As(Code code, std::string_view introduction = {}) const;

 private:
  Error(Problem problem, std::vector<std::string> places, std::size_t input_line);

  Problem problem_;
  std::vector<std::string> places_;  // Around the problem, from the inside out.
  std::size_t input_line_;           // Unless it is 0, one of the places names it.
  std::string message_;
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
