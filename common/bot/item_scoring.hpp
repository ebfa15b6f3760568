#pragma once

#include "common/sim/traits.hpp"

#include <set>

namespace bk {

/// What a set of abilities and traits can put on a hit.
struct AttackSummary {
    void add_effects(const Content& content, std::span<const Effect> effects);
    void add_ability(const Content& content, const AbilityDef& ability);

    Tags tags = 0;
    std::set<StatusId> statuses;
};

/// Whether any of the actor's traits needs the dark or a shuttered lantern.
bool prefers_darkness(const Content& content, const Actor& actor);

/// Estimates, from its definition, how much a relic or a weapon adds to the actor's build. It is worth having if the
/// result is positive. Any other item scores 1.
int score_item(const Content& content, const Actor& actor, ItemId item);

} // namespace bk
