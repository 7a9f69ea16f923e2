#include "fs/cli/verbs.h"

#include "fs/cli/terminal.h"

namespace wastefs::cli {

std::unique_ptr<views::GameSource> OpenSource(const Arguments& arguments, std::size_t operand,
                                              store::Access reading) {
  auto source = std::make_unique<views::GameSource>(arguments.operands[operand],
                                                    arguments.source_options, reading);
  source->OnRead(ShowProgress);
  return source;
}

tree::Session OpenSession(const Arguments& arguments, std::size_t operand) {
  return {OpenSource(arguments, operand), arguments.source_options.code_page};
}

}  // namespace wastefs::cli
