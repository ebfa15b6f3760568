#pragma once

#include "client/render/light_field.hpp"
#include "client/ui/canvas.hpp"

namespace bk {

/// Draws the explored part of the floor, with its doors, chests, checkpoints, portals, exit and players.
void draw_map(Canvas& canvas, const Terrain& terrain, const Scene& scene, const LightField& light,
              std::string_view local_label);

} // namespace bk
