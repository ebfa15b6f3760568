#include "common/sim/trajectory.hpp"

namespace bk {
namespace {

/// A projectile's radius against walls. It is small, so that casting beside a wall does not detonate the projectile.
constexpr Fixed WALL_COLLISION_RADIUS = 0.1_fx;

/// Whether `predicate` holds at any sample in one tick of the path. Samples are spaced so that `radius` leaves no gap.
bool test_swept_path(const Trajectory& trajectory, Ticks age, Fixed radius, auto predicate) {
    const Fixed span = std::max(abs(trajectory.velocity.x), abs(trajectory.velocity.y));
    const int sample_count = std::max(1, (span / std::max(radius, WALL_COLLISION_RADIUS)).ceil_to_int());
    for (int sample_index = 1; sample_index <= sample_count; ++sample_index) {
        if (predicate(Body{trajectory.get_position(age - 1) + trajectory.velocity * sample_index / sample_count,
                           Shape::make_circle(radius)})) {
            return true;
        }
    }
    return false;
}

} // namespace

Trajectory Trajectory::get_quantized_copy() const {
    const auto quantize_vector = [](Vec2 vector, int step) {
        const auto round_to_step = [&](Fixed value) {
            return Fixed{(value.raw + (value.raw < 0 ? -step : step) / 2) / step * step};
        };
        return Vec2{round_to_step(vector.x), round_to_step(vector.y)};
    };
    return {kind, quantize_vector(origin, ORIGIN_STEP), quantize_vector(velocity, VELOCITY_STEP), sprite};
}

std::vector<Trajectory> launch_projectiles(const Content& content, ProjectileId kind, Vec2 origin,
                                           Vec2 attacker_velocity, const PendingEffect& pending_effect) {
    const ProjectileDef& definition = content[kind];
    const int count = definition.count + (definition.shot ? 0 : pending_effect.modifiers.extra_projectile_count);
    const int spread = definition.spread > 0 ? definition.spread : Angle::from_degrees(13).steps;
    std::vector<Trajectory> trajectories;
    trajectories.reserve(count);
    for (int index = 0; index < count; ++index) {
        const Angle aim = pending_effect.aim + Angle::from_steps(spread * (2 * index - count + 1) / 2);
        trajectories.push_back(Trajectory{kind, origin,
                                          to_unit_vector(aim) * definition.speed +
                                              attacker_velocity * definition.inherited_velocity_fraction,
                                          pending_effect.modifiers.sprite}
                                   .get_quantized_copy());
    }
    return trajectories;
}

std::optional<Trajectory> make_return_trajectory(const Content& content, const Trajectory& trajectory, Ticks age,
                                                 Vec2 owner_position) {
    const std::optional<ProjectileId> kind = content[trajectory.kind].return_projectile;
    if (!kind) {
        return std::nullopt;
    }
    const Vec2 origin = trajectory.get_position(age);
    const Vec2 velocity = (owner_position - origin) / content[*kind].lifetime;
    return Trajectory{*kind,
                      origin,
                      {std::clamp(velocity.x, -MAX_SPEED, MAX_SPEED), std::clamp(velocity.y, -MAX_SPEED, MAX_SPEED)},
                      trajectory.sprite}
        .get_quantized_copy();
}

bool is_trajectory_finished(const Terrain& terrain, const Trajectory& trajectory, Ticks age) {
    const CellRect swept =
        Body{trajectory.get_position(age - 1), Shape::make_circle(WALL_COLLISION_RADIUS)}
            .get_covered_cells()
            .get_bounding_union(
                Body{trajectory.get_position(age), Shape::make_circle(WALL_COLLISION_RADIUS)}.get_covered_cells());
    return age > terrain.get_content()[trajectory.kind].lifetime ||
           (!terrain.is_open(swept) && test_swept_path(trajectory, age, WALL_COLLISION_RADIUS, [&](const Body& core) {
               return terrain.blocks_body(core, true);
           }));
}

bool intersects_body(const Content& content, const Trajectory& trajectory, Ticks age, const Body& body) {
    return test_swept_path(trajectory, age, content[trajectory.kind].radius,
                           [&](const Body& projectile_body) { return are_overlapping(projectile_body, body); });
}

Event make_impact_event(const Content& content, const Trajectory& trajectory, Ticks age, std::uint8_t extra_scale) {
    return {.position = trajectory.get_position(age),
            .sprite = content[trajectory.kind].end_sprite,
            .extra_scale = extra_scale};
}

} // namespace bk
