#include "common/sim/terrain.hpp"

#include <utility>

namespace bk {

namespace {

using InteractionKind = PropDef::InteractionKind;

std::shared_ptr<const std::vector<TileDef>> build_override_tiles(const Content& content, const Layout& layout) {
    auto tiles = std::make_shared<std::vector<TileDef>>();
    for (const TileOverride& tile_override : layout.tile_overrides) {
        tiles->push_back(tile_override.apply_to_tile(content[layout.tiles[tile_override.cell]]));
    }
    return tiles;
}

/// Whether any cell on the line between `from` and `to`, excluding the end cells, satisfies `predicate`.
bool test_cells_between(Vec2 from, Vec2 to, auto predicate) {
    const Cell last = Cell::from_point(to);
    const Vec2 span = to - from;
    const Cell step{span.x.raw < 0 ? -1 : 1, span.y.raw < 0 ? -1 : 1};
    for (Cell cell = Cell::from_point(from); cell != last;) {
        // Step across the cell edge that the line crosses first.
        const std::int64_t to_edge_x = abs(Fixed::from_int(cell.x + (step.x + 1) / 2) - from.x).raw;
        const std::int64_t to_edge_y = abs(Fixed::from_int(cell.y + (step.y + 1) / 2) - from.y).raw;
        if (cell.y == last.y || (cell.x != last.x && to_edge_x * abs(span.y).raw < to_edge_y * abs(span.x).raw)) {
            cell.x += step.x;
        } else {
            cell.y += step.y;
        }
        if (cell != last && predicate(cell)) {
            return true;
        }
    }
    return false;
}

} // namespace

Terrain::Terrain(const Content& content, const Layout& layout)
    : content_(&content), layout_(&layout), override_tiles_(build_override_tiles(content, layout)),
      closed_door_counts_(layout.tiles.get_width(), layout.tiles.get_height()), crate_counts_(closed_door_counts_),
      flags_(layout.tiles.get_width(), layout.tiles.get_height()),
      states_(FloorState::make_initial_state(content, layout).fixtures) {
    for (const TileDef& tile : content.tiles) {
        min_absorption_ = std::min(min_absorption_, tile.absorption);
    }
    for (std::size_t override_index = 0; override_index < layout.tile_overrides.size(); ++override_index) {
        overridden_cells_[layout.tile_overrides[override_index].cell] = &(*override_tiles_)[override_index];
        min_absorption_ = std::min(min_absorption_, (*override_tiles_)[override_index].absorption);
    }
    for (std::uint32_t fixture = 0; fixture < layout.fixtures.size(); ++fixture) {
        const PropDef& prop = get_prop(fixture);
        fixtures_by_use_[static_cast<std::size_t>(prop.use)].push_back(fixture);
        if (prop.use == InteractionKind::Door || prop.use == InteractionKind::Crate) {
            adjust_occupancy(fixture, 1);
        } else if (prop.is_solid) {
            for (const Cell cell : get_fixture_body(fixture).get_covered_cells().get_intersection(get_bounds())) {
                obstacles_.push_back({cell, fixture});
            }
        }
    }
    std::ranges::sort(obstacles_, {}, &Obstacle::cell);
    for (const Cell cell : get_bounds()) {
        update_flags(cell);
    }
}

const TileDef& Terrain::get_overridden_tile(Cell cell) const {
    return *overridden_cells_.at(cell);
}

std::span<const Terrain::Obstacle> Terrain::get_obstacles(Cell cell) const {
    return std::ranges::equal_range(obstacles_, cell, {}, &Obstacle::cell);
}

void Terrain::update_flags(Cell cell) {
    flags_[cell] = overridden_cells_.contains(cell) ? OVERRIDDEN : 0; // Set first: `get_tile` reads it.
    const TileDef& ground = get_tile(cell);
    const bool is_filled = has_door(cell) || has_crate(cell);
    flags_[cell] |= static_cast<std::uint8_t>(
        (is_filled || ground.is_solid ? SOLID : 0) |
        (is_filled || (ground.is_solid && ground.kind != TileDef::Kind::Floor) ? BLOCKS_FLYING : 0) |
        (has_door(cell) || ground.absorption == TileDef::OPAQUE ? OPAQUE : 0) |
        (std::ranges::all_of(get_obstacles(cell), [&](const Obstacle& obstacle) { return is_broken(obstacle.fixture); })
             ? 0
             : HAS_OBSTACLE));
}

void Terrain::adjust_occupancy(std::size_t fixture, int delta) {
    const InteractionKind use = get_prop(fixture).use;
    if (use == InteractionKind::Crate || (use == InteractionKind::Door && !states_[fixture].is_open)) {
        Grid<std::uint16_t>& counts = use == InteractionKind::Crate ? crate_counts_ : closed_door_counts_;
        for (const Cell cell : get_fixture_body(fixture).get_covered_cells().get_intersection(get_bounds())) {
            counts[cell] = static_cast<std::uint16_t>(counts[cell] + delta);
            update_flags(cell);
        }
    }
}

void Terrain::sync_floor_state(const FloorState& state) {
    for (const InteractionKind use : {InteractionKind::Door, InteractionKind::Crate, InteractionKind::Brazier}) {
        for (const std::size_t fixture : get_fixtures(use)) {
            if (states_[fixture] != state.fixtures[fixture]) {
                adjust_occupancy(fixture, -1);
                states_[fixture] = state.fixtures[fixture];
                adjust_occupancy(fixture, 1);
                ++revision_;
            }
        }
    }
    for (const std::size_t fixture : get_fixtures(InteractionKind::Breakable)) {
        if (std::exchange(states_[fixture].is_open, state.fixtures[fixture].is_open) !=
            state.fixtures[fixture].is_open) {
            for (const Cell cell : get_fixture_body(fixture).get_covered_cells().get_intersection(get_bounds())) {
                update_flags(cell);
            }
            ++revision_;
        }
    }
    if (changes_ != state.tiles) {
        changes_ = state.tiles;
        for (; !replaced_.empty(); replaced_.pop_back()) {
            const auto [cell, tile] = replaced_.back();
            if (tile == &(*content_)[layout_->tiles[cell]]) {
                overridden_cells_.erase(cell);
            } else {
                overridden_cells_[cell] = tile;
            }
            update_flags(cell);
        }
        for (const TileChange& change : changes_) {
            replaced_.emplace_back(change.cell, &get_tile(change.cell));
            overridden_cells_[change.cell] = &(*content_)[change.tile];
            update_flags(change.cell);
        }
        ++revision_;
    }
}

bool Terrain::blocks_body(const Body& body, bool is_flying) const {
    for (const Cell cell : body.get_covered_cells()) {
        if (has_flag(cell, is_flying ? BLOCKS_FLYING : SOLID) && are_overlapping(body, Body::from_cell(cell))) {
            return true;
        }
        if (has_obstacle(cell) && std::ranges::any_of(get_obstacles(cell), [&](const Obstacle& obstacle) {
                return !is_broken(obstacle.fixture) && are_overlapping(body, get_fixture_body(obstacle.fixture));
            })) {
            return true;
        }
    }
    return false;
}

bool Terrain::has_line_of_sight(Vec2 from, Vec2 to) const {
    return !test_cells_between(from, to, [&](Cell cell) { return is_opaque(cell); });
}

bool Terrain::has_line_of_effect(Vec2 from, Vec2 to) const {
    return !test_cells_between(from, to, [&](Cell cell) {
        return is_opaque(cell) &&
               (has_door(cell) || get_base_tile(cell).absorption == TileDef::OPAQUE || !get_tile(cell).is_surface());
    });
}

bool Terrain::has_unobstructed_line(Vec2 from, Vec2 to) const {
    return !test_cells_between(from, to, [&](Cell cell) { return is_solid(cell); });
}

} // namespace bk
