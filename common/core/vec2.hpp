#pragma once

#include "common/core/fixed.hpp"

#include <bit>
#include <cmath>

namespace bk {

/// A position in tiles, or a velocity in tiles per tick. x increases to the east and y to the south.
struct Vec2 {
    Fixed x;
    Fixed y;

    constexpr bool operator==(const Vec2&) const = default;
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(Fixed factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator*(int factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(Fixed divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2 operator/(int divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }

    constexpr void serialize(auto& archive) { archive(x, y); }
};

/// Squared distances overflow a Fixed, so the result is in raw units squared.
constexpr std::int64_t compute_square(Fixed value) {
    return std::int64_t{value.raw} * value.raw;
}

constexpr std::int64_t get_squared_length(Vec2 vector) {
    return compute_square(vector.x) + compute_square(vector.y);
}

inline Fixed get_length(Vec2 vector) {
    const std::int64_t square = get_squared_length(vector);
    // The floating-point root is only an initial estimate: the result is the exact root rounded down, on any machine.
    auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
    while (root * root > square) {
        --root;
    }
    while ((root + 1) * (root + 1) <= square) {
        ++root;
    }
    return Fixed::from_raw(root);
}

inline Fixed compute_distance(Vec2 a, Vec2 b) {
    return get_length(a - b);
}

constexpr bool is_within_distance(Vec2 a, Vec2 b, Fixed max_distance) {
    return get_squared_length(a - b) <= compute_square(max_distance);
}

constexpr Fixed compute_dot_product(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

} // namespace bk
