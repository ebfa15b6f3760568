#include "server/world/terrain_effects.hpp"

#include "common/sim/area.hpp"
#include "server/world/loot.hpp"
#include "server/world/surfaces.hpp"
#include "server/world/triggers.hpp"

namespace bk {
namespace {

using InteractionKind = PropDef::InteractionKind;

void break_walls(World& world, const AreaDef& area, Vec2 from, Angle aim) {
    const Body bounds{get_area_origin(area, from, aim), Shape::make_circle(area.reach + area.width)};
    for (const Cell cell : bounds.get_covered_cells().get_intersection(world.get_terrain().get_bounds())) {
        const std::optional<TileId> broken_tile = world.get_terrain().get_tile(cell).breaks_into;
        if (broken_tile && overlaps_area(area, from, aim, Body::from_cell(cell)) &&
            (area.form != AreaDef::ShapeKind::Line ||
             world.get_terrain().has_line_of_effect(from, cell.get_centre()))) {
            std::erase_if(world.state.floor.tiles, [&](const TileChange& change) { return change.cell == cell; });
            world.state.floor.tiles.push_back({cell, *broken_tile});
            world.emit_event({.kind = Event::Kind::Opened, .position = cell.get_centre()});
        }
    }
    world.caches->terrain.sync_floor_state(world.state.floor);
}

void toggle_braziers(World& world, const AreaDef& area, auto is_hit) {
    for (const std::size_t brazier : world.get_terrain().get_fixtures(InteractionKind::Brazier)) {
        const Body body = world.get_terrain().get_fixture_body(brazier);
        bool& is_burning = world.state.floor.fixtures[brazier].is_open;
        if ((is_burning ? area.extinguishes : area.ignites) && is_hit(body)) {
            is_burning = !is_burning;
            world.caches->terrain.sync_floor_state(world.state.floor);
            world.emit_event(
                {.kind = is_burning ? Event::Kind::Unlocked : Event::Kind::Closed, .position = body.centre});
        }
    }
}

void break_props(World& world, const Hit& hit, auto is_hit) {
    for (const std::size_t fixture : world.get_terrain().get_fixtures(InteractionKind::Breakable)) {
        const Body body = world.get_terrain().get_fixture_body(fixture);
        if (hit.damage == 0_fx || world.get_terrain().is_broken(fixture) || !is_hit(body)) {
            continue;
        }
        const PropDef& prop = world.get_terrain().get_prop(fixture);
        world.state.floor.fixtures[fixture].is_open = true;
        world.caches->terrain.sync_floor_state(world.state.floor);
        world.emit_event({.position = body.centre, .sprite = prop.break_sprite});
        drop_loot(world, prop.loot, body.centre);
        // A prop breaks once, so it cannot be part of a loop, and its depth starts again.
        if (EffectContext* context = queue_effects(world, hit.source, prop.break_effects, 0)) {
            context->origin = body.centre;
        }
    }
}

} // namespace

void apply_area_to_terrain(World& world, const AreaDef& area, Vec2 from, Angle aim, const Hit& hit) {
    const Vec2 origin = get_area_origin(area, from, aim);
    const auto is_hit = [&](const Body& body) {
        return is_within_distance(origin, body.centre, area.reach + area.width + body.shape.get_max_extent() * 2) &&
               overlaps_area(area, from, aim, body) && world.get_terrain().has_line_of_effect(from, body.centre);
    };
    if (area.breaks_walls) {
        break_walls(world, area, from, aim);
    }
    if (area.ignites || area.extinguishes) {
        toggle_braziers(world, area, is_hit);
    }
    break_props(world, hit, is_hit);
    if (area.can_hit() && !world.state.surface_expiries.empty()) {
        convert_surfaces(world, hit, [&](Cell cell) { return is_hit(Body::from_cell(cell)); });
    }
    if (area.surface) {
        spill_surface(world, area, from, aim);
    }
}

void apply_impact_to_terrain(World& world, const Trajectory& trajectory, Ticks age, const Hit& hit) {
    const Vec2 position = trajectory.get_position(age);
    break_props(world, hit, [&](const Body& body) {
        return is_within_distance(position, body.centre, 3_fx + body.shape.get_max_extent()) &&
               intersects_body(world.content, trajectory, age + 1, body);
    });
    if (!world.state.surface_expiries.empty()) {
        convert_surfaces(world, hit, [&](Cell cell) { return cell == Cell::from_point(position); });
    }
}

} // namespace bk
