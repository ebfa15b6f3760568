#include "common/content/level_source.hpp"

#include <fmt/format.h>

namespace bk {
namespace {

/// Returns the shortest decimal that parses to `value`.
std::string format_fixed(Fixed value) {
    return fmt::to_string(static_cast<double>(value.raw) / Fixed::ONE);
}

void append_list_entry(std::string& list, const std::string& entry) {
    list += list.empty() ? entry : "," + entry;
}

void add_loot(Placement& placement, const std::vector<Loot>& loot, const Content& content) {
    for (const Loot& entry : loot) {
        append_list_entry(placement.properties["loot"], fmt::format("{} x{}", content[entry.item].name, entry.count));
    }
}

Placement convert_fixture(const Fixture& fixture, const Content& content) {
    const PropDef& prop = content[fixture.prop];
    Placement placement{.type = prop.name, .position = fixture.position};
    if (fixture.key && fixture.key != prop.key) {
        placement.properties["key"] = content[*fixture.key].name;
    }
    if (!fixture.text.empty()) {
        placement.properties["text"] = fixture.text;
    }
    if (fixture.delay != 0) {
        placement.properties["delay"] = fmt::to_string(static_cast<double>(fixture.delay) / TICKS_PER_SECOND);
    }
    return placement;
}

Placement convert_tile_override(const TileOverride& tile_override) {
    Placement placement{.type = std::string(TILE_OVERRIDE_TYPE), .position = tile_override.cell.get_centre()};
    const auto add_property = [&](const char* name, const auto& value, auto format_value) {
        if (value) {
            placement.properties[name] = format_value(*value);
        }
    };
    const auto format_plain = [](auto value) { return fmt::format("{}", value); };
    add_property("solid", tile_override.solid, format_plain);
    add_property("absorption", tile_override.absorption, format_plain);
    add_property("light", tile_override.light, format_plain);
    add_property("speed", tile_override.speed, format_fixed);
    add_property("friction", tile_override.friction, format_fixed);
    add_property("damage", tile_override.damage, format_fixed);
    return placement;
}

/// `placements` holds the fixtures and then the monsters. Each one that is referred to is named by its index.
void add_links(std::vector<Placement>& placements, const std::vector<Fixture>& fixtures) {
    const auto assign_name = [&](std::size_t index) { return placements.at(index).name = std::to_string(index); };
    std::map<std::pair<Fixed, Fixed>, std::size_t> by_position;
    for (std::size_t index = 0; index < placements.size(); ++index) {
        by_position.emplace(std::pair(placements[index].position.x, placements[index].position.y), index);
    }
    for (std::size_t index = 0; index < fixtures.size(); ++index) {
        Properties& properties = placements[index].properties;
        for (const Trigger& trigger : fixtures[index].opened_by) {
            append_list_entry(properties["opened_by"],
                              assign_name(trigger.index + (trigger.is_monster ? fixtures.size() : 0)));
        }
        if (const std::optional<Vec2> destination = fixtures[index].destination) {
            properties["to"] = assign_name(by_position.at({destination->x, destination->y}));
        }
    }
}

} // namespace

LevelSource convert_to_level_source(const Level& level, const Content& content) {
    const Layout& layout = level.layout;
    LevelSource level_source{.properties = {{"title", layout.title},
                                            {"might", format_fixed(level.stat_multiplier)},
                                            {"boss_might", format_fixed(level.boss_stat_multiplier)}},
                             .tiles = layout.tiles};
    std::vector<Placement>& placements = level_source.placements;
    for (std::size_t index = 0; index < layout.fixtures.size(); ++index) {
        add_loot(placements.emplace_back(convert_fixture(layout.fixtures[index], content)), level.fixture_loot[index],
                 content);
    }
    for (const PlacedMonster& monster : level.monsters) {
        placements.push_back({.type = content[monster.kind].name, .position = monster.position});
        add_loot(placements.back(), monster.loot, content);
    }
    add_links(placements, layout.fixtures);
    for (const PlacedItem& item : level.items) {
        placements.push_back({.type = content[item.item].name, .position = item.position});
    }
    std::ranges::transform(layout.tile_overrides, std::back_inserter(placements), convert_tile_override);
    return level_source;
}

} // namespace bk
