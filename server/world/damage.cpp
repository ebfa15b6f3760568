#include "server/world/damage.hpp"

#include "common/sim/area.hpp"
#include "common/sim/ground.hpp"
#include "server/world/loot.hpp"
#include "server/world/reactions.hpp"
#include "server/world/run_end.hpp"
#include "server/world/triggers.hpp"

namespace bk {
namespace {

constexpr int PERIODIC_HITS_PER_SECOND = 2;

/// A larger party divides damage instead of multiplying health, so joining and leaving never change a health bar.
Fixed get_damage_divisor(const World& world, const CreatureDef& creature) {
    const Rules& rules = world.content.rules;
    const auto player_count = static_cast<int>(std::ranges::count_if(world.state.players, &Player::is_present));
    const Fixed health_per_player = creature.is_boss ? rules.boss_health_per_player : rules.monster_health_per_player;
    return (1_fx + health_per_player * std::max(0, player_count - 1)) * world.get_difficulty().health_multiplier;
}

void set_actor_down(Actor& actor) {
    actor.health = 0_fx;
    actor.active.clear();
    actor.statuses.clear();
    actor.invalidate_stats();
}

void cancel_pending_attacks(World& world, const Monster& monster) {
    std::erase_if(world.state.area_attacks, [&](const MonsterAreaAttack& area_attack) {
        return area_attack.attacker == monster.handle && area_attack.impact_tick >= world.state.tick &&
               !area_attack.outlives_attacker;
    });
}

/// The steps of one call of `apply_hit`.
struct HitResolver {
    World& world;
    const Content& content;
    const Combatant& target;
    const std::optional<Combatant> source;
    const ActiveModifiers& active_modifiers;
    Hit& hit;

    bool is_periodic() const { return (hit.tags & PERIODIC_TAG) != 0; }
    bool is_guarded() const { return !hit.is_unavoidable && active_modifiers.damage_taken < 1_fx; }

    bool is_deflected() const {
        const std::optional<Angle> shield =
            target.monster != nullptr     ? target.monster->shield_history[hit.view_tick.value_or(world.state.tick - 1)]
            : active_modifiers.is_exposed ? std::nullopt
                                          : std::optional(target.actor.aim);
        return shield && !hit.is_unavoidable &&
               std::abs(get_angle_difference(*shield, hit.angle + Angle::from_degrees(180))) <
                   content[target.actor.kind].shield_half_arc;
    }

    void emit_hit_event(Event::Kind kind, Fixed damage) const {
        const Monster* monster = target.monster;
        world.emit_event({.kind = kind,
                          .position = monster != nullptr && hit.view_tick ? monster->position_history[*hit.view_tick]
                                                                          : target.actor.position,
                          .angle = hit.angle,
                          .amount = damage.round_to_int(),
                          .subject = monster != nullptr ? monster->serial : target.player->slot,
                          .instigator = monster != nullptr ? hit.source.slot : target.player->slot,
                          .style = is_periodic()                    ? Event::Style::Periodic
                                   : (hit.tags & CRITICAL_TAG) != 0 ? Event::Style::Critical
                                                                    : Event::Style::Normal});
    }

    /// Applies the rules of `owner` for which `is_selected` holds. `factor` selects the damage dealt or taken.
    void apply_damage_rules(const Combatant& owner, const std::optional<Combatant>& other, Fixed DamageRule::* factor,
                            auto is_selected) const {
        if (!get_stat_cache(content, owner.actor).has_damage_rules) {
            return;
        }
        visit_traits(content, owner.actor, [&](const Traits& traits) {
            for (const DamageRule& rule : traits.damage_rules) {
                if (is_selected(rule) && test_requirements(world, rule.requirements, owner, other, hit)) {
                    hit.damage = scale_damage(hit.damage, rule.*factor);
                    hit.tags |= rule.is_critical && factor == &DamageRule::dealt_factor ? CRITICAL_TAG : 0;
                }
            }
        });
    }

    /// Critical hits are decided first, so that the other rules can select them.
    void apply_source_modifiers() const {
        if (source && !is_periodic()) {
            const Fixed chance = get_stat(content, source->actor, Stat::CriticalChance);
            hit.tags |= chance > 0_fx && world.state.random.sample_probability(chance) ? CRITICAL_TAG : 0;
            apply_damage_rules(*source, target, &DamageRule::dealt_factor,
                               [](const DamageRule& rule) { return rule.is_critical; });
        }
        if (source) {
            apply_damage_rules(*source, target, &DamageRule::dealt_factor,
                               [](const DamageRule& rule) { return !rule.is_critical && rule.dealt_factor != 1_fx; });
        }
        hit.damage = scale_damage(hit.damage, (hit.tags & CRITICAL_TAG) != 0 ? content.rules.critical_factor : 1_fx);
    }

    void apply_target_modifiers() const {
        apply_damage_rules(target, source, &DamageRule::taken_factor,
                           [](const DamageRule& rule) { return rule.taken_factor != 1_fx; });
        const Fixed lit_factor = content[target.actor.kind].ai.lit_damage_multiplier;
        hit.damage = scale_damage(hit.damage, get_stat(content, target.actor, Stat::DamageTaken));
        hit.damage = scale_damage(hit.damage, lit_factor != 1_fx && world.is_lit(target.actor) ? lit_factor : 1_fx);
        hit.damage =
            scale_damage(hit.damage, target.player != nullptr ? world.get_difficulty().damage_multiplier : 1_fx);
    }

    void deal_damage() const {
        Actor& actor = target.actor;
        const CreatureDef& creature = content[actor.kind];
        const Fixed stage_factor =
            is_guarded() ? active_modifiers.damage_taken : std::max(active_modifiers.damage_taken, 1_fx);
        const Fixed damage = scale_damage(hit.damage, stage_factor);
        if (!hit.is_unavoidable) {
            actor.stamina = std::max(0_fx, actor.stamina - hit.damage * active_modifiers.stamina_per_damage);
        }
        const Fixed health_loss = target.player != nullptr ? damage
                                                           : damage / get_damage_divisor(world, creature) /
                                                                 world.get_stat_multiplier(creature);
        actor.health = creature.is_immortal ? actor.health : std::max(0_fx, actor.health - health_loss);
        if (target.player != nullptr) {
            actor.immunity_ticks = hit.is_unavoidable ? actor.immunity_ticks : content.rules.hit_immunity;
            target.player->stats.damage_taken += damage.round_to_int();
        }
        for (const std::optional<PlayerSlot> slot : {hit.source.slot, hit.partner_slot}) {
            if (slot) {
                world.state.players[*slot].stats.damage_dealt += damage.round_to_int();
            }
        }
        emit_hit_event(target.monster != nullptr ? Event::Kind::MonsterHit
                       : is_guarded()            ? Event::Kind::Blocked
                                                 : Event::Kind::PlayerHit,
                       damage);
    }

    void inflict_status(StatusId status) const {
        const Fixed duration_factor = (source ? get_stat(content, source->actor, Stat::StatusDuration) : 1_fx) *
                                      (hit.partner_slot ? content.rules.team_reaction_factor : 1_fx);
        // A stun cannot be inflicted again until half of its duration has passed after it, so that none is permanent.
        const std::uint32_t stun_key = make_cooldown_key(CooldownKind::Stun, status.index);
        if (is_on_cooldown(world, target.combat, stun_key)) {
            return;
        }
        add_status(content, target.actor, status, hit.source.slot, duration_factor);
        if (content[status].stuns) {
            start_cooldown(world, target.combat, stun_key, find_status(target.actor, status)->remaining_ticks * 3 / 2);
        }
        if (target.monster != nullptr && is_stunned(content, target.actor)) {
            cancel_pending_attacks(world, *target.monster);
        }
        if (source) {
            fire_triggers(world, TriggerEvent::Inflict, *source, target, hit);
        }
    }

    /// The triggers come first, since they may require a status that death removes.
    void finish_target() const {
        if (source) {
            fire_triggers(world, TriggerEvent::Kill, *source, target, hit);
        }
        fire_triggers(world, TriggerEvent::Down, target, source, hit);
        if (target.player != nullptr) {
            set_actor_down(target.actor);
            target.player->respawn_timer = content.rules.respawn_time;
            target.player->area_attacks.clear();
            return;
        }
        if (hit.source.slot) {
            ++world.state.players[*hit.source.slot].stats.kill_count;
        }
        kill_monster(world, *target.monster, hit.source.slot);
    }

    HitResult resolve_hit() const {
        apply_impulse(content, target.actor,
                      to_unit_vector(hit.angle) * (hit.knockback * active_modifiers.damage_taken));
        if (is_deflected()) {
            emit_hit_event(Event::Kind::Deflected, 0_fx);
            return HitResult::Deflected;
        }
        apply_reactions(world, source, target, hit);
        if (hit.damage > 0_fx) {
            apply_source_modifiers();
            apply_target_modifiers();
            deal_damage();
            if (source) {
                fire_triggers(world, TriggerEvent::Hit, *source, target, hit);
            }
            fire_triggers(world, is_guarded() ? TriggerEvent::Guard : TriggerEvent::Hurt, target, source, hit);
        }
        if (hit.status && !is_guarded()) {
            inflict_status(*hit.status);
        }
        if (target.actor.is_down()) {
            finish_target();
        }
        return HitResult::Landed;
    }
};

/// A status that came from the ground has no source, and is credited to the player whom the monster is fighting.
Hit make_periodic_hit(const Combatant& target, const ActiveStatus& active, Tags tags) {
    const std::optional<PlayerSlot> slot = target.monster == nullptr ? std::nullopt
                                           : active.source > 0       ? active.get_source_slot()
                                                                     : target.monster->ai.target;
    return {.source = {slot}, .tags = tags | PERIODIC_TAG, .trigger_depth = 1, .is_unavoidable = true};
}

void apply_status_damage(World& world, const Combatant& target) {
    if (target.actor.statuses.empty()) {
        return;
    }
    const std::optional<StatusId> ground_status = get_ground(world.get_terrain(), target.actor).status;
    for (const auto statuses = target.actor.statuses; const ActiveStatus& active : statuses) {
        if (ground_status && *ground_status != active.status && world.content[*ground_status].tags != 0) {
            apply_hit(world, target, make_periodic_hit(target, active, world.content[*ground_status].tags));
        }
        if (const StatusDef& status = world.content[active.status];
            status.damage_per_second > 0_fx && find_status(target.actor, active.status) != nullptr) {
            Hit hit = make_periodic_hit(target, active, status.tags);
            const std::optional<Combatant> source = find_combatant(world, hit.source);
            hit.damage = scale_damage(status.damage_per_second * active.stack_count / PERIODIC_HITS_PER_SECOND,
                                      source ? get_stat(world.content, source->actor, Stat::Damage) : 1_fx);
            apply_hit(world, target, hit);
        }
    }
}

} // namespace

HitResult apply_hit(World& world, const Combatant& target, Hit hit) {
    const ActiveModifiers active_modifiers = compute_active_modifiers(world.content, target.actor);
    if (target.actor.is_down() || (target.player != nullptr && world.state.progress.is_over()) ||
        (active_modifiers.is_immune && !(hit.is_unavoidable && target.actor.immunity_ticks > 0))) {
        return HitResult::Missed;
    }
    if (target.monster != nullptr && hit.source.slot) {
        target.monster->ai.target = target.monster->ai.target.value_or(*hit.source.slot);
        target.monster->ai.last_sighting_tick = world.state.tick;
    }
    return HitResolver{world, world.content, target, find_combatant(world, hit.source), active_modifiers, hit}
        .resolve_hit();
}

void kill_monster(World& world, Monster& monster, std::optional<PlayerSlot> killer) {
    WorldState& state = world.state;
    const CreatureDef& creature = world.content[monster.actor.kind];
    set_actor_down(monster.actor);
    monster.death_tick = state.tick;
    monster.killer = killer;

    cancel_pending_attacks(world, monster);
    if (monster.placement_index) {
        state.killed_flags[*monster.placement_index] = 1;
    }
    // Summoned monsters yield no score or loot, so that a summoner cannot be farmed.
    if (monster.placement_index && std::exchange(state.looted_flags[*monster.placement_index], 1) == 0) {
        if (killer) {
            state.party_inventory.score += creature.score;
            state.players[*killer].stats.score += creature.score;
        }
        drop_loot(world, creature.loot, monster.actor.position);
        drop_loot(world, world.get_level().monsters[*monster.placement_index].loot, monster.actor.position);
    }
    for (Monster& other : state.monsters) {
        if (other.summoner == monster.handle && !other.actor.is_down()) {
            kill_monster(world, other, killer);
        }
    }
    if (creature.is_final_boss) {
        end_run(world, true);
    }
}

void heal_combatant(World& world, const Combatant& target, Fixed amount) {
    if (const Fixed gain = heal_actor(world.content, target.actor, amount); gain >= 2_fx) {
        world.emit_event({.kind = Event::Kind::Healed,
                          .position = target.actor.position,
                          .amount = gain.round_to_int(),
                          .instigator = target.get_id().slot});
    }
}

void apply_area_to_allies(World& world, bool is_player_side, const AreaDef& area, Vec2 from, Angle aim) {
    if (area.heal_amount == 0_fx && !area.ally_status) {
        return;
    }
    visit_side(world, is_player_side, [&](const Combatant& ally) {
        if (overlaps_area(area, from, aim, get_actor_body(world.content, ally.actor)) &&
            world.get_terrain().has_line_of_effect(from, ally.actor.position)) {
            heal_combatant(world, ally, area.heal_amount);
            if (area.ally_status) {
                add_status(world.content, ally.actor, *area.ally_status);
            }
        }
    });
}

void apply_periodic_damage(World& world) {
    if (world.state.tick % (TICKS_PER_SECOND / PERIODIC_HITS_PER_SECOND) == 3) {
        for (const bool is_player_side : {true, false}) {
            visit_side(world, is_player_side, [&](const Combatant& target) { apply_status_damage(world, target); });
        }
    }
}

} // namespace bk
