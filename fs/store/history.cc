#include "fs/store/history.h"

#include "codec/io/error.h"

namespace wastefs::store {

std::vector<LoggedEdit> ReadHistory(const std::string&) { return {}; }
LoggedEdit UndoLast(const std::string& path) { Fail(ENOENT, "{}: nothing to undo", path); }
std::vector<LoggedEdit> UndoAll(const std::string& path) { return {UndoLast(path)}; }

}  // namespace wastefs::store
