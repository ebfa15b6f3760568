#pragma once

#include <string>

namespace bk {

/// Returns a TMX map with an embedded tileset, in which GID 1 is wall and GID 2 is flagstone.
std::string make_tmx_map(int width, int height, std::string_view data, std::string_view objects);
/// Returns a walled room as a CSV <data> element.
std::string make_tmx_room(int width, int height);
/// Returns a point object at the centre of the tile at `x`, `y`.
std::string make_tmx_object(std::string_view type, int x, int y);

} // namespace bk
