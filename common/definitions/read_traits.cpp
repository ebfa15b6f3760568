#include "common/definitions/resolver.hpp"

#include <fmt/format.h>

namespace bk {
namespace {

/// Indexed by Button.
constexpr auto BUTTON_TAG_TITLES =
    std::to_array<std::string_view>({"primary", "secondary", "roll", "guard", "sprint", "spin", "health potion",
                                     "mana potion", "lantern", "interact", "signature"});
static_assert(BUTTON_TAG_TITLES.size() == BUTTON_NAMES.size());

void read_stat_modifiers(const TomlFields& fields, bool needs_shuttered_lantern, std::vector<StatModifier>& modifiers) {
    const TomlFields addends = fields.get_table("plus");
    const TomlFields factors = fields.get_table("times");
    for (std::size_t index = 0; index < STAT_WORDS.size(); ++index) {
        const double max_addend = static_cast<Stat>(index) <= Stat::Mana ? 10'000 : 5;
        const StatModifier modifier{static_cast<Stat>(index),
                                    addends.read_fixed(STAT_WORDS[index].key, {-max_addend, max_addend, 0}),
                                    factors.read_fixed(STAT_WORDS[index].key, {0, 5, 1}), needs_shuttered_lantern};
        if (modifier.addend != 0_fx || modifier.factor != 1_fx) {
            modifiers.push_back(modifier);
        }
    }
}

std::vector<AbilityId> read_ability_list(const ReferenceResolver& resolver, const TomlFields& fields) {
    std::vector<AbilityId> abilities;
    for (const NameReference& reference : fields.read_strings("abilities")) {
        if (const auto ability = resolver.resolve_id<AbilityId>(fields, reference, "ability")) {
            abilities.push_back(*ability);
        }
    }
    return abilities;
}

/// Without `has_hit`, the keys about a hit and its target are not read, and so are reported as unknown.
Requirements read_requirements(const ReferenceResolver& resolver, const TomlFields& fields, bool has_hit) {
    Requirements requirements{.owner_status = resolver.resolve_status(fields, "own_status"),
                              .chance = fields.read_fixed("chance", {0.001, 1, 1})};
    std::vector<std::string> condition_keys = collect_keys(CONDITION_WORDS);
    if (has_hit) {
        requirements.tags = resolver.read_tags(fields);
        requirements.abilities = read_ability_list(resolver, fields);
        requirements.target_status = resolver.resolve_status(fields, "target_status");
    } else {
        condition_keys.resize(static_cast<std::size_t>(Condition::TargetDark));
    }
    for (const NameReference& reference : fields.read_strings("if")) {
        if (const std::optional<std::size_t> index = fields.resolve_index(reference, "condition", condition_keys)) {
            requirements.conditions.push_back(static_cast<Condition>(*index));
        }
    }
    return requirements;
}

std::uint16_t allocate_trigger_id(const ReferenceResolver& resolver, const TomlFields& fields) {
    if (resolver.content.trigger_count == UINT16_MAX) {
        fields.report_error("on", "there are too many triggers");
        return 0;
    }
    return resolver.content.trigger_count++;
}

bool is_own_effect(const Effect& effect) {
    return std::holds_alternative<Heal>(effect) || std::holds_alternative<StatusId>(effect) ||
           std::holds_alternative<Restore>(effect) || std::holds_alternative<Impulse>(effect) ||
           std::holds_alternative<ToggleLantern>(effect);
}

TriggerDef read_trigger(const ReferenceResolver& resolver, const TomlFields& fields, EffectUse use) {
    const auto event = static_cast<TriggerEvent>(
        fields.resolve_index(fields.read_required_string("on"), "event", collect_keys(TRIGGER_EVENT_WORDS))
            .value_or(0));
    use.has_target = has_hit(event);
    const TriggerDef trigger{.id = allocate_trigger_id(resolver, fields),
                             .event = event,
                             .requirements = read_requirements(resolver, fields, use.has_target),
                             .cooldown = event == TriggerEvent::Interval
                                             ? fields.read_duration("every", {0.1, 600})
                                             : fields.read_duration("cooldown", {0, 600, 0}),
                             .is_at_target = use.has_target && fields.read_enum<int>("at", {"self", "target"}) == 1,
                             .effects = read_effects(resolver, fields)};
    if (trigger.effects.empty()) {
        fields.report_error("effects", "a trigger needs at least one entry in 'effects'");
    }
    if (!use.may_be_player &&
        (event == TriggerEvent::Revive || event == TriggerEvent::Floor || event == TriggerEvent::TeamReaction)) {
        fields.report_error("on", "the events revive, floor and team_reaction are for players");
    }
    if (use.may_be_monster && event == TriggerEvent::Down &&
        std::ranges::any_of(trigger.effects,
                            [](const Effect& effect) { return std::holds_alternative<Heal>(effect); })) {
        fields.report_error("effects", "a heal on 'down' revives, and is for players");
    }
    if (const auto own_effect = std::ranges::find_if(trigger.effects, is_own_effect);
        event == TriggerEvent::Down && own_effect != trigger.effects.end() &&
        !std::holds_alternative<Heal>(*own_effect)) {
        fields.report_error("effects", "on 'down', an effect on its owner needs a heal before it");
    }
    if (trigger.is_at_target && std::ranges::all_of(trigger.effects, is_own_effect)) {
        fields.report_error("at", "'at' does nothing, since every effect applies to its owner");
    }
    check_effects(resolver.content, fields, trigger.effects, use);
    return trigger;
}

DamageRule read_damage_rule(const ReferenceResolver& resolver, const TomlFields& fields) {
    DamageRule rule{read_requirements(resolver, fields, true), fields.read_fixed("damage", {0, 10, 1}),
                    fields.read_fixed("damage_taken", {0, 10, 1}), fields.read_bool("critical", false)};
    if (!fields.has_key("damage") && !fields.has_key("damage_taken") && !fields.has_key("critical")) {
        fields.report_error("damage", "a bonus needs 'damage', 'damage_taken' or 'critical'");
    }
    return rule;
}

AbilityModifiers read_ability_modifiers(const ReferenceResolver& resolver, const TomlFields& fields) {
    return {.damage = fields.read_fixed("damage", {0, 6, 1}),
            .reach = fields.read_fixed("reach", {0.1, 4, 1}),
            .knockback = fields.read_fixed("knockback", {-4, 4, 1}),
            .cost = fields.read_fixed("cost", {0, 3, 1}),
            .cooldown = fields.read_fixed("cooldown", {0, 3, 1}),
            .speed = fields.read_fixed("speed", {0, 3, 1}),
            .damage_taken = fields.read_fixed("damage_taken", {0, 2, 1}),
            .extra_projectile_count = fields.read_integer("shots", {0, 16, 0}),
            .pierce_count = fields.read_integer("pierce", {0, 16, 0}),
            .reflects = fields.read_bool("reflects", false),
            .breaks_walls = fields.read_bool("breaks_walls", false),
            .sprite = resolver.resolve_sprite(fields.read_string("art")),
            .tags = resolver.read_tags(fields, "adds_tags")};
}

/// The key "leech" is short for a trigger that heals on each hit of the selected abilities.
void read_change(const ReferenceResolver& resolver, const TomlFields& fields, EffectUse use, Traits& traits) {
    AbilityModifierDef modifier{.abilities = read_ability_list(resolver, fields),
                                .tags = resolver.read_tags(fields),
                                .required_item =
                                    resolver.resolve_id<ItemId>(fields, fields.read_string("with"), "item"),
                                .modifiers = read_ability_modifiers(resolver, fields),
                                .repeat_interval = fields.read_duration("every", {0, 60, 0}),
                                .effects = read_effects(resolver, fields)};
    if (const int stage_index = fields.read_integer("stage", {1, 64, 1}) - 1;
        fields.has_key("stage") || modifier.tags == 0) {
        modifier.stage_index = stage_index;
    }
    for (const AbilityId ability : modifier.abilities) {
        if (const std::size_t stage_count = resolver.content[ability].stages.size();
            std::cmp_greater_equal(modifier.stage_index.value_or(0), stage_count)) {
            fields.report_error("stage",
                                fmt::format("'stage' is {}, but '{}' has only {}", modifier.stage_index.value_or(0) + 1,
                                            resolver.content[ability].name, stage_count));
        }
    }
    if (modifier.tags != 0 && modifier.repeat_interval > 0 && modifier.effects.empty()) {
        fields.report_error("every", "'every' needs 'effects'");
    }
    if (!fields.has_key("abilities") && !fields.has_key("tags")) {
        fields.report_error("abilities", "'abilities' is missing, and so is 'tags'");
    }
    check_effects(resolver.content, fields, modifier.effects, use);
    if (const Fixed health_per_hit = fields.read_fixed("leech", {0, 100, 0}); health_per_hit > 0_fx) {
        traits.triggers.push_back({.id = allocate_trigger_id(resolver, fields),
                                   .requirements = {modifier.tags, modifier.abilities},
                                   .required_item = modifier.required_item,
                                   .effects = {Heal{health_per_hit}}});
    }
    traits.ability_modifiers.push_back(std::move(modifier));
}

/// A monster's warning cannot show a scaled area, and it neither shops nor revives.
bool has_player_only_modifier(const Traits& traits) {
    return std::ranges::any_of(traits.stat_modifiers,
                               [](const StatModifier& modifier) {
                                   return modifier.stat == Stat::Reach || modifier.stat == Stat::Price ||
                                          modifier.stat == Stat::ReviveSpeed;
                               }) ||
           std::ranges::any_of(traits.ability_modifiers, [](const AbilityModifierDef& change) {
               return change.modifiers.reach != 1_fx || change.modifiers.pierce_count > 0 || change.modifiers.reflects;
           });
}

/// Reads the keys that named and inline statuses share.
StatusDef read_status_fields(const ReferenceResolver& resolver, const TomlFields& fields) {
    const Ticks duration = fields.read_duration("seconds", {0.02, 600});
    // Rounds up, so that the full amount is applied over `duration`.
    const auto read_per_tick_amount = [&](std::string_view key) {
        return Fixed::from_raw((fields.read_fixed(key, {0, 10'000, 0}).raw + duration - 1) / duration);
    };
    StatusDef status{.duration = duration,
                     .health_rate = read_per_tick_amount("health"),
                     .mana_rate = read_per_tick_amount("mana"),
                     .sprite = resolver.resolve_sprite(fields.read_string("art")),
                     .icon = resolver.resolve_sprite(fields.read_string("icon"))};
    for (const auto& [stat, factor] : {std::pair(Stat::Speed, fields.read_fixed("speed", {0, 3, 1})),
                                       std::pair(Stat::Damage, fields.read_fixed("damage", {0, 5, 1}))}) {
        if (factor != 1_fx) {
            status.traits.stat_modifiers.push_back({.stat = stat, .factor = factor});
        }
    }
    return status;
}

} // namespace

void read_tag_definitions(const ReferenceResolver& resolver) {
    std::vector<TagDef>& tags = resolver.content.tags;
    for (std::size_t index = 0; index < BUTTON_NAMES.size(); ++index) {
        tags.push_back({std::string(BUTTON_NAMES[index].key), std::string(BUTTON_TAG_TITLES[index])});
    }
    for (const char* name : {"area", "projectile", "critical", "periodic", "reaction"}) {
        tags.push_back({name, name});
    }
    for (const std::string& name : resolver.registry.get_names("tag")) {
        const TomlFields fields = resolver.registry.get_definition("tag", name);
        const std::string title = fields.read_string("title").value_or(NameReference{name}).name;
        if (std::ranges::count(tags, name, &TagDef::name) > 0) {
            fields.report_error("title", fmt::format("'{}' is a built-in tag", name));
        } else if (tags.size() == MAX_TAGS) {
            fields.report_error("title", fmt::format("there are more than {} tags, with the built-in ones", MAX_TAGS));
        } else {
            tags.push_back({name, title});
        }
    }
}

Traits read_traits(const ReferenceResolver& resolver, const TomlFields& fields, EffectUse use) {
    Traits traits;
    read_stat_modifiers(fields, false, traits.stat_modifiers);
    read_stat_modifiers(fields.get_table("shuttered"), true, traits.stat_modifiers);
    for (const TomlFields& entry : fields.get_tables("changes")) {
        read_change(resolver, entry, use, traits);
    }
    for (const TomlFields& entry : fields.get_tables("bonuses")) {
        traits.damage_rules.push_back(read_damage_rule(resolver, entry));
    }
    for (const TomlFields& entry : fields.get_tables("triggers")) {
        traits.triggers.push_back(read_trigger(resolver, entry, use));
    }
    if (!use.may_be_player && has_player_only_modifier(traits)) {
        fields.report_error("changes", "reach, price, revive_speed, pierce and reflects modify only players");
    }
    return traits;
}

StatusId ReferenceResolver::read_status(const TomlFields& fields) const {
    return fields.has_key("name")
               ? resolve_status(fields, "name").value_or(StatusId{})
               : add_inline_definition<StatusId>(fields, content.statuses, read_status_fields(*this, fields));
}

StatusDef read_named_status(const ReferenceResolver& resolver, const TomlFields& fields, const std::string& name) {
    StatusDef status = read_status_fields(resolver, fields);
    status.name = name;
    status.title = read_title(fields, name);
    status.stacking =
        fields.read_enum<StatusDef::Stacking>("again", {"extend", "refresh"}).value_or(StatusDef::Stacking::Refresh);
    status.max_stack_count = fields.read_integer("stack", {1, 20, 1});
    status.damage_per_second = fields.read_fixed("hurts", {0, 100, 0});
    status.stuns = fields.read_bool("stuns", false);
    status.tags = resolver.read_tags(fields);
    status.light = read_light(fields);
    if (status.light.brightness > 0 && !status.sprite) {
        fields.report_error("light", "a status with a 'light' needs 'art', by which clients recognize it");
    }
    Traits traits = read_traits(resolver, fields, {});
    std::ranges::copy(status.traits.stat_modifiers, std::back_inserter(traits.stat_modifiers));
    status.traits = std::move(traits);
    return status;
}

ReactionDef read_reaction(const ReferenceResolver& resolver, const TomlFields& fields, const std::string& name) {
    ReactionDef reaction{
        .name = name,
        .title = read_title(fields, name),
        .status =
            resolver.resolve_id<StatusId>(fields, fields.read_required_string("status"), "status").value_or(StatusId{}),
        .requirements = read_requirements(resolver, fields, true),
        .consumes_status = fields.read_bool("consumes", true),
        .damage_factor = fields.read_fixed("damage", {0, 10, 1}),
        .is_critical = fields.read_bool("critical", false),
        .effects = read_effects(resolver, fields),
        .sprite = resolver.resolve_sprite(fields.read_string("art"))};
    check_effects(resolver.content, fields, reaction.effects, {.has_target = true});
    return reaction;
}

} // namespace bk
