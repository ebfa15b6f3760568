#include "server/world/crowds.hpp"

#include "common/sim/actor_step.hpp"

namespace bk {
namespace {

constexpr Fixed IMMOVABLE_MASS = 100_fx; ///< Separation never moves a monster this heavy.

/// Returns a displacement that resolves a fraction of the overlap. Small steps converge without overshoot or jitter.
Vec2 compute_separation(const SweepAndPrune::Entry& first, const SweepAndPrune::Entry& second) {
    const Vec2 offset = first.body.centre - second.body.centre;
    const Fixed centre_distance = get_length(offset);
    const Fixed step =
        std::clamp((first.body.shape.get_max_extent() + second.body.shape.get_max_extent() - centre_distance) / 5,
                   0.008_fx, 0.12_fx);
    return centre_distance == 0_fx
               ? to_unit_vector(Angle::from_degrees(static_cast<int>((first.id + second.id) % 360) * 137)) * step
               : offset * (step / centre_distance);
}

} // namespace

void separate_monsters(World& world) {
    const Content& content = world.content;
    const auto is_pushable = [&](const Monster& monster) {
        return monster.is_awake() && !content[monster.actor.kind].is_boss &&
               content[monster.actor.kind].mass < IMMOVABLE_MASS;
    };
    // Player slots take the first ids, followed by the monsters' slot indices.
    SweepAndPrune& broad_phase = world.caches->broad_phase;
    std::vector<Vec2>& displacements = world.caches->displacements;
    broad_phase.clear();
    std::uint32_t id_count = 0;
    bool has_pushable_monster = false;
    for (const Monster& monster : world.state.monsters) {
        id_count = MAX_PLAYER_SLOTS + monster.handle.index + 1;
        has_pushable_monster |= is_pushable(monster);
        if (!monster.actor.is_down()) {
            broad_phase.add_body(id_count - 1, get_actor_body(content, monster.actor));
        }
    }
    if (!has_pushable_monster) {
        return;
    }
    for (const Player& player : world.state.players) {
        if (player.is_standing()) {
            broad_phase.add_body(player.slot, get_actor_body(content, player.actor));
        }
    }
    broad_phase.sort_entries();
    displacements.assign(id_count, {});
    broad_phase.visit_overlapping_pairs([&](const SweepAndPrune::Entry& first, const SweepAndPrune::Entry& second) {
        const Vec2 displacement =
            compute_separation(first, second) * (std::min(first.id, second.id) < MAX_PLAYER_SLOTS ? 2 : 1);
        displacements[first.id] += displacement;
        displacements[second.id] += -displacement;
    });
    for (Monster& monster : world.state.monsters) {
        if (const Vec2 displacement = displacements[MAX_PLAYER_SLOTS + monster.handle.index];
            displacement != Vec2{} && is_pushable(monster)) {
            displace_actor(world.get_terrain(), monster.actor, displacement);
        }
    }
}

} // namespace bk
