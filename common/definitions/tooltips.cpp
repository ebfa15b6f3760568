#include "common/definitions/tooltips.hpp"

#include "common/core/overloaded.hpp"
#include "common/core/text.hpp"

#include <cmath>
#include <fmt/format.h>

namespace bk {
namespace {

using Phrases = std::vector<std::string>;

/// Omits the empty phrases.
std::string join_phrases(Phrases phrases, std::string_view separator) {
    std::erase(phrases, "");
    return fmt::to_string(fmt::join(phrases, separator));
}

/// Returns text such as "a, b and c". Omits the empty phrases.
std::string format_list(Phrases phrases, std::string_view conjunction = " and ") {
    std::erase(phrases, "");
    if (phrases.size() < 2) {
        return join_phrases(phrases, "");
    }
    return fmt::format("{}{}{}", fmt::join(std::span(phrases).first(phrases.size() - 1), ", "), conjunction,
                       phrases.back());
}

/// Returns nothing if `phrase` is empty.
std::string add_prefix(std::string_view prefix, const std::string& phrase) {
    return phrase.empty() ? "" : std::string(prefix) + phrase;
}

std::string make_sentence(std::string text) {
    if (!text.empty()) {
        text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
        text += '.';
    }
    return text;
}

std::string format_amount(double value) {
    return fmt::format("{:g}", std::round(value * 10) / 10);
}

std::string format_duration(Ticks ticks) {
    return format_amount(static_cast<double>(ticks) / TICKS_PER_SECOND) + " s";
}

/// Returns text such as "+15% speed", or nothing for a `factor` of 1.
std::string describe_factor(Fixed factor, std::string_view subject) {
    return factor == 1_fx ? "" : fmt::format("{:+.0f}% {}", (factor.to_float() - 1) * 100, subject);
}

/// Returns text such as "12 mana", or nothing for an `amount` of 0.
std::string describe_amount(double amount, std::string_view subject) {
    return amount == 0 ? "" : fmt::format("{} {}", format_amount(amount), subject);
}

std::string describe_stat_modifier(const StatModifier& modifier) {
    const std::string_view title = STAT_WORDS[static_cast<std::size_t>(modifier.stat)].title;
    const std::string addend = modifier.stat > Stat::Mana ? describe_factor(1_fx + modifier.addend, title)
                               : modifier.addend != 0_fx  ? fmt::format("{:+.0f} {}", modifier.addend.to_float(), title)
                                                          : "";
    return join_phrases({addend, describe_factor(modifier.factor, title)}, ", ");
}

std::string describe_stat_modifiers(const std::vector<StatModifier>& modifiers, bool needs_shuttered_lantern) {
    Phrases phrases;
    for (const StatModifier& modifier : modifiers) {
        phrases.push_back(modifier.needs_shuttered_lantern == needs_shuttered_lantern ? describe_stat_modifier(modifier)
                                                                                      : "");
    }
    return join_phrases(phrases, ", ");
}

struct TooltipWriter {
    const Content& content;

    static std::string format_name(std::string name) {
        std::ranges::replace(name, '_', ' ');
        return name;
    }

    std::string describe_selection(Tags tags, const std::vector<AbilityId>& abilities = {},
                                   std::string_view conjunction = " or ") const {
        Phrases names;
        for (std::size_t index = 0; index < content.tags.size(); ++index) {
            names.push_back((tags >> index & 1) != 0 ? content.tags[index].title : "");
        }
        for (const AbilityId ability : abilities) {
            names.push_back(format_name(content[ability].name));
        }
        return format_list(names, conjunction);
    }

    std::string get_status_name(StatusId status) const { return to_lowercase(content[status].title); }

    std::string describe_benefit(StatusId id) const {
        const StatusDef& status = content[id];
        const std::string duration = format_duration(status.duration);
        const std::string restored =
            format_list({describe_amount(std::round(status.health_rate.to_float() * status.duration), "health"),
                         describe_amount(std::round(status.mana_rate.to_float() * status.duration), "mana")});
        const std::string effects =
            format_list({describe_stat_modifiers(status.traits.stat_modifiers, false), restored});
        const bool is_harmful = status.damage_per_second > 0_fx || status.tags != 0 || effects.empty();
        return fmt::format("{} {} {}", is_harmful ? get_status_name(id) : effects, restored.empty() ? "for" : "over",
                           duration);
    }

    std::string describe_damage(Fixed damage, const HitPayload& payload) const {
        return describe_amount(damage.to_float(),
                               join_phrases({describe_selection(payload.tags & ~REACTION_TAG), "damage"}, " "));
    }

    std::string describe_infliction(const HitPayload& payload) const {
        return payload.status ? "inflicts " + get_status_name(*payload.status) : "";
    }

    std::string describe_area(const AreaDef& area) const {
        const std::string effects = format_list(
            {add_prefix("deals ", describe_damage(area.damage, area.payload)), describe_infliction(area.payload),
             area.surface ? "leaves " + format_name(content[*area.surface].name) : "", area.taunts ? "draws foes" : "",
             add_prefix("gives the party ",
                        format_list({describe_amount(area.heal_amount.to_float(), "health"),
                                     area.ally_status ? describe_benefit(*area.ally_status) : ""}))});
        const std::string range = format_amount((area.reach + area.offset).to_float());
        return effects.empty()                         ? ""
               : area.form == AreaDef::ShapeKind::Line ? fmt::format("{} in a line of {} tiles", effects, range)
               : area.offset > area.reach
                   ? fmt::format("{} at {} tiles", effects, format_amount(area.offset.to_float()))
                   : fmt::format("{} within {} tiles", effects, range);
    }

    std::string describe_projectile(const ProjectileDef& projectile) const {
        if (projectile.shot) {
            return fmt::format("leaves a turret for {} that {} every {}", format_duration(projectile.lifetime),
                               describe_projectile(content[*projectile.shot]),
                               format_duration(projectile.shot_interval));
        }
        const std::string adjective = projectile.return_projectile  ? "returning "
                                      : projectile.pierce_count > 0 ? "piercing "
                                                                    : "";
        const std::string action = projectile.count > 1 ? fmt::format("fires {} {}shots", projectile.count, adjective)
                                   : projectile.speed > 0_fx ? fmt::format("fires a {}shot", adjective)
                                                             : "sets a trap";
        return join_phrases(
            {action, add_prefix("for ", describe_damage(projectile.damage, projectile.payload)),
             add_prefix(projectile.count > 1 ? "and each " : "that ",
                        format_list({describe_infliction(projectile.payload),
                                     projectile.blast ? describe_area(content[*projectile.blast]) : ""}))},
            " ");
    }

    std::string describe_effect(const Effect& effect) const {
        return std::visit(
            Overloaded{
                [&](AreaId area) { return describe_area(content[area]); },
                [&](ProjectileId projectile) { return describe_projectile(content[projectile]); },
                [&](StatusId status) { return "gives you " + describe_benefit(status); },
                [](Heal heal) { return "heals " + format_amount(heal.amount.to_float()); },
                [](Impulse impulse) {
                    return std::string(impulse.strength > 0_fx ? "pushes you forward" : "pushes you back");
                },
                [](ToggleLantern) { return std::string("toggles your lantern"); },
                [](const Restore& restore) {
                    return "restores " + format_list({describe_amount(restore.mana.to_float(), "mana"),
                                                      describe_amount(restore.stamina.to_float(), "stamina"),
                                                      restore.cooldown_ticks > 0
                                                          ? format_duration(restore.cooldown_ticks) + " of cooldowns"
                                                          : ""});
                },
                [&](const DirectHit& hit) {
                    return format_list({add_prefix("deals ", describe_damage(hit.damage, hit.payload)),
                                        describe_infliction(hit.payload)});
                },
                [&](const Chain& chain) {
                    return join_phrases(
                        {fmt::format("arcs to {} {}foes", chain.count,
                                     chain.required_status ? get_status_name(*chain.required_status) + " " : ""),
                         add_prefix("for ", describe_damage(chain.damage, chain.payload)),
                         add_prefix("and ", describe_infliction(chain.payload))},
                        " ");
                },
                [&](const Loot& loot) {
                    return join_phrases({fmt::format("drops {} {}{}", loot.count,
                                                     to_lowercase(content[loot.item].title), loot.count > 1 ? "s" : ""),
                                         describe_requirements({.chance = loot.chance})},
                                        " ");
                },
                [](const auto&) { return std::string(); }},
            effect);
    }

    std::string describe_effects(const std::vector<Effect>& effects) const {
        Phrases phrases;
        for (const Effect& effect : effects) {
            phrases.push_back(describe_effect(effect));
        }
        return join_phrases(phrases, ", and ");
    }

    /// Excludes the tags and abilities.
    std::string describe_requirements(const Requirements& requirements,
                                      std::string_view preposition = "against") const {
        Phrases phrases{requirements.owner_status ? "while " + get_status_name(*requirements.owner_status) : "",
                        requirements.target_status
                            ? fmt::format("{} {} foes", preposition, get_status_name(*requirements.target_status))
                            : ""};
        for (const Condition condition : requirements.conditions) {
            phrases.emplace_back(CONDITION_WORDS[static_cast<std::size_t>(condition)].title);
        }
        phrases.push_back(
            requirements.chance < 1_fx ? fmt::format("({:.0f}% chance)", requirements.chance.to_float() * 100) : "");
        return join_phrases(phrases, " ");
    }

    std::string describe_change(const AbilityModifierDef& change) const {
        const AbilityModifiers& modifiers = change.modifiers;
        const std::string effects = join_phrases(
            {describe_factor(modifiers.damage, "damage"), describe_factor(modifiers.reach, "reach"),
             modifiers.knockback < 0_fx ? "pulls foes in" : describe_factor(modifiers.knockback, "knockback"),
             describe_factor(modifiers.cost, "cost"), describe_factor(modifiers.cooldown, "cooldown"),
             describe_factor(modifiers.speed, "speed"), describe_factor(modifiers.damage_taken, "damage taken"),
             modifiers.extra_projectile_count > 0 ? fmt::format("+{} shots", modifiers.extra_projectile_count) : "",
             modifiers.pierce_count > 0 ? fmt::format("pierces {} more", modifiers.pierce_count) : "",
             modifiers.reflects ? "reflects shots" : "", modifiers.breaks_walls ? "breaks cracked walls" : "",
             modifiers.tags != 0 ? "counts as " + describe_selection(modifiers.tags) : "",
             add_prefix(change.repeat_interval > 0 ? "repeatedly " : "also ", describe_effects(change.effects))},
            ", ");
        // The tags after the buttons are adjectives, as are the first two.
        const bool is_attack =
            change.abilities.empty() && (change.tags >= AREA_TAG || change.tags < get_button_tag(Button::Roll));
        return effects.empty()
                   ? ""
                   : fmt::format(
                         "{}{}{}: {}", describe_selection(change.tags, change.abilities), is_attack ? " attack" : "",
                         change.required_item ? ", with the " + content[*change.required_item].title : "", effects);
    }

    std::string describe_damage_rule(const DamageRule& rule) const {
        const std::string selection = describe_selection(rule.requirements.tags, rule.requirements.abilities);
        return join_phrases(
            {join_phrases({describe_factor(rule.dealt_factor, join_phrases({selection, "damage"}, " ")),
                           describe_factor(rule.taken_factor, join_phrases({selection, "damage taken"}, " ")),
                           rule.is_critical ? join_phrases({selection, "hits are critical"}, " ") : ""},
                          ", "),
             describe_requirements(rule.requirements)},
            " ");
    }

    std::string describe_trigger(const TriggerDef& trigger) const {
        const std::string selection = describe_selection(trigger.requirements.tags, trigger.requirements.abilities);
        const bool is_revival =
            trigger.event == TriggerEvent::Down && std::ranges::any_of(trigger.effects, [](const Effect& effect) {
                return std::holds_alternative<Heal>(effect);
            });
        const bool is_periodic = trigger.event == TriggerEvent::Interval;
        const std::string event =
            fmt::format(fmt::runtime(TRIGGER_EVENT_WORDS[static_cast<std::size_t>(trigger.event)].title),
                        selection.empty() ? "" : selection + " ");
        const std::string cooldown = format_duration(trigger.cooldown);
        return fmt::format("{}{}: {}{}",
                           join_phrases({event, is_periodic ? cooldown : "",
                                         describe_requirements(trigger.requirements,
                                                               trigger.event == TriggerEvent::Kill ? "of" : "against")},
                                        " "),
                           !is_periodic && trigger.cooldown >= TICKS_PER_SECOND * 3 / 4 ? ", once in " + cooldown : "",
                           is_revival ? "revives you, " : "", describe_effects(trigger.effects));
    }

    std::string describe_weapon(const AbilityDef& ability) const {
        Phrases attacks;
        for (const StageDef& stage : ability.stages) {
            std::vector<Effect> effects = stage.effects;
            std::erase_if(effects, [&](const Effect& effect) { // The item's own text explains a charge.
                return std::holds_alternative<Impulse>(effect) ||
                       (std::holds_alternative<StatusId>(effect) && stage.hold != StageDef::HoldMode::None);
            });
            if (const std::string attack = describe_effects(effects); !attack.empty()) {
                attacks.push_back(attack);
            }
        }
        const std::string costs = format_list(
            {describe_amount(ability.stamina.to_float(), "stamina"), describe_amount(ability.mana.to_float(), "mana")});
        // Reactions and relics select by the ability's own tags.
        const std::string tags = describe_selection(ability.tags & ~(AREA_TAG - 1), {}, " and ");
        return join_phrases(
            {make_sentence(join_phrases(attacks, ", then ")), make_sentence(add_prefix("counts as ", tags)),
             make_sentence(join_phrases(
                 {add_prefix("costs ", costs),
                  ability.cooldown >= TICKS_PER_SECOND / 2 ? format_duration(ability.cooldown) + " cooldown" : ""},
                 "; "))},
            " ");
    }
};

} // namespace

std::string describe_ability(const Content& content, const AbilityDef& ability) {
    return TooltipWriter{content}.describe_weapon(ability);
}

std::string describe_item(const Content& content, const ItemDef& item) {
    const TooltipWriter writer{content};
    const Traits& traits = item.traits;
    const std::string shuttered_stats = describe_stat_modifiers(traits.stat_modifiers, true);
    Phrases sentences{item.description, item.ability ? writer.describe_weapon(content[*item.ability]) : "",
                      make_sentence(describe_stat_modifiers(traits.stat_modifiers, false)),
                      shuttered_stats.empty() ? "" : make_sentence("While shuttered: " + shuttered_stats)};
    for (const AbilityModifierDef& change : traits.ability_modifiers) {
        sentences.push_back(make_sentence(writer.describe_change(change)));
    }
    for (const DamageRule& rule : traits.damage_rules) {
        sentences.push_back(make_sentence(writer.describe_damage_rule(rule)));
    }
    for (const TriggerDef& trigger : traits.triggers) {
        sentences.push_back(make_sentence(writer.describe_trigger(trigger)));
    }
    return join_phrases(sentences, " ");
}

} // namespace bk
