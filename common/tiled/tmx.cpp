#include "common/tiled/tmx.hpp"

#include "common/tiled/tiled_files.hpp"
#include "common/tiled/tmx_layers.hpp"

#include <fmt/format.h>

namespace bk {
namespace {

constexpr int MAX_SIDE = Grid<TileId>::MAX_SIDE_LENGTH;

std::optional<std::string> find_map_format_error(pugi::xml_node map) {
    if (const std::string_view orientation = map.attribute("orientation").as_string(); orientation != "orthogonal") {
        return fmt::format("the map's orientation is '{}', but must be orthogonal", orientation);
    }
    const int width = map.attribute("tilewidth").as_int();
    const int height = map.attribute("tileheight").as_int();
    if (width != TILE_PIXELS || height != TILE_PIXELS) {
        return fmt::format("the map's tiles are {0} by {1} pixels, but must be {2} by {2}", width, height, TILE_PIXELS);
    }
    return std::nullopt;
}

struct MapReader {
    const XmlFile& file;
    const Tilesets& tilesets;
    const TmxLayers& layers;
    const Content& content;
    TiledFiles& tiled_files;
    Diagnostics& diagnostics = tiled_files.get_diagnostics();
    LevelSource level_source{};
    std::map<std::uint32_t, std::optional<TileId>> tile_ids_by_gid{};

    /// Sizes the tile grid. An infinite map's size is the bounding box of its tiles.
    bool measure_map() {
        const pugi::xml_node map = file.get_root();
        Cell size{map.attribute("width").as_int(), map.attribute("height").as_int()};
        if (map.attribute("infinite").as_bool()) {
            std::optional<CellRect> tile_bounds;
            const auto extend_bounds = [&](Cell cell, std::uint32_t /*gid*/) {
                tile_bounds = tile_bounds.value_or(CellRect{cell, cell}).get_bounding_union({cell, cell});
            };
            if (!std::ranges::all_of(layers.tiles, [&](const TmxLayer& layer) {
                    return visit_gids(file, layer, diagnostics, extend_bounds);
                })) {
                return false;
            }
            level_source.origin = tile_bounds.value_or(CellRect{}).first;
            size = tile_bounds.value_or(CellRect{}).size();
        }
        if (!CellRect{{1, 1}, {MAX_SIDE, MAX_SIDE}}.contains(size)) {
            diagnostics.add_error(
                file.get_location(map),
                fmt::format("the map is {} by {} tiles, but each side must be from 1 to {}", size.x, size.y, MAX_SIDE));
            return false;
        }
        level_source.tiles = {size.x, size.y, content.rules.empty_tile};
        return true;
    }

    std::optional<TileId> resolve_tile(std::uint32_t gid, pugi::xml_node layer, Cell cell) const {
        const TilesetTile* tile = tilesets.find_tile(gid);
        if (tile == nullptr || tile->type.empty()) {
            diagnostics.add_error(
                file.get_location(layer),
                fmt::format(
                    "the tile at {}, {} has no definition; in its tileset, set its type to the name of a [tile]",
                    cell.x, cell.y));
            return std::nullopt;
        }
        for (const auto& [name, value] : remove_empty_properties(tile->properties)) {
            if (resembles_known_property(name)) {
                diagnostics.add_warning(tile->location,
                                        fmt::format("the property '{}' has no effect in a tile layer; set it in "
                                                    "[tile.{}], or place a 'tile' object",
                                                    name, tile->type));
            }
        }
        if (std::max(std::abs(tile->offset.x), std::abs(tile->offset.y)) >= TILE_PIXELS / 2.0) {
            diagnostics.add_warning(tile->location,
                                    "the tileset's drawing offset has no effect in a tile layer, so Tiled draws "
                                    "this tile in another cell than the game does");
        }
        const auto id = find_id_by_name<TileId>(content.tiles, tile->type);
        if (!id) {
            diagnostics.report_unknown_name(tile->location, "tile", tile->type, collect_names(content.tiles));
        }
        return id;
    }

    bool read_tiles(const TmxLayer& layer) {
        return visit_gids(file, layer, diagnostics, [&](Cell map_cell, std::uint32_t gid) {
            if (const Cell cell = map_cell - level_source.origin; level_source.tiles.contains(cell)) {
                const auto [tile, is_new] = tile_ids_by_gid.try_emplace(gid & GID_MASK);
                tile->second = is_new ? resolve_tile(gid, layer.node, map_cell) : tile->second;
                level_source.tiles[cell] = tile->second.value_or(level_source.tiles[cell]);
            }
        });
    }

    void read_object(pugi::xml_node node, PixelVector offset, std::size_t source_index) {
        std::optional<TiledObject> object = tiled_files.resolve_object(file, node, tilesets);
        if (!object) {
            return;
        }
        if (object->type.empty()) {
            diagnostics.add_warning(file.get_location(node), "this object has no type, so it is ignored");
            return;
        }
        if (object->rotation != 0) {
            diagnostics.add_error(file.get_location(node),
                                  "objects cannot be rotated; for a door in a side wall, use one such as door_side");
        }
        const PixelVector centre{node.attribute("x").as_double() + object->get_centre_offset().x + offset.x -
                                     level_source.origin.x * TILE_PIXELS,
                                 node.attribute("y").as_double() + object->get_centre_offset().y + offset.y -
                                     level_source.origin.y * TILE_PIXELS};
        level_source.placements.push_back({std::move(object->type), std::move(object->name),
                                           convert_pixels_to_tiles(centre), std::move(object->properties),
                                           file.get_location(node), source_index});
    }

    bool read_objects() {
        std::size_t object_count = 0;
        for (const TmxLayer& layer : layers.objects) {
            for (const pugi::xml_node object : layer.node.children("object")) {
                if (++object_count > MAX_PLACEMENTS) {
                    diagnostics.add_error(file.get_location(object),
                                          fmt::format("a level may have at most {} objects", MAX_PLACEMENTS));
                    return false;
                }
                read_object(object, layer.offset, object_count);
            }
        }
        return true;
    }
};

std::optional<LevelSource> parse_level_source(const XmlFile& file, const Content& content, TiledFiles& tiled_files) {
    if (file.get_root().empty() || content.tiles.empty()) {
        return std::nullopt;
    }
    if (const std::optional<std::string> reason = find_map_format_error(file.get_root())) {
        tiled_files.get_diagnostics().add_error(file.get_location(file.get_root()), *reason);
        return std::nullopt;
    }
    const std::optional<Tilesets> tilesets = tiled_files.load_tilesets(file);
    const std::optional<TmxLayers> layers = read_tmx_layers(file, tiled_files.get_diagnostics());
    if (!tilesets || !layers) {
        return std::nullopt;
    }
    MapReader reader{file, *tilesets, *layers, content, tiled_files};
    reader.level_source.properties = remove_empty_properties(read_tiled_properties(file.get_root()));
    const bool is_complete =
        reader.measure_map() &&
        std::ranges::all_of(layers->tiles, [&](const TmxLayer& layer) { return reader.read_tiles(layer); }) &&
        reader.read_objects();
    return is_complete ? std::optional(std::move(reader.level_source)) : std::nullopt;
}

} // namespace

std::optional<LevelSource> read_level_source(const TmxSource& source, const Content& content, const DataFiles& files,
                                             Diagnostics& diagnostics) {
    TiledFiles tiled_files(files, diagnostics);
    return parse_level_source(XmlFile(source.path, source.text, "map", diagnostics), content, tiled_files);
}

std::vector<LevelSource> read_level_sources(std::string_view directory, const Content& content, const DataFiles& files,
                                            Diagnostics& diagnostics) {
    TiledFiles tiled_files(files, diagnostics);
    std::vector<LevelSource> level_sources;
    for (const DataFiles::Entry& entry : files.list_files(directory, ".tmx")) {
        if (std::optional<LevelSource> level_source =
                parse_level_source(XmlFile(files, entry.path, "map", diagnostics), content, tiled_files)) {
            resolve_level(*level_source, content, {entry.path.string()}, diagnostics);
            if (level_source->properties.contains("might") || level_source->properties.contains("boss_might")) {
                diagnostics.add_warning({entry.path.string()},
                                        "a room's 'might' and 'boss_might' have no effect; the depth "
                                        "sets them");
            }
            level_sources.push_back(std::move(*level_source));
        }
    }
    return level_sources;
}

Level read_level(const std::filesystem::path& path, const Content& content, const DataFiles& files,
                 Diagnostics& diagnostics) {
    const std::size_t initial_error_count = diagnostics.errors.size();
    const XmlFile file(files, path, "map", diagnostics);
    TiledFiles tiled_files(files, diagnostics);
    std::optional<LevelSource> level_source = parse_level_source(file, content, tiled_files);
    if (!level_source) {
        return {path.string()};
    }
    if (diagnostics.errors.size() > initial_error_count) {
        // With tiles missing, every object would be reported as inside a wall.
        const auto floor = std::ranges::find(content.tiles, false, &TileDef::is_solid);
        level_source->tiles.fill(
            {static_cast<std::uint16_t>((floor - content.tiles.begin()) % std::ssize(content.tiles))});
    }
    return resolve_level(*level_source, content, file.get_location(file.get_root()), diagnostics);
}

} // namespace bk
