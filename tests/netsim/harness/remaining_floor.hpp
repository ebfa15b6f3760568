#pragma once

#include "server/world/world.hpp"

namespace bk {

/// Returns the unfinished part of the floor of `world` as a level that starts at `start_position`, with the party's
/// keys placed there as pickups.
Level build_remaining_level(const World& world, Vec2 start_position);

} // namespace bk
