#pragma once

#include "common/content/sprite_def.hpp"
#include "common/core/angle.hpp"

#include <SFML/System/Vector2.hpp>
#include <numbers>

namespace bk {

// Units used for rendering.

constexpr float FULL_TURN = 2 * std::numbers::pi_v<float>;
constexpr float DEGREE = FULL_TURN / 360;
constexpr auto TILE = static_cast<float>(TILE_PIXELS);
/// The height above the floor, in sprite pixels, of projectiles and claw attacks.
constexpr float HAND_HEIGHT = 6;

/// Converts a world position from tiles to sprite pixels.
inline sf::Vector2f to_pixels(Vec2 point) {
    return {point.x.to_float() * TILE, point.y.to_float() * TILE};
}

inline Vec2 to_tiles(sf::Vector2f pixels) {
    const sf::Vector2i raw(pixels * (Fixed::ONE / TILE));
    return {Fixed{raw.x}, Fixed{raw.y}};
}

inline float to_degrees(Angle angle) {
    return static_cast<float>(angle.steps) * 360 / Angle::STEPS_PER_TURN;
}

} // namespace bk
