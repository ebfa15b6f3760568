#include "server/world/player_attacks.hpp"

#include "common/sim/area.hpp"
#include "server/world/damage.hpp"
#include "server/world/terrain_effects.hpp"

namespace bk {
namespace {

constexpr Ticks TAUNT_DURATION = 4 * TICKS_PER_SECOND;

/// Returns the monsters' bodies at the end of `view_tick`. Some of the monsters may have despawned since.
const SweepAndPrune& get_rewound_targets(World& world, Ticks view_tick) {
    auto& cache = world.caches->targets;
    if (const auto found = std::ranges::find(cache, view_tick, &std::pair<Ticks, SweepAndPrune>::first);
        found != cache.end()) {
        return found->second;
    }
    const auto is_expired = [&](const auto& entry) {
        return std::ranges::all_of(world.state.players, [&](const Player& player) {
            return !player.is_present || player.last_view_tick > entry.first;
        });
    };
    const auto reusable = std::ranges::find_if(cache, is_expired);
    SweepAndPrune targets = reusable != cache.end() ? std::move(reusable->second) : SweepAndPrune{};
    std::erase_if(cache, is_expired);
    targets.clear();
    for (const Monster& monster : world.state.monsters) {
        if (monster.spawn_tick <= view_tick) {
            targets.add_body(monster.handle.index,
                             {monster.position_history[view_tick], world.content[monster.actor.kind].shape});
        }
    }
    targets.sort_entries();
    return cache.emplace_back(view_tick, std::move(targets)).second;
}

void emit_attack_event(World& world, const Player& player, Event event, bool is_predicted) {
    event.instigator = player.slot;
    event.is_predicted = is_predicted;
    world.emit_event(event);
}

struct PlayerAttackStep {
    World& world;
    const Content& content;
    Player& player;
    Ticks view_tick;
    std::vector<Projectile>& spawned_projectiles;

    /// Calls `predicate` with each living monster within `range` of `centre` at `view_tick`, and its rewound body,
    /// until a call returns true.
    bool test_nearby_monsters(Vec2 centre, Fixed range, auto predicate) const {
        return get_rewound_targets(world, view_tick)
            .test_nearby_entries(centre, range, [&](const SweepAndPrune::Entry& target) {
                Monster& monster = world.state.monsters.get_slot_item(target.id);
                return monster.spawn_tick <= view_tick && !monster.actor.is_down() && predicate(monster, target.body);
            });
    }

    Hit make_rewound_hit(const auto& attack, const AbilityModifiers& modifiers, Angle angle) const {
        Hit hit = make_hit(content, attack, {player.slot}, modifiers, angle);
        hit.view_tick = view_tick;
        return hit;
    }

    /// Returns false once `area_attack` has ended.
    bool advance_area_attack(PlayerAreaAttack& area_attack) const {
        const Ticks age = area_attack.age++ - content[area_attack.area].telegraph_duration;
        if (age < 0) {
            return true;
        }
        const AreaDef area = apply_area_modifiers(content[area_attack.area], area_attack.modifiers);
        const Vec2 from = area_attack.from.value_or(player.actor.position);
        Hit hit = make_rewound_hit(area, area_attack.modifiers, area_attack.aim);
        if (age == 0) {
            apply_area_to_allies(world, true, area, from, area_attack.aim);
        }
        const auto try_hit_monster = [&](Monster& monster, const Body& body) {
            if (overlaps_area(area, from, area_attack.aim, body) &&
                std::ranges::count(area_attack.hit_monsters, monster.handle) == 0 &&
                world.get_terrain().has_line_of_effect(from, body.centre)) {
                area_attack.hit_monsters.push_back(monster.handle);
                if (area.taunts) {
                    monster.ai.target = player.slot;
                    monster.ai.taunt_end_tick = world.state.tick + TAUNT_DURATION;
                }
                hit.angle = get_radial_angle(from, area_attack.aim, body.centre);
                apply_hit(world, Combatant(monster), hit);
            }
            return false;
        };
        if (area.can_hit()) {
            test_nearby_monsters(get_area_origin(area, from, area_attack.aim), area.reach + area.width,
                                 try_hit_monster);
        }
        apply_area_to_terrain(world, area, from, area_attack.aim, hit);
        return age + 1 < area.duration;
    }

    Hit make_projectile_hit(const Projectile& projectile) const {
        return make_rewound_hit(content[projectile.trajectory.kind], projectile.modifiers,
                                get_vector_angle(projectile.trajectory.velocity));
    }

    bool try_hit_with_projectile(Projectile& projectile) const {
        const ProjectileDef& definition = content[projectile.trajectory.kind];
        const Fixed max_step_distance = abs(projectile.trajectory.velocity.x) + abs(projectile.trajectory.velocity.y);
        const auto try_hit_monster = [&](Monster& monster, const Body& body) {
            if (!intersects_body(content, projectile.trajectory, projectile.age, body) ||
                std::ranges::count(projectile.pierced_monsters, monster.handle) > 0) {
                return false;
            }
            projectile.pierced_monsters.push_back(monster.handle);
            if (definition.can_hit()) {
                apply_hit(world, Combatant(monster), make_projectile_hit(projectile));
            }
            return true;
        };
        return test_nearby_monsters(projectile.trajectory.get_position(projectile.age),
                                    definition.radius + max_step_distance, try_hit_monster);
    }

    void fire_at_nearest_monster(const Projectile& turret, ProjectileId shot) const {
        const Vec2 origin = turret.trajectory.get_position(turret.age);
        Fixed range = std::min(content[shot].speed * content[shot].lifetime, 16_fx);
        std::optional<Angle> aim;
        test_nearby_monsters(origin, range, [&](const Monster& monster, const Body& body) {
            if (monster.is_awake() && is_within_distance(origin, body.centre, range) &&
                world.get_terrain().has_line_of_sight(origin, body.centre)) {
                range = compute_distance(origin, body.centre);
                aim = get_vector_angle(body.centre - origin);
            }
            return false;
        });
        if (aim && player.projectiles.size() + spawned_projectiles.size() < MAX_ATTACKS_PER_PLAYER) {
            for (const Trajectory& trajectory :
                 launch_projectiles(content, shot, origin, {}, {shot, turret.modifiers, *aim})) {
                spawned_projectiles.push_back(make_player_projectile(world, trajectory, turret.modifiers, false));
            }
        }
    }

    void advance_projectile(Projectile& projectile) const {
        const ProjectileDef& definition = content[projectile.trajectory.kind];
        const ProjectileStepResult step = step_projectile(
            world.get_terrain(), projectile.trajectory, projectile.age, projectile.modifiers.pierce_count,
            [&] { return try_hit_with_projectile(projectile) ? std::ssize(projectile.pierced_monsters) : 0; });
        if (step == ProjectileStepResult::Flying) {
            if (definition.shot && projectile.age % definition.shot_interval == 0) {
                fire_at_nearest_monster(projectile, *definition.shot);
            }
            return;
        }
        if (step == ProjectileStepResult::Ended) {
            end_projectile(projectile);
        } else {
            emit_attack_event(world, player,
                              make_impact_event(content, projectile.trajectory, projectile.age,
                                                projectile.modifiers.get_extra_scale()),
                              projectile.is_predicted);
        }
        if (definition.blast) {
            player.area_attacks.push_back({*definition.blast, projectile.trajectory.get_position(projectile.age),
                                           get_vector_angle(projectile.trajectory.velocity), projectile.modifiers});
            player.area_attacks.back().modifiers.tags |= PROJECTILE_TAG;
        }
    }

    void end_projectile(Projectile& projectile) const {
        projectile.end_tick = world.state.tick;
        apply_impact_to_terrain(world, projectile.trajectory, projectile.age, make_projectile_hit(projectile));
        if (const std::optional<Trajectory> return_trajectory =
                make_return_trajectory(content, projectile.trajectory, projectile.age, player.actor.position)) {
            spawned_projectiles.push_back(
                make_player_projectile(world, *return_trajectory, projectile.modifiers, projectile.is_predicted));
        }
    }
};

} // namespace

Projectile make_player_projectile(World& world, const Trajectory& trajectory, const AbilityModifiers& modifiers,
                                  bool is_predicted) {
    return {.serial = world.allocate_serial(),
            .trajectory = trajectory,
            .spawn_tick = world.state.tick - 1,
            .is_predicted = is_predicted,
            .modifiers = modifiers};
}

void begin_player_attack(World& world, Player& player, const EffectContext& context, AreaId id) {
    const AreaDef& area = world.content[id];
    const Vec2 from = context.origin.value_or(player.actor.position);
    if (!context.is_triggered() || player.area_attacks.size() < MAX_ATTACKS_PER_PLAYER) {
        const bool is_stationary = area.telegraph_duration > 0 || area.is_stationary || context.origin;
        player.area_attacks.push_back(
            {id, is_stationary ? std::optional(from) : std::nullopt, context.aim, context.modifiers});
        emit_attack_event(world, player, make_area_event(area, from, context.aim, context.modifiers),
                          !context.is_triggered());
    }
}

void begin_player_attack(World& world, Player& player, const EffectContext& context, ProjectileId id) {
    for (const Trajectory& trajectory :
         launch_projectiles(world.content, id, context.origin.value_or(player.actor.position),
                            context.origin ? Vec2{} : player.actor.velocity, {id, context.modifiers, context.aim})) {
        if (context.is_triggered() && player.projectiles.size() >= MAX_ATTACKS_PER_PLAYER) {
            return;
        }
        Projectile& projectile = player.projectiles.emplace_back(
            make_player_projectile(world, trajectory, context.modifiers, !context.is_triggered()));
        if (context.origin &&
            world.state.monsters.find(context.target.monster) != nullptr) { // It starts inside the target.
            projectile.pierced_monsters.push_back(context.target.monster);
            ++projectile.modifiers.pierce_count;
        }
    }
}

void advance_player_attacks(World& world, Player& player, Ticks view_tick) {
    std::vector<Projectile> spawned_projectiles;
    const PlayerAttackStep attack_step{world, world.content, player, view_tick, spawned_projectiles};
    std::erase_if(player.projectiles, [&](const Projectile& projectile) {
        return projectile.end_tick && world.state.tick - *projectile.end_tick >= IMPACT_RETENTION_TICKS;
    });
    for (Projectile& projectile : player.projectiles) {
        if (!projectile.end_tick) {
            attack_step.advance_projectile(projectile);
        }
    }
    std::ranges::move(spawned_projectiles, std::back_inserter(player.projectiles));
    std::erase_if(player.area_attacks,
                  [&](PlayerAreaAttack& area_attack) { return !attack_step.advance_area_attack(area_attack); });
}

} // namespace bk
