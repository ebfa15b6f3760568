#pragma once

#include "common/sim/abilities.hpp"
#include "common/sim/terrain.hpp"

namespace bk {

/// The step function shared by the server's players, its monsters and client prediction. Overwrites `world_effects`
/// with the effects outside the actor: areas, projectiles and summons.
void step_actor(const Terrain& terrain, Actor& actor, const Input& input, std::vector<PendingEffect>& world_effects);

/// Moves `actor` by `displacement` as far as walls allow, and zeroes its velocity on each blocked axis.
void displace_actor(const Terrain& terrain, Actor& actor, Vec2 displacement);

} // namespace bk
