#pragma once

#include "client/render/camera.hpp"
#include "common/replication/scene.hpp"
#include "common/sim/light_map.hpp"

#include <SFML/Graphics/Color.hpp>

namespace bk {

/// The light map, smoothed for rendering: interpolated between tiles, eased over time, and with flicker.
class LightField {
public:
    struct Sample {
        float red = 0; ///< The tint, already multiplied by `level` so that samples blend.
        float green = 0;
        float blue = 0;
        float level = 0;
        float visibility = 0; ///< 1 where it is lit or has been explored.

        /// For Shading::Stone and Scenery: the lowest quarter of the alpha range is visibility, and the rest is light
        /// level.
        sf::Color to_surface_colour(float light_scale = 1) const;
        /// For Shading::Plain, which does not tint creatures. `min_brightness` is their brightness in the dark.
        sf::Color to_creature_colour(float min_brightness) const;
    };

    /// Cells visible from `visited_cells` start as explored.
    LightField(const Terrain& terrain, std::span<const Cell> visited_cells);

    /// Adds a short-lived, client-only light, such as an explosion's.
    void add_flare(Vec2 position, const LightDef& light);
    void update_lighting(const Terrain& terrain, const Scene& scene, CellRect visible_cells, float seconds);

    /// `point` is in sprite pixels. Walls and closed doors do not contribute, so light does not appear to leak past
    /// them.
    Sample sample_floor(sf::Vector2f point) const { return interpolate_samples(point, true); }
    Sample sample_wall(sf::Vector2f point) const { return interpolate_samples(point, false); }
    bool is_explored(Cell cell) const { return explored_.value_or(cell, 0) != 0; }
    void mark_all_cells_explored() { explored_.fill(1); }

    float min_level = 0; ///< Lower bound on the light level of every cell.

private:
    struct Flare {
        LightSource source;
        float remaining_seconds = 0;
    };

    void gather_sources(const Content& content, const Scene& scene);
    void mark_visible_cells_explored(const Terrain& terrain, Vec2 viewer_position, Fixed unlit_sight_radius);
    Sample compute_target_sample(Cell cell) const;
    Sample interpolate_samples(sf::Vector2f point, bool floor_only) const;

    LightMap map_;
    Grid<Sample> samples_;
    Grid<std::uint8_t> opaque_;
    Grid<std::uint8_t> explored_;
    CellRect smoothed_cells_;
    std::vector<LightSource> sources_;
    std::vector<Flare> flares_;
    float time_ = 0;
};

} // namespace bk
