#pragma once

#include "common/tiled/xml_file.hpp"

#include <functional>

namespace bk {

struct TmxLayer {
    pugi::xml_node node;
    PixelVector offset; ///< Includes the offsets of enclosing groups.

    /// Returns `offset` rounded to whole tiles.
    Cell get_tile_offset() const {
        const Vec2 tiles = convert_pixels_to_tiles(offset);
        return {tiles.x.round_to_int(), tiles.y.round_to_int()};
    }
};

/// A map's layers from bottom to top, with groups flattened.
struct TmxLayers {
    std::vector<TmxLayer> tiles;
    std::vector<TmxLayer> objects;
    std::vector<TmxLayer> images;
};

/// Returns nullopt and reports an error if the tile layer count or the group depth exceeds its limit.
std::optional<TmxLayers> read_tmx_layers(const XmlFile& map, Diagnostics& diagnostics);

/// Calls `callback` with the map cell and GID of each tile in `layer`, in any of Tiled's encodings. Returns false and
/// reports an error if `layer` cannot be read.
bool visit_gids(const XmlFile& map, const TmxLayer& layer, Diagnostics& diagnostics,
                const std::function<void(Cell, std::uint32_t)>& callback);

} // namespace bk
