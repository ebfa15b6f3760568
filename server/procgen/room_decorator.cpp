#include "server/procgen/room_decorator.hpp"

#include "common/content/object_placement.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace bk {
namespace {

using Role = FloorPlan::Role;

void mirror_room(LevelSource& room) {
    const Grid<TileId> tiles = room.tiles;
    for (const Cell cell : tiles.get_bounds()) {
        room.tiles[cell] = tiles[{tiles.get_width() - 1 - cell.x, cell.y}];
    }
    for (Placement& placement : room.placements) {
        placement.position.x = Fixed::from_int(tiles.get_width()) - placement.position.x;
    }
}

/// Makes names unique, so that one template can be used twice on a floor.
void prefix_names(Placement& placement, const std::string& prefix) {
    placement.name = placement.name.empty() ? "" : prefix + placement.name;
    for (const std::string key : {"opened_by", "to"}) {
        if (const std::vector<std::string> names = placement.get_list_property(key); !names.empty()) {
            placement.properties[key] = fmt::format("{}{}", prefix, fmt::join(names, ", " + prefix));
        }
    }
}

void set_placement_type(const Content& content, Placement& placement, const std::string& type) {
    placement.type = type;
    std::erase_if(placement.properties, [&](const auto& entry) {
        return std::ranges::count(get_supported_properties(content, type), entry.first) == 0;
    });
}

/// Returns false if `placement` should be omitted.
bool adapt_placement(const RoomDecorator& decorator, Placement& placement, const FloorPlan::Room& planned_room) {
    const auto& [content, theme, depth, random] = decorator;
    const bool is_linked = !placement.name.empty();
    const bool is_safe_room = planned_room.role == Role::Start || planned_room.role == Role::Rest;
    if (find_id_by_name<CreatureId>(content.creatures, placement.type) && !is_linked) {
        if (is_safe_room || (planned_room.role != Role::Key &&
                             !random.sample_probability(Fixed::from_ratio(std::min(10 + depth, 20), 20)))) {
            return false;
        }
        if (planned_room.is_dark && !theme.dark_room_monsters.empty() && random.sample_probability(0.35_fx)) {
            set_placement_type(content, placement, random.pick_element(theme.dark_room_monsters));
            return true;
        }
    }
    if (const auto replacement = theme.substitutions.find(placement.type); replacement != theme.substitutions.end()) {
        set_placement_type(content, placement, random.pick_element(replacement->second));
    }
    const PropDef* prop = find_prop_definition(content, placement.type);
    if (prop != nullptr && planned_room.is_dark && prop->is_scenery() && prop->light.brightness > 0) {
        set_placement_type(content, placement, content.descent.dark_room_light);
        return prop->is_solid;
    }
    return prop == nullptr || is_linked || !is_safe_room || prop->use != PropDef::InteractionKind::Trap;
}

std::vector<Placement> make_center_placements(const RoomDecorator& decorator, Role role,
                                              const Placement& center_marker) {
    const Content& content = decorator.content;
    const Vec2 center = center_marker.position;
    switch (role) {
    case Role::Start: return {{center_marker.type, {}, center}};
    case Role::Key:
        return {{content.descent.key, {}, center}, {content.descent.beacon, {}, center - Vec2{0_fx, 0.75_fx}}};
    case Role::Rest: return {{content.descent.fountain, {}, center}};
    case Role::Exit: return {{content.descent.exit, {}, center}};
    case Role::Arena: {
        const std::string& boss = decorator.random.pick_element(decorator.theme.bosses);
        const std::optional<CreatureId> twin =
            content[find_id_by_name<CreatureId>(content.creatures, boss).value()].twin;
        const Vec2 offset{1_fx, 0_fx};
        if (twin) {
            return {{boss, BOSS_NAMES[0], center - offset}, {content[*twin].name, BOSS_NAMES[1], center + offset}};
        }
        return {{boss, BOSS_NAMES[0], center}};
    }
    default: return {};
    }
}

} // namespace

TileId RoomDecorator::apply_theme_to_tile(TileId tile) const {
    const auto replacement = theme.substitutions.find(content[tile].name);
    return replacement == theme.substitutions.end()
               ? tile
               : find_id_by_name<TileId>(content.tiles, random.pick_element(replacement->second)).value();
}

LevelSource RoomDecorator::decorate_room(LevelSource room, const FloorPlan::Room& planned_room,
                                         const std::string& prefix) const {
    if (random.sample_probability(0.5_fx)) {
        mirror_room(room);
    }
    std::map<TileId, TileId> tile_replacements;
    for (const Cell cell : room.tiles.get_bounds()) {
        const auto [entry, is_new] = tile_replacements.try_emplace(room.tiles[cell]);
        entry->second = is_new ? apply_theme_to_tile(entry->first) : entry->second;
        room.tiles[cell] = entry->second;
    }
    for (Placement& placement : std::exchange(room.placements, {})) {
        if (const PropDef* prop = find_prop_definition(content, placement.type);
            prop != nullptr && prop->use == PropDef::InteractionKind::Start) {
            std::ranges::move(make_center_placements(*this, planned_room.role, placement),
                              std::back_inserter(room.placements));
        } else if (adapt_placement(*this, placement, planned_room)) {
            prefix_names(placement, prefix);
            room.placements.push_back({placement.type, placement.name, placement.position, placement.properties});
        }
    }
    return room;
}

void RoomDecorator::decorate_walls(LevelSource& floor, CellRect area, bool is_dark) const {
    constexpr int TORCH_SPACING = 7;
    const auto is_floor = [&](Cell cell) {
        return floor.tiles.contains(cell) && content[floor.tiles[cell]].kind == TileDef::Kind::Floor;
    };
    const auto is_wall_face = [&](Cell cell) {
        return !is_floor(cell) && !is_floor(cell - Cell{0, 1}) && is_floor(cell + Cell{0, 1});
    };
    const int phase = random.generate_integer_below(TORCH_SPACING);
    for (const Cell cell : area) {
        const int pattern_index = (cell.x + phase) % TORCH_SPACING;
        if (!is_wall_face(cell) || !is_wall_face(cell - Cell{1, 0}) || !is_wall_face(cell + Cell{1, 0})) {
            continue;
        }
        if (pattern_index == 0 && !is_dark) {
            floor.placements.push_back({theme.torch, {}, cell.get_centre()});
        } else if ((pattern_index == 2 || pattern_index == 5) && !theme.wall_decorations.empty() &&
                   random.sample_probability(0.55_fx)) {
            floor.placements.push_back({random.pick_element(theme.wall_decorations), {}, cell.get_centre()});
        }
    }
}

} // namespace bk
