#pragma once

#include "server/world/world.hpp"

namespace bk {

/// Applies an effect of an ability, a trigger or a reaction, for any owner. It may spawn monsters.
void apply_effect(World& world, const EffectContext& context, const Effect& effect);

/// Applies the queued effects in order, including those that they queue in turn.
void apply_queued_effects(World& world);

/// Applies the remaining queued effects, and resets the tick's budget.
void finish_effect_queue(World& world);

} // namespace bk
