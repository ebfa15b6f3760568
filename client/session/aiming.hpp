#pragma once

#include "common/replication/scene.hpp"
#include "common/sim/input.hpp"
#include "common/sim/terrain.hpp"

namespace bk {

// First-person aiming. The server is independent of the client's view mode.

/// Converts `input`, in which up is north, so that up is `facing`. A projectile inherits part of its caster's velocity,
/// so during a cast the aim is offset to make it fly straight along `facing`.
Input make_input_relative_to_facing(Angle facing, Input input, const Content& content, const Actor& local_player);

/// Returns the position of the first creature or obstacle along `facing`, or else the end of the ray.
Vec2 find_look_target(const Terrain& terrain, const Scene& scene, Angle facing);

} // namespace bk
