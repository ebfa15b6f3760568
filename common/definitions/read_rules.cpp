#include "common/definitions/resolver.hpp"

#include <fmt/core.h>

namespace bk {
namespace {

constexpr std::size_t MAX_SHOP_ENTRIES = 5;

bool is_monster_only_effect(const Content& content, const Effect& effect) {
    const auto* area = std::get_if<AreaId>(&effect);
    return std::holds_alternative<Summon>(effect) || std::holds_alternative<Blink>(effect) ||
           std::holds_alternative<SelfDestruct>(effect) || (area != nullptr && content[*area].at_target);
}

/// Reports the abilities of `shell` that are valid but would have no effect for a player.
void check_shell_abilities(const Content& content, const CreatureDef& shell, const TomlFields& rules) {
    const auto check_player_effects = [&](const std::vector<Effect>& effects, const std::string& name) {
        if (std::ranges::any_of(effects,
                                [&](const Effect& effect) { return is_monster_only_effect(content, effect); })) {
            rules.report_error(
                "shells",
                fmt::format("the shell '{}' cannot use '{}': summon, blink, perish and at_target are for monsters",
                            shell.name, name));
        }
    };
    for (const TriggerDef& trigger : shell.passive.triggers) {
        check_player_effects(trigger.effects, "passive");
    }
    for (const AbilityModifierDef& modifier_def : shell.passive.ability_modifiers) {
        check_player_effects(modifier_def.effects, "passive");
    }
    for (const AbilityId id : shell.abilities) {
        const AbilityDef& ability = content[id];
        if (!ability.button) {
            rules.report_error("shells", fmt::format("the shell '{}' cannot use '{}', which has no 'button'",
                                                     shell.name, ability.name));
        }
        for (const StageDef& stage : ability.stages) {
            check_player_effects(stage.effects, ability.name);
        }
    }
}

std::vector<CreatureId> read_shells(const ReferenceResolver& resolver, const TomlFields& fields) {
    std::vector<CreatureId> shells;
    for (const NameReference& reference : fields.read_strings("shells", ListMerge::Combine)) {
        if (const auto shell = resolver.resolve_id<CreatureId>(fields, reference, "creature")) {
            shells.push_back(*shell);
            resolver.content.creatures[shell->index].is_shell = true;
            check_shell_abilities(resolver.content, resolver.content[*shell], fields);
        }
    }
    if (shells.empty()) {
        fields.report_error("shells", "'shells' must list at least one creature");
    }
    return shells;
}

std::vector<Difficulty> read_difficulties(const TomlFields& fields) {
    std::vector<Difficulty> difficulties;
    for (const TomlFields& entry : fields.get_tables("difficulties")) {
        difficulties.push_back({entry.read_required_string("name").value_or(NameReference{}).name,
                                entry.read_fixed("damage", {0, 4, 1}), entry.read_fixed("health", {0.1, 10, 1}),
                                entry.read_fixed("rest", {0, 5, 1})});
    }
    return difficulties.empty() ? std::vector<Difficulty>{{"normal"}} : difficulties;
}

std::vector<ShopEntry> read_shop(const ReferenceResolver& resolver, const TomlFields& fields) {
    std::vector<ShopEntry> shop;
    for (const TomlFields& entry : fields.get_tables("shop")) {
        shop.push_back(
            {resolver.resolve_id<ItemId>(entry, entry.read_required_string("item"), "item").value_or(ItemId{}),
             entry.read_integer("price", {0, 100'000})});
        if (const std::size_t index = shop.back().item.index;
            index < resolver.content.items.size() && resolver.content.items[index].roll) {
            entry.report_error("item", "the shop cannot sell an item that has 'rolls'");
        }
    }
    if (shop.size() > MAX_SHOP_ENTRIES) {
        fields.report_error("shop", fmt::format("'shop' may list at most {} entries", MAX_SHOP_ENTRIES));
    }
    return shop;
}

} // namespace

void read_rules(const ReferenceResolver& resolver, const TomlFields& fields) {
    Content& content = resolver.content;
    const std::vector<Difficulty> difficulties = read_difficulties(fields);
    content.rules = {
        .shells = read_shells(resolver, fields),
        .difficulties = difficulties,
        .default_difficulty = fields.read_enum<std::uint8_t>("difficulty", collect_names(difficulties)).value_or(0),
        .shop = read_shop(resolver, fields),
        .relic_price = fields.read_integer("relic_price", {0, 100'000, 90}),
        .weapon_price = fields.read_integer("weapon_price", {0, 100'000, 100}),
        .reroll_price = fields.read_integer("reroll_price", {0, 10'000, 20}),
        .upgrade_price = fields.read_integer("upgrade_price", {0, 10'000, 70}),
        .curse_price = fields.read_integer("curse_price", {0, 100'000, 60}),
        .relic_weights = read_rarity_weights(fields.get_table("relic_odds"), {50, 38, 6, 6}),
        .upgrade_damage = fields.read_fixed("upgrade_damage", {0, 1, 0.2}),
        .critical_factor = fields.read_fixed("critical_damage", {1, 5, 2}),
        .team_reaction_factor = fields.read_fixed("team_reaction", {1, 3, 1.5}),
        .empty_tile =
            resolver.resolve_id<TileId>(fields, fields.read_required_string("empty_tile"), "tile").value_or(TileId{}),
        .input_buffer_time = fields.read_duration("early_press", {0, 1, 0.15}),
        .hit_immunity = fields.read_duration("hit_immunity", {0, 10, 0.6}),
        .spawn_immunity = fields.read_duration("arrival_immunity", {0, 10, 2}),
        .respawn_time = fields.read_duration("respawn_time", {0.1, 600, 20}),
        .revive_time = fields.read_duration("revive_time", {0.1, 60, 1.5}),
        .exit_countdown = fields.read_duration("exit_countdown", {0.1, 60, 3}),
        .idle_timeout = fields.read_duration("idle_time", {1, 3600, 15}),
        .revived_health = fields.read_fixed("revived_health", {0.01, 1, 0.5}),
        .crawl_speed = fields.read_fixed("crawl_speed", {0, 1, 0.25}),
        .interaction_range = fields.read_fixed("reach", {0.1, 8, 1.2}),
        .detection_brightness = fields.read_integer("seen_brightness", {0, 2000, 100}),
        .monster_health_per_player = fields.read_fixed("monster_health_per_player", {0, 10, 0.4}),
        .boss_health_per_player = fields.read_fixed("boss_health_per_player", {0, 10, 0.7})};
    for (const NameReference& floor : fields.read_strings("floors", ListMerge::Combine)) {
        content.floors.push_back({floor.name, floor.location});
    }
    if (content.floors.empty()) {
        fields.report_error("floors", "'floors' must list at least one level");
    }
    if (const std::optional<NameReference> room = fields.read_string("proving_ground")) {
        content.proving_ground = {room->name, room->location};
    }
}

} // namespace bk
