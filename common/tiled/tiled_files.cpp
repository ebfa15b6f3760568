#include "common/tiled/tiled_files.hpp"

#include "common/core/text.hpp"

#include <fmt/format.h>

namespace bk {
namespace {

constexpr int MAX_TILESETS = 64;
constexpr std::size_t MAX_TEMPLATES = 4096;

/// Each object copies the type and properties of its tile or template, so their size is limited.
void limit_inherited_size(std::string& type, Properties& properties, const SourceLocation& location,
                          Diagnostics& diagnostics) {
    constexpr std::size_t MAX_BYTES = 2048;
    std::size_t bytes = type.size();
    for (const auto& [key, value] : properties) {
        bytes += sizeof(Properties::value_type) + key.size() + value.size();
    }
    if (bytes > MAX_BYTES) {
        diagnostics.add_error(
            location, fmt::format("a tile or template may have at most {} KiB of properties", MAX_BYTES / 1024));
        type.clear();
        properties.clear();
    }
}

/// Parses an alignment name such as "bottomleft" or "center".
PixelVector parse_object_alignment(pugi::xml_node tileset) {
    const std::string_view name = tileset.attribute("objectalignment").as_string("unspecified");
    if (name == "unspecified") {
        return {0, 1};
    }
    return {name.ends_with("left")    ? 0
            : name.ends_with("right") ? 1
                                      : 0.5,
            name.starts_with("top")      ? 0
            : name.starts_with("bottom") ? 1
                                         : 0.5};
}

std::shared_ptr<const Tileset> read_tileset(const XmlFile& file, pugi::xml_node node, Diagnostics& diagnostics) {
    Tileset tileset{.gid_count = node.attribute("tilecount").as_uint()};
    const PixelVector offset{node.child("tileoffset").attribute("x").as_double(),
                             node.child("tileoffset").attribute("y").as_double()};
    warn_of_unread_properties(file, node, diagnostics);
    for (const pugi::xml_node tile : node.children("tile")) {
        Properties properties = read_tiled_properties(tile);
        const double foot_offset = parse_number<double>(properties["foot"]).value_or(TILE_PIXELS / 2.0);
        if (!properties["foot"].empty() && !parse_number<double>(properties["foot"])) {
            diagnostics.add_warning(file.get_location(tile),
                                    fmt::format("'foot' is '{}', which is not a number", properties["foot"]));
        }
        properties.erase("foot");
        const std::uint32_t id = tile.attribute("id").as_uint() & GID_MASK;
        const pugi::xml_node image = tile.child("image");
        const PixelVector size{
            image.attribute("width").as_double(node.attribute("tilewidth").as_double(TILE_PIXELS)),
            image.attribute("height").as_double(node.attribute("tileheight").as_double(TILE_PIXELS))};
        tileset.tiles[id] = {read_tiled_type(tile), file.get_location(tile), size,  parse_object_alignment(node),
                             foot_offset,           std::move(properties),   offset};
        limit_inherited_size(tileset.tiles[id].type, tileset.tiles[id].properties, file.get_location(tile),
                             diagnostics);
        tileset.gid_count = std::max(tileset.gid_count, id + 1);
    }
    return std::make_shared<const Tileset>(std::move(tileset));
}

/// Returns `object` with the attributes and properties of the <object> element `node` applied over it.
TiledObject apply_object_overrides(TiledObject object, pugi::xml_node node, const Tilesets& tilesets) {
    if (const TilesetTile* tile = tilesets.find_tile(node.attribute("gid").as_uint())) {
        object.tile = *tile;
        object.size = tile->size;
    }
    if (const std::string type = read_tiled_type(node); !type.empty()) {
        object.type = type;
    }
    object.name = std::string(trim_whitespace(node.attribute("name").as_string(object.name.c_str())));
    object.size = {node.attribute("width").as_double(object.size.x), node.attribute("height").as_double(object.size.y)};
    object.rotation = node.attribute("rotation").as_double(object.rotation);
    for (const auto& [key, value] : read_tiled_properties(node)) {
        object.properties[key] = value;
    }
    return object;
}

} // namespace

const TilesetTile* Tilesets::find_tile(std::uint32_t gid) const {
    gid &= GID_MASK;
    const auto next_tileset = by_first_gid.upper_bound(gid);
    if (gid == 0 || next_tileset == by_first_gid.begin()) {
        return nullptr;
    }
    const auto& [first_gid, tileset] = *std::prev(next_tileset);
    const auto tile = tileset->tiles.find(gid - first_gid);
    return tile != tileset->tiles.end() ? &tile->second : nullptr;
}

PixelVector TiledObject::get_centre_offset() const {
    if (!tile) {
        return {size.x / 2, size.y / 2};
    }
    // Tiled scales the offset with the object.
    const auto get_scale = [](double object_size, double tile_size) {
        return tile_size > 0 ? object_size / tile_size : 1;
    };
    return {size.x * (0.5 - tile->alignment.x) + tile->offset.x * get_scale(size.x, tile->size.x),
            size.y * (1 - tile->alignment.y) - tile->foot_offset + tile->offset.y * get_scale(size.y, tile->size.y)};
}

std::optional<std::filesystem::path>
TiledFiles::locate_file(const XmlFile& referrer, const std::filesystem::path& source, const char* directory) const {
    const std::filesystem::path relative_path = referrer.get_path().parent_path() / source;
    return files_.has_file(relative_path) ? relative_path : files_.find_file(directory / source.filename());
}

std::shared_ptr<const Tileset> TiledFiles::load_tileset(const std::filesystem::path& path) {
    const auto [entry, is_new] = tilesets_.try_emplace(std::filesystem::weakly_canonical(path));
    if (is_new) {
        const XmlFile file(files_, path, "tileset", diagnostics_);
        entry->second = file.get_root().empty() ? nullptr : read_tileset(file, file.get_root(), diagnostics_);
    }
    return entry->second;
}

std::optional<Tilesets> TiledFiles::load_tilesets(const XmlFile& file) {
    Tilesets tilesets;
    bool is_complete = true;
    int tileset_count = 0;
    for (const pugi::xml_node node : file.get_root().children("tileset")) {
        if (++tileset_count > MAX_TILESETS) {
            diagnostics_.add_error(file.get_location(node),
                                   fmt::format("a map may use at most {} tilesets", MAX_TILESETS));
            return std::nullopt;
        }
        auto& tileset = tilesets.by_first_gid[node.attribute("firstgid").as_uint(1)];
        if (const std::string source = node.attribute("source").as_string(); source.empty()) {
            tileset = read_tileset(file, node, diagnostics_);
        } else if (const auto path = locate_file(file, source, "tilesets")) {
            tileset = load_tileset(*path);
        } else {
            diagnostics_.add_error(file.get_location(node), fmt::format("the tileset '{}' is missing", source));
        }
        is_complete = is_complete && tileset != nullptr;
    }
    return is_complete ? std::optional(std::move(tilesets)) : std::nullopt;
}

std::optional<TiledObject> TiledFiles::read_template(const std::filesystem::path& path) {
    const XmlFile file(files_, path, "template", diagnostics_);
    const std::optional<Tilesets> tilesets = file.get_root().empty() ? std::nullopt : load_tilesets(file);
    if (!tilesets) {
        return std::nullopt;
    }
    TiledObject object = apply_object_overrides({}, file.get_root().child("object"), *tilesets);
    limit_inherited_size(object.type, object.properties, {path.string()}, diagnostics_);
    object.name.resize(std::min(object.name.size(), MAX_TEXT_BYTES));
    return object;
}

std::optional<TiledObject> TiledFiles::resolve_object(const XmlFile& map, pugi::xml_node object,
                                                      const Tilesets& tilesets) {
    std::optional<TiledObject> result(std::in_place);
    if (const std::string source = object.attribute("template").as_string(); !source.empty()) {
        const auto path = locate_file(map, source, "templates");
        if (!path || (templates_.size() == MAX_TEMPLATES && !templates_.contains(*path))) {
            diagnostics_.add_error(map.get_location(object),
                                   path ? fmt::format("maps may use at most {} templates", MAX_TEMPLATES)
                                        : fmt::format("the template '{}' is missing", source));
            return std::nullopt;
        }
        if (!templates_.contains(*path)) {
            templates_[*path] = read_template(*path);
        }
        result = templates_[*path];
    }
    if (!result) {
        return std::nullopt;
    }
    result = apply_object_overrides(std::move(*result), object, tilesets);
    if (const std::optional<TilesetTile>& tile = result->tile) {
        result->type = result->type.empty() ? tile->type : result->type;
        result->properties.insert(tile->properties.begin(), tile->properties.end());
    }
    result->properties = remove_empty_properties(std::move(result->properties));
    return result;
}

} // namespace bk
