#include "tests/support/games.hpp"

#include "common/content/object_placement.hpp"
#include "common/core/text.hpp"
#include "common/definitions/definitions.hpp"
#include "common/loader/loader.hpp"

#include <fmt/core.h>
#include <map>
#include <sstream>

namespace bk {
namespace {

const std::map<char, std::string> TILE_SYMBOLS{{'#', "wall"},         {'"', "window"},    {'~', "mud"},
                                               {'_', "ice"},          {':', "fog"},       {'^', "embers"},
                                               {'%', "cracked_wall"}, {'=', "deep_water"}};
const std::map<char, std::string> OBJECT_SYMBOLS{
    {'@', "start"},          {'>', "stairs"},     {'+', "door"},   {'L', "locked_door"},
    {'G', "stair_gate"},     {'!', "checkpoint"}, {'C', "chest"},  {'o', "barrel"},
    {'*', "brazier"},        {'k', "iron_key"},   {'$', "coin"},   {'p', "health_potion"},
    {'s', "skeleton"},       {'d', "drowned"},    {'W', "warden"}, {'T', "dummy"},
    {'X', "subject"},        {'l', "lever"},      {'P', "plate"},  {'B', "push_crate"},
    {'b', "cold_brazier"},   {'F', "fountain"},   {'x', "spikes"}, {'E', "spellbook_ember"},
    {'e', "spellbook_tide"}, {'1', "portal"},     {'2', "portal"}, {'u', "portal"},
    {'a', "spot"},           {'|', "door"},       {'A', "door"}};

/// Sets each placement's loot and link properties. A placement's name is its map symbol followed by its cell.
void link_placements(std::vector<Placement>& placements) {
    const auto join_names = [&](std::string_view symbols) {
        std::string list;
        for (const Placement& placement : placements) {
            list += symbols.find(placement.name[0]) == std::string_view::npos
                        ? ""
                        : (list.empty() ? "" : ",") + placement.name;
        }
        return list;
    };
    for (Placement& placement : placements) {
        switch (placement.name[0]) {
        case 'C': placement.properties = {{"loot", "iron_key, coin x2"}}; break;
        case '|': placement.properties = {{"opened_by", join_names("lPb")}}; break;
        case 'A': placement.properties = {{"opened_by", join_names("sdWTX")}, {"to", join_names("a")}}; break;
        case '1': placement.properties = {{"to", join_names("2")}}; break;
        case '2': placement.properties = {{"to", join_names("1")}}; break;
        case 'u': placement.properties = {{"to", join_names("a")}}; break;
        default: break;
        }
    }
}

void require_no_errors(const Diagnostics& diagnostics) {
    if (!diagnostics.errors.empty()) {
        throw std::runtime_error(diagnostics.errors.begin()->to_string());
    }
}

} // namespace

std::filesystem::path get_source_directory() {
    // Resolves the build tree's symlink to data/, so that no path is compiled in.
    return std::filesystem::canonical(std::filesystem::read_symlink("/proc/self/exe").parent_path() /
                                      "../share/brinekeep")
        .parent_path();
}

Level parse_ascii_level(const Content& content, std::string_view ascii_map) {
    std::vector<std::string> rows;
    std::istringstream lines{std::string(ascii_map)};
    for (std::string row; lines >> row;) {
        rows.push_back(row);
    }
    Level level{
        .layout = {.title = "Test", .tiles = {static_cast<int>(rows.at(0).size()), static_cast<int>(rows.size())}}};
    std::vector<Placement> placements;
    for (const Cell cell : level.layout.tiles.get_bounds()) {
        const char symbol = rows[cell.y].at(cell.x);
        level.layout.tiles[cell] =
            find_id_by_name<TileId>(content.tiles,
                                    TILE_SYMBOLS.contains(symbol) ? TILE_SYMBOLS.at(symbol) : "flagstone")
                .value();
        if (OBJECT_SYMBOLS.contains(symbol)) {
            placements.push_back(
                {OBJECT_SYMBOLS.at(symbol), fmt::format("{} {} {}", symbol, cell.x, cell.y), cell.get_centre()});
        }
    }
    link_placements(placements);
    Diagnostics diagnostics;
    place_objects(level, placements, content, {"drawing"}, diagnostics);
    require_no_errors(diagnostics);
    return level;
}

GameData load_frozen_game(std::string_view ascii_map, std::string_view patch) {
    Diagnostics diagnostics;
    GameData data;
    for (const DataFiles::Entry& entry :
         DataFiles({get_source_directory() / "tests/support"}).list_files("frozen", ".toml")) {
        data.definitions.push_back({entry.name, 0, read_file(entry.path, MAX_DEFINITION_BYTES, diagnostics).value()});
    }
    data.definitions.push_back({"patch", 1, std::string(patch)});
    data.content = read_definitions(data.definitions, diagnostics);
    require_no_errors(diagnostics);
    data.floors.push_back(parse_ascii_level(data.content, ascii_map));
    return data;
}

GameData load_shipped_game(const std::vector<std::string>& mods) {
    std::vector directories{get_source_directory() / "data"};
    for (const std::string& mod : mods) {
        directories.push_back(get_source_directory() / mod);
    }
    return require_game_data(DataFiles(directories), {});
}

GameData load_shipped_room(std::string_view ascii_map) {
    static const GameData shipped_data = load_shipped_game();
    GameData data = shipped_data;
    data.floors = {parse_ascii_level(data.content, ascii_map)};
    return data;
}

void add_starting_items(Content& content, std::span<const std::string> items) {
    for (const CreatureId shell : content.rules.shells) {
        for (const std::string& name : items) {
            content.creatures[shell.index].starting_items.push_back(
                {find_id_by_name<ItemId>(content.items, name).value()});
        }
    }
}

std::string make_ascii_room(int width, int height) {
    const std::string wall = std::string(width + 2, '#') + "\n";
    std::string ascii_map = wall;
    for (int y = 0; y < height; ++y) {
        std::string row(width, '.');
        row[width / 2] = y == height / 2 ? '@' : '.';
        ascii_map += "#" + row + "#\n";
    }
    return ascii_map + wall;
}

} // namespace bk
