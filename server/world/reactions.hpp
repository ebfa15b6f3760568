#pragma once

#include "server/world/combatant.hpp"

namespace bk {

/// Starts each reaction between `hit` and a status of `target`, and applies its damage factor and tags to `hit`.
void apply_reactions(World& world, const std::optional<Combatant>& source, const Combatant& target, Hit& hit);

} // namespace bk
