#include "common/definitions/definitions.hpp"

#include "common/content/level_source.hpp"
#include "common/definitions/resolver.hpp"
#include "common/definitions/tooltips.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>

namespace bk {
namespace {

std::optional<Cell> read_pixels(const TomlFields& fields, std::string_view key, const NumberRange& range) {
    const auto pixels = fields.read_pair(key, range);
    if (!pixels) {
        return std::nullopt;
    }
    return Cell{static_cast<int>(std::lround((*pixels)[0])), static_cast<int>(std::lround((*pixels)[1]))};
}

SpriteDef read_sprite(const ReferenceResolver& /*resolver*/, const TomlFields& fields, const std::string& name) {
    SpriteDef sprite{.name = name,
                     .location = fields.get_location("frame"),
                     .frame_size = read_pixels(fields, "frame", {1, 1024}),
                     .anchor = read_pixels(fields, "anchor", {-1024, 1024})};
    const TomlFields poses = fields.get_table("poses");
    for (std::size_t index = 0; index < sprite.poses.size(); ++index) {
        if (poses.has_key(get_pose_names()[index])) {
            const TomlFields pose = poses.get_table(get_pose_names()[index]);
            sprite.poses[index] = {.row = pose.read_integer("row", {0, 255, 0}),
                                   .frame_count = pose.read_integer("frames", {1, 255, 1}),
                                   .fps = pose.read_integer("fps", {1, 120, 8}),
                                   .is_looping = pose.read_bool("loop", true)};
        }
    }
    sprite.is_flat = fields.read_bool("flat", false);
    return sprite;
}

TileDef read_tile(const ReferenceResolver& resolver, const TomlFields& fields, const std::string& name) {
    using Kind = TileDef::Kind;
    const Kind kind = fields.read_enum<Kind>("kind", {"floor", "wall", "window"}).value_or(Kind::Floor);
    const SpriteId sprite = resolver.resolve_sprite(fields.read_required_string("art")).value_or(SpriteId{});
    const SpriteId top_sprite = resolver.resolve_sprite(fields.read_string("top")).value_or(sprite);
    TileDef tile{.name = name,
                 .kind = kind,
                 .is_solid = fields.read_bool("solid", kind != Kind::Floor),
                 .absorption = fields.read_integer("absorption",
                                                   {10, TileDef::OPAQUE, kind == Kind::Wall ? TileDef::OPAQUE : 30}),
                 .light = read_light(fields),
                 .speed = fields.read_fixed("speed", {0.05, 3, 1}),
                 .friction = fields.read_fixed("friction", {0.01, 10, 1}),
                 .damage = fields.read_fixed("damage", {0, 5000, 0}),
                 .breaks_into = resolver.resolve_id<TileId>(fields, fields.read_string("breaks_into"), "tile"),
                 .sprite = sprite,
                 .top_sprite = top_sprite,
                 .face_sprite = resolver.resolve_sprite(fields.read_string("face")).value_or(sprite),
                 .ceiling_sprite = resolver.resolve_sprite(fields.read_string("ceiling")).value_or(top_sprite),
                 .status = resolver.resolve_status(fields, "inflicts"),
                 .lifetime = fields.has_key("lasts") ? fields.read_duration("lasts", {0.1, 120}) : 0};
    tile.spares_players = tile.status && fields.read_bool("spares_players", false);
    if (!tile.is_surface()) {
        return tile;
    }
    if (tile.is_solid || kind != Kind::Floor) {
        fields.report_error("lasts", "a tile with 'lasts' must be a floor that is not solid");
    }
    for (const TomlFields& entry : fields.get_tables("turns")) {
        const std::optional<TileId> new_tile =
            resolver.resolve_id<TileId>(entry, entry.read_required_string("into"), "tile");
        tile.conversions.push_back(
            {resolver.read_tags(entry), new_tile.value_or(TileId{}), read_effects(resolver, entry)});
        check_effects(resolver.content, entry, tile.conversions.back().effects, {});
        if (tile.conversions.back().tags == 0 ||
            (new_tile && !resolver.registry.get_definition("tile", resolver.registry.get_names("tile")[new_tile->index])
                              .has_key("lasts"))) {
            entry.report_error("into",
                               "an entry of 'turns' needs 'tags', and 'into' must name a tile that has 'lasts'");
        }
    }
    return tile;
}

PropDef read_prop(const ReferenceResolver& resolver, const TomlFields& fields, const std::string& name) {
    using Layer = PropDef::Layer;
    using InteractionKind = PropDef::InteractionKind;
    PropDef prop{.name = name,
                 .title = read_title(fields, name),
                 .sprite = resolver.resolve_sprite(fields.read_string("art")),
                 .face_sprite = resolver.resolve_sprite(fields.read_string("face")),
                 .shape = read_shape(fields),
                 .is_solid = fields.read_bool("solid", false),
                 .use = fields
                            .read_enum<InteractionKind>("use", {"none", "door", "chest", "exit", "checkpoint", "start",
                                                                "hint", "lever", "plate", "crate", "brazier", "portal",
                                                                "fountain", "trap", "breakable"})
                            .value_or(InteractionKind::None),
                 .layer = fields.read_enum<Layer>("layer", {"standing", "floor", "wall"}).value_or(Layer::Standing),
                 .light = read_light(fields),
                 .key = resolver.resolve_id<ItemId>(fields, fields.read_string("key"), "item"),
                 .starts_open = fields.read_bool("starts_open", false)};
    if (prop.use == InteractionKind::Trap) {
        prop.trap_area = read_area(resolver, fields.get_table("strike"));
        prop.period = fields.read_duration("period", {0.2, 60});
    }
    // A mod that changes 'use' cannot remove the keys for the earlier use, so those are read and not applied.
    const auto has_overridden_key = [&](std::string_view key) {
        return fields.has_key(key) && fields.get_layer_index("use") < fields.get_layer_index(key);
    };
    if (prop.use == InteractionKind::Chest || prop.use == InteractionKind::Breakable) {
        prop.loot = resolver.read_loot(fields, "loot");
    } else if (has_overridden_key("loot")) {
        resolver.read_loot(fields, "loot");
    }
    if (prop.use == InteractionKind::Breakable || has_overridden_key("break_art")) {
        prop.break_effects = read_effects(resolver, fields);
        prop.break_sprite = resolver.resolve_sprite(fields.read_string("break_art"));
        prop.debris_sprite = resolver.resolve_sprite(fields.read_string("debris_art"));
        check_effects(resolver.content, fields, prop.break_effects, {});
    }
    return prop;
}

/// Levels refer to props, creatures and items by name alone, so the three kinds share one namespace.
void require_distinct_names(const DefinitionRegistry& registry) {
    std::map<std::string, std::string> kinds{{std::string(TILE_OVERRIDE_TYPE), "the object that changes a tile"}};
    for (const std::string kind : {"prop", "creature", "item"}) {
        for (const std::string& name : registry.get_names(kind)) {
            if (const auto [other, is_new] = kinds.emplace(name, fmt::format("[{}.{}]", kind, name)); !is_new) {
                registry.get_definition(kind, name)
                    .report_error("art", fmt::format("[{}.{}] has the same name as {}", kind, name, other->second));
            }
        }
    }
}

/// Requires the statuses to have been read.
void compute_selector_tags(Content& content) {
    for (AbilityDef& ability : content.abilities) {
        ability.selector_tags = ability.tags;
        for (const StageDef& stage : ability.stages) {
            for (const Effect& effect : stage.effects) {
                if (const auto* area = std::get_if<AreaId>(&effect); area != nullptr && content[*area].can_hit()) {
                    ability.selector_tags |= AREA_TAG | content.get_payload_tags(content[*area].payload);
                } else if (const auto* projectile = std::get_if<ProjectileId>(&effect)) {
                    const std::optional<AreaId> blast = content[*projectile].blast;
                    ability.selector_tags |= PROJECTILE_TAG | content.get_payload_tags(content[*projectile].payload) |
                                             (blast ? content.get_payload_tags(content[*blast].payload) : 0);
                }
            }
        }
    }
}

} // namespace

Content read_definitions(std::span<const DefinitionFile> files, Diagnostics& diagnostics) {
    ParseContext context(diagnostics);
    const DefinitionRegistry registry(files, context);
    Content content;
    const ReferenceResolver resolver{registry, content};
    const auto read_all_definitions = [&](const std::string& kind, auto& table, auto read_definition) {
        for (const std::string& name : registry.get_names(kind)) {
            table.push_back(read_definition(resolver, registry.get_definition(kind, name), name));
        }
    };
    // Inline statuses are appended after the named ones, whose ids are therefore reserved first.
    const std::vector<std::string>& status_names = registry.get_names("status");
    content.statuses.resize(status_names.size());
    read_tag_definitions(resolver);
    read_all_definitions("sprite", content.sprites, read_sprite);
    read_all_definitions("tile", content.tiles, read_tile);
    read_all_definitions("prop", content.props, read_prop);
    read_all_definitions("ability", content.abilities, read_ability);
    for (std::size_t index = 0; index < status_names.size(); ++index) {
        StatusDef status =
            read_named_status(resolver, registry.get_definition("status", status_names[index]), status_names[index]);
        content.statuses[index] = std::move(status);
    }
    compute_selector_tags(content);
    read_all_definitions("reaction", content.reactions, read_reaction);
    read_all_definitions("item", content.items, read_item);
    read_all_definitions("creature", content.creatures, read_creature);
    read_rules(resolver, registry.get_rules());
    read_all_definitions("theme", content.themes, read_theme);
    if (registry.get_rules().has_key("descent") || !content.themes.empty()) {
        content.descent = read_descent_rules(resolver, registry.get_rules().get_table("descent"));
    }
    require_distinct_names(registry);
    context.report_unknown_keys();
    // After an error, ids may be out of range.
    for (ItemDef& item : diagnostics.errors.empty() ? std::span(content.items) : std::span<ItemDef>()) {
        item.description = describe_item(content, item);
    }
    for (AbilityDef& ability : diagnostics.errors.empty() ? std::span(content.abilities) : std::span<AbilityDef>()) {
        ability.description = ability.button ? describe_ability(content, ability) : "";
    }
    return content;
}

} // namespace bk
