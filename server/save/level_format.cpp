#include "server/save/level_format.hpp"

#include "common/content/level_source.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace bk {
namespace {

using nlohmann::json;

/// Run-length coded, row by row: "runs" alternates an index into "names" with a count.
json write_tiles(const Grid<TileId>& tiles, const Content& content) {
    std::map<TileId, int> indices;
    std::vector<std::string> names;
    std::vector<int> runs;
    std::optional<TileId> previous;
    for (const Cell cell : tiles.get_bounds()) {
        if (std::exchange(previous, tiles[cell]) == tiles[cell]) {
            ++runs.back();
            continue;
        }
        const auto [entry, is_new] = indices.emplace(tiles[cell], static_cast<int>(names.size()));
        if (is_new) {
            names.push_back(content[tiles[cell]].name);
        }
        runs.insert(runs.end(), {entry->second, 1});
    }
    return {{"width", tiles.get_width()}, {"height", tiles.get_height()}, {"names", names}, {"runs", runs}};
}

Grid<TileId> read_tiles(const json& saved, const Content& content) {
    constexpr int MAX_SIDE = Grid<TileId>::MAX_SIDE_LENGTH;
    const Cell size{saved.at("width"), saved.at("height")};
    if (!CellRect{{1, 1}, {MAX_SIDE, MAX_SIDE}}.contains(size)) {
        throw std::runtime_error(fmt::format("it is {} by {} tiles", size.x, size.y));
    }
    std::vector<TileId> ids;
    for (const std::string& name : saved.at("names").get<std::vector<std::string>>()) {
        const std::optional<TileId> id = find_id_by_name<TileId>(content.tiles, name);
        ids.push_back(id ? *id : throw std::runtime_error(fmt::format("the tile '{}' is not defined", name)));
    }
    const auto runs = saved.at("runs").get<std::vector<std::size_t>>();
    Grid<TileId> tiles(size.x, size.y);
    std::size_t run = 0;
    std::size_t used_count = 0;
    for (const Cell cell : tiles.get_bounds()) {
        tiles[cell] = ids.at(runs.at(run));
        if (++used_count >= runs.at(run + 1)) {
            run += 2;
            used_count = 0;
        }
    }
    return tiles;
}

} // namespace

json write_saved_level(const Level& level, const Content& content) {
    const LevelSource level_source = convert_to_level_source(level, content);
    json objects = json::array();
    for (const Placement& placement : level_source.placements) {
        json& object =
            objects.emplace_back(json::array({placement.type, placement.position.x.raw, placement.position.y.raw}));
        if (!placement.name.empty() || !placement.properties.empty()) {
            object.insert(object.end(), {placement.name, placement.properties});
        }
    }
    return {{"properties", level_source.properties},
            {"tiles", write_tiles(level_source.tiles, content)},
            {"objects", std::move(objects)}};
}

Level read_saved_level(const json& saved, const std::string& file_name, const Content& content) {
    LevelSource level_source{.properties = saved.at("properties"), .tiles = read_tiles(saved.at("tiles"), content)};
    for (const json& object : saved.at("objects")) {
        Placement& placement = level_source.placements.emplace_back(
            Placement{.type = object.at(0), .position = {Fixed{object.at(1)}, Fixed{object.at(2)}}});
        if (object.size() > 3) {
            object.at(3).get_to(placement.name);
            object.at(4).get_to(placement.properties);
        }
    }
    Diagnostics diagnostics;
    Level level = resolve_level(level_source, content, {file_name}, diagnostics);
    if (!diagnostics.errors.empty()) {
        throw std::runtime_error(diagnostics.errors.begin()->message);
    }
    return level;
}

} // namespace bk
