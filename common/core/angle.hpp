#pragma once

#include "common/core/vec2.hpp"

namespace bk {

/// A direction in 4,096ths of a turn, clockwise on screen from east.
struct Angle {
    static constexpr int STEPS_PER_TURN = 4096;

    std::uint16_t steps = 0;

    static constexpr Angle from_steps(int steps) { return {static_cast<std::uint16_t>(steps & (STEPS_PER_TURN - 1))}; }
    static constexpr Angle from_degrees(int degrees) { return from_steps(degrees * STEPS_PER_TURN / 360); }

    constexpr bool operator==(const Angle&) const = default;
    constexpr Angle operator+(Angle other) const { return from_steps(steps + other.steps); }
    constexpr Angle operator-(Angle other) const { return from_steps(steps - other.steps); }

    constexpr void serialize(auto& archive) { archive.serialize_bits(steps, 12); }
};

/// Returns the shortest signed rotation from `from` to `to`, in steps. Negative is anticlockwise.
constexpr int get_angle_difference(Angle from, Angle to) {
    const int steps = (to - from).steps;
    return steps < Angle::STEPS_PER_TURN / 2 ? steps : steps - Angle::STEPS_PER_TURN;
}

/// Returns the unit vector that points along `angle`.
Vec2 to_unit_vector(Angle angle);

/// Returns the angle nearest to the direction of `vector`, or east for the zero vector.
Angle get_vector_angle(Vec2 vector);

} // namespace bk
