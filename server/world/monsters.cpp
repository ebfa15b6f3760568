#include "server/world/monsters.hpp"

#include "common/sim/actor_step.hpp"
#include "common/sim/collision.hpp"
#include "server/world/effects.hpp"

namespace bk {
namespace {

constexpr Ticks CORPSE_LIFETIME = 3 * TICKS_PER_SECOND;

void initialize_monster(World& world, Monster& monster, CreatureId kind, Vec2 position) {
    const CreatureDef& creature = world.content[kind];
    const Vec2 spawn_position =
        creature.is_solid ? find_nearest_free_position(world.get_terrain(), {position, creature.shape}) : position;
    monster.serial = world.allocate_serial();
    monster.actor = make_actor(world.content, kind, spawn_position);
    monster.actor.aim = Angle::from_degrees(180);
    monster.ai = {.opening_ability_slot = creature.phases.front().opening_slot};
    monster.combat = {};
    monster.spawn_tick = world.state.tick;
    monster.position_history = HistoryBuffer(spawn_position);
}

/// Returns a free position about `target_distance` from `origin_body`, with nothing solid between: the furthest of
/// `ATTEMPT_COUNT` samples.
Vec2 find_distant_position(World& world, const Body& origin_body, Fixed target_distance) {
    constexpr int ATTEMPT_COUNT = 6;
    const Vec2 from = find_nearest_free_position(world.get_terrain(), origin_body);
    Vec2 best = from;
    for (int attempt = 0; attempt < ATTEMPT_COUNT; ++attempt) {
        const Vec2 candidate = slide_body(world.get_terrain(), {from, origin_body.shape},
                                          to_unit_vector(world.state.random.generate_angle()) * target_distance)
                                   .end;
        best = get_squared_length(candidate - from) > get_squared_length(best - from) ? candidate : best;
    }
    return best;
}

} // namespace

Monster& spawn_monster(World& world, CreatureId kind, Vec2 position) {
    Monster& monster = world.state.monsters.add_item({});
    initialize_monster(world, monster, kind, position);
    return monster;
}

void summon_monsters(World& world, Handle handle, const Summon& effect) {
    const Monster summoner = *world.state.monsters.find(handle);
    const Handle root = summoner.placement_index ? handle : summoner.summoner;
    int alive_count = 0;
    for (const Monster& monster : world.state.monsters) {
        alive_count += monster.summoner == root && !monster.actor.is_down() ? 1 : 0;
    }
    for (int index = 0; index < std::min(effect.count, effect.max_alive_count - alive_count); ++index) {
        const Angle angle = summoner.actor.aim + Angle::from_degrees(90 + 360 * index / effect.count);
        const MoveResult move = slide_body(world.get_terrain(), get_actor_body(world.content, summoner.actor),
                                           to_unit_vector(angle) * effect.distance);
        Monster& summoned = spawn_monster(world, effect.creature, move.end);
        summoned.summoner = root;
        summoned.ai.target = summoner.ai.target;
        summoned.ai.last_sighting_tick = world.state.tick;
        summoned.ai.next_attack_tick = world.state.tick + TICKS_PER_SECOND;
    }
}

void teleport_monster(World& world, Monster& monster, const Blink& effect) {
    const Shape shape = world.content[monster.actor.kind].shape;
    const Vec2 near_target = find_nearest_free_position(world.get_terrain(), {monster.ai.goal, shape});
    const Vec2 destination =
        effect.destination == Blink::Destination::Away
            ? find_distant_position(world, {near_target, shape}, effect.distance)
            : find_nearest_free_position(world.get_terrain(), {monster.ai.last_attack_origin, shape});
    // The last attack origin may be beyond a thin wall, and a boss must not leave its arena.
    if (world.get_terrain().has_line_of_sight(destination, monster.ai.goal)) {
        world.emit_event({.position = monster.actor.position, .sprite = effect.sprite});
        world.emit_event({.position = destination, .sprite = effect.sprite});
        monster.actor.position = destination;
    }
}

void step_monster(World& world, Handle handle, const Input& input) {
    step_actor(world.get_terrain(), world.state.monsters.find(handle)->actor, input, world.caches->pending_effects);
    for (const auto& [effect, modifiers, aim] : world.caches->pending_effects) {
        apply_effect(world, {{.monster = handle}, aim, modifiers}, effect);
    }
}

bool is_twin_dead(const World& world, CreatureId kind) {
    const std::vector<PlacedMonster>& placements = world.get_level().monsters;
    const auto twin = std::ranges::find(placements, world.content[kind].twin, &PlacedMonster::kind);
    return twin != placements.end() && world.state.killed_flags[twin - placements.begin()] != 0;
}

void despawn_corpses(World& world) {
    for (const Monster& monster : world.state.monsters) {
        if (monster.actor.is_down() && world.state.tick - monster.death_tick > CORPSE_LIFETIME &&
            !world.content[monster.actor.kind].is_final_boss) {
            world.state.monsters.remove_item(monster.handle);
        }
    }
}

void reset_monsters(World& world) {
    world.state.path_queue.clear();
    for (Monster& monster : world.state.monsters) {
        if (monster.placement_index && !monster.actor.is_down()) {
            initialize_monster(world, monster, monster.actor.kind,
                               world.get_level().monsters[*monster.placement_index].position);
        } else {
            world.state.monsters.remove_item(monster.handle);
        }
    }
    const std::vector<PlacedMonster>& placements = world.get_level().monsters;
    for (std::uint32_t index = 0; index < placements.size(); ++index) {
        const CreatureId kind = placements[index].kind;
        const bool has_twin_on_floor =
            std::ranges::count(placements, world.content[kind].twin, &PlacedMonster::kind) > 0;
        if (world.state.killed_flags[index] != 0 && has_twin_on_floor && !is_twin_dead(world, kind)) {
            spawn_monster(world, kind, placements[index].position).placement_index = index;
            world.state.killed_flags[index] = 0;
        }
    }
}

void record_lag_history(World& world) {
    const Ticks now = world.state.tick;
    for (Monster& monster : world.state.monsters) {
        monster.position_history.record_value(now, monster.actor.position);
        if (world.content[monster.actor.kind].shield_half_arc > 0) {
            const bool is_shield_raised =
                monster.is_awake() && !compute_active_modifiers(world.content, monster.actor).is_exposed;
            monster.shield_history.record_value(now,
                                                is_shield_raised ? std::optional(monster.actor.aim) : std::nullopt);
        }
    }
    for (Player& player : world.state.players) {
        const bool is_guarding =
            player.is_present && compute_active_modifiers(world.content, player.actor).is_shielding;
        player.shield_history.record_value(now, is_guarding ? std::optional(player.actor.position) : std::nullopt);
    }
}

} // namespace bk
