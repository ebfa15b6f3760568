#pragma once

#include "server/world/world.hpp"

namespace bk {

/// Gradually pushes overlapping monsters away from each other and from players. Players and bosses are not moved.
void separate_monsters(World& world);

} // namespace bk
