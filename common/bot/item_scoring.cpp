#include "common/bot/item_scoring.hpp"

#include "common/core/overloaded.hpp"
#include "common/sim/interaction.hpp"

namespace bk {
namespace {

/// Indexed by Rarity.
constexpr std::array RARITY_SCORES{3, 4, 7, -2};
constexpr int REACTION_SCORE = 3;
constexpr int USABLE_TRAIT_SCORE = 1;
constexpr int UNUSABLE_TRAIT_SCORE = -3;

bool can_meet_requirements(const AttackSummary& summary, const Requirements& requirements) {
    return (requirements.tags == 0 || (requirements.tags & summary.tags) != 0) &&
           (!requirements.target_status || summary.statuses.contains(*requirements.target_status));
}

AttackSummary summarize_attacks(const Content& content, const Actor& actor) {
    AttackSummary summary{get_stat(content, actor, Stat::CriticalChance) > 0_fx ? CRITICAL_TAG : 0};
    for (const int slot : list_ability_slots(content, actor)) {
        summary.add_ability(content, get_slot_ability(content, actor, slot));
    }
    visit_traits(content, actor, [&](const Traits& traits) {
        for (const AbilityModifierDef& change : traits.ability_modifiers) {
            summary.tags |= change.modifiers.tags;
            summary.add_effects(content, change.effects);
        }
        for (const TriggerDef& trigger : traits.triggers) {
            if (can_meet_requirements(summary, trigger.requirements)) {
                summary.add_effects(content, trigger.effects);
            }
        }
    });
    return summary;
}

int count_reactions(const Content& content, const AttackSummary& summary) {
    return static_cast<int>(std::ranges::count_if(content.reactions, [&](const ReactionDef& reaction) {
        return summary.statuses.contains(reaction.status) && can_meet_requirements(summary, reaction.requirements);
    }));
}

int score_traits(const Traits& traits, const AttackSummary& summary, bool has_reaction) {
    int score = 0;
    const auto add_trait = [&](bool is_usable) { score += is_usable ? USABLE_TRAIT_SCORE : UNUSABLE_TRAIT_SCORE; };
    for (const AbilityModifierDef& change : traits.ability_modifiers) {
        add_trait(can_meet_requirements(summary, {change.tags}));
    }
    for (const DamageRule& rule : traits.damage_rules) {
        add_trait(can_meet_requirements(summary, rule.requirements));
    }
    for (const TriggerDef& trigger : traits.triggers) {
        // A bot never guards.
        add_trait(can_meet_requirements(summary, trigger.requirements) && trigger.event != TriggerEvent::Guard &&
                  (trigger.event != TriggerEvent::Reaction || has_reaction));
    }
    return score;
}

} // namespace

void AttackSummary::add_effects(const Content& content, std::span<const Effect> effects) {
    const auto add_payload = [&](const HitPayload& payload) {
        tags |= content.get_payload_tags(payload);
        if (payload.status) {
            statuses.insert(*payload.status);
        }
    };
    const auto add_projectile = [&](ProjectileId id) {
        const ProjectileDef& projectile = content[content[id].shot.value_or(id)];
        add_payload(projectile.payload);
        add_payload(projectile.blast ? content[*projectile.blast].payload : HitPayload{});
    };
    for (const Effect& effect : effects) {
        std::visit(Overloaded{[&](AreaId area) { add_payload(content[area].payload); }, add_projectile,
                              [&](const DirectHit& hit) { add_payload(hit.payload); },
                              [&](const Chain& chain) { add_payload(chain.payload); }, [](const auto&) {}},
                   effect);
    }
}

void AttackSummary::add_ability(const Content& content, const AbilityDef& ability) {
    tags |= ability.selector_tags;
    for (const StageDef& stage : ability.stages) {
        add_effects(content, stage.effects);
    }
}

bool prefers_darkness(const Content& content, const Actor& actor) {
    const auto needs_darkness = [](const Requirements& requirements) {
        return std::ranges::any_of(requirements.conditions, [](Condition condition) {
            return condition == Condition::Dark || condition == Condition::Shuttered;
        });
    };
    bool is_preferred = false;
    visit_traits(content, actor, [&](const Traits& traits) {
        is_preferred |= std::ranges::any_of(traits.stat_modifiers, &StatModifier::needs_shuttered_lantern) ||
                        std::ranges::any_of(traits.damage_rules, needs_darkness, &DamageRule::requirements) ||
                        std::ranges::any_of(traits.triggers, needs_darkness, &TriggerDef::requirements);
    });
    return is_preferred;
}

int score_item(const Content& content, const Actor& actor, ItemId item) {
    const ItemDef& definition = content[item];
    if (definition.owner < ItemDef::Owner::Relics) {
        return 1;
    }
    Actor equipped_actor = actor;
    if (PartyInventory unused_inventory; !try_store_item(content, equipped_actor, unused_inventory, item)) {
        return 0;
    }
    AttackSummary summary = summarize_attacks(content, equipped_actor);
    const int reaction_count = count_reactions(content, summary);
    summary.tags |= reaction_count > 0 ? REACTION_TAG : 0;
    return (definition.ability ? 1 : RARITY_SCORES[static_cast<std::size_t>(definition.rarity)]) +
           REACTION_SCORE * (reaction_count - count_reactions(content, summarize_attacks(content, actor))) +
           score_traits(definition.traits, summary, reaction_count > 0);
}

} // namespace bk
