#include "common/core/log.hpp"

#include "common/core/text.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

namespace bk::log {
namespace {

spdlog::logger& get_logger() {
    static spdlog::logger instance = [] {
        spdlog::logger new_logger("brinekeep", std::make_shared<spdlog::sinks::stderr_color_sink_mt>());
        new_logger.set_pattern("%Y-%m-%d %H:%M:%S %^%l%$: %v");
        return new_logger;
    }();
    return instance;
}

spdlog::level::level_enum to_spdlog_level(Level level) {
    constexpr std::array LEVELS{spdlog::level::info, spdlog::level::warn, spdlog::level::err};
    return LEVELS[static_cast<std::size_t>(level)];
}

} // namespace

void write_line(Level level, std::string_view line) {
    const std::string escaped_line = escape_unprintable(line);
    get_logger().log(to_spdlog_level(level), spdlog::string_view_t{escaped_line});
}

void set_threshold(Level level) {
    get_logger().set_level(to_spdlog_level(level));
}

} // namespace bk::log
