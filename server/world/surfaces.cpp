#include "server/world/surfaces.hpp"

#include "common/sim/area.hpp"
#include "server/world/triggers.hpp"

namespace bk {
namespace {

/// Surfaces expire together on multiples of this, since each terrain change rebuilds the light and the paths.
constexpr Ticks EXPIRY_INTERVAL = TICKS_PER_SECOND / 2;

void remove_surface(WorldState& state, Cell cell) {
    if (std::erase_if(state.surface_expiries, [&](const SurfaceExpiry& expiry) { return expiry.cell == cell; }) > 0) {
        std::erase_if(state.floor.tiles, [&](const TileChange& change) { return change.cell == cell; });
    }
}

/// The caller synchronizes the terrain.
void set_surface(World& world, Cell cell, TileId tile) {
    WorldState& state = world.state;
    const Ticks end_tick = state.tick + world.content[tile].lifetime;
    if (const auto expiry = std::ranges::find(state.surface_expiries, cell, &SurfaceExpiry::cell);
        expiry != state.surface_expiries.end()) {
        expiry->tick = end_tick;
        std::ranges::find(state.floor.tiles, cell, &TileChange::cell)->tile = tile;
    } else if (std::ranges::count(state.floor.tiles, cell, &TileChange::cell) == 0) {
        if (state.surface_expiries.size() >= MAX_SURFACE_CELLS) {
            remove_surface(state, state.surface_expiries.front().cell);
        }
        state.surface_expiries.push_back({cell, end_tick});
        state.floor.tiles.push_back({cell, tile});
    }
}

/// Returns the cells that are connected to `start` and have the same tile.
std::vector<Cell> find_connected_cells(const Terrain& terrain, Cell start) {
    std::vector<Cell> cells{start};
    for (std::size_t index = 0; index < cells.size() && cells.size() < MAX_SURFACE_CELLS; ++index) {
        for (const Cell step : NEIGHBOURS) {
            if (const Cell neighbour = cells[index] + step; terrain.get_bounds().contains(neighbour) &&
                                                            &terrain.get_tile(neighbour) == &terrain.get_tile(start) &&
                                                            std::ranges::count(cells, neighbour) == 0) {
                cells.push_back(neighbour);
            }
        }
    }
    return cells;
}

} // namespace

void spill_surface(World& world, const AreaDef& area, Vec2 from, Angle aim) {
    const Terrain& terrain = world.get_terrain();
    const TileDef& surface = world.content[*area.surface];
    const Body bounds{get_area_origin(area, from, aim), Shape::make_circle(area.reach + area.width)};
    for (const Cell cell : bounds.get_covered_cells().get_intersection(terrain.get_bounds())) {
        if (terrain.is_floor(cell) && !terrain.is_solid(cell) &&
            (!surface.status || terrain.get_base_tile(cell).status != surface.status) &&
            overlaps_area(area, from, aim, {cell.get_centre(), Shape::make_circle(0.2_fx)}) &&
            terrain.has_unobstructed_line(from, cell.get_centre())) {
            set_surface(world, cell, *area.surface);
        }
    }
    world.caches->terrain.sync_floor_state(world.state.floor);
}

void convert_surfaces(World& world, const Hit& hit, const std::function<bool(Cell)>& is_hit) {
    std::vector<Cell> converted_cells;
    for (const std::vector<SurfaceExpiry> expiries = world.state.surface_expiries;
         const SurfaceExpiry& expiry : expiries) {
        const std::vector<TileDef::Conversion>& conversions = world.get_terrain().get_tile(expiry.cell).conversions;
        const auto conversion = std::ranges::find_if(
            conversions, [&](const TileDef::Conversion& entry) { return (entry.tags & hit.tags) != 0; });
        if (conversion == conversions.end() || !is_hit(expiry.cell) ||
            std::ranges::count(converted_cells, expiry.cell) > 0) {
            continue;
        }
        const std::vector<Cell> cells = find_connected_cells(world.get_terrain(), expiry.cell);
        for (const Cell cell : cells) {
            set_surface(world, cell, conversion->tile);
            converted_cells.push_back(cell);
        }
        if (EffectContext* context = queue_effects(world, hit.source, conversion->effects, hit.trigger_depth)) {
            context->origin = expiry.cell.get_centre();
            context->modifiers.tags |= REACTION_TAG;
        }
    }
    if (!converted_cells.empty()) {
        world.caches->terrain.sync_floor_state(world.state.floor);
    }
}

void expire_surfaces(World& world) {
    WorldState& state = world.state;
    if (state.tick % EXPIRY_INTERVAL != 5 || state.surface_expiries.empty()) {
        return;
    }
    for (const std::vector<SurfaceExpiry> expiries = state.surface_expiries; const SurfaceExpiry& expiry : expiries) {
        if (expiry.tick <= state.tick) {
            remove_surface(state, expiry.cell);
        }
    }
    world.caches->terrain.sync_floor_state(state.floor);
}

} // namespace bk
