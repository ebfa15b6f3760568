#include "common/bot/dodging.hpp"

#include "common/bot/fighting.hpp"
#include "common/core/random.hpp"
#include "common/sim/area.hpp"
#include "common/sim/collision.hpp"

namespace bk {
namespace {

constexpr Ticks LOOKAHEAD_TICKS = 27; ///< How far ahead projectiles are extrapolated.
constexpr Ticks ROLL_LEAD_TICKS = 6;
constexpr Ticks RETREAT_LEAD_TICKS = 12; ///< Attacks slow walking, so none starts this close to a hit.
constexpr Fixed SAFETY_MARGIN = 0.2_fx;
constexpr Fixed MAX_ESCAPE_DISTANCE = 4.5_fx;
constexpr int ESCAPE_DIRECTION_COUNT = 16;

/// The threats near a bot that are older than its reaction time.
struct ThreatSet {
    const Terrain& terrain;
    const Scene& scene;
    std::vector<const WarningView*> warnings{};
    std::vector<const VisibleProjectile*> projectiles{};

    void collect_threats(const BotSkill& skill) {
        const Vec2 player_position = scene.local_player.position;
        for (const WarningView& warning : scene.warnings) {
            const AreaDef& area = terrain.get_content()[warning.area];
            if (scene.tick - (warning.impact_tick - area.telegraph_duration) >= skill.reaction_ticks &&
                overlaps_area(area, warning.origin, warning.aim,
                              {player_position, Shape::make_circle(MAX_ESCAPE_DISTANCE + 1_fx)})) {
                warnings.push_back(&warning);
            }
        }
        for (const VisibleProjectile& projectile : scene.projectiles) {
            if (projectile.is_hostile && projectile.age >= skill.reaction_ticks &&
                is_within_distance(projectile.position, player_position,
                                   get_length(projectile.trajectory.velocity) * LOOKAHEAD_TICKS +
                                       MAX_ESCAPE_DISTANCE)) {
                projectiles.push_back(&projectile);
            }
        }
    }

    /// Returns the ticks until the bot would be hit at `position`, or nullopt if `position` is safe.
    std::optional<Ticks> get_time_to_hit(Vec2 position, Fixed margin, bool include_markers = true) const {
        const Content& content = terrain.get_content();
        const Shape& shape = content[scene.local_player.kind].shape;
        const Body body{position, {shape.half_box, shape.radius + margin}};
        std::optional<Ticks> min_ticks;
        const auto record_hit_time = [&](Ticks ticks) { min_ticks = std::min(min_ticks.value_or(ticks), ticks); };
        for (const WarningView* warning : warnings) {
            const AreaDef& area = content[warning->area];
            if ((include_markers || area.damage > 0_fx || warning->impact_tick >= scene.tick) &&
                overlaps_area(area, warning->origin, warning->aim, body)) {
                record_hit_time(warning->impact_tick - scene.tick);
            }
        }
        for (const VisibleProjectile* projectile : projectiles) {
            const Fixed radius = content[projectile->trajectory.kind].radius;
            const Fixed speed = std::max(get_length(projectile->trajectory.velocity), 0.01_fx);
            const AreaDef path{.form = AreaDef::ShapeKind::Line, .reach = speed * LOOKAHEAD_TICKS, .width = radius * 2};
            if (overlaps_area(path, projectile->position, get_vector_angle(projectile->trajectory.velocity), body)) {
                record_hit_time(
                    ((compute_distance(projectile->position, position) - shape.get_max_extent() - radius) / speed)
                        .floor_to_int());
            }
        }
        return min_ticks;
    }

    /// Returns the shortest straight offset to a safe position, preferring the current heading.
    std::optional<Vec2> find_escape_offset() const {
        const Body body = get_actor_body(terrain.get_content(), scene.local_player);
        const Angle heading = get_vector_angle(scene.local_player.velocity);
        for (Fixed escape_distance = 0.5_fx; escape_distance <= MAX_ESCAPE_DISTANCE; escape_distance += 0.5_fx) {
            for (int direction_index = 0; direction_index < ESCAPE_DIRECTION_COUNT; ++direction_index) {
                const int turn = (direction_index + 1) / 2 * (direction_index % 2 == 0 ? 1 : -1) *
                                 Angle::STEPS_PER_TURN / ESCAPE_DIRECTION_COUNT;
                const Vec2 position = body.centre + to_unit_vector(heading + Angle::from_steps(turn)) * escape_distance;
                if (!get_time_to_hit(position, SAFETY_MARGIN) && !terrain.blocks_body({position, body.shape}) &&
                    is_path_clear(terrain, body, position)) {
                    return position - body.centre;
                }
            }
        }
        return std::nullopt;
    }
};

} // namespace

void dodge_threats(const Terrain& terrain, const Scene& scene, const BotSkill& skill, Input& input) {
    ThreatSet threats{terrain, scene};
    threats.collect_threats(skill);
    const Actor& local_player = scene.local_player;
    const std::optional<Ticks> time_to_hit = threats.get_time_to_hit(local_player.position, SAFETY_MARGIN);
    if (!time_to_hit) {
        if (input.strength > 0 &&
            threats.get_time_to_hit(local_player.position + to_unit_vector(input.heading) * 0.4_fx, SAFETY_MARGIN)) {
            input.strength = 0;
        }
        return;
    }
    const std::optional<Vec2> escape = threats.find_escape_offset();
    if (escape) {
        input.set_move_direction(*escape);
    }
    if (*time_to_hit <= RETREAT_LEAD_TICKS || !escape || get_length(*escape) > 1_fx) {
        input.buttons = {};
    }
    // Each threat has its own timing error, constant for the threat's lifetime.
    const Ticks timing_error = Random{static_cast<std::uint64_t>(scene.tick + *time_to_hit)}.generate_integer_in_range(
        -skill.roll_timing_error, skill.roll_timing_error);
    if (threats.get_time_to_hit(local_player.position, 0_fx, false).value_or(LOOKAHEAD_TICKS) <=
        ROLL_LEAD_TICKS + timing_error) {
        tap_button(local_player, Button::Roll, input);
    }
}

} // namespace bk
