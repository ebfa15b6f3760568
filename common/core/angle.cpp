#include "common/core/angle.hpp"

#include <array>

namespace bk {
namespace {

constexpr int QUARTER_TURN = Angle::STEPS_PER_TURN / 4;

/// A quarter wave of sines, summed from the Taylor series in integers so that it is identical on every compiler and
/// CPU.
constexpr auto SINES = [] {
    constexpr std::int64_t UNIT = std::int64_t{1} << 30;
    constexpr std::int64_t HALF_PI = 1'686'629'713;
    std::array<Fixed, QUARTER_TURN + 1> sines{};
    for (int step = 0; step <= QUARTER_TURN; ++step) {
        const std::int64_t x = HALF_PI * step / QUARTER_TURN;
        std::int64_t sum = 0;
        for (std::int64_t term = x, n = 2; term != 0; n += 2) {
            sum += term;
            term = -(term * x / UNIT) * x / UNIT / (n * (n + 1));
        }
        sines[step] = Fixed::from_raw((sum + (1 << 13)) >> 14);
    }
    return sines;
}();

/// Returns the cross product of the first-quadrant vector (`x`, `y`) and the direction at `step`. It is negative if
/// `step` is less than the vector's angle.
constexpr std::int64_t compute_overshoot(std::int64_t x, std::int64_t y, int step) {
    return x * SINES[step].raw - y * SINES[QUARTER_TURN - step].raw;
}

/// Maps y / (x + y), scaled by `QUARTER_TURN`, to the first step that is at least the angle of the vector (x, y).
constexpr auto FIRST_STEPS = [] {
    std::array<std::int16_t, QUARTER_TURN + 1> steps{};
    std::int16_t step = 0;
    for (int y_fraction = 0; y_fraction <= QUARTER_TURN; ++y_fraction) {
        while (compute_overshoot(QUARTER_TURN - y_fraction, y_fraction, step) < 0) {
            ++step;
        }
        steps[y_fraction] = step;
    }
    return steps;
}();

Fixed compute_sine(Angle angle) {
    const int half_turn_steps = angle.steps % (2 * QUARTER_TURN);
    const Fixed magnitude =
        SINES[half_turn_steps <= QUARTER_TURN ? half_turn_steps : 2 * QUARTER_TURN - half_turn_steps];
    return angle.steps < 2 * QUARTER_TURN ? magnitude : -magnitude;
}

} // namespace

Vec2 to_unit_vector(Angle angle) {
    return {compute_sine(angle + Angle::from_steps(QUARTER_TURN)), compute_sine(angle)};
}

Angle get_vector_angle(Vec2 vector) {
    const std::int64_t x = abs(vector.x).raw;
    const std::int64_t y = abs(vector.y).raw;
    int step = x + y == 0 ? 0 : FIRST_STEPS[y * QUARTER_TURN / (x + y)];
    while (compute_overshoot(x, y, step) < 0) {
        ++step;
    }
    step -= step > 0 && -compute_overshoot(x, y, step - 1) < compute_overshoot(x, y, step) ? 1 : 0;
    if (vector.x.raw < 0) {
        step = 2 * QUARTER_TURN - step;
    }
    return Angle::from_steps(vector.y.raw < 0 ? -step : step);
}

} // namespace bk
