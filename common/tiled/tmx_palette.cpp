#include "common/tiled/tmx_palette.hpp"

#include "common/assets/sprite_sheets.hpp"

namespace bk {
namespace {

// The game's tilesets are this many tiles wide. A wall has a row for the top of its face, a row for the bottom, and
// then the 16 combinations of edge and interior quadrants.
constexpr int TILESET_COLUMN_COUNT = 8;
constexpr std::size_t WALL_VARIANT_COUNT = 2 * TILESET_COLUMN_COUNT + 16;
constexpr std::uint32_t RESERVED_GID_COUNT = 1000;

int get_wall_variant_index(const Content& content, const Grid<TileId>& tiles, Cell wall) {
    const auto is_floor = [&](Cell cell) {
        return tiles.contains(cell) && content[tiles[cell]].kind == TileDef::Kind::Floor;
    };
    const auto is_exposed = [&](Cell cell) {
        return is_floor(cell) || is_floor(cell + Cell{0, 1}) || is_floor(cell + Cell{0, 2});
    };
    if (is_exposed(wall)) {
        const bool is_bottom_row = is_floor(wall + Cell{0, 1}) && !is_floor(wall + Cell{0, -1});
        return (is_bottom_row ? TILESET_COLUMN_COUNT : 0) + wall.x % TILESET_COLUMN_COUNT;
    }
    int edge_mask = 0;
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        const Cell direction{quadrant % 2 * 2 - 1, quadrant / 2 * 2 - 1};
        edge_mask |= is_exposed(wall + direction) || is_exposed(wall + Cell{direction.x, 0}) ||
                             is_exposed(wall + Cell{0, direction.y})
                         ? 1 << quadrant
                         : 0;
    }
    return 2 * TILESET_COLUMN_COUNT + edge_mask;
}

std::vector<std::uint32_t> find_gids_by_type(const Tileset& tileset, std::uint32_t first_gid, const std::string& type) {
    std::vector<std::uint32_t> gids;
    for (const auto& [id, tile] : tileset.tiles) {
        if (tile.type == type) {
            gids.push_back(first_gid + id);
        }
    }
    return gids;
}

} // namespace

std::string make_relative_reference(const std::filesystem::path& file, const std::filesystem::path& directory) {
    return std::filesystem::proximate(file, directory).generic_string();
}

/// Returns the first GID and the XML element of the added tileset.
std::pair<std::uint32_t, pugi::xml_node> TmxPalette::add_tileset(std::shared_ptr<const Tileset> tileset) {
    std::uint32_t first_gid = 1;
    for (const auto& [other_first_gid, other] : tilesets_.by_first_gid) {
        first_gid = other_first_gid + other->gid_count + RESERVED_GID_COUNT;
    }
    tilesets_.by_first_gid[first_gid] = std::move(tileset);

    pugi::xml_node map = map_.get_root();
    pugi::xml_node last = map.child("properties");
    for (const pugi::xml_node other : map.children("tileset")) {
        last = other;
    }
    pugi::xml_node node = last.empty() ? map.prepend_child("tileset") : map.insert_child_after("tileset", last);
    node.append_attribute("firstgid") = first_gid;
    return {first_gid, node};
}

const std::vector<std::uint32_t>& TmxPalette::get_gids(const std::string& type) {
    const auto [entry, is_new] = gids_.try_emplace(type);
    std::vector<std::uint32_t>& gids = entry->second;
    if (!is_new) {
        return gids;
    }
    for (const auto& [first_gid, tileset] : tilesets_.by_first_gid) {
        gids = gids.empty() ? find_gids_by_type(*tileset, first_gid, type) : gids;
    }
    for (const DataFiles::Entry& file : tiled_files_.get_files().list_files("tilesets", ".tsx")) {
        if (const auto tileset = gids.empty() ? tiled_files_.load_tileset(file.path) : nullptr;
            tileset && !find_gids_by_type(*tileset, 0, type).empty()) {
            auto [first_gid, node] = add_tileset(tileset);
            node.append_attribute("source") = make_relative_reference(file.path, directory_).c_str();
            gids = find_gids_by_type(*tileset, first_gid, type);
        }
    }
    return gids;
}

/// For a mod's tile that is in no tileset: embeds a tileset in the map, using the tile's sprite sheet.
std::uint32_t TmxPalette::add_single_tile_tileset(const Content& content, const TileDef& tile) {
    constexpr std::uint32_t MAX_TILE_COUNT = MAX_SPRITE_SHEET_SIDE / TILE_PIXELS * MAX_SPRITE_SHEET_SIDE / TILE_PIXELS;
    auto [first_gid, node] = add_tileset(std::make_shared<const Tileset>(Tileset{.gid_count = MAX_TILE_COUNT}));
    node.append_attribute("name") = tile.name.c_str();
    node.append_attribute("tilewidth") = TILE_PIXELS;
    node.append_attribute("tileheight") = TILE_PIXELS;
    if (const auto image_path = find_sprite_sheet(tiled_files_.get_files(), content[tile.sprite].name)) {
        node.append_child("image").append_attribute("source") =
            make_relative_reference(*image_path, directory_).c_str();
    }
    pugi::xml_node tile_node = node.append_child("tile");
    tile_node.append_attribute("id") = 0;
    tile_node.append_attribute("type") = tile.name.c_str();
    return gids_[tile.name].emplace_back(first_gid);
}

std::uint32_t TmxPalette::select_tile_variant(const Content& content, const Grid<TileId>& tiles, Cell cell) {
    const TileDef& tile = content[tiles[cell]];
    const std::vector<std::uint32_t>& gids = get_gids(tile.name);
    if (gids.empty()) {
        return add_single_tile_tileset(content, tile);
    }
    if (is_wall_variant(gids.front(), tile)) {
        return gids[get_wall_variant_index(content, tiles, cell)];
    }
    return gids[gids.size() % TILESET_COLUMN_COUNT == 0
                    ? (cell.y * TILESET_COLUMN_COUNT + cell.x % TILESET_COLUMN_COUNT) % gids.size()
                    : 0];
}

bool TmxPalette::is_wall_variant(std::uint32_t gid, const TileDef& tile) {
    return tile.kind != TileDef::Kind::Floor && get_gids(tile.name).size() == WALL_VARIANT_COUNT &&
           std::ranges::binary_search(get_gids(tile.name), gid);
}

} // namespace bk
