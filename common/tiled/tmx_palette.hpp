#pragma once

#include "common/tiled/tiled_files.hpp"

namespace bk {

/// Selects the GIDs that represent each type in a map that is being written, and adds missing tilesets to the map.
class TmxPalette {
public:
    /// The arguments must outlive this object. `directory` is the map's output directory.
    TmxPalette(const XmlFile& map, Tilesets tilesets, TiledFiles& tiled_files, std::filesystem::path directory)
        : map_(map), tilesets_(std::move(tilesets)), tiled_files_(tiled_files), directory_(std::move(directory)) {}

    const Tilesets& get_tilesets() const { return tilesets_; }

    /// Returns the GIDs of `type` in tileset order; empty if no tileset has `type`.
    const std::vector<std::uint32_t>& get_gids(const std::string& type);

    /// Returns the GID of the variant that matches the neighbours of `cell`. Only Tiled shows the variant; the game
    /// ignores it.
    std::uint32_t select_tile_variant(const Content& content, const Grid<TileId>& tiles, Cell cell);

    /// Returns true if `gid` is one of the wall variants of `tile` among which `select_tile_variant` selects.
    bool is_wall_variant(std::uint32_t gid, const TileDef& tile);

private:
    std::pair<std::uint32_t, pugi::xml_node> add_tileset(std::shared_ptr<const Tileset> tileset);
    std::uint32_t add_single_tile_tileset(const Content& content, const TileDef& tile);

    const XmlFile& map_;
    Tilesets tilesets_;
    TiledFiles& tiled_files_;
    std::filesystem::path directory_;
    std::map<std::string, std::vector<std::uint32_t>> gids_;
};

/// Returns the path by which a map in `directory` refers to `file`.
std::string make_relative_reference(const std::filesystem::path& file, const std::filesystem::path& directory);

} // namespace bk
