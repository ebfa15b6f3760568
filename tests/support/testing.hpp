#pragma once

#include "common/core/vec2.hpp"

#include <functional>
#include <gtest/gtest.h>
#include <ostream>

namespace bk {

inline std::ostream& operator<<(std::ostream& out, Fixed value) {
    return out << value.to_float();
}

inline std::ostream& operator<<(std::ostream& out, Vec2 point) {
    return out << point.x << ", " << point.y;
}

inline testing::AssertionResult has_text(std::string_view text, std::string_view substring) {
    return text.find(substring) != std::string_view::npos ? testing::AssertionSuccess()
                                                          : testing::AssertionFailure()
                                                                << '"' << substring << "\" is not in:\n"
                                                                << text;
}

/// Returns the message of the std::exception that `action` throws, or an empty string if it throws none.
inline std::string capture_error(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        return error.what();
    }
    return {};
}

} // namespace bk
