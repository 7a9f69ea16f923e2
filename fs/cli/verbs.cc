#include "fs/cli/verbs.h"

#include "fs/cli/reading_cache.h"
#include "fs/cli/terminal.h"

namespace wastefs::cli {

std::unique_ptr<GameSource> OpenSource(const Arguments& arguments, std::size_t operand,
                                       store::Access reading) {
  auto source =
      std::make_unique<GameSource>(arguments.operands[operand], arguments.source_options, reading);
  source->OnRead(ShowProgress);
  return source;
}

tree::Session SessionOn(std::unique_ptr<GameSource> source) {
  CodePage code_page = source->options().code_page;
  auto readings = std::make_unique<ReadingCache>(*source);
  return {std::move(source), std::move(code_page), std::move(readings)};
}

tree::Session OpenSession(const Arguments& arguments, std::size_t operand) {
  return SessionOn(OpenSource(arguments, operand));
}

}  // namespace wastefs::cli
