#include "common/sim/area.hpp"

namespace bk {
namespace {

bool overlaps_line(Vec2 origin, Angle aim, Fixed length, Fixed half_width, const Body& body) {
    const Fixed projection = std::clamp(compute_dot_product(body.centre - origin, to_unit_vector(aim)), 0_fx, length);
    return are_overlapping({origin + to_unit_vector(aim) * projection, Shape::make_circle(half_width)}, body);
}

} // namespace

Vec2 get_area_origin(const AreaDef& area, Vec2 from, Angle aim) {
    return from + to_unit_vector(aim) * area.offset;
}

bool overlaps_area(const AreaDef& area, Vec2 from, Angle aim, const Body& body) {
    const Vec2 origin = get_area_origin(area, from, aim);
    if (area.form == AreaDef::ShapeKind::Line) {
        return overlaps_line(origin, aim, area.reach, area.width / 2, body);
    }
    if (!are_overlapping({origin, Shape::make_circle(area.reach)}, body)) {
        return false;
    }
    const int turn = get_angle_difference(aim, get_vector_angle(body.centre - origin));
    const Angle nearer_edge = aim + Angle::from_steps(turn < 0 ? -area.half_arc : area.half_arc);
    return std::abs(turn) <= area.half_arc || overlaps_line(origin, nearer_edge, area.reach, 0_fx, body);
}

AreaDef apply_area_modifiers(AreaDef area, const AbilityModifiers& modifiers) {
    area.reach *= modifiers.reach;
    area.breaks_walls |= modifiers.breaks_walls;
    return area;
}

Event make_area_event(const AreaDef& area, Vec2 from, Angle aim, const AbilityModifiers& modifiers) {
    // A stationary circular area has no direction, and its sprite may need to stay upright.
    const bool is_upright = area.half_arc >= Angle::STEPS_PER_TURN / 2 && (area.duration == 1 || area.is_stationary);
    return {.position = get_area_origin(area, from, aim),
            .angle = is_upright ? Angle{} : aim,
            .sprite = area.sprite,
            .extra_scale = modifiers.get_extra_scale()};
}

} // namespace bk
