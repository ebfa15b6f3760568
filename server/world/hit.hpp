#pragma once

#include "common/content/content.hpp"
#include "common/core/slot_array.hpp"
#include "common/sim/input.hpp"

namespace bk {

/// A player, a monster, or neither, as for a trap. Anything but a player is on the monsters' side.
struct CombatantId {
    std::optional<PlayerSlot> slot;
    Handle monster;
};

/// Who causes an effect, where, and with what modifiers.
struct EffectContext {
    CombatantId owner;
    Angle aim;
    AbilityModifiers modifiers;
    std::optional<Vec2> origin; ///< Unset for an effect that starts at its owner.
    CombatantId target;         ///< The other creature in the event of a trigger or a reaction.
    bool can_revive = false;    ///< A heal revives its owner, since the event is that it was downed.

    bool is_triggered() const { return modifiers.trigger_depth > 0; }
};

struct Hit {
    Fixed damage;
    Angle angle; ///< The direction of travel.
    Fixed knockback;
    CombatantId source;
    Tags tags = 0;
    std::optional<StatusId> status;
    std::optional<AbilityId> ability;
    std::uint8_t trigger_depth = 0;
    std::optional<PlayerSlot> partner_slot; ///< Is credited with the damage too.
    bool is_unavoidable = false;            ///< It passes a guard, a shield and the immunity after an earlier hit.
    std::optional<Ticks> view_tick;         ///< A monster's shield and the hit effect's position are rewound to it.
};

/// Returns `damage` times `factor`, up to a limit that leaves room for further arithmetic.
constexpr Fixed scale_damage(Fixed damage, Fixed factor) {
    return Fixed::from_raw(std::min<std::int64_t>(std::int64_t{damage.raw} * factor.raw / Fixed::ONE, (3000_fx).raw));
}

/// `attack` is the definition of an area, a projectile or another effect that has damage and a payload.
template <class Attack>
Hit make_hit(const Content& content, const Attack& attack, CombatantId source, const AbilityModifiers& modifiers,
             Angle angle) {
    constexpr Tags KIND_TAG = std::same_as<Attack, AreaDef>         ? AREA_TAG
                              : std::same_as<Attack, ProjectileDef> ? PROJECTILE_TAG
                                                                    : 0;
    Hit hit{.damage = scale_damage(attack.damage, modifiers.damage),
            .angle = angle,
            .source = source,
            .tags = KIND_TAG | modifiers.tags | content.get_payload_tags(attack.payload),
            .status = attack.payload.status,
            .ability = modifiers.ability,
            .trigger_depth = modifiers.trigger_depth,
            .partner_slot = modifiers.partner_slot};
    if constexpr (requires { attack.knockback; }) {
        hit.knockback = attack.knockback * modifiers.knockback;
    }
    return hit;
}

/// Returns the direction from `origin` to `victim`, or `aim` if the two are equal.
inline Angle get_radial_angle(Vec2 origin, Angle aim, Vec2 victim) {
    return victim == origin ? aim : get_vector_angle(victim - origin);
}

} // namespace bk
