#include "server/procgen/floor_builder.hpp"

#include "common/content/object_placement.hpp"

#include <fmt/format.h>

namespace bk {
namespace {

using Role = FloorPlan::Role;
using ConnectionType = FloorPlan::ConnectionType;

constexpr int ROOM_BORDER_WIDTH = 2; ///< The wall thickness around each template.

/// The center line of each column or row of slots. Each is as wide as its widest room plus a random gap.
struct AxisLayout {
    std::map<int, int> centers;
    int total_length = 1;

    AxisLayout(const FloorPlan& plan, std::span<const LevelSource> rooms, int Cell::* axis, Random& random) {
        for (std::size_t room = 0; room < rooms.size(); ++room) {
            int& max_width = centers[plan.rooms[room].slot.*axis];
            max_width = std::max(max_width, rooms[room].tiles.get_bounds().size().*axis);
        }
        for (auto& [slot, center] : centers) {
            const int width = std::exchange(center, total_length + center / 2);
            total_length += width + (slot == centers.rbegin()->first ? 1 : random.generate_integer_in_range(0, 4));
        }
    }
};

/// Where a corridor leaves a room.
struct Doorway {
    Vec2 edge; ///< The midpoint of the room's side.
    Cell outward;

    Doorway(CellRect room, Cell outward_direction) : outward(outward_direction) {
        const Cell size = room.size();
        edge = room.first.get_corner() +
               Cell{size.x * (1 + outward_direction.x), size.y * (1 + outward_direction.y)}.get_corner() / 2;
    }

    Vec2 get_inner_point(Fixed depth, Fixed lateral_offset = {}) const {
        return edge - outward.get_corner() * depth + Cell{outward.y, outward.x}.get_corner() * lateral_offset;
    }
    CellRect get_cells() const {
        return Body{get_inner_point(1_fx), Shape::make_box(2_fx, Fixed::from_int(ROOM_BORDER_WIDTH))}
            .get_covered_cells();
    }
    const std::string& select_door_type(const DescentRules::DoorPair& doors) const {
        return doors[outward.x != 0 ? 1 : 0];
    }
};

struct FloorBuilder {
    const FloorPlan& plan;
    const RoomDecorator& decorator;
    const Content& content = decorator.content;
    const DescentRules& rules = content.descent;
    Random& random = decorator.random;
    LevelSource floor{};
    std::vector<CellRect> areas{};

    /// No template repeats until every template of its kind has been used.
    std::vector<LevelSource> choose_rooms(const RoomTemplates& templates) const {
        std::map<const std::vector<LevelSource>*, std::vector<const LevelSource*>> unused_templates;
        std::vector<LevelSource> rooms;
        for (const FloorPlan::Room& room : plan.rooms) {
            const std::vector<LevelSource>& role_templates = room.role == Role::Arena    ? templates.arenas
                                                             : room.role == Role::Secret ? templates.secrets
                                                                                         : templates.rooms;
            std::vector<const LevelSource*>& candidates = unused_templates[&role_templates];
            if (candidates.empty()) {
                std::ranges::transform(role_templates, std::back_inserter(candidates),
                                       [](const LevelSource& level_source) { return &level_source; });
            }
            const LevelSource* chosen = random.pick_element(candidates);
            std::erase(candidates, chosen);
            rooms.push_back(decorator.decorate_room(*chosen, room, fmt::format("room{}_", rooms.size())));
        }
        return rooms;
    }

    void place_rooms(std::vector<LevelSource> rooms) {
        const AxisLayout columns(plan, rooms, &Cell::x, random);
        const AxisLayout rows(plan, rooms, &Cell::y, random);
        floor.tiles = {columns.total_length, rows.total_length, decorator.apply_theme_to_tile(rules.wall)};
        for (std::size_t index = 0; index < rooms.size(); ++index) {
            LevelSource& room = rooms[index];
            const Cell slot = plan.rooms[index].slot;
            const Cell corner{columns.centers.at(slot.x) - room.tiles.get_width() / 2,
                              rows.centers.at(slot.y) - room.tiles.get_height() / 2};
            areas.push_back({corner, corner + room.tiles.get_bounds().last});
            for (const Cell cell : room.tiles.get_bounds()) {
                floor.tiles[corner + cell] = room.tiles[cell];
            }
            for (Placement& placement : room.placements) {
                placement.position += corner.get_corner();
                floor.placements.push_back(std::move(placement));
            }
        }
    }

    Doorway get_doorway(std::size_t from, std::size_t to) const {
        return {areas[from], plan.rooms[to].slot - plan.rooms[from].slot};
    }

    void carve_corridor(const FloorPlan::Corridor& corridor, TileId floor_tile) {
        const CellRect near_doorway = get_doorway(corridor.from, corridor.to).get_cells();
        for (const Cell cell : near_doorway.get_bounding_union(get_doorway(corridor.to, corridor.from).get_cells())) {
            if (corridor.connection_type == ConnectionType::FalseWall && near_doorway.contains(cell)) {
                floor.placements.push_back(
                    {std::string(TILE_OVERRIDE_TYPE), {}, cell.get_centre(), {{"solid", "false"}}});
            } else {
                floor.tiles[cell] = floor_tile;
            }
        }
    }

    std::string format_boss_names() const {
        const bool has_twin = std::ranges::count(floor.placements, BOSS_NAMES[1], &Placement::name) > 0;
        return has_twin ? fmt::format("{}, {}", BOSS_NAMES[0], BOSS_NAMES[1]) : BOSS_NAMES[0];
    }

    void place_door(const Doorway& doorway, ConnectionType connection_type) {
        std::vector<Placement>& placements = floor.placements;
        const Vec2 threshold = doorway.get_inner_point(1.5_fx);
        switch (connection_type) {
        case ConnectionType::Open: break;
        case ConnectionType::Door: placements.push_back({doorway.select_door_type(rules.door), {}, threshold}); break;
        case ConnectionType::Lock:
            placements.push_back({doorway.select_door_type(rules.lock), {}, threshold, {{"key", rules.key}}});
            placements.push_back({rules.beacon, {}, doorway.get_inner_point(2.5_fx, 0.9_fx)});
            placements.push_back({rules.beacon, {}, doorway.get_inner_point(2.5_fx, -0.9_fx)});
            break;
        case ConnectionType::BossDoor:
            placements.push_back({doorway.select_door_type(rules.boss_door),
                                  {},
                                  threshold,
                                  {{"opened_by", format_boss_names()}, {"to", "arena"}}});
            placements.push_back({rules.marker, "arena", doorway.get_inner_point(4_fx)});
            break;
        case ConnectionType::Gate:
            placements.push_back(
                {doorway.select_door_type(rules.gate), {}, threshold, {{"opened_by", format_boss_names()}}});
            break;
        case ConnectionType::FalseWall:
            placements.push_back({rules.secret_wall_marker, {}, doorway.get_inner_point(2.5_fx)});
            break;
        }
    }

    bool is_detached_wall_prop(const Placement& placement) const {
        const PropDef* prop = find_prop_definition(content, placement.type);
        return prop != nullptr && prop->layer == PropDef::Layer::Wall &&
               content[floor.tiles[Cell::from_point(placement.position)]].kind == TileDef::Kind::Floor;
    }
};

} // namespace

LevelSource build_floor(const FloorPlan& plan, const RoomTemplates& templates, const RoomDecorator& decorator) {
    FloorBuilder builder{plan, decorator};
    builder.place_rooms(builder.choose_rooms(templates));
    const TileId floor_tile = decorator.apply_theme_to_tile(builder.rules.floor);
    for (const FloorPlan::Corridor& corridor : plan.corridors) {
        builder.carve_corridor(corridor, floor_tile);
        builder.place_door(builder.get_doorway(corridor.from, corridor.to), corridor.connection_type);
    }
    std::erase_if(builder.floor.placements,
                  [&](const Placement& placement) { return builder.is_detached_wall_prop(placement); });
    for (std::size_t room = 0; room < plan.rooms.size(); ++room) {
        decorator.decorate_walls(builder.floor, builder.areas[room], plan.rooms[room].is_dark);
    }
    return std::move(builder.floor);
}

} // namespace bk
