#include "server/service/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <memory>
#include <nlohmann/json.hpp>
#include <utility>

#include "proto/messages/unicode.hpp"
#include "server/core/token_bucket.hpp"

namespace connectn::server::log {
namespace {

constexpr Rate client_line_rate = Rate::per_second(1, 60);
constexpr int longest_line = 1000;

struct Allowance {
  TokenBucket bucket;
  std::uint64_t left_out = 0;
};

struct Log {
  std::unique_ptr<spdlog::logger> logger;
  Level threshold = Level::off;
  Format format = Format::text;
  std::array<Allowance, level_names.size()> allowances;
};

Log the_log;

spdlog::level::level_enum spdlog_level(Level level) {
  return spdlog::level::from_str(std::string(level_names[std::to_underlying(level)]));
}

}  // namespace

void start(Level level, Format format) {
  the_log.logger = std::make_unique<spdlog::logger>(
      "connectn", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  the_log.logger->set_level(spdlog::level::debug);
  the_log.logger->set_pattern(format == Format::json
                                  ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%v})"
                                  : "%Y-%m-%dT%H:%M:%S.%eZ %l: %v",
                              spdlog::pattern_time_type::utc);
  the_log.threshold = level;
  the_log.format = format;
}

bool enabled(Level level) { return level >= the_log.threshold; }

void write_line(Level level, std::string_view text) {
  std::string line = proto::clean_text(text, longest_line);
  if (the_log.format == Format::json) line = nlohmann::json(line).dump();
  the_log.logger->log(spdlog_level(level), "{}", line);
}

bool take_allowance(Level level) {
  Allowance& allowance = the_log.allowances[std::to_underlying(level)];
  const auto now = std::chrono::floor<Millis>(std::chrono::steady_clock::now());
  if (!allowance.bucket.take(client_line_rate, now)) {
    ++allowance.left_out;
    return false;
  }
  if (const auto count = std::exchange(allowance.left_out, 0); count > 0) {
    write(level, "{} lines about clients were left out, to keep the log small.", count);
  }
  return true;
}

}  // namespace connectn::server::log
