#pragma once

#include "server/world/world.hpp"

namespace bk {

// These start an attack on the players, by a monster or by a trap. A player is hit only once their view tick reaches
// it.
void begin_monster_attack(World& world, const EffectContext& context, AreaId id, Vec2 origin);
void begin_monster_attack(World& world, const EffectContext& context, ProjectileId id, Vec2 origin);

/// Advances monster projectiles by one tick, emits events for area attacks that activate, and erases attacks that are
/// older than every view tick.
void advance_monster_attacks(World& world);

/// Returns the earliest view tick that `player` may claim. View ticks never decrease or lag by more than `MAX_REWIND`.
Ticks get_min_view_tick(const World& world, const Player& player);

/// Hit-tests the current state of `player` against every area attack and projectile from the last view tick to
/// `view_tick`.
void resolve_hits_until(World& world, Player& player, Ticks view_tick);

/// Resolves hits for players whose inputs are more than `MAX_REWIND` ticks late.
void resolve_overdue_hits(World& world);

} // namespace bk
