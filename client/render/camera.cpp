#include "client/render/camera.hpp"

#include "common/protocol/views.hpp"

#include <cmath>

namespace bk {
namespace {

constexpr float DEFAULT_VIEW_HEIGHT = 15 * TILE;
constexpr float MAX_LOOK_AHEAD = 1.5F * TILE;

float clamp_to_map(float centre, float view_size, float map_size) {
    return map_size <= view_size ? map_size / 2 : std::clamp(centre, view_size / 2, map_size - view_size / 2);
}

} // namespace

int Camera::get_default_scale() const {
    return std::max(1, static_cast<int>(window_size_.y / DEFAULT_VIEW_HEIGHT + 0.25F));
}

int Camera::get_scale() const {
    // The corners of the widest view must stay inside the server's interest radius.
    const float max_distance = (INTEREST_RADIUS.to_float() - 1) * TILE - MAX_LOOK_AHEAD;
    const int min_scale = static_cast<int>(std::ceil(std::hypot(window_size_.x, window_size_.y) / 2 / max_distance));
    return fixed_scale_.value_or(
        std::max({1, min_scale, std::min(get_default_scale() + zoom_steps_, get_default_scale() * 2)}));
}

void Camera::set_fixed_view(sf::Vector2f centre, sf::Vector2u window_size, int scale) {
    centre_ = centre;
    window_size_ = sf::Vector2f(window_size);
    fixed_scale_ = scale;
}

void Camera::adjust_zoom(int zoom_steps) {
    zoom_steps_ += zoom_steps;
    zoom_steps_ = get_scale() - get_default_scale();
}

void Camera::follow_target(sf::Vector2f target, sf::Vector2i pointer, sf::Vector2u window_size, sf::Vector2f map_size,
                           float seconds) {
    window_size_ = sf::Vector2f(window_size);
    const sf::Vector2f off_centre = (sf::Vector2f(pointer) - window_size_ / 2.F) / (window_size_.y / 2);
    const sf::Vector2f target_look_ahead =
        off_centre * (MAX_LOOK_AHEAD / std::max(1.5F, std::hypot(off_centre.x, off_centre.y)));
    look_ahead_ += (target_look_ahead - look_ahead_) * (1 - std::exp(-seconds * 6));
    const sf::Vector2f view_size = window_size_ / static_cast<float>(get_scale());
    // Snapping the two terms separately keeps the target still on the screen while the world scrolls.
    const sf::Vector2f unclamped_centre = snap_to_pixel(target) + snap_to_pixel(look_ahead_);
    centre_ = {clamp_to_map(unclamped_centre.x, view_size.x, map_size.x),
               clamp_to_map(unclamped_centre.y, view_size.y, map_size.y)};
}

sf::FloatRect Camera::get_visible_area() const {
    const sf::Vector2f view_size = window_size_ / static_cast<float>(get_scale());
    return {snap_to_pixel(centre_ + shake_offset_) - snap_to_pixel(view_size / 2.F), view_size};
}

CellRect Camera::get_visible_cells(int margin) const {
    const sf::FloatRect visible_area = get_visible_area();
    const auto to_cell_index = [](float pixels) { return static_cast<int>(std::floor(pixels / TILE)); };
    return CellRect{
        {to_cell_index(visible_area.left), to_cell_index(visible_area.top)},
        {to_cell_index(visible_area.left + visible_area.width), to_cell_index(visible_area.top + visible_area.height)}}
        .expand_by_margin(margin);
}

sf::Vector2f Camera::to_world_point(sf::Vector2i screen) const {
    const sf::FloatRect visible_area = get_visible_area();
    return sf::Vector2f(visible_area.left, visible_area.top) + sf::Vector2f(screen) / static_cast<float>(get_scale());
}

sf::Vector2f Camera::to_screen(sf::Vector2f world) const {
    const sf::FloatRect visible_area = get_visible_area();
    return (world - sf::Vector2f(visible_area.left, visible_area.top)) * static_cast<float>(get_scale());
}

sf::Vector2f Camera::snap_to_pixel(sf::Vector2f world) const {
    const auto factor = static_cast<float>(get_scale());
    return {std::round(world.x * factor) / factor, std::round(world.y * factor) / factor};
}

} // namespace bk
