#include "server/world/monster_attacks.hpp"

#include "common/sim/area.hpp"
#include "common/sim/ground.hpp"
#include "server/world/damage.hpp"
#include "server/world/player_attacks.hpp"
#include "server/world/terrain_effects.hpp"

namespace bk {
namespace {

std::uint64_t get_slot_bit(PlayerSlot slot) {
    return std::uint64_t{1} << slot;
}

MonsterAreaAttack& add_area_attack(World& world, AreaId area, Handle attacker, Vec2 from, Angle aim,
                                   const AbilityModifiers& modifiers) {
    const Ticks now = world.state.tick;
    return world.state.area_attacks.emplace_back(
        MonsterAreaAttack{.serial = world.allocate_serial(),
                          .area = area,
                          .attacker = attacker,
                          .from = from,
                          .aim = aim,
                          .modifiers = modifiers,
                          .warning_tick = now,
                          .impact_tick = now + world.content[area].telegraph_duration});
}

MonsterAreaAttack& add_blast(World& world, const Projectile& projectile, AreaId blast) {
    MonsterAreaAttack& area_attack =
        add_area_attack(world, blast, projectile.attacker, projectile.trajectory.get_position(projectile.age),
                        get_vector_angle(projectile.trajectory.velocity), projectile.modifiers);
    area_attack.modifiers.tags |= PROJECTILE_TAG;
    area_attack.outlives_attacker = true;
    return area_attack;
}

Hit make_area_hit(const World& world, const MonsterAreaAttack& area_attack, Angle angle) {
    return make_hit(world.content, world.content[area_attack.area], {.monster = area_attack.attacker},
                    area_attack.modifiers, angle);
}

Hit make_projectile_hit(const World& world, const Projectile& projectile) {
    return make_hit(world.content, world.content[projectile.trajectory.kind], {.monster = projectile.attacker},
                    projectile.modifiers, get_vector_angle(projectile.trajectory.velocity));
}

void resolve_area_hit(World& world, Player& player, MonsterAreaAttack& area_attack, Ticks test_tick) {
    const AreaDef& area = world.content[area_attack.area];
    if (!area.can_hit() || test_tick < area_attack.impact_tick ||
        test_tick >= area_attack.impact_tick + area.duration ||
        (area_attack.excluded_slot_mask & get_slot_bit(player.slot)) != 0) {
        return;
    }
    const Monster* attacker = world.state.monsters.find(area_attack.attacker);
    if (attacker != nullptr && attacker->actor.is_down() && !area_attack.outlives_attacker &&
        (attacker->killer == player.slot || attacker->death_tick <= test_tick)) {
        return;
    }
    const Vec2 from =
        area_attack.follows_attacker && attacker != nullptr ? attacker->position_history[test_tick] : area_attack.from;
    const Body body = get_actor_body(world.content, player.actor);
    if (overlaps_area(area, from, area_attack.aim, body) && world.get_terrain().has_line_of_effect(from, body.centre) &&
        apply_hit(world, Combatant(player),
                  make_area_hit(world, area_attack, get_radial_angle(from, area_attack.aim, body.centre))) !=
            HitResult::Missed) {
        area_attack.excluded_slot_mask |= get_slot_bit(player.slot);
        player.actor.is_shuttered |= area.extinguishes;
    }
}

bool is_blocked_by_ally(const World& world, const Player& player, const Projectile& projectile, Ticks test_tick) {
    return std::ranges::any_of(world.state.players, [&](const Player& guard) {
        const std::optional<Vec2>& shield = guard.shield_history[test_tick];
        return guard.slot != player.slot && shield &&
               intersects_body(world.content, projectile.trajectory, test_tick - projectile.spawn_tick,
                               {*shield, world.content[guard.actor.kind].shape});
    });
}

void stop_projectile(const World& world, Projectile& projectile, Ticks age) {
    projectile.end_tick = world.state.tick;
    projectile.age = age;
    projectile.excluded_slot_mask = ~std::uint64_t{0};
}

void reflect_projectile(World& world, Player& guard, Projectile& projectile, Ticks age) {
    stop_projectile(world, projectile, age);
    projectile.is_reflected = true;
    const Trajectory& path = projectile.trajectory;
    guard.projectiles.push_back(make_player_projectile(
        world, Trajectory{path.kind, path.get_position(age), -path.velocity}.get_quantized_copy(), {.damage = 2_fx},
        false));
}

/// The player whom the projectile hit takes its blast at once, since the immunity after that hit would cancel it.
void detonate_on_player(World& world, Player& player, const Projectile& projectile, AreaId blast) {
    MonsterAreaAttack& area_attack = add_blast(world, projectile, blast);
    if (world.content[blast].telegraph_duration == 0 && player.actor.immunity_ticks > 0) {
        area_attack.excluded_slot_mask |= get_slot_bit(player.slot);
        player.actor.immunity_ticks = 0;
        apply_hit(world, Combatant(player), make_area_hit(world, area_attack, area_attack.aim));
        player.actor.immunity_ticks = world.content.rules.hit_immunity;
    }
}

void resolve_projectile_hit(World& world, Player& player, Projectile& projectile, Ticks test_tick) {
    const Ticks age = test_tick - projectile.spawn_tick;
    if (age < 1 || age > projectile.age || (projectile.excluded_slot_mask & get_slot_bit(player.slot)) != 0) {
        return;
    }
    if (is_blocked_by_ally(world, player, projectile, test_tick)) {
        projectile.excluded_slot_mask |= get_slot_bit(player.slot);
        return;
    }
    if (player.actor.is_down() ||
        !intersects_body(world.content, projectile.trajectory, age, get_actor_body(world.content, player.actor))) {
        return;
    }
    const ActiveModifiers active_modifiers = compute_active_modifiers(world.content, player.actor);
    if (active_modifiers.is_reflecting) {
        reflect_projectile(world, player, projectile, age);
    } else if (const HitResult result = apply_hit(world, Combatant(player), make_projectile_hit(world, projectile));
               result != HitResult::Missed || active_modifiers.is_shielding) {
        stop_projectile(world, projectile, age);
        if (const std::optional<AreaId> blast = world.content[projectile.trajectory.kind].blast;
            blast && result != HitResult::Missed) {
            detonate_on_player(world, player, projectile, *blast);
        }
    }
}

void advance_monster_projectile(World& world, Projectile& projectile) {
    // Hits on players are resolved later, at each player's view tick.
    if (step_projectile(world.get_terrain(), projectile.trajectory, projectile.age, 0, [] { return 0; }) ==
        ProjectileStepResult::Flying) {
        return;
    }
    projectile.end_tick = world.state.tick;
    apply_impact_to_terrain(world, projectile.trajectory, projectile.age, make_projectile_hit(world, projectile));
    if (const std::optional<AreaId> blast = world.content[projectile.trajectory.kind].blast) {
        add_blast(world, projectile, *blast);
    }
}

/// Adds the floor's multiplier.
AbilityModifiers get_attack_modifiers(const World& world, const EffectContext& context, const Monster* monster) {
    AbilityModifiers modifiers = context.modifiers;
    modifiers.reach = 1_fx; // A warning shows the defined reach.
    modifiers.merge_modifiers(
        {.damage = monster != nullptr ? world.get_stat_multiplier(world.content[monster->actor.kind]) : 1_fx});
    return modifiers;
}

} // namespace

void begin_monster_attack(World& world, const EffectContext& context, AreaId id, Vec2 origin) {
    const AreaDef& area = world.content[id];
    Monster* monster = world.state.monsters.find(context.owner.monster);
    const Vec2 from = area.at_target && monster != nullptr && monster->ai.target ? monster->ai.goal : origin;
    MonsterAreaAttack& area_attack = add_area_attack(world, id, context.owner.monster, from, context.aim,
                                                     get_attack_modifiers(world, context, monster));
    area_attack.outlives_attacker = context.is_triggered();
    if (monster != nullptr && !context.is_triggered()) {
        area_attack.follows_attacker = area.telegraph_duration == 0 && !area.at_target && !area.is_stationary;
        monster->ai.last_attack_origin = get_area_origin(area, from, context.aim);
    }
}

void begin_monster_attack(World& world, const EffectContext& context, ProjectileId id, Vec2 origin) {
    const Monster* monster = world.state.monsters.find(context.owner.monster);
    const AbilityModifiers modifiers = get_attack_modifiers(world, context, monster);
    for (const Trajectory& trajectory :
         launch_projectiles(world.content, id, origin, monster != nullptr ? monster->actor.velocity : Vec2{},
                            {id, modifiers, context.aim})) {
        world.state.projectiles.push_back({.serial = world.allocate_serial(),
                                           .trajectory = trajectory,
                                           .spawn_tick = world.state.tick,
                                           .attacker = context.owner.monster,
                                           .modifiers = modifiers});
    }
}

void advance_monster_attacks(World& world) {
    WorldState& state = world.state;
    for (Projectile& projectile : state.projectiles) {
        if (!projectile.end_tick && projectile.spawn_tick < state.tick) {
            advance_monster_projectile(world, projectile);
        }
    }
    for (MonsterAreaAttack& area_attack : state.area_attacks) {
        if (area_attack.impact_tick <= state.tick && !std::exchange(area_attack.has_activated, true)) {
            const AreaDef area = apply_area_modifiers(world.content[area_attack.area], area_attack.modifiers);
            world.emit_event(make_area_event(area, area_attack.from, area_attack.aim));
            apply_area_to_allies(world, false, area, area_attack.from, area_attack.aim);
            apply_area_to_terrain(world, area, area_attack.from, area_attack.aim,
                                  make_area_hit(world, area_attack, area_attack.aim));
        }
    }
    const Ticks expiry_tick = state.tick - MAX_REWIND;
    std::erase_if(state.area_attacks, [&](const MonsterAreaAttack& area_attack) {
        return area_attack.impact_tick + world.content[area_attack.area].duration < expiry_tick;
    });
    std::erase_if(state.projectiles, [&](const Projectile& projectile) {
        return projectile.end_tick && *projectile.end_tick < expiry_tick;
    });
}

Ticks get_min_view_tick(const World& world, const Player& player) {
    return std::max(player.last_view_tick, world.state.tick - MAX_REWIND);
}

void resolve_hits_until(World& world, Player& player, Ticks view_tick) {
    while (player.last_view_tick < view_tick) {
        const Ticks test_tick = ++player.last_view_tick;
        for (MonsterAreaAttack& area_attack : world.state.area_attacks) {
            resolve_area_hit(world, player, area_attack, test_tick);
        }
        for (Projectile& projectile : world.state.projectiles) {
            resolve_projectile_hit(world, player, projectile, test_tick);
        }
        if (const Fixed tile_damage = get_ground(world.get_terrain(), player.actor).damage; tile_damage > 0_fx) {
            apply_hit(world, Combatant(player), {tile_damage, player.actor.aim});
        }
    }
}

void resolve_overdue_hits(World& world) {
    for (Player& player : world.state.players) {
        if (player.is_present) {
            resolve_hits_until(world, player, get_min_view_tick(world, player));
        }
    }
}

} // namespace bk
