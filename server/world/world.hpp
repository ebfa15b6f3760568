#pragma once

#include "common/content/game_data.hpp"
#include "common/core/random.hpp"
#include "common/sim/abilities.hpp"
#include "common/sim/event.hpp"
#include "common/sim/lazy_light.hpp"
#include "common/sim/path_graph.hpp"
#include "common/sim/sweep_and_prune.hpp"
#include "server/world/hit.hpp"
#include "server/world/state.hpp"

#include <map>
#include <memory>

namespace bk {

/// The effects of one trigger, reaction, broken prop or converted surface.
struct QueuedEffects {
    EffectContext context;
    std::span<const Effect> effects;
};

/// Data derived from the state of one floor. Rebuilding it never changes the simulation.
struct WorldCaches {
    WorldCaches(const Content& content, const Layout& layout);

    Terrain terrain;
    mutable LazyLight light;
    PathGraph paths;
    /// Monster bodies, by slot index, at the recent view ticks of player attacks.
    std::vector<std::pair<Ticks, SweepAndPrune>> targets;

    /// Everything that was queued in this tick, in order. It is empty between ticks.
    std::vector<QueuedEffects> effect_queue;
    std::size_t next_effect_index = 0; ///< Of the first entry that has not been applied.

    // Scratch space, reused to avoid allocation in every tick.
    std::vector<PendingEffect> pending_effects;

    SweepAndPrune broad_phase;
    std::vector<Vec2> displacements;
    std::vector<Handle> active_monsters;
};

/// One party's dungeon.
struct World {
    /// Starts a run on the first floor. Pass `first_level` if that floor is generated. `game` must outlive the world.
    World(const GameData& game, std::uint64_t seed, std::uint8_t difficulty = 0, const RunConfig& run_config = {},
          std::shared_ptr<const Level> first_level = {});
    /// Resumes from a copied or loaded state.
    World(const GameData& game, WorldState loaded_state, std::shared_ptr<const Level> current_level = {});

    const Level& get_level() const { return generated_level ? *generated_level : data.floors[state.floor_index]; }
    const Terrain& get_terrain() const { return caches->terrain; }
    const Difficulty& get_difficulty() const { return content.rules.difficulties[state.difficulty]; }
    Fixed get_stat_multiplier(const CreatureDef& monster) const {
        return monster.is_boss ? get_level().boss_stat_multiplier : get_level().stat_multiplier;
    }
    /// Whether the brightness at `monster` is at least its light limit.
    bool is_lit(const Actor& monster) const {
        return has_light(monster.position, content[monster.kind].ai.light_threshold);
    }
    /// Whether any cell within `radius` of `position` has at least `brightness`. Uses the light positions from the end
    /// of the last tick.
    bool has_light(Vec2 position, int brightness, int radius = 0) const {
        return caches->light.is_lit(get_terrain(), Cell::from_point(position), brightness, radius);
    }
    /// Returns null unless a player is present in `slot`.
    const Player* find_present_player(PlayerSlot slot) const {
        return slot < state.players.size() && state.players[slot].is_present ? &state.players[slot] : nullptr;
    }
    Player* find_present_player(PlayerSlot slot) {
        return const_cast<Player*>(std::as_const(*this).find_present_player(slot));
    }

    /// Adds an event, stamped with the current tick.
    void emit_event(Event event);
    std::uint32_t allocate_serial() { return state.next_serial++; }

    const GameData& data;
    const Content& content;
    WorldState state;
    std::shared_ptr<const Level> generated_level; ///< The current floor, if generated or loaded from a save.
    std::optional<WorldCaches> caches;            ///< Most of a world's memory. May be dropped while paused.
    std::vector<Event> events;                    ///< Consumed by the caller; not part of the state.
};

/// Prefetches the creatures' memory. On a busy server it has left the CPU cache since the last tick, and sequential
/// cache misses would take longer than the tick itself.
void prefetch_entities(const World& world);

/// Rebuilds the caches from the state, if they were dropped.
void restore_caches(World& world);
/// Brings light and paths up to date with the state.
void refresh_caches(World& world);

} // namespace bk
