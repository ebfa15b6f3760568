#pragma once

#include "common/content/ability_def.hpp"

namespace bk {

/// The modifiers of one use of an ability or a trigger. Factors multiply and counts add, so any relics combine.
struct AbilityModifiers {
    Fixed damage = 1_fx;
    Fixed reach = 1_fx;
    Fixed knockback = 1_fx;
    Fixed cost = 1_fx;
    Fixed cooldown = 1_fx;
    Fixed speed = 1_fx;
    Fixed damage_taken = 1_fx;
    int extra_projectile_count = 0;
    int pierce_count = 0; ///< Monsters that a projectile passes through.
    bool reflects = false;
    bool breaks_walls = false;
    std::optional<SpriteId> sprite; ///< For its projectiles.
    Tags tags = 0;                  ///< Added to its hits.
    // These describe the use, and are not merged.
    std::optional<AbilityId> ability;
    std::uint8_t trigger_depth = 0;           ///< The number of triggers and reactions that led to it.
    std::optional<std::uint8_t> partner_slot; ///< The other player in a team reaction.

    void merge_modifiers(const AbilityModifiers& other) {
        // The limits prevent any combination of relics from overflowing the scaled values.
        const auto multiply_factor = [&](Fixed AbilityModifiers::* factor, Fixed limit) {
            this->*factor = std::clamp(this->*factor * other.*factor, -limit, limit);
        };
        multiply_factor(&AbilityModifiers::damage, 6_fx);
        multiply_factor(&AbilityModifiers::reach, 4_fx);
        multiply_factor(&AbilityModifiers::knockback, 4_fx);
        multiply_factor(&AbilityModifiers::cost, 3_fx);
        multiply_factor(&AbilityModifiers::cooldown, 3_fx);
        multiply_factor(&AbilityModifiers::speed, 3_fx);
        multiply_factor(&AbilityModifiers::damage_taken, 2_fx);
        tags |= other.tags;
        extra_projectile_count = std::min(extra_projectile_count + other.extra_projectile_count, 16);
        pierce_count = std::min(pierce_count + other.pierce_count, 16);
        reflects |= other.reflects;
        breaks_walls |= other.breaks_walls;
        sprite = other.sprite ? other.sprite : sprite;
    }

    /// Returns the increase in sprite scale, in tenths.
    std::uint8_t get_extra_scale() const {
        return static_cast<std::uint8_t>(std::max(0, (reach * 10).round_to_int() - 10));
    }

    /// For the state and content hashes, which no sprite may affect.
    void serialize(auto& archive) {
        archive(damage, reach, knockback, cost, cooldown, speed, damage_taken, extra_projectile_count, tags, ability,
                trigger_depth, partner_slot, pierce_count, reflects, breaks_walls);
    }
};

/// One modification of abilities.
struct AbilityModifierDef {
    std::vector<AbilityId> abilities;
    Tags tags = 0;                       ///< Selects abilities too.
    std::optional<ItemId> required_item; ///< Applies only together with this item.
    AbilityModifiers modifiers;
    std::optional<int> stage_index; ///< The stage to which `effects` are added; by default, the ability's main stage.
    Ticks repeat_interval = 0;
    std::vector<Effect> effects;
};

} // namespace bk
