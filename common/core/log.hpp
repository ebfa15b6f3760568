#pragma once

#include <cstdint>
#include <fmt/core.h>
#include <string_view>

namespace bk::log {

enum class Level : std::uint8_t { Info, Warning, Error };

/// Writes `line` to standard error. Control characters are escaped, so user-supplied text cannot inject them.
void write_line(Level level, std::string_view line);
void set_threshold(Level level);

template <class... Args>
void info(fmt::format_string<Args...> format, Args&&... args) {
    write_line(Level::Info, fmt::format(format, std::forward<Args>(args)...));
}

template <class... Args>
void warning(fmt::format_string<Args...> format, Args&&... args) {
    write_line(Level::Warning, fmt::format(format, std::forward<Args>(args)...));
}

template <class... Args>
void error(fmt::format_string<Args...> format, Args&&... args) {
    write_line(Level::Error, fmt::format(format, std::forward<Args>(args)...));
}

} // namespace bk::log
