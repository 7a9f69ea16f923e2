#include "fs/fuse/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/sinks/syslog_sink.h>

namespace wastefs::fuse {
namespace {

bool logs_to_syslog = false;

spdlog::sink_ptr MakeSink() {
  if (!logs_to_syslog) return std::make_shared<spdlog::sinks::stderr_sink_mt>();
  return std::make_shared<spdlog::sinks::syslog_sink_mt>("wastefs", LOG_PID, LOG_USER,
                                                         /*enable_formatting=*/false);
}

}  // namespace

void LogToSyslog() { logs_to_syslog = true; }

void Log(std::string_view message) {
  static spdlog::logger logger("wastefs", MakeSink());
  logger.log(spdlog::level::warn, spdlog::string_view_t(message.data(), message.size()));
}

}  // namespace wastefs::fuse
