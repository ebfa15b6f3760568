#pragma once

#include "server/world/world.hpp"

namespace bk {

// What attacks do to walls, props and the floor. `hit` is the one that the attack deals to a creature.

/// Breaks walls and props, ignites or extinguishes braziers, and converts and spills surfaces.
void apply_area_to_terrain(World& world, const AreaDef& area, Vec2 from, Angle aim, const Hit& hit);

/// Breaks the prop that stopped a projectile at `age`, and converts the surface there.
void apply_impact_to_terrain(World& world, const Trajectory& trajectory, Ticks age, const Hit& hit);

} // namespace bk
