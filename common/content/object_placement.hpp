#pragma once

#include "common/content/level_source.hpp"

namespace bk {

/// Adds `placements` to `level`, whose tiles must already be set, and reports the invalid ones.
void place_objects(Level& level, std::span<const Placement> placements, const Content& content,
                   const SourceLocation& file_location, Diagnostics& diagnostics);

/// Returns the properties that an object of `type` supports.
std::vector<std::string> get_supported_properties(const Content& content, std::string_view type);

/// Returns null if `type` is not a prop.
const PropDef* find_prop_definition(const Content& content, std::string_view type);

/// Doors and crates block whole tiles, so their `position` is snapped to the tile grid. Other props are not moved.
Vec2 snap_to_grid(const PropDef& prop, Vec2 position);

} // namespace bk
