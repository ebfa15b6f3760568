#include "common/tiled/tmx_layers.hpp"

#include "common/core/bytes.hpp"
#include "common/core/text.hpp"

#include <fmt/core.h>
#include <sodium.h>
#include <tl/expected.hpp>
#include <zlib.h>
#include <zstd.h>

namespace bk {
namespace {

constexpr int MAX_GROUP_DEPTH = 16;
constexpr std::size_t MAX_TILE_LAYERS = 64;
/// Chunks may overhang the largest map on each side.
constexpr int MAX_CHUNKED_SIDE = Grid<TileId>::MAX_SIDE_LENGTH + 128;

using Gids = tl::expected<std::vector<std::uint32_t>, std::string>;

Gids decode_csv_gids(std::string_view text) {
    std::vector<std::uint32_t> gids;
    for (text = trim_whitespace(text); !text.empty();) {
        const std::size_t comma = std::min(text.find(','), text.size());
        const std::optional<std::uint32_t> gid = parse_number<std::uint32_t>(text.substr(0, comma));
        if (!gid) {
            return tl::unexpected(
                fmt::format("'{}' is not a tile number", trim_whitespace(text.substr(0, comma)).substr(0, 20)));
        }
        gids.push_back(*gid);
        text.remove_prefix(std::min(comma + 1, text.size()));
    }
    return gids;
}

bool inflate_buffer(Bytes& compressed, Bytes& decompressed) {
    constexpr int ZLIB_OR_GZIP = MAX_WBITS + 32;
    z_stream stream{.next_in = compressed.data(),
                    .avail_in = static_cast<uInt>(compressed.size()),
                    .next_out = decompressed.data(),
                    .avail_out = static_cast<uInt>(decompressed.size())};
    const bool is_complete = inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return is_complete && stream.avail_out == 0;
}

Gids decode_base64_gids(std::string_view text, std::string_view compression, std::size_t count) {
    Bytes compressed(text.size() + 1);
    std::size_t size = 0;
    if (sodium_base642bin(compressed.data(), compressed.size(), text.data(), text.size(), " \t\r\n", &size, nullptr,
                          sodium_base64_VARIANT_ORIGINAL) != 0) {
        return tl::unexpected<std::string>("its base64 is damaged");
    }
    compressed.resize(size);
    Bytes decompressed(count * 4);
    bool is_complete = true;
    if (compression.empty()) {
        decompressed = compressed;
    } else if (compression == "zlib" || compression == "gzip") {
        is_complete = inflate_buffer(compressed, decompressed);
    } else if (compression == "zstd") {
        is_complete = ZSTD_decompress(decompressed.data(), decompressed.size(), compressed.data(), compressed.size()) ==
                      decompressed.size();
    } else {
        return tl::unexpected(fmt::format("its compression, '{}', is unknown", compression));
    }
    if (!is_complete) {
        return tl::unexpected(fmt::format("its {} data is damaged or does not match the map's size", compression));
    }
    std::vector<std::uint32_t> gids(decompressed.size() / 4);
    for (std::size_t byte = 0; byte < gids.size() * 4; ++byte) {
        gids[byte / 4] |= std::uint32_t{decompressed[byte]} << (byte % 4 * 8);
    }
    return gids;
}

/// `container` is the <data> element or one of its chunks.
Gids decode_gids(pugi::xml_node data, pugi::xml_node container, std::size_t count) {
    const std::string_view encoding = data.attribute("encoding").as_string();
    if (encoding == "csv") {
        return decode_csv_gids(container.child_value());
    }
    if (encoding == "base64") {
        return decode_base64_gids(container.child_value(), data.attribute("compression").as_string(), count);
    }
    if (!encoding.empty()) {
        return tl::unexpected(fmt::format("its encoding, '{}', is unknown", encoding));
    }
    std::vector<std::uint32_t> gids;
    for (const pugi::xml_node tile : container.children("tile")) {
        gids.push_back(tile.attribute("gid").as_uint());
    }
    return gids;
}

struct LayerChunk {
    pugi::xml_node container;
    CellRect area;
};

/// Returns a finite layer as one chunk, or the chunks of an infinite layer. Their sizes are validated before any is
/// decoded.
tl::expected<std::vector<LayerChunk>, std::string> list_layer_chunks(pugi::xml_node map, pugi::xml_node data) {
    if (!map.attribute("infinite").as_bool()) {
        return std::vector<LayerChunk>{
            {data, {{}, {map.attribute("width").as_int() - 1, map.attribute("height").as_int() - 1}}}};
    }
    constexpr int MAX_CHUNK_DISTANCE = 8000;
    std::vector<LayerChunk> chunks;
    std::int64_t cell_count = 0;
    for (const pugi::xml_node chunk : data.children("chunk")) {
        const Cell corner{chunk.attribute("x").as_int(), chunk.attribute("y").as_int()};
        const Cell size{chunk.attribute("width").as_int(), chunk.attribute("height").as_int()};
        if (!CellRect::make_rect_around_cell({}, MAX_CHUNK_DISTANCE).contains(corner)) {
            return tl::unexpected(fmt::format("it has tiles over {} from the map's origin", MAX_CHUNK_DISTANCE));
        }
        cell_count += std::int64_t{size.x} * size.y;
        if (!CellRect{{1, 1}, {MAX_CHUNKED_SIDE, MAX_CHUNKED_SIDE}}.contains(size) ||
            cell_count > MAX_CHUNKED_SIDE * MAX_CHUNKED_SIDE) {
            return tl::unexpected(
                fmt::format("its chunks must fit a map of {0} by {0} tiles", Grid<TileId>::MAX_SIDE_LENGTH));
        }
        chunks.push_back({chunk, {corner, corner + size - Cell{1, 1}}});
    }
    return chunks;
}

bool collect_layers(const XmlFile& map, const TmxLayer& parent, int depth, TmxLayers& layers,
                    Diagnostics& diagnostics) {
    for (const pugi::xml_node node : parent.node.children()) {
        const std::string_view kind = node.name();
        const TmxLayer layer{node,
                             {parent.offset.x + node.attribute("offsetx").as_double(),
                              parent.offset.y + node.attribute("offsety").as_double()}};
        if (kind != "tileset") {
            warn_of_unread_properties(map, node, diagnostics);
        }
        if (kind == "layer" || kind == "objectgroup" || kind == "imagelayer") {
            (kind == "layer" ? layers.tiles : kind == "objectgroup" ? layers.objects : layers.images).push_back(layer);
        } else if (kind == "group" && depth == MAX_GROUP_DEPTH) {
            diagnostics.add_error(map.get_location(node),
                                  fmt::format("groups may nest at most {} deep", MAX_GROUP_DEPTH));
            return false;
        } else if (kind == "group" && !collect_layers(map, layer, depth + 1, layers, diagnostics)) {
            return false;
        }
    }
    return true;
}

} // namespace

std::optional<TmxLayers> read_tmx_layers(const XmlFile& map, Diagnostics& diagnostics) {
    TmxLayers layers;
    if (!collect_layers(map, {map.get_root()}, 0, layers, diagnostics)) {
        return std::nullopt;
    }
    if (layers.tiles.size() > MAX_TILE_LAYERS) {
        diagnostics.add_error({map.get_path().string()},
                              fmt::format("a map may have at most {} tile layers", MAX_TILE_LAYERS));
        return std::nullopt;
    }
    return layers;
}

bool visit_gids(const XmlFile& map, const TmxLayer& layer, Diagnostics& diagnostics,
                const std::function<void(Cell, std::uint32_t)>& callback) {
    const auto report_layer_error = [&](const std::string& reason) {
        diagnostics.add_error(map.get_location(layer.node), "this layer cannot be read: " + reason);
        return false;
    };
    const pugi::xml_node data = layer.node.child("data");
    const auto chunks = list_layer_chunks(map.get_root(), data);
    if (!chunks) {
        return report_layer_error(chunks.error());
    }
    const Cell tile_offset = layer.get_tile_offset();
    for (const auto& [container, area] : *chunks) {
        const std::size_t count = static_cast<std::size_t>(area.size().x) * area.size().y;
        const Gids gids = decode_gids(data, container, count);
        if (!gids || gids->size() != count) {
            return report_layer_error(gids ? fmt::format("it has {} tiles, but the {} has {}", gids->size(),
                                                         container == data ? "map" : "chunk", count)
                                           : gids.error());
        }
        for (auto next = gids->begin(); const Cell cell : area) {
            if (const std::uint32_t gid = *next++; gid << 4 != 0) {
                callback(cell + tile_offset, gid);
            }
        }
    }
    return true;
}

} // namespace bk
