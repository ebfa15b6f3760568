#pragma once

#include "common/core/angle.hpp"

namespace bk {

/// SplitMix64 with custom range functions, since the standard distributions differ between libraries.
struct Random {
    std::uint64_t state = 0;

    constexpr std::uint64_t generate_uint64() {
        state += 0x9e3779b97f4a7c15;
        std::uint64_t mixed = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    /// Returns an integer in [0, `count`). `count` must be positive.
    constexpr int generate_integer_below(int count) {
        return static_cast<int>(generate_uint64() % static_cast<std::uint64_t>(count));
    }
    /// Returns an integer in [`low`, `high`].
    constexpr int generate_integer_in_range(int low, int high) { return low + generate_integer_below(high - low + 1); }
    constexpr bool sample_probability(Fixed probability) {
        return generate_integer_below(Fixed::ONE) < probability.raw;
    }
    constexpr Angle generate_angle() { return Angle::from_steps(generate_integer_below(Angle::STEPS_PER_TURN)); }

    /// Returns a random element of `list`, which must not be empty.
    constexpr const auto& pick_element(const auto& list) {
        return list[generate_integer_below(static_cast<int>(list.size()))];
    }

    void serialize(auto& archive) { archive.serialize_bits(state, 64); }
};

} // namespace bk
