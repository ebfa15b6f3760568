#pragma once

#include "client/render/scene_renderer.hpp"
#include "common/replication/scene.hpp"

namespace bk {

/// Marks each pending area attack on the floor. A mark fills from its origin, and is full at the moment of impact.
void draw_warnings(SceneRenderer& renderer, const Content& content, const Scene& scene);

} // namespace bk
