#pragma once

#include "server/world/world.hpp"

namespace bk {

/// Computes an Input for each monster, of the same type that a player sends, and steps the monster with it.
void run_monsters(World& world);

} // namespace bk
