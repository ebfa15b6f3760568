#include "server/world/combatant.hpp"

#include "common/sim/ground.hpp"

namespace bk {
namespace {

constexpr Fixed ALLY_RANGE = 4_fx;

bool has_nearby_ally(World& world, const Combatant& owner) {
    bool is_found = false;
    visit_side(world, owner.player != nullptr, [&](const Combatant& other) {
        is_found |=
            &other.actor != &owner.actor && is_within_distance(other.actor.position, owner.actor.position, ALLY_RANGE);
    });
    return is_found;
}

bool has_downed_ally(const World& world, const Combatant& owner) {
    if (owner.player != nullptr) {
        return std::ranges::any_of(world.state.players, [&](const Player& other) {
            return &other != owner.player && other.is_present && other.actor.is_down();
        });
    }
    for (const Monster& other : world.state.monsters) {
        if (&other != owner.monster && other.actor.is_down()) {
            return true;
        }
    }
    return false;
}

/// `subject` is the target for the conditions that concern it, and otherwise the owner.
bool test_condition(World& world, Condition condition, const Combatant& subject) {
    const Actor& actor = subject.actor;
    switch (condition) {
    case Condition::Dark:
    case Condition::TargetDark: return !is_in_light(world, actor);
    case Condition::Lit:
    case Condition::TargetLit: return is_in_light(world, actor);
    case Condition::LowHealth:
    case Condition::TargetLowHealth: return actor.health < get_stat(world.content, actor, Stat::Health) / 3;
    case Condition::FullHealth:
    case Condition::TargetFullHealth: return actor.health >= get_stat(world.content, actor, Stat::Health);
    case Condition::Shuttered: return actor.is_shuttered;
    case Condition::NearAlly: return has_nearby_ally(world, subject);
    case Condition::AllyDown: return has_downed_ally(world, subject);
    case Condition::Count: break;
    }
    return false;
}

} // namespace

std::optional<Combatant> find_combatant(World& world, CombatantId id) {
    if (Player* player = id.slot ? world.find_present_player(*id.slot) : nullptr) {
        return Combatant(*player);
    }
    Monster* monster = world.state.monsters.find(id.monster);
    return monster != nullptr ? std::optional(Combatant(*monster)) : std::nullopt;
}

bool has_status(const World& world, const Actor& actor, StatusId status) {
    return find_status(actor, status) != nullptr || get_ground(world.get_terrain(), actor).status == status;
}

bool is_in_light(const World& world, const Actor& actor) {
    return world.has_light(actor.position, world.content.rules.detection_brightness);
}

bool test_requirements(World& world, const Requirements& requirements, const std::optional<Combatant>& owner,
                       const std::optional<Combatant>& target, const Hit& hit) {
    const auto has_required_status = [&](const std::optional<Combatant>& subject, std::optional<StatusId> status) {
        return !status || (subject && has_status(world, subject->actor, *status));
    };
    const auto is_condition_met = [&](Condition condition) {
        const std::optional<Combatant>& subject = condition >= Condition::TargetDark ? target : owner;
        return subject && test_condition(world, condition, *subject);
    };
    const bool is_hit_selected = (requirements.tags == 0 && requirements.abilities.empty()) ||
                                 (requirements.tags & hit.tags) != 0 ||
                                 std::ranges::count(requirements.abilities, hit.ability) > 0;
    return is_hit_selected && has_required_status(owner, requirements.owner_status) &&
           has_required_status(target, requirements.target_status) &&
           std::ranges::all_of(requirements.conditions, is_condition_met) &&
           (requirements.chance >= 1_fx || world.state.random.sample_probability(requirements.chance));
}

bool is_on_cooldown(const World& world, const CombatState& combat, std::uint32_t key) {
    return std::ranges::any_of(combat.cooldowns, [&](const CombatState::Cooldown& cooldown) {
        return cooldown.key == key && cooldown.end_tick > world.state.tick;
    });
}

void start_cooldown(const World& world, CombatState& combat, std::uint32_t key, Ticks duration) {
    std::erase_if(combat.cooldowns,
                  [&](const CombatState::Cooldown& cooldown) { return cooldown.end_tick <= world.state.tick; });
    combat.cooldowns.push_back({key, world.state.tick + duration});
}

} // namespace bk
