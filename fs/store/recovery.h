#pragma once

#include <string>

#include "fs/store/locks.h"

namespace wastefs::store {

inline void Recover(const std::string&, Locks&) {}
inline void RecoverForReading(const std::string&) {}

}  // namespace wastefs::store
