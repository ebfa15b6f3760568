#pragma once

#include "server/world/world.hpp"

namespace bk {

/// Adds a sleeping monster at the free position nearest to `position`.
Monster& spawn_monster(World& world, CreatureId kind, Vec2 position);

/// Spawns monsters around the one with `handle`, up to the limit of `effect`.
void summon_monsters(World& world, Handle handle, const Summon& effect);
void teleport_monster(World& world, Monster& monster, const Blink& effect);

/// Steps one monster with the `input` from its AI. A summon may relocate every monster in memory.
void step_monster(World& world, Handle handle, const Input& input);

bool is_twin_dead(const World& world, CreatureId kind);

/// Removes dead monsters once clients have had time to show the death animation.
void despawn_corpses(World& world);

/// Resets living monsters to their initial positions, asleep and at full health, and removes summoned monsters. A dead
/// twin respawns if the other twin is alive.
void reset_monsters(World& world);

/// Records positions and shields at the end of the tick, for lag compensation.
void record_lag_history(World& world);

} // namespace bk
