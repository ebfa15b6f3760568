#pragma once

#include "common/content/game_data.hpp"
#include "server/procgen/room_decorator.hpp"

namespace bk {

/// Assigns a template to each room of `plan`, positions the rooms, and carves corridors between the midpoints of their
/// sides.
LevelSource build_floor(const FloorPlan& plan, const RoomTemplates& templates, const RoomDecorator& decorator);

} // namespace bk
