#pragma once

#include "client/render/pixels.hpp"
#include "common/protocol/views.hpp"

#include <cmath>

namespace bk {

constexpr float WALL_HEIGHT = 3 * TILE;
/// The first-person draw distance, which is within the server's interest radius.
constexpr float FIRST_PERSON_VIEW_DISTANCE = 24 * TILE;
static_assert(FIRST_PERSON_VIEW_DISTANCE < INTEREST_RADIUS.to_float() * TILE);

/// The first-person camera. Lengths are in sprite pixels. It has no pitch, since nothing is aimed up or down.
struct FirstPersonCamera {
    static constexpr float DEFAULT_HEIGHT = 17;
    /// The y of the horizon and the crosshair as a fraction of the window height: above the middle, to show more floor.
    static constexpr float HORIZON = 0.45F;

    sf::Vector2f ground_position;
    float height = DEFAULT_HEIGHT;
    float yaw = 0;            ///< In radians, clockwise from east.
    float field_of_view = 90; ///< Horizontal, in degrees, for a 16:9 window. A wider window shows more.
    sf::Vector2f window_size{1280, 720};

    sf::Vector2f get_forward_vector() const { return {std::cos(yaw), std::sin(yaw)}; }
    sf::Vector2f get_right_vector() const { return {-std::sin(yaw), std::cos(yaw)}; }
    Angle get_facing_angle() const {
        return Angle::from_steps(static_cast<int>(std::lround(yaw * (Angle::STEPS_PER_TURN / FULL_TURN))));
    }
    /// Returns the focal length in window pixels.
    float get_focal_length() const { return window_size.y * (8.F / 9) / std::tan(field_of_view * DEGREE / 2); }
    /// Returns the half-width of the view per unit of depth.
    float get_half_fov_tangent() const { return window_size.x / 2 / get_focal_length(); }
    sf::Vector2f get_crosshair_position() const { return {window_size.x / 2, window_size.y * HORIZON}; }

    /// Returns the offset of `point` to the right of (x) and in front of (y) the camera.
    sf::Vector2f to_view_space(sf::Vector2f point) const {
        const sf::Vector2f offset = point - ground_position;
        const sf::Vector2f forward = get_forward_vector();
        return {offset.y * forward.x - offset.x * forward.y, offset.x * forward.x + offset.y * forward.y};
    }
    bool is_in_frustum(sf::Vector2f point) const {
        return std::abs(to_view_space(point).x) < to_view_space(point).y * get_half_fov_tangent();
    }
    float get_distance(sf::Vector2f point) const {
        return std::hypot(point.x - ground_position.x, point.y - ground_position.y);
    }
};

} // namespace bk
