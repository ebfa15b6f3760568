#include "common/content/object_placement.hpp"

#include "common/core/text.hpp"

#include <cmath>
#include <fmt/core.h>

namespace bk {
namespace {

using InteractionKind = PropDef::InteractionKind;

constexpr int MAX_LOOT_COUNT = 99;
constexpr std::size_t MAX_PROPERTY_LIST_SIZE = 64;

/// Reads and validates the properties of one object.
struct PlacementReader {
    const Placement& placement;
    const Content& content;
    Diagnostics& diagnostics;

    void report_error(std::string message) const { diagnostics.add_error(placement.location, std::move(message)); }

    std::string_view get_property(const std::string& name) const { return placement.get_property(name); }

    /// A property that would have no effect is an error, since the level may depend on it.
    void check_property_names() const {
        static const std::vector<std::string> known_names(OBJECT_PROPERTIES.begin(), OBJECT_PROPERTIES.end());
        for (const auto& [name, value] : placement.properties) {
            if (std::ranges::count(known_names, name) == 0) {
                diagnostics.report_unknown_name(placement.location, "property", name, known_names);
            } else if (std::ranges::count(get_supported_properties(content, placement.type), name) == 0) {
                report_error(fmt::format("'{}' does not support the property '{}'", placement.type, name));
            }
        }
    }

    std::vector<std::string> read_list(const std::string& name) const {
        std::vector<std::string> entries = placement.get_list_property(name);
        if (entries.size() > MAX_PROPERTY_LIST_SIZE) {
            report_error(fmt::format("'{}' may list at most {} entries", name, MAX_PROPERTY_LIST_SIZE));
            return {};
        }
        return entries;
    }

    /// Returns the property's value multiplied by `scale`, or nullopt if it is missing or invalid.
    std::optional<std::int32_t> read_number(const std::string& name, double min, double max, int scale = 1) const {
        const std::optional<double> value = parse_number<double>(get_property(name));
        if (value && *value >= min && *value <= max) {
            return static_cast<std::int32_t>(std::lround(*value * scale));
        }
        if (!get_property(name).empty()) {
            report_error(fmt::format("'{}' must be from {} to {}, with a point for decimals", name, min, max));
        }
        return std::nullopt;
    }

    std::optional<ItemId> resolve_item(std::string_view name) const {
        const auto found = find_id_by_name<ItemId>(content.items, name);
        if (!found) {
            diagnostics.report_unknown_name(placement.location, "item", name, collect_names(content.items));
        }
        return found;
    }

    /// Parses a list such as "health_potion, coin x5".
    std::vector<Loot> read_loot() const {
        std::vector<Loot> entries;
        for (const std::string_view entry : read_list("loot")) {
            const std::size_t count_offset = entry.rfind(" x");
            const int count = count_offset == std::string_view::npos
                                  ? 1
                                  : parse_number<int>(entry.substr(count_offset + 2)).value_or(0);
            if (count < 1 || count > MAX_LOOT_COUNT) {
                report_error(fmt::format("the count in '{}' must be from 1 to {}", entry, MAX_LOOT_COUNT));
            }
            if (const auto id = resolve_item(trim_whitespace(entry.substr(0, count_offset)))) {
                entries.push_back({*id, count});
            }
        }
        return entries;
    }

    TileOverride read_tile_override() const {
        const auto read_fixed = [&](const std::string& name, double min, double max) {
            const std::optional<std::int32_t> raw = read_number(name, min, max, Fixed::ONE);
            return raw ? std::optional(Fixed{*raw}) : std::nullopt;
        };
        const std::string_view solid = get_property("solid");
        if (!solid.empty() && solid != "true" && solid != "false") {
            report_error("'solid' must be true or false");
        }
        return {Cell::from_point(placement.position),
                solid.empty() ? std::nullopt : std::optional(solid == "true"),
                read_number("absorption", 10, TileDef::OPAQUE),
                read_number("light", 0, 2000),
                read_fixed("speed", 0.05, 3),
                read_fixed("friction", 0.01, 10),
                read_fixed("damage", 0, 5000)};
    }
};

struct ObjectPlacer {
    Level& level;
    const Content& content;
    Diagnostics& diagnostics;
    int start_count = 0;
    std::multimap<std::string, Trigger, std::less<>> triggers_by_name{};
    std::vector<PlacementReader> fixture_objects{};
    std::map<Cell, bool> solidity_overrides{};

    bool is_on_map(const PlacementReader& object, Vec2 position) const {
        if (!level.layout.tiles.contains(Cell::from_point(position))) {
            object.report_error(fmt::format("'{}' is off the map", object.placement.type));
        }
        return level.layout.tiles.contains(Cell::from_point(position));
    }

    void require_walkable_cell(const PlacementReader& object, Vec2 position) const {
        const Cell cell = Cell::from_point(position);
        if (solidity_overrides.contains(cell) ? solidity_overrides.at(cell)
                                              : content[level.layout.tiles[cell]].is_solid) {
            object.report_error(
                fmt::format("'{}' is inside the wall at tile {}, {}", object.placement.type, cell.x, cell.y));
        }
    }

    void add_tile_override(const PlacementReader& object) {
        const TileOverride tile_override = object.read_tile_override();
        if (!is_on_map(object, object.placement.position)) {
            return;
        }
        if (object.placement.properties.empty()) {
            diagnostics.add_warning(
                object.placement.location,
                "this 'tile' object has no properties, so it changes nothing; for a secret passage, set 'solid' "
                "to false");
        }
        if (!solidity_overrides
                 .emplace(tile_override.cell,
                          tile_override.solid.value_or(content[level.layout.tiles[tile_override.cell]].is_solid))
                 .second) {
            object.report_error(
                fmt::format("two objects change the tile at {}, {}", tile_override.cell.x, tile_override.cell.y));
        }
        level.layout.tile_overrides.push_back(tile_override);
    }

    void add_prop(const PlacementReader& object, PropId id) {
        const PropDef& prop = content[id];

        Fixture fixture{.prop = id,
                        .position = snap_to_grid(prop, object.placement.position),
                        .key = object.get_property("key").empty() ? prop.key
                                                                  : object.resolve_item(object.get_property("key")),
                        .text = std::string(object.get_property("text")),
                        .delay = object.read_number("delay", 0, 60, TICKS_PER_SECOND).value_or(0),
                        .line = object.placement.location.line};
        if (!is_on_map(object, fixture.position)) {
            return;
        }
        if (!prop.is_scenery() && prop.use != InteractionKind::Hint) {
            require_walkable_cell(object, fixture.position);
        }
        if (prop.use == InteractionKind::Start) {
            level.start = fixture.position;
            if (++start_count > 1) {
                object.report_error("a level may have only one start");
            }
        }
        if (fixture.key && content[*fixture.key].owner != ItemDef::Owner::Party) {
            object.report_error(
                fmt::format("'{}' cannot be a key unless its keeper is \"party\"", content[*fixture.key].name));
        }
        if (fixture.text.size() > MAX_TEXT_BYTES) {
            object.report_error(fmt::format("a text may have at most {} bytes", MAX_TEXT_BYTES));
        }
        triggers_by_name.emplace(object.placement.name,
                                 Trigger{false, static_cast<std::uint32_t>(level.layout.fixtures.size())});
        level.layout.fixtures.push_back(std::move(fixture));
        level.fixture_loot.push_back(object.read_loot());
        fixture_objects.push_back(object);
    }

    void add_object(const PlacementReader& object) {
        const auto& [type, name, position, properties, location, source] = object.placement;
        if (!is_on_map(object, position)) {
            return;
        }
        if (const auto prop = find_id_by_name<PropId>(content.props, type)) {
            add_prop(object, *prop);
        } else if (const auto creature = find_id_by_name<CreatureId>(content.creatures, type)) {
            if (content[*creature].is_solid) {
                require_walkable_cell(object, position);
            }
            triggers_by_name.emplace(name, Trigger{true, static_cast<std::uint32_t>(level.monsters.size())});
            level.monsters.push_back({*creature, position, object.read_loot()});
        } else if (const auto item = find_id_by_name<ItemId>(content.items, type)) {
            require_walkable_cell(object, position);
            level.items.push_back({*item, position});
        } else {
            std::vector<std::string> names;
            for (const auto& kind :
                 {collect_names(content.props), collect_names(content.creatures), collect_names(content.items)}) {
                names.insert(names.end(), kind.begin(), kind.end());
            }
            diagnostics.report_unknown_name(location, "prop, creature or item", type, names);
            return;
        }
        object.check_property_names();
    }

    std::optional<Trigger> find_trigger(const PlacementReader& referrer, std::string_view name) const {
        const auto [first, end] = triggers_by_name.equal_range(name);
        if (first == end) {
            std::vector<std::string> names;
            for (auto entry = triggers_by_name.upper_bound("");
                 entry != triggers_by_name.end() && names.size() < MAX_PROPERTY_LIST_SIZE; ++entry) {
                names.push_back(entry->first);
            }
            diagnostics.report_unknown_name(referrer.placement.location, "object", name, names);
        } else if (std::next(first) != end) {
            referrer.report_error(fmt::format("more than one object is named '{}'", name));
        }
        return first == end ? std::nullopt : std::optional(first->second);
    }

    void link_fixture(const PlacementReader& object, Fixture& fixture) const {
        for (const std::string_view name : object.read_list("opened_by")) {
            if (const std::optional<Trigger> trigger = find_trigger(object, name)) {
                fixture.opened_by.push_back(*trigger);
                const InteractionKind use = trigger->is_monster
                                                ? InteractionKind::Lever
                                                : content[level.layout.fixtures[trigger->index].prop].use;
                if (use != InteractionKind::Lever && use != InteractionKind::Plate && use != InteractionKind::Brazier) {
                    object.report_error(
                        fmt::format("'{}' cannot open a door: it is not a lever, plate, brazier or monster", name));
                }
            }
        }
        const std::string_view destination_name = object.get_property("to");
        if (const std::optional<Trigger> destination =
                destination_name.empty() ? std::nullopt : find_trigger(object, destination_name)) {
            fixture.destination = destination->is_monster ? level.monsters[destination->index].position
                                                          : level.layout.fixtures[destination->index].position;
            require_walkable_cell(object, *fixture.destination);
        }
        const InteractionKind use = content[fixture.prop].use;
        if (use == InteractionKind::Portal && destination_name.empty()) {
            object.report_error("a portal needs a 'to' property: the name of the object that it leads to");
        } else if (use == InteractionKind::Door && !destination_name.empty() &&
                   object.get_property("opened_by").empty()) {
            object.report_error("a door with 'to' needs 'opened_by' too, or the party would be sealed in permanently");
        } else if (fixture.key && !fixture.opened_by.empty()) {
            object.report_error("a door has a 'key' or 'opened_by', not both");
        }
    }
};

} // namespace

const PropDef* find_prop_definition(const Content& content, std::string_view type) {
    const auto prop = find_id_by_name<PropId>(content.props, type);
    return prop ? &content[*prop] : nullptr;
}

std::vector<std::string> get_supported_properties(const Content& content, std::string_view type) {
    if (type == TILE_OVERRIDE_TYPE) {
        return {"solid", "absorption", "light", "speed", "friction", "damage"};
    }
    if (find_id_by_name<CreatureId>(content.creatures, type)) {
        return {"loot"};
    }
    const PropDef* prop = find_prop_definition(content, type);
    switch (prop != nullptr ? prop->use : InteractionKind::None) {
    case InteractionKind::Door: return {"key", "opened_by", "to"};
    case InteractionKind::Chest: return {"key", "loot"};
    case InteractionKind::Hint: return {"text"};
    case InteractionKind::Portal: return {"to"};
    case InteractionKind::Trap: return {"delay"};
    default: return {};
    }
}

Vec2 snap_to_grid(const PropDef& prop, Vec2 position) {
    const Vec2 corner = position - prop.shape.get_extent();
    return prop.use == InteractionKind::Door || prop.use == InteractionKind::Crate
               ? Cell{corner.x.round_to_int(), corner.y.round_to_int()}.get_corner() + prop.shape.get_extent()
               : position;
}

void place_objects(Level& level, std::span<const Placement> placements, const Content& content,
                   const SourceLocation& file_location, Diagnostics& diagnostics) {
    if (placements.size() > MAX_PLACEMENTS) {
        diagnostics.add_error(file_location, fmt::format("a level may have at most {} objects", MAX_PLACEMENTS));
        return;
    }
    ObjectPlacer placer{level, content, diagnostics};
    for (const Placement& placement : placements) {
        if (placement.type == TILE_OVERRIDE_TYPE) {
            const PlacementReader object{placement, content, diagnostics};
            object.check_property_names();
            placer.add_tile_override(object);
        }
    }
    for (const Placement& placement : placements) {
        if (placement.type != TILE_OVERRIDE_TYPE) {
            placer.add_object({placement, content, diagnostics});
        }
    }
    for (std::size_t index = 0; index < placer.fixture_objects.size(); ++index) {
        placer.link_fixture(placer.fixture_objects[index], level.layout.fixtures[index]);
    }
    if (placer.start_count == 0) {
        diagnostics.add_error(file_location, "the level has no start; add a point object whose type is 'start'");
    }
}

} // namespace bk
