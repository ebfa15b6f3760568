#pragma once

#include "server/world/world.hpp"

namespace bk {

/// Returns the direction towards the monster's preferred position relative to `target`, or zero to stand still. Moves
/// directly if the path is clear; otherwise follows a route, queueing a path search when needed.
Vec2 get_move_direction(World& world, Monster& monster, Vec2 target);

/// Runs a limited number of queued path searches, so that many monsters waking at once cannot slow one tick.
void plan_routes(World& world);

} // namespace bk
