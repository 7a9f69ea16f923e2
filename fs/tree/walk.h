#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "codec/io/error.h"
#include "fs/tree/tree.h"

namespace wastefs::tree {

// Paths are relative to the directory where the walk began, and last only for the call.
using OnValue = std::function<void(std::string_view path, const Value& value)>;
using OnDamage = std::function<void(std::string_view path, const Error& error)>;

inline void SkipDamage(std::string_view, const Error&) {}
[[noreturn]] inline void ThrowDamage(std::string_view, const Error& error) { throw error; }

// Meets the listed values below a directory, in order; a value is met alone, under its own name.
// Memory stays flat, however much lies below.
void Walk(Tree& tree, const Place& place, const OnValue& on_value, const OnDamage& on_damage);

// What the paths below a directory begin with.
inline std::string WithSlash(const std::string& path) { return path.empty() ? "" : path + '/'; }

// Takes what a walk meets, and lets other threads take parts of it.
class Printer {
 public:
  static constexpr std::size_t kPartSize = std::size_t{1} << 20;  // Most maps print less.

  virtual ~Printer() = default;

  virtual void PrintValue(std::string_view path, const Type& type, const Datum& datum,
                          bool is_writable) = 0;
  virtual void PrintDamage(std::string_view path, const Error& error) = 0;
  // For one entry of this directory, whose path is empty or ends in a slash.
  virtual std::unique_ptr<Printer> NewPart(std::string_view directory) const = 0;
  // Goes on with all that such a part has printed.
  virtual void Join(Printer& part) = 0;
};

// The same walk, on several cores where there is enough to do.
void Walk(Tree& tree, const Place& place, Printer& printer);

// The listed values of a directory itself; none if it is damaged.
EntryValues ValuesDirectlyIn(Tree& tree, const Place& directory);

}  // namespace wastefs::tree
