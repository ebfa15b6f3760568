#pragma once

#include "server/world/record.hpp"
#include "server/world/world.hpp"

namespace bk {

/// Applies the valid `commands`, and ignores the others.
void apply_item_commands(World& world, std::span<const PlayerItemCommand> commands);

/// Offers each player a relic for every completed floor for which they have not picked one, and opens the shop to
/// players near the start of a floor.
void update_camps(World& world);

} // namespace bk
