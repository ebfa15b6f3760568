#pragma once

#include <compare>
#include <cstdint>

namespace bk {

/// A fixed-point number with 16 fractional bits. Products and quotients round toward zero, so results are symmetric in
/// all four directions.
struct Fixed {
    static constexpr std::int32_t ONE = 1 << 16;

    std::int32_t raw = 0;

    static constexpr Fixed from_raw(std::int64_t raw) { return {static_cast<std::int32_t>(raw)}; }
    static constexpr Fixed from_int(int integer) { return {integer * ONE}; }
    static constexpr Fixed from_ratio(std::int64_t numerator, std::int64_t denominator) {
        return from_raw(numerator * ONE / denominator);
    }

    constexpr int floor_to_int() const { return raw >> 16; }
    constexpr int ceil_to_int() const { return (raw + ONE - 1) >> 16; }
    constexpr int round_to_int() const { return (raw + ONE / 2) >> 16; }
    /// For rendering only: the simulation never reads a float.
    constexpr float to_float() const { return static_cast<float>(raw) / ONE; }

    constexpr auto operator<=>(const Fixed&) const = default;
    constexpr Fixed operator-() const { return {-raw}; }
    constexpr Fixed operator+(Fixed other) const { return {raw + other.raw}; }
    constexpr Fixed operator-(Fixed other) const { return {raw - other.raw}; }
    constexpr Fixed operator*(Fixed other) const { return from_raw(std::int64_t{raw} * other.raw / ONE); }
    constexpr Fixed operator/(Fixed other) const { return from_ratio(raw, other.raw); }
    constexpr Fixed operator*(int factor) const { return from_raw(std::int64_t{raw} * factor); }
    constexpr Fixed operator/(int divisor) const { return {raw / divisor}; }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
    constexpr Fixed& operator*=(Fixed other) { return *this = *this * other; }

    constexpr void serialize(auto& archive) { archive(raw); }
};

consteval Fixed operator""_fx(unsigned long long integer) {
    return Fixed::from_int(static_cast<int>(integer));
}

consteval Fixed operator""_fx(long double value) {
    return Fixed::from_raw((static_cast<std::int64_t>(value * Fixed::ONE * 2) + 1) / 2);
}

constexpr Fixed abs(Fixed value) {
    return value.raw < 0 ? -value : value;
}

} // namespace bk
