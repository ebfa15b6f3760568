#include "common/sim/path_graph.hpp"

namespace bk {

void PathGraph::rebuild_clearance(const std::function<bool(Cell)>& is_open) {
    // A cell's clearance depends on its south and east neighbours, so one backward pass propagates every change.
    const auto get_clearance = [&](int x, int y) -> int { return clearance_.value_or({x, y}, 0); };
    for (int y = clearance_.get_height() - 1; y >= 0; --y) {
        for (int x = clearance_.get_width() - 1; x >= 0; --x) {
            const int neighbour_clearance =
                std::min({get_clearance(x + 1, y), get_clearance(x, y + 1), get_clearance(x + 1, y + 1), MAX_SIZE - 1});
            clearance_[{x, y}] = static_cast<std::uint8_t>(is_open({x, y}) ? neighbour_clearance + 1 : 0);
        }
    }
}

void PathGraph::sync_terrain(const Terrain& terrain) {
    if (revision_ != terrain.get_revision()) {
        revision_ = terrain.get_revision();
        rebuild_clearance([&](Cell cell) { return !terrain.is_solid(cell) && !terrain.has_obstacle(cell); });
    }
}

std::optional<Cell> PathGraph::find_nearest_node(const Terrain& terrain, Vec2 point, int size) const {
    const auto get_squared_distance = [&](Cell node) {
        return get_squared_length(get_node_centre(node, size) - point);
    };
    std::optional<Cell> best;
    for (const Cell node :
         CellRect::make_rect_around_cell(Cell::from_point(point - Cell{size - 1, size - 1}.get_corner() / 2), size)) {
        if (has_clearance(node, size) && (!best || get_squared_distance(node) < get_squared_distance(*best)) &&
            terrain.has_line_of_effect(point, get_node_centre(node, size))) {
            best = node;
        }
    }
    return best;
}

} // namespace bk
