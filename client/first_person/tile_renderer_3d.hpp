#pragma once

#include "client/first_person/quad_batch_3d.hpp"
#include "client/render/light_field.hpp"

namespace bk {

/// Returns `light` with its visibility reduced by `distance`. Unlit areas fade much sooner than lit ones.
LightField::Sample apply_distance_fade(LightField::Sample light, float distance);

/// Draws a floor's walls, floors and ceilings in first person, limited to the cells that raycasts find visible.
class TileRenderer3d {
public:
    explicit TileRenderer3d(const Terrain& terrain);

    /// Computes the visible cells.
    void update_visibility(const Terrain& terrain, const FirstPersonCamera& camera);
    /// Includes a margin of one cell, for sprites that extend from behind a corner.
    bool is_in_view(Cell cell) const { return visible_generations_.value_or(cell, 0) == generation_; }
    void draw_tiles(QuadBatch3d& batch, const Terrain& terrain, const LightField& light,
                    const FirstPersonCamera& camera) const;

private:
    void cast_ray(const Terrain& terrain, sf::Vector2f origin, sf::Vector2f ray_direction);

    SpriteId ceiling_;                          ///< The ceiling of the most common wall tile.
    Grid<std::uint32_t> visible_generations_;   ///< The last generation in which each cell was visible.
    Grid<std::uint32_t> traversed_generations_; ///< The last generation in which a ray crossed each cell.
    std::uint32_t generation_ = 0;
    std::vector<Cell> visible_cells_;
};

} // namespace bk
