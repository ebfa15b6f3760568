#pragma once

#include "common/core/grid.hpp"

namespace bk {

/// An axis-aligned box expanded by a radius. A box has zero `radius` and a circle zero `half_box`, so one overlap test
/// handles every pair.
struct Shape {
    Vec2 half_box;
    Fixed radius;

    static constexpr Shape make_circle(Fixed radius) { return {{}, radius}; }
    static constexpr Shape make_box(Fixed width, Fixed height) { return {{width / 2, height / 2}, {}}; }

    /// Returns half the size of the bounding box.
    constexpr Vec2 get_extent() const { return half_box + Vec2{radius, radius}; }
    /// Returns half the length of the bounding box's longer side.
    constexpr Fixed get_max_extent() const { return std::max(half_box.x, half_box.y) + radius; }
};

/// A shape at a position.
struct Body {
    Vec2 centre;
    Shape shape;

    static constexpr Body from_cell(Cell cell) { return {cell.get_centre(), Shape::make_box(1_fx, 1_fx)}; }

    /// Returns the cells that the bounding box overlaps. A cell whose edge it only touches is excluded.
    constexpr CellRect get_covered_cells() const {
        const Vec2 max_corner = centre + shape.get_extent();
        const Cell first = Cell::from_point(centre - shape.get_extent());
        return {first,
                {std::max(first.x, max_corner.x.ceil_to_int() - 1), std::max(first.y, max_corner.y.ceil_to_int() - 1)}};
    }
};

/// Bodies that only touch do not overlap.
constexpr bool are_overlapping(const Body& a, const Body& b) {
    const Vec2 offset = a.centre - b.centre;
    const Vec2 gap = Vec2{abs(offset.x), abs(offset.y)} - a.shape.half_box - b.shape.half_box;
    if (gap.x < 0_fx && gap.y < 0_fx) {
        return true;
    }
    return get_squared_length(Vec2{std::max(gap.x, 0_fx), std::max(gap.y, 0_fx)}) <
           compute_square(a.shape.radius + b.shape.radius);
}

} // namespace bk
