#pragma once

#include <functional>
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

// The listed values of a directory itself; none if it is damaged.
EntryValues ValuesDirectlyIn(Tree& tree, const Place& directory);

}  // namespace wastefs::tree
