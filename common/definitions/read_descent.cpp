#include "common/definitions/resolver.hpp"

#include <fmt/format.h>

namespace bk {
namespace {

/// Reads names that must refer to definitions of the given kinds.
struct DefinitionNameReader {
    const TomlFields& fields;
    std::string kind_label;
    std::vector<std::string> valid_names{};

    DefinitionNameReader(const ReferenceResolver& resolver, const TomlFields& table,
                         const std::vector<std::string>& kinds)
        : fields(table), kind_label(kinds.size() == 1 ? kinds.front() : "name") {
        for (const std::string& kind : kinds) {
            std::ranges::copy(resolver.registry.get_names(kind), std::back_inserter(valid_names));
        }
    }

    std::string validate_name(const std::optional<NameReference>& reference) const {
        return fields.resolve_index(reference, kind_label, valid_names) ? reference->name : "";
    }
    std::string read_name(std::string_view key) const { return validate_name(fields.read_required_string(key)); }

    std::vector<std::string> read_names(std::string_view key, std::size_t min_count = 0) const {
        std::vector<std::string> names;
        for (const NameReference& reference : fields.read_strings(key)) {
            names.push_back(validate_name(reference));
        }
        if (names.size() < min_count) {
            fields.report_error(key, fmt::format("'{}' must list at least {}", key, min_count));
            names.resize(min_count);
        }
        return names;
    }

    DescentRules::DoorPair read_door_pair(std::string_view key) const {
        const std::vector<std::string> names = read_names(key, 2);
        return {names[0], names[1]};
    }
};

} // namespace

ThemeDef read_theme(const ReferenceResolver& resolver, const TomlFields& fields, const std::string& name) {
    const DefinitionNameReader props(resolver, fields, {"prop"});
    const DefinitionNameReader creatures(resolver, fields, {"creature"});
    ThemeDef theme{.name = name,
                   .title = read_title(fields, name),
                   .min_depth = fields.read_integer("from_depth", {1, 1000, 1}),
                   .bosses = creatures.read_names("bosses", 1),
                   .torch = props.read_name("torch"),
                   .wall_decorations = props.read_names("hangings"),
                   .dark_room_monsters = creatures.read_names("lurkers")};
    for (const TomlFields& substitution : fields.get_tables("swaps")) {
        const std::string from =
            DefinitionNameReader(resolver, substitution, {"tile", "prop", "creature", "item"}).read_name("from");
        const bool is_tile = find_id_by_name<TileId>(resolver.content.tiles, from).has_value();
        theme.substitutions[from] =
            (is_tile ? DefinitionNameReader(resolver, substitution, {"tile"})
                     : DefinitionNameReader(resolver, substitution, {"prop", "creature", "item"}))
                .read_names("to", 1);
    }
    return theme;
}

DescentRules read_descent_rules(const ReferenceResolver& resolver, const TomlFields& fields) {
    const DefinitionNameReader props(resolver, fields, {"prop"});
    const auto read_tile_id = [&](std::string_view key) {
        return resolver.resolve_id<TileId>(fields, fields.read_required_string(key), "tile").value_or(TileId{});
    };
    return {.wall = read_tile_id("wall"),
            .floor = read_tile_id("floor"),
            .door = props.read_door_pair("door"),
            .lock = props.read_door_pair("lock"),
            .boss_door = props.read_door_pair("boss_door"),
            .gate = props.read_door_pair("gate"),
            .key = DefinitionNameReader(resolver, fields, {"item"}).read_name("key"),
            .exit = props.read_name("exit"),
            .marker = props.read_name("spot"),
            .fountain = props.read_name("fountain"),
            .beacon = props.read_name("beacon"),
            .secret_wall_marker = props.read_name("clue"),
            .dark_room_light = props.read_name("cold_light"),
            .stat_multiplier_per_floor = fields.read_fixed("might_per_floor", {0, 4, 0.14}),
            .boss_stat_multiplier_per_floor = fields.read_fixed("boss_might_per_floor", {0, 4, 0.1})};
}

} // namespace bk
