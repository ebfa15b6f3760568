#pragma once

#include "server/world/combatant.hpp"

namespace bk {

enum class HitResult : std::uint8_t {
    Missed, ///< The target was down or immune.
    Deflected,
    Landed
};

/// The one damage function, for players and monsters. In order, it applies shields, reactions, critical hits, damage
/// rules, the damage and knockback, the status and the triggers. A player's hit also wakes a monster.
HitResult apply_hit(World& world, const Combatant& target, Hit hit);

/// `killer` is nullopt if no player killed it.
void kill_monster(World& world, Monster& monster, std::optional<PlayerSlot> killer);

void heal_combatant(World& world, const Combatant& target, Fixed amount);

/// Applies the healing and the status that `area` has for its owner's side.
void apply_area_to_allies(World& world, bool is_player_side, const AreaDef& area, Vec2 from, Angle aim);

/// Twice a second, deals the damage of each status, and lets statuses react with the ground.
void apply_periodic_damage(World& world);

} // namespace bk
