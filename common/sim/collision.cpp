#include "common/sim/collision.hpp"

namespace bk {
namespace {

/// Returns one pixel, or less for a shape so thin that it could otherwise tunnel through another.
Fixed get_step_size(const Shape& shape) {
    const Vec2 extent = shape.get_extent();
    return std::max(std::min({0.0625_fx, extent.x, extent.y}), Fixed::from_raw(1));
}

/// One axis of a displacement, split into steps that sum to it exactly.
struct AxisStepper {
    Vec2 unit;
    std::int64_t total;
    std::int64_t step_count;
    std::int64_t step_index = 0;

    AxisStepper(Vec2 axis_unit, Fixed displacement, Fixed step)
        : unit(axis_unit), total(displacement.raw), step_count((std::abs(total) + step.raw - 1) / step.raw) {}

    Vec2 take_step() {
        ++step_index;
        return unit * Fixed::from_raw(total * step_index / step_count - total * (step_index - 1) / step_count);
    }
};

bool try_step(const Terrain& terrain, Body& body, Vec2 step) {
    if (terrain.blocks_body({body.centre + step, body.shape})) {
        return false;
    }
    body.centre += step;
    return true;
}

/// Shifts a body that only clips a corner sideways, so that it is not blocked.
bool try_corner_correction(const Terrain& terrain, Body& body, Vec2 step) {
    for (const Vec2 lateral_step : {Vec2{step.y, step.x}, -Vec2{step.y, step.x}}) {
        if (Body candidate_body = body;
            try_step(terrain, candidate_body, lateral_step) && try_step(terrain, candidate_body, step)) {
            body = candidate_body;
            return true;
        }
    }
    return false;
}

} // namespace

MoveResult slide_body(const Terrain& terrain, const Body& body, Vec2 displacement) {
    if (const Body end{body.centre + displacement, body.shape};
        terrain.is_open(body.get_covered_cells().get_bounding_union(end.get_covered_cells()))) {
        return {end.centre};
    }
    AxisStepper x({1_fx, 0_fx}, displacement.x, get_step_size(body.shape));
    AxisStepper y({0_fx, 1_fx}, displacement.y, get_step_size(body.shape));
    Body moving = body;
    MoveResult move;
    while (x.step_index < x.step_count || y.step_index < y.step_count) {
        const bool is_x_axis =
            y.step_index == y.step_count ||
            (x.step_index < x.step_count && x.step_index * y.step_count <= y.step_index * x.step_count);
        AxisStepper& axis = is_x_axis ? x : y;
        const bool is_head_on = std::abs((is_x_axis ? y : x).total) * 2 < std::abs(axis.total);
        const Vec2 step = axis.take_step();
        const bool has_moved =
            try_step(terrain, moving, step) || (is_head_on && try_corner_correction(terrain, moving, step));
        (is_x_axis ? move.is_blocked_x : move.is_blocked_y) = !has_moved;
    }
    move.end = moving.centre;
    return move;
}

bool is_path_clear(const Terrain& terrain, const Body& body, Vec2 to, Fixed stop_distance, bool is_flying) {
    const Vec2 span = to - body.centre;
    const Vec2 unit_direction = to_unit_vector(get_vector_angle(span));
    const Fixed sample_spacing = std::clamp(body.shape.get_max_extent() / 2, 0.125_fx, 0.5_fx);
    const Fixed max_distance = get_length(span) - stop_distance;
    for (Fixed travelled = sample_spacing; travelled < max_distance; travelled += sample_spacing) {
        if (const Body sample_body{body.centre + unit_direction * travelled, body.shape};
            !terrain.is_open(sample_body.get_covered_cells()) && terrain.blocks_body(sample_body, is_flying)) {
            return false;
        }
    }
    return true;
}

Vec2 find_nearest_free_position(const Terrain& terrain, const Body& body) {
    if (!terrain.blocks_body(body)) {
        return body.centre;
    }
    constexpr int MAX_RING = 64;
    // Half-tile spacing reaches both the centres and the corners of tiles, where odd and even sizes fit.
    const Vec2 origin = Cell::from_point(body.centre).get_centre();
    for (int ring = 1; ring <= MAX_RING; ring *= 2) {
        std::optional<Vec2> best;
        for (const Cell offset : CellRect::make_rect_around_cell({}, ring)) {
            const Vec2 candidate = origin + offset.get_corner() / 2;
            if ((!best || get_squared_length(candidate - body.centre) < get_squared_length(*best - body.centre)) &&
                !terrain.blocks_body({candidate, body.shape})) {
                best = candidate;
            }
        }
        if (best) {
            return *best;
        }
    }
    return body.centre;
}

} // namespace bk
