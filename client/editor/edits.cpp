#include "client/editor/edits.hpp"

#include "client/editor/links.hpp"
#include "common/core/text.hpp"

#include <functional>

namespace bk {
void paint_area(LevelSource& level_source, CellRect area, TileId tile) {
    for (const Cell cell : area.get_intersection(level_source.tiles.get_bounds())) {
        level_source.tiles[cell] = tile;
    }
}

void paint_line(LevelSource& level_source, Cell from, Cell to, TileId tile) {
    for (Cell cell = from; cell != to;) {
        const Cell remaining = to - cell;
        cell = cell + (std::abs(remaining.x) > std::abs(remaining.y) ? Cell{remaining.x < 0 ? -1 : 1, 0}
                                                                     : Cell{0, remaining.y < 0 ? -1 : 1});
        paint_area(level_source, {cell, cell}, tile);
    }
    paint_area(level_source, {from, from}, tile);
}

void flood_fill(LevelSource& level_source, Cell from, TileId tile) {
    const TileId old_tile = level_source.tiles.value_or(from, tile);
    for (std::vector pending_cells{from}; old_tile != tile && !pending_cells.empty();) {
        const Cell cell = pending_cells.back();
        pending_cells.pop_back();
        if (level_source.tiles.value_or(cell, tile) == old_tile) {
            level_source.tiles[cell] = tile;
            std::ranges::transform(ORTHOGONAL_STEPS, std::back_inserter(pending_cells),
                                   [&](Cell step) { return cell + step; });
        }
    }
}

LevelSource copy_area(const LevelSource& level_source, CellRect area) {
    LevelSource fragment = level_source;
    resize_level(fragment, area.get_intersection(level_source.tiles.get_bounds()), {});
    for (Placement& placement : fragment.placements) {
        placement.source_index = 0;
    }
    return fragment;
}

void paste_area(LevelSource& level_source, const LevelSource& fragment, Cell corner) {
    for (const Cell cell : fragment.tiles.get_bounds()) {
        paint_area(level_source, {corner + cell, corner + cell}, fragment.tiles[cell]);
    }
    std::erase_if(level_source.placements, [&](const Placement& placement) {
        return placement.type == TILE_OVERRIDE_TYPE &&
               fragment.tiles.contains(Cell::from_point(placement.position) - corner);
    });
    const std::size_t first_pasted_index = level_source.placements.size();
    for (Placement placement : fragment.placements) {
        placement.position += corner.get_corner();
        if (level_source.tiles.contains(Cell::from_point(placement.position))) {
            level_source.placements.push_back(std::move(placement));
        }
    }
    const std::span placements(level_source.placements);
    for (Placement& added : placements.subspan(first_pasted_index)) {
        if (!added.name.empty() &&
            std::ranges::count(placements.first(first_pasted_index), added.name, &Placement::name) > 0) {
            const std::string old_name = std::exchange(added.name, make_unique_name(level_source, added.type));
            redirect_references(placements.subspan(first_pasted_index), old_name, added.name);
        }
    }
}

void remove_object(LevelSource& level_source, std::size_t index) {
    const std::string name = level_source.placements[index].name;
    level_source.placements.erase(level_source.placements.begin() + static_cast<std::ptrdiff_t>(index));
    if (!name.empty() && std::ranges::count(level_source.placements, name, &Placement::name) == 0) {
        redirect_references(level_source.placements, name, "");
    }
}

void remove_objects(LevelSource& level_source, CellRect area) {
    for (std::size_t end_index = level_source.placements.size(); end_index > 0; --end_index) {
        if (area.contains(Cell::from_point(level_source.placements[end_index - 1].position))) {
            remove_object(level_source, end_index - 1);
        }
    }
}

void cut_area(LevelSource& level_source, CellRect area, TileId fill_tile) {
    std::erase_if(level_source.placements,
                  [&](const Placement& placement) { return area.contains(Cell::from_point(placement.position)); });
    paint_area(level_source, area, fill_tile);
}

void resize_level(LevelSource& level_source, CellRect area, TileId fill_tile) {
    Grid<TileId> tiles(area.size().x, area.size().y);
    for (const Cell cell : tiles.get_bounds()) {
        tiles[cell] = level_source.tiles.value_or(area.first + cell, fill_tile);
    }
    level_source.tiles = std::move(tiles);
    level_source.origin = level_source.origin + area.first;
    std::erase_if(level_source.placements,
                  [&](const Placement& placement) { return !area.contains(Cell::from_point(placement.position)); });
    for (Placement& placement : level_source.placements) {
        placement.position = placement.position - area.first.get_corner();
    }
}

void set_property(Properties& properties, const std::string& key, std::string_view value) {
    if (trim_whitespace(value).empty()) {
        properties.erase(key);
    } else {
        properties[key] = trim_whitespace(value);
    }
}

const Placement* find_tile_override(const LevelSource& level_source, Cell cell) {
    const auto found = std::ranges::find_if(level_source.placements, [&](const Placement& placement) {
        return placement.type == TILE_OVERRIDE_TYPE && Cell::from_point(placement.position) == cell;
    });
    return found != level_source.placements.end() ? &*found : nullptr;
}

void set_tile_property(LevelSource& level_source, Cell cell, const std::string& key, std::string_view value) {
    if (find_tile_override(level_source, cell) == nullptr) {
        level_source.placements.push_back({std::string(TILE_OVERRIDE_TYPE), {}, cell.get_centre()});
    }
    const auto index =
        static_cast<std::size_t>(find_tile_override(level_source, cell) - level_source.placements.data());
    set_property(level_source.placements[index].properties, key, value);
    if (level_source.placements[index].properties.empty()) {
        remove_object(level_source, index);
    }
}

} // namespace bk
