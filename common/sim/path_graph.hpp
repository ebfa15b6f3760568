#pragma once

#include "common/sim/terrain.hpp"

#include <functional>

namespace bk {

/// Where bodies of each size can stand and step. A node of size N is the top-left cell of an open N by N square.
class PathGraph {
public:
    static constexpr int MAX_SIZE = 32;
    static constexpr int STRAIGHT_COST = 10;
    static constexpr int DIAGONAL_COST = 14;

    PathGraph(int width, int height) : clearance_(width, height) {}

    /// Recomputes the whole graph from `is_open`, in one pass.
    void rebuild_clearance(const std::function<bool(Cell)>& is_open);
    /// Recomputes the graph from walls, closed doors and solid props, if `terrain` has changed.
    void sync_terrain(const Terrain& terrain);

    CellRect get_bounds() const { return clearance_.get_bounds(); }
    bool has_clearance(Cell node, int size) const { return clearance_.value_or(node, 0) >= size; }
    /// Whether a step to one of the eight neighbours is possible. No step cuts a corner.
    bool can_step(Cell node, Cell step, int size) const {
        return has_clearance(node + step, size) &&
               (!is_diagonal(step) ||
                (has_clearance(node + Cell{step.x, 0}, size) && has_clearance(node + Cell{0, step.y}, size)));
    }

    static int get_step_cost(Cell step) { return is_diagonal(step) ? DIAGONAL_COST : STRAIGHT_COST; }
    static int get_node_size(const Shape& shape) { return std::max(1, (shape.get_max_extent() * 2).ceil_to_int()); }
    static Vec2 get_node_centre(Cell node, int size) { return node.get_corner() + Cell{size, size}.get_corner() / 2; }
    /// Returns the node closest to `point` that has clearance for `size` and line of sight to `point`.
    std::optional<Cell> find_nearest_node(const Terrain& terrain, Vec2 point, int size) const;

private:
    Grid<std::uint8_t> clearance_;
    int revision_ = -1;
};

} // namespace bk
