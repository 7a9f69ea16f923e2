#pragma once

#include <string>
#include <vector>

#include "codec/io/change.h"
#include "codec/io/code_page.h"
#include "fs/tree/node.h"

namespace wastefs {

// Adds to the changes that an edit states all else that differs between the roots of two readings.
// Only directories that depend on the `written` files are compared.
void AppendSideEffects(const tree::Directory& before, const tree::Directory& after,
                       const CodePage& code_page, const std::vector<std::string>& written,
                       Changes& changes);

}  // namespace wastefs
