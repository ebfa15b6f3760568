#include "common/definitions/resolver.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <numeric>

namespace bk {
namespace {

constexpr double MAX_POINTS = 20'000;

/// Returns the slot of the ability that `reference` names, adding the ability to `creature` if it is absent.
std::optional<int> ensure_ability_slot(const ReferenceResolver& resolver, const TomlFields& fields,
                                       const std::optional<NameReference>& reference, CreatureDef& creature) {
    const auto ability = resolver.resolve_id<AbilityId>(fields, reference, "ability");
    if (!ability) {
        return std::nullopt;
    }
    const auto slot = std::ranges::find(creature.abilities, *ability) - creature.abilities.begin();
    if (slot == std::ssize(creature.abilities)) {
        creature.abilities.push_back(*ability);
    }
    return static_cast<int>(slot);
}

AttackChoice make_default_attack_choice(const Content& content, const CreatureDef& creature, int slot) {
    const AbilityDef& ability = content[creature.abilities[slot]];
    return {.slot = slot, .min_range = ability.min_range, .max_range = ability.max_range};
}

PhaseDef read_phase(const ReferenceResolver& resolver, const TomlFields& fields, Ticks default_attack_interval,
                    CreatureDef& creature) {
    PhaseDef phase{.health_threshold = fields.read_fixed("below_health", {0, 1, 1}),
                   .requires_dead_twin = fields.read_bool("twin_dead", false),
                   .opening_slot = ensure_ability_slot(resolver, fields, fields.read_string("opening"), creature),
                   .attack_interval =
                       fields.has_key("rest") ? fields.read_duration("rest", {0, 60}) : default_attack_interval};
    for (const TomlFields& entry : fields.get_tables("attacks")) {
        const std::optional<int> slot =
            ensure_ability_slot(resolver, entry, entry.read_required_string("ability"), creature);
        AttackChoice choice = slot ? make_default_attack_choice(resolver.content, creature, *slot) : AttackChoice{};
        choice.weight = entry.read_integer("weight", {1, 1000, 1});
        choice.min_range = entry.has_key("min_range") ? entry.read_fixed("min_range", {0, 64}) : choice.min_range;
        choice.max_range = entry.has_key("max_range") ? entry.read_fixed("max_range", {0, 64}) : choice.max_range;
        if (choice.min_range > choice.max_range) {
            entry.report_error("min_range", "'min_range' is greater than 'max_range'");
        }
        phase.attacks.push_back(choice);
    }
    if (phase.requires_dead_twin && !creature.twin) {
        fields.report_error("twin_dead", "'twin_dead' needs the creature to have a 'twin'");
    }
    if (!creature.phases.empty() && !phase.requires_dead_twin &&
        phase.health_threshold >= creature.phases.back().health_threshold) {
        fields.report_error("below_health", "each phase needs a lower 'below_health' than the one before it");
    }
    return phase;
}

void read_ai(const ReferenceResolver& resolver, const TomlFields& fields, CreatureDef& creature) {
    using Movement = AiDef::Movement;
    const TomlFields ai_fields = fields.get_table("mind");
    creature.ai = {
        .movement =
            ai_fields.read_enum<Movement>("movement", {"chase", "keep_away", "stand"}).value_or(Movement::Chase),
        .aggro_radius = ai_fields.read_fixed("aggro", {0, 64, 7}),
        .preferred_distance = ai_fields.read_fixed("distance", {0, 32, 1}),
        .pursuit_timeout = ai_fields.read_duration("memory", {0, 3600, 8}),
        .turn_rate = to_angle_steps(ai_fields.read_number("turn", {0, 10'800, 10'800}) / TICKS_PER_SECOND),
        .sees_in_dark = ai_fields.read_bool("sees_in_dark", false),
        .seeks_braziers = ai_fields.read_bool("seeks_braziers", false),
        .light_response = ai_fields.read_enum<AiDef::LightResponse>("in_light", {"acts", "freezes", "flees"})
                              .value_or(AiDef::LightResponse::Acts),
        .light_threshold = ai_fields.read_integer("light_limit", {1, 2000, 100}),
        .lit_damage_multiplier = ai_fields.read_fixed("lit_damage", {0, 2, 1})};
    const Ticks attack_interval = ai_fields.read_duration("rest", {0, 60, 0.3});
    for (const TomlFields& phase : fields.get_tables("phases")) {
        creature.phases.push_back(read_phase(resolver, phase, attack_interval, creature));
    }
    if (creature.phases.empty()) {
        creature.phases.push_back({.attack_interval = attack_interval});
        for (int slot = 0; slot < std::ssize(creature.abilities); ++slot) {
            creature.phases.back().attacks.push_back(make_default_attack_choice(resolver.content, creature, slot));
        }
    }
    for (int slot = 0; slot < std::ssize(creature.abilities); ++slot) {
        const auto uses_slot = [&](const PhaseDef& phase) {
            return phase.opening_slot == slot || std::ranges::count(phase.attacks, slot, &AttackChoice::slot) > 0;
        };
        if (std::ranges::none_of(creature.phases, uses_slot)) {
            fields.report_error(
                "abilities", fmt::format("'{}' would never be used: a creature with phases uses only their 'attacks'",
                                         resolver.content[creature.abilities[slot]].name));
        }
    }
}

} // namespace

CreatureDef read_creature(const ReferenceResolver& resolver, const TomlFields& fields, const std::string& name) {
    CreatureDef creature{.name = name,
                         .title = read_title(fields, name),
                         .description = fields.read_string("about").value_or(NameReference{}).name,
                         .sprite = resolver.resolve_sprite(fields.read_required_string("art")).value_or(SpriteId{}),
                         .shape = read_shape(fields),
                         .is_solid = fields.read_bool("solid", true),
                         .is_boss = fields.read_bool("boss", false),
                         .is_immortal = fields.read_bool("immortal", false),
                         .is_disguised = fields.read_bool("disguised", false),
                         .is_final_boss = fields.read_bool("wins", false),
                         .twin = resolver.resolve_id<CreatureId>(fields, fields.read_string("twin"), "creature"),
                         .shield_half_arc = to_angle_steps(fields.read_number("shield_arc", {0, 300, 0}) / 2),
                         .mass = fields.read_fixed("mass", {0.1, 1000, 1}),
                         .speed = fields.read_rate("speed", {0, 60, 3}),
                         .friction = fields.read_fixed("friction", {0.01, 1, 0.3}),
                         .health = fields.read_fixed("health", {1, MAX_POINTS, 30}),
                         .stamina = fields.read_fixed("stamina", {0, MAX_POINTS, 100}),
                         .mana = fields.read_fixed("mana", {0, MAX_POINTS, 100}),
                         .stamina_rate = fields.read_rate("stamina_return", {0, MAX_POINTS, 25}),
                         .mana_rate = fields.read_rate("mana_return", {0, MAX_POINTS, 10}),
                         .stamina_delay = fields.read_duration("stamina_delay", {0, 60, 0}),
                         .inventory_size = fields.read_integer("pack_size", {0, MAX_STACKS, 0}),
                         .score = fields.read_integer("score", {0, 100'000, 0}),
                         .light = read_light(fields),
                         .shuttered_brightness = fields.get_table("light").read_integer("shuttered", {0, 2000, 0}),
                         .loot = resolver.read_loot(fields, "loot"),
                         .starting_items = resolver.read_loot(fields, "carries")};
    for (const NameReference& reference : fields.read_strings("abilities")) {
        ensure_ability_slot(resolver, fields, reference, creature);
    }
    ensure_ability_slot(resolver, fields, fields.read_string("signature"), creature);
    // A shell is recognized by its buttons here; `read_rules` checks the listed ones.
    const bool has_buttons = std::ranges::any_of(
        creature.abilities, [&](AbilityId ability) { return resolver.content[ability].button.has_value(); });
    creature.passive = read_traits(resolver, fields.get_table("passive"), {has_buttons, !has_buttons});
    creature.view_sprite = has_buttons ? resolver.resolve_sprite(fields.read_string("view_art")) : std::nullopt;
    read_ai(resolver, fields, creature);
    if (creature.abilities.size() > MAX_ABILITIES) {
        fields.report_error("abilities", fmt::format("a creature may have at most {} abilities", MAX_ABILITIES));
    }
    creature.slots_by_priority.resize(creature.abilities.size());
    std::iota(creature.slots_by_priority.begin(), creature.slots_by_priority.end(), 0);
    std::ranges::sort(creature.slots_by_priority, {},
                      [&](int slot) { return std::pair(-resolver.content[creature.abilities[slot]].priority, slot); });
    return creature;
}

} // namespace bk
