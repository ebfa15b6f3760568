#include "server/ai/monster_ai.hpp"

#include "common/sim/abilities.hpp"
#include "server/ai/perception.hpp"
#include "server/ai/pursuit.hpp"
#include "server/world/monsters.hpp"

namespace bk {
namespace {

constexpr int MAX_ATTACK_AIM_ERROR = Angle::STEPS_PER_TURN / 24; ///< No attack starts with a larger aim error.

void advance_phase(const World& world, Monster& monster) {
    const CreatureDef& creature = world.content[monster.actor.kind];
    for (int phase_index = monster.ai.phase + 1; phase_index < std::ssize(creature.phases); ++phase_index) {
        const PhaseDef& phase = creature.phases[phase_index];
        if (monster.actor.health <= get_stat(world.content, monster.actor, Stat::Health) * phase.health_threshold &&
            (!phase.requires_dead_twin || is_twin_dead(world, monster.actor.kind))) {
            monster.ai.phase = phase_index;
            monster.ai.opening_ability_slot = phase.opening_slot;
        }
    }
}

std::optional<int> choose_attack(World& world, const Monster& monster, const PhaseDef& phase, Vec2 target) {
    const Fixed range = compute_distance(monster.actor.position, target);
    std::optional<int> chosen;
    int total_weight = 0;
    for (const AttackChoice& attack : phase.attacks) {
        if (range >= attack.min_range && range <= attack.max_range &&
            is_ability_ready(world.content, monster.actor, attack.slot)) {
            total_weight += attack.weight;
            if (world.state.random.generate_integer_below(total_weight) < attack.weight) {
                chosen = attack.slot;
            }
        }
    }
    return chosen && world.get_terrain().has_line_of_sight(monster.actor.position, target) ? chosen : std::nullopt;
}

/// A monster holds an ability for the full duration of its hold stage.
std::optional<int> find_held_ability_slot(const Content& content, const Actor& actor) {
    for (const ActiveAbility& active : actor.active) {
        const StageDef& stage = get_active_stage(content, actor, active);
        if (stage.hold != StageDef::HoldMode::None && active.elapsed < stage.duration) {
            return active.slot;
        }
    }
    return std::nullopt;
}

Input compute_monster_input(World& world, Monster& monster) {
    const CreatureDef& creature = world.content[monster.actor.kind];
    AiState& ai = monster.ai;
    ai.goal = get_goal_position(world, monster);
    advance_phase(world, monster);
    const bool has_active_ability = is_busy(world.content, monster.actor);
    if (is_stunned(world.content, monster.actor) ||
        (!has_active_ability && creature.ai.light_response == AiDef::LightResponse::Freezes &&
         world.is_lit(monster.actor))) {
        return {.aim = monster.actor.aim};
    }
    const int turn = get_angle_difference(monster.actor.aim, get_vector_angle(ai.goal - monster.actor.position));
    const int clamped_turn = std::clamp(turn, -creature.ai.turn_rate, creature.ai.turn_rate);
    Input input{.aim = monster.actor.aim + Angle::from_steps(clamped_turn)};
    input.set_move_direction(get_move_direction(world, monster, ai.goal));
    if (has_active_ability) {
        ai.next_attack_tick = world.state.tick + (world.get_difficulty().attack_interval_multiplier *
                                                  creature.phases[ai.phase].attack_interval)
                                                     .round_to_int();
        input.ability_slot = find_held_ability_slot(world.content, monster.actor);
    } else if (ai.opening_ability_slot) {
        input.ability_slot = std::exchange(ai.opening_ability_slot, std::nullopt);
    } else if (world.state.tick >= ai.next_attack_tick && std::abs(turn - clamped_turn) <= MAX_ATTACK_AIM_ERROR) {
        input.ability_slot = choose_attack(world, monster, creature.phases[ai.phase], ai.goal);
    }
    return input;
}

bool is_at_rest(const World& world, const Actor& actor) {
    return actor.velocity == Vec2{} && actor.active.empty() && !actor.is_walking && actor.statuses.empty() &&
           (world.state.surface_expiries.empty() ||
            !world.get_terrain().get_tile(Cell::from_point(actor.position)).is_surface());
}

} // namespace

void run_monsters(World& world) {
    // Summoning relocates monsters in memory, so their handles are collected first.
    std::vector<Handle>& active_monsters = world.caches->active_monsters;
    active_monsters.clear();
    for (Monster& monster : world.state.monsters) {
        if (!monster.actor.is_down()) {
            select_target(world, monster);
        }
        if (monster.is_awake() || !is_at_rest(world, monster.actor)) {
            active_monsters.push_back(monster.handle);
        }
    }
    for (const Handle handle : active_monsters) {
        Monster& monster = *world.state.monsters.find(handle);
        step_monster(world, handle,
                     monster.is_awake() ? compute_monster_input(world, monster) : Input{.aim = monster.actor.aim});
    }
}

} // namespace bk
