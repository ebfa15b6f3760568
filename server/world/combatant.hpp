#pragma once

#include "server/world/world.hpp"

namespace bk {

/// A reference to a player or a monster, for the rules that apply to both. Spawning a monster invalidates it.
struct Combatant {
    explicit Combatant(Player& referenced_player)
        : player(&referenced_player), actor(player->actor), combat(player->combat) {}
    explicit Combatant(Monster& referenced_monster)
        : monster(&referenced_monster), actor(monster->actor), combat(monster->combat) {}

    CombatantId get_id() const {
        return player != nullptr ? CombatantId{.slot = player->slot} : CombatantId{.monster = monster->handle};
    }

    Player* player = nullptr; ///< Exactly one of these two is set.
    Monster* monster = nullptr;
    Actor& actor;
    CombatState& combat;
};

/// Returns nullopt for an absent player or a despawned monster.
std::optional<Combatant> find_combatant(World& world, CombatantId id);

/// Calls `visit` with each standing player if `is_player_side`, or else with each living monster.
void visit_side(World& world, bool is_player_side, auto visit) {
    if (is_player_side) {
        for (Player& player : world.state.players) {
            if (player.is_standing()) {
                visit(Combatant(player));
            }
        }
        return;
    }
    for (Monster& monster : world.state.monsters) {
        if (!monster.actor.is_down()) {
            visit(Combatant(monster));
        }
    }
}

/// Includes the status of the ground, which a sleeping monster has not yet received.
bool has_status(const World& world, const Actor& actor, StatusId status);
/// Whether there is enough light at `actor` for a monster to detect a player there.
bool is_in_light(const World& world, const Actor& actor);

/// Tests `requirements`, and then rolls its chance. A part that concerns an unset `owner` or `target` does not hold.
bool test_requirements(World& world, const Requirements& requirements, const std::optional<Combatant>& owner,
                       const std::optional<Combatant>& target, const Hit& hit);

enum class CooldownKind : std::uint8_t { Trigger, Reaction, Stun };

/// `id` is that of the trigger, the reaction or the status. `copy_index` distinguishes the copies of one trigger.
constexpr std::uint32_t make_cooldown_key(CooldownKind kind, std::uint16_t id, std::uint32_t copy_index = 0) {
    return copy_index << 18 | static_cast<std::uint32_t>(kind) << 16 | id;
}

bool is_on_cooldown(const World& world, const CombatState& combat, std::uint32_t key);
void start_cooldown(const World& world, CombatState& combat, std::uint32_t key, Ticks duration);

} // namespace bk
