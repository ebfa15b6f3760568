#include "server/world/effects.hpp"

#include "common/core/overloaded.hpp"
#include "server/world/damage.hpp"
#include "server/world/loot.hpp"
#include "server/world/monster_attacks.hpp"
#include "server/world/monsters.hpp"
#include "server/world/player_attacks.hpp"
#include "server/world/players.hpp"

namespace bk {
namespace {

struct EffectApplier {
    World& world;
    const EffectContext& context;
    const std::optional<Combatant> owner;
    const std::optional<Combatant> target;
    Vec2 origin;

    Player* get_player() const { return owner ? owner->player : nullptr; }
    Monster* get_living_monster() const { return owner && !owner->actor.is_down() ? owner->monster : nullptr; }

    void begin_attack(auto id) const {
        if (Player* player = get_player()) {
            begin_player_attack(world, *player, context, id);
        } else {
            begin_monster_attack(world, context, id, origin);
        }
    }

    void apply_heal(Heal heal) const {
        if (Player* player = get_player();
            player != nullptr && player->actor.is_down() && context.can_revive && heal.amount > 0_fx) {
            revive_player(world, *player,
                          std::min(heal.amount / get_stat(world.content, player->actor, Stat::Health), 1_fx));
            world.emit_event(
                {.kind = Event::Kind::Revived, .position = player->actor.position, .subject = player->slot});
        } else if (owner) {
            heal_combatant(world, *owner, heal.amount);
        }
    }

    void apply_direct_hit(const DirectHit& effect) const {
        Hit hit = make_hit(world.content, effect, context.owner, context.modifiers, context.aim);
        hit.is_unavoidable = true;
        if (target && apply_hit(world, *target, hit) == HitResult::Landed) {
            world.emit_event(
                {.position = target->actor.position, .sprite = effect.sprite, .instigator = context.owner.slot});
        }
    }

    /// Builds a tree from `origin` by always taking the shortest remaining link.
    void apply_chain(const Chain& chain) const {
        constexpr Fixed MAX_CHAIN_RADIUS = 14_fx;
        struct Candidate {
            CombatantId id;
            Vec2 position;
            std::optional<Vec2> link_start;
        };
        std::vector<Candidate> candidates;
        visit_side(world, !context.owner.slot, [&](const Combatant& enemy) {
            if ((!target || &enemy.actor != &target->actor) &&
                is_within_distance(enemy.actor.position, origin, MAX_CHAIN_RADIUS) &&
                (!chain.required_status || has_status(world, enemy.actor, *chain.required_status))) {
                candidates.push_back({enemy.get_id(), enemy.actor.position});
            }
        });
        const auto get_link_length = [](const Candidate& candidate) {
            return candidate.link_start ? get_squared_length(candidate.position - *candidate.link_start) : INT64_MAX;
        };
        Vec2 newest_node = origin;
        for (int link_count = 0; link_count < chain.count; ++link_count) {
            for (Candidate& candidate : candidates) {
                if (is_within_distance(candidate.position, newest_node, chain.reach) &&
                    get_squared_length(candidate.position - newest_node) < get_link_length(candidate) &&
                    world.get_terrain().has_line_of_effect(newest_node, candidate.position)) {
                    candidate.link_start = newest_node;
                }
            }
            const auto nearest = std::ranges::min_element(candidates, {}, get_link_length);
            if (nearest == candidates.end() || !nearest->link_start) {
                return;
            }
            hit_chain_link(chain, *nearest->link_start, *find_combatant(world, nearest->id));
            newest_node = nearest->position;
            candidates.erase(nearest);
        }
    }

    void hit_chain_link(const Chain& chain, Vec2 from, const Combatant& enemy) const {
        const Angle angle = get_radial_angle(from, context.aim, enemy.actor.position);
        world.emit_event({.position = from + to_unit_vector(angle) / 2,
                          .angle = angle,
                          .sprite = chain.sprite,
                          .amount = std::max(0, compute_distance(from, enemy.actor.position).round_to_int() - 1),
                          .instigator = context.owner.slot});
        apply_hit(world, enemy, make_hit(world.content, chain, context.owner, context.modifiers, angle));
    }

    void apply_drop(const Loot& loot) const {
        // As for its own loot, a summoned monster yields nothing.
        if (!target || target->monster == nullptr || target->monster->placement_index) {
            drop_loot(world, {&loot, 1}, origin, context.owner.slot);
        }
    }
};

} // namespace

void apply_effect(World& world, const EffectContext& context, const Effect& effect) {
    const std::optional<Combatant> owner = find_combatant(world, context.owner);
    if (!owner && (context.owner.slot || !context.origin)) {
        return;
    }
    const EffectApplier applier{world, context, owner, find_combatant(world, context.target),
                                context.origin ? *context.origin : owner->actor.position};
    Monster* monster = applier.get_living_monster();
    std::visit(Overloaded{[&](AreaId area) { applier.begin_attack(area); },
                          [&](ProjectileId projectile) { applier.begin_attack(projectile); },
                          [&](Heal heal) { applier.apply_heal(heal); },
                          [&](const DirectHit& hit) { applier.apply_direct_hit(hit); },
                          [&](const Chain& chain) { applier.apply_chain(chain); },
                          [&](const Loot& loot) { applier.apply_drop(loot); },
                          [&](const Summon& summon) {
                              if (owner && owner->monster != nullptr) {
                                  summon_monsters(world, context.owner.monster, summon);
                              }
                          },
                          [&](const Blink& blink) {
                              if (monster != nullptr) {
                                  teleport_monster(world, *monster, blink);
                              }
                          },
                          [&](SelfDestruct) {
                              if (monster != nullptr) {
                                  kill_monster(world, *monster, std::nullopt);
                              }
                          },
                          [&](const auto&) {
                              if (owner && !owner->actor.is_down()) {
                                  try_apply_own_effect(world.content, owner->actor, effect, context.aim);
                              }
                          }},
               effect);
}

void apply_queued_effects(World& world) {
    WorldCaches& caches = *world.caches;
    while (caches.next_effect_index < caches.effect_queue.size()) {
        const QueuedEffects entry = caches.effect_queue[caches.next_effect_index++];
        for (const Effect& effect : entry.effects) {
            apply_effect(world, entry.context, effect);
        }
    }
}

void finish_effect_queue(World& world) {
    apply_queued_effects(world);
    world.caches->effect_queue.clear();
    world.caches->next_effect_index = 0;
}

} // namespace bk
