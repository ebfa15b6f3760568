#include "server/ai/perception.hpp"

namespace bk {
namespace {

constexpr Fixed TOUCH_DETECTION_RANGE = 1.5_fx; ///< An awake monster detects an unlit player this close.

bool can_see_player(const World& world, const Monster& monster, const Player& player) {
    const Vec2 monster_position = monster.actor.position;
    const Vec2 target = player.actor.position;
    const Fixed range = world.content[monster.actor.kind].ai.aggro_radius * (monster.is_awake() ? 2 : 1);
    if (!player.is_standing() || !is_within_distance(monster_position, target, range)) {
        return false;
    }
    return world.get_terrain().has_line_of_sight(monster_position, target) &&
           (world.content[monster.actor.kind].ai.sees_in_dark ||
            (monster.is_awake() && is_within_distance(monster_position, target, TOUCH_DETECTION_RANGE)) ||
            world.has_light(target, world.content.rules.detection_brightness));
}

} // namespace

void select_target(World& world, Monster& monster) {
    const WorldState& state = world.state;
    AiState& ai = monster.ai;
    const bool is_target_lost = ai.target && !state.players[*ai.target].is_standing();
    if (!is_target_lost && (!monster.is_perception_tick(state.tick) || state.tick < ai.taunt_end_tick)) {
        return;
    }
    // Hysteresis: the current target counts as nearer, so that the monster does not oscillate between two players.
    const auto get_weighted_distance = [&](const Player& player) {
        return get_squared_length(player.actor.position - monster.actor.position) / (ai.target == player.slot ? 2 : 1);
    };
    const Player* nearest = nullptr;
    for (const Player& player : state.players) {
        if ((nearest == nullptr || get_weighted_distance(player) < get_weighted_distance(*nearest)) &&
            can_see_player(world, monster, player)) {
            nearest = &player;
        }
    }
    if (nearest != nullptr) {
        ai.target = nearest->slot;
        ai.last_sighting_tick = state.tick;
    } else if (is_target_lost ||
               state.tick - ai.last_sighting_tick > world.content[monster.actor.kind].ai.pursuit_timeout) {
        ai.target.reset();
        ai.route.clear();
    }
}

Vec2 get_goal_position(const World& world, const Monster& monster) {
    const AiDef& ai_def = world.content[monster.actor.kind].ai;
    const Vec2 target_position = world.state.players[monster.ai.target.value_or(0)].actor.position;
    if (!ai_def.seeks_braziers) {
        return target_position;
    }
    const Vec2 monster_position = monster.actor.position;
    std::optional<Vec2> nearest;
    for (const std::size_t brazier : world.get_terrain().get_fixtures(PropDef::InteractionKind::Brazier)) {
        const Vec2 brazier_position = world.get_terrain().get_fixture_body(brazier).centre;
        if (world.get_terrain().is_emitting_light(brazier) &&
            is_within_distance(monster_position, brazier_position,
                               nearest ? compute_distance(monster_position, *nearest) : ai_def.aggro_radius * 2) &&
            world.get_terrain().has_unobstructed_line(monster_position, brazier_position)) {
            nearest = brazier_position;
        }
    }
    return nearest.value_or(target_position);
}

} // namespace bk
