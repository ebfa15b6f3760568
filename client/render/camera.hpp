#pragma once

#include "client/render/pixels.hpp"

#include <SFML/Graphics/View.hpp>
#include <optional>

namespace bk {

/// The region of the world that the window shows. A sprite pixel is always a whole number of screen pixels.
class Camera {
public:
    /// Follows `target`, offset towards `pointer`, and clamps to the map's edge on each axis separately.
    void follow_target(sf::Vector2f target, sf::Vector2i pointer, sf::Vector2u window_size, sf::Vector2f map_size,
                       float seconds);
    /// Sets a fixed `centre` and an unrestricted `scale`.
    void set_fixed_view(sf::Vector2f centre, sf::Vector2u window_size, int scale);
    /// `zoom_steps` is in mouse wheel steps; positive zooms in.
    void adjust_zoom(int zoom_steps);
    void set_shake_offset(sf::Vector2f offset) { shake_offset_ = offset; }

    /// Returns the number of screen pixels per sprite pixel.
    int get_scale() const;
    sf::Vector2f get_window_size() const { return window_size_; }
    sf::FloatRect get_visible_area() const;
    sf::View get_view() const { return sf::View(get_visible_area()); }
    /// Returns the visible cells, extended by `margin` on every side.
    CellRect get_visible_cells(int margin) const;

    sf::Vector2f to_world_point(sf::Vector2i screen) const;
    sf::Vector2f to_screen(sf::Vector2f world) const;
    /// Returns the nearest world position that aligns with a screen pixel.
    sf::Vector2f snap_to_pixel(sf::Vector2f world) const;

private:
    int get_default_scale() const;

    sf::Vector2f window_size_{1280, 720};
    sf::Vector2f centre_;
    sf::Vector2f look_ahead_;
    sf::Vector2f shake_offset_;
    int zoom_steps_ = 0;
    std::optional<int> fixed_scale_;
};

} // namespace bk
