#pragma once

#include "common/content/level_source.hpp"

namespace bk {

// Editing operations on a LevelSource. Anything outside the map is ignored.

void paint_area(LevelSource& level_source, CellRect area, TileId tile);
/// Paints a line with no gaps, however far apart `from` and `to` are.
void paint_line(LevelSource& level_source, Cell from, Cell to, TileId tile);
/// Replaces the connected region of identical tiles that contains `from`.
void flood_fill(LevelSource& level_source, Cell from, TileId tile);

/// Returns the tiles and objects in `area` as a separate LevelSource.
LevelSource copy_area(const LevelSource& level_source, CellRect area);
/// Pasted objects whose names are in use are renamed, and the links among them are updated.
void paste_area(LevelSource& level_source, const LevelSource& fragment, Cell corner);

/// Links to the removed objects remain: pasting restores them, and otherwise they are reported.
void cut_area(LevelSource& level_source, CellRect area, TileId fill_tile);

// These remove the links to the objects too.
void remove_object(LevelSource& level_source, std::size_t index);
void remove_objects(LevelSource& level_source, CellRect area);

/// Makes `area`, which may extend beyond the map, the whole map.
void resize_level(LevelSource& level_source, CellRect area, TileId fill_tile);

/// A blank `value` removes the property.
void set_property(Properties& properties, const std::string& key, std::string_view value);

/// Returns null if `cell` has no tile override.
const Placement* find_tile_override(const LevelSource& level_source, Cell cell);
void set_tile_property(LevelSource& level_source, Cell cell, const std::string& key, std::string_view value);

} // namespace bk
