#pragma once

#include "server/world/world.hpp"

namespace bk {

/// A trigger's area or projectile is dropped while its owner has this many of that kind.
constexpr std::size_t MAX_ATTACKS_PER_PLAYER = 96;

Projectile make_player_projectile(World& world, const Trajectory& trajectory, const AbilityModifiers& modifiers,
                                  bool is_predicted);

void begin_player_attack(World& world, Player& player, const EffectContext& context, AreaId id);
void begin_player_attack(World& world, Player& player, const EffectContext& context, ProjectileId id);

/// Steps the player's area attacks and projectiles against monster positions at `view_tick`.
void advance_player_attacks(World& world, Player& player, Ticks view_tick);

} // namespace bk
