#pragma once

#include "common/sim/terrain.hpp"

namespace bk {

struct MoveResult {
    Vec2 end;
    bool is_blocked_x = false; ///< The last step along that axis was undone.
    bool is_blocked_y = false;
};

/// Moves `body` in small interleaved x and y steps. A colliding step is undone while the other axis continues, so the
/// body slides along walls and never tunnels, for any `displacement`.
MoveResult slide_body(const Terrain& terrain, const Body& body, Vec2 displacement);

/// Whether `body` can move in a straight line to within `stop_distance` of `to`.
bool is_path_clear(const Terrain& terrain, const Body& body, Vec2 to, Fixed stop_distance = {}, bool is_flying = false);

/// Returns `body.centre` if it is unobstructed, otherwise the nearest unobstructed position.
Vec2 find_nearest_free_position(const Terrain& terrain, const Body& body);

} // namespace bk
