#pragma once

#include "common/replication/scene.hpp"
#include "common/sim/terrain.hpp"

namespace bk {

/// Presses `button`, unless it is still held from the last step: a press counts only after a release.
void tap_button(const Actor& actor, Button button, Input& input);

/// Returns the nearest visible monster that is awake, or asleep and near if `include_sleeping`; null if there is none.
const VisibleCreature* select_enemy(const Terrain& terrain, const Scene& scene, bool include_sleeping);

/// Walks straight into the range of its primary attack on `enemy`. Returns false if the path is blocked.
bool try_approach_enemy(const Terrain& terrain, const Scene& scene, const VisibleCreature& enemy, Input& input);

/// Aims at `enemy` and uses the abilities that are in range, reserving enough stamina for a roll.
void attack_enemy(const Terrain& terrain, const Scene& scene, const VisibleCreature& enemy, Input& input);

/// Whether the actor's traits reward fighting `enemy`, which may be null, with the lantern shuttered.
bool should_fight_shuttered(const Content& content, const Actor& actor, const VisibleCreature* enemy);

/// Uses a potion or a healing ability when health or mana is low.
void use_recovery_abilities(const Content& content, const Actor& actor, Input& input);

} // namespace bk
