#include "common/definitions/resolver.hpp"

#include <fmt/core.h>

namespace bk {
namespace {

void read_weapon(const ReferenceResolver& resolver, const TomlFields& fields, ItemDef& item) {
    item.ability = resolver.resolve_id<AbilityId>(fields, fields.read_required_string("ability"), "ability");
    item.held_sprite = resolver.resolve_sprite(fields.read_string("held_art"));
    item.view_sprite = resolver.resolve_sprite(fields.read_string("view_art"));
    if (!item.ability) {
        return;
    }
    const AbilityDef& ability = resolver.content[*item.ability];
    if (ability.button != Button::Attack && ability.button != Button::Cast) {
        fields.report_error("ability", fmt::format(R"(the 'button' of '{}' must be "attack" or "cast")", ability.name));
    }
    for (const StageDef& stage : ability.stages) {
        check_effects(resolver.content, fields, stage.effects, {.may_be_monster = false});
    }
    if (item.max_stack_size > 1) {
        fields.report_error("stack", "a weapon does not stack");
    }
    if (item.is_collected_on_touch) {
        fields.report_error("on_touch", "a weapon replaces another, so it cannot be collected on touch");
    }
}

} // namespace

RarityWeights read_rarity_weights(const TomlFields& fields, const RarityWeights& default_weights) {
    RarityWeights weights{};
    for (std::size_t index = 0; index < weights.size(); ++index) {
        weights[index] = fields.read_integer(RARITY_NAMES[index], {0, 1000, default_weights[index]});
    }
    return weights;
}

ItemDef read_item(const ReferenceResolver& resolver, const TomlFields& fields, const std::string& name) {
    using Owner = ItemDef::Owner;
    ItemDef item{.name = name,
                 .title = read_title(fields, name),
                 .description = fields.read_string("about").value_or(NameReference{}).name,
                 .sprite = resolver.resolve_sprite(fields.read_required_string("art")).value_or(SpriteId{}),
                 .owner = fields.read_enum<Owner>("keeper", {"nobody", "player", "party", "relics", "weapon"})
                              .value_or(Owner::Player),
                 .is_collected_on_touch = fields.read_bool("on_touch", false),
                 .is_consumable_key = fields.read_bool("spent", true),
                 .max_stack_size = fields.read_integer("stack", {1, 999, 1}),
                 .score = fields.read_integer("score", {0, 100'000, 0}),
                 .status = fields.has_key("status") ? std::optional(resolver.read_status(fields.get_table("status")))
                                                    : std::nullopt,
                 .coin_value = fields.read_integer("coins", {0, 10'000, 0})};
    item.traits = read_traits(resolver, fields, {.may_be_monster = false});
    if (!item.traits.empty() && item.owner < Owner::Party) {
        fields.report_error(
            fields.has_key("changes") ? "changes" : "keeper",
            R"('changes' work only if 'keeper' is "relics", "party" or "weapon", as do the other traits)");
    }
    if (item.owner >= Owner::Relics) {
        item.rarity =
            fields.read_enum<Rarity>("rarity", {RARITY_NAMES.begin(), RARITY_NAMES.end()}).value_or(Rarity::Rare);
    }
    if (item.owner == Owner::Weapon) {
        read_weapon(resolver, fields, item);
    }
    if (const TomlFields roll = fields.get_table("rolls"); fields.has_key("rolls")) {
        item.roll = {roll.read_enum<int>("keeper", {"relics", "weapon"}) == 1 ? Owner::Weapon : Owner::Relics,
                     read_rarity_weights(roll, {})};
        if (item.roll->weights == RarityWeights{} || item.owner != Owner::None) {
            fields.report_error("rolls", R"('rolls' needs a weight above 0, and 'keeper' to be "nobody")");
        }
    }
    return item;
}

} // namespace bk
