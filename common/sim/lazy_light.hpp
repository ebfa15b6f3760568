#pragma once

#include "common/sim/light_map.hpp"

namespace bk {

/// Returns the same results as a LightMap without flood-filling the dynamic lights: it only searches for a path from
/// one of them to the queried cell. Most server queries are for a creature next to a lantern.
class LazyLight {
public:
    /// A full LightMap takes ten times the memory of the brightness alone. A floor of up to this many cells does not
    /// retain one, and is flood-filled again when the terrain changes, which takes 0.3 ms for a campaign floor.
    static constexpr int SMALL_FLOOR_CELL_COUNT = 128 * 128;

    explicit LazyLight(const Terrain& terrain)
        : static_brightness_(terrain.get_layout().tiles.get_width(), terrain.get_layout().tiles.get_height()),
          best_brightness_(static_brightness_) {}

    /// Whether any cell within `radius` of `cell` has at least `brightness`.
    bool is_lit(const Terrain& terrain, Cell cell, int brightness, int radius = 0);

    std::vector<LightSource> dynamic_lights; ///< Updated by the owner.

private:
    struct Query;
    struct SearchNode {
        int upper_bound = 0; ///< The maximum possible brightness at the goal.
        int brightness = 0;
        Cell cell;
    };

    void sync_terrain(const Terrain& terrain);
    bool search_light_path(const Query& query);

    Grid<std::uint16_t> static_brightness_; ///< From tiles and props.
    std::optional<LightMap> map_;
    int min_absorption_ = 0; ///< Over all cells of this floor.
    int revision_ = -1;

    // Scratch space for a search.
    Grid<std::uint16_t> best_brightness_;
    std::vector<Cell> visited_;
    std::vector<SearchNode> open_nodes_;
    std::vector<const LightSource*> nearby_lights_;
};

} // namespace bk
