#pragma once

#include "common/sim/actor.hpp"

namespace bk {

// What an actor's passive, relics, weapons and statuses do to its stats and abilities.

/// Calls `visit` with each Traits that the actor has, once for each copy or stack, in a fixed order.
void visit_traits(const Content& content, const Actor& actor, auto visit) {
    visit(content[actor.kind].passive);
    for (const WeaponSlot& weapon : actor.weapons) {
        if (weapon.item) {
            visit(content[*weapon.item].traits);
        }
    }
    for (const ItemId relic : actor.relics) {
        visit(content[relic].traits);
    }
    for (const ActiveStatus& active : actor.statuses) {
        for (int stack_index = 0; stack_index < active.stack_count; ++stack_index) {
            visit(content[active.status].traits);
        }
    }
}

void refresh_stat_cache(const Content& content, const Actor& actor);

inline const StatCache& get_stat_cache(const Content& content, const Actor& actor) {
    if (!actor.stat_cache.is_valid || actor.stat_cache.is_shuttered != actor.is_shuttered) {
        refresh_stat_cache(content, actor);
    }
    return actor.stat_cache;
}

inline Fixed get_stat(const Content& content, const Actor& actor, Stat stat) {
    return get_stat_cache(content, actor).values[static_cast<std::size_t>(stat)];
}

inline bool has_required_item(const Actor& actor, std::optional<ItemId> item) {
    return !item ||
           std::ranges::count(actor.relics, *item) + std::ranges::count(actor.weapons, item, &WeaponSlot::item) > 0;
}

/// Calls `visit` with each modifier that applies to the ability in `slot`.
void visit_ability_modifiers(const Content& content, const Actor& actor, int slot, auto visit) {
    if (!get_stat_cache(content, actor).has_ability_modifiers) {
        return;
    }
    const AbilityId ability = get_slot_ability_id(content, actor, slot);
    visit_traits(content, actor, [&](const Traits& traits) {
        for (const AbilityModifierDef& modifier_def : traits.ability_modifiers) {
            if (((modifier_def.tags & content[ability].selector_tags) != 0 ||
                 std::ranges::count(modifier_def.abilities, ability) > 0) &&
                has_required_item(actor, modifier_def.required_item)) {
                visit(modifier_def);
            }
        }
    });
}

/// Combines the modifiers of the ability in `slot` with the actor's stats and its weapon level.
AbilityModifiers compute_modifiers(const Content& content, const Actor& actor, int slot);

/// Sets health, stamina and mana to their maxima.
void fill_resources(const Content& content, Actor& actor);
/// Adds `amount`, scaled by the Healing stat, up to the maximum. Returns the gain, which is 0 for a downed actor.
Fixed heal_actor(const Content& content, Actor& actor, Fixed amount);

/// Returns null unless the actor has `status`.
const ActiveStatus* find_status(const Actor& actor, StatusId status);
/// `duration_factor` scales its duration. If the list is full, the status that would end first is replaced.
void add_status(const Content& content, Actor& actor, StatusId status, std::optional<PlayerSlot> source = {},
                Fixed duration_factor = 1_fx);
void remove_status(Actor& actor, StatusId status);
bool is_stunned(const Content& content, const Actor& actor);

} // namespace bk
