#pragma once

#include "server/world/world.hpp"

namespace bk {

/// Wakes `monster` when a lit player is near and visible, selects its target, and puts it to sleep when it loses the
/// target.
void select_target(World& world, Monster& monster);

/// Returns the destination of an awake `monster`: its target, or a visible burning brazier if it seeks braziers.
Vec2 get_goal_position(const World& world, const Monster& monster);

} // namespace bk
