#include "fs/cli/verbs.h"

#include "fs/cli/baseline_cache.h"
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
  auto baselines = std::make_unique<BaselineCache>(*source);
  return {std::move(source), std::move(code_page), std::move(baselines)};
}

tree::Session OpenSession(const Arguments& arguments, std::size_t operand) {
  return SessionOn(OpenSource(arguments, operand));
}

}  // namespace wastefs::cli
