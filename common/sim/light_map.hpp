#pragma once

#include "common/sim/terrain.hpp"

namespace bk {

/// A cell's brightness and the colour of its source. Colour breaks ties, so the result is order-independent.
struct LightSample {
    int brightness = 0;
    std::uint32_t colour = 0;

    auto operator<=>(const LightSample&) const = default;
};

struct LightSource {
    Cell first;
    Cell last;
    LightSample sample;

    /// Returns a source that emits `light` in every cell that `body` overlaps.
    static LightSource from_body(const LightDef& light, const Body& body);

    CellRect get_cells() const { return {first, last}; }
    auto operator<=>(const LightSource&) const = default;
};

/// Flood-fill lighting, cached from the terrain and the dynamic lights. Only cells in range of a change are recomputed.
class LightMap {
public:
    explicit LightMap(const Terrain& terrain);

    /// Synchronizes with `terrain`, which must be the constructor's, and with the full list `dynamic_lights`, which it
    /// sorts.
    void update_lights(const Terrain& terrain, std::vector<LightSource>& dynamic_lights);

    LightSample get_sample(Cell cell) const { return samples_.value_or(cell, {}); }
    const Grid<LightSample>& get_samples() const { return samples_; }
    /// Returns the brightness lost by a `step` out of a cell with `absorption`.
    static int get_step_loss(int absorption, Cell step) { return is_diagonal(step) ? absorption * 7 / 5 : absorption; }

    /// Light never leaves an opaque cell or cuts the corner of one.
    static bool can_step(Cell cell, Cell step, auto blocks_light) {
        return !blocks_light(cell) &&
               (!is_diagonal(step) || (!blocks_light(cell + Cell{step.x, 0}) && !blocks_light(cell + Cell{0, step.y})));
    }

private:
    struct Surface {
        int absorption = TileDef::OPAQUE;
        LightSample emitted;

        bool operator==(const Surface&) const = default;
    };

    static Grid<Surface> build_surfaces(const Terrain& terrain);
    void sync_terrain(const Terrain& terrain);
    void invalidate_area(CellRect area);
    void relight_dirty_areas();
    void enqueue_sample(Cell cell, LightSample sample);
    void propagate_light();
    bool is_opaque(Cell cell) const { return surfaces_[cell].absorption == TileDef::OPAQUE; }

    Grid<Surface> surfaces_;
    Grid<LightSample> samples_;
    std::vector<LightSource> sources_; ///< Sorted.
    std::vector<LightSource> changed_;
    std::vector<CellRect> dirty_areas_; ///< Relit together, in one flood fill.
    std::vector<std::pair<LightSample, Cell>> frontier_;
    int revision_;
};

} // namespace bk
