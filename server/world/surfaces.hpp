#pragma once

#include "server/world/world.hpp"

#include <functional>

namespace bk {

// A surface, such as an oil slick, is a tile change that expires.

/// Beyond this many covered cells, the oldest surface disappears early.
constexpr std::size_t MAX_SURFACE_CELLS = 256;

/// Covers the floor within `area` with its surface.
void spill_surface(World& world, const AreaDef& area, Vec2 from, Angle aim);

/// Converts each surface that `is_hit` selects a cell of, if it has a conversion for one of the tags of `hit`.
void convert_surfaces(World& world, const Hit& hit, const std::function<bool(Cell)>& is_hit);

void expire_surfaces(World& world);

} // namespace bk
