#pragma once

#include "common/content/run_config.hpp"
#include "common/core/random.hpp"
#include "common/core/slot_array.hpp"
#include "common/sim/camp.hpp"
#include "common/sim/floor_state.hpp"
#include "common/sim/player_stats.hpp"
#include "common/sim/run_progress.hpp"
#include "common/sim/trajectory.hpp"
#include "server/world/history_buffer.hpp"

namespace bk {

/// How long an ended projectile is still replicated, to tolerate packet loss.
constexpr Ticks IMPACT_RETENTION_TICKS = 6;

/// The part of a creature's combat state that only the server has.
struct CombatState {
    /// Of a trigger that the creature owns, or of a reaction or a stun that happened to it.
    struct Cooldown {
        std::uint32_t key = 0;
        Ticks end_tick = 0;

        void serialize(auto& archive) { archive(key, end_tick); }
    };

    std::vector<Cooldown> cooldowns;
    std::optional<bool> was_lit; ///< Tracked only while it has a trigger for light or dark.

    void serialize(auto& archive) { archive(cooldowns, was_lit); }
};

/// A player's area attack. It advances on that player's steps, against monsters at that player's view tick.
struct PlayerAreaAttack {
    AreaId area;
    std::optional<Vec2> from; ///< Nullopt if it moves with the player.
    Angle aim;
    AbilityModifiers modifiers;
    Ticks age = 0;
    std::vector<Handle> hit_monsters;

    void serialize(auto& archive) { archive(area, from, aim, modifiers, age, hit_monsters); }
};

/// A player's projectile advances on that player's steps. A monster's advances on world ticks, and is retained like a
/// MonsterAreaAttack.
struct Projectile {
    std::uint32_t serial = 0;
    Trajectory trajectory;
    Ticks spawn_tick = 0;
    Ticks age = 0;
    std::optional<Ticks> end_tick;
    bool is_reflected = false;            ///< A monster's, which a guard has replaced with a projectile of its own.
    bool is_predicted = false;            ///< By the client of the player who owns it.
    Handle attacker;                      ///< The monster that fired it.
    std::uint64_t excluded_slot_mask = 0; ///< A bit for each slot that saw a guard block it.
    AbilityModifiers modifiers;
    std::vector<Handle> pierced_monsters;

    void serialize(auto& archive) {
        archive(serial, trajectory, spawn_tick, age, end_tick, is_reflected, is_predicted, attacker, excluded_slot_mask,
                modifiers, pierced_monsters);
    }
};

/// A player's items, coins and statistics, without the rest of the actor.
struct Loadout {
    Inventory inventory;
    decltype(Actor::relics) relics;
    std::uint32_t coins = 0;
    std::uint32_t picked_relic_count = 0;
    PlayerStats stats;
    decltype(Actor::weapons) weapons{};

    void serialize(auto& archive) { archive(inventory, relics, coins, picked_relic_count, stats, weapons); }
};

struct Player {
    PlayerSlot slot = 0;
    bool is_present = false;
    bool is_companion = false; ///< A bot, which never decides a party transition.
    Actor actor;
    CombatState combat;
    Ticks last_view_tick = 0;  ///< Hits up to this tick have been resolved.
    Ticks last_input_tick = 0; ///< The last tick with movement or a button held.
    Ticks respawn_timer = 0;
    Fixed revive_progress; ///< The ticks that allies have spent reviving, times their ReviveSpeed.
    Camp camp;
    std::uint32_t picked_relic_count = 0;
    std::uint32_t shop_floor_instance_id = 0; ///< When the shop was last stocked.
    std::vector<PlayerAreaAttack> area_attacks;
    std::vector<Projectile> projectiles;
    HistoryBuffer<std::optional<Vec2>> shield_history; ///< The position on each tick spent guarding.

    PlayerStats stats;            ///< In this run.
    PlayerStats last_floor_stats; ///< On the previous floor.
    Loadout entry_loadout;        ///< On entering this floor.

    Loadout get_loadout() const {
        return {actor.inventory, actor.relics, actor.coins, picked_relic_count, stats, actor.weapons};
    }
    bool is_standing() const { return is_present && !actor.is_down(); }

    void serialize(auto& archive) {
        archive(slot, is_present, is_companion, actor, combat, last_view_tick, last_input_tick, respawn_timer,
                revive_progress, camp, picked_relic_count, shop_floor_instance_id, area_attacks, projectiles,
                shield_history, stats, last_floor_stats, entry_loadout);
    }
};

struct AiState {
    std::optional<PlayerSlot> target; ///< Nullopt while asleep.
    Ticks last_sighting_tick = 0;
    Ticks taunt_end_tick = 0;   ///< Until then, it keeps its target.
    Ticks next_attack_tick = 0; ///< The earliest tick of the next attack.
    int phase = 0;
    std::optional<int> opening_ability_slot; ///< The ability that opens the new phase, until it is used.
    Vec2 goal;                               ///< The position of the target, or of a preferred brazier.
    Vec2 last_attack_origin;                 ///< Of the last area attack.
    bool has_clear_path = false;
    std::vector<Cell> route;
    Ticks route_expiry_tick = 0;
    bool is_queued = false; ///< For a path search.

    void serialize(auto& archive) {
        archive(target, last_sighting_tick, taunt_end_tick, next_attack_tick, phase, opening_ability_slot, goal,
                last_attack_origin, has_clear_path, route, route_expiry_tick, is_queued);
    }
};

/// Snapshots are sent after even ticks, so work that is not needed on every tick runs on odd ticks.
constexpr bool is_maintenance_tick(Ticks tick) {
    return tick % 2 == 1;
}

struct Monster {
    Handle handle;
    std::uint32_t serial = 0;
    Actor actor;
    AiState ai;
    CombatState combat;
    std::optional<std::uint32_t> placement_index; ///< In the level's monsters; nullopt if summoned.
    Handle summoner;
    Ticks spawn_tick = 0;
    Ticks death_tick = 0;
    std::optional<PlayerSlot> killer;
    HistoryBuffer<Vec2> position_history;
    HistoryBuffer<std::optional<Angle>> shield_history; ///< The aim on each tick with the shield raised.

    bool is_awake() const { return ai.target && !actor.is_down(); }
    /// True ten times per second for each monster, staggered by handle index.
    bool is_perception_tick(Ticks tick) const {
        return is_maintenance_tick(tick) && (tick / 2 + handle.index) % 3 == 0;
    }

    void serialize(auto& archive) {
        archive(handle, serial, actor, ai, combat, placement_index, summoner, spawn_tick, death_tick, killer,
                position_history, shield_history);
    }
};

/// A monster's area attack. Retained until every player's view tick has passed it.
struct MonsterAreaAttack {
    std::uint32_t serial = 0;
    AreaId area;
    Handle attacker;
    Vec2 from;
    bool follows_attacker = false;
    bool outlives_attacker = false;
    bool has_activated = false; ///< Its event, and its effects on allies and the terrain, have happened.
    Angle aim;
    AbilityModifiers modifiers;
    Ticks warning_tick = 0;
    Ticks impact_tick = 0;
    std::uint64_t excluded_slot_mask = 0; ///< A bit for each slot that it has already hit.

    void serialize(auto& archive) {
        archive(serial, area, attacker, from, follows_attacker, outlives_attacker, has_activated, aim, modifiers,
                warning_tick, impact_tick, excluded_slot_mask);
    }
};

/// When the surface on a cell disappears. The surface itself is one of the floor's tile changes.
struct SurfaceExpiry {
    Cell cell;
    Ticks tick = 0;

    void serialize(auto& archive) { archive(cell, tick); }
};

/// When a fixture was last opened or pushed, and by whom.
struct FixtureInteraction {
    Ticks tick = 0;
    PlayerSlot player_slot = 0;

    void serialize(auto& archive) { archive(tick, player_slot); }
};

/// Everything that affects play. It is plain data, and can be copied, hashed and saved.
struct WorldState {
    Ticks tick = 0;
    Random random;
    std::uint8_t difficulty = 0;
    std::uint32_t next_serial = 0; ///< Network id for monsters, pickups, area attacks and projectiles; never reused.
    std::uint32_t floor_index = 0;
    RunConfig run_config;
    std::optional<std::uint32_t> pending_floor_index; ///< The floor to enter as soon as it is generated.
    std::uint32_t floor_instance_id = 0; ///< Counts floors entered, so that clients can detect a new layout.
    RunProgress progress;
    PartyInventory party_inventory;
    PartyInventory entry_inventory; ///< On entering this floor.
    Ticks run_start_tick = 0;
    Ticks floor_start_tick = 0;
    Ticks last_floor_duration = 0;
    FloorState floor;
    std::vector<SurfaceExpiry> surface_expiries; ///< Oldest surface first.
    Vec2 checkpoint;
    std::vector<Cell> visited_cells; ///< Sampled a few tiles apart, for a late joiner's map.
    std::vector<Player> players;     ///< Indexed by slot.
    SlotArray<Monster> monsters;
    std::vector<MonsterAreaAttack> area_attacks;
    std::vector<Projectile> projectiles;                  ///< Fired by monsters.
    std::vector<FixtureInteraction> fixture_interactions; ///< One for each fixture.
    std::vector<std::uint8_t> killed_flags;               ///< One for each of the level's monsters.
    std::vector<std::uint8_t> looted_flags;               ///< Likewise: a twin may respawn, but drops loot only once.
    std::vector<Handle> path_queue;                       ///< Monsters waiting for a path search, in FIFO order.

    void serialize(auto& archive) {
        archive(tick, random, difficulty, next_serial, floor_index, run_config, pending_floor_index, floor_instance_id,
                progress, party_inventory, entry_inventory, run_start_tick, floor_start_tick, last_floor_duration,
                floor, surface_expiries, checkpoint, visited_cells, players, monsters, area_attacks, projectiles,
                fixture_interactions, killed_flags, looted_flags, path_queue);
    }
};

} // namespace bk
