#include "server/service/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/base_sink.h>
#include <unistd.h>

#include <atomic>
#include <memory>
#include <mutex>
#include <utility>

#include "proto/json/codec.hpp"
#include "proto/messages/unicode.hpp"
#include "server/core/model/token_bucket.hpp"
#include "server/service/background_writer.hpp"

namespace connectn::server::log {
namespace {

constexpr Rate client_line_rate = Rate::per_second(1, 60);
constexpr int longest_line = 1000;
constexpr std::size_t most_bytes_waiting = 32 << 10;

struct Allowance {
  TokenBucket bucket;
  std::uint64_t left_out = 0;
};

std::atomic<std::uint64_t> lines_dropped = 0;

class NonBlockingSink final : public spdlog::sinks::base_sink<std::mutex> {
 public:
  explicit NonBlockingSink(Format format) : format_(format) {}

 private:
  void sink_it_(const spdlog::details::log_msg& message) override {
    if (unreported_ > 0) {
      std::string report =
          fmt::format("{} lines were dropped, as the log was not being read.", unreported_);
      if (format_ == Format::json) report = proto::json_string(report);
      if (write({message.logger_name, spdlog::level::warn, report})) unreported_ = 0;
    }
    if (unreported_ == 0 && write(message)) return;
    ++unreported_;
    ++lines_dropped;
  }

  void flush_() override {}

  bool write(const spdlog::details::log_msg& message) {
    spdlog::memory_buf_t line;
    formatter_->format(message, line);
    return writer_.write({line.data(), line.size()});
  }

  Format format_;
  BackgroundWriter writer_{STDERR_FILENO, most_bytes_waiting};
  std::uint64_t unreported_ = 0;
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
  the_log.logger =
      std::make_unique<spdlog::logger>("connectn", std::make_shared<NonBlockingSink>(format));
  the_log.logger->set_level(spdlog::level::debug);
  the_log.logger->set_pattern(format == Format::json
                                  ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%v})"
                                  : "%Y-%m-%dT%H:%M:%S.%eZ %l: %v",
                              spdlog::pattern_time_type::utc);
  the_log.threshold = level;
  the_log.format = format;
}

void stop() {
  the_log.threshold = Level::off;
  the_log.logger.reset();
}

std::uint64_t dropped_lines() { return lines_dropped; }

bool enabled(Level level) { return level >= the_log.threshold; }

void write_line(Level level, std::string_view text) {
  std::string line = proto::clean_text(text, longest_line);
  if (the_log.format == Format::json) line = proto::json_string(line);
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
