#pragma once

#include "server/world/combatant.hpp"

namespace bk {

// Triggers and reactions only queue their effects. A later phase of the tick applies them, in order.

/// The longest sequence in which each trigger or reaction causes the next.
constexpr int MAX_TRIGGER_DEPTH = 3;
/// Further entries are dropped.
constexpr std::size_t MAX_QUEUED_EFFECTS_PER_TICK = 256;

/// Queues `effects` for `owner`, as caused by something at `cause_depth`. Returns the entry's context for the caller to
/// complete, or null if nothing was queued.
EffectContext* queue_effects(World& world, CombatantId owner, std::span<const Effect> effects, int cause_depth);

/// Queues the effects of each of `owner`'s triggers for `event` that is ready and whose requirements hold.
void fire_triggers(World& world, TriggerEvent event, const Combatant& owner,
                   const std::optional<Combatant>& target = {}, const Hit& hit = {});

/// Fires the triggers for intervals, and for entering light or the dark.
void fire_periodic_triggers(World& world);

} // namespace bk
