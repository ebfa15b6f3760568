#pragma once

#include "common/sim/traits.hpp"

namespace bk {

/// An effect on the world outside the actor that caused it, with the modifiers from that actor's traits.
struct PendingEffect {
    Effect effect;
    AbilityModifiers modifiers;
    Angle aim;
};

/// Applies `effect` if it changes only its owner, `actor`. Returns false for any other effect.
bool try_apply_own_effect(const Content& content, Actor& actor, const Effect& effect, Angle aim);

bool can_afford_ability(const Content& content, const Actor& actor, int slot);
/// Whether the ability in `slot` is off cooldown, affordable and meets its precondition. Ignores other active
/// abilities.
bool is_ability_ready(const Content& content, const Actor& actor, int slot);

/// Advances the active abilities by one step, then starts those that `input` requests, highest priority first. Applies
/// effects on `actor` itself, and appends all others to `world_effects`.
void run_abilities(const Content& content, Actor& actor, const Input& input, std::vector<PendingEffect>& world_effects);

} // namespace bk
