#include "common/tiled/tmx.hpp"
#include "common/tiled/tmx_layers.hpp"
#include "common/tiled/tmx_palette.hpp"

#include <fmt/format.h>
#include <set>

namespace bk {
namespace {

constexpr const char* BLANK_MAP = R"(<map version="1.8" orientation="orthogonal" renderorder="right-down" width="1" )"
                                  R"(height="1" tilewidth="16" tileheight="16" infinite="0"/>)";

void set_xml_attribute(pugi::xml_node node, const char* name, const auto& value) {
    (node.attribute(name).empty() ? node.append_attribute(name) : node.attribute(name)) = fmt::to_string(value).c_str();
}

void translate_node(pugi::xml_node node, const char* x, const char* y, Vec2 tiles) {
    for (const auto& [name, delta] : {std::pair(x, tiles.x), std::pair(y, tiles.y)}) {
        if (delta != 0_fx) {
            set_xml_attribute(node, name,
                              node.attribute(name).as_double() +
                                  static_cast<double>(delta.raw) * TILE_PIXELS / Fixed::ONE);
        }
    }
}

/// Modifies only the properties that differ, so that the others keep their types.
void update_xml_properties(pugi::xml_node node, const Properties& old_properties, const Properties& new_properties,
                           bool may_inherit) {
    Properties changes = new_properties;
    for (const auto& [key, value] : old_properties) {
        if (changes[key] == value) {
            changes.erase(key);
        }
    }
    for (const auto& [key, value] : changes) {
        pugi::xml_node list =
            node.child("properties").empty() ? node.prepend_child("properties") : node.child("properties");
        pugi::xml_node property = list.find_child([&name = key](pugi::xml_node child) {
            return normalize_property_name(child.attribute("name").as_string()) == name;
        });
        if (value.empty()) {
            list.remove_child(std::exchange(property, {}));
        }
        if (!value.empty() || may_inherit) {
            property = property.empty() ? list.append_child("property") : property;
            property.remove_children();
            set_xml_attribute(property, "name", key);
            set_xml_attribute(property, "value", value);
        }
    }
}

void write_layer(const TmxLayer& layer, const Grid<std::uint32_t>& gids) {
    pugi::xml_node node = layer.node;
    translate_node(node, "offsetx", "offsety", -layer.get_tile_offset().get_corner());
    set_xml_attribute(node, "width", gids.get_width());
    set_xml_attribute(node, "height", gids.get_height());
    std::string csv = "\n";
    for (const Cell cell : gids.get_bounds()) {
        fmt::format_to(std::back_inserter(csv), "{}{}{}", gids[cell], cell == gids.get_bounds().last ? "" : ",",
                       cell.x == gids.get_width() - 1 ? "\n" : "");
    }
    node.remove_child("data");
    pugi::xml_node data = node.append_child("data");
    set_xml_attribute(data, "encoding", "csv");
    data.text() = csv.c_str();
}

struct MapWriter {
    const XmlFile& file;
    const LevelSource& old_source;
    const LevelSource& level_source;
    const Content& content;
    TiledFiles& tiled_files;
    TmxPalette& palette;
    TmxLayers layers = read_tmx_layers(file, tiled_files.get_diagnostics()).value();
    pugi::xml_node map = file.get_root();

    /// Tiled stores the next layer id and the next object id as map attributes. A file from another tool may lack them.
    void assign_id(pugi::xml_node node, const char* counter_attribute, const char* elements_xpath) const {
        if (map.attribute(counter_attribute).empty()) {
            unsigned max_id = 0;
            for (const pugi::xpath_node other : map.select_nodes(elements_xpath)) {
                max_id = std::max(max_id, other.node().attribute("id").as_uint());
            }
            set_xml_attribute(map, counter_attribute, max_id + 1);
        }
        set_xml_attribute(node, "id", map.attribute(counter_attribute).as_uint());
        set_xml_attribute(map, counter_attribute, map.attribute(counter_attribute).as_uint() + 1);
    }

    TmxLayer add_layer(const char* kind, const char* name) const {
        const pugi::xml_node node = file.get_root().append_child(kind);
        assign_id(node, "nextlayerid", ".//layer | .//objectgroup | .//imagelayer | .//group");
        set_xml_attribute(node, "name", name);
        return {node};
    }

    Grid<std::uint32_t> read_layer_gids(const TmxLayer& layer) const {
        Grid<std::uint32_t> gids(level_source.tiles.get_width(), level_source.tiles.get_height());
        visit_gids(file, layer, tiled_files.get_diagnostics(), [&](Cell map_cell, std::uint32_t gid) {
            if (gids.contains(map_cell - level_source.origin)) {
                gids[map_cell - level_source.origin] = gid;
            }
        });
        return gids;
    }

    bool has_changed(Cell cell) const {
        const Cell old_cell = cell + level_source.origin - old_source.origin;
        return level_source.tiles.contains(cell) &&
               (!old_source.tiles.contains(old_cell) || old_source.tiles[old_cell] != level_source.tiles[cell]);
    }

    bool is_near_changed_cell(Cell centre) const {
        for (const Cell cell : CellRect{centre + Cell{-1, -1}, centre + Cell{1, 3}}) {
            if (has_changed(cell)) {
                return true;
            }
        }
        return false;
    }

    /// Writes each changed cell to the topmost layer that has a tile in that cell.
    void write_tiles() {
        const bool is_new = layers.tiles.empty();
        const bool is_reshaped = is_new || map.attribute("infinite").as_bool() ||
                                 level_source.origin != old_source.origin ||
                                 level_source.tiles.get_bounds() != old_source.tiles.get_bounds();
        std::vector<Grid<std::uint32_t>> gids;
        std::ranges::transform(layers.tiles, std::back_inserter(gids),
                               [&](const TmxLayer& layer) { return read_layer_gids(layer); });
        if (is_new) {
            layers.tiles.push_back(add_layer("layer", "Tiles"));
            gids.emplace_back(level_source.tiles.get_width(), level_source.tiles.get_height());
        }
        std::vector<bool> is_layer_dirty(gids.size(), is_reshaped);
        for (const Cell cell : level_source.tiles.get_bounds()) {
            std::size_t top_layer = gids.size() - 1;
            while (top_layer > 0 && gids[top_layer][cell] == 0) {
                --top_layer;
            }
            if (is_new || has_changed(cell) ||
                (is_near_changed_cell(cell) &&
                 palette.is_wall_variant(gids[top_layer][cell], content[level_source.tiles[cell]]))) {
                gids[top_layer][cell] = palette.select_tile_variant(content, level_source.tiles, cell);
                is_layer_dirty[top_layer] = true;
            }
        }
        for (std::size_t layer = 0; layer < gids.size(); ++layer) {
            if (is_layer_dirty[layer]) {
                write_layer(layers.tiles[layer], gids[layer]);
            }
        }
        set_xml_attribute(map, "width", level_source.tiles.get_width());
        set_xml_attribute(map, "height", level_source.tiles.get_height());
        set_xml_attribute(map, "infinite", 0);
    }

    void update_object(pugi::xml_node node, const Placement& old_placement, const Placement& new_placement) const {
        translate_node(node, "x", "y",
                       new_placement.position - old_placement.position - old_source.origin.get_corner());
        if (new_placement.name != old_placement.name) {
            set_xml_attribute(node, "name", new_placement.name);
        }
        const TilesetTile* tile = palette.get_tilesets().find_tile(node.attribute("gid").as_uint());
        update_xml_properties(node, old_placement.properties, new_placement.properties,
                              !node.attribute("template").empty() || (tile != nullptr && !tile->properties.empty()));
    }

    /// Adds `placement` as a tile object if a tileset has its type, and otherwise as a point.
    void add_object(const TmxLayer& layer, const Placement& placement) const {
        pugi::xml_node node = pugi::xml_node(layer.node).append_child("object");
        assign_id(node, "nextobjectid", ".//object");
        if (!placement.name.empty()) {
            set_xml_attribute(node, "name", placement.name);
        }
        TiledObject tiled_object;
        if (const std::vector<std::uint32_t>& gids = palette.get_gids(placement.type);
            gids.empty() || palette.get_tilesets().find_tile(gids.front()) == nullptr) {
            set_xml_attribute(node, "type", placement.type);
            node.append_child("point");
        } else {
            tiled_object.tile = *palette.get_tilesets().find_tile(gids.front());
            tiled_object.size = tiled_object.tile->size;
            tiled_object.properties = remove_empty_properties(tiled_object.tile->properties);
            set_xml_attribute(node, "gid", gids.front());
            set_xml_attribute(node, "width", tiled_object.size.x);
            set_xml_attribute(node, "height", tiled_object.size.y);
        }
        set_xml_attribute(node, "x", 0 - tiled_object.get_centre_offset().x - layer.offset.x);
        set_xml_attribute(node, "y", 0 - tiled_object.get_centre_offset().y - layer.offset.y);
        translate_node(node, "x", "y", placement.position);
        update_xml_properties(node, tiled_object.properties, placement.properties, true);
    }

    void write_objects() {
        std::map<std::size_t, std::pair<const Placement*, const Placement*>> placements_by_source_index;
        for (const Placement& placement : old_source.placements) {
            placements_by_source_index[placement.source_index].first = &placement;
        }
        std::vector<const Placement*> added;
        for (const Placement& placement : level_source.placements) {
            const auto existing = placements_by_source_index.find(placement.source_index);
            (existing != placements_by_source_index.end() ? existing->second.second : added.emplace_back()) =
                &placement;
        }
        std::size_t source_index = 0;
        for (TmxLayer& layer : layers.objects) {
            const auto children = layer.node.children("object");
            for (const pugi::xml_node node : std::vector(children.begin(), children.end())) {
                if (const auto [old_placement, new_placement] = placements_by_source_index[++source_index];
                    old_placement == nullptr) {
                    translate_node(node, "x", "y", -level_source.origin.get_corner());
                } else if (new_placement == nullptr) {
                    layer.node.remove_child(node);
                } else {
                    update_object(node, *old_placement, *new_placement);
                }
            }
        }
        for (const Placement* placement : added) {
            add_object(layers.objects.empty() ? layers.objects.emplace_back(add_layer("objectgroup", "Things"))
                                              : layers.objects.back(),
                       *placement);
        }
    }

    /// Rewrites the map's file references relative to `directory`, so that they still resolve.
    void rebase_file_references(const std::filesystem::path& directory) const {
        for (const auto& [attributes, default_directory] : {std::pair("tileset/@source", "tilesets"),
                                                            {".//object/@template", "templates"},
                                                            {".//image/@source", "art"},
                                                            {".//property[@type='file']/@value", "."}}) {
            for (const pugi::xpath_node found : map.select_nodes(attributes)) {
                const std::string source = found.attribute().as_string();
                if (const auto path =
                        source.empty() ? std::nullopt : tiled_files.locate_file(file, source, default_directory)) {
                    found.attribute() = make_relative_reference(*path, directory).c_str();
                }
            }
        }
    }
};

} // namespace

std::string write_tmx(const LevelSource& level_source, const OpenedTmx& opened,
                      const std::filesystem::path& destination, const Content& content, const DataFiles& files) {
    const auto get_parent_directory = [](const std::filesystem::path& path) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path).parent_path());
    };
    const TmxSource original = opened.source.text.empty() ? TmxSource{destination, BLANK_MAP} : opened.source;
    Diagnostics diagnostics;
    const auto require_success = [&](bool condition) {
        if (!condition) {
            throw std::runtime_error("The map cannot be written: " + diagnostics.errors.begin()->to_string());
        }
    };
    const XmlFile file(original.path, original.text, "map", diagnostics);
    TiledFiles tiled_files(files, diagnostics);
    const std::optional<Tilesets> tilesets = tiled_files.load_tilesets(file);
    require_success(tilesets.has_value());
    TmxPalette palette(file, *tilesets, tiled_files, get_parent_directory(destination));
    MapWriter writer{file, opened.level_source, level_source, content, tiled_files, palette};
    if (get_parent_directory(destination) != get_parent_directory(original.path)) {
        writer.rebase_file_references(get_parent_directory(destination));
    }
    update_xml_properties(writer.map, opened.level_source.properties, level_source.properties, false);
    writer.write_tiles();
    writer.write_objects();
    for (const TmxLayer& image : writer.layers.images) {
        translate_node(image.node, "offsetx", "offsety", -level_source.origin.get_corner());
    }

    TmxSource written{destination, file.to_string()};
    diagnostics = {};
    if (written.text.size() > MAX_TILED_BYTES) {
        diagnostics.add_error({destination.string()}, fmt::format("it would be over {} MiB", MAX_TILED_BYTES >> 20));
    }
    require_success(diagnostics.errors.empty() && read_level_source(written, content, files, diagnostics));
    return std::move(written.text);
}

} // namespace bk
